package atlas

import (
	"cmp"
	"math"
	"slices"
)

// placed is a stamp with its centre and side, in SVG units.
type placed struct {
	stamp Stamp
	at    vec
	side  float64
}

// The room left for a name under a place.
const nameWidth, nameHeight = 210, 48

// ground is what scattered stamps keep clear of.
type ground struct {
	waters [][]curve // each is a shore, then its islands
	lines  []curve
	marks  []placed
	names  []vec
}

// layOut places every stamp of the sketch, farthest first.
func (s Sketch) layOut(g ground) []placed {
	for _, m := range s.Stamps {
		g.marks = append(g.marks, placed{m.Stamp, m.At.vec(), side(m.Size)})
	}
	for _, m := range s.Places {
		g.marks = append(g.marks, placed{m.Stamp, m.At.vec().sub(vec{0, side(m.Size)*.42 + 6}), side(m.Size)})
		g.names = append(g.names, m.At.vec().add(vec{0, nameHeight / 2}))
	}
	var all []placed
	for _, sc := range s.Scatters {
		for _, at := range sc.spots() {
			p := placed{sc.Stamp, at, side(sc.Size) * (1 + .18*jitter(at, 2).x)}
			if len(all) < MaxScattered && g.takes(p) {
				all = append(all, p)
			}
		}
	}
	all = append(all, g.marks...)
	slices.SortStableFunc(all, func(a, b placed) int { return cmp.Compare(a.at.y+a.side*.35, b.at.y+b.side*.35) })
	return all
}

func side(size float64) float64 { return cmp.Or(size, 1) * StampSize }

// spots is where the scatter would put stamps on empty ground, at most MaxScattered of them.
func (s Scatter) spots() (spots []vec) {
	gap := side(s.Size) * cmp.Or(s.Gap, .7)
	put := func(p vec) {
		if len(spots) < MaxScattered {
			spots = append(spots, p.add(jitter(p, 1).scale(gap*.22)))
		}
	}
	if len(s.Along) > 0 {
		last := vec{math.Inf(1), 0}
		for _, p := range trace(s.Along, false, 0) {
			if p.dist(last) >= gap-pace/2 {
				put(p)
				last = p
			}
		}
		return spots
	}
	area := trace(s.Over, true, 0)
	for row := range int(Height/(gap*.7)) + 1 {
		for col := range int(Width/gap) + 1 {
			if p := (vec{(float64(col) + float64(row%2)/2) * gap, float64(row) * gap * .7}); area.holds(p) {
				put(p)
			}
		}
	}
	return spots
}

// takes reports whether a scattered stamp fits: afloat or ashore as it should be, and in nothing's way.
func (g ground) takes(p placed) bool {
	foot := p.at.add(vec{0, p.side * .12})
	if offSheet(p.at) || g.wet(foot) != (p.stamp == "waves" || p.stamp == "ship") {
		return false
	}
	crosses := func(c curve) bool { return c.near(foot, p.side*.42) }
	covers := func(m placed) bool { return m.at.dist(p.at) < m.side*.5+p.side*.36 }
	hides := func(name vec) bool {
		return math.Abs(name.x-p.at.x) < nameWidth/2+p.side*.3 && math.Abs(name.y-p.at.y) < nameHeight/2+p.side*.35
	}
	return !slices.ContainsFunc(g.lines, crosses) && !slices.ContainsFunc(slices.Concat(g.waters...), crosses) &&
		!slices.ContainsFunc(g.marks, covers) && !slices.ContainsFunc(g.names, hides)
}

func (g ground) wet(p vec) bool {
	holds := func(c curve) bool { return c.holds(p) }
	return slices.ContainsFunc(g.waters, func(w []curve) bool { return holds(w[0]) && !slices.ContainsFunc(w[1:], holds) })
}
