package sqlstore

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"math"
	"slices"
	"strings"

	"deskwall.example/deskwall/internal/base/lists"
	"deskwall.example/deskwall/internal/store"
)

// A cursor is the sort key of the last ticket on a page. Unlike an offset,
// it skips and repeats nothing when tickets arrive between pages.
type cursor struct {
	rank   int64 // 0 if the order is by age alone
	age, n int64
}

func (c cursor) String() string {
	return base64.RawURLEncoding.EncodeToString(fmt.Appendf(nil, "%d/%d/%d", c.rank, c.age, c.n))
}

// cursorOf returns the key after which a query's page starts. It refuses a cursor that came from another order.
func cursorOf(q store.Query) (c cursor, err error) {
	if q.Cursor == "" {
		return cursor{age: math.MinInt64}, nil
	}
	decoded, err := base64.RawURLEncoding.DecodeString(q.Cursor)
	if err == nil {
		_, err = fmt.Sscanf(string(decoded), "%d/%d/%d", &c.rank, &c.age, &c.n)
	}
	if err != nil || (c.rank != 0) != q.ProtectedFirst {
		return c, store.ErrBadCursor
	}
	return c, nil
}

// A pageRow is a ticket, with its sort key.
type pageRow struct {
	cursor
	id string
}

// fillPage sets the IDs and Next of a page whose Total is known.
func (s *Store) fillPage(from source, where condition, q store.Query, after cursor, page *store.Page) (err error) {
	var rows []pageRow
	switch {
	case !q.ProtectedFirst:
		rows, err = newestAfter(from, s.newestOf(page.Total), where, after, q.Limit+1)
	case page.Total > fewTickets:
		rows, err = s.urgentOfMany(from, where, q, after)
	default:
		rank, rankArgs := urgency(q)
		rows, err = pageRows(from, `SELECT * FROM (SELECT `+rank+` AS rank, age, n FROM search_fields
			WHERE `+where.sql+`) AS ranked WHERE (rank, age, n) > (?, ?, ?) ORDER BY rank, age, n LIMIT ?`,
			slices.Concat(rankArgs, where.args, []any{after.rank, after.age, after.n, q.Limit + 1}))
	}
	if len(rows) > q.Limit {
		rows = rows[:q.Limit]
		page.Next = rows[q.Limit-1].String()
	}
	for _, r := range rows {
		page.IDs = append(page.IDs, r.id)
	}
	return err
}

// pageRows adds the ids to a query for sort keys.
func pageRows(from source, keys string, args []any) ([]pageRow, error) {
	return list(from, func(r *pageRow) []any { return []any{&r.rank, &r.age, &r.n, &r.id} },
		`SELECT rank, age, n, (SELECT id FROM tickets WHERE tickets.n = page.n)
		FROM (`+keys+`) AS page ORDER BY rank, age, n`, args...)
}

// newestAfter reads tickets that all have the cursor's rank.
func newestAfter(from source, table string, where condition, after cursor, limit int) ([]pageRow, error) {
	where = where.and(`(age, n) > (?, ?)`, after.age, after.n)
	return pageRows(from,
		`SELECT CAST(? AS BIGINT) AS rank, age, n FROM `+table+` WHERE `+where.sql+` ORDER BY age, n LIMIT ?`,
		slices.Concat([]any{after.rank}, where.args, []any{limit}))
}

// urgencyKey is all that a ticket's rank depends on, and leads the index search_by_urgency.
const urgencyKey = `(verdict || '|' || severity || '|' || priority)`

// urgentOfMany ranks the few values of urgencyKey instead of the tickets,
// and takes the newest under each until it has more than a page.
func (s *Store) urgentOfMany(from source, where condition, q store.Query, after cursor) (rows []pageRow, _ error) {
	type group struct {
		key  string
		rank int64
	}
	rank, rankArgs := urgency(q)
	table := s.dialect.indexed("search_fields", "search_by_urgency")
	groups, err := list(from, func(g *group) []any { return []any{&g.key, &g.rank} }, distinct(table, urgencyKey)+`
		SELECT value, (SELECT `+rank+` FROM `+table+` WHERE `+urgencyKey+` >= found.value
			ORDER BY `+urgencyKey+` LIMIT 1) AS rank
		FROM found WHERE value IS NOT NULL ORDER BY rank`, rankArgs...)
	if err != nil {
		return nil, err
	}
	for _, g := range groups {
		if len(rows) > q.Limit && g.rank > rows[q.Limit].rank {
			break
		}
		if g.rank < after.rank {
			continue
		}
		if g.rank > after.rank {
			after = cursor{rank: g.rank, age: math.MinInt64}
		}
		newest, err := newestAfter(from, table, where.and(urgencyKey+` = ?`, g.key), after, q.Limit+1)
		if err != nil {
			return nil, err
		}
		rows = append(rows, newest...)
	}
	slices.SortFunc(rows, func(a, b pageRow) int {
		return cmp.Or(cmp.Compare(a.rank, b.rank), cmp.Compare(a.age, b.age), cmp.Compare(a.n, b.n))
	})
	return rows, nil
}

// newestOf names search_fields so that the newest of so many matching tickets are soon found.
func (s *Store) newestOf(matching int) string {
	if matching > fewTickets {
		return s.dialect.indexed("search_fields", "search_by_age")
	}
	return "search_fields"
}

// urgency returns an expression for a ticket's rank, which is above 0 and lowest for the most urgent.
func urgency(q store.Query) (expression string, args []any) {
	// place is 1 if one of the columns holds the last value, 2 if one holds the value before, and so on.
	place := func(values []string, columns ...string) string {
		if len(values) == 0 {
			return "1"
		}
		var cases strings.Builder
		for i, value := range slices.Backward(values) {
			for _, column := range columns {
				fmt.Fprintf(&cases, " WHEN %s = ? THEN %d", column, len(values)-i)
				args = append(args, value)
			}
		}
		return fmt.Sprintf("CASE%s ELSE %d END", &cases, len(values)+1)
	}
	// The rank is a number whose digits are the verdict, two places by severity or priority, and the filed priority.
	priorities, base := lists.Map(q.Priorities, key), max(len(q.Severities), len(q.Priorities))+2
	expression = fmt.Sprintf(`CAST(CASE verdict WHEN 'incident' THEN %[2]s
		ELSE (CASE verdict WHEN 'review' THEN 1 ELSE 2 END * %[1]d + %[3]s) * %[1]d + %[4]s
		END * %[1]d + %[5]s AS BIGINT)`,
		base, place(q.Severities, "severity"),
		place(priorities, "severity", "priority"), place(priorities, "severity"), place(priorities, "priority"))
	return expression, args
}
