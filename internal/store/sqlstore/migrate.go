package sqlstore

import (
	"context"
	"database/sql"
	_ "embed" // for the schema
	"errors"
	"slices"

	"github.com/pressly/goose/v3"
)

//go:embed schema.sql
var schema string

const versionTable = "deskwall_versions"

// migrations lead from an empty database to the present tables. One that has been released never changes.
var migrations = []func(*tx) error{createTables, migrateOrigins, migrateSearch, migrateStats, migrateOrders}

func createTables(t *tx) error { return t.define(schema, t.dialect.Schema) }

// define runs statements that both databases share, and then some of the dialect's own.
func (t *tx) define(shared, own string) error {
	_, err := t.session.ExecContext(t.ctx, t.dialect.Types.Replace(shared)+own)
	return err
}

// The databases that [Store.Migrate] leaves alone.
var (
	ErrForeign = errors.New("it is another program's database")
	ErrNewer   = errors.New("a newer deskwall wrote it; upgrade this one")
)

// Exists reports whether the database holds a store, and fails with ErrForeign if it holds something else.
func (s *Store) Exists(ctx context.Context) (bool, error) {
	tables, err := values[string](s.pool(ctx), s.dialect.Tables)
	if len(tables) > 0 && !slices.Contains(tables, versionTable) {
		return false, ErrForeign
	}
	return len(tables) > 0, err
}

// Migrate creates the tables, or brings them up to date. Its caller sees to it
// that processes which start at once either take turns or try again.
func (s *Store) Migrate(ctx context.Context) error { return s.migrateTo(ctx, len(migrations)) }

func (s *Store) migrateTo(ctx context.Context, version int) error {
	if _, err := s.Exists(ctx); err != nil {
		return err
	}
	var steps []*goose.Migration
	for i, migrate := range migrations[:version] {
		up := func(ctx context.Context, begun *sql.Tx) error {
			return migrate(&tx{ctx: ctx, writer: s.newWriter(), session: begun})
		}
		steps = append(steps, goose.NewGoMigration(int64(i+1), &goose.GoFunc{RunTx: up}, nil))
	}
	provider, err := goose.NewProvider(s.dialect.Goose, s.writer, nil,
		goose.WithTableName(versionTable), goose.WithGoMigrations(steps...))
	if err != nil {
		return err
	}
	switch current, latest, err := provider.GetVersions(ctx); {
	case err != nil || current == latest:
		return err
	case current > latest:
		return ErrNewer
	}
	_, err = provider.Up(ctx)
	return err
}

// Migration 3 creates the search tables that index.go describes, and drops those that the first release searched with.
const searchSchema = `
DROP TABLE IF EXISTS postings;
DROP TABLE IF EXISTS blocks;
DROP TABLE IF EXISTS labels;

CREATE TABLE search_fields (
    n           BIGINT PRIMARY KEY,
    age         BIGINT NOT NULL, -- minus created_at, so that every sort key ascends
    is_copy     BIGINT NOT NULL,
    history     BIGINT NOT NULL,
    ended       BIGINT NOT NULL,
    edited      BIGINT NOT NULL,
    verdict     TEXT NOT NULL,
    severity    TEXT NOT NULL,
    status      TEXT NOT NULL, -- this and the next five are the keys of the columns of tickets with the same names
    category    TEXT NOT NULL,
    priority    TEXT NOT NULL,
    tier        TEXT NOT NULL,
    assignee    TEXT NOT NULL,
    client      TEXT NOT NULL,
    client_name TEXT NOT NULL -- in lower case, and whole however long it is
);

CREATE INDEX search_by_age ON search_fields (age, n);
CREATE INDEX search_by_verdict ON search_fields (verdict, is_copy, history, n);
CREATE INDEX search_by_client ON search_fields (client, is_copy, history, n);
CREATE INDEX search_by_assignee ON search_fields (assignee, is_copy, history, n);
CREATE INDEX search_copies ON search_fields (n) WHERE is_copy = 1;
`

func migrateSearch(t *tx) error {
	if err := t.define(searchSchema, t.dialect.Search.Schema); err != nil {
		return err
	}
	return t.indexAll()
}

// Migration 4 creates what the console lists and counts by: ticket_stats, which
// stats.go describes, and the indexes of the labels and of the ledger.
const statsSchema = `
DROP INDEX tickets_charted;
ALTER TABLE tickets DROP COLUMN grounds;

CREATE INDEX search_by_category ON search_fields (category, client);
CREATE INDEX search_by_priority ON search_fields (priority, client);

CREATE TABLE ticket_stats (
    n           BIGINT PRIMARY KEY,
    week        BIGINT NOT NULL, -- the Monday of created_at
    client      TEXT NOT NULL,   -- as in search_fields
    waiting     TEXT NOT NULL,   -- its verdict, if it waits for a person
    rules       TEXT NOT NULL,   -- that hold it. Each word of this and the other lists has a space on both sides
    causes      TEXT NOT NULL,   -- of its standing or handled incident
    names       TEXT NOT NULL,   -- the words of its client, requester and rules
    held_at     BIGINT,          -- this and the rest come from the ledger
    misfiled    BIGINT NOT NULL DEFAULT 0,
    ending      TEXT NOT NULL DEFAULT '',
    ended_rules TEXT NOT NULL DEFAULT '',
    waited      BIGINT,
    drafted     BIGINT NOT NULL DEFAULT 0,
    replied     BIGINT NOT NULL DEFAULT 0
);

CREATE INDEX stats_waiting ON ticket_stats (client, waiting, rules) WHERE waiting <> '';
CREATE INDEX stats_held ON ticket_stats (week, client, causes, misfiled, ending, ended_rules, waited)
    WHERE causes <> '' OR ending <> '';
CREATE INDEX stats_answered ON ticket_stats (week, client, drafted, replied) WHERE drafted + replied > 0;
`

func migrateStats(t *tx) error {
	if err := t.define(statsSchema, t.dialect.Search.Private+t.dialect.RecordKeys.indexes()); err != nil {
		return err
	}
	return t.rebuildStats()
}

// Migration 5 indexes the order of urgency and the rarer filters. The indexes of
// both orders hold the commonest filters, so that a page skips rows without reading them.
const ordersSchema = `
DROP INDEX search_by_age;
CREATE INDEX search_by_age ON search_fields (age, n, verdict, is_copy, history, status);
CREATE INDEX search_by_urgency ON search_fields
    ((verdict || '|' || severity || '|' || priority), age, n, verdict, is_copy, history, status);
CREATE INDEX search_ended ON search_fields (age, n) WHERE ended = 1;
CREATE INDEX search_edited ON search_fields (age, n) WHERE edited = 1;
CREATE INDEX stats_ruled ON ticket_stats (rules, n, week, client) WHERE rules <> '';
`

func migrateOrders(t *tx) error { return t.define(ordersSchema, "") }
