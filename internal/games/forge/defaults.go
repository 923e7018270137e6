package forge

import "github.com/emberwood/emberwood/internal/game"

// Default implements game.Bending. The lobby has none: nobody starts a war for another.
func (s *State) Default(seat game.Seat) game.Default {
	switch s.Awaits(seat) {
	case ToPrepare:
		return simply("finish-later", PlayerReady{Seat: seat})
	case ToDraw:
		return game.Default{Name: "draw", Take: s.draw}
	case ToMake, ToFrame:
		return simply("skip-scene", s.discard())
	case ToSet, ToLead:
		return simply("suggest-end", EndAgreed{Seat: seat})
	case ToAgree:
		return simply("agree", EndAgreed{Seat: seat})
	case ToRule:
		return game.Default{Name: "rule", Take: func(h game.Hand) []game.Fact { return s.ruledOnNobody(seat, h) }}
	case ToSettle:
		return simply("payout", s.settledAsTicked(seat)...)
	case ToWhisper:
		return simply("whisper", WhisperPassed{Seat: seat})
	case ToEnd:
		return game.Default{Name: "endings", Take: func(h game.Hand) []game.Fact { return s.allEndings(seat, h) }}
	default:
		return game.Default{}
	}
}

// simply is a default that needs no dice.
func simply(name string, facts ...game.Fact) game.Default {
	return game.Default{Name: name, Take: func(game.Hand) []game.Fact { return facts }}
}

// ruledOnNobody answers the question, and leaves it to the table what a fatal roll means.
func (s *State) ruledOnNobody(master game.Seat, h game.Hand) []game.Fact {
	fallback := s.Book(s.Mastery(master))[0]
	return s.ruled(fallback.rolled(master, h), master, game.Move{}, h)
}

func (s *State) settledAsTicked(seat game.Seat) []game.Fact {
	if seat != s.Scene.Lead {
		return game.Facts(GoalsMarked{Seat: seat})
	}
	return game.Facts(GoalsMarked{Seat: seat}, s.paidOut(game.Move{}))
}

func (s *State) allEndings(seat game.Seat, h game.Hand) (facts []game.Fact) {
	for _, p := range s.unended(seat) {
		facts = append(facts, s.endingOf(p, h))
	}
	return facts
}

// Orders implements game.Bending.
func (*State) Orders() []game.Order {
	return []game.Order{
		{Name: "agree", Serves: reasons{ToAgree}},
		{Name: "whisper", Serves: reasons{ToWhisper}},
		{Name: "payout", Serves: reasons{ToSettle}},
	}
}
