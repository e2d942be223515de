package tests

import (
	"net/http"
	"testing"

	"deskwall.example/deskwall/internal/helpdesk/helpdesktest"
	"deskwall.example/deskwall/internal/testutil"
)

// onAnyVendor tries one of the help desks, and in the long runs all of them.
func onAnyVendor(t *testing.T, provider string, test func(*testing.T, liveDesk)) {
	providers := []string{provider}
	if testutil.Long() {
		providers = helpdesktest.Providers()
	}
	onHelpDesks(t, providers, test)
}

func TestEveryVendorIsWatchedFiledAndAnswered(t *testing.T) {
	testutil.SkipUnlessFull(t)
	onAnyVendor(t, "connectwise", func(t *testing.T, d liveDesk) {
		d.configure("watch: {}")
		d.fileEach(
			func(t *deskTicket) { t.Comments = comments{{Text: liveRansom, TimeEntry: true, Private: true}} },
			func(t *deskTicket) { t.Files = textFile(liveRansom) },
		)
		wantMention(t, d.run("sync", liveConfig), "3 new", "2 incident", "2 routed")
		routed := d.Ticket(2)
		if routed.Group != helpdesktest.SecurityGroup || len(routed.Comments) != 2 || !routed.Comments[1].Private {
			t.Errorf("the help desk has %+v", routed)
		}
		d.Fail(helpdesktest.Fault{On: d.Listing, Status: http.StatusForbidden}) // so the server's sync is idle
		c := d.serve(liveConfig)
		c.update(args{"ticket_id": "2", "status": "resolved"}).want(t, escalationRequired)

		reply := args{"ticket_id": "1", "reply": *c.draft("1").Draft}
		d.approved(c, "send_reply", reply)
		d.Fail(helpdesktest.Fault{On: d.Message, Times: 1, Acts: true, Cut: true})
		c.act("send_reply", reply, succeeded)
		filed := c.apply(args{"ticket_id": "1", "status": "resolved", "tier": 2, "note": "Answered."})
		if !d.HasTags {
			wantMention(t, filed.Message, "tier is local only")
		}
		got := d.Ticket(1)
		if got.Status != d.Resolved || len(got.Comments) != 2 || !got.Comments[0].Mailed || got.Comments[1].Mailed {
			t.Errorf("the help desk has %+v", got)
		}
		wantEqual(t, "notes here", len(c.ticket("1").Notes), 2)
	})
}

func TestANoteIsReadBackAndAfterAPublicOneNoOtherIsSent(t *testing.T) {
	onAnyVendor(t, "halo", func(t *testing.T, d liveDesk) {
		idle := helpdesktest.Fault{On: d.Listing, Status: http.StatusForbidden}
		d.Fail(idle)
		c := d.serve(liveConfig)
		note := func(text string, want code) string {
			got := c.update(c.previewed(args{"ticket_id": "1", "note": text}))
			got.want(t, want)
			return got.Message
		}
		d.Fail(idle, helpdesktest.Fault{On: d.Message, Before: func() {
			d.Fail(idle, helpdesktest.Fault{On: d.Conversation, Status: http.StatusForbidden})
		}})
		wantMention(t, note("Called back.", effectUnknown), "prove that it is private")
		d.Fail(idle)
		note("Called back.", succeeded)

		d.SetUp(helpdesktest.Tenant{PublishesNotes: true})
		wantMention(t, note("Pat is difficult.", effectUnknown), "shows the private note to the requester")
		wantMention(t, note("Very.", targetDown), "no other is sent")
		wantEqual(t, "messages", len(d.Ticket(1).Comments), 2)
	})
}

func TestAReplyThatZendeskKeepsPrivateIsNotReportedAsSent(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	d := newLiveDesk(t, "zendesk")
	d.SetUp(helpdesktest.Tenant{ReadOnly: true}) // a light agent
	c := d.agent()
	reply := args{"ticket_id": "1", "reply": *c.draft("1").Draft}
	d.approved(c, "send_reply", reply)
	wantMention(t, c.act("send_reply", reply, targetDown).Message, "made a private note of it")
}

func TestRequestTrackerIsGivenNoReplyForARequesterWithoutAnAddress(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	d := newLiveDesk(t, "rt")
	d.injectFaults(helpdesktest.Fault{
		On: "/users", Status: http.StatusOK, Body: `{"items":[{"id":9,"Name":"pat","RealName":"Pat Lee"}]}`,
	})
	c := d.serve(liveConfig)
	reply := args{"ticket_id": "1", "reply": *c.draft("1").Draft}
	d.approved(c, "send_reply", reply)
	wantMention(t, c.act("send_reply", reply, targetDown).Message, "would reach nobody")
	wantEqual(t, "messages", len(d.Ticket(1).Comments), 0)
}

func TestDoctorNamesEachMissingRight(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	d := newLiveDesk(t, "connectwise")
	d.SetUp(helpdesktest.Tenant{ReadOnly: true})
	wantMention(t, d.run("doctor", liveConfig), "Service Tickets: Edit")
	d.Fail(helpdesktest.Fault{On: "/time/|/members", Status: http.StatusForbidden})
	wantMention(t, d.failing("doctor"), "Service Tickets: Edit", "Time Entry: Inquire", "Member Maintenance: Inquire")
	wantEqual(t, "writes", d.Writes(), nil)
}

func TestALongSyncRoutesAnIncidentBeforeItsEnd(t *testing.T) {
	t.Parallel()
	d := newLiveDesk(t, "halo")
	d.configure("watch: {}")
	d.file(2, liveRansom, "")
	for id := range int64(49) { // which begins a second page
		d.file(id+3, liveRoutine, "")
	}
	wantMention(t, d.run("sync", liveConfig), "51 new", "1 routed")
	if routed, last := d.Writes()[0].At, d.Requests("/Tickets/51")[0].At; routed.After(last) {
		t.Error("the incident waited for the last ticket")
	}
}
