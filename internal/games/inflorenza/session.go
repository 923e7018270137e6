package inflorenza

import (
	"cmp"
	"slices"

	"github.com/emberwood/emberwood/internal/game"
)

// How many take turns at one table. A Confidant who only hosts comes on top.
const (
	MinPlayers = 2
	MaxPlayers = 12
)

// Room implements game.State.
func (s *State) Room() *game.Refusal {
	return game.Unless(len(s.Players) < MaxPlayers, "INF-10", no+"full", "Max", MaxPlayers)
}

func (s *State) seat(f game.SeatTaken) {
	s.Seats = append(s.Seats, f.Seat)
	if f.Host {
		s.Host, s.Confidant = f.Seat, f.Seat
	}
	s.admit(f.Seat)
}

// admit gives a seat the last place of the coming go round.
func (s *State) admit(seat game.Seat) {
	at := len(s.Players)
	if len(s.Coming) > 0 {
		last := s.Player(s.Coming[len(s.Coming)-1].Owner)
		at = slices.Index(s.Players, last) + 1
	}
	s.Players = slices.Insert(s.Players, at, &Player{Seat: seat})
	s.Coming = append(s.Coming, Place{Owner: seat, Player: seat})
}

func playing(s *State, _ game.Seat) *game.Refusal {
	return game.Unless(s.Stage == game.Playing, "INF-10", no+"not-playing")
}

func inLobby(s *State, _ game.Seat) *game.Refusal {
	return game.Unless(s.Stage == game.Lobby, "INF-02", no+"begun")
}

func isPlayer(s *State, seat game.Seat) *game.Refusal {
	return game.Unless(s.Player(seat) != nil, "INF-02", no+"only-hosting")
}

func isHost(s *State, seat game.Seat) *game.Refusal {
	return game.Unless(seat == s.Host, "INF-02", no+"not-host", "Name", s.Host)
}

func isConfidant(s *State, seat game.Seat) *game.Refusal {
	return game.Unless(seat == s.Confidant, "INF-02", no+"not-confidant", "Name", s.Confidant)
}

// start opens the first session, for the host, or a later one, for anyone.
var start = rule{
	Move:   "start",
	Serves: reasons{ToStart},
	When: guards{func(s *State, seat game.Seat) *game.Refusal {
		if s.Stage == game.Ended {
			return nil
		}
		return cmp.Or(inLobby(s, seat), isHost(s, seat),
			game.Unless(len(s.Players) >= MinPlayers, "INF-10", no+"too-few", "Min", MinPlayers))
	}},
	Offers: func(s *State, _ game.Seat) []game.Offer {
		if s.Stage == game.Ended {
			return game.One("")
		}
		return game.One("", game.ChoiceField("first", s.playersBut("")).Optional())
	},
	Decide: func(s *State, _ game.Seat, m game.Move, h game.Hand) []game.Fact {
		first := cmp.Or(m.Seat("first"), s.Coming[0].Player)
		return game.Facts(SessionOpened{Session: s.Session + 1, First: first}, s.beginTurn(first, h))
	},
}

func (s *State) playersBut(seat game.Seat) []game.Option {
	var options []game.Option
	for _, p := range s.Players {
		if p.Seat != seat {
			options = append(options, game.SeatOption(p.Seat, nil))
		}
	}
	return options
}

// SessionOpened begins an evening.
type SessionOpened struct {
	Session int       `json:"session"`
	First   game.Seat `json:"first"`
}

func (f SessionOpened) apply(s *State) {
	s.Stage, s.Session = game.Playing, f.Session
	at := slices.IndexFunc(s.Coming, func(p Place) bool { return p.Player == f.First })
	s.Coming = slices.Concat(s.Coming[at:], s.Coming[:at])
	for _, c := range s.Characters() {
		c.Potential = false
	}
}

// SessionEnded follows the last turn.
type SessionEnded struct {
	Session int `json:"session"`
}

func (SessionEnded) apply(s *State) {
	s.leaveTurn()
	s.Stage, s.LastTurn, s.Requests = game.Ended, 0, nil
}

var chooseConfidant = rule{
	Move: "choose-confidant",
	When: guards{inLobby, isHost, func(s *State, _ game.Seat) *game.Refusal {
		if s.Player(s.Confidant) == nil {
			return s.Room()
		}
		return nil
	}},
	Offers: func(s *State, _ game.Seat) []game.Offer {
		return game.One("", game.ChoiceField("seat", s.playersBut(s.Confidant)))
	},
	Decide: func(s *State, _ game.Seat, m game.Move, _ game.Hand) []game.Fact {
		chosen := ConfidantChosen{Seat: m.Seat("seat")}
		if s.Player(s.Confidant) == nil {
			return game.Facts(ConfidantDecided{Seat: s.Confidant, Plays: true}, chosen)
		}
		return game.Facts(chosen)
	},
}

// ConfidantChosen passes the Confidant's role.
type ConfidantChosen struct {
	Seat game.Seat `json:"seat"`
}

func (f ConfidantChosen) apply(s *State) { s.Confidant = f.Seat }

var hostOnly = rule{
	Move: "host-only",
	When: guards{inLobby, isConfidant, isPlayer, func(s *State, _ game.Seat) *game.Refusal {
		return game.Unless(len(s.Players) > MinPlayers, "INF-02", no+"too-few", "Min", MinPlayers)
	}},
	Offers: game.Bare[*State],
	Decide: func(_ *State, by game.Seat, _ game.Move, _ game.Hand) []game.Fact {
		return game.Facts(ConfidantDecided{Seat: by})
	},
}

var playToo = rule{
	Move: "play-too",
	When: guards{isConfidant, func(s *State, seat game.Seat) *game.Refusal {
		return cmp.Or(game.Unless(s.Player(seat) == nil, "INF-02", no+"already-playing"), s.Room())
	}},
	Offers: game.Bare[*State],
	Decide: func(_ *State, by game.Seat, _ game.Move, _ game.Hand) []game.Fact {
		return game.Facts(ConfidantDecided{Seat: by, Plays: true})
	},
}

// ConfidantDecided is the Confidant's choice to play a character, or only to host.
type ConfidantDecided struct {
	Seat  game.Seat `json:"seat"`
	Plays bool      `json:"plays"`
}

func (f ConfidantDecided) apply(s *State) {
	if f.Plays {
		s.admit(f.Seat)
		return
	}
	s.Players = game.Without(s.Players, s.Player(f.Seat))
	s.Coming = game.Without(s.Coming, Place{Owner: f.Seat, Player: f.Seat})
}
