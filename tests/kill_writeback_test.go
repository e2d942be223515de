package tests

import (
	"fmt"
	"testing"

	"deskwall.example/deskwall/internal/helpdesk/helpdesktest"
	"deskwall.example/deskwall/internal/testutil"
)

func TestAKillDuringAWriteBackLeavesItsRecordAndTheNoteArrivesOnce(t *testing.T) {
	testutil.SkipUnlessFull(t)
	onOneHelpDesk(t, "freshdesk", func(t *testing.T, d liveDesk) {
		var notes, outcomes []string
		for _, arrives := range []bool{false, true} {
			note := fmt.Sprint("Rang back, attempt ", len(notes))
			d.injectFaults()
			c, server := startKillable(t, d.command("serve", liveConfig))
			change := c.previewed(args{"ticket_id": "1", "note": note})
			d.injectFaults(helpdesktest.Fault{On: anyHelpDeskEdit, Times: 1, Acts: arrives, Cut: true, Before: func() {
				_ = server.Kill() // if it lives, the call below is answered
			}})
			if got, err := c.try(t.Context(), "update_ticket", change); err == nil {
				t.Fatalf("a dead server answered %s", got.text)
			}
			_ = c.session.Close() // which says that it was killed
			outcomes = append(outcomes, "previewed", "sending")
			wantEqual(t, "the ledger after the kill", d.outcomes(), outcomes)
			pollUntil(t.Context(), func() bool { return !arrives || len(d.Ticket(1).Comments) > len(notes) })

			c = d.agent()
			c.update(change).want(t, confirmationInvalid)
			c.addNote("1", note)
			notes, outcomes = append(notes, note), d.outcomes()
			wantEqual(t, "notes here", c.ticket("1").Notes, notes)
			wantEqual(t, "notes there", len(d.Ticket(1).Comments), len(notes))
			c.stop()
		}
		wantMention(t, d.run("ledger", "verify"), "intact")
	})
}
