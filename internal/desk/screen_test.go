package desk_test

import (
	"slices"
	"testing"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/desk"
	"deskwall.example/deskwall/internal/desk/desktest"
	"deskwall.example/deskwall/internal/ticket"
)

func TestASignalIsNoKindOfIncident(t *testing.T) {
	t.Parallel()
	e := desktest.Must(desktest.Engine())
	fraud := ticket.Ticket{
		Body: "Our supplier emailed new bank details for their invoices. They say it is urgent and must be paid today.",
	}
	got := desk.Screener{Engine: e}.Screen(t.Context(), fraud)
	if grounds := e.Assess(t.Context(), got.Text).Grounds; !slices.Contains(grounds, "payment_pressure") {
		t.Fatalf("the grounds are %q", grounds)
	}
	if !slices.Equal(got.Kinds, []string{"vendor_payment_change_bec"}) {
		t.Errorf("the kinds are %q", got.Kinds)
	}
}

func TestTextThatNobodyHasFiledIsNotMisfiled(t *testing.T) {
	t.Parallel()
	request := desk.ScreenRequest{Body: desktest.Ransom.Body}
	got := desktest.Must(desktest.New(t).ScreenText(t.Context(), desktest.Agent, request))
	if got.Verdict != engine.Incident || got.Misfiled {
		t.Errorf("got %+v", got.Screening)
	}
}
