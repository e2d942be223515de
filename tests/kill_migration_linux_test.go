//go:build !race

package tests

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"deskwall.example/deskwall/internal/base/lists"
	"deskwall.example/deskwall/internal/testutil"
)

// grow adds copies of a ticket, with so much text that each migration takes a while.
func (s releasedStore) grow(copies int) {
	columns, err := s.db.QueryContext(s.t.Context(), `SELECT * FROM tickets LIMIT 0`)
	must(s.t, err)
	defer columns.Close()
	names, err := columns.Columns()
	must(s.t, err)
	must(s.t, columns.Err())
	differing := map[string]string{
		"n": fmt.Sprint(s.countTickets(), " + i"), "id": "'G-' || i", "id_key": "'g-' || i", "body": "body || $1 || i",
	}
	values := strings.Join(lists.Map(names, func(name string) string { return cmp.Or(differing[name], name) }), ", ")
	s.exec(fmt.Sprintf(`WITH RECURSIVE counter (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM counter WHERE i < %d)
		INSERT INTO tickets SELECT %s FROM tickets, counter WHERE id = 'T-029'`, copies, values),
		strings.Repeat(" It takes a while.", 50)+" Serial ")
}

// wantWhole checks a store that has grown.
func (s releasedStore) wantWhole(tickets int) {
	c := s.serve()
	defer c.stop()
	wantEqual(s.t, "tickets", c.search(args{}).TotalMatched, tickets)
	wantEqual(s.t, "tickets on a phrase", c.search(args{"query": `"serial 777"`}).sortedIDs(), []string{"G-777"})
	wantMention(s.t, s.run("show", "T-001"), "Tried the other gateway.")
	wantMention(s.t, s.run("approvals", "list", "--all"), "data_deletion")
	wantMention(s.t, s.run("keys", "list"), "triage-bot")
	c.draft("T-004").want(s.t, escalationRequired)
	c.wantClear("T-018")
	folder, err := filepath.Abs(releasedFolder)
	must(s.t, err)
	s.run("ledger", "verify",
		"--checkpoint", filepath.Join(folder, "checkpoint"), "--key", filepath.Join(folder, "key.pub"))
}

func (s releasedStore) countTickets() int {
	return int(s.rows(`SELECT count(*) FROM tickets`)[0][0].(int64))
}

func TestEachMigrationCanBeKilledAndTheRestFitUnderAMemoryCap(t *testing.T) {
	testutil.SkipUnlessLong(t)
	t.Parallel()
	for name, released := range map[string]func(*testing.T) releasedStore{
		"SQLite": releasedOnSQLite, "PostgreSQL": releasedOnPostgres,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := released(t)
			s.grow(1000)
			tickets, cutShort := s.countTickets(), map[int64]int{}
			// The delay starts afresh with each migration, and doubles until that one finishes.
			for delay, finished := 5*time.Millisecond, false; !finished; delay *= 2 {
				before, cmd := s.version(), capped{s.workspace, usualCap}.command("keys", "list")
				finished = runAndKill(t, cmd, func(ctx context.Context) {
					waiting, cancel := context.WithTimeout(ctx, delay)
					defer cancel()
					pollUntil(waiting, func() bool { return s.version() > before })
				})
				if s.version() > before {
					delay = 5 * time.Millisecond
				}
				if !finished {
					cutShort[s.version()]++
				}
				wantEqual(t, "tickets after a kill", s.countTickets(), tickets)
			}
			t.Logf("kills, by the version that they left: %v", cutShort)
			if cutShort[searchMigration-1] == 0 {
				t.Error("no kill came between the first migration and the last")
			}
			s.wantWhole(tickets)
		})
	}
}

func TestAMigrationThatRunsOutOfRoomSaysSoAndIsDoneAgain(t *testing.T) {
	testutil.SkipUnlessLong(t)
	t.Parallel()
	s := releasedOnSQLite(t)
	s.grow(1000)
	s.exec(`PRAGMA wal_checkpoint(TRUNCATE)`)
	tickets := s.countTickets()
	for _, kib := range []int{40, 400} {
		wantFailure(t, s.withFileLimit(kib, "keys", "list"), 2, "disk is full")
		wantEqual(t, "tickets", s.countTickets(), tickets)
	}
	s.wantWhole(tickets)
}
