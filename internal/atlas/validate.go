package atlas

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// The limits of a Sketch.
const (
	// MaxShapes is the most lands, waters, islands, lines and scatters, all told.
	MaxShapes = 100
	// MaxSpots is the most spots in one outline or path.
	MaxSpots = 100
	// MaxMarks is the most stamps and places, all told.
	MaxMarks = 200
	// MaxScattered is the most stamps that all scatters draw. The rest are left out.
	MaxScattered = 400

	minScale, maxScale = 0.3, 3.0
)

// Validate reports the sketch's first fault, naming the entry, counted from 1.
func (s Sketch) Validate() error {
	shapes := len(s.Lands) + len(s.Waters) + len(s.Lines) + len(s.Scatters)
	for _, w := range s.Waters {
		shapes += len(w.Islands)
	}
	if shapes > MaxShapes {
		return fmt.Errorf("%d lands, waters, islands, lines and scatters; the most is %d", shapes, MaxShapes)
	}
	if n := len(s.Stamps) + len(s.Places); n > MaxMarks {
		return fmt.Errorf("%d stamps and places; the most is %d", n, MaxMarks)
	}
	return cmp.Or(
		each("land", s.Lands, Land.check), each("water", s.Waters, Water.check),
		each("line", s.Lines, Line.check), each("scatter", s.Scatters, Scatter.check),
		each("stamp", s.Stamps, Mark.check), each("place", s.Places, Mark.check),
	)
}

func (l Land) check() error {
	return cmp.Or(oneOf("tint", l.Tint, slices.Sorted(maps.Keys(tints))), checkSpots("outline", l.Outline, 3))
}

func (w Water) check() error {
	island := func(spots []Spot) error { return checkSpots("shore", spots, 3) }
	return cmp.Or(checkSpots("shore", w.Shore, 3), each("island", w.Islands, island))
}

func (l Line) check() error {
	return cmp.Or(oneOf("kind", l.Kind, lineKinds), checkSpots("path", l.Path, 2))
}

func (s Scatter) check() error {
	var where error
	switch {
	case (len(s.Along) > 0) == (len(s.Over) > 0):
		where = errors.New(`needs either "along" or "over", and not both`)
	case len(s.Along) > 0:
		where = checkSpots("along", s.Along, 2)
	default:
		where = checkSpots("over", s.Over, 3)
	}
	return cmp.Or(oneOf("stamp", s.Stamp, Stamps), where, checkScale("size", s.Size), checkScale("gap", s.Gap))
}

func (m Mark) check() error {
	if m.At == (Spot{}) {
		return errors.New(`needs "at", a spot other than [0, 0]`)
	}
	return cmp.Or(oneOf("stamp", m.Stamp, Stamps), m.At.check(), checkScale("size", m.Size))
}

func (s Spot) check() error {
	if s[0] >= 0 && s[0] <= 1 && s[1] >= 0 && s[1] <= 1 {
		return nil
	}
	return fmt.Errorf("[%v, %v] is off the map; x and y run from 0 to 1", s[0], s[1])
}

func checkSpots(name string, spots []Spot, least int) error {
	if len(spots) < least || len(spots) > MaxSpots {
		return fmt.Errorf("%s needs %d to %d spots and has %d", name, least, MaxSpots, len(spots))
	}
	return each(name+" spot", spots, Spot.check)
}

func checkScale(name string, v float64) error {
	if v == 0 || v >= minScale && v <= maxScale {
		return nil
	}
	return fmt.Errorf("%s %v is not between %v and %v", name, v, minScale, maxScale)
}

func oneOf[T ~string](name string, v T, all []T) error {
	if slices.Contains(all, v) {
		return nil
	}
	words := make([]string, len(all))
	for i, w := range all {
		words[i] = string(w)
	}
	return fmt.Errorf("%s %.40q is not one of %s", name, v, strings.Join(words, ", "))
}

func each[T any](name string, list []T, check func(T) error) error {
	for i, v := range list {
		if err := check(v); err != nil {
			return fmt.Errorf("%s %d: %w", name, i+1, err)
		}
	}
	return nil
}

// ReadSketch returns the sketch that a table keeps as a text, or nil. A text can be hidden, or reworded into anything.
func ReadSketch(text string) *Sketch {
	var s Sketch
	if json.Unmarshal([]byte(text), &s) != nil || s.Validate() != nil {
		return nil
	}
	return &s
}
