package tests

import (
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"deskwall.example/deskwall/internal/testutil"
)

func withCRLF(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") }

// asNotepadSaves and asPowerShellSaves write text as those do on Windows.
func asNotepadSaves(text string) string { return "\ufeff" + withCRLF(text) }

func asPowerShellSaves(text string) string {
	saved, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(withCRLF(text))
	return saved
}

// resaved returns a workspace with the same files, saved in another way.
func (w workspace) resaved(save func(string) string) workspace {
	w.t.Helper()
	other, files := newWorkspace(w.t), os.DirFS(w.dir)
	must(w.t, fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(files, name)
		other.write(name, save(string(content)))
		return err
	}))
	return other
}

func TestFilesSavedOnWindowsGiveTheSameResults(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	unix := newWorkspace(t)
	unix.run("pack", "init", "pack")
	unix.write("pack/indicators/lion.yaml", "id: lion\ndescription: |\n  A lion\n  is loose.\nany_of:\n"+
		"  - >-\n    lion ~3\n    lobby\nexamples:\n  match: [A lion in the lobby]\n  no_match: [A lion]\n")
	unix.write("kb/a.md", "---\nid: KB-900\naudience: customer\n"+
		"keywords: [printer, offline, queue]\n---\n# Printer is offline\n\n"+
		"1. Switch the printer off\n   and on.\n"+
		"2. Empty the print queue of stuck jobs.\n\n> [!STAFF]\n> Restart the spooler.\n")
	unix.write("secrets.env", "PACK=pack\nKB=\"kb\"\n")
	unix.write("deskwall.yaml", "env_file: secrets.env\npack: $PACK\nkb: $KB\n")
	unix.write("labels.yaml", "priority:\n  high: [hoch]\n")
	unix.write("tickets.csv", "id,subject,body,priority\nA-1,Visitor,\"Hello,\n\n"+
		"There is a lion\nin the lobby.\",hoch\nA-2,Printer,"+printerText+",low\n")
	windows := unix.resaved(asNotepadSaves)

	results := func(w workspace) map[string]string {
		run := func(args ...string) string { return w.run(append(args, "--config", "deskwall.yaml")...) }
		run("import", "tickets.csv", "--labels", "labels.yaml")
		c := w.serve("--config", "deskwall.yaml")
		draft := c.draft("A-2")
		draft.want(t, succeeded)
		return map[string]string{
			"scan":     run("scan", "tickets.csv", "--format", "jsonl"),
			"articles": run("kb", "list"),
			"lint":     w.run("pack", "lint", "pack"),
			"digest":   packLine(t, run("doctor")),
			"priority": c.ticket("A-1").Priority,
			"draft":    *draft.Draft,
		}
	}
	want := results(unix)
	wantMention(t, want["scan"], `"id":"lion"`)
	wantEqual(t, "priority", want["priority"], "high")
	wantEqual(t, "results", results(windows), want)
}

func TestTheLedgersFilesVerifyHoweverWindowsSavesThem(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	w := newWorkspace(t)
	w.load(ticketRow{ID: "A-1", Subject: "Files", Body: ransomwareText})
	saved := map[string]string{
		"public": w.run("ledger", "key"), "checkpoint": w.run("ledger", "checkpoint"),
		"export": w.run("ledger", "export", "--signed"), "proof": w.run("ledger", "prove", "1"),
	}
	private, err := os.ReadFile(filepath.Join(w.dir, "data", "deskwall", "ledger.key"))
	must(t, err)
	saved["private"] = string(private)

	for _, save := range []func(string) string{withCRLF, asNotepadSaves, asPowerShellSaves} {
		for name, content := range saved {
			w.write(name, save(content))
		}
		wantMention(t, w.run("ledger", "verify", "--checkpoint", "checkpoint", "--key", "public"),
			"matches every record")
		wantMention(t, w.run("ledger", "verify", "--export", "export", "--key", "public"), "matches every record")
		wantMention(t, w.run("ledger", "verify", "--proof", "proof", "--key", "public"), "the proof holds")
		wantEqual(t, "public key", w.run("ledger", "key", "--signing-key", "private"), saved["public"])
	}
}

func TestAStoreIsTheFileThatItsPathNames(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	names := []string{"Zoë's R&D (100%) #1/a%41 b=c;d.db"}
	drive, share := `C:\Users\Ann\desk.db`, `\\server\share\desk.db`
	if runtime.GOOS != "windows" { // where these are not names
		names = append(names, "why?mode=memory", "file:desk.db", drive, share)
	}
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			skipRepeat(t, name, "file:desk.db", drive, share)
			t.Parallel()
			w := newWorkspace(t)
			run := func(store string, args ...string) string {
				return mustRun(t, w.dir, environment(w.dir), append([]string{binary(t), "--store", store}, args...)...)
			}
			w.write("a.csv", "id,body\nA-1,"+ransomwareText)
			run(name, "import", "a.csv")
			run(filepath.Join(w.dir, name), "backup", name+".copy")
			for _, file := range []string{name, name + ".copy"} {
				must(t, os.Rename(filepath.Join(w.dir, file), filepath.Join(w.dir, "plain.db")))
				wantMention(t, run("plain.db", "show", "A-1"), "incident")
			}
		})
	}
}
