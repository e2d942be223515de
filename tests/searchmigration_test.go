package tests

import (
	"context"
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"deskwall.example/deskwall/internal/store/storetest"
	"deskwall.example/deskwall/internal/testutil"
)

const (
	releasedFolder  = "testdata/stores/1"
	searchMigration = 3
)

// A releasedStore is a store as the first release left it, with a connection that bypasses deskwall.
type releasedStore struct {
	workspace
	db *sql.DB
}

func openDatabase(t *testing.T, driver, address string) *sql.DB {
	db, err := sql.Open(driver, address)
	must(t, err)
	t.Cleanup(func() { db.Close() })
	return db
}

func releasedOnSQLite(t *testing.T) releasedStore {
	w := newWorkspace(t)
	w.write(storeFile, gunzipped(t, filepath.Join(releasedFolder, "desk.db.gz")))
	const settings = "?_pragma=busy_timeout(15000)&_pragma=journal_mode(WAL)"
	return releasedStore{w, openDatabase(t, "sqlite", w.path(storeFile)+settings)}
}

func releasedOnPostgres(t *testing.T) releasedStore {
	address, file := storetest.Postgres(t), releasedOnSQLite(t)
	s := releasedStore{file.workspace, openDatabase(t, "pgx", address)}
	s.store = address
	schema, err := os.ReadFile(filepath.Join(releasedFolder, "postgres.sql"))
	must(t, err)
	s.exec(string(schema))
	const tables = `SELECT name FROM sqlite_schema
		WHERE type = 'table' AND name NOT IN ('deskwall_versions', 'sqlite_sequence') ORDER BY name <> 'tickets'`
	for _, table := range file.rows(tables) {
		s.insert(table[0].(string), file.rows(fmt.Sprint(`SELECT * FROM `, table[0])))
	}
	return s
}

func (s releasedStore) exec(statement string, arguments ...any) {
	_, err := s.db.ExecContext(s.t.Context(), statement, arguments...)
	must(s.t, err)
}

func (s releasedStore) rows(query string) (all [][]any) {
	rows, err := s.db.QueryContext(s.t.Context(), query)
	must(s.t, err)
	defer rows.Close()
	columns, err := rows.Columns()
	must(s.t, err)
	for rows.Next() {
		row, into := make([]any, len(columns)), make([]any, len(columns))
		for i := range row {
			into[i] = &row[i]
		}
		must(s.t, rows.Scan(into...))
		all = append(all, row)
	}
	must(s.t, rows.Err())
	return all
}

func (s releasedStore) insert(table string, rows [][]any) {
	for _, row := range rows {
		marks := make([]string, len(row))
		for i := range row {
			marks[i] = fmt.Sprint("$", i+1)
		}
		s.exec(`INSERT INTO `+table+` VALUES (`+strings.Join(marks, ", ")+`)`, row...)
	}
}

func (s releasedStore) version() int64 {
	return s.rows(`SELECT max(version_id) FROM deskwall_versions`)[0][0].(int64)
}

func TestAMigrationThatIsKilledLosesNothingAndIsDoneAgain(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	for name, released := range map[string]func(*testing.T) releasedStore{
		"SQLite": releasedOnSQLite, "PostgreSQL": releasedOnPostgres,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := released(t)
			long := strings.Repeat(" It takes a while to index this ticket.", 50_000) + " Aardvarks"
			s.exec(`UPDATE tickets SET body = body || $1 WHERE id = 'T-029'`, long)
			const contents = `SELECT id, verdict, subject, length(body),
				(SELECT count(*) FROM notes WHERE ticket = n), (SELECT count(*) FROM postings) FROM tickets ORDER BY n`
			before := s.rows(contents)

			runAndKill(t, s.command("keys", "list"), func(running context.Context) {
				pollUntil(running, func() bool { return s.version() >= searchMigration-1 })
				time.Sleep(20 * time.Millisecond)
			})
			if s.version() < searchMigration { // on a busy machine the kill can come too late
				wantEqual(t, "what the kill left", s.rows(contents), before)
			} else {
				t.Log("the migration had finished")
			}

			c := s.serve()
			wantEqual(t, "tickets", c.search(args{}).TotalMatched, len(before))
			for query, want := range map[string][]string{
				`"coffee machine"`: {"T-030"}, `"other gateway" vpn`: {"T-001"}, "aardvark": {"T-029"},
				"T-009": {"T-009"}, "T-009 spreadsheets": nil,
			} {
				wantEqual(t, query, c.search(args{"query": query}).sortedIDs(), want)
			}
			wantEqual(t, "tickets by their fields",
				c.search(args{"client": "okafor", "status": "open", "verdict": "incident"}).sortedIDs(),
				[]string{"T-022"})
			folder, err := filepath.Abs(releasedFolder)
			must(t, err)
			must(t, s.command("ledger", "verify",
				"--checkpoint", filepath.Join(folder, "checkpoint"), "--key", filepath.Join(folder, "key.pub")).Run())
		})
	}
}
