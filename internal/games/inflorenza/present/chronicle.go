package present

import (
	_ "embed" // for the emblem
	"slices"

	"github.com/emberwood/emberwood/internal/chronicle"
	"github.com/emberwood/emberwood/internal/game"
	inf "github.com/emberwood/emberwood/internal/games/inflorenza"
	"github.com/emberwood/emberwood/internal/table"
	"github.com/emberwood/emberwood/internal/ui"
)

//go:embed emblem.svg
var emblem []byte

const inBook = ours + "book."

// chronicler tells of characters and never of players or dice. Each goes by the name that he ended with.
type chronicler struct {
	*chronicle.Scribe
	view       view
	characters map[game.ID]*inf.Character
	// playing is each seat's character at this point of the story.
	playing map[game.Seat]game.ID
	// turn is the passage under way, and active whose it is.
	turn   *chronicle.Block
	active game.Seat
	// writer is whose sheet was last written on.
	writer game.Seat
	// tied is the leaders of a roll that has yet to be settled.
	tied []game.Seat
}

// Chronicler implements ui.Presenter.
func (Pages) Chronicler(s *chronicle.Scribe) chronicle.Teller {
	c := &chronicler{
		Scribe: s, view: viewOf(&ui.Page{Wording: s.Wording, Table: s.Table}),
		characters: map[game.ID]*inf.Character{}, playing: map[game.Seat]game.ID{},
	}
	for _, character := range c.view.Everyone() {
		c.characters[character.ID] = character
	}
	return c
}

func (*chronicler) Emblem() *chronicle.Picture {
	return &chronicle.Picture{Type: chronicle.SVG, Data: emblem}
}

func (c *chronicler) called(character *inf.Character) string {
	if c.Shown(character.Name) == "" {
		return c.Say(game.CharacterName(character.Player, 0))
	}
	return c.Shown(character.Name)
}

func (c *chronicler) who(seat game.Seat) string {
	if character := c.characters[c.playing[seat]]; character != nil {
		return c.called(character)
	}
	return c.Say(game.CharacterName(seat, 0))
}

func (c *chronicler) all(seats []game.Seat) string {
	names := make([]string, len(seats))
	for i, seat := range seats {
		names[i] = c.who(seat)
	}
	return c.Wording.List(names)
}

// inOrder is everyone as they entered the story.
func (c *chronicler) inOrder() (all []*inf.Character) {
	for e := range c.Table.Standing(1) {
		if f, ok := e.Fact.(inf.CharacterBegun); ok && c.characters[f.Character] != nil {
			all = append(all, c.characters[f.Character])
		}
	}
	return all
}

func (c *chronicler) Cast() (cast []chronicle.Item) {
	for _, character := range c.inOrder() {
		item := chronicle.Item{Lead: c.called(character), Remark: c.T("book.played-by", "Name", character.Player)}
		if wish := game.Find(character.Sentences, func(s inf.Sentence) bool { return s.Kind == inf.Creation }); wish != nil {
			item.Text = c.Shown(wish.Text)
		}
		cast = append(cast, item)
	}
	return cast
}

func (c *chronicler) Tell(e table.Entry) {
	c.ofTurns(e)
	c.ofSheets(e.Fact)
	c.ofConflicts(e.Fact)
}

func (c *chronicler) ofTurns(e table.Entry) {
	switch f := e.Fact.(type) {
	case inf.SessionOpened:
		c.Chapter(c.T(ours+"story.session", "Session", f.Session))
		if f.Title != 0 {
			c.Passage(c.Say(game.Quote(f.Title)), "")
			c.Prose(f.Place)
			c.Prose(f.Situation)
		}
	case inf.SessionEnded:
		c.Passage(c.T(inBook+"afterwards"), "")
	case inf.TurnBegan:
		c.spotlight(f.Seat)
	case inf.TurnGiven:
		c.spotlight(f.Seat)
	case inf.RequestAnswered:
		if f.Kind == inf.Consent && !f.Refused {
			c.Prose(f.Text)
		} else if f.Kind == inf.Swap && !f.Refused && (c.active == f.By || c.active == f.Of) {
			c.spotlight(game.Without([]game.Seat{f.By, f.Of}, c.active)[0])
		}
	case inf.TurnEnded:
		c.Prose(f.Text)
	case inf.OutcomeTold:
		c.Prose(f.Text)
	case inf.FateTold:
		c.Prose(f.Text)
	}
}

func (c *chronicler) spotlight(seat game.Seat) {
	c.active, c.writer, c.turn = seat, seat, c.Passage(c.who(seat), "")
}

func (c *chronicler) ofSheets(fact game.Fact) {
	inscribe := func(key string, seat game.Seat, text game.Text) {
		lead := c.T(inBook+key, "Name", c.who(seat))
		if lead == c.who(c.writer) && lead == c.turn.Text {
			lead = "" // it goes without saying
		}
		c.writer = seat
		c.Words(chronicle.Block{Kind: chronicle.Inscription, Lead: lead, Struck: key == "struck"}, text)
	}
	switch f := fact.(type) {
	case inf.CharacterBegun:
		if c.playing[f.Seat] = f.Character; f.Seat == c.active {
			c.turn.Text = c.who(f.Seat)
		}
	case inf.SentenceWritten:
		inscribe("written-"+string(f.Kind), f.Seat, f.Text)
	case inf.SentenceRewritten:
		inscribe("rewritten", f.Seat, f.Text)
	case inf.SentenceStruck:
		inscribe("struck", f.Seat, f.Text)
	case inf.SentenceRestored:
		inscribe("restored", f.Seat, f.Text)
	case inf.CharacterLeft:
		c.Verdict(c.T(inBook+"left."+string(f.Cause), "Name", c.who(f.Seat)))
	case inf.CharacterBroughtBack:
		c.playing[f.Seat] = f.Character
		c.Told(inBook+"returns", "Name", c.who(f.Seat))
	}
}

func (c *chronicler) ofConflicts(fact game.Fact) {
	switch f := fact.(type) {
	case inf.DieTaken:
		if c.Shown(f.Why) != "" && c.Shown(f.Text) != "" {
			c.Told(inBook+"draws-on", "Name", c.who(f.Seat), "It", c.Clause(f.Text))
		}
		c.Prose(f.Why)
	case inf.Forfeited:
		c.Verdict(c.Quoting(inBook+"gives-up", f.Forfeit, "Name", c.who(f.Leader)))
	case inf.Conceded:
		if f.Winner != "" {
			c.Verdict(c.Quoting(inBook+"unopposed", f.Objective, "Name", c.who(f.Leader)))
		}
	case inf.Rolled:
		c.rolled(roll{f})
	case inf.TieSettled:
		if f.Result == inf.Compromised {
			c.Verdict(c.Quoting(inBook+"compromise", f.Text, "Names", c.all(c.tied)))
		} else {
			c.Verdict(c.T(inBook+"status-quo", "Names", c.all(c.tied)))
		}
	}
}

// rolled is a whole conflict in one sentence. A tie's comes once it is settled.
func (c *chronicler) rolled(r roll) {
	side := r.decisive()
	var leaders, allies []game.Seat
	for _, s := range r.Sides {
		leaders = append(leaders, s.Leader)
	}
	for _, die := range side.Dice {
		if !slices.Contains(leaders, die.Roller) && !slices.Contains(allies, die.Roller) {
			allies = append(allies, die.Roller)
		}
	}
	name := c.who(side.Leader)
	if len(allies) > 0 {
		name = c.T(inBook+"helped", "Name", name, "Allies", c.all(allies))
	}
	switch how := game.Say(inBook + "by." + string(r.By)); {
	case r.Result == inf.Tie:
		c.tied = leaders
	case r.Result == inf.Loss && c.Shown(side.Objective) != "":
		c.Verdict(c.Quoting(inBook+"fails-in", side.Counter, "Name", name, "Objective", c.Clause(side.Objective)))
	case r.Result == inf.Loss:
		c.Verdict(c.Quoting(inBook+"fails", side.Counter, "Name", name))
	case len(leaders) > 1:
		c.Verdict(c.Quoting(inBook+"defeats", side.Objective, "Name", name, "How", how, "Others", c.all(game.Without(leaders, side.Leader))))
	default:
		c.Verdict(c.Quoting(inBook+"prevails", side.Objective, "Name", name, "How", how))
	}
}

func (c *chronicler) Close() {
	fates := map[game.ID]inf.Cause{}
	for _, fallen := range c.view.Fallen {
		fates[fallen.ID] = fallen.Cause
	}
	c.Chapter(c.T("book.sheets"))
	for _, character := range c.inOrder() {
		sheet := chronicle.Block{Kind: chronicle.Sheet, Text: c.called(character), Lead: c.T("book.played-by", "Name", character.Player)}
		if fate := fates[character.ID]; fate != "" {
			sheet.Lead += " · " + c.T(ours+"web."+string(fate))
		}
		for _, s := range character.Sentences {
			item := chronicle.Item{Text: c.Shown(s.Text), Struck: s.Struck}
			if s.Theme.Number != 0 {
				item.Remark = c.Say(s.Theme.Title())
			}
			if item.Text != "" {
				sheet.Items = append(sheet.Items, item)
			}
		}
		c.Add(sheet)
	}
	c.view.web().Chronicle(c.Scribe)
}
