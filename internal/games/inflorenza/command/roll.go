// Package command is Inflorenza on the command line.
package command

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/emberwood/emberwood/internal/game"
	"github.com/emberwood/emberwood/internal/games/inflorenza"
	"github.com/emberwood/emberwood/internal/i18n"
)

// Commands is the kong grammar of this game's subcommands.
type Commands struct {
	Roll roll `cmd:"" help:"Roll an Inflorenza conflict, or judge dice already rolled."`
}

type roll struct {
	Dice  []int    `arg:"" optional:"" help:"How many dice each side rolls."`
	Faces []string `sep:"none" placeholder:"2,8" help:"The faces that one side rolled. Give it once for each side."`
	JSON  bool     `help:"Print one JSON object and nothing else."`
}

type rolled struct {
	Sides  []side            `json:"sides"`
	Result inflorenza.Result `json:"result"`
	Winner int               `json:"winner,omitempty"`
}

type side struct {
	Faces     inflorenza.Pool `json:"faces"`
	Sacrifice int             `json:"sacrifice"`
	Power     int             `json:"power"`
	Suffering int             `json:"suffering"`
}

func (c *roll) Run(dice game.Dice, out io.Writer) error {
	pools, err := c.pools(dice)
	if err != nil {
		return err
	}
	verdict := (inflorenza.HouseRules{}).Judge(pools)
	r := rolled{Result: verdict.Result}
	if verdict.Result == inflorenza.Win {
		r.Winner = verdict.Winner + 1
	}
	for _, p := range pools {
		r.Sides = append(r.Sides, side{p, p.Count(inflorenza.Sacrifice), p.Count(inflorenza.Power), p.Count(inflorenza.Suffering)})
	}
	if c.JSON {
		return json.NewEncoder(out).Encode(r)
	}
	w := i18n.English().At(nil)
	for i, s := range r.Sides {
		fmt.Fprintln(out, w.T("inflorenza.roll.side", "Side", i+1, "Faces", strings.Trim(fmt.Sprint(s.Faces), "[]"),
			"Sacrifice", s.Sacrifice, "Power", s.Power, "Suffering", s.Suffering))
	}
	_, err = fmt.Fprintln(out, w.T("inflorenza.roll."+string(r.Result), "Side", r.Winner))
	return err
}

func (c *roll) pools(dice game.Dice) ([]inflorenza.Pool, error) {
	if (len(c.Dice) > 0) == (len(c.Faces) > 0) {
		return nil, errors.New("give either a number of dice for each side (roll 2 4) or their faces (roll --faces 2,8 --faces 11,3)")
	}
	var pools []inflorenza.Pool
	sizes := c.Dice
	for _, list := range c.Faces {
		pool, err := parsePool(list)
		if err != nil {
			return nil, err
		}
		pools, sizes = append(pools, pool), append(sizes, len(pool))
	}
	if refusal := inflorenza.CheckPools(sizes); refusal != nil {
		return nil, refusal
	}
	for _, n := range c.Dice {
		pool := make(inflorenza.Pool, n)
		for i := range pool {
			pool[i] = dice.Roll(inflorenza.Faces)
		}
		pools = append(pools, pool)
	}
	return pools, nil
}

func parsePool(list string) (pool inflorenza.Pool, _ error) {
	for word := range strings.SplitSeq(list, ",") {
		face, err := strconv.Atoi(strings.TrimSpace(word))
		if err != nil || face < 1 || face > inflorenza.Faces {
			return nil, fmt.Errorf("--faces %q: %q is not a face from 1 to %d", list, word, inflorenza.Faces)
		}
		pool = append(pool, face)
	}
	return pool, nil
}
