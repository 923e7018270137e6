package chronicle

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/emberwood/emberwood/internal/game"
	"github.com/emberwood/emberwood/internal/i18n"
	"github.com/emberwood/emberwood/internal/table"
)

// Teller is one game's share of one chronicle.
type Teller interface {
	// Emblem goes on the title page.
	Emblem() *Picture
	// Cast is who the story is about.
	Cast() []Item
	// Tell hears each event that stands, in order, and tells those of its own that are part of the story.
	Tell(table.Entry)
	// Close ends the last chapter, and adds the game's back matter.
	Close()
}

// Scribe puts a Book together. Its wording gives hidden words as an ellipsis, for a name in a sentence. Whole
// texts that are hidden it leaves out.
type Scribe struct {
	i18n.Wording
	Table *table.Table
	// Upload returns a picture that the table was given, or nil.
	Upload func(game.ID) []byte
	Colour Colour

	chapters []Chapter
	// passage is not written until something happens in it.
	passage *Block
}

// Write tells a table's story so far.
func Write(t *table.Table, title string, language *i18n.Language, upload func(game.ID) []byte, begin func(*Scribe) Teller) Book {
	t = t.Translated(language.Material)
	s := &Scribe{Wording: language.At(discreet{t}), Table: t, Upload: upload, Colour: Moss}
	teller, name := begin(s), t.Rules.Name()
	s.Chapter(s.T("book.cast"))
	s.List(teller.Cast())
	s.Chapter(s.T("book.prologue"))
	for _, e := range t.Log {
		if said, ok := e.Fact.(table.Said); ok {
			s.said(e.Seat, said)
		} else if e.Fact != nil && !t.Undone(e) {
			s.Wording = language.At(discreet{t.CalledAsAt(e.Seq)})
			teller.Tell(e)
		}
	}
	s.Wording = language.At(discreet{t})
	teller.Close()
	s.notebook()
	return Book{
		Title: title, Colour: s.Colour, Kicker: s.T("book.kicker", "Game", game.Say(name+".title")), Players: s.players(), Dates: s.dates(),
		Credit: s.T(name + ".book.credit"), Contents: s.T("book.contents"), Print: s.T("book.print"),
		Language: language.Tag.String(), Modified: t.Log[t.Seq()-1].At, Emblem: teller.Emblem(),
		Chapters: slices.DeleteFunc(s.chapters, func(c Chapter) bool { return len(c.Blocks) == 0 }),
	}
}

type discreet struct{ *table.Table }

func (d discreet) Words(id game.Text) string {
	if d.Hidden(id) != "" {
		return "…"
	}
	return d.Shown(id)
}

func (s *Scribe) said(by game.Seat, f table.Said) {
	switch {
	case f.Aside:
	case f.As != "":
		s.Words(Block{Kind: Speech, Lead: s.Say(game.CharacterName(by, f.Name))}, f.Text)
	default:
		s.Prose(f.Text)
	}
}

// notebook leaves out plain notes, which are as likely the table's business.
func (s *Scribe) notebook() {
	var items []Item
	for _, n := range s.Table.Notebook.Notes {
		if n.Kind != table.Jotting && s.Shown(n.Name) != "" {
			items = append(items, Item{Lead: s.Shown(n.Name), Text: s.Shown(n.About)})
		}
	}
	s.Chapter(s.T("book.notebook"))
	s.List(items)
}

// players names everyone who sat down, those who handed a seat on too.
func (s *Scribe) players() string {
	var names []string
	for _, e := range s.Table.Log {
		if f, ok := e.Fact.(table.Renamed); ok && f.HandedOn {
			names = append(names, s.Table.CalledAsAt(e.Seq-1).Name(f.Seat))
		}
	}
	var seated []string
	for _, sitter := range s.Table.Seats {
		seated = append(seated, s.Table.Name(sitter.Seat))
	}
	return s.T("book.players", "Names", s.Wording.List(append(seated, names...)))
}

func (s *Scribe) dates() string {
	day := func(e table.Entry) string {
		return s.T("book.day", "Day", e.At.Format("2"), "Month", game.Say("book.month."+e.At.Format("1")), "Year", e.At.Format("2006"))
	}
	first, last := day(s.Table.Log[0]), day(s.Table.Log[s.Table.Seq()-1])
	if first == last {
		return first
	}
	return s.T("book.days", "First", first, "Last", last)
}

// Chapter begins one. It is left out if it stays empty.
func (s *Scribe) Chapter(title string) {
	s.chapters, s.passage = append(s.chapters, Chapter{Title: title}), nil
}

// Passage begins a turn or a scene. Its heading can still be changed, until something is added to it.
func (s *Scribe) Passage(title, lead string) *Block {
	s.passage = &Block{Kind: Passage, Text: title, Lead: lead}
	return s.passage
}

// EndPassage keeps what follows from bringing in the heading of a passage in which nothing happened.
func (s *Scribe) EndPassage() { s.passage = nil }

// Add adds blocks as they are. With none it writes a passage's heading, whatever follows.
func (s *Scribe) Add(blocks ...Block) {
	chapter := &s.chapters[len(s.chapters)-1]
	if s.passage != nil {
		chapter.Blocks, s.passage = append(chapter.Blocks, *s.passage), nil
	}
	chapter.Blocks = append(chapter.Blocks, blocks...)
}

// Shown is a text's words, or "" for no text or a hidden one.
func (s *Scribe) Shown(text game.Text) string { return strings.TrimSpace(s.Table.Shown(text)) }

// Clause is Shown without a full stop, to be quoted inside a sentence.
func (s *Scribe) Clause(text game.Text) string { return strings.TrimRight(s.Shown(text), ".") }

// Words adds a block whose Text is a player's, unless there is none to show.
func (s *Scribe) Words(b Block, text game.Text) {
	if b.Text = s.Shown(text); b.Text != "" {
		s.Add(b)
	}
}

// Prose adds a player's narration, if there is any to show.
func (s *Scribe) Prose(text game.Text) { s.Words(Block{Kind: Prose}, text) }

// Told adds a sentence of the catalogue's. Several in a row make one paragraph.
func (s *Scribe) Told(key string, args ...any) {
	sentence, blocks := s.T(key, args...), s.chapters[len(s.chapters)-1].Blocks
	if last := len(blocks) - 1; s.passage == nil && last >= 0 && blocks[last].Kind == Told && len(blocks[last].Text) < paragraph {
		blocks[last].Text += " " + sentence
		return
	}
	s.Add(Block{Kind: Told, Text: sentence})
}

// paragraph is about how many bytes of the book's own sentences run together.
const paragraph = 400

// Quoting is a sentence that ends on a player's words, as the argument It. Without words to show it is
// the sentence under key+".bare".
func (s *Scribe) Quoting(key string, text game.Text, args ...any) string {
	words := s.Shown(text)
	if words == "" {
		return s.T(key+".bare", args...)
	}
	if last, _ := utf8.DecodeLastRuneInString(words); !unicode.IsPunct(last) {
		words = s.T("book.stop", "It", words)
	}
	return s.T(key, append(args, "It", words)...)
}

// Verdict adds a sentence that settles something.
func (s *Scribe) Verdict(sentence string) { s.Add(Block{Kind: Verdict, Text: sentence}) }

// List adds the items, if there are any.
func (s *Scribe) List(items []Item) {
	if len(items) > 0 {
		s.Add(Block{Kind: List, Items: items})
	}
}
