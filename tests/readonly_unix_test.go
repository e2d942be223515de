//go:build unix

package tests

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"deskwall.example/deskwall/internal/testutil"
)

// An otherUser runs commands in a workspace as an unprivileged user, since root ignores file permissions.
type otherUser struct{ workspace }

func asOtherUser(w workspace) otherUser {
	w.t.Helper()
	o := otherUser{w}
	for _, dir := range []string{scratch, filepath.Dir(w.dir)} {
		must(w.t, os.Chmod(dir, 0o755))
	}
	probe := o.command("help")
	if err := probe.Start(); err != nil {
		w.t.Skip("root cannot start the program as another user here: ", err)
	}
	must(w.t, probe.Wait())
	return o
}

func (o otherUser) command(args ...string) *exec.Cmd {
	const nobody = 65534
	cmd := o.workspace.command(args...)
	if os.Getuid() == 0 {
		cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	}
	return cmd
}

func (o otherUser) run(args ...string) string {
	o.t.Helper()
	out, err := o.command(args...).Output()
	must(o.t, err)
	return string(out)
}

func TestAReadOnlyStoreCanBeAuditedButNotChanged(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	for name, test := range map[string]struct {
		file, folder os.FileMode
		prepare      func(workspace)
	}{
		"file":   {0o444, 0o777, func(workspace) {}},
		"folder": {0o666, 0o555, func(workspace) {}},
		"backup": {0o444, 0o555, func(w workspace) {
			w.run("backup", "copy.db")
			must(w.t, os.Rename(w.path("copy.db"), w.path(storeFile)))
		}},
		"with its log": {0o444, 0o555, escalateAndDie},
	} {
		t.Run(name, func(t *testing.T) {
			skipRepeat(t, name, "folder", "backup")
			t.Parallel()
			w := newSampleWorkspace(t)
			o, records := asOtherUser(w), len(w.ledger())
			test.prepare(w)
			w.write("pack/indicators/coffee_leak.yaml", coffeeIndicator)
			must(t, os.Mkdir(w.path("out"), 0o777))
			must(t, os.Chmod(w.path("out"), 0o777))
			files := w.storeFiles()
			for name := range files {
				must(t, os.Chmod(w.path(name), test.file))
			}
			must(t, os.Chmod(w.dir, test.folder))
			t.Cleanup(func() { must(t, os.Chmod(w.dir, 0o755)) })

			wantMention(t, o.run("ledger", "verify"), "intact")
			export := o.run("ledger", "export")
			logged := name == "with its log"
			if strings.Count(export, "\n") < records || strings.Contains(export, `"escalated"`) != logged {
				t.Errorf("the export is not whole:\n%s", export)
			}
			wantMention(t, o.run("show", "T-009"), "incident")
			wantMention(t, o.run("show", "T-009", "--pack", "pack"), "incident") // as after an upgrade
			o.run("backup", "out/copy.db")

			for _, command := range []string{
				"serve", "release T-009 --as Dana --reason Mistaken.", "erase T-009", "keys create bot --role agent",
			} {
				wantFailure(t, o.command(strings.Fields(command)...), 2, "read-only", "let this account write")
			}
			wantFailure(t, o.command("doctor"), 1, "read-only")
			wantEqual(t, "the store's files", w.storeFiles(), files)
		})
	}
}

func TestAReadOnlyLogWithoutItsIndexIsExplained(t *testing.T) {
	t.Parallel()
	w := newSampleWorkspace(t)
	o := asOtherUser(w)
	escalateAndDie(w)
	must(t, os.Remove(w.path(storeFile+"-shm")))
	for name := range w.storeFiles() {
		must(t, os.Chmod(w.path(name), 0o444))
	}
	must(t, os.Chmod(w.dir, 0o555))
	t.Cleanup(func() { must(t, os.Chmod(w.dir, 0o755)) })
	wantFailure(t, o.command("ledger", "verify"), 2, "read-only", storeFile+"-shm")
}

func TestAStoreThatCannotBeReadIsNotCalledDamaged(t *testing.T) {
	t.Parallel()
	w := newSampleWorkspace(t)
	o := asOtherUser(w)
	must(t, os.Chmod(w.dir, 0o755))
	must(t, os.Chmod(w.path(storeFile), 0))
	wantFailure(t, o.command("ledger", "verify"), 2, "may not read it")
}

func TestAReadOnlyStoreInAnEarlierFormatCanBeAudited(t *testing.T) {
	t.Parallel()
	w := newFormat1Workspace(t)
	o, scratch := asOtherUser(w), w.path("tmp")
	must(t, os.Mkdir(scratch, 0o777))
	must(t, os.Chmod(scratch, 0o777))
	must(t, os.Chmod(w.path(storeFile), 0o444))
	must(t, os.Chmod(w.dir, 0o555))
	t.Cleanup(func() { must(t, os.Chmod(w.dir, 0o755)) })
	files := w.storeFiles()
	command := func(args ...string) *exec.Cmd {
		cmd := o.command(args...)
		cmd.Env = append(cmd.Env, "TMPDIR="+scratch)
		return cmd
	}

	for want, args := range map[string][]string{"intact": {"ledger", "verify"}, "jam.png": {"show", "2"}} {
		out, err := command(args...).Output()
		must(t, err)
		wantMention(t, string(out), want)
	}
	wantFailure(t, command("erase", "2"), 2, "read-only")
	wantEqual(t, "the store's files", w.storeFiles(), files)
	left, err := os.ReadDir(scratch)
	must(t, err)
	wantEqual(t, "temporary copies", len(left), 0)
}
