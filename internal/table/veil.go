package table

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"github.com/emberwood/emberwood/internal/game"
)

// None of these touches a game's facts, which hold only a text's id.

// Hiding is what keeps a text, a stroke or a stamp out of sight.
type Hiding string

// What is behind a veil can be brought back. What was erased cannot.
const (
	BehindVeil Hiding = "veiled"
	ForGood    Hiding = "erased"
)

func (t *Table) hide(ref game.ID, how Hiding) {
	if t.texts.hidden = own(t, t.texts.hidden); how == "" {
		delete(t.texts.hidden, ref)
	} else {
		t.texts.hidden[ref] = how
	}
	t.names = t.namesAt(t.Seq())
}

// MayVeil says why a ref cannot be veiled, or is nil. Veiling twice is no fault, since two may tap at once.
func (t *Table) MayVeil(ref game.ID) *game.Refusal {
	return cmp.Or(game.Unless(t.Text(ref) != 0 || t.Ink(ref).Fact != nil, game.RuleInput, "no.such-text"),
		game.Unless(t.Hiding(ref) != ForGood, game.RuleInput, "no.erased"))
}

// MayErase says why a seat cannot erase what a ref names, or look behind its veil, or is nil.
func (t *Table) MayErase(by game.Seat, ref game.ID) *game.Refusal {
	return cmp.Or(t.MayVeil(ref), game.Unless(by != "" && (by == t.Author(ref) || by == t.Host()), game.RuleSeat, "no.not-author-or-host"))
}

// MayUnveil says why a seat cannot bring back what a ref names, or is nil.
func (t *Table) MayUnveil(by game.Seat, ref game.ID) *game.Refusal {
	return cmp.Or(t.MayErase(by, ref), game.Unless(t.Hiding(ref) == BehindVeil, game.RuleInput, "no.not-veiled"))
}

// MayReword says why a seat cannot reword what a ref names, or is nil.
func (t *Table) MayReword(by game.Seat, ref game.ID) *game.Refusal {
	first := t.texts.first(t.Text(ref))
	return cmp.Or(isSeated(t, by), t.MayVeil(ref), game.Unless(first.seq != 0 && first.ink == "" && !first.name, game.RuleInput, "no.not-rewordable"),
		game.Unless(by == first.Author, game.RuleSeat, "no.not-author"))
}

// onRef is a move on any past text or ink.
func onRef(move string, may func(*Table, game.Seat, game.ID) *game.Refusal, decide func(game.Move) game.Fact) rule {
	return rule{
		Move: move,
		Offers: func(t *Table, to game.Seat) []game.Offer {
			return game.One("", refField(func(ref game.ID) *game.Refusal { return may(t, to, ref) }))
		},
		Decide: func(_ *Table, _ game.Seat, m game.Move, _ game.Hand) []game.Fact { return game.Facts(decide(m)) },
	}
}

var (
	veil = onRef("veil", func(t *Table, _ game.Seat, ref game.ID) *game.Refusal { return t.MayVeil(ref) },
		func(m game.Move) game.Fact { return Veiled{Ref: m.ID("ref")} })
	unveil = onRef("unveil", (*Table).MayUnveil, func(m game.Move) game.Fact { return Unveiled{Ref: m.ID("ref")} })
	erase  = onRef("erase", (*Table).MayErase, func(m game.Move) game.Fact { return Erased{Ref: m.ID("ref")} })
)

// Veiled hides a text, a stroke or a stamp. Nobody signs it.
type Veiled struct {
	Ref game.ID `json:"ref"`
}

func (f Veiled) apply(t *Table, e Entry) {
	t.hushedAt = e.Seq
	t.hide(f.Ref, BehindVeil)
}

// Unveiled brings one back.
type Unveiled struct {
	Ref game.ID `json:"ref"`
}

func (f Unveiled) apply(t *Table, _ Entry) { t.hide(f.Ref, "") }

// Erased deletes one, with every wording that it has had.
type Erased struct {
	Ref game.ID `json:"ref"`
}

func (f Erased) apply(t *Table, _ Entry) {
	// The words of a table that is being folded have left the store already.
	if !t.folding {
		t.texts.all = slices.Clone(t.texts.all)
		for _, id := range t.wordings(f.Ref) {
			t.texts.bytes -= len(t.texts.all[id-1].Words)
			t.texts.all[id-1].Words = ""
		}
	}
	t.hide(f.Ref, ForGood)
}

func (t *Table) wordings(ref game.ID) (ids []game.Text) {
	first := t.Text(ref)
	for _, x := range t.texts.all {
		if first != 0 && (x.ID == first || x.rewords == first) {
			ids = append(ids, x.ID)
		}
	}
	return ids
}

var reword = rule{
	Move: "reword",
	Offers: func(t *Table, to game.Seat) []game.Offer {
		return []game.Offer{{
			Fields: []game.Field{refField(func(ref game.ID) *game.Refusal { return t.MayReword(to, ref) }), game.TextField("text", game.MaxLine)},
			Check: func(args map[string]any) *game.Refusal {
				ref, _ := args["ref"].(string)
				words, _ := args["text"].(string)
				return checkWords("text", words, t.longestRewording(game.ID(ref)))
			},
		}}
	},
	Decide: func(_ *Table, _ game.Seat, m game.Move, _ game.Hand) []game.Fact {
		return game.Facts(Reworded{Ref: m.ID("ref"), Text: m.Text("text")})
	},
}

// longestRewording leaves room for any mending, and keeps a name, which stands in many places, from becoming an essay.
func (t *Table) longestRewording(ref game.ID) int {
	first := t.texts.first(t.Text(ref))
	if _, said := t.Log[first.seq-1].Fact.(Said); said {
		return game.MaxLine
	}
	return min(game.MaxLine, max(game.MaxTitle, 2*utf8.RuneCountInString(first.Words)))
}

// Reworded gives a text other words, wherever it is cited.
type Reworded struct {
	Ref  game.ID   `json:"ref"`
	Text game.Text `json:"text"`
}

func (f Reworded) apply(t *Table, _ Entry) {
	first := t.Text(f.Ref)
	t.texts.all[f.Text-1].rewords = first
	t.texts.latest = own(t, t.texts.latest)
	t.texts.latest[first] = f.Text
}
