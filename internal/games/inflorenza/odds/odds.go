// Package odds gives the exact chances of an Inflorenza conflict.
//
// It never lists the rolls. Sides roll independently, each ends with one of a few hands, and the strongest
// hand wins, so it is enough to count the ways to each hand.
package odds

import (
	"math/big"

	"github.com/emberwood/emberwood/internal/games/inflorenza"
)

// Chances is how a conflict may come out. What a simple conflict leaves over is its chance to be lost.
type Chances struct {
	// Wins is each side's chance to win.
	Wins []*big.Rat
	// Tie is zero in a simple conflict.
	Tie *big.Rat
}

// Of gives the chances of these numbers of dice, one a side. The pools may still be being gathered:
// a side with no dice counts as one, which its leader must roll, and dice over the cap are not rolled.
func Of(dice []int, rules inflorenza.HouseRules) Chances {
	c := newConflict(dice, nil, rules)
	chances := Chances{Wins: make([]*big.Rat, len(dice)), Tie: new(big.Rat)}
	undecided := c.rolls
	for side := range dice {
		wins := c.wins(side, inflorenza.Pile)
		chances.Wins[side] = big.NewRat(wins, c.rolls)
		undecided -= wins
	}
	if len(dice) > 1 {
		chances.Tie.SetFrac64(undecided, c.rolls)
	}
	return chances
}

// Exposure is what one player stands to lose by. Its lists may be shorter than the sides, or nil.
type Exposure struct {
	// Dice is how many of each side's dice are hers.
	Dice []int
	// Lives is her unstruck sentences. With none there is nothing to strike, and only a stake can claim her.
	Lives int
	// FatalIfWins says, for each side, whether a stake claims her if that side wins.
	FatalIfWins []bool
	// FatalIfLost says whether a stake claims her if a simple conflict is lost.
	FatalIfLost bool
}

// Risk is the chance that the roll costs her the character, if she keeps her own dice and is given none:
// her sacrifice dice, after killing and contamination, reach her lives, or the outcome triggers a stake.
// It reads dice as Of does.
func Risk(dice []int, e Exposure, rules inflorenza.HouseRules) *big.Rat {
	c := newConflict(dice, e.Dice, rules)
	spare := inflorenza.Pile
	if e.Lives > 0 {
		spare = min(spare, e.Lives-1)
	}
	survives := c.count(spare, func(int, hand) bool { return true })
	if e.FatalIfLost && len(dice) == 1 {
		survives = c.wins(0, spare)
	}
	// No two sides win the same roll, so none is taken away twice.
	for side := range dice {
		if at(e.FatalIfWins, side) {
			survives -= c.wins(side, spare)
		}
	}
	return big.NewRat(c.rolls-survives, c.rolls)
}

// conflict counts rolls. The whole pile has 6¹² of them, which an int64 holds with ease.
type conflict struct {
	sides [][]hand
	rolls int64
}

func newConflict(dice, hers []int, rules inflorenza.HouseRules) conflict {
	c := conflict{sides: make([][]hand, len(dice)), rolls: 1}
	for side, n := range dice {
		n = min(max(n, 1), inflorenza.Cap(len(dice)))
		c.sides[side] = hands(n, min(max(at(hers, side), 0), n), rules.Cascade)
		c.rolls *= pow(faces, n)
	}
	return c
}

// wins counts the rolls that a side wins and that leave her at most spare sacrifice dice.
func (c conflict) wins(winner, spare int) (rolls int64) {
	if len(c.sides) == 1 {
		return c.count(spare, func(_ int, h hand) bool { return h.strength >= strength(0, 1, 0) })
	}
	for _, best := range c.sides[winner] {
		rolls += c.count(spare, func(side int, h hand) bool {
			if side == winner {
				return h == best
			}
			return h.strength < best.strength
		})
	}
	return rolls
}

// count counts the rolls that give every side an allowed hand, and her at most spare sacrifice dice in all.
func (c conflict) count(spare int, allowed func(side int, h hand) bool) (rolls int64) {
	// byStrikes[n] is the rolls of the sides so far that give her n sacrifice dice.
	byStrikes := [inflorenza.Pile + 1]int64{1}
	for side, possible := range c.sides {
		var next [len(byStrikes)]int64
		for _, h := range possible {
			if !allowed(side, h) {
				continue
			}
			for n := h.strikes; n <= spare; n++ {
				next[n] += byStrikes[n-h.strikes] * h.ways
			}
		}
		byStrikes = next
	}
	for _, n := range byStrikes {
		rolls += n
	}
	return rolls
}

func at[T any](list []T, i int) (item T) {
	if i < len(list) {
		return list[i]
	}
	return item
}
