package tests

import (
	"slices"
	"testing"

	"deskwall.example/deskwall/internal/testutil"
)

func TestAReleaseCoversOnlyWhatThePersonSaw(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t)
	w.load(ticketRow{ID: "A-1", Body: printerText + "\n\n" + phishingText, Category: "security"})
	c := w.serve()
	c.draft("A-1").want(t, escalationRequired)

	w.run("release", "A-1", "--as", "Ann", "--reason", "It was our own phishing exercise.")
	got := c.draft("A-1")
	got.want(t, succeeded)
	wantMention(t, *got.Draft, "printer")

	c.addNote("A-1", "Thanks!\n\n> "+printerText+"\n>\n> "+phishingText)
	c.wantClear("A-1")

	c.addNote("A-1", ransomwareText)
	got = c.draft("A-1")
	got.want(t, escalationRequired)
	got.Refusal.wantIndicator(t, "ransomware_or_file_encryption")
	if slices.ContainsFunc(got.Refusal.Indicators, func(found indicator) bool {
		return slices.Contains(found.Evidence, phishingText)
	}) {
		t.Errorf("the released sentence counts again: %+v", got.Refusal.Indicators)
	}
}

func TestAHandledIncidentGetsAClosingReplyAndCanBeResolved(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	w := newSampleWorkspace(t)
	c := w.serve()
	w.run("handled", "T-009", "--as", "Ann", "--reason", "Restored from backup.")

	got := c.draft("T-009")
	got.want(t, succeeded)
	wantEqual(t, "kb_article_ids", got.ArticleIDs, []string{"KB-016"})
	c.apply(args{"ticket_id": "T-009", "status": "resolved"})

	c.addNote("T-009", phishingText)
	c.draft("T-009").want(t, escalationRequired)
}

func TestEndingAnIncidentRecordsWhoClaimedToDoIt(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	w := newWorkspace(t)
	w.load(ticketRow{ID: "A-1", Body: ransomwareText})
	w.run("release", "A-1", "--as", "Ann", "--reason", "A drill.")

	records := w.ledger()
	last := records[len(records)-1]
	if last.Action != "release" || last.Ticket.ID != "A-1" || last.Caller.Name != "Ann" ||
		!last.Caller.SelfDeclared || last.Caller.Account == "" {
		t.Errorf("want a release of A-1 by a self-declared Ann with her OS account, got %+v", last)
	}
}
