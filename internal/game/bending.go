package game

// Bending is what only a game knows about mistakes and absences. A State without it can still be rewound,
// and played by a stand-in.
type Bending interface {
	// Corrections lists the moves that put the state right where the rules cannot, or only those of one name.
	// Their fields are choices, numbers and flags.
	Corrections(by Seat, only string) []Offer
	// Correct is Decide for a correction.
	Correct(Seat, Move, Hand) []Fact
	// Default is the harmless way past all that a seat is awaited for just now. During play every wait has one.
	Default(Seat) Default
	// Orders lists the standing orders that a player may leave.
	Orders() []Order
	// RoomFor says why a seat that has left cannot come back, or is nil.
	RoomFor(Seat) *Refusal
}

// Default ends a wait without its player. It writes no words for her, and never consents to the loss of her character.
type Default struct {
	// Name is kept in the log. The catalogue tells it under GAME.absent.NAME, and offers it under that key and ".do".
	Name string
	Take func(Hand) []Fact
}

// Order has the table take the Default whenever a player is awaited for some reasons. The catalogue has it
// under GAME.order.NAME.
type Order struct {
	Name   string
	Serves []Reason
}

// Chancy is a Fact that may hold a roll or a draw. Dice cannot be unseen, so nobody takes one back alone.
type Chancy interface{ ByChance() bool }

// Attendance is who is away and who has left, as a game keeps track of it. Its slices are only ever replaced.
type Attendance struct {
	// Away includes those who have left.
	Away   []Seat     `json:"away,omitempty"`
	Left   []SeatLeft `json:"left,omitempty"`
	ByPost bool       `json:"by_post,omitempty"`
}

// Hear notes news, and passes over any other fact.
func (p *Attendance) Hear(f Fact) {
	switch f := f.(type) {
	case SeatAway:
		if p.Away = Without(p.Away, f.Seat); f.Away {
			p.Away = append(p.Away, f.Seat)
		}
	case SeatLeft:
		p.Hear(SeatReturned{Seat: f.Seat})
		p.Away, p.Left = With(p.Away, f.Seat), With(p.Left, f)
	case SeatReturned:
		p.Away, p.Left = Without(p.Away, f.Seat), Only(p.Left, func(l SeatLeft) bool { return l.Seat != f.Seat })
	case CustomsSet:
		p.ByPost = f.ByPost
	}
}

// IsAway reports whether a seat is away or has left.
func (p Attendance) IsAway(seat Seat) bool {
	return Find(p.Away, func(s Seat) bool { return s == seat }) != nil
}

// Leaving returns how a seat left, or nil if it has not.
func (p Attendance) Leaving(seat Seat) *SeatLeft {
	return Find(p.Left, func(l SeatLeft) bool { return l.Seat == seat })
}

// Present returns those of some seats that are not away.
func (p Attendance) Present(seats []Seat) []Seat {
	return Only(seats, func(s Seat) bool { return !p.IsAway(s) })
}
