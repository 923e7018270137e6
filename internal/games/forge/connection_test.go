package forge_test

import (
	"testing"

	"github.com/emberwood/emberwood/internal/game"
	"github.com/emberwood/emberwood/internal/game/gametest"
	"github.com/emberwood/emberwood/internal/games/forge"
)

// FORGE-34
func TestEachConnectionCostsAWhiteCoin(t *testing.T) {
	g := scene(t)
	own, other := g.hero(bea, 1), g.hero(cat, 1)
	fresh := args{"protagonist": own, "text": "Something new"}
	for _, c := range []struct {
		move string
		with args
	}{{"adopt", pair(own, g.goal(other))}, {"adopt", pair(own, g.issue(other))}, {"relate", pair(own, other)}, {"new-goal", fresh}, {"new-issue", fresh}} {
		g.refuses("FORGE-34").do(bea, c.move, c.with)
		g.fund(dot, purse{White: 1})
		g.refuses(game.RuleInput).do(dot, c.move, c.with)
		g.paid(bea, c.move, c.with)
		gametest.Equal(t, g.whites(), []int{0, 0, 0, 1})
	}
	gametest.Equal(t, []int{len(g.sheet(own).Goals), len(g.sheet(own).Issues)}, []int{3, 3})
	gametest.Equal(t, g.sheet(own).Relationships, []forge.Relationship{{With: other}})
	gametest.Equal(t, g.sheet(other).Relationships, []forge.Relationship{{With: own}})

	g.fund(bea, purse{White: 1})
	g.refuses(game.RuleInput).do(bea, "adopt", pair(own, g.goal(other)))
	g.refuses(game.RuleInput).do(bea, "relate", pair(own, other))
	g.refuses(game.RuleInput).do(bea, "relate", pair(own, own))
	g.finish()
	g.refuses("FORGE-34").do(bea, "new-goal", fresh)
}

// FORGE-34
func TestProgressOnASharedGoalIsEachOnesOwn(t *testing.T) {
	g := war(t, 4)
	hero, other := g.hero(ana, 1), g.hero(bea, 1)
	g.step(hero, "advance", g.goal(hero))
	g.open(other)
	g.paid(bea, "adopt", pair(other, g.goal(hero)))
	g.finish()
	g.step(hero, "advance", g.goal(hero))
	gametest.Equal(t, g.progress(hero), forge.Success)
	gametest.Equal(t, g.sheet(other).Goals[1].Progress, forge.NoProgress)
}
