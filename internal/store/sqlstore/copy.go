package sqlstore

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"regexp"

	"deskwall.example/deskwall/internal/ledger"
	"deskwall.example/deskwall/internal/store"
)

// ErrNotEmpty is a destination that has been used.
var ErrNotEmpty = errors.New("the destination is not empty")

// Copied is what a destination holds after a copy.
type Copied struct {
	Tickets int64
	Ledger  *ledger.Findings // of an audit there
}

// CopyTo copies one state of the store into an empty one, in one transaction.
// That commits only if accept passes what was read back from the destination.
func (s *Store) CopyTo(ctx context.Context, destination *Store, accept func(Copied) error) error {
	w := destination.newWriter()
	defer w.disconnect()
	t, err := w.beginBulk(ctx)
	if err != nil {
		return err
	}
	var copied Copied
	err = s.view(ctx, func(from source) error {
		for _, match := range createdTable.FindAllStringSubmatch(schema, -1) {
			if err := t.copyTable(from, match[1]); err != nil {
				return err
			}
		}
		if err := cmp.Or(t.indexAll(), t.rebuildStats()); err != nil {
			return err
		}
		copied.Tickets, err = value[int64](t.read, `SELECT count(*) FROM tickets`)
		if err != nil {
			return err
		}
		copied.Ledger, err = t.auditCopyOf(from)
		return err
	})
	if err == nil {
		err = accept(copied)
	}
	if err != nil {
		return err
	}
	return t.commit()
}

// The schema lists the tables to copy, so that a new one cannot be forgotten. The derived tables are rebuilt instead.
var createdTable = regexp.MustCompile(`(?m)^CREATE TABLE (\w+)`)

func (t *tx) copyTable(from source, table string) error {
	if _, err := value[int](t.read, `SELECT 1 FROM `+table+` LIMIT 1`); err == nil {
		return fmt.Errorf("%w: its table %s has rows", ErrNotEmpty, table)
	} else if !errors.Is(err, store.ErrNotFound) {
		return err
	}
	return from(`SELECT * FROM `+table, nil, func(rows *sql.Rows) error {
		columns, err := rows.Columns()
		var batch [][]any
		for err == nil && rows.Next() {
			row, into := make([]any, len(columns)), make([]any, len(columns))
			for i := range row {
				into[i] = asStored{&row[i]}
			}
			batch, err = append(batch, row), rows.Scan(into...)
			if err == nil && len(batch) == batchRows {
				batch, err = nil, t.insert(table, batch)
			}
		}
		if err == nil {
			err = t.insert(table, batch)
		}
		if err != nil {
			return fmt.Errorf("copying the table %s: %w", table, err)
		}
		return nil
	})
}

// asStored reads a column as an argument that stores the same again.
type asStored struct{ arg *any }

func (s asStored) Scan(column any) error {
	switch v := column.(type) {
	case string:
		column = verbatim(v)
	case []byte:
		column = append([]byte{}, v...) // the driver may reuse v
	}
	*s.arg = column
	return nil
}

func (t *tx) auditCopyOf(original source) (*ledger.Findings, error) {
	last, err := lastEntry(original)
	if err != nil {
		return nil, err
	}
	audit := ledger.Audit{Pack: func(digest string) ([]byte, error) { return pack(t.read, digest) }}
	found, err := audit.Run(oldestFirst(t.read, condition{sql: everything}, nil))
	if err == nil && found.Last.Hash != last.Hash {
		err = fmt.Errorf("the copy of the ledger ends at record %d, and not as the original does at %d",
			found.Last.Seq, last.Seq)
	}
	return found, err
}
