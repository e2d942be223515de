package gateway_test

import (
	"slices"
	"strings"
	"testing"

	"deskwall.example/deskwall/internal/base/strictyaml"
	"deskwall.example/deskwall/internal/desk/desktest"
	"deskwall.example/deskwall/internal/gateway/payload"
	"deskwall.example/deskwall/internal/gateway/toolmap"
	"deskwall.example/deskwall/internal/gateway/upstreamtest"
)

func noError(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func mapOf(t *testing.T, yaml string) (m toolmap.Map) {
	t.Helper()
	noError(t, strictyaml.Decode("map", []byte(yaml), &m))
	return m
}

func toolOf(m toolmap.Map, name, listing string) *toolmap.Tool {
	return m.NewTool("psa", []byte(`{"name":`+payload.Quote(name)+`,`+listing+`}`))
}

func parse(t *testing.T, tool *toolmap.Tool, raw string) toolmap.Arguments {
	t.Helper()
	arguments, err := tool.ParseArguments([]byte(raw))
	noError(t, err)
	return arguments
}

// actions returns what the built-in pack makes of a call.
func actions(t *testing.T, tool *toolmap.Tool, raw string) []string {
	t.Helper()
	e := desktest.Must(desktest.Engine())
	d, err := e.DecideCall(t.Context(), tool.Describe(parse(t, tool, raw)))
	noError(t, err)
	return d.Actions
}

func TestANoteIsAClientMessageUnlessPlainlyPrivate(t *testing.T) {
	const nested = `"inputSchema":{"properties":{"comment":{"properties":{"public":{"type":"boolean"}}}}}`
	takes := upstreamtest.Takes
	for _, c := range []struct {
		listing, mapped string
		private, public []string
	}{
		{takes("private:boolean"), "", []string{`{"private":true}`},
			[]string{
				`{}`, `{"private":false}`, `{"private":null}`, `{"private":"true"}`,
				`{"private":1}`, `{"private":true,"public":true}`,
			}},
		{
			takes("public:boolean"), "", []string{`{"public":false}`},
			[]string{`{}`, `{"private":true}`, `{"public":"no"}`},
		},
		{
			takes("visibility:string"), "", []string{`{"visibility":"internal"}`},
			[]string{`{}`, `{"visibility":"team"}`},
		},
		{nested, "", []string{`{"comment":{"public":false}}`}, []string{`{"comment":{}}`, `{"public":false}`}},
		{takes("body:string"), "", []string{`{}`}, []string{`{"isPublic":true}`}},
		{takes(), "", []string{`{"private":true}`}, []string{`{}`}},
		{
			takes("staff:boolean"), ", private_arg: staff",
			[]string{`{"staff":true}`}, []string{`{}`, `{"private":true}`},
		},
	} {
		tool := toolOf(mapOf(t, "note: {action: internal_note"+c.mapped+"}"), "note", c.listing)
		for want, calls := range map[string][]string{"internal_note": c.private, "client_message": c.public} {
			for _, call := range calls {
				if got := actions(t, tool, call); !slices.Equal(got, []string{want}) {
					t.Errorf("%s with %s: got %v, want %s", c.listing, call, got, want)
				}
			}
		}
	}
}

func TestTheShippedProfilesClassCallsByTheirArguments(t *testing.T) {
	for _, c := range []struct{ profile, tool, arguments, want string }{
		{"freshdesk", "update_ticket", `{"ticket_id":1,"ticket_fields":{"priority":4,"tags":["a"]}}`, "triage"},
		{
			"freshdesk", "update_ticket",
			`{"ticket_id":1,"ticket_fields":{"priority":4,"description":""}}`, "triage unclassified",
		},
		{
			"freshdesk", "update_ticket",
			`{"ticket_id":1,"ticket_fields":"{\"description\":\"\"}"}`, "triage unclassified",
		},
		{"freshdesk", "create_ticket_reply", `{"ticket_id":1,"body":"Internal note only."}`, "client_message"},
		{"zendesk", "create_ticket_comment", `{"ticket_id":1,"comment":"Hi"}`, "client_message"},
		{"zendesk", "create_ticket_comment", `{"ticket_id":1,"comment":"Hi","public":false}`, "internal_note"},
		{"zendesk", "update_ticket", `{"ticket_id":1,"priority":"high","subject":null}`, "triage"},
		{"zendesk", "update_ticket", `{"ticket_id":1,"comment":{"body":"Hi"}}`, "client_message triage"},
	} {
		m, err := toolmap.Profile(c.profile)
		noError(t, err)
		tool := toolOf(m, c.tool, upstreamtest.Takes())
		if got := strings.Join(actions(t, tool, c.arguments), " "); got != c.want {
			t.Errorf("%s %s %s: got %s, want %s", c.profile, c.tool, c.arguments, got, c.want)
		}
	}
}

func TestEverySpellingOfAnIDNamesOneTicket(t *testing.T) {
	e := desktest.Must(desktest.Engine())
	m := mapOf(t, upstreamtest.ToolMap)
	reply := toolOf(m, "reply", upstreamtest.Takes())
	for arguments, want := range map[string]string{
		`{"id":[120,"120","#120"," 0120 ","+120","1_20",120.0,1.2e2]}`: "120",
		`{"id":["INC-7","inc-7"]}`:                                     "INC-7",
		`{"id":"1,2","ticketId":3}`:                                    "1 2 3",
		`{"id":[9007199254740993,0]}`:                                  "9007199254740993 0",
		`{"id":null}`:                                                  "",
	} {
		refs, err := m.Tickets(e.Vocabulary(), reply, parse(t, reply, arguments))
		noError(t, err)
		var ids []string
		for _, ref := range refs {
			ids = append(ids, ref.ID)
		}
		if got := strings.Join(ids, " "); got != want {
			t.Errorf("%s: got %q, want %q", arguments, got, want)
		}
	}
}

func TestANoteThatRidesOnTriageIsAClientMessageUnlessPlainlyPrivate(t *testing.T) {
	listing := upstreamtest.Takes("status:string", "comment:object", "note:string")
	for toolMap, calls := range map[string]map[string]bool{
		`{update: {action: triage}}`: {
			`{"status":"open","note":""}`:               false,
			`{"comment":{"body":"Hi","public":false}}`:  false,
			`{"comment":{"body":"Hi","public":true}}`:   true,
			`{"ticket":{"comment":{"html_body":"Hi"}}}`: true,
			`{"comments":[{"body":"Hi"}]}`:              true,
			`{"note":"Hi"}`:                             true,
		},
		`{update: {action: triage, also: {note: internal_note}}}`: {`{"note":"Hi"}`: false},
	} {
		tool := toolOf(mapOf(t, toolMap), "update", listing)
		for call, public := range calls {
			if acts := actions(t, tool, call); slices.Contains(acts, "client_message") != public {
				t.Errorf("%s with %s is %v", call, toolMap, acts)
			}
		}
	}
}
