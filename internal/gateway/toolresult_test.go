package gateway_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/base/lists"
	"deskwall.example/deskwall/internal/desk/desktest"
	"deskwall.example/deskwall/internal/gateway/toolmap"
	"deskwall.example/deskwall/internal/gateway/toolresult"
	"deskwall.example/deskwall/internal/gateway/upstreamtest"
	"deskwall.example/deskwall/internal/testutil"
)

func saying(text string) toolresult.Result { return toolresult.Result{JSON: upstreamtest.Text(text)} }

func TestAFailureInAnOrdinaryResultIsNotTakenForATicket(t *testing.T) {
	for want, texts := range map[bool][]string{
		true: {
			"No ticket with id 99", "no such ticket", "Sorry, unknown ticket: 99",
			"No ticket 99.", "Could not find ticket 99", "Can't fetch the comments",
			"Ticket 99 does not exist.", "Ticket with ID 99 not found", "None", "404 Not Found",
			"HTTP 429 Too Many Requests", "Access denied", "Rate limit exceeded",
			`{"ticket":null}`, `{"success":false,"id":99}`, `{"status":"error"}`,
			`{"detail":"Not found."}`, `{"result":"No ticket found"}`,
		},
		false: {
			"No comments", "No tickets found", "Ticket 7: the printer does not exist in the list",
			"Access denied on the shared drive", "500 labels are needed",
			"Ticket 7\nI could not find the ticket that I raised.", `{"id":7,"message":"Error when printing"}`,
			`{"text":"Failed to print"}`, `{"ok":true,"status":"open"}`,
		},
	} {
		for _, text := range texts {
			if got := saying(text).Failed(vocab()); got != want {
				t.Errorf("%s: failed is %t", text, got)
			}
		}
	}
}

func TestAWithheldFieldIsCutFromPlainText(t *testing.T) {
	for text, want := range map[string]string{
		"Name: Ana\nEmail: ana@mail.example\nPlan: gold":   "Name: Ana\nPlan: gold",
		"- **Date of birth**: 1 May\n- **Plan**: gold":     "- **Plan**: gold",
		"E-mail: ana@mail.example\n[1]":                    "[1]",
		"{'id': 7, 'email': 'ana@mail.example', 'n': 1}":   `{"id":7,"n":1}`,
		"Subject: Email is down\nMy email says: disk full": "Subject: Email is down\nMy email says: disk full",
	} {
		got, removed := without(t, saying(text), "email", "date_of_birth")
		if got.Text() != want || (len(removed) == 0) != (text == want) {
			t.Errorf("removed %v from %q, leaving %q", removed, text, got.Text())
		}
	}
}

func TestTicketsAreToldFromOtherThingsInAResult(t *testing.T) {
	tool := &toolmap.Tool{Name: "search"}
	got := toolresult.Exchange{Tool: tool, Result: toolresult.Result{JSON: upstreamtest.Text(`Found: {"results":[
		{"id":1,"subject":"Caf\u00e9","description":"One\nTwo","type":"Security",
			"updated_at":"2026-01-02T03:04:05Z","requester":{"id":9,"name":"Ana"}},
		{"id":2,"title":"An article"},
		{"id":8,"ticket_id":"1","type":"Comment","body":"A comment"}]}`)}}.Tickets(t.Context(), vocab(), nil)
	want := [][]string{
		{"1", "Café", "One\nTwo", "Security", "Security", "Ana", "Comment", "A comment"},
		{"", "", "", "", "Found: ", "An article"},
	}
	texts := lists.Map(got, func(s *toolresult.Ticket) []string {
		return append([]string{s.ID, s.Subject, s.Body, s.Category}, textsOf(s)...)
	})
	if diff := cmp.Diff(want, texts); diff != "" {
		t.Error(diff)
	}
}

func textsOf(s *toolresult.Ticket) []string {
	return lists.Map(s.Texts, func(t toolresult.Text) string { return t.Text })
}

func without(t *testing.T, result toolresult.Result, fields ...string) (toolresult.Result, []string) {
	t.Helper()
	redactor := toolresult.Redactor{Vocab: vocab()}
	left := redactor.Redact(t.Context(), nil, result, engine.ResultDecision{Withhold: fields})
	return left.Result, left.Fields
}

func TestAWithheldFieldIsGoneFromEveryCopyOfIt(t *testing.T) {
	const inner = `"{\"a\":[{\"TEXT\":\"s3cret\",\"n\":9007199254740993}]}"`
	result := toolresult.Result{JSON: `{"content": [ {"type":"text","text":` +
		inner + `},{"type":"resource","resource":{"text":` + inner + `}}],` +
		` "structuredContent": {"te\u0078t":"s3cret","result":` + inner + `},"_meta":{"text":"s3cret"}}`}
	got, removed := without(t, result, "text", "absent")
	const pruned = `"{\"a\":[{\"n\":9007199254740993}]}"`
	want := `{"content":[{"type":"text","text":` + pruned +
		`},{"type":"resource","resource":{"text":` + pruned + `}}],` +
		`"structuredContent":{"result":` + pruned + `},"_meta":{}}`
	if got.JSON != want || !slices.Equal(removed, []string{"text"}) {
		t.Errorf("removed %v, leaving %s", removed, got.JSON)
	}
}

func vocab() *engine.Vocabulary { return desktest.Must(desktest.Engine()).Vocabulary() }

func TestAPackSaysWhatAFailedOrPartialReadLooksLike(t *testing.T) {
	load := func(settings string) (*engine.Engine, error) {
		dir := testutil.Write(t, t.TempDir(), map[string]string{"rego/data.yaml": "upstreams: " + settings})
		return engine.Load(t.Context(), engine.Options{PackDir: dir, RulesOnly: true})
	}
	own := desktest.Must(load(`{failures: {keys: [fehler]}, paging: {more_keys: [weiter]}}`)).Vocabulary()
	read := toolresult.Exchange{Tool: new(toolmap.Tool), Result: saying(`{"fehler":"503","weiter":true}`)}
	for v, want := range map[*engine.Vocabulary]bool{own: true, vocab(): false} {
		if failed, partial := read.Result.Failed(v), read.Partial(v); failed != want || partial != want {
			t.Errorf("failed is %t and partial is %t, want %t", failed, partial, want)
		}
	}
	for _, broken := range []string{`{failures: {lines: ['(']}}`, `{paging: {more_lines: [null]}}`} {
		if _, err := load(broken); err == nil || !strings.Contains(err.Error(), "data.yaml:1") {
			t.Errorf("%s: got the error %v", broken, err)
		}
	}
}
