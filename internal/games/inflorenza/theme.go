package inflorenza

import (
	"strconv"

	"github.com/emberwood/emberwood/internal/game"
)

// Themes is how many themes there are, and how many examples each has.
const Themes = 12

// Theme is a row of the themes table and perhaps one of its examples, each from 1. The zero Theme is none.
type Theme struct {
	Number  int `json:"number,omitempty"`
	Example int `json:"example,omitempty"`
}

// Title is the theme's name.
func (t Theme) Title() game.Phrase { return game.Say("inflorenza.theme." + strconv.Itoa(t.Number)) }

// Hint is the example's name.
func (t Theme) Hint() game.Phrase {
	return game.Say("inflorenza.theme." + strconv.Itoa(t.Number) + "." + strconv.Itoa(t.Example))
}

func rolledTheme(seat game.Seat, d game.Dice) ThemeSet {
	return ThemeSet{Seat: seat, Theme: Theme{Number: d.Roll(Themes), Example: d.Roll(Themes)}, Rolled: true}
}

func aboutToWrite(s *State, seat game.Seat) *game.Refusal {
	writing := mayCreate(s, seat) == nil || len(s.Owed(seat)) > 0 || seat == s.Turn.Active && s.Telling()
	return game.Unless(writing, "INF-13", no+"no-sentence-due")
}

var rollTheme = rule{
	Move:   "roll-theme",
	When:   guards{playing, isPlayer, aboutToWrite},
	Offers: forTurn,
	Decide: func(_ *State, by game.Seat, _ game.Move, h game.Hand) []game.Fact {
		return game.Facts(rolledTheme(by, h))
	},
}

// themeField offers each theme by its number, and 0 for going without.
var themeField = func() game.Field {
	options := make([]game.Option, Themes+1)
	for n := range options {
		options[n] = game.Option{Value: strconv.Itoa(n), Label: Theme{Number: n}.Title()}
	}
	return game.ChoiceField("theme", options)
}()

var pickTheme = rule{
	Move:   "pick-theme",
	When:   guards{playing, isPlayer, aboutToWrite},
	Offers: func(s *State, _ game.Seat) []game.Offer { return game.One(s.Turn.ID, themeField) },
	Decide: func(_ *State, by game.Seat, m game.Move, _ game.Hand) []game.Fact {
		n, _ := strconv.Atoi(m.Choice("theme")) // every option is a number
		return game.Facts(ThemeSet{Seat: by, Theme: Theme{Number: n}})
	},
}

// rollOwedThemes has a theme waiting for each sentence that a die asks for.
func rollOwedThemes(s *State, h game.Hand) (facts []game.Fact) {
	for _, p := range s.Players {
		if owed := s.Owed(p.Seat); p.Theme == nil && len(owed) > 0 && owed[0].Kind != Starting {
			facts = append(facts, rolledTheme(p.Seat, h))
		}
	}
	return facts
}

// ThemeSet gives a player's next sentence its inspiration, or none.
type ThemeSet struct {
	Seat   game.Seat `json:"seat"`
	Theme  Theme     `json:"theme,omitzero"`
	Rolled bool      `json:"rolled,omitempty"`
}

func (f ThemeSet) apply(s *State) { s.Player(f.Seat).Theme = &f.Theme }
