package web

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/emberwood/emberwood/internal/game"
	"github.com/emberwood/emberwood/internal/i18n"
	"github.com/emberwood/emberwood/internal/table"
	"github.com/emberwood/emberwood/internal/ui"
)

type tableView struct {
	Table      string          `json:"table"`
	Game       string          `json:"game"`
	Title      string          `json:"title"`
	Seat       game.Seat       `json:"seat" doc:"The seat that asks."`
	Seq        int             `json:"seq" doc:"The number of the last event."`
	Status     game.Status     `json:"status" enum:"lobby,playing,ended"`
	WaitingFor []game.Seat     `json:"waiting_for" nullable:"false"`
	Seats      []seatView      `json:"seats" nullable:"false"`
	State      json.RawMessage `json:"state" doc:"The game's own state, with the players' words in place."`
	Moves      []legalMove     `json:"moves" nullable:"false"`
}

type seatView struct {
	Seat game.Seat `json:"seat"`
	Name string    `json:"name"`
	Host bool      `json:"host"`
	Here bool      `json:"here" doc:"Whether it has a page or a stream open."`
}

type legalMove struct {
	Move    string      `json:"move"`
	Label   string      `json:"label"`
	Group   string      `json:"group" enum:"game,table"`
	Awaited bool        `json:"awaited" doc:"Whether the move takes the game forward."`
	For     game.ID     `json:"for,omitempty" doc:"What the move belongs to. Send it back."`
	Fields  []moveField `json:"fields" nullable:"false"`
}

type moveField struct {
	Name     string         `json:"name"`
	Type     game.FieldType `json:"type" enum:"text,number,flag,choice,choices,point,path,ref"`
	Required bool           `json:"required"`
	Min      *int           `json:"min,omitempty"`
	Max      int            `json:"max,omitempty"`
	Options  []fieldOption  `json:"options,omitempty"`
}

type fieldOption struct {
	Value string `json:"value"`
	Label string `json:"label"`
}

func (s *Server) apiGetTable(ctx context.Context, _ *AtTable) (*answer[tableView], error) {
	v := callOf(ctx).visit
	m := v.Now()
	w := s.site.At(m)
	state, err := json.Marshal(m.Game)
	if err != nil {
		return nil, s.explain(w, err)
	}
	view := tableView{
		Table: m.Info.ID, Game: m.Info.Game, Title: m.Info.Title, Seat: v.Seat, Seq: m.Seq(), Status: m.Game.Status(),
		WaitingFor: m.WaitingFor(), State: m.Inline(state),
		Moves: append(legalMoves(w, m.Table, "game", m.Offers(v.Seat)), legalMoves(w, m.Table, "table", m.TableOffers(v.Seat))...),
	}
	for _, sitter := range m.Seats {
		view.Seats = append(view.Seats, seatView{sitter.Seat, m.Name(sitter.Seat), sitter.Host, slices.Contains(m.Here, sitter.Seat)})
	}
	return &answer[tableView]{view}, nil
}

func legalMoves(w i18n.Wording, t *table.Table, group string, offers []game.Offer) []legalMove {
	moves := []legalMove{}
	for _, offer := range offers {
		if !offer.Open() {
			continue
		}
		move := legalMove{
			Move: offer.Move, Label: ui.MoveLabel(w, t, offer.Move), Group: group,
			Awaited: offer.Awaited, For: offer.For, Fields: []moveField{},
		}
		for _, f := range offer.Fields {
			if !f.Empty() {
				move.Fields = append(move.Fields, describeField(w, f))
			}
		}
		moves = append(moves, move)
	}
	return moves
}

func describeField(w i18n.Wording, f game.Field) moveField {
	field := moveField{Name: f.Name, Type: f.Type, Required: f.Required, Max: f.Max}
	if f.Type == game.ChoicesType || f.Type == game.NumberType || f.Type == game.PathType {
		field.Min = &f.Min
	}
	for _, o := range f.OpenOptions() {
		field.Options = append(field.Options, fieldOption{o.Value, w.Say(o.Label)})
	}
	return field
}
