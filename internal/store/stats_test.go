package store_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/base/lists"
	"deskwall.example/deskwall/internal/ledger"
	"deskwall.example/deskwall/internal/store"
	"deskwall.example/deskwall/internal/ticket"
)

func TestFindingRecordsAgreesWithReadingThemAll(t *testing.T) {
	onBoth(t, func(t *testing.T, p place) {
		random := rand.New(rand.NewPCG(20, 1))
		pick := func(names ...string) string { return names[random.IntN(len(names))] }
		day := func() time.Time { return noon.Truncate(24*time.Hour).AddDate(0, 0, random.IntN(3)) }
		s, records := p.open(t), make([]ledger.Record, 200)
		succeeds(t, s.Update(t.Context(), func(tx store.Tx) (err error) {
			for i := range records {
				r := &records[i]
				r.At, r.Outcome = day().Add(time.Hour), pick("applied", "POLICY_DENIED")
				r.Caller.Name = pick("Zoë", "ZOË", `a "b",`, "")
				r.Ticket = &ledger.Ticket{ID: pick("t-1", "t-10"), Client: pick("Müller", "MÜLLER", "Acme", "")}
				r.Act = &ledger.Act{Client: pick("Acme Labs", "")}
				r.Seq, err = tx.Append(*r)
			}
			return err
		}))
		for range 60 {
			scope := []store.Scope{everyone, {Clients: []string{"müller", "acme labs"}}}[random.IntN(2)]
			q := store.LedgerQuery{Filter: ledger.Filter{
				Ticket: pick("", "", "T-1"), Caller: pick("", "", "zoë", `A "b",`, "nobody"),
				Client: pick("", "", "müller", "acme"), Outcome: pick("", "policy_denied"),
			}, Day: []time.Time{{}, day()}[random.IntN(2)], Before: 100 + random.Int64N(100)}
			is := func(got, want string) bool { return want == "" || strings.EqualFold(got, want) }
			var want []int64
			for _, r := range records[:q.Before-1] {
				client := lists.First(slices.DeleteFunc([]string{r.Ticket.Client, r.Act.Client}, isEmpty))
				if is(r.Ticket.ID, q.Ticket) && is(r.Caller.Name, q.Caller) && is(client, q.Client) &&
					is(r.Outcome, q.Outcome) && scope.Holds(client) &&
					(q.Day.IsZero() || r.At.Sub(q.Day) == time.Hour) {
					want = slices.Insert(want, 0, r.Seq)
				}
			}
			equal(t, numbers(t, s.FindRecords(t.Context(), scope, q)), want)
			if len(want) > 2 {
				q.Before, q.After = 0, want[2]
				equal(t, numbers(t, s.FindRecords(t.Context(), scope, q))[:2], []int64{want[1], want[0]})
			}
		}
	})
}

func isEmpty(s string) bool { return s == "" }

func TestListsAndCountsFollowTicketsAndTheirRecords(t *testing.T) {
	onBoth(t, func(t *testing.T, p place) {
		s := p.open(t)
		judged := func(id string, verdict engine.Verdict, severity, rule string) *store.Ticket {
			one := &store.Ticket{Ticket: ticket.Ticket{ID: id, Client: "Acme", CreatedAt: noon, Body: "See 12."}}
			one.Assessment = engine.Assessment{Verdict: verdict, Severity: severity}
			one.Tier, one.Category = 2, "hardware"
			if rule != "" {
				one.Assessment.Grounds, one.Assessment.Reasons = []string{rule}, []engine.Reason{{Rule: rule}}
			}
			return one
		}
		record := func(id, action, outcome string, minutes time.Duration, rules ...string) {
			succeeds(t, s.Update(t.Context(), func(tx store.Tx) error {
				_, err := tx.Append(ledger.Record{
					At: noon.Add(minutes * time.Minute), Action: action, Outcome: outcome, Rules: rules,
					Ticket: &ledger.Ticket{ID: id},
				})
				return err
			}))
		}
		named := judged("12", engine.Clear, "", "")
		named.Requester.Name = "Zoë Harding"
		succeeds(t, errors.Join(put(t, s, judged("drill", engine.Incident, "high", "odd rule"),
			judged("doubt", engine.Review, "", "scorer"), judged("high", engine.Incident, "high", "odd rule"),
			judged("worst", engine.Incident, "critical", "ransom"), named),
			put(t, s, judged("drill", engine.Clear, "", ""))))
		record("drill", "verdict", "incident", 0, "odd rule")
		record("drill", "release", "clear", 7, "odd rule")
		record("high", "verdict", "incident", 0, "filed_as_security")
		record("worst", "verdict", "incident", 0, "ransom")
		record("12", "draft", "drafted", 0)
		record("12", "draft", "drafted", 1)
		succeeds(t, s.Update(t.Context(), func(tx store.Tx) (err error) {
			for id, act := range map[string]*ledger.Act{
				"12": {Reply: true}, "drill": {Actions: []string{"a", "client_message"}},
				"high": {Actions: []string{"a"}},
			} {
				_, failure := tx.Append(ledger.Record{Outcome: "executed", Ticket: &ledger.Ticket{ID: id}, Act: act})
				err = errors.Join(err, failure)
			}
			return err
		}))

		for want, q := range map[string]store.ListQuery{
			"worst high doubt drill 12 of 5": {},
			"doubt drill 12 of 5":            {Offset: 2},
			"12 worst high doubt drill of 5": {Query: store.Query{Words: "12"}},
			"12 of 1":                        {Query: store.Query{Words: "zoe hard"}, Subset: store.Drafted},
			"high of 1":                      {Rule: "odd rule"},
			"drill of 1":                     {Rule: "odd rule", Subset: store.Released},
			"worst of 1":                     {Subset: store.Misfiled},
			"worst high doubt of 3":          {Subset: store.Queued, Opened: store.Span{Start: noon}},
			"doubt of 1": {
				Query: store.Query{Filing: ticket.Filing{Tier: 2}, Verdict: engine.Review},
			},
			" of 0": {Opened: store.Span{End: noon}},
		} {
			q.Limit, q.Severities = 9, []string{"high", "critical"}
			l, err := s.List(t.Context(), everyone, q)
			succeeds(t, err)
			ids := lists.Map(l.Tickets, func(one store.Listed) string { return one.ID })
			equal(t, fmt.Sprint(strings.Join(ids, " "), " of ", l.Total), want)
		}
		week := store.Span{Start: noon.Truncate(store.Week)}
		holds, err := s.Holds(t.Context(), everyone, week)
		succeeds(t, err)
		equal(t, holds[slices.IndexFunc(holds, func(h store.Hold) bool { return h.Ending != "" })], store.Hold{
			Count: 1, Week: week.Start, Client: "acme", Misfiled: true,
			Ending: engine.OpRelease, Rules: []string{"odd rule"}, Waited: new(7 * time.Minute),
		})
		answers, err := s.Answers(t.Context(), everyone, week)
		succeeds(t, err)
		equal(t, answers, []store.Answers{{Week: week.Start, Client: "acme", Drafted: 1, Replied: 2}})

		succeeds(t, erase(t, s, "12"))
		l, err := s.List(t.Context(), everyone, store.ListQuery{Query: store.Query{Words: "harding"}})
		succeeds(t, err)
		equal(t, l.Total, 0)
	})
}

func TestOnlyAnIncidentThatHadACategoryIsMisfiled(t *testing.T) {
	onBoth(t, func(t *testing.T, p place) {
		s := p.open(t)
		for _, one := range []struct {
			id, category  string
			uncategorised bool
		}{{"filed", "hardware", false}, {"routed since", "security", true}, {"of the first release", "", false}} {
			stopped := &store.Ticket{Ticket: ticket.Ticket{ID: one.id, Filing: ticket.Filing{Category: one.category}}}
			stopped.Assessment = engine.Assessment{Verdict: engine.Incident, Grounds: []string{"ransom"}}
			succeeds(t, s.Update(t.Context(), func(tx store.Tx) error {
				_, err := tx.Append(ledger.Record{
					At: noon, Action: "verdict", Outcome: "incident",
					Ticket: &ledger.Ticket{ID: one.id, Uncategorised: one.uncategorised},
				})
				return errors.Join(err, tx.Put(stopped))
			}))
		}
		misfiled := store.ListQuery{Subset: store.Misfiled, Query: store.Query{Limit: 9}}
		equal(t, got(s.List(t.Context(), everyone, misfiled))(t).Tickets, []store.Listed{{ID: "filed"}})
	})
}
