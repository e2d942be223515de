package tests

import (
	"strings"
	"testing"

	"deskwall.example/deskwall/internal/testutil"
)

const coffeeIndicator = `id: coffee_leak
kb_ref: KB-006
description: The coffee machine leaks.
severity: high
any_of: ['coffee machine ~2 leaking']
examples:
  match: ['The coffee machine is leaking.']
  no_match: ['The coffee machine is empty.']
`

const coffeeRule = `package deskwall.verdict

incident contains {"rule": "coffee_leak", "message": "Hardware is an incident here."} if {
	input.ticket.category == "hardware"
}
`

func TestOneEditedFileMakesAnIncidentThatOutlivesIt(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	overlays := map[string]struct{ file, content, reason string }{
		"YAML": {"indicators/coffee_leak.yaml", coffeeIndicator, "coffee_leak"},
		"Rego": {"rego/coffee.rego", coffeeRule, "Hardware is an incident here."},
	}
	for name, overlay := range overlays {
		t.Run(name, func(t *testing.T) {
			skipRepeat(t, name, "YAML") // TestARunningServerFollowsItsPack edits YAML
			t.Parallel()
			w := newSampleWorkspace(t)
			without := w.serve()
			without.wantClear("T-030")
			without.stop()

			w.write("pack/"+overlay.file, overlay.content)
			with := w.serve("--pack", "pack")
			wantEqual(t, "incidents",
				with.search(args{"verdict": "incident", "query": "coffee"}).sortedIDs(), []string{"T-030"})
			got := with.draft("T-030")
			got.want(t, escalationRequired)
			wantMention(t, strings.Join(got.Refusal.Reasons, "\n"), overlay.reason)
			with.wantClear("T-001")
			with.stop()

			w.serve().draft("T-030").want(t, escalationRequired)
		})
	}
}

func TestAnOverlayAddsAWriteRuleAndAStatus(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	w := newSampleWorkspace(t)
	w.write("pack/rego/data.yaml", "fields: {statuses: [open, parked, resolved]}")
	w.write("pack/rego/resolve.rego", `package deskwall.write

deny contains {"rule": "people_resolve", "message": "Only a person resolves tickets here."} if {
	input.after.status == "resolved"
}
`)
	c := w.serve("--pack", "pack")

	denied := c.update(args{"ticket_id": "T-001", "status": "resolved"})
	denied.want(t, policyDenied)
	wantMention(t, denied.Message, "Only a person resolves tickets here.")
	c.update(args{"ticket_id": "T-001", "status": "pending"}).want(t, invalidField) // lists replace
	c.apply(args{"ticket_id": "T-001", "status": "parked", "priority": "high"})     // maps merge
}

func TestAPolicyThatFailsClearsNothing(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	w := newWorkspace(t)
	w.load(ticketRow{ID: "A-1", Body: printerText, Category: "hardware"})
	w.write("pack/rego/broken.rego", `package deskwall.verdict

incident contains {"rule": "broken", "message": "Never reached."} if {
	input.ticket.category == "hardware"
	to_number(input.ticket.category) > 0
}
`)
	c := w.serve("--pack", "pack")
	c.draft("A-1").want(t, reviewRequired)
	c.update(args{"ticket_id": "A-1", "status": "resolved"}).want(t, reviewRequired)
}
