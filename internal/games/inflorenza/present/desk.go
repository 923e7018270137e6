package present

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/emberwood/emberwood/internal/game"
	inf "github.com/emberwood/emberwood/internal/games/inflorenza"
	"github.com/emberwood/emberwood/internal/ui"
)

// desk stands where the Confidant of Carte Blanche would have a sheet: the active character, whose
// sentences are her best material, everyone's latest sentence, and her extras.
func (v view) desk() g.Node {
	active := v.Player(v.Turn.Active)
	return g.Group{
		g.If(v.Conflict == nil, v.otherSheet(active)),
		h.Section(h.ID("desk"), h.Class("desk"),
			h.H3(h.Class("kicker"), v.text("desk.latest")),
			h.Ul(g.Map(v.Characters(), v.latest)),
			ui.Row(v.Compose("propose-next", ui.Quiet)),
			h.H3(h.Class("kicker"), v.text("desk.extras")), v.extrasList(),
			ui.Row(ui.Opener("dialog-add-note", ui.Quiet, v.text("desk.new-extra"))),
		),
	}
}

func (v view) latest(c *inf.Character) g.Node {
	written := game.Only(c.Unstruck(), func(s inf.Sentence) bool { return s.Text != 0 })
	if len(written) == 0 {
		return nil
	}
	s := written[len(written)-1]
	return h.Li(h.P(ui.Who(v.Wording, c.Player), g.Text(" "), ui.Words(v.Wording, s.Text)), v.sentenceMoves(c, s, ui.Quiet),
		g.Map(v.RevisionsOf(c.Player), func(r inf.Revision) g.Node {
			return h.P(h.Class("flag"), v.quoting("desk.pending", r.Was, "Name", r.Seat),
				ui.Button(v.OfferFor("let-stand", r.ID), nil, ui.Quiet, g.Text(v.Label("let-stand"))))
		}))
}

// framing is the Confidant's say on one side's terms.
func (v view) framing(side inf.Side) g.Node {
	if !v.Runs(v.Me) {
		return nil
	}
	carry := ui.Args{"side": side.ID}.Attr("carry")
	threat := ui.Args{"counter": v.Table.Words(side.Counter), "forfeit": v.Table.Words(side.Forfeit)}.Attr("fill")
	return ui.Row(g.If(!v.Conflict.Unanswered(), v.Compose("set-threat", ui.Quiet, carry, threat)),
		v.Compose("impose-objective", ui.Quiet, carry), v.Compose("forbid-objective", ui.Quiet, carry))
}

// revision asks a player to answer the Confidant about a sentence.
func (v view) revision(r inf.Revision) g.Node {
	if r.Proposed != 0 {
		return ui.Ask(r.ID, v.quoting("ask.proposal", r.Proposed, "Name", v.Confidant, "Was", r.Was),
			v.answers(v.OfferFor("answer-proposal", r.ID), "ask.request"))
	}
	return ui.Ask(r.ID, g.Group{v.quoting("ask.sent-back", r.Was, "Name", v.Confidant), ui.Words(v.Wording, r.Why)},
		v.Compose("revise-sentence", ui.Primary, ui.Args{"for": r.ID}.Attr("carry"), ui.Args{"text": v.Table.Words(r.Was)}.Attr("fill")))
}

// objectiveChoice is the objectives that a leader is offered.
func (v view) objectiveChoice() g.Node {
	return h.Section(h.ID("ask-objective"), h.Class("ask"), h.P(v.text("ask.objectives", "Name", v.Confidant)),
		h.Div(h.Class("stack"), v.Pick(v.Offer("choose-objective"), "choice", nil)))
}

// proposed is the Confidant's words for the sentence being written. A tap puts them in the box.
func (v view) proposed() g.Node {
	text := v.Player(v.Me).Proposed
	return g.If(text != 0, h.Button(h.Type("button"), h.Class("option"), ui.Args{"text": v.Table.Words(text)}.Attr("put"),
		h.Small(v.text("proposed", "Name", v.Confidant)), ui.Words(v.Wording, text)))
}

// deskComposers is the dialogs of Carte Blanche.
func (v view) deskComposers() []ui.Composer {
	threat := []ui.Box{box("counter", "threat"), box("forfeit", "threat-forfeit")}
	lethal := func(offer game.Offer) g.Node {
		choices := v.Choices(offer, "lethal", ours+"choose.lethal")
		return g.If(choices != nil, h.Details(h.ID(offer.Move+"-stakes"), h.Summary(v.text("stakes")), v.hint("lethal.about"), choices))
	}
	return []ui.Composer{
		v.dialog("call-conflict", append([]ui.Box{box("objective", "called")}, threat...)).WithBelow(lethal),
		v.dialog("set-threat", threat).WithBelow(lethal),
		v.dialog("impose-objective", bare("objective", "imposed")),
		v.dialog("forbid-objective", []ui.Box{box("why", "forbidding"), box("one", "one"), box("two", "two"), box("three", "three"), box("four", "four")}),
		v.dialog("tell-outcome", bare("text", "outcome")),
		v.dialog("send-back", []ui.Box{box("why", "sending-back")}),
		v.dialog("propose-text", bare("text", "revision")).WithBelow(func(offer game.Offer) g.Node {
			return ui.Flag(offer, "against-will", false, v.text("against-will"))
		}),
		v.dialog("propose-next", bare("text", "revision"), "to"),
		v.dialog("revise-sentence", bare("text", "revision")),
	}
}
