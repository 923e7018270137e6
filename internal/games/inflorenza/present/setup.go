package present

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/emberwood/emberwood/internal/content"
	"github.com/emberwood/emberwood/internal/game"
	inf "github.com/emberwood/emberwood/internal/games/inflorenza"
	"github.com/emberwood/emberwood/internal/ui"
)

// setUp is what can be chosen before a session. All of it has a default.
func (v view) setUp() g.Node {
	modes := g.Map([]inf.Mode{inf.RedCard, inf.CarteBlanche}, func(mode inf.Mode) g.Node {
		return v.Option("choose-mode", ui.Args{"mode": mode}, v.Mode == mode, v.t("mode."+string(mode)), v.t("mode."+string(mode)+".about"))
	})
	theatres := g.Group{v.Option("choose-theatre", ui.Args{"theatre": inf.NoTheatre}, v.Theatre.Title == 0, v.t("theatre.none"), v.t("theatre.none.about"))}
	for _, t := range v.Shelf() {
		theatres = append(theatres, v.Option("choose-theatre", ui.Args{"theatre": t.ID}, v.Theatre.ID == t.ID, t.Title, t.Pitch))
	}
	var written g.Node
	if v.Theatre.Title != 0 && v.Theatre.ID == "" {
		theatres, written = append(theatres, v.Option("", nil, true, v.Table.Words(v.Theatre.Title), v.t("theatre.own"))), v.theatreAsLists().Attr("fill")
	}
	house := g.Map(inf.AllHouseRules, func(rule inf.HouseRule) g.Node {
		other, key := rule.House, "house."+rule.Name+"."+rule.House
		if rule.In(v.House) {
			other = rule.Book
		}
		return v.Option("set-house-rules", ui.Args{rule.Name: other}, rule.In(v.House), v.t(key), v.t(key+".about"))
	})
	return h.Div(h.Class("set-up"),
		h.H3(v.text("mode")), h.Div(h.Class("options"), modes),
		h.P(v.text(v.confidantKey(), "Name", v.Confidant)),
		ui.Row(v.Do("host-only", ui.Plain), v.Compose("choose-confidant", ui.Plain)),
		h.H3(v.text("theatre")), g.If(v.Can("choose-theatre"), v.hint("theatre.about")), h.Div(h.Class("options"), theatres),
		ui.Row(v.Compose("write-theatre", ui.Plain, written)),
		g.If(v.Can("set-house-rules") || v.House != inf.HouseRules{},
			g.Group{h.H3(v.text("house")), v.hint("house.about"), h.Div(h.Class("options"), house)}),
	)
}

func (v view) confidantKey() string {
	switch {
	case v.Mode == inf.CarteBlanche:
		return "confidant.runs"
	case v.Player(v.Confidant) != nil:
		return "confidant.plays"
	default:
		return "confidant.hosts"
	}
}

// theatreAsLists is the theatre as its composer takes it, so that one written here can be mended.
func (v view) theatreAsLists() ui.Args {
	t, words := v.Theatre, v.Table.Words
	var extras, themes []string
	for _, extra := range t.Extras {
		extras = append(extras, content.Joined(words(extra.Name), words(extra.About)))
	}
	for _, row := range t.Themes {
		line := []string{words(row.Name)}
		for _, example := range row.Examples {
			line = append(line, words(example))
		}
		themes = append(themes, strings.Join(line, ", "))
	}
	return ui.Args{
		"title": words(t.Title), "place": words(t.Place), "situation": words(t.Situation),
		"extras": strings.Join(extras, "\n"), "themes": strings.Join(themes, "\n"),
	}
}

// extras is who is in the theatre or the notebook, and is nobody's character yet.
func (v view) extras() []ui.Name {
	var all []ui.Name
	for _, extra := range v.Theatre.Extras {
		all = append(all, ui.Name{Name: v.Table.Words(extra.Name), About: v.Table.Words(extra.About)})
	}
	taken := map[string]bool{}
	for _, c := range v.Characters() {
		taken[v.Table.Words(c.Name)] = true
	}
	return game.Only(append(all, v.NotedExtras()...), func(n ui.Name) bool { return !taken[n.Name] })
}

func (v view) extrasList() g.Node {
	return h.Ul(h.Class("extras"), g.Map(v.extras(), func(n ui.Name) g.Node {
		return h.Li(h.Dir("auto"), h.B(g.Text(n.Name)), g.If(n.About != "", g.Text(" · "+n.About)))
	}))
}

// theatre is open to read until the session starts, and folded away after that.
func (v view) theatre() g.Node {
	t := v.Theatre
	return g.If(t.Title != 0, h.Details(h.ID("theatre-"+string(v.Stage)), h.Class("theatre"), g.If(v.Stage == game.Lobby, g.Attr("open")),
		h.Summary(ui.Words(v.Wording, t.Title)),
		h.P(ui.Words(v.Wording, t.Place)), h.P(ui.Words(v.Wording, t.Situation)), v.extrasList(),
		h.P(h.Class("hint"), ui.Words(v.Wording, t.Credit))))
}

// agreement stays in view all through play. Anyone changes it, from its dialog.
func (v view) agreement() g.Node {
	a := v.Agreement
	lines := v.TopicsByLevel()
	if a.Comfort != "" {
		lines = append(lines, h.Span(v.text("comfort."+string(a.Comfort))))
	}
	if len(lines) == 0 && v.Stage == game.Playing && v.Turn.Number != v.FirstTurn {
		return nil
	} else if len(lines) == 0 {
		lines = g.Group{h.Span(v.text("agreement.none"))}
	}
	return ui.Opener("agreement", h.Class("agreement"), h.Span(h.Class("kicker"), v.text("agreement")), lines)
}

func (v view) agreementDialog() g.Node {
	return ui.Dialog(v.Wording, "agreement", v.t("agreement"), v.hint("agreement.about"), h.Div(h.Class("stack notes"),
		v.TopicList(),
		g.Map(inf.Comforts, func(c inf.Comfort) g.Node {
			return v.Option("set-comfort", ui.Args{"comfort": c}, v.Agreement.Comfort == c, v.t("comfort."+string(c)), v.t("comfort."+string(c)+".about"))
		})))
}
