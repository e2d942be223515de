package tests

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"database/sql"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"deskwall.example/deskwall/internal/helpdesk/helpdesktest"
	"deskwall.example/deskwall/internal/llm/llmtest"
	"deskwall.example/deskwall/internal/testutil"
)

var newStoreFolder = flag.String("new-store", "", "where TestWritingAStoreForLaterVersions keeps its store")

// TestWritingAStoreForLaterVersions makes what testdata/stores holds for each version of the schema: the
// sample desk after enough use to put a row in every table, with a checkpoint and its key.
// After adding migration N, run
//
//	go test ./tests -run WritingAStore -new-store testdata/stores/N
func TestWritingAStoreForLaterVersions(t *testing.T) {
	if *newStoreFolder == "" {
		testutil.SkipUnlessLong(t)
	}
	t.Parallel()
	w := newSampleWorkspace(t)
	live := liveDesk{w, helpdesktest.Start(t, "freshdesk", helpdesktest.Ticket{
		ID: 1, Subject: "Shared drive", Description: liveRansom,
	})}
	live.watch()
	w.run("sync", liveConfig)

	w.write("deskwall.yaml", fmt.Sprintf("systems: [{name: desk, actions: [password_reset, data_deletion]}]\n"+
		"model: {provider: anthropic, base_url: %q, name: stand-in, api_key: none}", llmtest.New(t, alwaysSafe).URL))
	c := w.agent()
	c.draft("T-001")
	c.addNote("T-001", "Tried the other gateway.")
	c.previewed(args{"ticket_id": "T-002", "status": "pending"})
	request := args{"subject": "Trackball", "body": "Please order a trackball for the front desk."}
	token := callTool[updateResult](c, "create_ticket", request).Token
	callTool[updateResult](c, "create_ticket", request.with("confirmation_token", token)).want(t, succeeded)
	c.act("propose_action", resetAna.with("cost_usd", 1), succeeded)
	c.act("propose_action", proposing("Delete the mailbox of ana"), approvalRequired)
	w.run("release", "T-018", "--as", "Dana", "--reason", "A false alarm")
	w.run("erase", "T-009")
	w.run("keys", "create", "triage-bot", "--role", "agent")
	w.openConsole("--as", "Dana")
	w.run("backup", "copy.db")

	folder := cmp.Or(*newStoreFolder, t.TempDir())
	must(t, os.CopyFS(folder, fstest.MapFS{ // which replaces nothing
		"desk.db.gz": {Data: gzipped(t, filepath.Join(w.dir, "copy.db"))},
		"checkpoint": {Data: []byte(w.run("ledger", "checkpoint"))},
		"key.pub":    {Data: []byte(w.run("ledger", "key"))},
	}))
	wantWholeStore(t, folder)
}

func TestEveryEarlierStoreOpensWhole(t *testing.T) {
	t.Parallel()
	folders, err := filepath.Glob("testdata/stores/*")
	must(t, err)
	if len(folders) == 0 {
		t.Fatal("there are no stores")
	}
	for _, folder := range testutil.Sample(folders, 2) { // the oldest goes through every migration
		wantWholeStore(t, folder)
	}
}

func wantWholeStore(t *testing.T, folder string) {
	t.Helper()
	folder, err := filepath.Abs(folder)
	must(t, err)
	w := newWorkspace(t)
	w.write(storeFile, gunzipped(t, filepath.Join(folder, "desk.db.gz")))
	rows := countRows(t, filepath.Join(w.dir, storeFile))
	for table, count := range rows {
		if count == 0 {
			t.Errorf("%s: the table %s is empty, so no migration of it would be tested", folder, table)
		}
	}
	wantMention(t, w.run("show", "T-001"), "Tried the other gateway.")
	wantMention(t, w.run("approvals", "list", "--all"), "data_deletion")
	wantMention(t, w.run("keys", "list"), "triage-bot")
	c := w.serve()
	ids := c.search(args{"limit": 100}).sortedIDs()
	wantEqual(t, "tickets", len(ids), rows["tickets"])
	for _, id := range ids {
		c.ticket(id)
	}
	c.draft("T-004").want(t, escalationRequired)
	c.wantClear("T-018")
	wantEqual(t, "tickets on a word", c.search(args{"query": "coffee"}).sortedIDs(), []string{"T-030"})
	wantEqual(t, "tickets on a note",
		c.search(args{"query": "other gateways", "verdict": "clear"}).sortedIDs(), []string{"T-001"})
	wantEqual(t, "tickets on erased words", len(c.search(args{"query": "T-009 spreadsheets"}).sortedIDs()), 0)
	c.addNote("T-030", "Descaled it.")
	wantEqual(t, "tickets on old and new words",
		c.search(args{"query": "coffee descaled"}).sortedIDs(), []string{"T-030"})
	w.run("ledger", "verify", "--checkpoint", filepath.Join(folder, "checkpoint"),
		"--key", filepath.Join(folder, "key.pub"))
}

// countRows reads a store as it was written, before any migration.
func countRows(t *testing.T, path string) map[string]int {
	t.Helper()
	db, err := sql.Open("sqlite", path)
	must(t, err)
	defer db.Close()
	var tables string
	must(t, db.QueryRowContext(t.Context(),
		`SELECT string_agg(name, ' ') FROM sqlite_schema WHERE type = 'table'`).Scan(&tables))
	rows := map[string]int{}
	for table := range strings.FieldsSeq(tables) {
		var count int
		must(t, db.QueryRowContext(t.Context(), `SELECT count(*) FROM `+table).Scan(&count))
		rows[table] = count
	}
	return rows
}

func gzipped(t *testing.T, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	must(t, err)
	var zipped bytes.Buffer
	zipper := gzip.NewWriter(&zipped)
	_, err = zipper.Write(content)
	must(t, errors.Join(err, zipper.Close()))
	return zipped.Bytes()
}

func gunzipped(t *testing.T, path string) string {
	t.Helper()
	file, err := os.Open(path)
	must(t, err)
	defer file.Close()
	unzipped, err := gzip.NewReader(file)
	must(t, err)
	content, err := io.ReadAll(unzipped)
	must(t, err)
	return string(content)
}
