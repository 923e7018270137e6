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
