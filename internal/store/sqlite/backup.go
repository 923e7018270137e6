package sqlite

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"modernc.org/sqlite"
)

// pagesAtOnce is how much is copied between looks at the context.
const pagesAtOnce = 1024

// Backup implements store.File. An older database is copied in its own format, for the program that made it.
func (s *Store) Backup(ctx context.Context, file string) error {
	if taken(file) {
		return fs.ErrExist
	}
	return copyDatabase(ctx, s.dir, file, nameNew)
}

// keepFormat copies a database that is about to be migrated. It replaces an earlier copy of that format,
// since whoever went back to an older program may have played on.
func keepFormat(ctx context.Context, dir string, version int64) error {
	name := fmt.Sprintf("emberwood.format-%d.db", version)
	if err := copyDatabase(ctx, dir, filepath.Join(dir, name), os.Rename); err != nil {
		return fmt.Errorf("it is not migrated, since it cannot first be copied to %s: %w", name, err)
	}
	return nil
}

// copyDatabase gives the copy its name only once it is whole and on disk.
func copyDatabase(ctx context.Context, dir, file string, name func(from, to string) error) error {
	partial, err := os.CreateTemp(filepath.Dir(file), filepath.Base(file)+".*.partial")
	if err != nil {
		return err
	}
	defer os.Remove(partial.Name())
	if err = copyPages(ctx, dir, partial.Name()); err == nil {
		err = partial.Sync()
	}
	if err := errors.Join(err, partial.Close()); err != nil {
		return err
	}
	if err := name(partial.Name(), file); err != nil {
		return err
	}
	// Not every system can sync a folder.
	if folder, err := os.Open(filepath.Dir(file)); err == nil {
		_, _ = folder.Sync(), folder.Close()
	}
	return nil
}

// nameNew replaces nothing: a link fails if its name is taken. Where there are no links, as on FAT, it looks first.
func nameNew(from, to string) error {
	switch {
	case os.Link(from, to) == nil:
		return nil
	case taken(to):
		return fs.ErrExist
	default:
		return os.Rename(from, to)
	}
}

func taken(file string) bool {
	_, err := os.Lstat(file)
	return err == nil
}

// copyPages copies page for page. VACUUM INTO would lay the words out anew, and erasing relies on how they lie.
func copyPages(ctx context.Context, dir, file string) error {
	target, err := address(file, "_pragma=journal_mode(OFF)&_pragma=synchronous(OFF)")
	if err != nil {
		return err
	}
	db, err := connect(dir, 1, readOnly)
	if err != nil {
		return err
	}
	defer db.Close()
	conn, err := db.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	// Outside a transaction, each move would send the copy back to its start. Closing ends it.
	if _, err := conn.ExecContext(ctx, "BEGIN; SELECT count(*) FROM sqlite_schema"); err != nil {
		return err
	}
	return conn.Raw(func(driver any) error {
		source, ok := driver.(interface {
			NewBackup(string) (*sqlite.Backup, error)
		})
		if !ok {
			return errors.ErrUnsupported
		}
		backup, err := source.NewBackup(target)
		if err != nil {
			return err
		}
		for more := true; more && err == nil; {
			if err = ctx.Err(); err == nil {
				more, err = backup.Step(pagesAtOnce)
			}
		}
		return explain(cmp.Or(err, backup.Finish()))
	})
}
