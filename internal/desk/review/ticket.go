package review

import (
	"context"
	"errors"
	"slices"
	"strings"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/articles"
	"deskwall.example/deskwall/internal/base/lists"
	"deskwall.example/deskwall/internal/desk"
	"deskwall.example/deskwall/internal/result"
	"deskwall.example/deskwall/internal/store"
	"deskwall.example/deskwall/internal/ticket"
)

// A TicketView is what a person reads before they answer for a ticket.
type TicketView struct {
	result.Outcome
	Ticket   *desk.Detail
	Withheld string // the upstream server whose ticket it is, if the caller may not read its text
	// Assessment is what holds the ticket, or else what held it until its Ending. Its gravest finding comes first.
	Assessment  engine.Assessment
	Ending      engine.Ending      // that a person gave it, if it is clear
	EndingNote  string             // says who did, and why
	Caution     string             // what nobody should do while it is held
	Attested    engine.Attestation // and has not lapsed
	Matches     []engine.Attempt   // the patterns behind its findings
	Unexplained bool               // Matches was not looked for
	Articles    [][]articles.Excerpt
}

// A TicketRequest names a ticket.
type TicketRequest struct {
	TicketID string
	Patterns bool // finds the patterns behind its findings, however long it is
}

// quickToExplain is the size, in bytes, up to which a ticket's patterns are found unasked. That reads it all again.
const quickToExplain = 4 << 10

// Ticket returns a ticket with the rules and articles behind its verdict.
func (r *Reviewer) Ticket(ctx context.Context, caller desk.Caller, request TicketRequest) (*TicketView, error) {
	res := new(TicketView)
	err := r.desk.OnTicketOrCopy(ctx, caller, engine.OpRead, request.TicketID,
		func(c desk.Call, t *store.Ticket) error {
			*res = call{Call: c, store: r.store}.view(ctx, t, request.Patterns)
			return nil
		})
	if refusal, ok := errors.AsType[*result.Refusal](err); ok && refusal.Code == result.TicketNotFound {
		err = r.viewCopy(ctx, caller, request.TicketID, res)
	}
	return res, res.Settle(err)
}

// viewCopy shows the verdict on an upstream's ticket to a caller who may not read that.
func (r *Reviewer) viewCopy(ctx context.Context, caller desk.Caller, id string, res *TicketView) error {
	c, err := r.begin(ctx, caller, engine.OpRead)
	if err != nil {
		return err
	}
	t, err := c.Judged(ctx, strings.TrimSpace(id))
	if errors.Is(err, store.ErrNotFound) {
		return result.NoTicket(id)
	} else if err == nil {
		*res = c.view(ctx, t, false)
	}
	return err
}

func (c call) view(ctx context.Context, t *store.Ticket, patterns bool) TicketView {
	t, withheld := c.readable(t)
	v := TicketView{
		Outcome: result.Done("The verdict is %s.", t.Assessment.Verdict), Ticket: c.WholeTicket(t),
		Assessment: t.Assessment, Attested: desk.ValidAttestation(t), Caution: forPeople(t.Assessment.Draft.Guidance),
	}
	if withheld {
		v.Withheld = t.Origin.Upstream
	}
	text := c.EngineTicket(t)
	if t.Assessment.Verdict == engine.Clear && lastEnding(t) != "" {
		v.Ending, text.Clearance, text.Previous = lastEnding(t), nil, nil
		if 0 < t.EndingNote && t.EndingNote <= len(t.Notes) {
			v.EndingNote = t.Notes[t.EndingNote-1].Text
		}
		if t.Ended != nil {
			v.Assessment = *t.Ended
		} else if !withheld { // format 1 did not keep it
			v.Assessment = c.Engine.Assess(ctx, text)
		}
	}
	v.Assessment.Findings, v.Articles = c.gravestFirst(v.Assessment, ""), c.articlesBehind(v.Assessment, t.Client)
	if len(v.Assessment.Findings) == 0 || withheld {
		return v
	}
	v.Unexplained = !patterns && t.Size() > quickToExplain
	if !v.Unexplained {
		v.Matches = c.Engine.Explain(ctx, text).Matches
	}
	return v
}

// readable leaves only the verdict and the status of an upstream's ticket, unless the caller may read
// copies: one holds the fields that policy withholds from results.
func (c call) readable(t *store.Ticket) (_ *store.Ticket, withheld bool) {
	if !t.IsCopy() || c.SeesCopies {
		return t, false
	}
	bare := &store.Ticket{Version: t.Version, History: t.History, Ticket: ticket.Ticket{
		ID: t.ID, Origin: t.Origin, Client: t.Client, CreatedAt: t.CreatedAt, Filing: ticket.Filing{Status: t.Status},
	}}
	bare.Assessment, bare.Clearance = desk.WithoutText(t.Assessment), t.Clearance
	if t.Ended != nil {
		bare.Ended = new(desk.WithoutText(*t.Ended))
	}
	return bare, true
}

func lastEnding(t *store.Ticket) engine.Ending {
	if t.Clearance == nil || len(t.Clearance.Endings) == 0 {
		return ""
	}
	return t.Clearance.Endings[len(t.Clearance.Endings)-1]
}

// forPeople cuts policy's guidance at the first sentence that names a tool, since from there on it is for agents.
func forPeople(guidance string) string {
	if before, _, namesTool := strings.Cut(guidance, "_"); namesTool {
		return before[:strings.LastIndex(before, ". ")+1]
	}
	return guidance
}

// articlesBehind gives none if the articles cannot be read: that must not keep a person from an incident.
func (c call) articlesBehind(a engine.Assessment, client string) (articles [][]articles.Excerpt) {
	ids := lists.Map(a.Findings, func(f engine.Finding) string { return f.KBRef })
	if a.Verdict == engine.Incident { // it speaks for the reasons that have no finding
		ids = append(ids, c.Engine.IncidentArticle())
	}
	for _, id := range slices.Compact(slices.Sorted(slices.Values(ids))) {
		if base, err := c.Articles(); err == nil {
			if sections := base.Whole(id, client); sections != nil {
				articles = append(articles, sections)
			}
		}
	}
	return articles
}
