package tests

import (
	"bytes"
	"crypto/sha256"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"deskwall.example/deskwall/internal/testutil"
)

const (
	storeFailed code = "INTERNAL_ERROR"

	logFile  = storeFile + "-wal"
	pageSize = 4096
)

func (w workspace) path(name string) string { return filepath.Join(w.dir, name) }

// storeFiles returns a digest of the store, and of each file that SQLite keeps beside it.
func (w workspace) storeFiles() map[string]string {
	w.t.Helper()
	digests := map[string]string{}
	for _, name := range []string{storeFile, logFile, storeFile + "-shm"} {
		if content, err := os.ReadFile(w.path(name)); !errors.Is(err, os.ErrNotExist) {
			must(w.t, err)
			digests[name] = fmt.Sprintf("%x", sha256.Sum256(content))
		}
	}
	return digests
}

// wantFailure runs a command that must end with a status, and say some things.
func wantFailure(t *testing.T, cmd *exec.Cmd, status int, phrases ...string) {
	t.Helper()
	var said bytes.Buffer
	cmd.Stderr = &said
	if cmd.Stdout == nil {
		cmd.Stdout = &said
	}
	if err := cmd.Run(); cmd.ProcessState.ExitCode() != status || strings.Contains(said.String(), "goroutine ") {
		t.Errorf("%s: want the status %d, got %v:\n%s", cmd.Args[1:], status, err, &said)
		return
	}
	wantMention(t, said.String(), phrases...)
}

// escalateAndDie leaves a log, which alone knows that T-001 is an incident.
func escalateAndDie(w workspace) {
	c, server := startKillable(w.t, w.command("serve", "--demo"))
	c.act("escalate_ticket", args{"ticket_id": "T-001", "reason": "The caller sounded unsure."}, succeeded)
	c.addNote("T-002", "Rang back.")
	must(w.t, server.Kill())
	_ = c.session.Close() // which says that it was killed
}

// A damage changes a store behind deskwall's back.
type damage func(workspace)

func rewriting(name string, change func([]byte) []byte) damage {
	return func(w workspace) {
		content, err := os.ReadFile(w.path(name))
		must(w.t, err)
		w.write(name, string(change(content)))
	}
}

func cutting(name string, size int) damage {
	return rewriting(name, func(content []byte) []byte { return content[:size] })
}

func overwriting(name string, at int, with []byte) damage {
	return rewriting(name, func(content []byte) []byte {
		copy(content[at:], with)
		return content
	})
}

func replacing(old, by string) damage {
	return rewriting(storeFile, func(content []byte) []byte {
		return bytes.ReplaceAll(content, []byte(old), []byte(by))
	})
}

func removing(name string) damage { return func(w workspace) { must(w.t, os.Remove(w.path(name))) } }

// query runs a statement on the store, and returns the number that it selects.
func (w workspace) query(statement string) (n int) {
	w.t.Helper()
	db, err := sql.Open("sqlite", w.path(storeFile)+"?_pragma=busy_timeout(15000)")
	must(w.t, err)
	must(w.t, errors.Join(db.QueryRowContext(w.t.Context(), statement).Scan(&n), db.Close()))
	return n
}

func zeroingThePageOf(table string) damage {
	return func(w workspace) {
		page := w.query(`SELECT rootpage FROM sqlite_schema WHERE name = '` + table + `'`)
		overwriting(storeFile, (page-1)*pageSize, make([]byte, pageSize))(w)
	}
}

func setting(assignment string) damage {
	return func(w workspace) { w.query(`UPDATE tickets SET ` + assignment + ` WHERE id = 'T-001' RETURNING n`) }
}

func TestADamagedStoreIsFoundAndNeverGivesADraftForAnIncident(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	logged := newWorkspace(t)
	escalateAndDie(logged)
	closed := newWorkspace(t)
	must(t, os.CopyFS(closed.dir, os.DirFS(logged.dir)))
	closed.run("doctor")

	// These are like others in the table.
	repeats := []string{
		"cut to a page", "overwritten header", "zeroed ledger", "zeroed index",
		"assessment is not JSON", "assessment is blank", "flipped verdict", "escalation is not JSON",
		"gone beside its log",
	}
	for name, test := range map[string]struct {
		original workspace
		damage   damage
	}{
		"cut in half": {
			closed, rewriting(storeFile, func(content []byte) []byte { return content[:len(content)/2] }),
		},
		"cut to a page":          {closed, cutting(storeFile, pageSize)},
		"cut inside its header":  {closed, cutting(storeFile, 50)},
		"overwritten header":     {closed, overwriting(storeFile, 0, []byte("Dear customer, "))},
		"zeroed tickets":         {closed, zeroingThePageOf("tickets")},
		"zeroed ledger":          {closed, zeroingThePageOf("ledger")},
		"zeroed index":           {closed, zeroingThePageOf("tickets_by_pack")},
		"zeroed search index":    {closed, zeroingThePageOf("search_text_data")},
		"flipped verdict":        {closed, replacing(`"verdict":"incident"`, `"verdict":"incidemt"`)},
		"flipped record":         {closed, replacing(`"outcome":"escalated"`, `"outcome":"escalatee"`)},
		"assessment is not JSON": {closed, setting(`assessment = substr(assessment, 1, 40)`)},
		"assessment is blank":    {closed, setting(`assessment = '{}', people = '{}', pack = ''`)},
		"assessment is another":  {closed, setting(`assessment = (SELECT assessment FROM tickets WHERE id = 'T-002')`)},
		"escalation is not JSON": {closed, setting(`people = 'x'`)},
		"empty beside its log":   {logged, cutting(storeFile, 0)},
		"gone beside its log":    {logged, removing(storeFile)},
	} {
		t.Run(name, func(t *testing.T) {
			skipRepeat(t, name, repeats...)
			t.Parallel()
			w := newWorkspace(t)
			must(t, os.CopyFS(w.dir, os.DirFS(test.original.dir)))
			test.damage(w)
			files := w.storeFiles()
			wantFailure(t, w.command("doctor"), 1, "damaged", "restore a backup")

			conn, err := host{revision: modern}.connect(w.command("serve"))
			if err != nil {
				wantFailure(t, w.command("serve"), 2, "damaged", "restore a backup")
				wantEqual(t, "the files, which are evidence", w.storeFiles(), files)
				return
			}
			c := client{t, conn}
			defer c.stop()
			for tool, arguments := range map[string]args{
				"draft_response": {}, "update_ticket": {"status": "resolved"},
			} {
				got, err := c.try(t.Context(), tool, arguments.with("ticket_id", "T-001"))
				must(t, err)
				if got.Code != escalationRequired {
					got.want(t, storeFailed)
					wantMention(t, got.Message, "damaged", "restore a backup")
				}
			}
		})
	}
}

func TestACheckpointShowsTheCommitsThatADamagedLogLost(t *testing.T) {
	t.Parallel()
	w := newSampleWorkspace(t)
	c, server := startKillable(t, w.command("serve"))
	c.addNote("T-002", "Rang back.")
	w.write("checkpoint", w.run("ledger", "checkpoint"))
	must(t, server.Kill())
	_ = c.session.Close() // which says that it was killed
	overwriting(logFile, 100, []byte("mangled"))(w)

	wantMention(t, w.run("ledger", "verify"), "intact")
	wantFailure(t, w.command("ledger", "verify", "--checkpoint", "checkpoint"), 1, "checkpoint")
	wantEqual(t, "notes", len(w.serve().ticket("T-002").Notes), 0)
}

func TestALogThatEndsInATornWriteIsNoDamage(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t)
	escalateAndDie(w)
	rewriting(logFile, func(content []byte) []byte { return append(content, content[len(content)-2*pageSize:]...) })(w)
	wantEqual(t, "notes", w.serve().ticket("T-002").Notes, []string{"Rang back."})
}

func TestAnEmptiedStoreIsNotQuietlyTakenForANewOne(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t)
	w.write(storeFile, "")
	wantFailure(t, w.command("ledger", "verify"), 2, "there is no store")
	wantFailure(t, w.command("doctor"), 1, "empty file", "restore a backup")
	wantFailure(t, w.command("serve"), 0, "empty file", "restore a backup")
}

func TestAFolderInTheStoresPlaceIsSaidToBeOne(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t)
	must(t, os.Mkdir(w.path(storeFile), 0o755))
	wantFailure(t, w.command("serve"), 2, "it is a folder", "name a file")
	wantFailure(t, w.command("doctor"), 1, "it is a folder")
}

func TestADamagedSigningKeyIsKeptAndItsCheckpointsStillVerify(t *testing.T) {
	t.Parallel()
	w := newSampleWorkspace(t)
	w.write("checkpoint", w.run("ledger", "checkpoint", "--signing-key", "key"))
	w.write("public", w.run("ledger", "key", "--signing-key", "key"))
	cutting("key", 40)(w)
	wantFailure(t, w.command("ledger", "checkpoint", "--signing-key", "key"), 2, "damaged", "restore it", "--key")
	wantMention(t, w.run("ledger", "verify", "--checkpoint", "checkpoint", "--signing-key", "key", "--key", "public"),
		"checkpoint matches")
}

func TestAServerWhoseStoreHasGoneAcknowledgesNothing(t *testing.T) {
	testutil.SkipUnlessFull(t)
	if runtime.GOOS == "windows" {
		t.Skip("a file that is open cannot be deleted")
	}
	t.Parallel()
	for name, damage := range map[string]damage{
		"deleted":     removing(storeFile),
		"log deleted": removing(logFile),
		"replaced": func(w workspace) {
			w.run("backup", "copy.db")
			must(w.t, os.Rename(w.path("copy.db"), w.path(storeFile)))
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newSampleWorkspace(t)
			c := w.serve()
			note := c.previewed(args{"ticket_id": "T-001", "note": "Rang back."})
			damage(w)
			left := w.storeFiles()[storeFile]
			for range 2 { // the second time on a new connection
				wantMention(t, c.act("update_ticket", note, storeFailed).Message, "deleted, moved or replaced",
					"restore a backup")
			}
			c.stop()
			if name != "log deleted" {
				wantEqual(t, "what is in the store's place", w.storeFiles()[storeFile], left)
			}
		})
	}
}
