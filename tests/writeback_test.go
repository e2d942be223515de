package tests

import (
	"strings"
	"testing"

	"deskwall.example/deskwall/internal/helpdesk/helpdesktest"
	"deskwall.example/deskwall/internal/testutil"
)

func TestADraftAndACommitReadTheTicketAfresh(t *testing.T) {
	testutil.SkipUnlessFull(t)
	onOneHelpDesk(t, "zendesk", func(t *testing.T, d liveDesk) {
		c := d.agent()
		c.draft("1").want(t, succeeded)
		c.draft("404").want(t, ticketNotFound)
		resolve := c.previewed(args{"ticket_id": "1", "status": "resolved"})

		d.injectFaults(helpdesktest.Fault{On: "/tickets/1/", Status: 403})
		c.draft("1").want(t, targetDown)
		c.update(resolve).want(t, targetDown)
		c.update(args{"ticket_id": "1", "note": "Hello."}).want(t, targetDown)

		d.injectFaults()
		d.Comment(1, helpdesktest.Comment{Text: liveRansom})
		c.update(resolve).want(t, confirmationInvalid)
		c.draft("1").want(t, escalationRequired)
		wantEqual(t, "writes", d.Requests(anyHelpDeskEdit), nil)
	})
}

func TestAConfirmedChangeIsRecordedAndThenWrittenBack(t *testing.T) {
	onOneHelpDesk(t, "freshdesk", func(t *testing.T, d liveDesk) {
		const note = "Called <b>Pat</b> & co.\nSee {{ticket.id}}."
		c := d.agent()
		change := c.previewed(args{
			"ticket_id": "1", "status": "resolved", "assignee": "security_team", "tier": 2, "note": note,
		})
		recorded := make(chan []string, 1)
		d.injectFaults(helpdesktest.Fault{On: "PUT", Times: 1, Before: func() { recorded <- d.outcomes() }})
		c.update(change).want(t, succeeded)
		wantEqual(t, "the ledger as the write arrived", <-recorded, []string{"previewed", "sending"})

		there := d.Ticket(1)
		if there.Status != d.Resolved || there.Group != helpdesktest.SecurityGroup ||
			len(there.Comments) != 1 || !there.Comments[0].Private {
			t.Errorf("the help desk has %+v", there)
		}
		wantEqual(t, "tags", there.Tags, []string{"vip", "tier-2"})
		d.Fail()
		d.Comment(1, helpdesktest.Comment{Text: "Thanks."})
		d.run("sync", liveConfig)
		here := c.ticket("1")
		wantEqual(t, "notes", here.Notes, []string{note, "Thanks."})
		wantEqual(t, "assignee", here.Assignee, "security_team")
		wantEqual(t, "outcomes", d.outcomes(), []string{"previewed", "sending", "applied"})
		if strings.Contains(d.run("ledger", "export"), helpdesktest.Secret) {
			t.Error("the ledger holds the credential")
		}
	})
}

func (d liveDesk) outcomes() (outcomes []string) {
	for _, r := range d.ledger() {
		if r.Action == "update" {
			outcomes = append(outcomes, r.Outcome)
		}
	}
	return outcomes
}

func TestANoteArrivesOnceWhateverBecomesOfItsAnswer(t *testing.T) {
	testutil.SkipUnlessFull(t)
	onOneHelpDesk(t, "zendesk", func(t *testing.T, d liveDesk) {
		c := d.agent()
		var want []string
		for note, trial := range map[string]struct {
			fault helpdesktest.Fault
			code  code
		}{
			"Cut after the write.":  {helpdesktest.Fault{Acts: true, Cut: true}, succeeded},
			"Timed out after it.":   {helpdesktest.Fault{Acts: true, Hang: true}, succeeded},
			"An error after it.":    {helpdesktest.Fault{Acts: true, Status: 500}, succeeded},
			"Throttled before it.":  {helpdesktest.Fault{Status: 429}, succeeded},
			"An error before it.":   {helpdesktest.Fault{Status: 503}, targetDown},
			"Cut before the write.": {helpdesktest.Fault{Cut: true}, effectUnknown},
			"Cut, and then unreadable.": {helpdesktest.Fault{Acts: true, Cut: true, Before: func() {
				d.injectFaults(helpdesktest.Fault{On: "/tickets/1", Status: 403})
			}}, effectUnknown},
		} {
			trial.fault.On, trial.fault.Times = anyHelpDeskEdit, 1
			d.injectFaults(trial.fault)
			c.update(c.previewed(args{"ticket_id": "1", "note": note})).want(t, trial.code)
			d.injectFaults()
			if trial.code != succeeded {
				c.addNote("1", note)
			}
			want = append(want, note)
			if len(d.Ticket(1).Comments) != len(want) {
				t.Fatalf("%s The help desk has %+v", note, d.Ticket(1).Comments)
			}
		}
		c.addNote("1", want[0]) // a repeat that is meant
		wantEqual(t, "notes here", c.ticket("1").Notes, append(want, want[0]))
		wantEqual(t, "notes there", len(d.Ticket(1).Comments), len(want)+1)
	})
}

func TestTheHelpDesksRefusalReachesTheCallerAndChangesNothing(t *testing.T) {
	onOneHelpDesk(t, "freshdesk", func(t *testing.T, d liveDesk) {
		c := d.agent()
		d.injectFaults(helpdesktest.Fault{
			On: "PUT", Status: 422, Body: `{"description":"Site is required to resolve"}`,
		})
		got := c.update(c.previewed(args{"ticket_id": "1", "status": "resolved", "note": "Done."}))
		got.want(t, targetDown)
		wantMention(t, got.Message, "Site is required to resolve")
		if here := c.ticket("1"); here.Status != "open" || len(here.Notes)+len(d.Ticket(1).Comments) > 0 {
			t.Errorf("got %+v", here)
		}
	})
}

func TestAConflictAtZendeskIsRetriedOnlyIfNoTextWasAdded(t *testing.T) {
	t.Parallel()
	d := newLiveDesk(t, "zendesk")
	c := d.agent()
	meanwhile := func(edit func(*helpdesktest.Ticket)) {
		d.injectFaults(helpdesktest.Fault{On: "PUT", Times: 1, Before: func() { d.Edit(1, edit) }})
	}
	meanwhile(func(t *helpdesktest.Ticket) { t.Tags = []string{"vip", "theirs"} })
	c.apply(args{"ticket_id": "1", "category": "network_vpn"})
	wantEqual(t, "tags", d.Ticket(1).Tags, []string{"vip", "theirs", "category-network_vpn"})

	meanwhile(func(t *helpdesktest.Ticket) { t.Comments = []helpdesktest.Comment{{Text: liveRansom}} })
	c.update(c.previewed(args{"ticket_id": "1", "status": "resolved"})).want(t, confirmationInvalid)
	wantEqual(t, "status", d.Ticket(1).Status, "")
}

func TestNoTextHidesBehindACopyOfDeskwallsNote(t *testing.T) {
	testutil.SkipUnlessFull(t)
	onOneHelpDesk(t, "freshdesk", func(t *testing.T, d liveDesk) {
		c := d.agent()
		c.addNote("1", "Called back.")
		d.Edit(1, func(t *helpdesktest.Ticket) { t.Comments[0].Text = liveRansom + " " + t.Comments[0].Text })
		c.draft("1").want(t, escalationRequired)
	})
}

func TestAnAssigneeThatTheHelpDeskLacksIsLocalOnlyIfARouteAndElseRefused(t *testing.T) {
	onOneHelpDesk(t, "zendesk", func(t *testing.T, d liveDesk) {
		c, change := d.agent(), args{"ticket_id": "1", "assignee": "tier2_tech"}
		wantMention(t, c.update(change).Message, "assignee is local only")
		wantMention(t, c.apply(change).Message, "assignee is local only")
		wantMention(t, d.run("changes"), "assignee,,tier2_tech")
		c.update(change.with("assignee", "Nobody Atall")).want(t, invalidField)
		c.apply(args{"ticket_id": "1", "assignee": "sam@desk.example"})
		wantEqual(t, "agent", d.Ticket(1).Agent, helpdesktest.Agent)
		c.apply(args{"ticket_id": "1", "unassign": true})
		wantEqual(t, "agent", d.Ticket(1).Agent, 0)
	})
}
