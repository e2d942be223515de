package tests

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"deskwall.example/deskwall/internal/testutil"
)

func TestEveryWayOfRunningSendsItsAlerts(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	w, posts := newWorkspace(t), make(chan string, 10)
	teams := httptest.NewServer(http.HandlerFunc(func(answer http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		posts <- string(body)
		answer.WriteHeader(http.StatusAccepted)
	}))
	t.Cleanup(teams.Close)
	wantPost := func(phrases ...string) {
		t.Helper()
		select {
		case post := <-posts:
			wantMention(t, post, append(phrases, "AdaptiveCard")...)
		case <-time.After(hangTimeout):
			t.Fatalf("no alert says %q", phrases)
		}
	}
	w.write("alerts.yaml", fmt.Sprintf("alerts: {webhook: %q, format: teams}", teams.URL))
	w.flags = []string{"--config", "alerts.yaml"}

	wantMention(t, w.run("doctor", "--test-alert"), "run history")
	wantPost("test alert")
	w.load(ticketRow{ID: "1", Body: liveRansom}, ticketRow{ID: "2", Body: liveRoutine},
		ticketRow{ID: "3", Body: liveRoutine})
	wantPost("http://127.0.0.1:8080/tickets/1")
	stdio := w.serve()
	stdio.act("escalate_ticket", args{"ticket_id": "2", "reason": "It looks wrong."}, succeeded)
	stdio.stop()
	wantPost("/tickets/2")

	shared, auditor := w.share(), w.issueKey("prometheus", "auditor")
	w.flags = nil // this command knows of no webhook
	w.run("escalate", "3", "--as", "Kim", "--reason", "It looks wrong.")
	wantPost(shared.url + "/tickets/3")
	shared.fetch(t, "GET /metrics", auditor, "").want(t, http.StatusOK,
		`deskwall_waiting{kind="incident"} 3`, `deskwall_waiting_oldest_seconds{kind="approval"} 0`)
	wantEqual(t, "further alerts", len(posts), 0)
}
