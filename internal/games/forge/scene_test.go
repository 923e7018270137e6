package forge_test

import (
	"testing"

	"github.com/emberwood/emberwood/internal/game"
	"github.com/emberwood/emberwood/internal/game/gametest"
	"github.com/emberwood/emberwood/internal/games/forge"
)

// FORGE-30
func TestTheLeadFramesFromHerSheetForFree(t *testing.T) {
	g := scene(t)
	hero, friend, stranger := g.hero(ana, 1), g.hero(bea, 1), g.hero(cat, 1)
	g.paid(ana, "relate", pair(hero, friend))
	allowed := ids{hero, g.goal(hero), g.issue(hero), friend, g.npc(hero), g.npc(g.goal(hero)), g.npc(g.issue(hero)), g.npc(friend)}
	barred := ids{stranger, g.hero(ana, 2), g.goal(friend), g.npc(stranger), g.npc()}
	g.refuses("FORGE-30").frame(ana)
	g.finish()
	g.draw(hero)
	g.refuses("FORGE-32").bring(bea, friend)
	g.refuses(game.RuleInput).do(ana, "frame-scene")
	for _, id := range barred {
		g.refuses(game.RuleInput).frame(ana, id)
	}
	g.frame(ana, allowed...)
	gametest.Equal(t, len(g.state().Scene.Present), len(allowed))
	gametest.Equal(t, g.purse(ana), purse{})
}

// FORGE-31
func TestOnlyThePromptsThatApplyAreAsked(t *testing.T) {
	g := war(t, 3)
	hero := g.hero(ana, 1)
	for prompt, id := range map[string]game.ID{"arrival": hero, "obstacle": g.goal(hero), "talk": g.issue(hero)} {
		g.draw(hero)
		g.frame(ana, id)
		gametest.Equal(t, g.state().Scene.Prompts(), []string{"afar", "spot", "recent", prompt})
		g.refuses("FORGE-21").do(bea, "set-scene")
		g.do(ana, "set-scene", args{prompt: "So it was."})
		gametest.Equal(t, last[forge.SceneSet](g).Answers[0].Prompt, prompt)
		g.refuses("FORGE-31").do(ana, "set-scene")
		g.finish()
	}
}
