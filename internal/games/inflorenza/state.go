package inflorenza

import (
	"slices"

	"github.com/emberwood/emberwood/internal/game"
)

// State is a game of Inflorenza.
type State struct {
	Stage      game.Status `json:"status"`
	Session    int         `json:"session"`
	Host       game.Seat   `json:"host"`
	Confidant  game.Seat   `json:"confidant"`
	House      HouseRules  `json:"house_rules,omitzero"`
	OddsHidden bool        `json:"odds_hidden,omitempty"`
	// Seats is everyone at the table. Players is those who take turns, clockwise.
	Seats   []game.Seat `json:"seats"`
	Players []*Player   `json:"players"`
	// Coming is one go round the table, starting with the present turn.
	Coming []Place `json:"coming"`
	Turn   Turn    `json:"turn,omitzero"`
	// LastTurn is the number of the turn that ends the session, once the table has declared it.
	LastTurn int         `json:"last_turn,omitempty"`
	Ballot   game.Ballot `json:"last_turn_ballot,omitzero"`
	Requests []Request   `json:"requests,omitempty"`
	Conflict *Conflict   `json:"conflict,omitempty"`
	Missed   []Missed    `json:"missed,omitempty"`
	// Fallen only grows, and its characters never change, so clones share it.
	Fallen []Fallen `json:"fallen,omitempty"`
	// Created counts the characters that were ever begun.
	Created int `json:"created"`
}

// Player is a seat that takes turns.
type Player struct {
	Seat      game.Seat  `json:"seat"`
	Character *Character `json:"character,omitempty"`
	// Next is how many sentences her next character starts with, after an elimination.
	Next int `json:"next,omitempty"`
	// Untold is her last character, until she tells how he left or makes the next.
	Untold game.ID `json:"untold,omitempty"`
	// Theme inspires her next sentence. It is nil until she has rolled, picked or declined one.
	Theme *Theme `json:"theme,omitempty"`
}

// Status implements game.State.
func (s *State) Status() game.Status { return s.Stage }

// Player returns the seat's player, or nil for a Confidant who only hosts.
func (s *State) Player(seat game.Seat) *Player {
	for _, p := range s.Players {
		if p.Seat == seat {
			return p
		}
	}
	return nil
}

// Character returns the seat's character, or nil.
func (s *State) Character(seat game.Seat) *Character {
	if p := s.Player(seat); p != nil {
		return p.Character
	}
	return nil
}

// Characters returns everyone in play.
func (s *State) Characters() []*Character {
	var all []*Character
	for _, p := range s.Players {
		if p.Character != nil {
			all = append(all, p.Character)
		}
	}
	return all
}

// Sentence finds a sentence of a character in play.
func (s *State) Sentence(id game.ID) (*Character, *Sentence) {
	for _, p := range s.Players {
		if sentence := p.Character.sentence(id); sentence != nil {
			return p.Character, sentence
		}
	}
	return nil, nil
}

// Voices implements game.State.
func (s *State) Voices(seat game.Seat) []game.Voice {
	if c := s.Character(seat); c != nil {
		return []game.Voice{{Character: c.ID, Name: c.Name}}
	}
	return nil
}

// Current implements game.State.
func (s *State) Current(id game.ID) bool {
	if s.Stage != game.Playing {
		return false
	}
	_, sentence := s.Sentence(id)
	return id == s.Turn.ID || s.Conflict.current(id) || s.request(id) != nil ||
		sentence != nil && sentence.Blank() ||
		slices.ContainsFunc(s.Players, func(p *Player) bool {
			return p.Untold == id || p.Character != nil && p.Character.ID == id
		})
}

// Clone implements game.State.
func (s *State) Clone() game.State {
	c := *s
	c.Seats, c.Coming = slices.Clone(s.Seats), slices.Clone(s.Coming)
	c.Requests, c.Missed = slices.Clone(s.Requests), slices.Clone(s.Missed)
	c.Conflict = s.Conflict.clone()
	c.Players = make([]*Player, len(s.Players))
	for i, p := range s.Players {
		player := *p
		player.Character = p.Character.clone()
		c.Players[i] = &player
	}
	return &c
}
