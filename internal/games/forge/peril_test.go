package forge_test

import (
	"testing"

	"github.com/emberwood/emberwood/internal/game"
	"github.com/emberwood/emberwood/internal/game/gametest"
	"github.com/emberwood/emberwood/internal/games/forge"
)

// FORGE-35
func TestPerilForOthersCostsOneRedCoin(t *testing.T) {
	g := scene(t)
	hero, second, third := g.hero(ana, 1), g.guest(bea), g.guest(cat)
	for _, kind := range []string{"crossfire", "retribution", "confrontation"} {
		g.do(bea, "bring-peril", args{"peril": kind, "targets": ids{second}})
	}
	g.refuses("FORGE-35").peril(bea, second, hero)
	g.fund(bea, purse{Red: 2})
	g.peril(bea, second)
	gametest.Equal(t, g.purse(bea).Red, 2)
	g.peril(bea, hero, third, second)
	gametest.Equal(t, g.purse(bea).Red, 1)
	g.refuses(game.RuleInput).peril(bea, g.hero(dot, 1))
	g.finish()
	g.refuses("FORGE-35").peril(ana, hero)
}

// FORGE-39
func TestTheDeadReturnOnlyAsMemories(t *testing.T) {
	g := war(t, 4)
	dead := g.hero(bea, 1)
	g.die(dead)
	g.open(g.hero(ana, 1))
	g.paid(cat, "bring-in", args{"element": g.goal(dead)})
	gametest.Equal(t, last[forge.BroughtIn](g).Memory, false)
	g.bring(bea, dead)
	gametest.Equal(t, last[forge.BroughtIn](g).Memory, true)
	g.bring(bea, g.npc(dead))
	g.fund(bea, purse{White: 1, Red: 1})
	g.refuses("FORGE-39").peril(bea, dead)
	g.refuses("FORGE-39").kill(bea, dead)
	g.refuses("FORGE-39").do(bea, "rule-outright", args{"outcome": "yes", "about": dead})
	g.refuses(game.RuleInput).do(bea, "new-goal", args{"protagonist": dead, "text": "Haunt"})
	g.end(1)
	gametest.Equal(t, g.WaitingFor(), seats{ana})
}
