package sqlstore

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"deskwall.example/deskwall/internal/base/lists"
	"deskwall.example/deskwall/internal/store"
)

const ticketColumns = `id, version, history, episode, pack, client, category, priority, status, tier, assignee,
	created_at, updated_at, channel, requester_name, requester_role, requester_email, source, source_name, source_place,
	live, upstream, extras, erasure, edits, sent, imported, assessment, people, subject, body`

// columnsOf pairs with ticketColumns, for reading and for writing.
func columnsOf(t *store.Ticket) []any {
	return []any{
		&t.ID, &t.Version, &t.History, &t.Episode, &t.Pack, &t.Client, &t.Category, &t.Priority, &t.Status,
		&t.Tier, &t.Assignee, asMicros{&t.CreatedAt}, asMicros{&t.UpdatedAt}, &t.Channel,
		&t.Requester.Name, &t.Requester.Role, &t.Requester.Email,
		&t.Source, &t.Origin.Name, &t.Origin.Place, &t.Origin.Live, &t.Origin.Upstream,
		asExtras{&t.Extras}, asJSON{&t.Erasure}, asJSON{&t.Edits}, asJSON{&t.Sent},
		asJSON{&t.Imported}, assessmentColumn(&t.Judgement), asJSON{&t.People}, &t.Subject, &t.Body,
	}
}

// A ticketRow is a ticket with the number of its row.
type ticketRow struct {
	*store.Ticket
	n       int64
	verdict string // as its own column has it
}

// tickets reads in one statement, so that a ticket and its notes are of one state.
func tickets(from source, where string, args ...any) ([]ticketRow, error) {
	found, err := list(from, func(t *ticketRow) []any {
		t.Ticket = new(store.Ticket)
		return append(columnsOf(t.Ticket), &t.n, &t.verdict, &t.Erased, asNotes{&t.Notes})
	}, `SELECT `+ticketColumns+`, n, verdict, erased, `+notesColumn+` FROM tickets WHERE `+where, args...)
	for i := 0; i < len(found) && err == nil; i++ {
		err = checkVerdict(found[i].Ticket, found[i].verdict)
	}
	return found, err
}

// Ticket implements [store.Store].
func (s *Store) Ticket(ctx context.Context, scope store.Scope, id string) (*store.Ticket, error) {
	where := s.within(scope).and(`id_key = ?`, key(id))
	found, err := first(tickets(s.pool(ctx), where.sql, where.args...))
	return found.Ticket, err
}

// Namesakes implements [store.Store].
func (s *Store) Namesakes(ctx context.Context, ids, erasedTexts []string) (namesakes []*store.Ticket, err error) {
	keys := among(ids, key)
	where := `id_key ` + s.dialect.Among + ` OR alias_key ` + s.dialect.Among + ` OR erased_key ` + s.dialect.Among
	found, err := tickets(s.pool(ctx), where+` ORDER BY n`, keys, keys, among(erasedTexts, key))
	for _, one := range found {
		namesakes = append(namesakes, one.Ticket)
	}
	return namesakes, err
}

func (t *tx) Expect(id string, version int64) error {
	current, err := value[int64](t.read, `SELECT coalesce((SELECT version FROM tickets WHERE id_key = ?), 0)`, key(id))
	if err == nil && current != version {
		return store.ErrConflict
	}
	return err
}

func (t *tx) ExpectAll(expected []store.Listed) error {
	type row struct {
		key     string
		version int64
	}
	ids := lists.Map(expected, func(e store.Listed) string { return e.ID })
	rows, err := list(t.read, func(r *row) []any { return []any{&r.key, &r.version} },
		`SELECT id_key, version FROM tickets WHERE id_key `+t.dialect.Among, among(ids, key))
	versions := make(map[string]int64, len(rows))
	for _, r := range rows {
		versions[r.key] = r.version
	}
	moved := func(e store.Listed) bool { return versions[key(e.ID)] != e.Version }
	if err == nil && slices.ContainsFunc(expected, moved) {
		return store.ErrConflict
	}
	return err
}

const writtenColumns = ticketColumns + `, alias_key, erased_key, client_key, verdict`

var (
	writtenPlaceholders = placeholders(strings.Count(writtenColumns, ",") + 1)
	insertTicket        = `INSERT INTO tickets (` + writtenColumns +
		`, id_key, n) VALUES (` + writtenPlaceholders + `, ?, ?)
		ON CONFLICT (id_key) DO NOTHING`
	// Whatever path a source's text takes, it does not come back to an erased ticket.
	updateTicket = `UPDATE tickets SET (` + writtenColumns + `) = (` + writtenPlaceholders + `)
		WHERE id_key = ? AND (erased = 0 OR (subject, body, requester_name, requester_email, 0) = (?, ?, ?, ?, ?))`
)

// putRow returns what the row held before, which is nothing and the unused number if the ticket is new.
func (t *tx) putRow(put *store.Ticket, unused int64) (ticketRow, error) {
	row := append(columnsOf(put), keyOrNull(put.Imported.ID), keyOrNull(put.Erasure.Text),
		fold(put.Client), string(put.Assessment.Verdict), key(put.ID))
	if err := t.changeOr(store.ErrTaken, insertTicket, append(row, unused)...); !errors.Is(err, store.ErrTaken) {
		return ticketRow{n: unused}, err
	}
	before, err := t.stored(put.ID)
	if err != nil {
		return before, err
	}
	erased := fmt.Errorf("ticket %s was erased, and its text is not stored again", put.ID)
	extras := len(put.Fields) + len(put.Attachments)
	row = append(row, put.Subject, put.Body, put.Requester.Name, put.Requester.Email, extras)
	return before, t.changeOr(erased, updateTicket, row...)
}

func keyOrNull(s string) any {
	if s == "" {
		return nil
	}
	return key(s)
}

func (t *tx) stored(id string) (ticketRow, error) {
	return first(tickets(t.read, `id_key = ?`, key(id)))
}

func (t *tx) Put(tickets ...*store.Ticket) error {
	highest, err := value[int64](t.read, `SELECT coalesce(max(n), 0) FROM tickets`)
	if err != nil {
		return err
	}
	index := indexer{t: t}
	var stats [][]any // to add
	for _, put := range tickets {
		before, err := t.putRow(put, highest+1)
		if err != nil {
			return err
		}
		after := *put
		after.Notes, err = t.addNotes(before, put.Notes)
		if err != nil {
			return err
		}
		if before.Ticket == nil {
			index.add(before.n, &after)
			stats, highest = append(stats, statsRow(before.n, put)), before.n
		} else {
			t.fail(t.addStats(stats)) // its row may be among them
			stats = nil
			index.update(before.n, before.Ticket, &after)
			t.updateStats(before.n, put)
		}
	}
	return cmp.Or(t.addStats(stats), index.flush())
}

func (t *tx) Erase(remains *store.Ticket) error {
	const mark = `UPDATE tickets SET erased = ? WHERE id_key = ?`
	id := key(remains.ID)
	err := cmp.Or(
		t.exec(mark, false, id),
		t.exec(`DELETE FROM notes WHERE ticket = (SELECT n FROM tickets WHERE id_key = ?)`, id),
		t.Put(remains),
		t.exec(mark, true, id),
	)
	if err != nil {
		return err
	}
	stored, err := t.stored(remains.ID)
	if err != nil {
		return err
	}
	index := indexer{t: t}
	index.remove(stored.n)
	index.add(stored.n, stored.Ticket)
	return index.flush()
}

// Creation implements [store.Store].
func (s *Store) Creation(ctx context.Context, fingerprint string) (store.Creation, error) {
	return first(list(s.pool(ctx), func(c *store.Creation) []any { return []any{&c.TicketID, asMicros{&c.At}} },
		`SELECT ticket_id, created_at FROM creations WHERE fingerprint = ?`, fingerprint))
}

func (t *tx) ClaimCreation(fingerprint, ticketID string, at time.Time) error {
	return t.changeOr(store.ErrTaken, `INSERT INTO creations VALUES (?, ?, ?) ON CONFLICT DO NOTHING`,
		fingerprint, ticketID, asMicros{&at})
}

func (t *tx) NextNumber(name string) (int64, error) {
	return value[int64](t.returning, `INSERT INTO counters VALUES (?, 1)
		ON CONFLICT (name) DO UPDATE SET number = counters.number + 1 RETURNING number`, name)
}
