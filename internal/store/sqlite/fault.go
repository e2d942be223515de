package sqlite

import (
	"cmp"
	"context"
	"errors"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"deskwall.example/deskwall/internal/store"
)

// faults goes by SQLite's result codes, extended or primary.
var faults = map[int]*store.Fault{
	sqlite3.SQLITE_FULL:             store.ErrFull,
	sqlite3.SQLITE_IOERR_WRITE:      store.ErrFull, // as past a quota
	sqlite3.SQLITE_IOERR_FSYNC:      store.ErrFull,
	sqlite3.SQLITE_IOERR_SHMSIZE:    store.ErrFull,
	sqlite3.SQLITE_IOERR_SHMOPEN:    store.ErrFull,
	sqlite3.SQLITE_READONLY:         store.ErrReadOnly,
	sqlite3.SQLITE_CORRUPT:          store.ErrDamaged,
	sqlite3.SQLITE_IOERR_SHORT_READ: store.ErrDamaged,
	sqlite3.SQLITE_NOTADB:           store.ErrDamaged,
}

func faultOf(err error) *store.Fault {
	said, ok := errors.AsType[*sqlite.Error](err)
	if !ok {
		return nil
	}
	if fault, known := faults[said.Code()]; known {
		return fault
	}
	return faults[said.Code()&0xff]
}

// Check implements [store.Store]. It reads the tickets while SQLite checks the file.
func (s *Store) Check(ctx context.Context) error {
	tickets := make(chan error, 1)
	go func() { tickets <- s.Store.Check(ctx) }()
	err := s.checkFile(ctx)
	return cmp.Or(err, <-tickets)
}

func (s *Store) checkFile(ctx context.Context) error {
	var finding string
	if err := s.db.QueryRowContext(ctx, bulkCache+`; PRAGMA integrity_check(1)`).Scan(&finding); err != nil {
		return dialect.Explain(err)
	}
	if finding != "ok" {
		return store.ErrDamaged.Because(errors.New(finding))
	}
	return nil
}
