package inflorenza

import (
	"github.com/emberwood/emberwood/internal/game"
)

// Fallen is a character who has left play, and how.
type Fallen struct {
	Character
	Cause Cause `json:"cause"`
	// CreatedBefore is how many characters had been begun by then.
	CreatedBefore int `json:"created_before"`
}

// Cause is why a character left play.
type Cause string

// The four ways out.
const (
	Sacrificed Cause = "sacrificed"
	Staked     Cause = "staked"
	Retired    Cause = "retired"
	Fulfilled  Cause = "fulfilled"
)

// FallenCharacter finds a character who has left play, or nil.
func (s *State) FallenCharacter(id game.ID) *Fallen {
	for i := len(s.Fallen) - 1; i >= 0 && id != ""; i-- {
		if s.Fallen[i].ID == id {
			return &s.Fallen[i]
		}
	}
	return nil
}

// meetFates takes out of play whoever has no sentence left, or twelve.
func meetFates(s *State, _ game.Hand) (facts []game.Fact) {
	for _, c := range s.Characters() {
		if n := len(c.Unstruck()); n == 0 {
			facts = append(facts, c.leaves(Sacrificed))
		} else if n >= Destiny {
			facts = append(facts, c.leaves(Fulfilled))
		}
	}
	return facts
}

func (c *Character) leaves(cause Cause) CharacterLeft {
	next := max(1, len(c.Unstruck()))
	if cause == Fulfilled {
		next = 1
	}
	return CharacterLeft{Seat: c.Player, Character: c.ID, Name: c.Name, Cause: cause, Next: next}
}

// CharacterLeft is an elimination or a destiny. Next is how many sentences his successor starts with.
type CharacterLeft struct {
	Seat      game.Seat `json:"seat"`
	Character game.ID   `json:"character"`
	Name      game.Text `json:"name,omitempty"`
	Cause     Cause     `json:"cause"`
	Next      int       `json:"next"`
}

func (f CharacterLeft) apply(s *State) {
	p := s.Player(f.Seat)
	s.Fallen = game.With(s.Fallen, Fallen{Character: *p.Character, Cause: f.Cause, CreatedBefore: s.Created})
	p.Character, p.Next, p.Untold = nil, f.Next, f.Character
	s.forgetRevisions(func(r Revision) bool { return r.Seat == f.Seat })
	if s.Conflict != nil {
		s.Conflict.Fell = append(s.Conflict.Fell, f.Seat)
	}
}

// personal keeps a move from a stand-in, where to make it is to consent to the character's loss.
func personal(consents bool, offers []game.Offer) []game.Offer {
	offers[0].Personal = consents
	return offers
}

var retire = rule{
	Move: "retire",
	When: guards{playing, sheetReady, func(s *State, _ game.Seat) *game.Refusal {
		return game.Unless(!s.Conflict.underWay(), "INF-60", no+"retire-in-conflict")
	}},
	Offers: func(s *State, to game.Seat) []game.Offer {
		return personal(true, game.One(s.Character(to).ID, game.TextField("text", game.MaxLine).Optional()))
	},
	Decide: func(s *State, by game.Seat, m game.Move, _ game.Hand) []game.Fact {
		left := s.Character(by).leaves(Retired)
		if text := m.Text("text"); text != 0 {
			return game.Facts(left, FateTold{Seat: by, Character: left.Character, Text: text})
		}
		return game.Facts(left)
	},
}

var tellFate = rule{
	Move: "tell-fate",
	When: guards{playing, isPlayer, func(s *State, seat game.Seat) *game.Refusal {
		return game.Unless(s.Player(seat).Untold != "", "INF-60", no+"nothing-to-tell")
	}},
	Offers: func(s *State, to game.Seat) []game.Offer {
		return game.One(s.Player(to).Untold, game.TextField("text", game.MaxLine))
	},
	Decide: func(_ *State, by game.Seat, m game.Move, _ game.Hand) []game.Fact {
		return game.Facts(FateTold{Seat: by, Character: m.For, Text: m.Text("text")})
	},
}

// FateTold is a player's account of how her character left. She may as well only speak it.
type FateTold struct {
	Seat      game.Seat `json:"seat"`
	Character game.ID   `json:"character"`
	Text      game.Text `json:"text"`
}

func (f FateTold) apply(s *State) { s.Player(f.Seat).Untold = "" }
