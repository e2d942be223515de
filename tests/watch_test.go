package tests

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"deskwall.example/deskwall/internal/helpdesk/helpdesktest"
	"deskwall.example/deskwall/internal/testutil"
)

// A chatChannel counts the alerts that it takes.
type chatChannel struct {
	alerts atomic.Int64
	down   atomic.Bool
}

func (d liveDesk) watch() *chatChannel {
	channel := new(chatChannel)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		if channel.down.Load() {
			w.WriteHeader(http.StatusForbidden)
		} else {
			channel.alerts.Add(1)
		}
	}))
	d.t.Cleanup(server.Close)
	d.configure(fmt.Sprintf("watch: {webhook: %q}", server.URL+"/"+helpdesktest.Secret))
	return channel
}

func TestWatchActsOncePerIncidentAcrossProcesses(t *testing.T) {
	testutil.SkipUnlessFull(t)
	onOneHelpDesk(t, "freshdesk", func(t *testing.T, d liveDesk) {
		channel := d.watch()
		d.Comment(1, helpdesktest.Comment{Text: liveRansom})
		d.file(2, liveRansom, d.Resolved)
		d.file(3, liveRoutine, "")
		first := d.command("sync", liveConfig)
		must(t, first.Start())
		d.run("sync", liveConfig)
		must(t, first.Wait())
		d.run("sync", liveConfig)
		routed := d.Ticket(1)
		if channel.alerts.Load() != 1 || routed.Group != helpdesktest.SecurityGroup ||
			len(routed.Comments) != 2 || len(d.Requests("^P.*/tickets/[23]")) > 0 {
			t.Fatalf("got %d alerts, and %+v", channel.alerts.Load(), routed)
		}
		wantEqual(t, "tags", routed.Tags, []string{"vip", "deskwall-incident"})

		// The reason would be an incident if it were read as the ticket's text.
		d.run("release", "1", "--as", "Kim", "--reason",
			"A drill: we only said that the files were encrypted by ransomware.", liveConfig)
		noted := d.Ticket(1).Comments
		if len(noted) != 3 || !noted[2].Private || !strings.Contains(noted[2].Text, "by Kim: A drill") {
			t.Fatalf("the help desk has %+v", noted)
		}
		d.Comment(1, helpdesktest.Comment{Text: "Thanks."})
		wantMention(t, d.run("sync", liveConfig), "0 incident", "0 alerted, 0 routed, 0 noted")

		d.Comment(1, helpdesktest.Comment{Text: "I typed my password into a suspicious login page."})
		d.Comment(2, helpdesktest.Comment{Text: "It is back."})
		wantMention(t, d.run("sync", liveConfig), "2 alerted, 2 routed")
	})
}

func TestWatchRetriesOnlyWhatFailed(t *testing.T) {
	testutil.SkipUnlessFull(t)
	onOneHelpDesk(t, "zendesk", func(t *testing.T, d liveDesk) {
		channel := d.watch()
		d.file(2, liveRansom, "")
		channel.down.Store(true)
		d.Fail(helpdesktest.Fault{On: "/groups", Status: 403})
		wantMention(t, d.failing("sync"), "the webhook answered HTTP 403", "is not moved")

		channel.down.Store(false)
		wantMention(t, d.failing("sync"), "1 alerted, 0 routed")
		d.Fail()
		wantMention(t, d.run("sync", liveConfig), "0 alerted, 1 routed")

		d.run("handled", "2", "--as", "Kim", "--reason", "Restored.") // with no help desk to tell
		wantMention(t, d.run("sync", liveConfig), "1 noted")
		got := d.Ticket(2)
		if got.Group != helpdesktest.SecurityGroup || len(got.Comments) != 2 || channel.alerts.Load() != 1 {
			t.Errorf("got %d alerts, and %+v", channel.alerts.Load(), got)
		}
	})
}
