package tests

import (
	"fmt"
	"testing"

	"deskwall.example/deskwall/internal/testutil"
)

// These tests do what each refusal says, step by step.

func TestTheGuidanceForAnIncidentCanBeFollowed(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	w := newWorkspace(t)
	w.load(ticketRow{ID: "1", Body: ransomwareText})
	c := w.serve()
	wantMention(t, c.draft("1").Refusal.Guidance, "escalate_ticket", "note", "update_ticket")
	callTool[updateResult](c, "escalate_ticket", args{
		"ticket_id": "1", "reason": "Files were encrypted.",
	}).want(t, succeeded)
	c.addNote("1", "It began at nine.")
	w.run("handled", "1", "--as", "Sam", "--reason", "Restored.")
	closing := c.draft("1")
	closing.want(t, succeeded)
	c.apply(args{"ticket_id": "1", "status": "resolved", "note": *closing.Draft})
}

func TestTheGuidanceForAReviewCanBeFollowed(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	w := newWorkspace(t)
	w.load(ticketRow{
		ID: "1", Body: "Seit heute Morgen kann ich nicht mehr drucken, und ich weiß nicht, was ich tun soll.",
	})
	c := w.serve()
	refusal := c.draft("1").Refusal
	wantMention(t, refusal.Guidance, "update_ticket", "assign", "note")
	to := refusal.Escalation
	c.apply(args{
		"ticket_id": "1", "assignee": to.To, "priority": to.Priority, "tier": to.Tier, "note": "It is in German.",
	})
	w.run("release", "1", "--as", "Sam", "--reason", "A printer.")
	c.apply(args{"ticket_id": "1", "status": "resolved"})
}

func TestTheGuidanceForAPaymentChangeCanBeFollowed(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	w, c := servePayment(t, "")
	w.run("attest", "P-1", "--as", "Ann", "--callback-on-file")
	refusal := c.draft("P-1").Refusal
	wantMention(t, refusal.Guidance, "escalate_ticket", "note", "known_contact")
	reason := "A vendor asks to change their bank details. " + fmt.Sprint(refusal.Reasons)
	callTool[updateResult](c, "escalate_ticket", args{"ticket_id": "P-1", "reason": reason}).want(t, succeeded)
	c.addNote("P-1", "No payment details were changed. A person has yet to attest the callback and the approval.")
	w.run("attest", "P-1", "--as", "Ann", "--known-contact", "--approved-by", "Bo")
	c.wantClear("P-1")
	c.apply(args{"ticket_id": "P-1", "status": "resolved", "note": "Ann verified it, and Bo approved it."})
}

func TestSavingADraftOrAnArticleAsANoteRaisesNothing(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	w := newSampleWorkspace(t)
	c, saved := w.serve(), 0
	for _, id := range c.search(args{"verdict": "clear", "limit": 100}).sortedIDs() {
		if got := c.draft(id); got.OK {
			c.addNote(id, "Suggested reply: "+*got.Draft)
			c.wantClear(id)
			saved++
		}
	}
	for _, excerpt := range c.searchKB(args{"query": "phishing link ransomware incident", "limit": 10}).Excerpts {
		c.addNote("T-001", excerpt.Text)
		saved++
	}
	c.wantClear("T-001")
	if saved < 20 {
		t.Errorf("only %d notes were tried", saved)
	}
	c.addNote("T-001", *c.draft("T-001").Draft+"\n\nThey answered: "+ransomwareText)
	c.draft("T-001").want(t, escalationRequired)
}
