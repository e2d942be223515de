package desk_test

import (
	"fmt"
	"strings"
	"testing"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/desk"
	"deskwall.example/deskwall/internal/desk/desktest"
	"deskwall.example/deskwall/internal/desk/erase"
	"deskwall.example/deskwall/internal/store"
	"deskwall.example/deskwall/internal/ticket"
)

var sickNote = ticket.Ticket{
	ID: "T-A1", DerivedID: true, Subject: "Sick note", Body: "My diagnosis is private.",
	Requester: ticket.Requester{Name: "Zebulon Quill"}, Origin: ticket.Origin{Name: "north", Place: "/a.csv"},
}

func mustErase(f *desktest.Fixture, reason string, ids ...string) {
	f.T.Helper()
	res := desktest.Must(f.Erase(f.T.Context(), desktest.Person, erase.Request{TicketIDs: ids, Reason: reason}))
	if !res.OK {
		f.T.Fatalf("not erased: %+v", res.Outcome)
	}
}

// everything returns all that the store holds of its tickets, and its ledger.
func everything(f *desktest.Fixture) (all string) {
	page := desktest.Must(f.Store.Search(f.T.Context(), store.Scope{All: true}, store.Query{Limit: 100}))
	for _, id := range page.IDs {
		t := desktest.Must(f.Store.Ticket(f.T.Context(), store.Scope{All: true}, id))
		all += fmt.Sprint(t, t.Ended)
		for entry, err := range f.Store.LedgerOf(f.T.Context(), id) {
			all += string(desktest.Must(entry, err).Bytes)
		}
	}
	return all
}

func wantGone(f *desktest.Fixture, when string, words ...string) {
	f.T.Helper()
	for _, word := range words {
		if strings.Contains(everything(f), word) {
			f.T.Errorf("%s: the store holds %q", when, word)
		}
	}
}

func TestErasedTextDoesNotComeBack(t *testing.T) {
	for name, edit := range map[string]func(*ticket.Ticket){
		"under the id that a new comment gives it": func(t *ticket.Ticket) {
			t.ID, t.Origin, t.Notes = "T-B2", ticket.Origin{Place: "/b.csv"}, []ticket.Note{{Text: "Done now."}}
		},
		"under another source":     func(t *ticket.Ticket) { t.Origin = ticket.Origin{Name: "south"} },
		"from another product":     func(t *ticket.Ticket) { t.Source, t.ID, t.DerivedID = "zendesk", "7", false },
		"edited, in the same file": func(t *ticket.Ticket) { t.Origin.Name, t.Body = "south", t.Body+" Really." },
		"rewrapped, and as a reply": func(t *ticket.Ticket) {
			t.ID, t.Subject, t.Body = "T-C3", "RE: Sick note", "My diagnosis\nis private"
		},
	} {
		f := desktest.New(t, sickNote)
		mustErase(f, "", sickNote.ID)
		if got := f.Load(desktest.Edited(sickNote, edit)); got.Erased != 1 {
			t.Errorf("%s: got %+v", name, got)
		}
		wantGone(f, name, "diagnosis", "Zebulon")
	}
}

func TestErasingATicketDoesNotSwallowOthersThatReadAlike(t *testing.T) {
	numbered := desktest.Edited(sickNote, func(t *ticket.Ticket) { t.ID, t.DerivedID, t.Client = "7", false, "Acme" })
	for name, edit := range map[string]func(*ticket.Ticket){
		"with an id of its own": func(t *ticket.Ticket) { t.ID = "8" },
		"of another client":     func(t *ticket.Ticket) { t.Client = "Beta" },
		"from another requester": func(t *ticket.Ticket) {
			t.ID, t.DerivedID, t.Requester.Name = "T-B2", true, "Ann Lee"
		},
	} {
		f := desktest.New(t, numbered)
		mustErase(f, "", "7")
		if got := f.Load(desktest.Edited(numbered, edit)); got.New != 1 {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestNewTextOnAnErasedTicketIsJudgedAndNotStored(t *testing.T) {
	history := desktest.Edited(sickNote, func(t *ticket.Ticket) { t.Status = "resolved" })
	f := desktest.New(t, history)
	mustErase(f, "", sickNote.ID)
	f.Load(desktest.Saying(history, desktest.Ransom.Body))
	if f.Queued("") != 1 {
		t.Errorf("it is not in the incident queue: %+v", f.Get(sickNote.ID))
	}
	wantGone(f, "after the report", "diagnosis", "files are encrypted")

	f.EndAs(sickNote.ID, engine.Handled)
	f.Load(desktest.Saying(history, desktest.Ransom.Body, "Thanks."))
	f.WantVerdict("handled, and thanked for", sickNote.ID, engine.Clear)
	f.Load(desktest.Saying(history, desktest.Ransom.Body, "Thanks.", desktest.Ransom.Body))
	f.WantVerdict("reported again", sickNote.ID, engine.Incident)
}

func TestAReleaseOutlastsTheErasure(t *testing.T) {
	files := ticket.Ticket{ID: "5", Subject: "Files", Body: desktest.Ransom.Body}
	f := desktest.New(t, files)
	f.EndAs("5", engine.Released)
	mustErase(f, "", "5")
	f.Load(desktest.Saying(files, "Thanks."))
	f.WantVerdict("imported again", "5", engine.Clear)
	wantGone(f, "imported again", "files are encrypted and")
}

func TestNoReasonBringsTheNameOfAnErasedRequesterBack(t *testing.T) {
	const reason = "Asked for by Zebulon Quill"
	f := desktest.New(t, desktest.VPN,
		desktest.Edited(sickNote, func(t *ticket.Ticket) { t.Body = desktest.Ransom.Body }))
	mustErase(f, reason, desktest.VPN.ID, sickNote.ID)
	mustErase(f, reason, sickNote.ID)
	version := func() int64 { return f.Get(sickNote.ID).Version }
	desktest.Must(f.End(t.Context(), desktest.Person, desk.EndRequest{
		TicketID: sickNote.ID, Ending: engine.Handled, Reason: reason, Version: version(),
	}))
	desktest.Must(f.CallIncident(t.Context(), desktest.Person,
		desk.EscalateRequest{TicketID: sickNote.ID, Reason: reason}, version()))
	wantGone(f, "after four reasons", "Zebulon", "Quill")
	if got := f.Get(sickNote.ID); got.Escalation.Priority != "critical" || len(got.Indicators) == 0 {
		t.Errorf("the findings have not returned: %+v", got)
	}
}
