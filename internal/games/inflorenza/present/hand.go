package present

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/emberwood/emberwood/internal/game"
	inf "github.com/emberwood/emberwood/internal/games/inflorenza"
	"github.com/emberwood/emberwood/internal/ui"
)

// hand is the rolled dice that the seat has yet to spend. A tap on one gives it away or puts it back.
func (v view) hand() g.Node {
	c := v.Conflict
	held := c.Held(v.Me)
	if !c.In(inf.Consequences) || len(held) == 0 {
		return nil
	}
	var note g.Node
	if len(c.ToWrite(v.Me)) > 0 && c.MayWrite(v.Me) != nil {
		note = v.Because(c.MayWrite(v.Me))
	}
	return h.Section(h.Class("hand paper"),
		h.Div(h.Class("held"), h.H3(v.text("hand")), g.Map(held, v.heldDie),
			g.If(v.Can("give-die") || v.Can("put-back"), h.Small(v.text("hand.tap")))),
		note,
		v.keepButton(),
	)
}

// keepButton shows only where keeping saves taps, or frees others who wait to pass their own dice on.
func (v view) keepButton() g.Node {
	c, offer := v.Conflict, v.Offer("keep-dice")
	waiting := c.Where(func(d inf.Die) bool { return d.Kind != inf.Sacrifice && d.Fate == inf.Loose && c.Bound(d.Holder, v.Me) })
	switch lives := len(v.Character(v.Me).Unstruck()); {
	case lives > 1 && len(c.ToStrike(v.Me)) >= lives:
		return g.If(offer.Open(), ui.Opener("dialog-keep-dice", ui.Quiet, v.text("hand.keep-all")))
	case len(waiting) > 0 || len(c.ToStrike(v.Me)) > 1:
		return ui.Button(offer, nil, ui.Quiet, v.text("hand.keep"))
	default:
		return nil
	}
}

func (v view) heldDie(d inf.Die) g.Node {
	kind := v.t("kind." + string(d.Kind))
	switch d.Fate {
	case inf.Loose:
		return ui.Opener("die-"+string(d.ID), h.Class("held-die"), h.Data("leads", "give-die"), h.Aria("label", v.t("hand.loose", "Kind", kind)), kindDie(d.Kind))
	case inf.Offered:
		return ui.Button(v.OfferFor("withdraw-gift", d.ID), nil, h.Class("held-die offered"),
			kindDie(d.Kind), h.Small(v.text("hand.offered", "Name", d.OfferedTo), g.Text(" "), g.El("u", v.text("hand.take-back"))))
	default:
		return h.Span(h.Class("held-die kept"), h.Role("img"), h.Aria("label", v.t("hand.kept", "Kind", kind)), kindDie(d.Kind))
	}
}

// pickers is the dialogs that ask one thing and take no words: which side, whom to give a die, who starts.
func (v view) pickers() g.Node {
	return g.Group{
		v.Steady("agreeing", v.agreementDialog, v.Agreement.Comfort, v.Can("set-comfort")),
		g.Map(picks, func(p pick) g.Node {
			offer := v.Offer(p.move)
			return v.Steady("picking-"+p.move, func() g.Node { return v.picker(offer, p.field) }, &offer)
		}),
		v.Steady("giving-up", v.givingUp, v.Offer("forfeit")),
		ui.Region("pickers", v.dicePickers()),
	}
}

type pick struct{ move, field string }

var picks = []pick{{"start", "first"}, {"choose-confidant", "seat"}, {"ask-swap", "with"}, {"ask-help", "help"}}

func (v view) picker(offer game.Offer, field string) g.Node {
	if !offer.Open() || len(offer.Fields) == 0 {
		return nil
	}
	return ui.Dialog(v.Wording, "dialog-"+offer.Move, v.t("pick."+offer.Move),
		v.hint("pick."+offer.Move+".about"), h.Div(h.Class("stack"), v.Pick(offer, field, nil)))
}

func (v view) givingUp() g.Node {
	return g.If(v.Can("forfeit"), ui.Dialog(v.Wording, "dialog-forfeit", v.Label("forfeit"), v.remark("pick.forfeit.about"),
		ui.Row(ui.Button(v.Offer("forfeit"), nil, ui.Primary, v.text("pick.forfeit")))))
}

func (v view) dicePickers() (dialogs g.Group) {
	for _, move := range []string{"use-sentence", "take-free-die"} {
		if offer := v.Offer(move); offer.Open() && offer.Field("side").Required {
			dialogs = append(dialogs, ui.Dialog(v.Wording, "side-for-"+move, v.t("pick.side"),
				v.hint("pick.side.about"), h.Div(h.Class("stack"), v.Pick(offer, "side", nil))))
		}
	}
	for _, d := range v.Conflict.Held(v.Me) {
		if d.Fate == inf.Loose && v.Conflict.In(inf.Consequences) && !v.HasLeft(v.Me) {
			dialogs = append(dialogs, v.diePicker(d))
		}
	}
	if offer := v.Offer("keep-dice"); offer.Open() && v.Character(v.Me) != nil {
		dialogs = append(dialogs, ui.Dialog(v.Wording, "dialog-keep-dice", v.t("hand.keep-all"),
			v.remark("pick.keep-all.about", "Character", v.Character(v.Me).Called()), ui.Row(ui.Button(offer, nil, ui.Primary, v.text("send.retire")))))
	}
	return dialogs
}

func (v view) diePicker(d inf.Die) g.Node {
	give := v.OfferFor("give-die", d.ID)
	about := v.hint("pick.give.about")
	if v.Conflict.Led(v.Me) != nil {
		about = v.hint("pick.give.about-leader")
	}
	var takers g.Node
	if give.Open() {
		takers = v.Pick(give, "to", func(value string) g.Node {
			return g.Group{
				g.If(v.Conflict.Bound(game.Seat(value), v.Me), h.Small(v.text("pick.give.forced"))),
				g.If(v.Fatal(d, game.Seat(value)), h.Small(v.text("pick.give.fatal"))),
			}
		})
	} else {
		about = v.Because(give.Blocked)
	}
	return ui.Dialog(v.Wording, "die-"+string(d.ID), v.t("pick.give", "Kind", v.t("kind."+string(d.Kind))), about,
		h.Div(h.Class("stack"), takers, ui.Button(v.OfferFor("put-back", d.ID), nil, ui.Plain, g.Text(v.Label("put-back")))))
}
