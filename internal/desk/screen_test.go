package desk_test

import (
	"slices"
	"testing"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/articles"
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
	got := desk.Screener{Rules: desk.Rules{Engine: e}}.Screen(t.Context(), fraud)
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

func TestTheArticlesAreReadOnlyForATextThatCouldHoldTheirWords(t *testing.T) {
	t.Parallel()
	const closing = "\nIf you need anything more, just reply to this message.\n\nKind regards,"
	long := desktest.Ransom.Body + " It began when I opened the shared drive this morning."
	for _, c := range []struct {
		text engine.Ticket
		read bool
	}{
		{engine.Ticket{Body: long}, false},
		{engine.Ticket{Body: long, Messages: []string{"Any news?"}}, false},
		{engine.Ticket{Body: long + closing}, true},
		{engine.Ticket{Messages: []string{long}}, true},
	} {
		read := false
		rules := desk.Rules{
			Engine:   desktest.Must(desktest.Engine()),
			Articles: func() (*articles.Base, error) { read = true; return desktest.Articles() },
			Closing:  func() (articles.Closing, error) { return articles.LoadClosing("") },
		}
		got := desk.Screener{Rules: rules}.Assess(t.Context(), c.text)
		if got.Verdict != engine.Incident || read != c.read {
			t.Errorf("%+v is %s, and the articles were read: %t", c.text, got.Verdict, read)
		}
	}
}
