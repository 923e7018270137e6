package inflorenza

import "github.com/emberwood/emberwood/internal/game"

// MaxTopics is how many topics an agreement may hold.
const MaxTopics = 100

// Agreement is what the group has said about content. It guides, and refuses nothing.
// No page says who asked for a limit. The story does say who lifts one.
type Agreement struct {
	Topics  []Topic `json:"topics,omitempty"`
	Comfort Comfort `json:"comfort,omitempty"`
}

// Topic is something that may come up, and how closely it may be shown.
type Topic struct {
	ID    game.ID   `json:"id"`
	Text  game.Text `json:"text"`
	Level Level     `json:"level"`
}

// Level is how much detail a topic may have.
type Level string

// Levels runs from none to all.
var Levels = []Level{"left-out", "suggested", "described", "overexposed"}

// Comfort says whether play stays inside everyone's comfort zone, or may leave it.
type Comfort string

// Comforts is the two answers.
var Comforts = []Comfort{"inside", "beyond"}

var (
	levelField   = game.ChoiceField("level", game.WordOptions("inflorenza.level.", Levels...))
	comfortField = game.ChoiceField("comfort", game.WordOptions("inflorenza.comfort.", Comforts...))
)

var agreeTopic = rule{
	Move: "agree-topic",
	When: guards{func(s *State, _ game.Seat) *game.Refusal {
		return game.Unless(len(s.Agreement.Topics) < MaxTopics, game.RuleSize, no+"too-many-topics", "Max", MaxTopics)
	}},
	Offers: func(*State, game.Seat) []game.Offer {
		return game.One("", game.TextField("topic", game.MaxTitle), levelField)
	},
	Decide: func(_ *State, _ game.Seat, m game.Move, h game.Hand) []game.Fact {
		return game.Facts(TopicAgreed{ID: h.NewID("topic"), Text: m.Text("topic"), Level: Level(m.Choice("level"))})
	},
}

// TopicAgreed adds to the agreement.
type TopicAgreed Topic

func (f TopicAgreed) apply(s *State) { s.Agreement.Topics = game.With(s.Agreement.Topics, Topic(f)) }

var dropTopic = rule{
	Move: "drop-topic",
	Offers: func(s *State, _ game.Seat) []game.Offer {
		var options []game.Option
		for _, t := range s.Agreement.Topics {
			options = append(options, game.Option{Value: string(t.ID), Label: game.Quote(t.Text)})
		}
		return game.One("", game.ChoiceField("topic", options))
	},
	Decide: func(s *State, _ game.Seat, m game.Move, _ game.Hand) []game.Fact {
		return game.Facts(TopicDropped(*game.Find(s.Agreement.Topics, func(t Topic) bool { return t.ID == m.ID("topic") })))
	},
}

// TopicDropped takes a topic off the agreement, in view of all.
type TopicDropped Topic

func (f TopicDropped) apply(s *State) {
	s.Agreement.Topics = game.Without(s.Agreement.Topics, Topic(f))
}

var setComfort = rule{
	Move:   "set-comfort",
	Offers: func(*State, game.Seat) []game.Offer { return game.One("", comfortField) },
	Decide: func(_ *State, _ game.Seat, m game.Move, _ game.Hand) []game.Fact {
		return game.Facts(ComfortSet{Comfort: Comfort(m.Choice("comfort"))})
	},
}

// ComfortSet is the group's answer about comfort zones.
type ComfortSet struct {
	Comfort Comfort `json:"comfort"`
}

func (f ComfortSet) apply(s *State) { s.Agreement.Comfort = f.Comfort }
