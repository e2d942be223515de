// Package sqlstore is the store's SQL, which SQLite and PostgreSQL share. A
// [Dialect] holds what differs.
//
// Nearly every write appends to the one ledger, so on either database there is
// one writer at a time, and whatever a transaction has checked holds until it
// commits. Throughput comes from committing many updates at once.
package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/pressly/goose/v3"

	"deskwall.example/deskwall/internal/store"
)

// A Dialect is what one database does in its own way. Its SQL marks arguments with ?.
type Dialect struct {
	Goose  goose.Dialect
	Types  *strings.Replacer // adapts schema.sql
	Schema string            // adds the index behind RecordOfTicket, and any tuning
	Tables string            // selects the names of the tables that exist

	Numbered bool   // the driver wants $1, $2 and so on for ?
	Begin    string // starts a transaction, and waits until it is the only writer
	Snapshot string // if set, it runs first in a transaction that only reads
	Bulk     string // if set, it runs first on a connection that fills a whole store
	// Among follows a value, and is true if that is in a JSON array of strings.
	Among string
	// Position names the function that returns where one text occurs in another, or 0.
	Position string
	// RecordOfTicket is true of the ledger's rows whose hashed bytes name a ticket,
	// given as a JSON string, in any ASCII case. It may be true of a few more.
	RecordOfTicket string
	RecordKeys     RecordKeys
	// IndexedBy, if set, goes between the names of a table and of the index that the planner must use.
	IndexedBy string
	// NotIndexed, if set, follows the name of a table that the planner must read whole.
	NotIndexed string

	// InsertRows is how many rows one INSERT should add.
	InsertRows int

	Search SearchDialect

	// ConnectionLost reports whether an error ended a connection, so that another may do better.
	ConnectionLost func(error) bool
	// Fault returns the fault that an error of the database shows, or nil.
	Fault func(error) *store.Fault
	// InPlace, if set, fails when a commit would no longer reach the store.
	InPlace func() error
	// WriteTimeout, if set, is how long a group of updates may take before its connection is given up.
	WriteTimeout time.Duration
}

// rebind rewrites the placeholders of a statement as the driver wants them.
func (d *Dialect) rebind(statement string) string {
	if !d.Numbered {
		return statement
	}
	parts := strings.Split(statement, "?")
	for i := 1; i < len(parts); i++ {
		parts[i] = "$" + strconv.Itoa(i) + parts[i]
	}
	return strings.Join(parts, "")
}

// indexed names a table in a FROM clause, with the index to read it by.
func (d *Dialect) indexed(table, index string) string {
	if d.IndexedBy == "" {
		return table
	}
	return table + d.IndexedBy + index
}

// A Store implements all of [store.Store] except scrubbing and backups, which depend on the database.
type Store struct {
	dialect         *Dialect
	readers, writer *sql.DB
	prepared        sync.Map // of readers' statements, by their text

	updates chan *update
	closing context.Context
	stop    context.CancelFunc
	running sync.WaitGroup
}

const maxReaders = 8

// New takes over two pools of one database. Call [Store.Migrate] before anything else.
func New(dialect *Dialect, readers, writer *sql.DB) *Store {
	readers.SetMaxOpenConns(maxReaders)
	readers.SetMaxIdleConns(maxReaders)
	s := &Store{dialect: dialect, readers: readers, writer: writer, updates: make(chan *update)}
	s.closing, s.stop = context.WithCancel(context.Background())
	s.running.Go(s.write)
	return s
}

// Ping implements [store.Store].
func (s *Store) Ping(ctx context.Context) error {
	_, err := value[int64](s.pool(ctx), `SELECT coalesce(max(seq), 0) FROM ledger`)
	return err
}

// Close implements [store.Store]. It lets the updates that have begun finish.
func (s *Store) Close() error {
	s.stop()
	s.running.Wait()
	return errors.Join(s.readers.Close(), s.writer.Close())
}
