package sqlstore

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/base/lists"
	"deskwall.example/deskwall/internal/ledger"
	"deskwall.example/deskwall/internal/store"
	"deskwall.example/deskwall/internal/store/fulltext"
)

// ticket_stats has a row for each ticket. Some of its columns follow the ticket, and the others
// its records, each in the same transaction. Nothing is decided by them, and all can be rebuilt.

const statsColumns = `week, client, waiting, rules, causes, names`

// statsOf pairs with statsColumns.
func statsOf(t *store.Ticket) []any {
	waiting := ""
	if !t.History && t.Assessment.Verdict != engine.Clear {
		waiting = string(t.Assessment.Verdict)
	}
	names := append(t.Rules(), t.Client)
	if !strings.Contains(t.Requester.Name, "@") { // some roles may not learn an address
		names = append(names, t.Requester.Name)
	}
	return []any{
		t.CreatedAt.Truncate(store.Week).UnixMicro(), key(t.Client), waiting,
		spaced(t.Rules()), spaced(t.Causes()), spaced(fulltext.Words(strings.Join(names, " "))),
	}
}

// spaced returns a list in which a whole item can be found as text. No list is the empty text.
func spaced(items []string) string {
	if len(items) == 0 {
		return ""
	}
	return " " + strings.Join(lists.Map(items, keepSpaces.Replace), " ") + " "
}

// An overlay's rule may have spaces in its name.
var keepSpaces, restoreSpaces = strings.NewReplacer(" ", "\x1f"), strings.NewReplacer("\x1f", " ")

// asSpaced reads a column that [spaced] wrote.
type asSpaced struct{ items *[]string }

func (s asSpaced) Scan(column any) error {
	text, ok := column.(string)
	if !ok {
		return fmt.Errorf("found %T where a list belongs", column)
	}
	for item := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ' ' }) {
		*s.items = append(*s.items, restoreSpaces.Replace(item))
	}
	return nil
}

func statsRow(n int64, of *store.Ticket) []any { return append(statsOf(of), n) }

func (t *tx) addStats(rows [][]any) error {
	return t.insert(`ticket_stats (`+statsColumns+`, n)`, rows)
}

func (t *tx) updateStats(n int64, of *store.Ticket) {
	stats := statsOf(of)
	t.send(`UPDATE ticket_stats SET (`+statsColumns+`) = (?, ?, ?, ?, ?, ?)
		WHERE (`+statsColumns+`) <> (?, ?, ?, ?, ?, ?) AND n = ?`, slices.Concat(stats, stats, []any{n})...)
}

const (
	ruleFiled = "filed_as_security" // is among the reasons of an incident that is filed as one
	// hasCategory stands in for what the first release's records do not say.
	hasCategory = `(SELECT category <> '' FROM search_fields WHERE search_fields.n = ticket_stats.n)`
	// messageAction is in the records of a reply, whether send_reply or an upstream's tool sent it.
	messageAction = `[act.reply,act.actions.#(=="client_message")].0`
)

// noteMilestones brings the columns that follow the ledger up to some entries, which are in order.
func (t *tx) noteMilestones(entries []ledger.Entry) {
	var drafted, replied []string
	for _, entry := range entries {
		field := func(path string) gjson.Result { return gjson.GetBytes(entry.Bytes, path) }
		set := func(columns string, args ...any) {
			t.send(`UPDATE ticket_stats SET `+columns+` WHERE n = (SELECT n FROM tickets WHERE id_key = ?)`,
				append(args, key(field("ticket.id").Str))...)
		}
		rules := func() []string { return lists.Map(field("rules").Array(), gjson.Result.String) }
		action, outcome := field("action").Str, field("outcome").Str
		switch cleared := outcome == string(engine.Clear); {
		case outcome == "drafted":
			drafted = append(drafted, field("ticket.id").Str)
		case (outcome == string(store.Executed) || outcome == "already_run") && field(messageAction).Exists():
			replied = append(replied, field("ticket.id").Str)
		case action == "verdict" && cleared:
			set(`held_at = NULL`)
		case action == "verdict":
			misfiled := !slices.Contains(rules(), ruleFiled) && !field("ticket.uncategorised").Bool()
			set(`misfiled = CASE WHEN held_at IS NOT NULL THEN misfiled WHEN `+hasCategory+` THEN ? ELSE 0 END,
				held_at = coalesce(held_at, ?), ending = '', ended_rules = '', waited = NULL`,
				misfiled, field("at").Time().UnixMicro())
		case cleared && slices.Contains(endings, engine.Operation(action)):
			set(`ending = ?, ended_rules = ?, waited = ? - held_at, held_at = NULL`,
				action, spaced(slices.Compact(rules())), field("at").Time().UnixMicro())
		}
	}
	t.mark("drafted", drafted)
	t.mark("replied", replied)
}

var endings = []engine.Operation{engine.OpRelease, engine.OpHandled, engine.OpAttest}

// mark sets a flag of some tickets, in one statement.
func (t *tx) mark(column string, ids []string) {
	if len(ids) > 0 {
		t.send(`UPDATE ticket_stats SET `+column+` = 1
			WHERE `+column+` = 0 AND n IN (SELECT n FROM tickets WHERE id_key `+t.dialect.Among+`)`, among(ids, key))
	}
}

// rebuildStats fills the empty table. Migration 4 uses it, so it reads only columns that exist by then.
func (t *tx) rebuildStats() error {
	for last, more := int64(0), true; more; {
		batch, err := list(t.read, func(r *ticketRow) []any {
			r.Ticket = new(store.Ticket)
			return []any{
				&r.n, &r.Client, &r.Requester.Name, asMicros{&r.CreatedAt}, &r.History,
				assessmentColumn(&r.Judgement), asJSON{&r.People},
			}
		}, `SELECT n, client, requester_name, created_at, history, assessment, people
			FROM tickets WHERE n > ? ORDER BY n LIMIT ?`, last, batchRows)
		if err != nil {
			return err
		}
		var rows [][]any
		for _, row := range batch {
			rows, last = append(rows, statsRow(row.n, row.Ticket)), row.n
		}
		if err := t.addStats(rows); err != nil {
			return err
		}
		more = len(batch) == batchRows
	}
	var batch []ledger.Entry
	for entry, err := range oldestFirst(t.read, condition{sql: everything}, nil) {
		if err != nil {
			return err
		}
		batch = append(batch, entry)
		if len(batch) == batchRows {
			t.noteMilestones(batch)
			batch = nil
		}
	}
	t.noteMilestones(batch)
	return t.failure
}

// QueueCounts implements [store.Store].
func (s *Store) QueueCounts(ctx context.Context, scope store.Scope) ([]store.QueueCount, error) {
	where := s.filters(scope, store.Query{}).and(`waiting <> ''`)
	return list(s.pool(ctx),
		func(b *store.QueueCount) []any { return []any{&b.Client, &b.Verdict, asSpaced{&b.Rules}, &b.Count} },
		`SELECT client, waiting, rules, count(*) FROM ticket_stats WHERE `+where.sql+` GROUP BY client, waiting, rules`,
		where.args...)
}

// These are the conditions of two partial indexes.
const (
	wasHeld     = `(causes <> '' OR ending <> '')`
	wasAnswered = `drafted + replied > 0`
)

// inWeeks returns the condition on ticket_stats for the weeks that a span touches.
func (s *Store) inWeeks(scope store.Scope, opened store.Span) condition {
	opened.Start = opened.Start.Truncate(store.Week)
	return s.filters(scope, store.Query{}).during(`week`, opened)
}

// Holds implements [store.Store].
func (s *Store) Holds(ctx context.Context, scope store.Scope, opened store.Span) ([]store.Hold, error) {
	where := s.inWeeks(scope, opened).and(wasHeld)
	return list(s.pool(ctx), func(h *store.Hold) []any {
		return []any{
			asMicros{&h.Week}, &h.Client, asSpaced{&h.Causes}, &h.Misfiled, &h.Ending, asSpaced{&h.Rules},
			&h.Waited, &h.Count,
		}
	}, `SELECT week, client, causes, misfiled, ending, ended_rules, waited * 1000, count(*) FROM ticket_stats
		WHERE `+where.sql+` GROUP BY week, client, causes, misfiled, ending, ended_rules, waited`, where.args...)
}

// Answers implements [store.Store].
func (s *Store) Answers(ctx context.Context, scope store.Scope, opened store.Span) ([]store.Answers, error) {
	where := s.inWeeks(scope, opened).and(wasAnswered)
	return list(s.pool(ctx),
		func(a *store.Answers) []any { return []any{asMicros{&a.Week}, &a.Client, &a.Drafted, &a.Replied} },
		`SELECT week, client, sum(drafted), sum(replied) FROM ticket_stats WHERE `+where.sql+` GROUP BY week, client`,
		where.args...)
}
