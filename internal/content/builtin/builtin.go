// Package builtin is the decks, playsets and theatres that come with the program.
package builtin

import (
	"embed"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/emberwood/emberwood/internal/content"
	"github.com/emberwood/emberwood/internal/content/read"
)

//go:embed decks/*.yaml playsets/*.yaml theatres/*.yaml
var files embed.FS

var (
	decks    = sync.OnceValue(func() []content.Deck { return load("decks", "tarot", read.Deck) })
	playsets = sync.OnceValue(func() []content.Playset { return load("playsets", "durani-highlands", read.Playset) })
	theatres = sync.OnceValue(func() []content.Theatre { return load("theatres", "the-third-winter", read.Theatre) })
)

// Decks lists the decks, the tarot first. Callers share what is inside them and must not change it.
func Decks() []content.Deck { return slices.Clone(decks()) }

// Playsets lists the playsets, the book's sample first. Callers share what is inside them and must not change it.
func Playsets() []content.Playset { return slices.Clone(playsets()) }

// Theatres lists the theatres, the easiest to start with first. Callers share what is inside them and must not change it.
func Theatres() []content.Theatre { return slices.Clone(theatres()) }

// load reads a folder. A fault in it is a fault of the build, which the tests catch.
func load[T any](dir, first string, parse func(id string, data []byte) (T, error)) (all []T) {
	for _, entry := range must(fs.ReadDir(files, dir)) {
		id := strings.TrimSuffix(entry.Name(), ".yaml")
		at := len(all)
		if id == first {
			at = 0
		}
		all = slices.Insert(all, at, must(parse(id, must(files.ReadFile(path.Join(dir, entry.Name()))))))
	}
	return all
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}
