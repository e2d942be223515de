package sqlstore

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/store"
	"deskwall.example/deskwall/internal/store/fulltext"
	"deskwall.example/deskwall/internal/ticket"
)

// List implements [store.Store].
func (s *Store) List(ctx context.Context, scope store.Scope, q store.ListQuery) (listing store.Listing, err error) {
	err = s.retryRead(ctx, func() error {
		return s.view(ctx, func(from source) (err error) {
			listing, err = s.list(from, scope, q)
			return err
		})
	})
	return listing, err
}

const (
	isHeld = `verdict IN ('incident', 'review')`
	// Most tickets are clear. Said this way, it does not lead the planner from a better index to that of verdicts.
	isClear = `NOT ` + isHeld
)

func (s *Store) list(from source, scope store.Scope, q store.ListQuery) (l store.Listing, err error) {
	where, err := s.listed(from, scope, q)
	if err != nil {
		return l, err
	}
	shown := everything
	if q.History != nil {
		shown = fmt.Sprint(`history = `, flag(*q.History))
	}
	if q.Sample {
		l.Tickets, err = part{table: "search_fields", where: where.and(shown)}.read(from, q.Offset, q.Limit)
		return l, err
	}
	l, err = first(list(from, func(l *store.Listing) []any { return []any{&l.History, &l.Total, &l.Held, &l.Copies} },
		`SELECT count(*), count(*) FILTER (WHERE `+shown+`), count(*) FILTER (WHERE verdict <> 'clear' AND `+shown+`),
		count(*) FILTER (WHERE is_copy = 1 AND `+shown+`) FROM `+s.tableToCount(scope, q)+` WHERE `+where.sql,
		where.args...))
	if err != nil {
		return l, err
	}
	l.History -= l.Total
	parts, err := s.partsOf(from, where.and(shown), q, l)
	for _, part := range parts {
		if wanted := min(q.Limit-len(l.Tickets), part.size-q.Offset); wanted > 0 && err == nil {
			var found []store.Listed
			found, err = part.read(from, q.Offset, wanted)
			l.Tickets = append(l.Tickets, found...)
		}
		q.Offset = max(0, q.Offset-part.size)
	}
	return l, err
}

// tableToCount keeps the planner from the index of a label. Each label has a large
// share of the tickets, and looking those up is slower than reading them all.
func (s *Store) tableToCount(scope store.Scope, q store.ListQuery) string {
	switch {
	case !scope.All || q.Filing == ticket.Filing{}:
		return "search_fields"
	case q.Subset == store.Queued || q.Verdict == engine.Incident || q.Verdict == engine.Review:
		return s.dialect.indexed("search_fields", "search_by_verdict")
	default:
		return "search_fields" + s.dialect.NotIndexed
	}
}

// A part is some of a list's tickets, with an order of their own. Only the held ones, which are few, are ranked.
type part struct {
	size  int
	table string
	where condition
	rank  condition // an expression, if they are not simply newest first
}

func (s *Store) partsOf(from source, where condition, q store.ListQuery, l store.Listing) (parts []part, _ error) {
	held, others := l.Held, l.Total-l.Held
	if id := strings.TrimSpace(q.Words); id != "" {
		const named = `coalesce((SELECT n FROM tickets WHERE id_key = ?), 0)`
		exact := where.and(`n = `+named, key(id))
		verdicts, err := values[string](from, `SELECT verdict FROM search_fields WHERE `+exact.sql, exact.args...)
		if err != nil {
			return nil, err
		}
		if slices.Contains(verdicts, "clear") {
			others--
		} else {
			held -= len(verdicts)
		}
		parts = append(parts, part{size: len(verdicts), table: "search_fields", where: exact})
		where = where.and(`n <> `+named, key(id))
	}
	rank, args := urgency(q.Query)
	byVerdict := s.dialect.indexed("search_fields", "search_by_verdict")
	newest := s.newestOf(others)
	if !q.Opened.Start.IsZero() { // so that index has little to read
		newest = s.dialect.indexed("search_fields", "search_by_age")
	}
	return append(parts,
		part{held, byVerdict, where.and(isHeld), condition{`history, ` + rank + `, `, args}},
		part{size: others, table: newest, where: where.and(isClear)},
	), nil
}

func (p part) read(from source, offset, limit int) ([]store.Listed, error) {
	numbers, err := values[int64](from,
		`SELECT n FROM `+p.table+` WHERE `+p.where.sql+` ORDER BY `+p.rank.sql+`age, n LIMIT ? OFFSET ?`,
		slices.Concat(p.where.args, p.rank.args, []any{limit, offset})...)
	if err != nil || len(numbers) == 0 {
		return nil, err
	}
	type row struct {
		n int64
		store.Listed
	}
	rows, err := list(from, func(r *row) []any { return []any{&r.n, &r.ID, &r.Version} },
		`SELECT n, id, version FROM tickets WHERE `+numbered(numbers))
	listed := make([]store.Listed, len(numbers))
	for _, r := range rows {
		listed[slices.Index(numbers, r.n)] = r.Listed
	}
	return listed, err
}

// listed returns the condition on search_fields for all of a query but History.
func (s *Store) listed(from source, scope store.Scope, q store.ListQuery) (condition, error) {
	onlyClear := q.Verdict == engine.Clear
	q.History = nil
	if onlyClear {
		q.Verdict = ""
	}
	where := s.filters(scope, q.Query)
	if onlyClear {
		where = where.and(isClear)
	}
	if !q.Opened.Start.IsZero() {
		where = where.and(`age <= ?`, -q.Opened.Start.UnixMicro())
	}
	if !q.Opened.End.IsZero() {
		where = where.and(`age > ?`, -q.Opened.End.UnixMicro())
	}
	if q.NoCopies {
		where = where.and(`is_copy = 0`)
	}
	if q.Subset == store.Queued {
		where = where.and(isHeld + ` AND history = 0`)
	}
	if q.IDs != nil {
		where = where.and(`n IN (SELECT n FROM tickets WHERE id_key `+s.dialect.Among+`)`, among(q.IDs, key))
	}
	if q.Rule != "" || subsets[q.Subset] != "" {
		numbers, err := numbersIn(from, `n`, `ticket_stats`, s.ofSubset(scope, q))
		if err != nil {
			return where, err
		}
		where = s.restrict(where, numbers)
	}
	if strings.TrimSpace(q.Words) == "" {
		return where, nil
	}
	numbers, err := s.matchingOrNamed(from, q.Words)
	return s.restrict(where, numbers), err
}

// subsets holds conditions on ticket_stats.
var subsets = map[store.Subset]string{
	store.Found:    wasHeld + ` AND causes <> ''`,
	store.Misfiled: wasHeld + ` AND causes <> '' AND misfiled = 1`,
	store.Decided:  wasHeld + ` AND ending <> ''`,
	store.Released: wasHeld + ` AND ending = 'release'`,
	store.Drafted:  wasAnswered + ` AND drafted = 1`,
	store.Replied:  wasAnswered + ` AND replied = 1`,
}

func (s *Store) ofSubset(scope store.Scope, q store.ListQuery) condition {
	where := s.inWeeks(scope, q.Opened)
	if subset := subsets[q.Subset]; subset != "" {
		where = where.and(subset)
	}
	rules := `rules`
	switch q.Subset {
	case store.Decided, store.Released:
		rules = `ended_rules`
	case store.Found, store.Misfiled:
		rules = `causes`
	}
	if q.Rule != "" {
		where = where.and(rules+` <> '' AND `+s.dialect.Position+`(`+rules+`, ?) > 0`, spaced([]string{q.Rule}))
	}
	return where
}

// matchingOrNamed adds to the tickets that hold some words those whose names have a word that starts with each.
func (s *Store) matchingOrNamed(from source, typed string) (numberSet, error) {
	numbers, err := s.matching(from, typed)
	words := fulltext.Words(typed)
	if err != nil || len(words) == 0 {
		return numbers, err
	}
	where := condition{sql: everything}
	for _, word := range words[:min(len(words), mostNameWords)] {
		if len(word) < shortestNamePrefix {
			word += " "
		}
		where = where.and(s.dialect.Position+`(names, ?) > 0`, " "+word)
	}
	named, err := numbersIn(from, `n`, `ticket_stats`, where)
	return numbers.union(named), err
}

const (
	mostNameWords      = 64
	shortestNamePrefix = 4 // a shorter word must be a whole one
)
