package present

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/emberwood/emberwood/internal/game"
	"github.com/emberwood/emberwood/internal/games/forge"
	"github.com/emberwood/emberwood/internal/ui"
)

// dialogComposers is the composers that open on request. Choices that are not asked here, such as a spot
// on the map, are carried by whatever opens them.
func (v view) dialogComposers() []ui.Composer {
	date := v.dialog("declare-date", v.choose("season"), "year")
	date.Boxes[0].Number = true
	npc := v.dialog("name-npc", func(game.Offer) g.Node { return v.namesOnOffer() }, "name")
	guideline := v.dialog("write-guideline", nil, "text")
	var present []any
	if v.Scene != nil {
		present = []any{v.Scene.Protagonist, v.Scene.Present}
	}

	return []ui.Composer{
		date, npc.WithBelow(v.links).Reading(present, len(v.Things)), guideline.WithBelow(v.needs).Reading(v.Mastery(v.Me)),
		v.dialog("link-npc", v.choose("npc", "links")),
		v.dialog("relate", nil, "text"), v.dialog("new-goal", nil, "text"), v.dialog("new-issue", nil, "text"),
		v.dialog("bring-peril", v.perilChoices, "text").Reading(v.Owned(v.Me)),
		v.dialog("kill", v.choose("victim"), "text"),
		v.dialog("mark-battle", nil, "text"),
		v.dialog("defer", v.masterChoices, "text").Reading(v.Holder(forge.War), v.Holder(forge.Science)),
		v.dialog("rule-outright", v.choose("outcome", "about"), "text"),
		v.dialog("ask-question", nil, "text"), v.dialog("place-value", nil, "name", "text"),
		v.dialog("wage-battle", nil, "text"), v.dialog("turn-season", nil, "text"),
		v.dialog("add-place", nil, "name", "text"), v.dialog("rename-mark", nil, "name"), v.dialog("move-mark", nil),
		v.dialog("write-epilogue", nil, "text"),
	}
}

// pricedBy is the rule that sets a move's price.
var pricedBy = map[string]string{
	"name-npc": "FORGE-32", "relate": "FORGE-34", "new-goal": "FORGE-34", "new-issue": "FORGE-34", "bring-peril": "FORGE-35",
	"place-value": "FORGE-52", "wage-battle": "FORGE-53", "turn-season": "FORGE-54",
}

// dialog explains a move in a sentence, and asks its choices before its words.
func (v view) dialog(move string, choices func(game.Offer) g.Node, fields ...string) ui.Composer {
	return ui.Composer{
		Move: move, Boxes: boxes(move, fields...),
		Above: func(offer game.Offer) g.Node {
			about := h.P(h.Class("hint"), v.text("explain."+move), g.If(pricedBy[move] != "", v.Why(pricedBy[move])))
			return g.Group{about, g.Iff(choices != nil, func() g.Node { return choices(offer) })}
		},
		Below: func(game.Offer) g.Node { return ui.SendAs(v.t("send." + move)) },
	}
}

func (v view) choose(fields ...string) func(game.Offer) g.Node {
	return func(offer game.Offer) g.Node {
		return g.Map(fields, func(name string) g.Node { return v.Choices(offer, name, ours+"choose."+name) })
	}
}

// links puts first what is in the scene, since a new NPC most often belongs to that.
func (v view) links(offer game.Offer) g.Node {
	field := offer.Field("links")
	var near, far g.Group
	for _, o := range field.Options {
		choice := ui.Choice(offer, field, o.Value, nil, h.Span(h.Class("element"), v.element(v.Element(game.ID(o.Value)))))
		if id := game.ID(o.Value); v.Scene != nil && (v.Scene.Has(id) || v.Scene.Protagonist == id) {
			near = append(near, choice)
		} else {
			far = append(far, choice)
		}
	}
	return g.If(len(field.Options) > 0, h.FieldSet(h.Class("choices"), h.Legend(v.text("choose.links")), h.Div(near, far)))
}

func (v view) needs(game.Offer) g.Node {
	choice := func(id string, args ui.Args, label g.Node) g.Node {
		return h.Label(h.ID("needs-"+id), h.Class("choice"),
			h.Input(h.Type("radio"), h.Name("odds"), h.Value(""), args.Attr("args"), g.If(args == nil, h.Checked())), h.Span(label))
	}
	choices := g.Group{choice("written", nil, v.text("needs.written", "Odds", forge.DefaultOdds(v.Mastery(v.Me)).Label()))}
	for n := 2; n <= 6; n++ {
		choices = append(choices, choice(strconv.Itoa(n), ui.Args{"needs": n}, v.phrase(forge.Odds{Low: n, High: 6}.Label())))
	}
	return h.Div(h.Class("places"), h.FieldSet(h.Class("choices"), h.Legend(v.text("needs")), h.Div(choices)))
}

// described is a choice whose options each come with a line that explains them.
func (v view) described(offer game.Offer, name string, about func(value string) g.Node) g.Node {
	field := offer.Field(name)
	var picked []string
	if open := field.OpenOptions(); len(open) == 1 {
		picked = []string{open[0].Value}
	}
	return h.FieldSet(h.Class("choices"), h.Legend(v.text("choose."+name)), h.Div(g.Map(field.Options, func(o game.Option) g.Node {
		if o.Blocked != nil {
			return v.Unpickable(o)
		}
		return ui.Choice(offer, field, o.Value, picked, v.phrase(o.Label), h.Small(about(o.Value)))
	})))
}

func (v view) perilChoices(offer game.Offer) g.Node {
	return g.Group{
		v.described(offer, "peril", func(peril string) g.Node { return v.text("peril." + peril + ".prompt") }),
		v.described(offer, "targets", func(id string) g.Node {
			if v.Owns(v.Me, game.ID(id)) {
				return v.text("price.own")
			}
			return g.Group{coin("red"), v.text("price.red")}
		}),
	}
}

func (v view) masterChoices(offer game.Offer) g.Node {
	return v.described(offer, "master", func(role string) g.Node {
		return g.Group{ui.Who(v.Wording, v.Holder(forge.Role(role))), g.Text(" · "), v.text("role." + role + ".about")}
	})
}
