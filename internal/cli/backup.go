package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/emberwood/emberwood/internal/store"
)

type backup struct {
	File string `arg:"" type:"path" help:"The file to write, which must not exist."`
	storageFlags
	jsonFlag
}

func (c *backup) Run(ctx context.Context, p *Program) error {
	if c.File == "-" {
		return errors.New("a backup cannot go to standard output: name a file")
	}
	if c.Database != "" {
		return fmt.Errorf("PostgreSQL has its own tool for this: pg_dump --format=custom --file=%s URL", c.File)
	}
	copied := false
	err := c.read(ctx, p, func(st store.Store) error {
		copied = true
		return c.explain(st.(store.File).Backup(ctx, c.File)) //nolint:forcetypeassert // a folder's store is one
	})
	if err != nil {
		return err
	} else if !copied {
		return fmt.Errorf("there is no database in %s: name the data folder with --data", c.Data)
	}
	info, err := os.Stat(c.File)
	if err != nil {
		return err
	}
	return c.print(p.Stdout, map[string]any{"file": c.File, "bytes": info.Size()}, fmt.Sprintf("Copied to %s (%d bytes).\n", c.File, info.Size()))
}

func (c *backup) explain(err error) error {
	// Its path is that of a temporary file, which the operator never named.
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	switch {
	case err == nil:
		return nil
	case errors.Is(err, fs.ErrExist):
		return fmt.Errorf("%s already exists: choose another name", c.File)
	default:
		return fmt.Errorf("cannot back up to %s: %w", c.File, err)
	}
}
