package inflorenza

import (
	"slices"

	"github.com/emberwood/emberwood/internal/game"
)

// Compromise is the text on offer after a tie, and the leaders who accept it. The first wrote it.
type Compromise struct {
	ID       game.ID     `json:"id"`
	Text     game.Text   `json:"text"`
	Accepted []game.Seat `json:"accepted"`
}

func tied(s *State, _ game.Seat) *game.Refusal {
	return game.Unless(s.Conflict.In(Tied), "INF-40", no+"no-tie")
}

var proposeCompromise = rule{
	Move:   "propose-compromise",
	Serves: reasons{ToCompromise},
	When:   guards{playing, tied, isLeader},
	Offers: func(s *State, _ game.Seat) []game.Offer { return game.One(s.Conflict.ID, sentenceField) },
	Decide: func(_ *State, by game.Seat, m game.Move, h game.Hand) []game.Fact {
		return game.Facts(CompromiseProposed{ID: h.NewID("x"), Seat: by, Text: m.Text("text")})
	},
}

// CompromiseProposed puts a text on offer, in place of any other.
type CompromiseProposed struct {
	ID   game.ID   `json:"id"`
	Seat game.Seat `json:"seat"`
	Text game.Text `json:"text"`
}

func (f CompromiseProposed) apply(s *State) {
	s.Conflict.Compromise = Compromise{ID: f.ID, Text: f.Text, Accepted: []game.Seat{f.Seat}}
}

// acceptCompromise is for one text, so that nobody accepts another than she has read.
var acceptCompromise = rule{
	Move:   "accept-compromise",
	Serves: reasons{ToCompromise},
	When: guards{playing, tied, isLeader, func(s *State, seat game.Seat) *game.Refusal {
		on := s.Conflict.Compromise
		return game.Unless(on.ID != "" && !slices.Contains(on.Accepted, seat), "INF-40", no+"nothing-to-accept")
	}},
	Offers: func(s *State, _ game.Seat) []game.Offer { return game.One(s.Conflict.Compromise.ID) },
	Decide: func(_ *State, by game.Seat, _ game.Move, _ game.Hand) []game.Fact {
		return game.Facts(CompromiseAccepted{Seat: by})
	},
}

// CompromiseAccepted is one more leader for the text on offer.
type CompromiseAccepted struct {
	Seat game.Seat `json:"seat"`
}

func (f CompromiseAccepted) apply(s *State) {
	s.Conflict.Compromise.Accepted = game.With(s.Conflict.Compromise.Accepted, f.Seat)
}

var statusQuo = rule{
	Move:   "status-quo",
	Serves: reasons{ToCompromise},
	When:   guards{playing, tied, isLeader},
	Offers: forConflict,
	Decide: func(_ *State, by game.Seat, _ game.Move, _ game.Hand) []game.Fact {
		return game.Facts(TieSettled{Result: StatusQuo, Seat: by})
	},
}

func reachCompromise(s *State, _ game.Hand) []game.Fact {
	if c := s.Conflict; c.In(Tied) && len(c.Compromise.Accepted) == len(c.Sides) {
		return game.Facts(TieSettled{Result: Compromised, Text: c.Compromise.Text})
	}
	return nil
}

// TieSettled is a compromise and its text, or a status quo and who would not compromise.
type TieSettled struct {
	Result Result    `json:"result"`
	Text   game.Text `json:"text,omitempty"`
	Seat   game.Seat `json:"seat,omitempty"`
}

func (f TieSettled) apply(s *State) { s.Conflict.Phase, s.Conflict.Result = Consequences, f.Result }
