package tests

import (
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// hangTimeout fails a test whose process hangs. No passing test waits for it.
const hangTimeout = 3 * time.Minute

const storeFile = "desk.db"

// A workspace is one person's home folder, with the store that its commands share.
type workspace struct {
	t     *testing.T
	dir   string
	store string   // a file in dir, or a URL
	flags []string // for every command
	env   []string // likewise
}

func newWorkspace(t *testing.T) workspace {
	t.Helper()
	return workspace{t: t, dir: t.TempDir(), store: storeFile}
}

// environment is all that the binary inherits: none of the developer's settings or keys.
func environment(home string) []string {
	return []string{
		"HOME=" + home,
		"USERPROFILE=" + home,
		"XDG_DATA_HOME=" + filepath.Join(home, "data"),
		"TMPDIR=" + home,
		"TMP=" + home,
		"DESKWALL_ENCODER=none", // no test may reach the model hub
		"GOGC=off",              // start-up is most of this suite's time
		"GOMEMLIMIT=512MiB",
		"GORACE=" + os.Getenv("GORACE"),
	}
}

func (w workspace) command(args ...string) *exec.Cmd {
	w.t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), hangTimeout)
	w.t.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, binary(w.t), slices.Concat(args, w.flags, []string{"--store", w.store})...)
	cmd.Dir, cmd.Env, cmd.Stderr = w.dir, append(environment(w.dir), w.env...), w.t.Output()
	return cmd
}

// run returns the standard output of a command that must succeed.
func (w workspace) run(args ...string) string {
	w.t.Helper()
	out, err := w.command(args...).Output()
	if err != nil {
		w.t.Fatalf("deskwall %s: %v\n%s", strings.Join(args, " "), err, out)
	}
	return string(out)
}

func (w workspace) write(name, content string) {
	w.t.Helper()
	path := filepath.Join(w.dir, name)
	must(w.t, os.MkdirAll(filepath.Dir(path), 0o755))
	must(w.t, os.WriteFile(path, []byte(content), 0o644))
}

// A ticketRow is a row of a ticket file.
type ticketRow struct {
	ID       string   `json:"ticket_id"`
	Subject  string   `json:"subject"`
	Body     string   `json:"body"`
	Category string   `json:"category,omitempty"`
	Notes    []string `json:"notes,omitempty"`
}

func (w workspace) load(tickets ...ticketRow) {
	w.t.Helper()
	data, err := json.Marshal(tickets)
	must(w.t, err)
	w.write("tickets.json", string(data))
	w.run("import", "tickets.json")
}

// serve starts a server for a client of the latest revision that cannot ask its user.
func (w workspace) serve(flags ...string) client {
	w.t.Helper()
	return w.serveTo(host{revision: modern}, flags...)
}

// serveTo starts a server that stops when the test ends.
func (w workspace) serveTo(h host, flags ...string) client {
	w.t.Helper()
	conn, err := h.connect(w.command(append([]string{"serve"}, flags...)...))
	must(w.t, err)
	c := client{w.t, conn}
	w.t.Cleanup(c.stop)
	return c
}

func (w workspace) ledger() []record {
	w.t.Helper()
	return decodeLines[record](w.t, w.run("ledger", "export"))
}
