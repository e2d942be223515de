package review

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/base/lists"
	"deskwall.example/deskwall/internal/desk"
	"deskwall.example/deskwall/internal/result"
	"deskwall.example/deskwall/internal/store"
)

// OverviewWeeks is how many weeks an overview covers.
const OverviewWeeks = 12

// An OverviewRequest names a client, or none for all, and a day in the last week to cover.
type OverviewRequest struct {
	Client string
	Until  time.Time // if zero: now, unless every ticket is older than that would cover
}

// Figures count tickets. Each is the size of the [store.Subset] with its name.
type Figures struct {
	Found, Misfiled, Decided, Released, Drafted, Replied int

	waits []time.Duration
}

// MedianWait returns how long half of the decided tickets were held at most, or nil if that is known of none.
func (f Figures) MedianWait() *time.Duration {
	if len(f.waits) == 0 {
		return nil
	}
	sorted := slices.Sorted(slices.Values(f.waits))
	return new((sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2)
}

func (f *Figures) addHold(h store.Hold) {
	if len(h.Causes) > 0 {
		f.Found += h.Count
		if h.Misfiled {
			f.Misfiled += h.Count
		}
	}
	if h.Ending != "" {
		f.Decided += h.Count
	}
	if h.Ending == engine.OpRelease {
		f.Released += h.Count
	}
	if h.Waited != nil {
		f.waits = append(f.waits, slices.Repeat([]time.Duration{max(0, *h.Waited)}, h.Count)...)
	}
}

// NamedFigures are those of a client or of a rule.
type NamedFigures struct {
	Name string
	Figures
	Waiting int // of a client, whenever they were opened
}

// A KindInWeek is how many incidents of one first kind were among the tickets opened in a week.
type KindInWeek struct {
	Week  time.Time
	Kind  string
	Count int
}

// An OverviewResult counts each ticket in the week in which it was opened.
type OverviewResult struct {
	result.Outcome
	Opened     store.Span
	Total      Figures
	ByWeek     [OverviewWeeks]Figures
	ByClient   []NamedFigures // the most to do first
	ByRule     []NamedFigures // of the decided tickets, the most false alarms first
	Kinds      []KindInWeek
	Unanswered Unanswered

	Incidents, Reviews int // that wait now, whenever they were opened
	Overdue            int // of those, the ones opened more than a day ago
	Lag                desk.Lag

	Clients     []string // all that the caller may choose
	Categorised bool     // some ticket has a category, without which none can be called misfiled
}

// Overview says what has become of the tickets of some weeks, and what waits now.
func (r *Reviewer) Overview(ctx context.Context, caller desk.Caller, request OverviewRequest) (*OverviewResult, error) {
	res := &OverviewResult{Outcome: result.Done("By the week in which each ticket was opened.")}
	c, err := r.beginListing(ctx, caller)
	if err == nil {
		err = r.overview(ctx, c, request, res)
	}
	return res, res.Settle(err)
}

func (r *Reviewer) overview(ctx context.Context, c call, request OverviewRequest, res *OverviewResult) (err error) {
	res.Lag = c.lag
	scope := c.scopeOf(request.Client)
	if res.Opened, err = c.weeksUntil(ctx, scope, request.Until); err != nil {
		return err
	}
	holds, holdsErr := c.store.Holds(ctx, scope, res.Opened)
	answers, answersErr := c.store.Answers(ctx, scope, res.Opened)
	backlog, backlogErr := c.store.QueueCounts(ctx, scope)
	overdue, overdueErr := c.store.List(ctx, scope,
		store.ListQuery{Subset: store.Queued, Opened: store.Span{End: c.Now().AddDate(0, 0, -1)}})
	clients, clientsErr := c.store.Labels(ctx, c.Scope, store.Client)
	categories, categoriesErr := c.store.Labels(ctx, scope, store.Category)
	if err := cmp.Or(holdsErr, answersErr, backlogErr, overdueErr, clientsErr, categoriesErr); err != nil {
		return err
	}
	res.Clients, res.Overdue = slices.DeleteFunc(clients, isEmpty), overdue.Total
	res.Categorised = len(slices.DeleteFunc(categories, isEmpty)) > 0
	res.Incidents, res.Reviews = waiting(backlog)
	res.count(c.Engine, holds, answers, backlog)
	res.Unanswered, err = r.unanswered(ctx, c, scope, res.Opened)
	return err
}

func isEmpty(s string) bool { return s == "" }

func (c call) weeksUntil(ctx context.Context, scope store.Scope, until time.Time) (store.Span, error) {
	spanTo := func(day time.Time) store.Span {
		end := day.UTC().Truncate(store.Week).Add(store.Week)
		return store.Span{Start: end.Add(-OverviewWeeks * store.Week), End: end}
	}
	span := spanTo(cmp.Or(until, c.Now()))
	if !until.IsZero() {
		return span, nil
	}
	page, err := c.store.Search(ctx, scope, store.Query{Limit: 1})
	if err != nil || len(page.IDs) == 0 {
		return span, err
	}
	newest, err := c.store.Ticket(ctx, scope, page.IDs[0])
	if err == nil && newest.CreatedAt.Before(span.Start) && !newest.CreatedAt.IsZero() {
		span = spanTo(newest.CreatedAt)
	}
	return span, err
}

// A tally holds figures by name.
type tally map[string]*NamedFigures

func (t tally) of(name string) *NamedFigures {
	if t[name] == nil {
		t[name] = &NamedFigures{Name: name}
	}
	return t[name]
}

// ranked puts the highest of some figures first.
func (t tally) ranked(by func(NamedFigures) []int) []NamedFigures {
	all := lists.Map(slices.Sorted(maps.Keys(t)), func(name string) NamedFigures { return *t[name] })
	slices.SortStableFunc(all, func(a, b NamedFigures) int { return slices.Compare(by(b), by(a)) })
	return all
}

func (o *OverviewResult) count(
	pack *engine.Engine, holds []store.Hold, answers []store.Answers, backlog []store.QueueCount,
) {
	clients, rules, names := tally{}, tally{}, map[string]string{"": NoClient}
	for _, name := range o.Clients {
		names[strings.ToLower(name)] = name
	}
	client := func(key string) *NamedFigures { return clients.of(cmp.Or(names[key], key)) }
	figuresOf := func(week time.Time, key string) [3]*Figures {
		return [3]*Figures{&o.Total, &o.ByWeek[week.Sub(o.Opened.Start)/store.Week], &client(key).Figures}
	}
	for _, h := range holds {
		for _, f := range figuresOf(h.Week, h.Client) {
			f.addHold(h)
		}
		for _, rule := range unique(h.Rules) {
			rules.of(rule).addHold(h)
		}
		if len(h.Causes) > 0 {
			o.Kinds = append(o.Kinds, KindInWeek{h.Week, desk.Kinds(pack, h.Causes)[0], h.Count})
		}
	}
	for _, a := range answers {
		for _, f := range figuresOf(a.Week, a.Client) {
			f.Drafted, f.Replied = f.Drafted+a.Drafted, f.Replied+a.Replied
		}
	}
	for _, b := range backlog {
		client(b.Client).Waiting += b.Count
	}
	o.ByClient = clients.ranked(func(f NamedFigures) []int { return []int{f.Waiting, f.Found, f.Drafted} })
	o.ByRule = rules.ranked(func(f NamedFigures) []int { return []int{f.Released, f.Decided} })
}
