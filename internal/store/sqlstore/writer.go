package sqlstore

import (
	"cmp"
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"time"

	"deskwall.example/deskwall/internal/ledger"
	"deskwall.example/deskwall/internal/store"
)

// A writer is a connection that is kept from one transaction to the next, with what it has prepared.
type writer struct {
	dialect  *Dialect
	pool     *sql.DB
	conn     *sql.Conn // nil until it is needed, and after any trouble
	prepared map[string]*sql.Stmt
}

func (s *Store) newWriter() *writer {
	return &writer{dialect: s.dialect, pool: s.writer, prepared: map[string]*sql.Stmt{}}
}

// begin waits for the write lock while waiting lasts. The transaction then lives under ctx.
func (w *writer) begin(ctx, waiting context.Context) (*tx, error) {
	if deadline, limited := ctx.Deadline(); limited {
		var cancel context.CancelFunc
		waiting, cancel = context.WithDeadline(waiting, deadline)
		defer cancel()
	}
	err := w.lock(waiting)
	if err != nil && w.dialect.ConnectionLost(err) { // since the last transaction
		err = w.lock(waiting)
	}
	if err != nil {
		return nil, fmt.Errorf("store: waiting to write: %w", cmp.Or(waiting.Err(), w.dialect.Explain(err)))
	}
	return &tx{ctx: ctx, writer: w, session: w.conn}, nil
}

// beginBulk begins the only transaction of a writer that fills a whole store.
func (w *writer) beginBulk(ctx context.Context) (*tx, error) {
	t, err := w.begin(ctx, ctx)
	if err == nil && w.dialect.Bulk != "" {
		_, err = w.conn.ExecContext(ctx, w.dialect.Bulk)
	}
	return t, err
}

func (w *writer) lock(ctx context.Context) (err error) {
	if w.conn == nil {
		w.conn, err = w.pool.Conn(ctx)
		if err != nil {
			return err
		}
	}
	_, err = w.conn.ExecContext(ctx, w.dialect.Begin)
	if err != nil {
		w.disconnect()
	}
	return err
}

// disconnect closes the connection, which undoes whatever it has not committed.
func (w *writer) disconnect() {
	for _, statement := range w.prepared {
		statement.Close()
	}
	clear(w.prepared)
	if w.conn != nil {
		_ = w.conn.Raw(func(any) error { return driver.ErrBadConn }) // Close would hand it back to the pool
		w.conn = nil
	}
}

// commit ends the transaction one way or the other.
func (t *tx) commit() error {
	appended := len(t.appended) > 0
	if t.dialect.InPlace != nil {
		t.fail(t.dialect.InPlace())
	}
	if err := cmp.Or(t.failure, t.flushLedger()); err != nil {
		t.disconnect()
		return err
	}
	if _, err := t.conn.ExecContext(t.ctx, `COMMIT`); err != nil {
		t.disconnect()
		err = t.dialect.Explain(err)
		if appended {
			return t.resolveCommit(*t.head, err)
		}
		return fmt.Errorf("store: %w: %w", store.ErrInDoubt, err)
	}
	return nil
}

const (
	resolveTimeout  = 20 * time.Second
	resolveInterval = 200 * time.Millisecond
)

// resolveCommit finds out what became of a commit whose answer was lost. Once the
// write lock is free that transaction is over, and the ledger either holds its
// last record or never will.
func (w *writer) resolveCommit(last ledger.Entry, cause error) error {
	ctx, cancel := context.WithTimeout(context.Background(), resolveTimeout)
	defer cancel()
	for ; ctx.Err() == nil; time.Sleep(resolveInterval) {
		t, err := w.begin(ctx, ctx)
		if err != nil {
			continue
		}
		_, err = value[int64](t.read, `SELECT seq FROM ledger WHERE seq = ? AND hash = ?`, last.Seq, last.Hash)
		w.disconnect()
		if err == nil {
			return nil
		} else if errors.Is(err, store.ErrNotFound) {
			return fmt.Errorf("store: committing: %w", cause)
		}
	}
	return fmt.Errorf("store: %w: %w", store.ErrInDoubt, cause)
}
