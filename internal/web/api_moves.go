package web

import (
	"context"

	"github.com/emberwood/emberwood/internal/game"
	"github.com/emberwood/emberwood/internal/table"
)

type moveRequest struct {
	Move string         `json:"move" example:"say"`
	Args map[string]any `json:"args,omitempty" doc:"A value for each field that is filled in."`
	For  game.ID        `json:"for,omitempty" doc:"As the move was listed."`
	Key  string         `json:"key,omitempty" doc:"Up to 200 characters. The same key from the same seat again gets the same answer, and has no effect."`
}

type moveAnswer struct {
	Seq int `json:"seq" doc:"The number of the move's last event."`
}

func (s *Server) apiMove(ctx context.Context, in *struct {
	AtTable
	Body moveRequest
},
) (*answer[moveAnswer], error) {
	v := callOf(ctx).visit
	if err := s.limit(s.limits.moves, in.ID+"/"+string(v.Seat)); err != nil {
		return nil, err
	}
	seq, err := v.Play(ctx, v.Seat, table.Request{Move: in.Body.Move, For: in.Body.For, Args: in.Body.Args, Key: in.Body.Key})
	if err != nil {
		return nil, s.explain(s.site.At(v.Now()), err)
	}
	return &answer[moveAnswer]{moveAnswer{seq}}, nil
}
