package game

// MaxPath is the most points in one path.
const MaxPath = 1000

// Point is a spot on a map, from its top left corner at 0, 0 to its bottom right at 1, 1.
type Point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// OnMap reports whether the point lies on the map.
func (p Point) OnMap() bool { return p.X >= 0 && p.X <= 1 && p.Y >= 0 && p.Y <= 1 }
