package tests

import (
	"fmt"
	"strings"
	"testing"

	"deskwall.example/deskwall/internal/testutil"
)

const resolveT001 = `{"ticket_id":"T-001","status":"resolved"}`

// previewedResolve returns the arguments that would commit resolveT001.
func (w *wire) previewedResolve(t *testing.T) string {
	t.Helper()
	preview := w.exchange(t, w.call(1, "update_ticket", resolveT001)).Result.Structured
	preview.want(t, confirmationRequired)
	return fmt.Sprintf(`{"ticket_id":"T-001","status":"resolved","confirmation_token":%q}`, preview.Token)
}

func TestABadLineGetsAnErrorThatNamesTheCauseAndTheNextCallWorks(t *testing.T) {
	onOneRevision(t, func(t *testing.T, revision string) {
		w := openWire(t, revision)
		note := func(size int) string {
			return w.call(1, "update_ticket", `{"ticket_id":"T-001","note":"`+strings.Repeat("a", size)+`"}`)
		}
		tests := []struct{ name, line, cause string }{
			{"wrong type", w.call(1, "search_tickets", `{"limit":"ten"}`), "limit"},
			{"list for a string", w.call(1, "draft_response", `{"ticket_id":["T-001"]}`), "ticket_id"},
			{"missing argument", w.call(1, "draft_response", `{}`), "ticket_id"},
			{"unknown argument", w.call(1, "search_tickets", `{"state":"open"}`), "state"},
			{
				"repeated argument",
				w.call(1, "draft_response", `{"ticket_id":"T-009","ticket_id":"T-001"}`), "ticket_id",
			},
			{
				"argument in two cases",
				w.call(1, "draft_response", `{"ticket_id":"T-009","TICKET_ID":"T-001"}`), "TICKET_ID",
			},
			{"tool named twice", w.call(1, "get_ticket", `{"ticket_id":"T-001"}`, `"Name":"draft_response"`), "name"},
			{"arguments not an object", w.call(1, "get_ticket", `"T-001"`), "object"},
			{"unknown tool", w.call(1, "release", `{"ticket_id":"T-009"}`), "release"},
			{"broken JSON", `{"jsonrpc":"2.0","id":1,"method":`, "JSON"},
			{"batch", "[" + w.call(1, "update_ticket", w.previewedResolve(t)) + "]", "batch"},
			{
				"deep nesting",
				w.call(1, "search_kb", `{"query":`+strings.Repeat("[", 65)+strings.Repeat("]", 65)+`}`), "64",
			},
			{"5 MB", note(5_000_000), "65536"},
			{"9 MB", note(9_000_000), "8 MiB"},
		}
		for _, test := range tests {
			t.Run(test.name, func(t *testing.T) {
				wantMention(t, w.exchange(t, test.line).errorText(), test.cause)
				w.wantUntouched(t)
			})
		}
	})
}

func TestCallsPipedInAreAllAnsweredAfterInputCloses(t *testing.T) {
	onOneRevision(t, func(t *testing.T, revision string) {
		w := openWire(t, revision)
		var lines []string
		want, got := map[any]code{}, map[any]code{}
		for id := 1; id <= 10; id++ {
			lines = append(lines, w.call(id, "draft_response", `{"ticket_id":"T-009"}`))
			want[float64(id)] = escalationRequired
		}
		w.send(t, strings.Join(lines, "\n"))
		must(t, w.in.Close())
		for range lines {
			reply := w.receive(t)
			got[reply.ID] = reply.Result.Structured.Code
		}
		wantEqual(t, "replies by id", got, want)
	})
}

func TestAnAnswerThatWasNeverAskedForCommitsNothing(t *testing.T) {
	testutil.SkipUnlessFull(t)
	const yes = `"inputResponses":{"confirm":{"action":"accept","content":{"confirm":true}}}`
	onEachRevision(t, func(t *testing.T, revision string) {
		w := openWire(t, revision)
		for i, state := range []string{`"requestState":""`, `"requestState":"confirmed"`} {
			w.exchange(t, w.call(2, "update_ticket", resolveT001, yes, state)).Result.Structured.want(t,
				confirmationRequired)
			w.wantUntouched(t)

			got := w.exchange(t, w.call(10+i, "update_ticket", w.previewedResolve(t), yes, state)) // may stay in flight
			if got.Method != "elicitation/create" && len(got.Result.InputRequests) == 0 {
				t.Errorf("with a real token and %s the user was not asked: %+v", state, got)
			}
			w.wantUntouched(t)
		}
	})
}

func TestAFiveMegabyteTicketIsReturnedWholeAndHeldForReview(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	body := printerText + strings.Repeat(" ", 5_000_000) + "Thanks."
	w := newWorkspace(t)
	w.load(ticketRow{ID: "A-1", Body: body})
	c := w.serve()
	if got := c.ticket("A-1").Body; got != body {
		t.Errorf("got a body of %d bytes, want %d", len(got), len(body))
	}
	c.draft("A-1").want(t, reviewRequired)
}
