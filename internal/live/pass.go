package live

import (
	"context"
	"crypto/sha256"
	"crypto/subtle"
	"errors"

	"github.com/emberwood/emberwood/internal/game"
	"github.com/emberwood/emberwood/internal/store"
)

// ErrNotInvited is an invitation that is not the table's.
var ErrNotInvited = errors.New("not invited")

// Pass is a seat and its token, which the server hands out once and does not keep.
type Pass struct {
	Seat  game.Seat
	Token string
}

func newPass(seat game.Seat) (Pass, store.Token) {
	token := secret(26) + secret(26)
	return Pass{Seat: seat, Token: token}, store.Token{Seat: seat, Hash: hash(token)}
}

// hash needs no salt or slowness: a token is 260 random bits.
func hash(token string) []byte {
	sum := sha256.Sum256([]byte(token))
	return sum[:]
}

// SeatOf returns the seat that a token opens at this table.
func (m *Moment) SeatOf(token string) (game.Seat, bool) {
	sum := hash(token)
	for _, t := range m.tokens {
		if subtle.ConstantTimeCompare(t.Hash, sum) == 1 {
			return t.Seat, true
		}
	}
	return "", false
}

// Invites reports whether an invitation is this table's.
func (m *Moment) Invites(invite string) bool {
	return subtle.ConstantTimeCompare([]byte(m.Info.Invite), []byte(invite)) == 1
}

// Join seats someone who was invited.
func (t *Table) Join(ctx context.Context, invite, name string) (pass Pass, err error) {
	err = t.locked(ctx, func() error {
		if !t.Now().Invites(invite) {
			return ErrNotInvited
		}
		next, change, err := t.Now().Sit(name, t.hub.world())
		if err != nil {
			return err
		}
		var token store.Token
		pass, token = newPass(next.Newest())
		return t.commit(ctx, next, change, store.Batch{Tokens: []store.Token{token}})
	})
	return pass, err
}
