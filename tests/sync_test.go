package tests

import (
	"fmt"
	"testing"
	"time"

	"deskwall.example/deskwall/internal/helpdesk/helpdesktest"
	"deskwall.example/deskwall/internal/testutil"
)

func TestSyncReadsWhatChangedToItsLastPageAndWritesNothing(t *testing.T) {
	onOneHelpDesk(t, "zendesk", func(t *testing.T, d liveDesk) {
		d.file(2, liveRansom, d.Resolved)
		d.Edit(3, func(t *helpdesktest.Ticket) { t.Subject, t.Type = "Please look", "Security Incident" })
		wantMention(t, d.run("sync", liveConfig), "3 new", "2 incident",
			"1 arrived already resolved", "filed as security")

		for n := range 100 {
			d.Comment(1, helpdesktest.Comment{Text: fmt.Sprint("Still waiting, day ", n)})
		}
		d.Comment(1, helpdesktest.Comment{Text: liveRansom})
		wantMention(t, d.run("sync", liveConfig), "1 ticket (0 new, 1 updated, 0 unchanged): 1 incident")
		wantMention(t, d.run("sync", liveConfig), "Synced 0 tickets")
		wantEqual(t, "writes", d.Requests(anyHelpDeskEdit), nil)

		c := d.serve()
		wantEqual(t, "the incident queue", c.search(args{"verdict": "incident"}).TotalMatched, 2)
		c.draft("1").want(t, targetDown) // this server has no way to read it
	})
}

func TestATicketThatCannotBeReadHoldsUpNoOtherAndIsTriedAgain(t *testing.T) {
	onOneHelpDesk(t, "zendesk", func(t *testing.T, d liveDesk) {
		for id := range int64(6) {
			d.file(id+2, liveRoutine, "")
		}
		d.Fail(helpdesktest.Fault{On: "/tickets/[2456]/", Status: 403, Body: "Not in your group"})
		wantMention(t, d.failing("sync"), "2 new", "ticket 2 was not read", "Not in your group")
		d.Fail()
		wantMention(t, d.run("sync", liveConfig), "5 tickets (5 new")
	})
}

func TestTicketsThatCanNeverBeReadDoNotHideThoseBehindThem(t *testing.T) {
	testutil.SkipUnlessFull(t)
	onOneHelpDesk(t, "freshdesk", func(t *testing.T, d liveDesk) {
		for id := range int64(3) {
			d.file(id+2, liveRoutine, "")
		}
		d.file(5, liveRansom, "")
		d.Fail(helpdesktest.Fault{On: "/tickets/[234]/", Status: 403, Body: "Not in your group"})
		d.failing("sync")
		d.failing("sync")
		wantEqual(t, "incidents", d.withVerdict("incident"), 1)
	})
}

func TestServeKeepsSyncing(t *testing.T) {
	t.Parallel()
	d := newLiveDesk(t, "freshdesk")
	d.write("live.yaml", fmt.Sprintf("source: {provider: freshdesk, base_url: %q, api_key: %s, sync_every: 20ms}",
		d.URL, helpdesktest.Secret))
	c := d.serve(liveConfig)
	await := func(filters args) {
		for deadline := time.Now().
			Add(hangTimeout); c.search(filters).TotalMatched == 0; time.Sleep(20 * time.Millisecond) {
			if time.Now().After(deadline) {
				t.Fatalf("no ticket came for %v", filters)
			}
		}
	}
	await(args{})
	d.file(2, liveRansom, "")
	await(args{"verdict": "incident"})
}

func TestSyncAdoptsItsOwnExportAndKeepsAnotherDesksTicketApart(t *testing.T) {
	testutil.SkipUnlessFull(t)
	onOneHelpDesk(t, "freshdesk", func(t *testing.T, d liveDesk) {
		d.file(2, liveRansom, "")
		d.load(ticketRow{ID: "1", Subject: "VPN"}, ticketRow{ID: "2", Subject: "Printer", Body: "It is offline."})
		wantMention(t, d.run("sync", liveConfig), "1 new, 1 updated", d.Provider+":2")
		c := d.agent()
		c.addNote(d.Provider+":2", "Seen.")
		c.addNote("2", "Toner.")
		if got := d.Ticket(2).Comments; len(got) != 1 {
			t.Errorf("the help desk has %+v", got)
		}
		wantMention(t, d.run("changes"), "Toner.")
	})
}

func TestAnErasedTicketIsNotFetchedAgain(t *testing.T) {
	testutil.SkipUnlessFull(t)
	onOneHelpDesk(t, "zendesk", func(t *testing.T, d liveDesk) {
		d.run("sync", liveConfig)
		d.run("erase", "1")
		d.Comment(1, helpdesktest.Comment{Text: "Ask for Zebedee."})
		wantMention(t, d.run("sync", liveConfig), "erased: 1")
		d.agent().draft("1").want(t, targetDown)
		wantEqual(t, "traces", d.traces("Zebedee", liveRoutine), nil)
	})
}

func TestDoctorReadsTheHelpDeskAndSaysWhatIsWrong(t *testing.T) {
	onOneHelpDesk(t, "freshdesk", func(t *testing.T, d liveDesk) {
		d.configure("watch: {}")
		wantMention(t, d.run("doctor", liveConfig), "routes to security_team")
		d.Fail(helpdesktest.Fault{On: "/groups", Status: 403})
		wantMention(t, d.failing("doctor"), "cannot route", "hint: add groups")
		d.Fail(helpdesktest.Fault{Status: 401, Body: "Wrong key " + helpdesktest.Secret})
		wantMention(t, collapseSpace(d.failing("doctor")), "FAIL source", "credentials", "skip model")
		wantEqual(t, "writes", d.Requests(anyHelpDeskEdit), nil)
	})
}
