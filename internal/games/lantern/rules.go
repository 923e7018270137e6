package lantern

import (
	"slices"

	"github.com/emberwood/emberwood/internal/game"
)

var rulebook = game.Rulebook[*State]{light, tell}

// awaited is the guard of a move that only the seat which is waited for may make.
func awaited(why game.Reason, rule, otherwise string) []game.Guard[*State] {
	return []game.Guard[*State]{func(s *State, seat game.Seat) *game.Refusal {
		return game.Unless(s.Awaits(seat) == why, rule, "lantern.no."+otherwise)
	}}
}

var light = game.Rule[*State]{
	Move:   "start",
	Serves: []game.Reason{ToLight},
	When:   awaited(ToLight, "LANTERN-01", "lighting"),
	Offers: game.Bare[*State],
	Decide: func(*State, game.Seat, game.Move, game.Hand) []game.Fact { return game.Facts(Lit{}) },
}

// Lit begins the tale.
type Lit struct{}

var tell = game.Rule[*State]{
	Move:   "tell",
	Serves: []game.Reason{ToTell},
	When:   awaited(ToTell, "LANTERN-02", "lantern"),
	Offers: func(s *State, _ game.Seat) []game.Offer {
		return game.One(s.Turn, game.TextField("text", game.MaxSentence))
	},
	Decide: func(_ *State, by game.Seat, m game.Move, _ game.Hand) []game.Fact {
		return game.Facts(Told{Seat: by, Text: m.Text("text")})
	},
}

// Told is a sentence of the tale.
type Told struct {
	Seat game.Seat `json:"seat"`
	Text game.Text `json:"text"`
}

// roll is a step of its own, since a move that throws may take no words.
func (s *State) roll(h game.Hand) []game.Fact {
	rolled := Rolled{Face: h.Throw(s.Holder, 6), Wicks: s.Wicks}
	if rolled.Gutters() {
		rolled.Wicks--
	}
	return game.Facts(rolled)
}

// Rolled is the die, and the wicks that it has left.
type Rolled struct {
	Face  int `json:"face"`
	Wicks int `json:"wicks"`
}

// Gutters reports whether the roll cost a wick.
func (f Rolled) Gutters() bool { return f.Face == 1 }

// ByChance implements game.Chancy.
func (Rolled) ByChance() bool { return true }

// Passed hands the lantern on.
type Passed struct {
	To   game.Seat `json:"to"`
	Turn game.ID   `json:"turn"`
}

// pass goes to the next in the circle who has not left.
func (s *State) pass(h game.Hand) []game.Fact {
	next := slices.Index(s.Circle, s.Holder) + 1
	to := game.Find(slices.Concat(s.Circle[next:], s.Circle[:next]), func(seat game.Seat) bool { return !s.HasLeft(seat) })
	return game.Facts(Passed{To: *to, Turn: h.NewID("turn")})
}

// Default implements game.Bending. The lantern goes on without a sentence.
func (s *State) Default(game.Seat) game.Default { return game.Default{Name: "pass", Take: s.pass} }

// Corrections implements game.Bending. Rewinding is all that this game needs.
func (*State) Corrections(game.Seat, string) []game.Offer { return nil }

// Correct implements game.Bending.
func (*State) Correct(game.Seat, game.Move, game.Hand) []game.Fact { return nil }

// Orders implements game.Bending.
func (*State) Orders() []game.Order { return nil }

// RoomFor implements game.Bending.
func (*State) RoomFor(game.Seat) *game.Refusal { return nil }
