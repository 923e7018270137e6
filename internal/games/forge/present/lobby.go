package present

import (
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/emberwood/emberwood/internal/content"
	"github.com/emberwood/emberwood/internal/game"
	"github.com/emberwood/emberwood/internal/games/forge"
	"github.com/emberwood/emberwood/internal/ui"
)

// lobby shows each choice as it stands. All have a default, and the Facilitator changes one with a tap.
func (v view) lobby() g.Node {
	playset, deck := v.chosenPlayset(), v.Shelf().Decks[0].ID
	if v.Deck != nil {
		deck = v.Deck.ID
	}
	var playsets, decks g.Group
	for _, p := range v.Shelf().Playsets {
		playsets = append(playsets, v.Option("choose-playset", ui.Args{"playset": p.ID}, p.ID == playset.ID, p.Title, p.Pitch))
	}
	if playset.ID == "" {
		playsets = append(playsets, v.Option("", nil, true, playset.Title, v.t("lobby.own")))
	}
	for _, d := range v.Shelf().Decks {
		decks = append(decks, v.Option("choose-deck", ui.Args{"deck": d.ID}, d.ID == deck, d.Title, v.t("lobby.cards", "Count", len(d.Cards))))
	}
	return h.Section(h.ID("lobby"), h.Class("stage"),
		g.If(!v.Can("choose-playset"), v.hint("lobby.facilitator", "Name", v.Holder(forge.Facilitator))),
		h.H2(v.text("setting")), h.Div(h.Class("options"), playsets),
		ui.Row(v.Compose("write-setting", ui.Plain, g.If(playset.ID == "", v.settingAsLists(playset).Attr("fill"))),
			v.dateButton(playset)),
		g.If(playset.Map != nil, v.toggle("choose-map", ui.Args{"blank": !v.BlankMap}, v.BlankMap, "lobby.blank")),
		h.H2(v.text("lobby.deck")), h.Div(h.Class("options"), decks),
		h.H2(v.text("lobby.roles")), v.roleList(), ui.Row(v.Do("deal-roles", ui.Plain)),
		g.If(v.Can("set-house-rules") || v.House != forge.HouseRules{}, g.Group{h.H2(v.text("lobby.house")), v.hint("lobby.house.about")}),
		v.toggle("set-house-rules", ui.Args{"pace": map[bool]string{false: "short", true: "full"}[v.House.ShortPace]}, v.House.ShortPace, "lobby.short"),
		v.purseRule(),
	)
}

func (v view) toggle(move string, args ui.Args, on bool, key string) g.Node {
	return v.Option(move, args, on, v.t(key), v.t(key+".about"))
}

func (v view) purseRule() g.Node {
	offer := v.Offer("set-house-rules")
	if !offer.Open() {
		return v.Option("", nil, v.House.Purse > 0, v.t("lobby.purse"), v.t("coins.white", "Count", v.House.Purse))
	}
	return h.Div(h.Class("option"), h.B(v.text("lobby.purse")), h.Small(v.text("lobby.purse.about")),
		h.Div(h.Class("row"), g.Map([]int{0, 1, 2, 3, 5}, func(n int) g.Node {
			return ui.Button(offer, ui.Args{"purse": n}, ui.Plain, h.Aria("pressed", strconv.FormatBool(n == v.House.Purse)), v.coins("white", n))
		})))
}

func (v view) dateButton(playset content.Playset) g.Node {
	date := forge.Date{Year: playset.Year, Season: forge.Season(playset.Season)}
	if len(v.Seasons) > 0 {
		date = v.Today()
	}
	if !v.Can("declare-date") {
		return h.P(g.Text(v.date(date)))
	}
	return ui.Opener("dialog-declare-date", ui.Plain, ui.Args{"year": date.Year}.Attr("fill"), v.text("lobby.date", "Date", v.date(date)))
}

func (v view) roleList() g.Node {
	offer := v.Offer("take-role")
	return h.Ul(h.Class("roles"), g.Map(forge.Roles, func(role forge.Role) g.Node {
		var holder, take g.Node
		if seat := v.Holder(role); seat != "" {
			holder = ui.Who(v.Wording, seat)
		}
		if offer.Field("role").Allows(string(role)) {
			take = ui.Button(offer, ui.Args{"role": role}, ui.Quiet, h.Aria("label", v.t("lobby.take-role", "Role", role.Title())), v.text("lobby.take"))
		}
		return h.Li(h.Div(h.B(v.phrase(role.Title())), g.Text(" "), holder, h.Small(v.text("role."+string(role)+".about"))), take)
	}))
}

// chosenPlayset is the table's setting in words, or else the one that it would start with.
func (v view) chosenPlayset() content.Playset {
	s, words := v.Setting, v.Table.Words
	if s == nil {
		return v.Shelf().Playsets[0]
	}
	features := func(entries []forge.Entry) (list []content.Feature) {
		for _, e := range entries {
			list = append(list, content.Feature{Name: words(e.Name), About: words(e.About)})
		}
		return list
	}
	people := func(entries []forge.Entry) (list []content.Person) {
		for _, e := range entries {
			list = append(list, content.Person{Name: words(e.Name), Title: words(e.About)})
		}
		return list
	}
	p := content.Playset{
		ID: s.Playset, Title: words(s.Title), Credit: words(s.Credit), Description: words(s.Description),
		Year: s.Date.Year, Season: string(s.Date.Season),
		Locations: features(s.Locations), Resources: features(s.Resources), Unaligned: people(s.Unaligned),
	}
	if shelved := game.Find(v.Shelf().Playsets, func(q content.Playset) bool { return q.ID == p.ID }); shelved != nil {
		p.Map = shelved.Map
	}
	for _, side := range s.Sides {
		p.Sides = append(p.Sides, content.Side{Name: words(side.Name), About: words(side.About), Characters: people(side.Characters)})
	}
	for _, principle := range s.Principles {
		p.Principles = append(p.Principles, words(principle))
	}
	return p
}

// settingAsLists is a setting as its composer takes it, so that one written here can be mended.
func (v view) settingAsLists(p content.Playset) ui.Args {
	features := func(list []content.Feature) (lines []string) {
		for _, f := range list {
			lines = append(lines, content.Joined(f.Name, f.About))
		}
		return lines
	}
	people := func(list []content.Person) (lines []string) {
		for _, person := range list {
			lines = append(lines, content.Joined(person.Name, person.Title))
		}
		return lines
	}
	var sides []string
	for _, side := range p.Sides {
		sides = append(sides, side.Name+": "+strings.Join(people(side.Characters), "; "))
	}
	args := ui.Args{"title": p.Title, "description": p.Description}
	for name, lines := range map[string][]string{
		"locations": features(p.Locations), "resources": features(p.Resources), "sides": sides,
		"unaligned": people(p.Unaligned), "principles": p.Principles,
	} {
		args[name] = strings.Join(lines, "\n")
	}
	return args
}

// playset is a setting to read.
func (v view) playset(p content.Playset) g.Node {
	item := func(name, about string) g.Node {
		return h.Li(h.Dir("auto"), h.B(g.Text(name)), g.If(about != "", g.Text(" · "+about)))
	}
	list := func(key string, n int, items g.Node) g.Node {
		return g.If(n > 0, g.Group{h.H3(v.text(key)), h.Ul(items)})
	}
	feature := func(f content.Feature) g.Node { return item(f.Name, f.About) }
	person := func(c content.Person) g.Node { return item(c.Name, c.Title) }
	var short g.Node
	if v.Setting != nil && v.Stage == game.Lobby {
		short = g.Map(v.Setting.Wants(), func(warning game.Phrase) g.Node { return h.P(h.Class("flag"), v.phrase(warning)) })
	}
	return h.Section(h.Class("playset"),
		h.H2(h.Dir("auto"), g.Text(p.Title)), h.P(h.Class("words"), h.Dir("auto"), g.Text(p.Description)), short,
		list("playset.locations", len(p.Locations), g.Map(p.Locations, feature)),
		list("playset.resources", len(p.Resources), g.Map(p.Resources, feature)),
		g.Map(p.Sides, func(side content.Side) g.Node {
			return g.Group{h.H3(h.Dir("auto"), g.Text(side.Name)), h.P(h.Class("hint"), g.Text(side.About)), h.Ul(g.Map(side.Characters, person))}
		}),
		list("playset.unaligned", len(p.Unaligned), g.Map(p.Unaligned, person)),
		list("playset.principles", len(p.Principles), g.Map(p.Principles, func(s string) g.Node { return h.Li(h.Dir("auto"), g.Text(s)) })),
		h.P(h.Class("hint"), g.Text(p.Credit)),
	)
}

// primer is the game in half a minute.
func (v view) primer() g.Node {
	return h.Section(h.Class("primer"), h.H2(v.text("rules")),
		h.Ol(g.Map([]string{"cards", "draw", "scene", "masters", "payout", "end"}, func(key string) g.Node { return h.Li(v.text("rules." + key)) })),
		h.Ul(h.Class("coin-legend"), g.Map([]string{"white", "red", "blue"}, func(colour string) g.Node {
			return h.Li(coin(colour), v.text("rules."+colour))
		})))
}
