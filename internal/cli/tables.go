package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/emberwood/emberwood/internal/store"
)

// read runs f on the stored tables. A folder with no database holds none, but a missing one is a mistake.
func (d dataFlag) read(ctx context.Context, p *Program, f func(store.Store) error) error {
	st, err := p.OpenToRead(ctx, d.Data)
	if errors.Is(err, fs.ErrNotExist) {
		if _, err := os.Stat(d.Data); err != nil {
			return fmt.Errorf("there is no data folder at %s: name it with --data", d.Data)
		}
		return nil
	} else if err != nil {
		return err
	}
	return errors.Join(f(st), st.Close())
}

type tables struct {
	dataFlag
	jsonFlag
}

type listedTable struct {
	Table    string    `json:"table"`
	Game     string    `json:"game"`
	Title    string    `json:"title"`
	Seats    int       `json:"seats"`
	Seq      int       `json:"seq"`
	Created  time.Time `json:"created"`
	LastMove time.Time `json:"last_move"`
}

func (c *tables) Run(ctx context.Context, p *Program) error {
	listed := []listedTable{}
	err := c.read(ctx, p, func(st store.Store) error {
		all, err := st.Tables(ctx)
		for _, t := range all {
			listed = append(listed, listedTable{t.ID, t.Game, t.Title, t.Seats, t.Events, t.Created, t.LastMove})
		}
		return err
	})
	if err != nil {
		return err
	}
	var words strings.Builder
	columns := tabwriter.NewWriter(&words, 0, 0, 2, ' ', 0)
	fmt.Fprintln(columns, "TABLE\tGAME\tSEATS\tEVENTS\tLAST MOVE\tTITLE")
	for _, t := range listed {
		fmt.Fprintf(columns, "%s\t%s\t%d\t%d\t%s\t%s\n", t.Table, t.Game, t.Seats, t.Seq, t.LastMove.Local().Format("2006-01-02 15:04"), t.Title)
	}
	return errors.Join(columns.Flush(), c.print(p.Stdout, map[string]any{"tables": listed}, words.String()))
}
