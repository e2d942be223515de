package tests

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"deskwall.example/deskwall/internal/testutil"
)

// withChannel has a workspace send its alerts to a function, and counts them.
func (w workspace) withChannel(receive func(nth int64, r *http.Request)) (workspace, *atomic.Int64) {
	posts := new(atomic.Int64)
	channel := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body) // what arrived is judged
		wantMention(w.t, string(body), "/tickets/1")
		receive(posts.Add(1), r)
	}))
	w.t.Cleanup(channel.Close)
	w.write("alerts.yaml", fmt.Sprintf("alerts: {webhook: %q}", channel.URL))
	w.flags = []string{"--config", "alerts.yaml"}
	return w, posts
}

func (w workspace) alertsRecorded() (n int) {
	for _, r := range w.ledger() {
		if r.Action == "alert" {
			n++
		}
	}
	return n
}

func TestAnAlertThatAKillCutOffIsSentAgain(t *testing.T) {
	testutil.SkipUnlessLong(t)
	t.Parallel()
	w := newWorkspace(t)
	w.load(ticketRow{ID: "1", Body: liveRoutine})
	w, posts := w.withChannel(func(nth int64, r *http.Request) {
		if nth == 1 {
			<-r.Context().Done()
		}
	})
	runAndKill(t, w.command("escalate", "1", "--as", "Kim", "--reason", "It looks wrong."), func(ctx context.Context) {
		pollUntil(ctx, func() bool { return posts.Load() > 0 })
	})
	wantEqual(t, "alerts recorded before the kill", w.alertsRecorded(), 1)

	c := w.serve()
	eventually(t, "the dead process's claim lapses", func() bool { return posts.Load() > 1 })
	c.stop()
	w.load(ticketRow{ID: "2", Body: liveRoutine}) // which would send whatever is due
	wantEqual(t, "alerts sent and recorded", []int{int(posts.Load()), w.alertsRecorded()}, []int{2, 1})
}

func TestOnAFullDiskAnAlertIsNeitherLostNorSentOverAndOver(t *testing.T) {
	testutil.SkipUnlessLong(t)
	t.Parallel()
	plain, running := newWorkspace(t), make(chan *os.Process, 1)
	plain.load(ticketRow{ID: "1", Body: liveRoutine})
	w, posts := plain.withChannel(func(nth int64, _ *http.Request) {
		if nth == 1 { // so that its delivery cannot be stored
			setFileLimit(t, <-running, 0)
		}
	})
	warnings, stderr, err := os.Pipe()
	must(t, err)
	defer warnings.Close()
	cmd := w.command("serve")
	cmd.Stderr = stderr
	c, server := startKillable(t, cmd)
	must(t, stderr.Close())
	defer c.stop()
	running <- server
	c.search(args{}).want(t, succeeded)

	setFileLimit(t, server, 0)
	plain.run("escalate", "1", "--as", "Kim", "--reason", "It looks wrong.")
	awaitLine(t, warnings, "an alert was not sent", "disk is full")
	wantEqual(t, "alerts sent unrecorded", posts.Load(), 0)

	setFileLimit(t, server, unix.RLIM_INFINITY)
	eventually(t, "it is sent", func() bool { return posts.Load() > 0 })
	after(alertPolls)(t.Context())
	wantEqual(t, "alerts sent while the disk is full again", posts.Load(), 1)
	setFileLimit(t, server, unix.RLIM_INFINITY)
	wantEqual(t, "alerts recorded", w.alertsRecorded(), 1)
}

// alertPolls is time for a server to look for due alerts several times.
const alertPolls = 10 * time.Second

// awaitLine reads as far as a line that has one phrase, which must then have the others.
func awaitLine(t *testing.T, from io.Reader, phrase string, others ...string) {
	t.Helper()
	for lines := bufio.NewScanner(from); lines.Scan(); {
		if strings.Contains(lines.Text(), phrase) {
			wantMention(t, lines.Text(), others...)
			return
		}
	}
	t.Fatalf("no line says %q", phrase)
}
