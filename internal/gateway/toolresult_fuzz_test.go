package gateway_test

import (
	"encoding/json"
	"strings"
	"testing"

	"deskwall.example/deskwall/internal/base/lists"
	"deskwall.example/deskwall/internal/gateway/payload"
	"deskwall.example/deskwall/internal/gateway/toolmap"
	"deskwall.example/deskwall/internal/gateway/toolresult"
)

func FuzzAnyResultIsReadWholeAndStaysJSON(f *testing.F) {
	for _, text := range []string{
		`Found: {"results":[{"id":1,"subject":"Caf\u00e9","email":"ana@mail.example"}],"next_page":2}`,
		`[Ticket(id=7, subject='a' 'b', at=datetime.date(2026, 1, 2), status=<Status.OPEN: 2>), {:email=>nil}]`,
		"```yaml\nid: 7\n# a comment\nsubject: VPN\nemail: [ana@mail.example, 0x1f]\n```",
		`<ticket id="7"><!-- c --><email>ana@mail.example</email><body><p>a &amp; b</p></body></ticket>`,
		"| id | subject | email |\n|---|---|---|\n| 7 | VPN | ana@mail.example |",
		"- **Email**: ana@mail.example\nC:\\new \\u00e9 data:text/plain;base64,ZW1haWw6IGE=",
		`{"content":[{"type":"resource","resource":{"mimeType":"text/plain","blob":"ZW1haWw6IGE="}}],"_meta":{}}`,
	} {
		f.Add(text)
	}
	v := vocab()
	f.Fuzz(func(t *testing.T, text string) {
		sources := lists.Map(payload.Split(text), func(s payload.Segment) string { return s.Source })
		if strings.Join(sources, "") != text {
			t.Errorf("the text was split into %q", sources)
		}
		results := []toolresult.Result{saying(text)}
		if strings.HasPrefix(text, "{") && json.Valid([]byte(text)) {
			results = append(results, toolresult.Result{JSON: text})
		}
		for _, result := range results {
			read := toolresult.Exchange{Tool: &toolmap.Tool{Name: "get_ticket"}, Result: result}
			read.Tickets(t.Context(), v, nil)
			read.Partial(v)
			result.Failed(v)
			if facts := result.Facts(); !json.Valid(facts) {
				t.Errorf("policy would be given %s", facts)
			}
			if left, _ := without(t, result, "email"); !json.Valid([]byte(left.JSON)) {
				t.Errorf("the agent would be given %s", left.JSON)
			}
		}
	})
}
