package table

import (
	"cmp"
	"slices"

	"github.com/emberwood/emberwood/internal/game"
)

// There are three ways past a player who is away: take the default once, skip her until she is back, or stand in for her.

func isPresent(t *Table, seat game.Seat) *game.Refusal {
	return game.Unless(!t.Sitter(seat).Away, game.RuleSeat, "no.away")
}

var stepAway = rule{
	Move:   "step-away",
	When:   guards{isPresent},
	Offers: asking(game.FlagField("skip")),
	Decide: func(_ *Table, by game.Seat, m game.Move, _ game.Hand) []game.Fact {
		if m.Flag("skip") {
			return game.Facts(game.SeatAway{Seat: by, Away: true}, SkippingSet{Seat: by, Skipped: true})
		}
		return game.Facts(game.SeatAway{Seat: by, Away: true})
	},
}

var callAway = rule{
	Move: "call-away",
	When: guards{isPresent},
	Offers: func(t *Table, to game.Seat) []game.Offer {
		return game.One("", t.seatField("seat", func(s Sitter) bool { return s.Seat != to && !s.Away }))
	},
	// Two who notice at once second each other.
	Decide: func(t *Table, by game.Seat, m game.Move, h game.Hand) []game.Fact {
		if open := game.Find(t.Motions, func(o Motion) bool { return o.Aim == ToCallAway && o.About == m.Seat("seat") }); open != nil {
			return game.Facts(Voted{Motion: open.ID, Yes: true})
		}
		return game.Facts(MotionMade{ID: h.NewID(motionPrefix), Aim: ToCallAway, By: by, About: m.Seat("seat")})
	},
}

var comeBack = rule{
	Move: "come-back",
	When: guards{func(t *Table, seat game.Seat) *game.Refusal {
		s := t.Sitter(seat)
		if bending, ok := t.Game.(game.Bending); ok && s.Left && !s.Removed {
			return bending.RoomFor(seat)
		}
		return game.Unless(s.Away && !s.Removed, game.RuleSeat, "no.not-away", "Name", seat)
	}},
	Offers: game.Bare[*Table],
	Decide: func(t *Table, by game.Seat, _ game.Move, _ game.Hand) []game.Fact {
		if t.Sitter(by).Left {
			return game.Facts(game.SeatReturned{Seat: by})
		}
		return t.backFromAway(by)
	},
}

// backFromAway also follows any move of the game, which shows well enough that its player is there.
func (t *Table) backFromAway(seat game.Seat) []game.Fact {
	if t.Sitter(seat).Away {
		return game.Facts(game.SeatAway{Seat: seat})
	}
	return nil
}

// Default is the harmless way past what the game awaits of a seat. It has no Take if there is none.
func (t *Table) Default(seat game.Seat) game.Default {
	if bending, ok := t.Game.(game.Bending); ok && t.Game.Status() == game.Playing && t.Game.Awaits(seat) != "" {
		return bending.Default(seat)
	}
	return game.Default{}
}

// DefaultFor is what the move take-default is for, so that of two who tap at once only one counts.
func (t *Table) DefaultFor(seat game.Seat) game.ID {
	return numbered(string(seat)+"-"+t.Default(seat).Name+"-", t.Sitter(seat).excusedAt)
}

// Missing lists the seats that are away while the game waits for them.
func (t *Table) Missing() []game.Seat {
	return t.seats(func(s Sitter) bool { return s.Away && t.Game.Awaits(s.Seat) != "" })
}

var takeDefault = rule{
	Move:   "take-default",
	Serves: reasons{ToExcuse},
	When:   guards{inPlay},
	Offers: func(t *Table, _ game.Seat) (offers []game.Offer) {
		for _, seat := range t.Missing() {
			if t.Default(seat).Take != nil {
				offers = append(offers, game.Offer{For: t.DefaultFor(seat)})
			}
		}
		if len(offers) == 0 {
			return []game.Offer{{Blocked: game.Refuse(game.RuleSeat, "no.nobody-missing")}}
		}
		return offers
	},
	Decide: func(t *Table, _ game.Seat, m game.Move, h game.Hand) []game.Fact {
		return t.excuse(*game.Find(t.Missing(), func(seat game.Seat) bool { return t.DefaultFor(seat) == m.For }), ByTheTable, h)
	},
}

// Excuse is why a default was taken.
type Excuse string

// A default is taken at the table's word, for one who is skipped or has left, by her own order, or at a deadline.
const (
	ByTheTable Excuse = "table"
	BySkipping Excuse = "skipping"
	ByOrder    Excuse = "order"
	ByDeadline Excuse = "deadline"
)

// Excused says that the facts which follow are a seat's default, and no choice of hers.
type Excused struct {
	Seat    game.Seat `json:"seat"`
	Default string    `json:"default"`
	Why     Excuse    `json:"why"`
}

func (t *Table) excuse(seat game.Seat, why Excuse, h game.Hand) []game.Fact {
	harmless := t.Default(seat)
	return append(game.Facts(Excused{Seat: seat, Default: harmless.Name, Why: why}), harmless.Take(h)...)
}

type seatWait struct {
	seat game.Seat
	why  game.Reason
}

// excuseAbsent takes the defaults that need no word. It answers each wait once a move, or a table of
// absent players would play for ever.
func (d *draft) excuseAbsent() []game.Fact {
	t := &d.table
	for _, s := range t.Seats {
		if !s.Left && !s.Skipped && len(s.Orders) == 0 && len(d.overdue) == 0 {
			continue
		}
		wait := seatWait{s.Seat, t.Game.Awaits(s.Seat)}
		if why := d.excuseFor(s, wait); why != "" && !slices.Contains(d.excused, wait) && inPlay(t, "") == nil && t.Default(s.Seat).Take != nil {
			d.excused = append(d.excused, wait)
			return t.excuse(s.Seat, why, d)
		}
	}
	return nil
}

func (d *draft) excuseFor(s Sitter, wait seatWait) Excuse {
	switch {
	case (s.Left || s.Skipped) && len(d.table.Present()) > 0:
		return BySkipping
	case slices.ContainsFunc(d.table.Orders(), func(o game.Order) bool {
		return slices.Contains(s.Orders, o.Name) && slices.Contains(o.Serves, wait.why)
	}):
		return ByOrder
	case slices.Contains(d.overdue, wait):
		return ByDeadline
	default:
		return ""
	}
}

var skip, stopSkipping = skipping("skip", true), skipping("stop-skipping", false)

func skipping(move string, skipped bool) rule {
	return rule{
		Move: move,
		Offers: func(t *Table, _ game.Seat) []game.Offer {
			return game.One("", t.seatField("seat", func(s Sitter) bool { return s.Away && !s.Left && s.Skipped != skipped }))
		},
		Decide: func(_ *Table, _ game.Seat, m game.Move, _ game.Hand) []game.Fact {
			return game.Facts(SkippingSet{Seat: m.Seat("seat"), Skipped: skipped})
		},
	}
}

// SkippingSet says whether the table waits for a player who is away.
type SkippingSet struct {
	Seat    game.Seat `json:"seat"`
	Skipped bool      `json:"skipped"`
}

func (f SkippingSet) apply(t *Table, _ Entry) {
	t.change(f.Seat, func(s *Sitter) { s.Skipped = f.Skipped })
}

// MayStandIn says why one seat may not play for another, or is nil.
func (t *Table) MayStandIn(by, absent game.Seat) *game.Refusal {
	return cmp.Or(isSeated(t, by), t.hasSeat(absent),
		game.Unless(by != absent && t.Seated(absent) && t.Sitter(absent).Away, game.RuleSeat, "no.not-away", "Name", absent))
}

// StoodIn says that the facts which follow are a seat's, and that the event's own seat chose them for her.
// Again means that the move before was such a one too.
type StoodIn struct {
	Seat  game.Seat `json:"seat"`
	Again bool      `json:"again,omitempty"`
}

func (t *Table) stoodIn(by, absent game.Seat) StoodIn {
	var before StoodIn
	if t.Last.Seat == by {
		before, _ = t.Log[t.Last.Seq-1].Fact.(StoodIn)
	}
	return StoodIn{Seat: absent, Again: before.Seat == absent}
}
