package tests

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"deskwall.example/deskwall/internal/testutil"
)

func TestAWriteSurvivesARestartWithItsAuthorAndTime(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	w := newWorkspace(t)
	first := w.serve("--demo", "--as", "triage-bot")
	written := first.apply(args{"ticket_id": "T-001", "status": "pending", "note": "Rang back."}).Ticket
	first.stop()

	w.serve("--demo").wantUnchanged(written)
	wantEqual(t, "notes", written.Notes, []string{"Rang back."})
	wantEqual(t, "note_details", written.NoteDetails, []noteDetail{{"triage-bot", written.UpdatedAt}})
	if written.UpdatedAt.Equal(written.CreatedAt) || written.UpdatedAt.IsZero() {
		t.Errorf("updated_at is %v, not the time of the write", written.UpdatedAt)
	}
}

func TestTwoProcessesWriteToOneFileAndOneChain(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	const rounds = 8
	w := newSampleWorkspace(t)
	ann, bob := w.serve("--as", "ann"), w.serveTo(host{revision: legacy}, "--as", "bob")

	var wg sync.WaitGroup
	for id, c := range map[string]client{"T-001": ann, "T-002": bob} {
		wg.Go(func() {
			t.Run(id, func(t *testing.T) {
				for round := range rounds {
					c.in(t).addNote(id, fmt.Sprintf("Rang back, attempt %d.", round))
					c.in(t).draft("T-009").want(t, escalationRequired)
				}
			})
		})
	}
	wg.Wait()

	wantEqual(t, "bob's notes as ann sees them", len(ann.ticket("T-002").Notes), rounds)
	wantEqual(t, "ann's notes as bob sees them", len(bob.ticket("T-001").Notes), rounds)
	wantMention(t, w.run("ledger", "verify"), "intact")
}

func TestEachDraftRefusalAndWriteIsRecordedWithoutTicketText(t *testing.T) {
	t.Parallel()
	w := newSampleWorkspace(t)
	c := w.serve("--as", "triage-bot")
	earlier := len(w.ledger())

	c.search(args{"query": "printer"})
	c.draft("T-001").want(t, succeeded)
	c.draft("T-009").want(t, escalationRequired)
	c.update(args{"ticket_id": "T-009", "status": "resolved"}).want(t, escalationRequired)
	c.apply(args{"ticket_id": "T-003", "status": "pending", "note": "Rang Denise about the toner."})

	export := w.run("ledger", "export")
	var decisions []string
	for _, r := range decodeLines[record](t, export)[earlier:] {
		decisions = append(decisions, r.Action+" "+r.Ticket.ID+" "+r.Outcome)
		wantEqual(t, "caller", r.Caller.Name, "triage-bot")
		if r.Pack == "" || r.Ticket.ID == "T-009" && !slices.Contains(r.Rules, "ransomware_or_file_encryption") {
			t.Errorf("the record lacks its pack or rules: %+v", r)
		}
	}
	wantEqual(t, "decisions", decisions, []string{
		"draft T-001 drafted",
		"draft T-009 SECURITY_ESCALATION_REQUIRED",
		"update T-009 SECURITY_ESCALATION_REQUIRED",
		"update T-003 previewed",
		"update T-003 applied",
	})
	for _, text := range []string{"won't connect", "Imogen", "HOW_TO_RECOVER", "spreadsheets", "Denise", "toner"} {
		if strings.Contains(export, text) {
			t.Errorf("the ledger holds the ticket text %q", text)
		}
	}
}

func TestAnAuditorCanCheckTheChainFromTheExportAlone(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t)
	w.load(ticketRow{ID: "A-1", Body: ransomwareText})
	export := w.run("ledger", "export")
	head := ""
	for i, line := range strings.Split(strings.TrimSpace(export), "\n") {
		wantEqual(t, fmt.Sprint("previous of record ", i+1), decodeLines[record](t, line)[0].Previous, head)
		head = fmt.Sprintf("%x", sha256.Sum256([]byte(line)))
	}
	wantMention(t, w.run("ledger", "verify"), head)
}

func TestAnImportedCSVCanBeSearchedDraftedForAndUpdated(t *testing.T) {
	testutil.SkipUnlessFull(t)
	onOneRevision(t, func(t *testing.T, revision string) {
		w := newWorkspace(t)
		w.write("export.csv", "Ticket Number,Summary,Description,Company,Contact,Issue Type,Status\r\n"+
			"1042,Printer offline,"+printerText+",Acme,Ann Lee <ann@acme.example>,Peripherals,open\r\n"+
			"1043,Shared drive,"+ransomwareText+",Acme,Bo Chen,Storage,open\r\n")
		w.run("import", "export.csv")
		c := w.serveTo(host{revision: revision})

		wantEqual(t, "by words", c.search(args{"query": "print queue", "client": "acme"}).sortedIDs(), []string{"1042"})
		wantEqual(t, "by the desk's own category", c.search(args{"category": "storage"}).sortedIDs(), []string{"1043"})
		got := c.draft("1042")
		got.want(t, succeeded)
		wantMention(t, *got.Draft, "Hello Ann,", "printer")
		c.draft("1043").want(t, escalationRequired)
		c.apply(args{"ticket_id": "1042", "status": "resolved", "note": "Replaced the toner."})
		wantEqual(t, "by the new note",
			c.search(args{"query": "toner", "status": "resolved"}).sortedIDs(), []string{"1042"})
	})
}
