package tests

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"deskwall.example/deskwall/internal/testutil"
)

// traces returns the words that some file of the store holds, its log included.
func (w workspace) traces(words ...string) (found []string) {
	w.t.Helper()
	files, err := filepath.Glob(filepath.Join(w.dir, storeFile+"*"))
	must(w.t, err)
	var content []byte
	for _, file := range files {
		data, err := os.ReadFile(file)
		must(w.t, err)
		content = append(content, bytes.ToLower(data)...)
	}
	for _, word := range words {
		if bytes.Contains(content, []byte(word)) {
			found = append(found, word)
		}
	}
	return found
}

func TestErasingLeavesNoTraceInTheFilesOfARunningServer(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	// The index keeps only the end of a word that starts like its neighbour, so the ends are looked for.
	secrets := []string{"xsubjekt", "xevidenz", "xearlyr", "xnotiz", "xagentz", "xnamz", "xadresz", "xanhang", "xlangz"}
	w := newSampleWorkspace(t)
	write := func(body string) {
		data, err := json.Marshal([]args{{
			"id": "E-1", "subject": "qqxsubjekt", "body": body,
			"notes": []string{"qqxnotiz"}, "attachments": []string{"qqxanhang.pdf"},
			"requester": args{"name": "Ann Qqxnamz", "email": "qqxadresz@acme.example"},
		}})
		must(t, err)
		w.write("erased.json", string(data))
	}
	c := w.serve()
	for _, body := range []string{
		"qqxearlyr " + ransomwareText,
		"All our qqxevidenz files are encrypted and there is a ransom note. " + strings.Repeat("qqxlangz ", 3000),
	} {
		write(body)
		w.run("import", "erased.json")
	}
	c.addNote("E-1", "qqxagentz")
	w.run("release", "E-1", "--as", "Sam", "--reason",
		"Qqxnamz says our qqxevidenz files are encrypted, but it was a drill.")
	wantEqual(t, "traces before", w.traces(secrets...), secrets)

	w.run("erase", "e-1")
	wantEqual(t, "traces after", w.traces(secrets...), nil)
	wantEqual(t, "found by its words", len(c.search(args{"query": "qqxsubjekt"}).sortedIDs()), 0)
	wantMention(t, fmt.Sprint(c.search(args{"query": "spreadsheets"}).sortedIDs()), "T-009")
	wantMention(t, w.run("ledger", "verify"), "intact")

	w.run("import", "erased.json")
	write("qqxevidenz, changed at the source")
	_ = w.command("import", "erased.json").Run() // skipped or refused, it must store nothing
	wantEqual(t, "traces after importing again", w.traces(secrets...), nil)
}

func TestErasingDoesNotEndAnIncident(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	w := newWorkspace(t)
	w.load(ticketRow{ID: "A-1", Body: ransomwareText})
	w.run("erase", "A-1")
	wantEqual(t, "traces", w.traces(strings.ToLower(ransomwareText)), nil)
	w.write("pack/rego/data.yaml", "scorer: {review: 0.6}")
	c := w.serve("--pack", "pack")
	c.draft("A-1").want(t, escalationRequired)
	c.addNote("A-1", "Rang the client.")
	c.update(args{"ticket_id": "A-1", "status": "resolved"}).want(t, escalationRequired)
	wantMention(t, w.run("handled", "A-1", "--as", "Sam", "--reason", "Restored."), "clear")
}

func TestErasingTakesAHeldRequestWithIt(t *testing.T) {
	testutil.SkipUnlessFull(t)
	w := withSystem(t, "")
	w.load(ticketRow{ID: "A-1", Body: printerText})
	c := w.agent()
	held := c.act("propose_action", proposing("Send qqxheldz to the client").with("ticket_id", "A-1"), approvalRequired)
	wantEqual(t, "traces before", w.traces("xheldz"), []string{"xheldz"})
	w.run("erase", "A-1")
	wantEqual(t, "traces after", w.traces("xheldz"), nil)
	c.wantState(held.ApprovalID, "expired")
}
