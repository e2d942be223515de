package intake

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"errors"
	"fmt"
	"strings"

	_ "modernc.org/sqlite" // the driver

	"deskwall.example/deskwall/internal/ticketfile"
)

// seenRows remembers the rows that have been read, of which there may be millions. It is a temporary
// SQLite database, which stays in memory while it is small, and whose file has no name.
type seenRows struct {
	db           *sql.DB
	tx           *sql.Tx
	find, insert *sql.Stmt
}

// A scope is a file, a product and a client, within which an id is one ticket's.
const (
	seenSchema = `CREATE TABLE seen (id BLOB, scope BLOB, digest BLOB, at TEXT, PRIMARY KEY (id, scope)) WITHOUT ROWID`
	insertSeen = `INSERT INTO seen VALUES (?, ?, ?, ?)`
	findSeen   = `SELECT EXISTS (SELECT 1 FROM seen WHERE id = ?1), coalesce(at, ''), digest IS ?3
		FROM (SELECT 1) LEFT JOIN seen ON id = ?1 AND scope = ?2`
)

func openSeenRows() (*seenRows, error) {
	db, err := sql.Open("sqlite", "")
	if err != nil {
		return nil, err
	}
	s := &seenRows{db: db}
	if err := s.prepare(context.Background()); err != nil {
		s.close()
		return nil, err
	}
	return s, nil
}

func (s *seenRows) prepare(ctx context.Context) (err error) {
	if s.tx, err = s.db.BeginTx(ctx, nil); err != nil {
		return err
	}
	_, err = s.tx.ExecContext(ctx, seenSchema)
	var findErr, insertErr error
	s.find, findErr = s.tx.PrepareContext(ctx, findSeen)
	s.insert, insertErr = s.tx.PrepareContext(ctx, insertSeen)
	return errors.Join(err, findErr, insertErr)
}

// close has nothing to lose, so it reports no error.
func (s *seenRows) close() {
	if s.tx != nil {
		_ = s.tx.Rollback()
	}
	_ = s.db.Close()
}

// earlierRows is what the rows before one have in common with it.
type earlierRows struct {
	namesake  bool   // one has its id
	at        string // the place of the one that has its scope too, if any does
	identical bool   // that one is the same ticket
}

// add remembers a row, unless an earlier one has its id and its scope.
func (s *seenRows) add(row ticketfile.Row) (earlier earlierRows, err error) {
	ctx, t := context.Background(), row.Ticket
	id, digest := []byte(strings.ToLower(t.ID)), fingerprintOf(t)
	scope := fingerprintOf([]string{t.Origin.Place, t.Source, strings.ToLower(t.Client)})
	err = s.find.QueryRowContext(ctx, id, scope, digest).Scan(&earlier.namesake, &earlier.at, &earlier.identical)
	if err == nil && earlier.at == "" {
		_, err = s.insert.ExecContext(ctx, id, scope, digest, row.At.String())
	}
	if err != nil {
		return earlier, fmt.Errorf("keeping the rows' ids in a temporary file: %w", err)
	}
	return earlier, nil
}

func fingerprintOf[T any](value T) []byte {
	sum := sha256.Sum256(fmt.Appendf(nil, "%#v", value))
	return sum[:16]
}
