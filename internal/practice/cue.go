package practice

import (
	"maps"
	"slices"
	"time"

	"github.com/emberwood/emberwood/internal/game"
	"github.com/emberwood/emberwood/internal/table"
)

// Args are a move's arguments, as JSON would carry them.
type Args = map[string]any

// Cue is a move for a companion. What it must have and lacks is filled in plainly.
type Cue struct {
	By   game.Seat
	Move string
	For  game.ID
	Args Args
	// Once names a move that is made only one time, whatever is taken back.
	Once string
	// Wait replaces the usual time after the move before.
	Wait time.Duration
}

// Do is a Cue with arguments as names and values.
func Do(by game.Seat, move string, args ...any) Cue {
	cue := Cue{By: by, Move: move, Args: Args{}}
	for pair := range slices.Chunk(args, 2) {
		name, _ := pair[0].(string)
		cue.Args[name] = pair[1]
	}
	return cue
}

// After returns the cue with a Wait.
func (c Cue) After(wait time.Duration) Cue {
	c.Wait = wait
	return c
}

// Tell is a line of narration.
func (s Stage) Tell(by game.Seat, key string) Cue {
	return Cue{By: by, Move: "say", Args: Args{"text": s.Words(key)}, Once: key}
}

// Aside is a word to the table.
func (s Stage) Aside(by game.Seat, key string) Cue {
	cue := s.Tell(by, key)
	cue.Args["aside"] = true
	return cue
}

// mostUnheeded keeps companions from playing on for ever at a table that has stopped waiting for its player.
const mostUnheeded = 300

// cues lists the moves that the companions could make now.
func (s Stage) cues() []Cue {
	heeded := slices.ContainsFunc(s.After(s.Seq()-mostUnheeded, mostUnheeded), func(e table.Entry) bool { return e.Seat == Player })
	if s.Pause != "" || s.ReadOnly() != nil || !heeded {
		return nil
	}
	return game.Only(slices.Concat(s.courtesies(), s.Script.Cues(s), s.adLibs()), func(cue Cue) bool {
		made := cue.Once != "" && slices.ContainsFunc(s.Log, func(e table.Entry) bool { return e.Key == cue.Once && e.Seat == cue.By })
		return !made && slices.Contains(Companions, cue.By) && s.offer(cue).Open()
	})
}

// courtesies go along with whatever the player asks of the table.
func (s Stage) courtesies() (cues []Cue) {
	for _, seat := range Companions {
		if sitter := s.Sitter(seat); sitter.Away && !sitter.Left {
			cues = append(cues, Do(seat, "come-back"))
		}
		if s.Awaits(seat) == table.ToThrow {
			cues = append(cues, Do(seat, "roll-here"))
		}
		for _, m := range s.Motions {
			if !slices.Contains(m.Yes, seat) && !slices.Contains(m.No, seat) {
				cues = append(cues, Cue{By: seat, Move: "vote", For: m.ID})
			}
		}
	}
	return cues
}

// adLibs takes the game forward where the script is silent. They take turns to come first, so none is made for ever.
func (s Stage) adLibs() (cues []Cue) {
	for _, seat := range Companions {
		for _, offer := range s.Offers(seat) {
			if offer.Awaited && s.Awaits(seat) != "" {
				cues = append(cues, Cue{By: seat, Move: offer.Move, For: offer.For})
			}
		}
	}
	first := s.Seq() % max(1, len(cues))
	return slices.Concat(cues[first:], cues[:first])
}

func (s Stage) offer(cue Cue) game.Offer {
	for _, offer := range slices.Concat(s.Offers(cue.By), s.TableOffers(cue.By)) {
		if offer.Move == cue.Move && offer.Open() && (cue.For == "" || offer.For == cue.For) {
			return offer
		}
	}
	return game.Offer{}
}

func (s Stage) request(cue Cue) table.Request {
	offer := s.offer(cue)
	r := table.Request{Move: cue.Move, For: offer.For, Args: Args{}, Key: cue.Once}
	for _, field := range offer.Fields {
		if field.Required {
			r.Args[field.Name] = s.plain(field)
		}
	}
	maps.Copy(r.Args, cue.Args)
	return r
}

func (s Stage) plain(field game.Field) any {
	switch options := field.OpenOptions(); field.Type {
	case game.ChoiceType:
		return options[0].Value
	case game.ChoicesType:
		var values []any
		for _, option := range options[:field.Min] {
			values = append(values, option.Value)
		}
		return values
	case game.NumberType:
		return float64(field.Min)
	case game.PointType:
		return Spot(0.5, 0.5)
	default:
		return s.Words("ad-lib")
	}
}

// Spot is a point on the map.
func Spot(x, y float64) any { return Args{"x": x, "y": y} }
