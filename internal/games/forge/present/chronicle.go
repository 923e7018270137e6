package present

import (
	"slices"
	"strconv"

	"github.com/emberwood/emberwood/internal/chronicle"
	"github.com/emberwood/emberwood/internal/game"
	"github.com/emberwood/emberwood/internal/games/forge"
	"github.com/emberwood/emberwood/internal/games/forge/present/faces"
	"github.com/emberwood/emberwood/internal/table"
	"github.com/emberwood/emberwood/internal/ui"
)

const inBook = ours + "book."

// chronicler tells of the war, and never of coins or dice.
type chronicler struct {
	*chronicle.Scribe
	view  view
	cards map[forge.Face]*chronicle.Picture
	// era is the season being told, or -1 before the war and after it.
	era int
	// draw is the passage of the card that lies face up, and lead whose card it is.
	draw *chronicle.Block
	lead game.Text
	// ruledDead is whose death the last ruling has told already.
	ruledDead game.ID
}

// Chronicler implements ui.Presenter.
func (Pages) Chronicler(s *chronicle.Scribe) chronicle.Teller {
	s.Colour = chronicle.Blood
	return &chronicler{Scribe: s, view: viewOf(&ui.Page{Wording: s.Wording, Table: s.Table}), cards: map[forge.Face]*chronicle.Picture{}, era: -1}
}

func (c *chronicler) Emblem() *chronicle.Picture {
	return &chronicle.Picture{Type: chronicle.SVG, Data: faces.All()["back"]}
}

func (c *chronicler) card(face forge.Face) *chronicle.Picture {
	if c.cards[face] == nil {
		picture := chronicle.Picture{Type: chronicle.JPEG, Data: c.Upload(c.view.image(face)), Alt: c.Shown(face.Name)}
		if picture.Data == nil {
			picture.Type, picture.Data = chronicle.SVG, faces.All()[drawing(face)]
		}
		c.cards[face] = &picture
	}
	return c.cards[face]
}

func (c *chronicler) name(text game.Text) string { return c.Say(game.Quote(text)) }

func (c *chronicler) names(elements []forge.Element) string {
	names := make([]string, len(elements))
	for i, e := range elements {
		names[i] = c.name(e.Text)
	}
	return c.Wording.List(names)
}

func (c *chronicler) made() []forge.Protagonist {
	return game.Only(c.view.Protagonists, forge.Protagonist.Made)
}

func (c *chronicler) Cast() (cast []chronicle.Item) {
	for _, p := range c.made() {
		cast = append(cast, chronicle.Item{Lead: c.name(p.Name), Text: c.Shown(c.view.Thing(p.Goals[0].Goal).Text), Remark: c.billing(p)})
	}
	return cast
}

func (c *chronicler) billing(p forge.Protagonist) string {
	return c.name(c.view.Card(p.ID).Face.Name) + " · " + c.T("book.played-by", "Name", p.Owner)
}

func (c *chronicler) Tell(e table.Entry) {
	c.ofSeasons(e.Fact)
	c.ofScenes(e.Fact)
	c.ofFates(e.Fact)
}

func (c *chronicler) ofSeasons(fact game.Fact) {
	switch f := fact.(type) {
	case forge.Begun:
		c.season(0)
		c.Passage(c.name(f.Title), "")
		c.Prose(f.Description)
	case forge.CardDrawn:
		c.lead, c.draw = 0, c.Passage(c.T(inBook+"whispers"), c.name(f.Face.Name))
		if p := c.view.Protagonist(f.Card); p != nil {
			c.lead, c.draw.Text = c.view.Called(*p), c.name(c.view.Called(*p))
		}
		c.draw.Picture = c.card(f.Face)
	case forge.Whispered:
		c.whispered(f)
	case forge.MarkRenamed:
		c.Told(ours+"story.renamed", "Was", f.Was, "Place", f.Name)
	case forge.EndingsBegan:
		c.season(-1)
		c.Chapter(c.T(inBook + "endings"))
	}
}

// season closes the one being told with its map, and begins another.
func (c *chronicler) season(era int) {
	if c.era >= 0 {
		c.EndPassage()
		c.Add(c.mapOf(c.era))
	}
	if c.era = era; era >= 0 {
		c.Chapter(c.view.date(c.view.Seasons[era]))
	}
}

func (c *chronicler) whispered(f forge.Whispered) {
	switch typed := c.Shown(f.Text) != ""; {
	case f.Whisper == forge.OfSeason:
		c.season(c.era + 1)
		c.Told(inBook + "whisper.season")
	case f.Whisper == forge.OfValue:
		c.Told(inBook+"whisper.value", "It", f.Name)
	case !typed:
		c.Told(inBook+"whisper."+string(f.Whisper), "Name", f.Seat)
	}
	c.Prose(f.Text)
}

func (c *chronicler) ofScenes(fact game.Fact) {
	switch f := fact.(type) {
	case forge.SceneFramed:
		c.draw.Text = c.T(inBook+"scene", "Name", c.lead, "Place", f.Name)
		c.Add()
		for _, p := range f.Present {
			if p.Text != c.lead || p.Memory {
				c.enters(p, "present")
			}
		}
	case forge.SceneSet:
		for _, answer := range f.Answers {
			c.Prose(answer.Text)
		}
	case forge.BroughtIn:
		c.enters(f.Presence, "enters")
		c.Prose(f.How)
	case forge.Connected:
		if c.Shown(f.To.Text) != "" {
			c.Told(inBook+"connected."+string(f.To.Kind), "Name", f.Protagonist.Text, "It", c.Clause(f.To.Text))
		}
		c.Prose(f.Text)
	case forge.PerilBrought:
		c.Told(inBook+"peril."+string(f.Peril), "Names", c.names(f.Targets))
		c.Prose(f.Text)
	case forge.Deferred:
		c.Prose(f.Text)
	case forge.Ruled:
		c.ruled(forge.Ruling(f))
	case forge.Marked:
		if f.Kind == forge.Battle && f.Scene != "" {
			c.Told(ours + "story.battle-here")
			c.Prose(f.About)
		}
	}
}

func (c *chronicler) enters(p forge.Presence, how string) {
	switch {
	case c.Shown(p.Text) == "":
	case p.Memory:
		c.Told(inBook+"memory", "It", p.Text)
	case p.Kind == forge.GoalKind || p.Kind == forge.IssueKind:
		c.Told(inBook+"at-hand."+string(p.Kind), "Name", c.bearer(p.ID), "It", c.Clause(p.Text))
	default:
		c.Told(inBook+how, "It", p.Text)
	}
}

// bearer is whose goal or issue it is. Of several, it is the one whose scene this is.
func (c *chronicler) bearer(id game.ID) game.Text {
	bearers := game.Only(c.view.Protagonists, func(p forge.Protagonist) bool {
		return slices.Contains(p.Issues, id) || slices.ContainsFunc(p.Goals, func(g forge.Pursuit) bool { return g.Goal == id })
	})
	if len(bearers) == 0 || slices.ContainsFunc(bearers, func(p forge.Protagonist) bool { return p.Name == c.lead }) {
		return c.lead
	}
	return bearers[0].Name
}

// ruled is a ruling in one sentence.
func (c *chronicler) ruled(r forge.Ruling) {
	key, who := inBook+"ruled."+string(r.Role)+"-"+strconv.FormatBool(r.Holds), game.Text(0)
	if r.About != nil {
		key, who = key+"-for", r.About.Text
	}
	c.Verdict(c.T(key, "Name", who))
	c.Prose(r.Text)
	if r.Fatal() {
		c.ruledDead = r.About.ID
	}
}

func (c *chronicler) ofFates(fact game.Fact) {
	switch f := fact.(type) {
	case forge.Killed:
		if c.Prose(f.Text); f.Victim.ID != c.ruledDead {
			c.Verdict(c.T(inBook+"dies", "Name", f.Victim.Text))
		}
	case forge.DeclaredDead:
		c.Verdict(c.T(inBook+"dies", "Name", f.Victim.Text))
	case forge.Revived:
		c.ruledDead = ""
		c.Told(inBook+"lives", "Name", f.Who.Text)
	case forge.GoalsMarked:
		for _, step := range f.Steps {
			if c.Shown(step.Goal.Text) != "" {
				c.Told(inBook+"goal."+string(step.Progress), "Name", step.Protagonist.Text, "It", c.Clause(step.Goal.Text))
			}
		}
	}
}
