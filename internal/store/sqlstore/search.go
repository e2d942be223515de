package sqlstore

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"deskwall.example/deskwall/internal/base/lists"
	"deskwall.example/deskwall/internal/store"
	"deskwall.example/deskwall/internal/store/fulltext"
)

// A SearchDialect is what one database does in its own way to search.
type SearchDialect struct {
	fulltext.Syntax
	Schema   string                      // creates search_by_status, and search_text with the column rowid
	Document func(terms []string) string // returns the content of a row of search_text
	Insert   string                      // adds rows to it from a JSON array of [rowid, content]
	Match    string                      // is true of its rows that match a full-text query
	Private  string                      // if set, it keeps the planner from sampling the names in ticket_stats
	InMask   string                      // is true if byte number n of a blob, counting from 1, is 1
}

// fewTickets is the most tickets for which looking each one up is quicker than scanning an index.
const fewTickets = 1000

// Search implements [store.Store].
func (s *Store) Search(ctx context.Context, scope store.Scope, q store.Query) (page store.Page, err error) {
	after, err := cursorOf(q)
	if err != nil {
		return page, err
	}
	err = s.retryRead(ctx, func() error {
		return s.view(ctx, func(from source) (err error) {
			page, err = s.search(from, scope, q, after)
			return err
		})
	})
	return page, err
}

func (s *Store) search(from source, scope store.Scope, q store.Query, after cursor) (page store.Page, err error) {
	where := s.filters(scope, q)
	filtered := where.sql != everything
	var numbers numberSet
	if strings.TrimSpace(q.Words) != "" {
		numbers, err = s.matching(from, q.Words)
		if err != nil || numbers.count() == 0 {
			return page, err
		}
		where = s.restrict(where, numbers)
	}
	copies := condition{sql: `FALSE`}
	if q.NoCopies {
		copies, where = where.and(`is_copy = 1`), where.and(`is_copy = 0`)
	}
	if filtered {
		page.Total, err = count(from, where)
	} else {
		page.Total, err = countUnfiltered(from, numbers, copies)
	}
	if err == nil && q.Limit > 0 && page.Total > 0 {
		err = s.fillPage(from, where, q, after, &page)
	}
	return page, err
}

// countUnfiltered counts the tickets that hold a query's words, or all if it has none. It
// subtracts the few that are left out, which is far quicker than counting the rest.
func countUnfiltered(from source, matching numberSet, leftOut condition) (total int, err error) {
	total = matching.count()
	if matching == nil {
		total, err = value[int](from, `SELECT coalesce(max(n), 0) FROM search_fields`) // the numbers have no gaps
	}
	if err != nil {
		return 0, err
	}
	fewer, err := count(from, leftOut)
	return total - fewer, err
}

func count(from source, where condition) (int, error) {
	return value[int](from, `SELECT count(*) FROM search_fields WHERE `+where.sql, where.args...)
}

// filters returns the condition on search_fields for a scope, and for all of a query but Words and NoCopies.
func (s *Store) filters(scope store.Scope, q store.Query) condition {
	where := condition{sql: everything}
	if !scope.All {
		where = where.and(`client `+s.dialect.Among, among(scope.Clients, key))
	}
	for _, filter := range []struct {
		set    bool
		clause string
		arg    any
	}{
		{q.Status != "", `status = ?`, key(q.Status)},
		{q.Category != "", `category = ?`, key(q.Category)},
		{q.Priority != "", `priority = ?`, key(q.Priority)},
		{q.Tier != 0, `tier = ?`, strconv.Itoa(q.Tier)},
		{q.Assignee != "", `assignee = ?`, key(q.Assignee)},
		{q.Verdict != "", `verdict = ?`, string(q.Verdict)},
		{q.JudgedUnder != "", `n IN (SELECT n FROM tickets WHERE verdict <> 'incident' AND pack = ?)`, q.JudgedUnder},
		{q.History != nil, `history = ?`, q.History},
		{q.Client != "", s.dialect.Position + `(client_name, ?) > 0`, fold(q.Client)}, // LIKE has wildcards
	} {
		if filter.set {
			where = where.and(filter.clause, filter.arg)
		}
	}
	// These are the conditions of two partial indexes.
	if q.Ended {
		where = where.and(`ended = 1`)
	}
	if q.Edited {
		where = where.and(`edited = 1`)
	}
	return where
}

// matching returns the tickets that hold all the words. They are intersected here because
// SQLite takes several times as long to make them distinct, or to join them to a table.
func (s *Store) matching(from source, typed string) (numbers numberSet, _ error) {
	for i, match := range s.dialect.Search.Compile(typed) {
		found, err := numbersIn(from, fmt.Sprint(`rowid >> `, documentBits), `search_text`,
			condition{s.dialect.Search.Match, []any{match}})
		if i > 0 {
			found = found.intersect(numbers)
		}
		if err != nil || found.count() == 0 {
			return nil, err
		}
		numbers = found
	}
	return numbers, nil
}

// numbersIn returns the values of a ticket's number in some rows. One text is quicker than many rows.
func numbersIn(from source, number, table string, where condition) (numbers numberSet, _ error) {
	listed, err := value[string](from,
		`SELECT coalesce(string_agg(CAST(`+number+` AS TEXT), ' '), '') FROM `+table+` WHERE `+where.sql,
		where.args...)
	for field := range strings.FieldsSeq(listed) {
		n, _ := strconv.Atoi(field) // the query wrote it from an integer
		if n < 1 || n > highestNumber {
			return nil, store.ErrDamaged.Because(fmt.Errorf("%s names the ticket number %s", table, field))
		}
		numbers = numbers.add(n)
	}
	return numbers, err
}

// highestNumber keeps a damaged index from asking for a set that no memory holds.
const highestNumber = 1 << 28

// A numberSet holds tickets' numbers, as [SearchDialect.InMask] reads them. Its methods reuse its memory.
type numberSet []byte

func (s numberSet) add(n int) numberSet {
	s = append(s, make(numberSet, max(0, n-len(s)))...)
	s[n-1] = 1
	return s
}

func (s numberSet) count() int { return bytes.Count(s, []byte{1}) }

func (s numberSet) intersect(other numberSet) numberSet {
	s = s[:min(len(s), len(other))]
	for i := range s {
		s[i] &= other[i]
	}
	return s
}

func (s numberSet) union(other numberSet) numberSet {
	if len(s) < len(other) {
		s, other = other, s
	}
	for i := range other {
		s[i] |= other[i]
	}
	return s
}

// restrict narrows a condition to some tickets.
func (s *Store) restrict(where condition, set numberSet) condition {
	if set.count() > fewTickets {
		return where.and(s.dialect.Search.InMask, []byte(set))
	}
	var numbers []int64
	for i, in := range set {
		if in == 1 {
			numbers = append(numbers, int64(i+1))
		}
	}
	return where.and(numbered(numbers))
}

// numbered is true of the tickets with some numbers.
func numbered(numbers []int64) string {
	listed := lists.Map(numbers, func(n int64) string { return strconv.FormatInt(n, 10) })
	return `n IN (` + cmp.Or(strings.Join(listed, ","), `NULL`) + `)`
}

// Labels implements [store.Store].
func (s *Store) Labels(ctx context.Context, scope store.Scope, field store.Field) ([]string, error) {
	where := s.filters(scope, store.Query{})
	labels, err := values[string](s.pool(ctx), distinct("search_fields", string(field))+fmt.Sprintf(`
		SELECT CAST(%[1]s AS TEXT) FROM tickets
		WHERE n IN (SELECT (SELECT n FROM search_fields WHERE %[1]s = found.value AND %[2]s LIMIT 1)
			FROM found WHERE value IS NOT NULL)`,
		field, where.sql), where.args...)
	slices.Sort(labels)
	return labels, err
}

// distinct begins a query with the table found, whose column value holds each value of an
// indexed text, and NULL. It takes one step through the index for each, where DISTINCT would read it all.
func distinct(table, text string) string {
	least := func(test string) string {
		return fmt.Sprintf(`(SELECT %[2]s FROM %[1]s WHERE %[2]s %[3]s ORDER BY 1 LIMIT 1)`, table, text, test)
	}
	return `WITH RECURSIVE found (value) AS (SELECT ` + least(`>= ''`) + `
		UNION ALL SELECT ` + least(`> found.value`) + ` FROM found WHERE value IS NOT NULL)`
}
