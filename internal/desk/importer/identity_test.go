package importer_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/desk"
	"deskwall.example/deskwall/internal/desk/desktest"
	"deskwall.example/deskwall/internal/testutil"
	"deskwall.example/deskwall/internal/ticket"
)

func TestRowsThatDifferInClientOrRequesterAreTwoTickets(t *testing.T) {
	first := ticket.Ticket{
		ID: "12", Subject: "Password reset", Body: "Please reset it.", Client: "Acme",
		Requester: ticket.Requester{Name: "Ann Lee"}, Origin: ticket.Origin{Name: "north", Place: "/a.csv"},
	}
	for name, trial := range map[string]struct {
		edit func(*ticket.Ticket)
		same bool
	}{
		"another client under the same source": {func(t *ticket.Ticket) { t.Client = "Beta" }, false},
		"the client in another case":           {func(t *ticket.Ticket) { t.Client = " ACME" }, true},
		"another requester from no source": {func(t *ticket.Ticket) {
			t.Requester.Name, t.Origin = "Bob Ray", ticket.Origin{}
		}, false},
		"the surname first": {
			func(t *ticket.Ticket) { t.Requester.Name, t.Origin = "Lee, Ann", ticket.Origin{} }, true,
		},
		"no client, and the same text": {func(t *ticket.Ticket) { t.Client, t.Origin = "", ticket.Origin{} }, true},
		"no client or requester, and other text": {func(t *ticket.Ticket) {
			t.Client, t.Requester, t.Body, t.Origin = "", ticket.Requester{}, "I am locked out.", ticket.Origin{}
		}, false},
	} {
		f, second := desktest.New(t, first), desktest.Edited(first, trial.edit)
		if got := f.Load(second); (got.New == 0) != trial.same || got.Renamed.Count != got.New {
			t.Errorf("%s: got %+v", name, got)
		}
		if got := f.Load(first, second); got.New != 0 {
			t.Errorf("%s, a second time: got %+v", name, got)
		}
	}
}

func TestARowThatCouldBeEitherOfTwoTicketsIsKeptApart(t *testing.T) {
	row := ticket.Ticket{ID: "12", Subject: "Password reset", Notes: []ticket.Note{{Text: "Whose is this?"}}}
	f := desktest.New(t, ticket.Ticket{ID: "12", Subject: row.Subject, Client: "Acme"},
		ticket.Ticket{ID: "12", Subject: row.Subject, Client: "Beta"})
	if got := f.Load(row); got.Renamed.Count != 1 || len(f.Get("12").Notes)+len(f.Get("import:12").Notes) != 0 {
		t.Errorf("got %+v", got)
	}
	if got := f.Load(row); got.Unchanged != 1 {
		t.Errorf("a second time: got %+v", got)
	}
}

func TestNoSequenceOfImportsShowsOneClientsTextToAnother(t *testing.T) {
	clients := []string{"Acme", "Beta", "Acme North"}
	for seed := range uint64(testutil.Rounds(6, 20)) {
		random := rand.New(rand.NewPCG(seed, 13))
		pick := func(options ...string) string { return options[random.IntN(len(options))] }
		f, secrets := desktest.New(t), map[string]string{}
		for range 8 {
			var rows []ticket.Ticket
			for range 1 + random.IntN(4) {
				client, secret := pick(clients...), fmt.Sprintf("secret-%d.", len(secrets))
				secrets[secret] = client
				rows = append(rows, ticket.Ticket{
					ID: pick("1", "2", "north:1"), Source: pick("", "zendesk"),
					Client: client, Subject: "Password reset",
					Body: pick("Please reset it.", secret), Notes: []ticket.Note{{Text: secret}},
					Requester: ticket.Requester{Name: pick("", "Ann")},
					Origin:    ticket.Origin{Name: pick("", "north"), Place: pick("", "/north.csv", "/south.csv")},
				})
			}
			f.Load(rows...)
		}
		for _, client := range clients {
			shown := allShownTo(f, client)
			for secret, owner := range secrets {
				if strings.Contains(shown, secret) != (owner == client) {
					t.Fatalf("seed %d: %s belongs to %s, and %s is shown %s", seed, secret, owner, client, shown)
				}
			}
		}
	}
}

func allShownTo(f *desktest.Fixture, client string) (shown string) {
	caller := desk.Caller{Caller: engine.Caller{Name: "bot", Role: "agent", Clients: []string{client}}}
	found := desktest.Must(f.SearchTickets(f.T.Context(), caller, desk.SearchRequest{Limit: new(100)}))
	for _, row := range found.Tickets {
		shown += string(
			desktest.Must(json.Marshal(
				desktest.Must(f.GetTicket(f.T.Context(), caller, desk.GetRequest{TicketID: row.TicketID})))))
	}
	return shown
}

func TestAnIncidentInOneOfManyReadingsOfAnImportStands(t *testing.T) {
	report := desktest.Edited(desktest.VPN, func(t *ticket.Ticket) { t.Body = desktest.Ransom.Body })
	readings := []ticket.Ticket{desktest.VPN, report, desktest.VPN}
	f := desktest.New(t)
	if got := f.Load(readings...); got.New != 1 || got.Updated != 2 {
		t.Errorf("got %+v", got)
	}
	if got := f.Get("1"); got.Verdict != engine.Incident ||
		got.Body != desktest.VPN.Body || got.Indicators[0].Evidence[0] != desktest.Ransom.Body {
		t.Errorf("got %+v", got)
	}
}

func TestTheLastReadingWinsAcrossBatches(t *testing.T) {
	f := desktest.New(t, desktest.Edited(desktest.VPN, func(t *ticket.Ticket) { t.Status = "open" }))
	rows := []ticket.Ticket{desktest.Edited(desktest.VPN, func(t *ticket.Ticket) { t.Status = "pending" })}
	for n := range 1000 {
		rows = append(rows, ticket.Ticket{ID: fmt.Sprint("x", n), Subject: "Mouse"})
	}
	f.Load(append(rows, desktest.Edited(desktest.VPN, func(t *ticket.Ticket) { t.Status = "open" }))...)
	if got := f.Get("1").Status; got != "open" {
		t.Errorf("got %s", got)
	}
}

func TestAnImportedTicketWithTheStatusUpstreamIsAnOrdinaryOne(t *testing.T) {
	f := desktest.New(t, desktest.Edited(desktest.Ransom, func(t *ticket.Ticket) { t.Status = "upstream" }))
	for _, request := range []desk.SearchRequest{{}, {Query: "ransom"}, {Status: "Upstream"}, {Verdict: "incident"}} {
		if got := desktest.Must(f.SearchTickets(t.Context(), desktest.Agent, request)); got.TotalMatched != 1 {
			t.Errorf("%+v: got %+v", request, got)
		}
	}
	if got := f.Get("2"); got == nil || got.Body != desktest.Ransom.Body {
		t.Errorf("got %+v", got)
	}
}

// BenchmarkImportOneID imports many files that all have the id 1.
func BenchmarkImportOneID(b *testing.B) {
	for name, vary := range map[string]func(*ticket.Ticket, int){
		"clients": func(t *ticket.Ticket, n int) { t.Client = fmt.Sprint("Client ", n) },
		"comments": func(t *ticket.Ticket, n int) {
			t.Notes = []ticket.Note{{Text: fmt.Sprintf("Rang on day %d.", n)}}
		},
	} {
		for _, count := range []int{100, 1000} {
			b.Run(fmt.Sprint(name, count), func(b *testing.B) {
				rows := make([]ticket.Ticket, count)
				for n := range rows {
					rows[n] = desktest.VPN
					rows[n].Origin.Place, rows[n].CreatedAt = fmt.Sprintf("/%d/export.csv", n), time.Unix(0, 0)
					vary(&rows[n], n)
				}
				for b.Loop() {
					desktest.New(b, rows...)
				}
			})
		}
	}
}
