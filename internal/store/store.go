// Package store says what keeping tables takes. Its subpackages do it.
package store

import (
	"context"
	"errors"
	"time"

	"github.com/emberwood/emberwood/internal/game"
)

// Store keeps tables for good.
type Store interface {
	// Append stores a batch whole or not at all, and returns nil only once it is on disk.
	// After an error other than ErrFull, the batch may or may not have been stored.
	Append(context.Context, Batch) error
	// Load returns all of a table, or ErrNotFound.
	Load(ctx context.Context, id string) (Record, error)
	// Picture returns an uploaded picture, or ErrNotFound.
	Picture(ctx context.Context, table string, id game.ID) ([]byte, error)
	// Tables lists every table, the oldest first.
	Tables(context.Context) ([]Summary, error)
	// Check reads all that is stored, and reports any damage below the level of events.
	Check(context.Context) error
	Ping(context.Context) error
	Close() error
}

// Errors that callers tell apart.
var (
	ErrNotFound = errors.New("no such table")
	ErrFull     = errors.New("the disk is full or cannot be written")
)

// Table is what is kept of a table outside its log.
type Table struct {
	ID      string
	Game    string
	Title   string
	Invite  string
	Created time.Time
}

// Token lets its bearer sit in a seat. Only its hash is kept.
type Token struct {
	Seat game.Seat
	Hash []byte
}

// Picture is an upload, as it is served.
type Picture struct {
	ID   game.ID
	Data []byte
}

// Batch is what one move adds to a table.
type Batch struct {
	Table string
	// Opens is set in a table's first batch.
	Opens    *Table
	Events   []game.Event
	Texts    []game.Writing
	Tokens   []Token
	Pictures []Picture
}

// Record is all that is kept of a table.
type Record struct {
	Table
	Events []game.Event
	Texts  []game.Writing
	Tokens []Token
}

// Summary is a table as a list shows it.
type Summary struct {
	Table
	Seats    int
	Events   int
	LastMove time.Time
}
