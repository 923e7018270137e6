package forge

import (
	"regexp"
	"strings"

	"github.com/emberwood/emberwood/internal/game"
)

// Odds is the faces of a d6 on which a guideline holds, from Low to High.
type Odds struct {
	Low  int `json:"low"`
	High int `json:"high"`
}

// Holds reports whether a face is one of them.
func (o Odds) Holds(face int) bool { return o.Low <= face && face <= o.High }

// Label is the odds as a Master would write them.
func (o Odds) Label() game.Phrase {
	key := "range"
	switch {
	case o.Low > o.High:
		key = "never"
	case o.Low == o.High:
		key = "only"
	case o.High == d6:
		key = "plus"
	}
	return game.Say("forge.odds."+key, "Low", o.Low, "High", o.High)
}

// DefaultOdds is what a Master falls back on: for War the least deadly rule, for Science an even chance.
func DefaultOdds(role Role) Odds {
	if role == War {
		return Odds{d6, d6}
	}
	return Odds{d6/2 + 1, d6}
}

// The ways of writing odds. N is a face.
var wordings = []struct {
	pattern *regexp.Regexp
	odds    func(a, b int) Odds
}{
	{faces(`(?:at least|>=|≥) ?(?:a )?N|N ?(?:\+|(?:or|and) (?:more|higher|above|better|over|up)\b)`), func(n, _ int) Odds { return Odds{n, d6} }},
	{faces(`(?:at most|<=|≤) ?(?:a )?N|N (?:or|and) (?:less|lower|below|under|worse)\b`), func(n, _ int) Odds { return Odds{1, n} }},
	{faces(`(?:(?:higher|more|greater|better) than|\babove|\bover|\bbeats?|>) ?(?:a )?N`), func(n, _ int) Odds { return Odds{n + 1, d6} }},
	{faces(`(?:(?:lower|less) than|\bbelow|\bunder|<) ?(?:a )?N`), func(n, _ int) Odds { return Odds{1, n - 1} }},
	{faces(`N ?(?:-|–|to) ?N|(?:on|of) (?:a )?N (?:or|and) (?:a )?N`), func(a, b int) Odds { return Odds{min(a, b), max(a, b)} }},
	{faces(`(?:\bon|\bonly|roll of|\brolls?|\bneeds?) (?:a )?N|: ?N\W*$`), func(n, _ int) Odds { return Odds{n, n} }},
}

func faces(pattern string) *regexp.Regexp {
	return regexp.MustCompile(strings.ReplaceAll(pattern, "N", `\b([1-6])\b`))
}

var (
	noise = regexp.MustCompile(`\b(?:on |with )?(?:an? |one )?1?d6\b|["“”']`)
	gaps  = regexp.MustCompile(`\s+`)
)

// ParseOdds finds the odds in a guideline. Where several numbers could be meant, the last one is,
// as in "Facing more than 3 riders: 5+".
func ParseOdds(guideline string) (odds Odds, found bool) {
	text := gaps.ReplaceAllString(noise.ReplaceAllString(strings.ToLower(guideline), ""), " ")
	last := -1
	for _, w := range wordings {
		for _, match := range w.pattern.FindAllStringSubmatchIndex(text, -1) {
			var numbers [2]int
			n, at := 0, 0
			for i := 2; i < len(match); i += 2 {
				if match[i] >= 0 {
					numbers[n], at = int(text[match[i]]-'0'), match[i]
					n++
				}
			}
			if at > last {
				odds, last = w.odds(numbers[0], numbers[1]), at
			}
		}
	}
	return odds, last >= 0
}
