package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"strings"

	"github.com/emberwood/emberwood/internal/archive"
	"github.com/emberwood/emberwood/internal/game"
	"github.com/emberwood/emberwood/internal/i18n"
	"github.com/emberwood/emberwood/internal/store"
	"github.com/emberwood/emberwood/internal/web"
)

type export struct {
	tableArg
	Format   string `default:"md" enum:"md,html,epub,json" help:"The chronicle as md, html or epub, or the whole table as json (md)."`
	Output   string `short:"o" type:"path" placeholder:"FILE" help:"The file to write, in place of standard output."`
	Language string `placeholder:"TAG" help:"The chronicle's language, such as en or fr (that of whoever opened the table)."`
}

func (c *export) Run(ctx context.Context, p *Program) error {
	format, refusal := archive.FormatOf(c.Format)
	if refusal != nil {
		return refusal
	}
	if c.Language != "" && !strings.HasPrefix(c.Language, i18n.Match(c.Language).Tag.String()) {
		return fmt.Errorf("there is no catalogue for the language %q", c.Language)
	}
	var file bytes.Buffer
	err := c.read(ctx, p, func(st store.Store) error {
		t, record, err := p.hub(st).Read(ctx, c.Table)
		if err != nil {
			return err
		}
		pictures, err := st.Pictures(ctx, c.Table)
		if err != nil {
			return err
		}
		pages := game.Find(p.Games, func(g web.Game) bool { return g.Rules.Name() == record.Game }).Pages
		// Whoever can read the database can read what is behind a veil.
		sees := func(game.ID) bool { return true }
		return format.Write(archive.Source{Table: t, Title: record.Title, Pictures: pictures, Pages: pages, Language: i18n.Match(c.Language, record.Language), Sees: sees}, &file)
	})
	switch {
	case errors.Is(err, store.ErrNotFound) || err == nil && file.Len() == 0:
		return c.missing()
	case err != nil:
		return err
	case c.Output != "":
		return os.WriteFile(c.Output, file.Bytes(), 0o600)
	}
	_, err = file.WriteTo(p.Stdout)
	return err
}

type importTable struct {
	File string `arg:"" type:"path" help:"A table that was exported as json."`
	linksFlag
	storageFlags
	jsonFlag
}

func (c *importTable) Run(ctx context.Context, p *Program) error {
	base, err := c.base()
	if err != nil {
		return err
	}
	data, err := readUpTo(c.File, archive.MaxBytes)
	if err != nil {
		return err
	}
	var imported web.ImportedTable
	err = c.write(ctx, p, ", or load the file on its front page", func(st store.Store) error {
		site := web.New(web.Config{Hub: p.hub(st), Games: p.Games, Reach: web.Reach{Base: base}})
		imported, err = site.Import(new(http.Request).WithContext(ctx), data)
		return err
	})
	if err != nil {
		return err
	}
	var words strings.Builder
	fmt.Fprintf(&words, "Imported as table %s. Each link is shown only now.\n", imported.Table)
	for _, seat := range imported.Seats {
		fmt.Fprintf(&words, "%s  %s\n", seat.SeatURL, seat.Name)
	}
	return c.print(p.Stdout, imported, words.String())
}
