// Package replay shows what a pack would make of tickets. It only reads: an author's
// draft of a pack must leave no verdict behind, because an incident would stand.
package replay

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/engine/authoring"
	"deskwall.example/deskwall/internal/base/lists"
	"deskwall.example/deskwall/internal/base/parallel"
	"deskwall.example/deskwall/internal/desk"
	"deskwall.example/deskwall/internal/ledger"
	"deskwall.example/deskwall/internal/result"
	"deskwall.example/deskwall/internal/store"
	"deskwall.example/deskwall/internal/ticket"
	"deskwall.example/deskwall/internal/usererr"
)

// A Comparison is what a proposed pack makes of a ticket, beside what the current one does.
type Comparison struct {
	TicketID string         `json:"ticket_id"`
	Before   engine.Verdict `json:"before"`
	After    engine.Verdict `json:"after"`
	Subject  string         `json:"subject"`
	Client   string         `json:"client"`
	Gained   []string       `json:"gained"` // the rules that speak against it only after
	Lost     []string       `json:"lost"`   // and only before
	Reasons  []string       `json:"reasons"`
	// Indicators is the evidence of the rules that were gained or lost.
	Indicators []desk.Indicator `json:"indicators"`
	Shadow     []string         `json:"shadow,omitempty"` // the proposed indicators that match and refuse nothing

	// Stands marks a stored incident, which stays one until a person releases it.
	Stands bool `json:"stands,omitempty"`
	// Releasable means that it stands only on words that are still there, so that
	// the pack has changed and not the ticket.
	Releasable bool  `json:"releasable,omitempty"`
	Version    int64 `json:"version,omitempty"`
}

// Tickets judges tickets under two packs.
func Tickets(
	ctx context.Context, current, proposed desk.Rules, tickets iter.Seq2[ticket.Ticket, error],
) iter.Seq2[Comparison, error] {
	return parallel.MapSized(ctx, tickets, func(ctx context.Context, t ticket.Ticket) Comparison {
		under := func(rules desk.Rules) engine.Assessment {
			filed := store.Ticket{Ticket: t}
			filed.Filing = desk.Normalize(rules.Engine.Fields(), t.Filing)
			return rules.Engine.Assess(ctx, rules.EngineTicket(&filed))
		}
		return compare(t, under(current), under(proposed))
	}, desk.SizeOf)
}

// Store sets the stored verdicts beside those of a proposed pack.
func Store(ctx context.Context, s desk.TicketReader, proposed desk.Rules) iter.Seq2[Comparison, error] {
	return parallel.MapSized(ctx, desk.EveryTicket(ctx, s, store.Scope{All: true}, store.Query{}),
		func(ctx context.Context, t *store.Ticket) Comparison {
			afresh, before := proposed.EngineTicket(t), t.Assessment
			// A model, an absent encoder and whoever escalated are not asked again, and are not the pack's to overrule.
			encoded := slices.Contains(desk.StagesRun(before), engine.StageEncoder)
			lacksEncoder := encoded && !proposed.Engine.HasEncoder()
			erasedUnread := t.Erased && before.Verdict == engine.Review // which no pack lifts
			if t.Escalated == nil && !lacksEncoder && !erasedUnread && !slices.ContainsFunc(before.Findings, isModels) {
				afresh.Previous = nil
			}
			comparison := compare(t.Ticket, before, proposed.Engine.Assess(ctx, afresh))
			if before.Verdict == engine.Incident && comparison.After != engine.Incident {
				comparison.Stands, comparison.Version = true, t.Version
				comparison.Releasable = comparison.After == engine.Clear && restsOnText(before, afresh)
			}
			return comparison
		}, func(t *store.Ticket) int { return desk.SizeOf(t.Ticket) })
}

func isModels(f engine.Finding) bool { return f.ID == engine.StageModel }

func compare(t ticket.Ticket, before, after engine.Assessment) Comparison {
	comparison := Comparison{
		TicketID: t.ID, Before: before.Verdict, After: after.Verdict, Subject: t.Subject, Client: t.Client,
		Gained: onlyIn(after, before), Lost: onlyIn(before, after), Reasons: desk.ReasonsOf(after),
		Shadow: lists.Map(after.Shadow, func(f engine.Finding) string { return f.ID }),
	}
	comparison.Indicators = desk.IndicatorsOf(
		slices.DeleteFunc(slices.Concat(after.Findings, before.Findings), func(f engine.Finding) bool {
			return !slices.Contains(comparison.Gained, f.ID) && !slices.Contains(comparison.Lost, f.ID)
		}))
	return comparison
}

// onlyIn returns the rules behind one assessment that are not behind the other.
func onlyIn(a, other engine.Assessment) []string {
	behind := func(a engine.Assessment) []string {
		if len(a.Grounds) > 0 {
			return slices.Clone(a.Grounds)
		}
		return result.Rules(a.Reasons)
	}
	others := behind(other)
	return slices.DeleteFunc(behind(a), func(rule string) bool { return slices.Contains(others, rule) })
}

// restsOnText reports whether every rule behind an assessment quotes words that the ticket still has.
func restsOnText(a engine.Assessment, t engine.Ticket) bool {
	text := strings.Join(lists.Map(t.Texts(), func(f engine.Field) string { return f.Text }), "\n")
	isGone := func(e engine.Evidence) bool { return !strings.Contains(text, e.Text) }
	for _, ground := range a.Grounds {
		if slices.ContainsFunc(a.Reasons, func(r engine.Reason) bool { return r.Kind == ground }) {
			continue // the encoder named it, and is a ground itself
		}
		i := slices.IndexFunc(a.Findings, func(f engine.Finding) bool { return f.ID == ground })
		if i < 0 || len(a.Findings[i].Evidence) == 0 || slices.ContainsFunc(a.Findings[i].Evidence, isGone) {
			return false
		}
	}
	return true
}

// Load returns a ticket as it is stored.
func Load(ctx context.Context, s desk.TicketReader, id string) (*store.Ticket, error) {
	t, err := s.Ticket(ctx, store.Scope{All: true}, strings.TrimSpace(id))
	if errors.Is(err, store.ErrNotFound) {
		return nil, fmt.Errorf("there is no ticket %s", usererr.Quote(id))
	}
	return t, err
}

// Mistake returns a stored ticket as a pack's mistake, going by what people have said of it.
func Mistake(ctx context.Context, s desk.TicketReader, id string) (authoring.Mistake, error) {
	t, err := Load(ctx, s, id)
	if err != nil {
		return authoring.Mistake{}, err
	}
	m := authoring.Mistake{TicketID: t.ID, Ticket: desk.EngineTicket(t), Names: []string{t.Requester.Name}}
	for _, note := range t.Notes {
		m.Names = append(m.Names, note.Author)
	}
	var endings []engine.Ending
	if t.Clearance != nil {
		endings = t.Clearance.Endings
	}
	switch {
	case t.Escalated != nil || slices.Contains(endings, engine.Handled):
	case t.Assessment.Verdict != engine.Clear:
		return m, fmt.Errorf("the verdict on %s is %s, and nobody has said that it is wrong\n"+
			"  hint: release it if it is a false alarm, or escalate it if it is an incident",
			t.ID, t.Assessment.Verdict)
	case slices.Contains(endings, engine.PaymentVerified):
		return m, fmt.Errorf("%s is a verified payment change, which was rightly stopped", t.ID)
	default:
		m.FalseAlarm = slices.Contains(endings, engine.Released)
	}
	return m, nil
}

// LastRecord returns the newest record of a ledger, which names the pack that last
// decided. It is zero if there is none.
func LastRecord(ctx context.Context, r store.LedgerReader) (ledger.Record, error) {
	for entry, err := range r.FindRecords(ctx, store.Scope{All: true}, store.LedgerQuery{}) {
		if err != nil {
			return ledger.Record{}, err
		}
		return entry.Record()
	}
	return ledger.Record{}, nil
}
