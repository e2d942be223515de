package tests

import (
	"regexp"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"deskwall.example/deskwall/internal/helpdesk/helpdesktest"
	"deskwall.example/deskwall/internal/testutil"
)

func TestAKillDuringAReplyNeverSendsASecond(t *testing.T) {
	testutil.SkipUnlessLong(t)
	for name, arrives := range map[string]bool{"it arrives": true, "it is lost": false} {
		t.Run(name, func(t *testing.T) {
			onEachHelpDesk(t, func(t *testing.T, d liveDesk) { killDuringAReply(t, d, arrives) })
		})
	}
}

func killDuringAReply(t *testing.T, d liveDesk, arrives bool) {
	d.injectFaults()
	c, server := startKillable(t, d.command("serve", liveConfig))
	reply := drafted(c)
	d.approved(c, "send_reply", reply)
	d.injectFaults(helpdesktest.Fault{On: anyHelpDeskEdit, Times: 1, Acts: arrives, Cut: true, Before: func() {
		_ = server.Kill() // if it lives, the call below is answered
	}})
	if got, err := c.try(t.Context(), "send_reply", reply); err == nil {
		t.Fatalf("a dead server answered %s", got.text)
	}
	_ = c.session.Close() // which says that it was killed

	if arrives {
		pollUntil(t.Context(), func() bool { return len(d.Ticket(1).Comments) > 0 })
		wantMention(t, d.agent().act("send_reply", reply, succeeded).text, `"duplicate":true`)
	} else {
		c = d.agent()
		open := c.act("send_reply", reply, effectUnknown)
		c.stop()
		wantEqual(t, "replies while it is in doubt", len(d.Ticket(1).Comments), 0)
		stated := regexp.MustCompile(`from (\S+) on`).FindStringSubmatch(open.Message)
		if stated == nil {
			t.Fatalf("the refusal does not say when it can be settled: %s", open.Message)
		}
		from, err := time.Parse(time.RFC3339, stated[1])
		must(t, err)
		after(time.Until(from))(t.Context())
		d.run("approvals", "settle", open.ApprovalID, "--as", "Dana", "--did-not-happen")
		c = d.agent()
		d.approved(c, "send_reply", reply)
		c.act("send_reply", reply, succeeded)
	}
	wantEqual(t, "replies", len(d.Ticket(1).Comments), 1)
	wantMention(t, d.run("ledger", "verify"), "intact")
}

func TestOnAFullDiskAReplyWaitsAndThenGoesOnce(t *testing.T) {
	testutil.SkipUnlessLong(t)
	onEachHelpDesk(t, func(t *testing.T, d liveDesk) {
		d.injectFaults()
		c, server := startKillable(t, d.command("serve", liveConfig))
		t.Cleanup(c.stop)
		reply := drafted(c)
		approval := d.approved(c, "send_reply", reply)

		setFileLimit(t, server, 0)
		wantMention(t, c.act("send_reply", reply, storeFailed).Message, "disk is full")
		wantEqual(t, "replies", len(d.Ticket(1).Comments), 0)
		c.wantState(approval, "approved")

		setFileLimit(t, server, unix.RLIM_INFINITY)
		d.injectFaults(helpdesktest.Fault{On: anyHelpDeskEdit, Before: func() { setFileLimit(t, server, 0) }})
		wantMention(t, c.act("send_reply", reply, effectUnknown).Message, "disk is full")

		setFileLimit(t, server, unix.RLIM_INFINITY)
		wantMention(t, c.act("send_reply", reply, succeeded).text, `"duplicate":true`)
		wantEqual(t, "replies", len(d.Ticket(1).Comments), 1)
		wantMention(t, d.run("ledger", "verify"), "intact")
	})
}
