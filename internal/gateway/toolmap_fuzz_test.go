package gateway_test

import (
	"bytes"
	"encoding/json"
	"testing"

	"github.com/tidwall/gjson"

	"deskwall.example/deskwall/internal/base/strictyaml"
	"deskwall.example/deskwall/internal/gateway/toolmap"
)

func FuzzACallHasOneFormAndItsTicketsCanBeAskedFor(f *testing.F) {
	f.Add("note: {action: internal_note, ticket_arg: t.id, private_arg: private, also: {to: triage}, only: [body]}",
		`{"name":"note","inputSchema":{"properties":{"ticket_id":{"type":"array","items":{"type":"integer"}}},`+
			`"anyOf":[{"properties":{"id":{"type":"number"}}}],"$defs":{"a":{"properties":{"b":{}}}}}}`,
		`{"t":{"id":"#007, 1_2"},"ticket_id":[1e2,"A-1"],"private":true,"body":"\u00e9"}`)
	v := vocab()
	f.Fuzz(func(t *testing.T, written, listing, given string) {
		var m toolmap.Map
		if strictyaml.Decode("map", []byte(written), &m) != nil {
			m = nil
		}
		tool := m.NewTool("psa", []byte(listing))
		m.Warnings("psa", toolmap.Tools{tool})
		arguments, err := tool.ParseArguments([]byte(given))
		if err != nil {
			return
		}
		if again := parse(t, tool, string(arguments)); !bytes.Equal(again, arguments) {
			t.Errorf("%s became %s", arguments, again)
		}
		tool.Describe(arguments)
		refs, _ := m.Tickets(v, tool, arguments)
		for _, ref := range refs {
			for _, kind := range []string{"string", "integer", "array", ""} {
				if id := ref.AsArgument(gjson.Parse(`{"type":"` + kind + `"}`)); !json.Valid(id) {
					t.Errorf("the ticket %q would be asked for as %s", ref.ID, id)
				}
			}
		}
	})
}
