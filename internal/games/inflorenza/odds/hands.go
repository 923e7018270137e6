package odds

import "github.com/emberwood/emberwood/internal/games/inflorenza"

// Either die has the odds of one with six faces: a sacrifice, a power and four of suffering.
const (
	faces          = 6
	sufferingFaces = 4
)

// hand is one way for a side's dice to settle. A side's hands differ, but for those that no roll gives.
type hand struct {
	// strength orders the hands of a conflict: the strongest wins, unless another side's is as strong.
	strength int
	// strikes is how many of its sacrifice dice are hers.
	strikes int
	// ways is how many rolls give it.
	ways int64
}

// strength compares by sacrifice, then power, then suffering.
func strength(sacrifice, power, suffering int) int {
	const base = inflorenza.Pile + 1
	return (sacrifice*base+power)*base + suffering
}

// hands lists how n dice may settle, when some of them are hers.
func hands(n, hers int, cascade bool) []hand {
	oneGivenDie := pow(faces-1, n-1)
	all := []hand{
		// A lone sacrifice die kills the rest. It is hers, or an ally's.
		{strength(1, 0, 0), 1, int64(hers) * oneGivenDie},
		{strength(1, 0, 0), 0, int64(n-hers) * oneGivenDie},
		// Several spread to every die.
		{strength(n, 0, 0), hers, pow(faces, n) - pow(faces-1, n) - int64(n)*oneGivenDie},
	}
	choices := int64(1) // of which dice show power
	for power := range n + 1 {
		suffering := n - power
		counted := suffering
		if power > 0 && !cascade {
			counted = 0
		}
		all = append(all, hand{strength(0, power, counted), 0, choices * pow(sufferingFaces, suffering)})
		choices = choices * int64(suffering) / int64(power+1)
	}
	return all
}

func pow(base int64, exponent int) int64 {
	product := int64(1)
	for range exponent {
		product *= base
	}
	return product
}
