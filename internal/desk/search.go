package desk

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/base/lists"
	"deskwall.example/deskwall/internal/result"
	"deskwall.example/deskwall/internal/store"
	"deskwall.example/deskwall/internal/ticket"
	"deskwall.example/deskwall/internal/usererr"
)

// A SearchRequest selects tickets. Every filter that is set must hold.
type SearchRequest struct {
	Status   string `json:"status,omitempty"`
	Category string `json:"category,omitempty"`
	Priority string `json:"priority,omitempty"`
	Tier     *int   `json:"tier,omitempty"`
	Client   string `json:"client,omitempty"`
	Query    string `json:"query,omitempty"`
	Limit    *int   `json:"limit,omitempty"`
	Assignee string `json:"assignee,omitempty"`
	Verdict  string `json:"verdict,omitempty"`
	Cursor   string `json:"cursor,omitempty"`
	Sort     string `json:"sort,omitempty"`
}

// The values of [SearchRequest.Sort].
const (
	sortNewest  = "newest"
	sortUrgency = "urgency"
)

// A SearchResult is one page of tickets.
type SearchResult struct {
	result.Outcome
	TotalMatched int     `json:"total_matched"`
	Returned     int     `json:"returned"`
	Truncated    bool    `json:"truncated"`
	NextCursor   *string `json:"next_cursor"`
	Tickets      []Row   `json:"tickets"`
	Unjudged     int     `json:"unjudged,omitempty" jsonschema:"tickets still to be judged under changed rules"`
}

// A Row is a ticket that a search found.
type Row struct {
	Summary
	Triage *Placement `json:"triage,omitempty" jsonschema:"as triage_ticket gives it, if the ticket is in a queue"`
}

const maxQueryWords = 64

// CopyStatus is the status of the copies of upstream servers' tickets, by which a search asks for them.
const CopyStatus = "upstream"

// SearchTickets lists the tickets that the caller may see and the request selects.
func (d *Desk) SearchTickets(ctx context.Context, caller Caller, request SearchRequest) (*SearchResult, error) {
	res := &SearchResult{Tickets: []Row{}}
	c, err := d.Begin(ctx, caller, engine.OpRead)
	if err == nil {
		err = c.search(ctx, request, res)
	}
	return res, res.Settle(err)
}

func (c Call) search(ctx context.Context, request SearchRequest, res *SearchResult) error {
	query, err := c.Query(ctx, request)
	if err != nil {
		return err
	}
	var lag Lag
	if query.Verdict != "" || query.ProtectedFirst { // it counts or sorts by the stored verdicts
		if lag, err = c.CatchUp(ctx); err != nil {
			return err
		}
		query = lag.Narrow(query)
	}
	page, err := c.store.Search(ctx, c.Scope, query)
	if errors.Is(err, store.ErrBadCursor) {
		return result.Refuse(result.InvalidField,
			"cursor must be the next_cursor of an earlier result with the same sort, unchanged.")
	} else if err != nil {
		return err
	}
	if page.Total == 0 {
		if err := cmp.Or(c.refuseMisspelling(ctx, store.Assignee, query.Assignee),
			c.refuseMisspelling(ctx, store.Client, query.Client)); err != nil {
			return err
		}
	}
	if res.Tickets, err = c.rows(ctx, page.IDs); err != nil {
		return err
	}
	if query.Verdict != "" { // a row has just been judged, if it was stale
		res.Tickets = slices.DeleteFunc(res.Tickets, func(row Row) bool { return row.Verdict != query.Verdict })
	}
	res.TotalMatched = page.Total - (len(page.IDs) - len(res.Tickets))
	res.Returned, res.Unjudged = len(res.Tickets), lag.Unjudged
	res.NextCursor = orNull(page.Next)
	res.Truncated = page.Next != ""
	res.Outcome = result.Done("Showing %d of %d matching tickets.", res.Returned, res.TotalMatched)
	if res.Truncated {
		res.Message += " Pass next_cursor as cursor, with the same filters, for more."
	}
	if lag.Unjudged > 0 {
		res.Message += " " + lag.Notice()
	}
	if query.NoCopies && asksForCopies(query) {
		res.Message += " A query does not search the tickets of upstream servers."
	}
	if query.History == nil {
		return nil
	}
	query.History, query.Limit, query.Cursor = new(true), 0, ""
	history, err := c.store.Search(ctx, c.Scope, query)
	if history.Total > 0 {
		res.Message += fmt.Sprintf(" Another %d arrived already resolved and are not queued; "+
			"add status %s to list them.", history.Total, c.ResolvedStatus())
	}
	return err
}

// ResolvedStatus returns the status under which to look for the tickets that arrived resolved.
func (c Call) ResolvedStatus() string {
	statuses := c.Engine.Fields().Statuses
	if i := slices.IndexFunc(statuses, c.Engine.IsResolved); i >= 0 {
		return statuses[i]
	}
	return ticket.Resolved
}

// refuseMisspelling refuses a name that no ticket has, but that is a slip away from one
// that some do. Any other name may simply have no tickets yet.
func (c Call) refuseMisspelling(ctx context.Context, field store.Field, name string) error {
	if name == "" {
		return nil
	}
	stored, err := c.store.Labels(ctx, c.Scope, field)
	known := lists.Map(stored, strings.ToLower)
	if err != nil ||
		slices.ContainsFunc(known, func(k string) bool { return strings.Contains(k, strings.ToLower(name)) }) {
		return err
	}
	meant, misspelt := usererr.Misspelling(name, slices.Concat(known, strings.Fields(strings.Join(known, " "))))
	if misspelt {
		return result.Refuse(result.InvalidField, "No ticket has the %s %s. Did you mean %s?",
			field, usererr.Quote(name), usererr.Quote(meant))
	}
	return nil
}

func (c Call) rows(ctx context.Context, ids []string) ([]Row, error) {
	rows := make([]Row, len(ids))
	for i, id := range ids {
		t, err := c.Judged(ctx, id)
		if err != nil {
			return nil, err
		}
		rows[i].Summary = c.listedSummary(ctx, t)
		if t.IsCopy() { // policy may withhold the field that it came from
			rows[i].Subject = ""
		}
		if t.Triage != (store.Triage{}) {
			rows[i].Triage = new(placementOf(t.Triage))
		}
	}
	return rows, nil
}

// Query checks a request, and returns it as the store takes it.
func (c Call) Query(ctx context.Context, request SearchRequest) (store.Query, error) {
	var failure error
	// An import keeps values that the pack does not list, and they must be findable too.
	filter := func(field store.Field, value string, options []string) string {
		if picked, ok := pick(value, options); ok || picked == "" {
			return picked
		}
		stored, err := c.store.Labels(ctx, c.Scope, field)
		stored = slices.DeleteFunc(stored, func(label string) bool {
			return label == "" || slices.Contains(options, label)
		})
		picked, invalid := oneOf(string(field), value, append(options, stored...))
		failure = cmp.Or(failure, err, invalid)
		return picked
	}
	fields := c.Engine.Fields()
	q := store.Query{
		Client: strings.TrimSpace(request.Client), Words: request.Query,
		Limit: result.Limit(request.Limit, 10, 100), Cursor: request.Cursor,
	}
	q.Status = filter(store.Status, request.Status, fields.Statuses)
	q.Category = filter(store.Category, request.Category, fields.Categories)
	q.Priority = filter(store.Priority, request.Priority, fields.Priorities)
	// No tier is 0.
	q.Tier, _ = strconv.Atoi(filter(store.Tier, tierText(request.Tier), lists.Map(fields.Tiers, strconv.Itoa)))
	q.Assignee = strings.TrimSpace(request.Assignee)
	verdict, err := oneOf("verdict", request.Verdict, []string{
		string(engine.Incident), string(engine.Review), string(engine.Clear),
	})
	q.Verdict = engine.Verdict(verdict)
	if q.Verdict != "" && q.Verdict != engine.Clear && !c.Engine.IsResolved(q.Status) { // a queue
		q.History = new(false)
	}
	order, badOrder := oneOf("sort", request.Sort, []string{sortNewest, sortUrgency})
	if order == sortUrgency {
		q.ProtectedFirst, q.Severities, q.Priorities = true, c.Engine.Severities(), fields.Priorities
	}
	// A copy of an upstream ticket holds the fields that policy withholds from results, so its
	// words are never searched.
	if !asksForCopies(q) || strings.TrimSpace(q.Words) != "" {
		q.NoCopies = true
	}
	failure = cmp.Or(failure, err, badOrder, result.AtMost("query", q.Words, result.MaxTextBytes))
	if failure == nil && len(strings.Fields(q.Words)) > maxQueryWords {
		failure = result.Refuse(result.InvalidField,
			"query has more than %d words. A ticket must hold every one, so use a few.", maxQueryWords)
	}
	return q, failure
}

func asksForCopies(q store.Query) bool {
	return strings.EqualFold(q.Status, CopyStatus) || q.Verdict != ""
}

// listedSummary leaves out what a copy has from its upstream's fields, if those may be withheld from the caller.
func (c Call) listedSummary(ctx context.Context, t *store.Ticket) Summary {
	summary := SummaryOf(t)
	if t.IsCopy() && !c.SeesCopies && c.WithholdsFields(ctx, t.Origin.Upstream) {
		summary.Subject, summary.Category = "", ""
	}
	return summary
}

// EveryTicket yields all the tickets that a query selects, as they are stored.
func EveryTicket(
	ctx context.Context, s TicketReader, scope store.Scope, query store.Query,
) iter.Seq2[*store.Ticket, error] {
	const pageLength = 5000
	return func(yield func(*store.Ticket, error) bool) {
		for query.Limit, query.Cursor = pageLength, ""; ; {
			page, err := s.Search(ctx, scope, query)
			if err != nil {
				yield(nil, err)
				return
			}
			for _, id := range page.IDs {
				if !yield(s.Ticket(ctx, scope, id)) {
					return
				}
			}
			query.Cursor = page.Next
			if query.Cursor == "" {
				return
			}
		}
	}
}
