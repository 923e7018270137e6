package forge

import (
	"slices"

	"github.com/emberwood/emberwood/internal/game"
)

// What the game may be waiting for a seat to do. In a scene anyone may act, awaited or not.
const (
	ToStart   game.Reason = "forge.wait.start"
	ToPrepare game.Reason = "forge.wait.prepare"
	ToDraw    game.Reason = "forge.wait.draw"
	ToMake    game.Reason = "forge.wait.make"
	ToFrame   game.Reason = "forge.wait.frame"
	ToSet     game.Reason = "forge.wait.set"
	ToLead    game.Reason = "forge.wait.lead"
	ToRule    game.Reason = "forge.wait.rule"
	ToAgree   game.Reason = "forge.wait.agree"
	ToSettle  game.Reason = "forge.wait.settle"
	ToWhisper game.Reason = "forge.wait.whisper"
	ToEnd     game.Reason = "forge.wait.end"
)

// Awaits implements game.State.
func (s *State) Awaits(seat game.Seat) game.Reason {
	when := func(awaited bool, why game.Reason) game.Reason {
		if awaited {
			return why
		}
		return ""
	}
	switch s.Phase {
	case "":
		return when(seat == s.Host && mayStart(s, seat) == nil, ToStart)
	case SettingUp:
		return when(!s.ready(seat), ToPrepare)
	case Lull:
		return when(seat == s.Holder(Facilitator), ToDraw)
	case Framing:
		if !s.Protagonist(s.Scene.Protagonist).Made() {
			return when(seat == s.Scene.Lead, ToMake)
		}
		return when(seat == s.Scene.Lead, ToFrame)
	case InScene:
		switch scene := s.Scene; {
		case len(scene.Agreed) > 0:
			return when(!slices.Contains(scene.Agreed, seat), ToAgree)
		case len(scene.Questions) > 0:
			return when(scene.Question(s.Mastery(seat)) != nil, ToRule)
		case !scene.Set:
			return when(seat == scene.Lead, ToSet)
		default:
			return when(seat == scene.Lead, ToLead)
		}
	case PayingOut:
		return when(s.unsettled(seat), ToSettle)
	case Whispering:
		return when(seat == s.Whispers[0], ToWhisper)
	default:
		return when(len(s.unended(seat)) > 0, ToEnd)
	}
}
