package present

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/emberwood/emberwood/internal/game"
	inf "github.com/emberwood/emberwood/internal/games/inflorenza"
	"github.com/emberwood/emberwood/internal/ui"
)

// dialogComposers is the composers that open on request.
func (v view) dialogComposers() []ui.Composer {
	wish := bare("text", "revision")
	wish[0].Doubt = ours + "want"
	return append(v.deskComposers(),
		v.dialog("renew-sentence", bare("text", "revision")), v.dialog("renew-creation", wish).WithBelow(v.links).Reading(v.names()),
		v.objective("open-conflict"), v.objective("challenge", "against"), v.objective("oppose"),
		v.objective("state-objective"), v.objective("reword-objective"),
		v.dialog("use-sentence", []ui.Box{box("why", "why"), box("rewrite", "rewrite")}, "sentence", "side"),
		v.dialog("ask-rewording", []ui.Box{box("text", "rewording")}, "side"),
		v.dialog("propose-compromise", bare("text", "compromise")),
		v.dialog("ask-consent", []ui.Box{box("text", "fact")}, "of"),
		v.dialog("name-character", bare("name", "naming")),
		v.dialog("retire", []ui.Box{box("text", "retiring")}),
		v.dialog("tell-fate", bare("text", "fate")),
	)
}

// dialog explains a move in a sentence, and asks its choices before its words.
func (v view) dialog(move string, boxes []ui.Box, choices ...string) ui.Composer {
	return ui.Composer{
		Move: move, Boxes: boxes,
		Above: func(offer game.Offer) g.Node {
			return g.Group{v.remark("about." + move), g.Map(choices, func(name string) g.Node {
				return v.Choices(offer, name, ours+"choose."+name, v.usual(offer, name)...)
			})}
		},
		Below: func(game.Offer) g.Node { return ui.SendAs(v.t("send." + move)) },
	}
}

// usual is the side that a die goes to unless the player says otherwise.
func (v view) usual(offer game.Offer, name string) []string {
	if name != "side" || offer.Field(name).Required {
		return nil
	}
	if side := v.Conflict.Led(v.Me); side != nil {
		return []string{string(side.ID)}
	}
	return []string{string(v.Conflict.Sides[0].ID)}
}

// objective asks for a side's terms. The rarer ones are folded away.
func (v view) objective(move string, choices ...string) ui.Composer {
	c := v.dialog(move, []ui.Box{box("objective", "objective"), box("counter", "counter"), box("forfeit", "forfeit")}, choices...)
	var terms []any
	if side := v.Conflict.Led(v.Me); side != nil {
		terms = []any{side.Restores, v.Conflict.Stakes}
	}
	return c.WithBelow(func(offer game.Offer) g.Node {
		staked, restores := map[inf.StakeKind][]string{}, []string(nil)
		if side := v.Conflict.Led(v.Me); side != nil {
			for _, stake := range v.Conflict.Stakes {
				if stake.Side == side.ID && stake.Price == "" && !stake.Threat {
					staked[stake.Kind] = append(staked[stake.Kind], string(stake.Character))
				}
			}
			if side.Restores != "" {
				restores = []string{string(side.Restores)}
			}
		}
		return h.Details(h.ID(move+"-stakes"), g.If(len(staked)+len(restores) > 0, g.Attr("open")), h.Summary(v.text("stakes")),
			v.hint("stakes.about"),
			v.Choices(offer, string(inf.Eliminates), ours+"choose.eliminates", staked[inf.Eliminates]...),
			v.Choices(offer, string(inf.Saves), ours+"choose.saves", staked[inf.Saves]...),
			v.Choices(offer, "restores", ours+"choose.restores", restores...),
		)
	}).Reading(terms...)
}
