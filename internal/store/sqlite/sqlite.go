// Package sqlite keeps the store in one SQLite file, which processes may share.
package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"time"

	"deskwall.example/deskwall/internal/base/scratch"
	"deskwall.example/deskwall/internal/store"
	"deskwall.example/deskwall/internal/store/sqlstore"
)

const settings = "_txlock=immediate&_pragma=busy_timeout(15000)&_pragma=foreign_keys(1)&_pragma=synchronous(FULL)"

// Each connection has a page cache, in KiB, for which the driver allocates about twice as much. The system caches
// the file, so the eight readers need little. The writer's holds the pages that one batch of an import changes.
const (
	readerCache = "&_pragma=cache_size(-500)"
	writerCache = "&_pragma=cache_size(-6000)"
)

// bulkCache is for copying or checking a whole store, which goes back and forth in every index.
const bulkCache = `PRAGMA cache_size = -32000`

// A Store is a [store.Store] in a SQLite file.
type Store struct {
	*sqlstore.Store
	db   *sql.DB
	file *file
}

var _ store.Store = (*Store)(nil)

// Open opens the store at path, creating or migrating it as needed.
func Open(ctx context.Context, path string) (*Store, error) {
	s, err := open(ctx, path)
	if err != nil {
		return nil, fmt.Errorf("opening the store %s: %w", path, dialect.Explain(err))
	}
	return s, nil
}

func open(ctx context.Context, path string) (*Store, error) {
	s, err := connect(path)
	if err != nil {
		return nil, err
	}
	err = s.migrate(ctx)
	if err == nil {
		err = s.file.keepLogOpen(ctx, s.db)
	} else if errors.Is(dialect.Explain(err), store.ErrReadOnly) && !IsBlank(path) {
		defer s.Close()
		return s.migratedCopy(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func connect(path string) (*Store, error) {
	f, err := prepareFile(path)
	if err != nil {
		return nil, err
	}
	return connectTo(f)
}

func connectTo(f *file) (*Store, error) {
	readers, err := f.pool(settings + readerCache)
	if err != nil {
		return nil, err
	}
	writer, err := f.pool(settings + writerCache)
	if err != nil {
		return nil, err
	}
	own := *dialect
	own.InPlace = f.inPlace
	return &Store{sqlstore.New(&own, readers, writer), writer, f}, nil
}

// Close implements [store.Store].
func (s *Store) Close() error {
	if s.file.holder != nil {
		_ = s.file.holder.Close() // it fails only if it is closed already
	}
	return errors.Join(s.Store.Close(), os.RemoveAll(s.file.scratch))
}

func (s *Store) migrate(ctx context.Context) error {
	if _, err := s.Exists(ctx); err != nil { // before the journal mode changes a file that is not ours
		return err
	}
	// Processes that create one file at the same moment get in each other's way,
	// and the loser finds the work done when it tries again.
	const tries = 8
	for try := 1; ; try++ {
		_, err := s.db.ExecContext(ctx, `PRAGMA journal_mode = WAL`)
		if err == nil {
			err = s.Migrate(ctx)
		}
		permanent := errors.Is(err, sqlstore.ErrNewer) || errors.Is(dialect.Explain(err), store.ErrReadOnly)
		if err == nil || permanent || try == tries {
			return err
		}
		time.Sleep(time.Duration(try) * 20 * time.Millisecond)
	}
}

// Scrub implements [store.Store].
func (s *Store) Scrub(ctx context.Context) error {
	return errors.Join(scratch.Sweep(s.folder()), s.rewrite(ctx))
}

// rewrite removes the deleted words that linger in the file's free space and in the write-ahead log.
func (s *Store) rewrite(ctx context.Context) error {
	// FTS5 finds a page by the start of its first term, which outlasts that term until the index is merged.
	const merge = `INSERT INTO search_text (search_text) VALUES ('optimize')`
	if _, err := s.db.ExecContext(ctx, merge+`; VACUUM`); err != nil {
		return fmt.Errorf("rewriting the store: %w", dialect.Explain(err))
	}
	var busy, frames, copied int
	if err := s.db.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, &frames, &copied); err != nil {
		return fmt.Errorf("emptying the store's log: %w", dialect.Explain(err))
	}
	if busy != 0 {
		return errors.New("emptying the store's log: another process is still reading it")
	}
	return nil
}
