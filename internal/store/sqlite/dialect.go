package sqlite

import (
	_ "embed" // for the schema
	"strings"

	"github.com/pressly/goose/v3"

	"deskwall.example/deskwall/internal/store/sqlstore"
)

//go:embed schema.sql
var schema string

var dialect = &sqlstore.Dialect{
	Goose:  goose.DialectSQLite3,
	Types:  strings.NewReplacer("BIGINT", "INTEGER", "BYTEA", "BLOB", "\n);", "\n) STRICT;"),
	Schema: schema,
	Tables: `SELECT name FROM sqlite_schema`,

	// A deferred transaction that upgrades later fails without waiting when another process has written.
	Begin:          `BEGIN IMMEDIATE`,
	Bulk:           bulkCache,
	Among:          `IN (SELECT value FROM json_each(?))`,
	Position:       `instr`,
	RecordOfTicket: `lower(iif(json_valid(record), record -> '$.ticket.id', NULL)) = lower(?)`,
	RecordKeys: sqlstore.RecordKeys{
		Caller:  ofRecord(`record -> '$.caller.name'`),
		Client:  ofRecord(`coalesce(nullif(record -> '$.ticket.client', '""'), record -> '$.act.client')`),
		Outcome: ofRecord(`record -> '$.outcome'`),
		Day:     ofRecord(`substr(record ->> '$.at', 1, 10)`),
	},
	IndexedBy:  ` INDEXED BY `,
	NotIndexed: ` NOT INDEXED`,

	// An INSERT of several rows first copies each page that it changes to a journal.
	InsertRows: 1,

	Search: search,

	ConnectionLost: func(error) bool { return false },
	Fault:          faultOf,
}

// ofRecord keeps a damaged record from failing an expression.
func ofRecord(expression string) string {
	return `CAST(iif(json_valid(record), ` + expression + `, NULL) AS TEXT)`
}
