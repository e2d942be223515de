package tests

import (
	"fmt"
	"strings"
	"testing"

	"deskwall.example/deskwall/internal/testutil"
)

// newFormat1Workspace has a store in format 1 that holds what migration 2 must tell apart:
//
//	1      an incident, reported in its body and in a note, and handled
//	2      imported with the status upstream and an attachment
//	3      a payment change with two conditions attested
//	4      erased
//	psa:9  imported under that id, with the channel psa
//	psa:1  the copy of an upstream's ticket
//	psa:2  a copy that was escalated, which then gave it the status open
func newFormat1Workspace(t *testing.T) workspace {
	t.Helper()
	w := newWorkspace(t)
	w.write(storeFile, gunzipped(t, "testdata/stores/1/origins.db.gz"))
	return w
}

func TestAMigratedStoreKnowsWhereEachTicketCameFrom(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	w := newFormat1Workspace(t)
	c := w.serve()
	wantEqual(t, "the desk's own tickets", c.search(args{}).sortedIDs(), []string{"1", "2", "3", "4", "psa:9"})
	wantEqual(t, "incidents", c.search(args{"verdict": "incident"}).sortedIDs(), []string{"3", "psa:2"})
	for _, id := range []string{"psa:1", "psa:2"} {
		c.draft(id).want(t, "TICKET_NOT_FOUND")
		wantMention(t, w.run("show", id), "marmalade")
	}
	wantMention(t, w.run("show", "2"), "Not read: jam.png")
	wantMention(t, w.run("ledger", "verify"), "intact")
}

func TestWhatPeopleDecidedHoldsInAMigratedStore(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	const report = "All our files have been encrypted and there is a ransom note."
	w := newFormat1Workspace(t)
	c := w.serve()
	c.wantClear("1")
	wantMention(t, w.run("attest", "3", "--as", "Dana", "--approved-by", "Kim"), "3 is clear")

	w.load(ticketRow{ID: "4", Subject: "Sick note", Body: "My diagnosis is private."},
		ticketRow{ID: "1", Subject: "Drive", Notes: []string{report}})
	c.wantClear("1")
	if shown := w.run("show", "4"); strings.Contains(shown, "diagnosis") {
		t.Errorf("erased text has come back: %s", shown)
	}
	w.load(ticketRow{ID: "1", Subject: "Drive", Notes: []string{report, report}})
	wantEqual(t, "reported again", fmt.Sprint(c.ticket("1").Verdict), "incident")
}
