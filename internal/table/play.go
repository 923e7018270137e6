package table

import (
	"unicode/utf8"

	"github.com/emberwood/emberwood/internal/game"
)

// MaxKey is the longest idempotency key, move name or id that a client may send, in characters.
const MaxKey = 200

// Request is a move as a client sends it.
type Request struct {
	Move string
	For  game.ID
	// Args holds decoded JSON.
	Args map[string]any
	Key  string
}

// Play judges a move and returns the table after it. A move that is not allowed gives a *game.Refusal.
func (t *Table) Play(by game.Seat, r Request, w World) (*Table, Change, error) {
	d, refusal := t.draft(w, r.Key)
	if refusal != nil {
		return nil, Change{}, refusal
	}
	facts, refusal := t.decide(by, r, d)
	if refusal != nil {
		return nil, Change{}, refusal
	}
	return d.finish(by, facts)
}

func (t *Table) decide(by game.Seat, r Request, d *draft) ([]game.Fact, *game.Refusal) {
	for _, part := range [][2]string{{"move", r.Move}, {"for", string(r.For)}, {"key", r.Key}} {
		if refusal := checkWords(part[0], part[1], MaxKey); refusal != nil {
			return nil, refusal
		}
	}
	if r.For != "" && !t.Game.Current(r.For) {
		return nil, game.Refuse(game.RuleOver, "no.over")
	}
	if r.Move == "" {
		return nil, badInput("no.missing", "move")
	}
	offers := tableRules.Offers(t, by, r.Move, "")
	ours := len(offers) > 0
	if !ours {
		offers = t.Game.Offers(by, r.Move)
	}
	offer, refusal := pick(offers, r)
	if refusal != nil {
		return nil, refusal
	}
	move, refusal := bind(offer, r.Args, func(words string) game.Text { return d.write(by, words) })
	switch {
	case refusal != nil:
		return nil, refusal
	case ours:
		return tableRules.Decide(t, by, move, d), nil
	default:
		return t.Game.Decide(by, move, d), nil
	}
}

// pick finds the offer that a request takes up. It may leave out "for" where that is not in doubt.
func pick(offers []game.Offer, r Request) (game.Offer, *game.Refusal) {
	if len(offers) == 0 {
		return game.Offer{}, game.Refuse(game.RuleInput, "no.unknown-move", "Move", r.Move)
	}
	if open := game.Only(offers, game.Offer.Open); r.For == "" && len(open) == 1 {
		return open[0], nil
	}
	for _, o := range offers {
		if o.For == r.For || len(offers) == 1 && (r.For == "" || o.For == "") {
			return o, o.Blocked
		}
	}
	return game.Offer{}, game.Refuse(game.RuleInput, "no.wrong-for", "Move", r.Move)
}

// shorten keeps an error that repeats a client's word from repeating a whole page of it.
func shorten(word string) string {
	if utf8.RuneCountInString(word) <= game.MaxName {
		return word
	}
	return string([]rune(word)[:game.MaxName]) + "…"
}
