package review

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/desk"
	"deskwall.example/deskwall/internal/result"
	"deskwall.example/deskwall/internal/store"
	"deskwall.example/deskwall/internal/usererr"
)

// PageLength is how many tickets a page of the queue has.
const PageLength = 50

// NoClient stands for the client of the tickets that have none.
const NoClient = "(none)"

// A QueueRequest selects tickets as a search does, but by a client's whole name, and with more filters.
type QueueRequest struct {
	desk.SearchRequest
	Rule    string
	Subset  store.Subset
	Opened  store.Span
	Request string // the words of one that no article answers, as the overview gives them
	Like    string // the id of a ticket that they are similar to
	History bool   // lists the tickets that arrived resolved, whatever else is asked
	Page    int    // from 1
}

// A QueueResult is one page of the queue.
type QueueResult struct {
	result.Outcome
	Groups      [][]QueueRow // similar held tickets share one
	Page, Pages int
	First, Last int // the places of this page's tickets among all, from 1
	Total       int
	Copies      int // of those, the tickets of upstream servers
	History     int // more that match, and are left out because they arrived resolved

	// The rest depends on no filter but the client.
	Incidents, Reviews int
	Rules              []RuleCount // that hold the waiting tickets, the commonest first
	Labels             Labels
	Lag                desk.Lag
}

// A RuleCount is how many waiting tickets a rule holds.
type RuleCount struct {
	Rule  string
	Count int
}

// Labels are the values that the filters can have: the pack's, and any others that were imported.
type Labels struct{ Clients, Statuses, Categories, Priorities []string }

// Queue lists tickets in the order in which they need a person. A page past the end is the last one.
func (r *Reviewer) Queue(ctx context.Context, caller desk.Caller, request QueueRequest) (*QueueResult, error) {
	res := &QueueResult{Outcome: result.Done("The most urgent first.")}
	c, err := r.beginListing(ctx, caller)
	if err == nil {
		err = r.queue(ctx, c, request, res)
	}
	return res, res.Settle(err)
}

func (r *Reviewer) queue(ctx context.Context, c call, request QueueRequest, res *QueueResult) (err error) {
	query, err := r.query(ctx, c, request)
	if err != nil {
		return err
	}
	scope := c.scopeOf(request.Client)
	listing, err := c.store.List(ctx, scope, query)
	res.Pages = max(1, (listing.Total+PageLength-1)/PageLength)
	res.Page = min(max(request.Page, 1), res.Pages)
	if offset := (res.Page - 1) * PageLength; err == nil && offset != query.Offset {
		query.Offset = offset
		listing, err = c.store.List(ctx, scope, query)
	}
	if err != nil {
		return err
	}
	res.Total, res.Copies, res.History = listing.Total, listing.Copies, listing.History
	res.First, res.Last = query.Offset+1, query.Offset+len(listing.Tickets)
	for _, listed := range listing.Tickets {
		t, err := c.Judged(ctx, listed.ID)
		if err != nil {
			return err
		}
		res.Groups = addToGroup(res.Groups, c.rowOf(ctx, t, request.Rule))
	}
	backlog, err := c.store.QueueCounts(ctx, scope)
	if err != nil {
		return err
	}
	res.Incidents, res.Reviews = waiting(backlog)
	res.Rules, res.Lag = rulesOf(backlog), c.lag
	res.Labels, err = c.labels(ctx)
	return err
}

// Next returns the id of the waiting ticket that follows one in the queue, or else of the first other one.
// It is empty if there is no other.
func (r *Reviewer) Next(ctx context.Context, caller desk.Caller, request QueueRequest, id string) (string, error) {
	var outcome result.Outcome // what the queue would refuse has no tickets
	c, err := r.beginListing(ctx, caller)
	if err != nil {
		return "", outcome.Settle(err)
	}
	query, err := r.query(ctx, c, request)
	if err != nil || query.Verdict == engine.Clear || cmp.Or(query.Subset, store.Queued) != store.Queued {
		return "", outcome.Settle(err)
	}
	const lookAhead = 10 * PageLength
	query.Subset, query.Limit = store.Queued, lookAhead
	isCurrent := func(l store.Listed) bool { return strings.EqualFold(l.ID, strings.TrimSpace(id)) }
	listing, err := c.store.List(ctx, c.scopeOf(request.Client), query)
	if next := slices.IndexFunc(listing.Tickets, isCurrent) + 1; next < len(listing.Tickets) {
		return listing.Tickets[next].ID, err
	}
	if query.Offset > 0 && err == nil {
		query.Offset, query.Limit = 0, 1
		listing, err = c.store.List(ctx, c.scopeOf(request.Client), query)
	}
	if len(listing.Tickets) == 0 || isCurrent(listing.Tickets[0]) {
		return "", err
	}
	return listing.Tickets[0].ID, err
}

var subsets = []store.Subset{
	"", store.Queued, store.Found, store.Misfiled, store.Decided, store.Released, store.Drafted, store.Replied,
}

// query checks a request, and returns it as the store takes it, but for its client.
func (r *Reviewer) query(ctx context.Context, c call, request QueueRequest) (q store.ListQuery, err error) {
	if !slices.Contains(subsets, request.Subset) {
		return q, result.Refuse(result.InvalidField, "There is no list %s.", usererr.Quote(string(request.Subset)))
	}
	search := request.SearchRequest
	search.Client, search.Sort = "", "urgency"
	if q.Query, err = c.Query(ctx, search); err != nil {
		return q, err
	}
	const lastPage = 1 << 20
	q.Limit, q.Offset = PageLength, (min(max(request.Page, 1), lastPage)-1)*PageLength
	q.Rule, q.Subset, q.Opened = strings.TrimSpace(request.Rule), request.Subset, request.Opened
	searches := strings.TrimSpace(q.Words) != ""
	q.NoCopies = searches && !c.SeesCopies
	switch {
	case request.History || request.Request != "" || request.Like != "" || q.Subset != "":
		q.History = nil
	case !searches && q.Verdict == "" && q.Status == "":
		q.History = new(false)
	}
	q.Query = c.lag.Narrow(q.Query)
	switch scope := c.scopeOf(request.Client); {
	case request.Request != "":
		var unanswered Unanswered
		unanswered, err = r.unanswered(ctx, c, scope, q.Opened)
		q.IDs = unanswered.ticketsOf(request.Request)
	case request.Like != "":
		q.IDs, err = c.similarTo(ctx, request.Like, scope, q)
	}
	return q, err
}

// scopeOf returns the call's scope, narrowed to a client if one is named.
func (c call) scopeOf(client string) store.Scope {
	switch client := strings.TrimSpace(client); client {
	case "":
		return c.Scope
	case NoClient:
		return c.Scope.Only("")
	default:
		return c.Scope.Only(client)
	}
}

func waiting(backlog []store.QueueCount) (incidents, reviews int) {
	for _, b := range backlog {
		if b.Verdict == engine.Incident {
			incidents += b.Count
		} else {
			reviews += b.Count
		}
	}
	return incidents, reviews
}

func rulesOf(backlog []store.QueueCount) (rules []RuleCount) {
	counts := map[string]int{}
	for _, b := range backlog {
		for _, rule := range unique(b.Rules) {
			counts[rule] += b.Count
		}
	}
	for _, rule := range slices.Sorted(maps.Keys(counts)) {
		rules = append(rules, RuleCount{rule, counts[rule]})
	}
	slices.SortStableFunc(rules, func(a, b RuleCount) int { return b.Count - a.Count })
	return rules
}

// unique returns a list without its repeats, in its order.
func unique(list []string) (once []string) {
	for _, item := range list {
		if !slices.Contains(once, item) {
			once = append(once, item)
		}
	}
	return once
}

func (c call) labels(ctx context.Context) (l Labels, err error) {
	stored := func(field store.Field, known []string) []string {
		labels, failure := c.store.Labels(ctx, c.Scope, field)
		err = cmp.Or(err, failure)
		return slices.Concat(known, slices.DeleteFunc(labels, func(label string) bool {
			return label == "" || slices.ContainsFunc(known, func(k string) bool { return strings.EqualFold(k, label) })
		}))
	}
	fields := c.Engine.Fields()
	l = Labels{
		Clients: stored(store.Client, nil), Statuses: stored(store.Status, fields.Statuses),
		Categories: stored(store.Category, fields.Categories), Priorities: stored(store.Priority, fields.Priorities),
	}
	return l, err
}
