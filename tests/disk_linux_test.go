package tests

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
	"golang.org/x/sys/unix"

	"deskwall.example/deskwall/internal/gateway/upstreamtest"
	"deskwall.example/deskwall/internal/testutil"
)

// A limit on the size of files stands in for a full disk here, since it needs no privilege.

// withFileLimit returns a command that can write no file past a size.
func (w workspace) withFileLimit(kib int, args ...string) *exec.Cmd {
	w.t.Helper()
	cmd := w.command(args...)
	cmd.Path = "/bin/sh"
	cmd.Args = append([]string{"sh", "-c", fmt.Sprintf(`ulimit -f %d && exec "$@"`, 2*kib), "sh"}, cmd.Args...)
	return cmd
}

func setFileLimit(t *testing.T, p *os.Process, bytes uint64) {
	t.Helper()
	var limit unix.Rlimit
	err := unix.Prlimit(p.Pid, unix.RLIMIT_FSIZE, nil, &limit)
	limit.Cur = min(bytes, limit.Max)
	if err == nil {
		err = unix.Prlimit(p.Pid, unix.RLIMIT_FSIZE, &limit, nil)
	}
	if err != nil {
		t.Error(err)
	}
}

func TestOnAFullDiskNothingActsUntilThereIsRoom(t *testing.T) {
	testutil.SkipUnlessFull(t)
	g := newGated(t)
	c, server := startKillable(t, g.command("serve", "--demo", "--config", "deskwall.yaml"))
	t.Cleanup(c.stop)
	note := c.previewed(args{"ticket_id": "T-001", "note": "Rang back."})
	approval := g.approved(c, "psa_reply", hello)
	before, ledger := c.ticket("T-001"), g.run("ledger", "export")

	setFileLimit(t, server, 0)
	for tool, arguments := range map[string]args{
		"draft_response":     {"ticket_id": "T-001"},
		"update_ticket":      note,
		"escalate_ticket":    {"ticket_id": "T-001", "reason": "The caller sounded unsure."},
		"create_ticket":      {"body": printerText},
		"psa_reset_password": reset(1),
		"psa_reply":          hello,
	} {
		wantMention(t, c.act(tool, arguments, storeFailed).Message, "changed nothing", "disk is full", "make room")
	}
	g.wantEffects()
	c.wantUnchanged(before)
	c.wantState(approval, "approved")
	wantEqual(t, "the ledger", g.run("ledger", "export"), ledger)

	setFileLimit(t, server, unix.RLIM_INFINITY)
	c.draft("T-001").want(t, succeeded)
	c.update(note).want(t, succeeded)
	c.act("psa_reply", hello, succeeded)

	g.psa.Offer(upstreamtest.Tool{Name: "reset_password", Listing: upstreamtest.Takes("id:integer",
		"user:string"), Answer: func(gjson.Result) string {
		setFileLimit(t, server, 0)
		return upstreamtest.Text("Done.")
	}})
	wantMention(t, c.act("psa_reset_password", reset(1), effectUnknown).Message, "could not be recorded",
		"disk is full")
	setFileLimit(t, server, unix.RLIM_INFINITY)
	c.act("psa_reset_password", reset(1), effectUnknown)
	g.wantEffects("reply", "reset_password")
	g.run("doctor")
}

func TestACommandThatRunsOutOfRoomSaysSoAndCanBeRepeated(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	const toOpen = 40 // KiB, for the index of the store's log
	for name, test := range map[string]struct {
		room    int
		command string
		says    []string
	}{
		"a new store":       {toOpen, "serve --demo", []string{"disk is full"}},
		"opening":           {0, "ledger verify", []string{"disk is full"}},
		"reading an import": {1, "import tickets.jsonl", []string{"file too large", "nothing was imported"}},
		"storing an import": {toOpen, "import tickets.jsonl", []string{"disk is full", "run it again"}},
		"a backup":          {toOpen, "backup out/copy.db", []string{"out/copy.db", "disk is full"}},
		"erasing":           {4 * toOpen, "erase T-009", []string{"traces may remain", "disk is full"}},
		"the ledger's key":  {0, "ledger key --signing-key out/key", []string{"signing key", "file too large"}},
		"a pack":            {0, "pack export out", []string{"file too large"}},
	} {
		t.Run(name, func(t *testing.T) {
			skipRepeat(t, name, "a new store") // it is like "opening" and "storing an import"
			t.Parallel()
			w, command := newSampleWorkspace(t), strings.Fields(test.command)
			if name == "a new store" {
				must(t, os.Remove(w.path(storeFile)))
			}
			must(t, os.Mkdir(w.path("out"), 0o755))
			w.write("tickets.jsonl", printerTickets(100))
			wantFailure(t, w.withFileLimit(test.room, command...), 2, test.says...)
			must(t, filepath.WalkDir(w.path("out"), func(path string, entry os.DirEntry, err error) error {
				if err == nil && !entry.IsDir() {
					t.Errorf("%s was left behind", path)
				}
				return err
			}))
			w.run(command...)
			w.run("doctor")
		})
	}
}

func TestOutputThatIsLostIsAFailure(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	full, err := os.OpenFile("/dev/full", os.O_WRONLY, 0)
	if err != nil {
		t.Skip(err)
	}
	defer full.Close()
	w := newSampleWorkspace(t)
	w.write("tickets.jsonl", printerTickets(1))
	for _, command := range []string{
		"ledger export --signed", "ledger checkpoint", "ledger verify",
		"ledger report --format html", "ledger key", "ledger prove 1",
		"scan tickets.jsonl", "scan tickets.jsonl --format html",
		"import tickets.jsonl", "show T-001", "changes", "kb list",
		"keys create bot --role agent", "client-config claude-desktop",
	} {
		cmd := w.command(strings.Fields(command)...)
		cmd.Stdout = full
		wantFailure(t, cmd, 2, "no space left")
	}
}
