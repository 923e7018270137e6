package forge_test

import (
	"testing"

	"github.com/emberwood/emberwood/internal/games/forge"
)

// Whatever a Master writes, the odds are faces of a d6, or none, and spaces round the words change nothing.
func FuzzReadOdds(f *testing.F) {
	for _, guidelines := range readings {
		for _, guideline := range guidelines {
			f.Add(guideline)
		}
	}
	f.Fuzz(func(t *testing.T, guideline string) {
		for _, role := range []forge.Role{"", forge.War, forge.Science} {
			odds, found := forge.ReadOdds(role, guideline)
			onADie := 1 <= odds.Low && odds.Low <= odds.High && odds.High <= 6 || odds == forge.Odds{Low: 7, High: 6}
			if found != onADie || !found && odds != (forge.Odds{}) {
				t.Errorf("%q reads %v, %v", role, odds, found)
			}
			if spaced, _ := forge.ReadOdds(role, " "+guideline+"\n"); spaced != odds {
				t.Errorf("%q reads %v, and with spaces %v", role, odds, spaced)
			}
		}
	})
}
