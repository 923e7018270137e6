package web

import (
	"context"
	"errors"
	"net/http"
	"strings"

	"github.com/emberwood/emberwood/internal/game"
	"github.com/emberwood/emberwood/internal/i18n"
	"github.com/emberwood/emberwood/internal/live"
	"github.com/emberwood/emberwood/internal/store"
	"github.com/emberwood/emberwood/internal/ui"
	"github.com/emberwood/emberwood/internal/webhook"
)

func (s *Server) setHook(r *http.Request, v visit, service, address string) error {
	if refusal := v.Now().MayHost(v.Seat); refusal != nil {
		return refusal
	}
	hook := webhook.Hook{Service: webhook.Service(service), URL: strings.TrimSpace(address)}
	switch err := s.sender.Check(hook); {
	case errors.Is(err, webhook.ErrService):
		var known []string
		for _, one := range webhook.Services {
			known = append(known, string(one))
		}
		return game.Refuse(game.RuleInput, "no.webhook-service", "Services", strings.Join(known, ", "))
	case errors.Is(err, webhook.ErrPrivate):
		return game.Refuse(game.RuleInput, "no.webhook-private")
	case err != nil:
		return game.Refuse(game.RuleInput, "no.webhook-address", "Max", webhook.MaxURL)
	}
	prefix, _ := s.Reach.shared(r.Host)
	return v.SetHook(r.Context(), v.Pass, store.Hook{Service: service, URL: hook.URL, Link: prefix + "/t/" + v.Now().Info.ID})
}

// Announce is the Hub's live.Courier. It words the message only now, so a late one is never out of date.
func (s *Server) Announce(ctx context.Context, m *live.Moment) webhook.Outcome {
	w := i18n.Match(m.Info.Language).At(m)
	message := webhook.Message{
		Table: m.Info.ID, Game: m.Info.Game, Title: title(w, m), Text: ui.Standing(w, m.Table), Link: m.Hook.Link, Seq: m.Seq(),
	}
	for _, seat := range m.WaitingFor() {
		message.WaitingFor = append(message.WaitingFor, webhook.Waiter{Seat: string(seat), Name: m.Name(seat)})
	}
	return s.sender.Send(ctx, webhook.Hook{Service: webhook.Service(m.Hook.Service), URL: m.Hook.URL}, message, m.Hook.Attempts+1)
}
