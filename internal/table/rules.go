package table

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"

	"github.com/emberwood/emberwood/internal/game"
)

var tableKinds = []game.Kind{
	game.KindOf[game.SeatTaken]("seat-taken", 1),
	game.KindOf[game.SeatAway]("seat-away", 1),
	game.KindOf[game.SeatLeft]("seat-left", 1),
	game.KindOf[game.SeatReturned]("seat-returned", 1),
	game.KindOf[game.HostPassed]("host-passed", 1),
	game.KindOf[game.CustomsSet]("customs-set", 1),
	game.KindOf[game.TopicAgreed]("topic-agreed", 1),
	game.KindOf[game.TopicDropped]("topic-dropped", 1),
	game.KindOf[Said]("said", 1),
	game.KindOf[Drawn]("drawn", 1),
	game.KindOf[Stamped]("stamped", 1),
	game.KindOf[RubbedOut]("rubbed-out", 1),
	game.KindOf[PictureHung]("picture-hung", 1),
	game.KindOf[ImagesKept]("images-kept", 1),
	game.KindOf[Noted]("noted", 1),
	game.KindOf[NoteRemoved]("note-removed", 1),
	game.KindOf[CallSet]("call-set", 1),
	game.KindOf[Paused]("paused", 1),
	game.KindOf[Resumed]("resumed", 1),
	game.KindOf[Veiled]("veiled", 1),
	game.KindOf[Unveiled]("unveiled", 1),
	game.KindOf[Erased]("erased", 1),
	game.KindOf[Reworded]("reworded", 1),
	game.KindOf[Rewound]("rewound", 1),
	game.KindOf[MotionMade]("motion-made", 1),
	game.KindOf[Voted]("voted", 1),
	game.KindOf[MotionDecided]("motion-decided", 1),
	game.KindOf[Renamed]("renamed", 1),
	game.KindOf[SkippingSet]("skipping-set", 1),
	game.KindOf[OrdersSet]("orders-set", 1),
	game.KindOf[StoodIn]("stood-in", 1),
	game.KindOf[Excused]("excused", 1),
	game.KindOf[DeadlinePassed]("deadline-passed", 1),
	game.KindOf[DiceAsked]("dice-asked", 1),
	game.KindOf[DiceEntered]("dice-entered", 1),
	game.KindOf[LockSet]("lock-set", 1),
	game.KindOf[LinkReissued]("link-reissued", 1),
	game.KindOf[InvitationRenewed]("invitation-renewed", 1),
	game.KindOf[WebhookSet]("webhook-set", 1),
}

var errUnknownKind = errors.New("unknown kind of event")

// Rules is a game together with the way its facts, and the table's, are written in the log.
type Rules struct {
	game.Game
	byType map[reflect.Type]game.Kind
	byName map[kindName]game.Kind
}

type kindName struct {
	name    string
	version int
}

// NewRules readies a game for play. It panics if two facts share a name.
func NewRules(g game.Game) *Rules {
	r := &Rules{Game: g, byType: map[reflect.Type]game.Kind{}, byName: map[kindName]game.Kind{}}
	for _, kind := range append(g.Kinds(), tableKinds...) {
		name := kindName{kind.Name, kind.Version}
		if _, taken := r.byName[name]; taken {
			panic("two facts are called " + kind.Name)
		}
		r.byType[kind.Type], r.byName[name] = kind, kind
	}
	return r
}

func (r *Rules) encode(f game.Fact) (game.Event, error) {
	kind, ok := r.byType[reflect.TypeOf(f)]
	if !ok {
		return game.Event{}, fmt.Errorf("%s declares no kind for %T", r.Name(), f)
	}
	data, err := json.Marshal(f)
	return game.Event{Kind: kind.Name, Version: kind.Version, Data: data}, err
}

func (r *Rules) decode(e game.Event) (game.Fact, error) {
	kind, ok := r.byName[kindName{e.Kind, e.Version}]
	if !ok {
		return nil, errUnknownKind
	}
	fact := reflect.New(kind.Type)
	if err := json.Unmarshal(e.Data, fact.Interface()); err != nil {
		return nil, err
	}
	return fact.Elem().Interface(), nil
}
