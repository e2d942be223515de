package sqlstore

import (
	"cmp"
	"context"
	"time"

	"deskwall.example/deskwall/internal/store"
)

// Bookmark implements [store.Store].
func (s *Store) Bookmark(ctx context.Context, account string) (store.Bookmark, error) {
	return orZero(first(list(s.pool(ctx), func(b *store.Bookmark) []any { return []any{&b.Cursor, asJSON{&b.Unread}} },
		`SELECT cursor, unread FROM bookmarks WHERE account = ?`, account)))
}

func (t *tx) PutBookmark(account string, bookmark store.Bookmark) error {
	return t.exec(`INSERT INTO bookmarks VALUES (?, ?, ?)
		ON CONFLICT (account) DO UPDATE SET cursor = excluded.cursor, unread = excluded.unread`,
		account, bookmark.Cursor, asJSON{bookmark.Unread})
}

// WatchTasks implements [store.Store]. They follow from the tickets as they stand,
// so no path that makes an incident has to remember to queue one.
func (s *Store) WatchTasks(ctx context.Context, account string, kind store.TaskKind) ([]store.WatchTask, error) {
	incidents := `SELECT n, id, id_key, source_place, episode FROM tickets
		WHERE live = 1 AND verdict = 'incident' AND history = 0`
	if kind == store.NoteEnding {
		incidents = `SELECT n, id, tickets.id_key, source_place, chores.episode FROM chores CROSS JOIN tickets
			WHERE chores.id_key = tickets.id_key AND kind = 'route' AND chores.episode < tickets.episode`
	}
	return list(s.pool(ctx), func(c *store.WatchTask) []any {
		c.Kind = kind
		return []any{&c.Ticket, &c.Episode}
	}, `SELECT id, episode FROM (`+incidents+`) AS i WHERE source_place = ? AND NOT EXISTS (
		SELECT 1 FROM chores WHERE (id_key, episode, kind) = (i.id_key, i.episode, ?) AND done = 1)
		ORDER BY n, episode`, account, string(kind))
}

func (t *tx) ClaimTask(task store.WatchTask, now, until time.Time) (tries int, err error) {
	return value[int](t.returning, `INSERT INTO chores VALUES (?, ?, ?, 0, 1, ?) ON CONFLICT (id_key, episode, kind)
		DO UPDATE SET tries = chores.tries + 1, due_at = excluded.due_at
		WHERE chores.done = 0 AND chores.due_at <= ? RETURNING tries`,
		key(task.Ticket), task.Episode, string(task.Kind), asMicros{&until}, asMicros{&now})
}

func (t *tx) FinishTask(task store.WatchTask, done bool, due time.Time) error {
	return t.exec(`UPDATE chores SET done = done | ?, due_at = ? WHERE (id_key, episode, kind) = (?, ?, ?)`,
		done, asMicros{&due}, key(task.Ticket), task.Episode, string(task.Kind))
}

const (
	waitingTickets = `SELECT id, tickets.episode, task, coalesce(done, 0), due_at, severity,
		CASE live WHEN 1 THEN source_place ELSE '' END, live = 0 AND is_copy = 0 AND source <> 'deskwall', people,
		(SELECT held_at FROM ticket_stats WHERE ticket_stats.n = held.n)
		FROM (SELECT n, severity, is_copy, CASE verdict WHEN 'incident' THEN 'alert' ELSE 'review' END AS task
			FROM search_fields WHERE verdict IN ('incident', 'review') AND is_copy IN (0, 1) AND history = 0) AS held
		JOIN tickets ON tickets.n = held.n
		LEFT JOIN chores ON (chores.id_key, chores.episode, kind) = (tickets.id_key, tickets.episode, task)
		ORDER BY held.n`
	waitingActs = `SELECT id, task, coalesce(done, 0), due_at, since
		FROM (SELECT n, id, CASE state WHEN 'pending' THEN created_at ELSE expires_at END AS since,
				CASE WHEN state <> 'pending' THEN 'unknown'
					WHEN expires_at - (expires_at - created_at) / 4 <= ? THEN 'expiring' ELSE 'held' END AS task
			FROM acts WHERE state = 'pending' AND expires_at > ?
				OR state IN ('running', 'unknown') AND expires_at <= ?) AS held
		LEFT JOIN chores ON (id_key, episode, kind) = (id, 0, task) ORDER BY n`
)

// Backlog implements [store.Store].
func (s *Store) Backlog(ctx context.Context, now time.Time) (backlog store.Backlog, err error) {
	err = s.retryRead(ctx, func() error {
		return s.view(ctx, func(from source) (err error) {
			backlog, err = readBacklog(from, asMicros{&now})
			return err
		})
	})
	return backlog, err
}

func readBacklog(from source, now asMicros) (store.Backlog, error) {
	type ticketRow struct {
		store.Waiting
		people struct{ Escalated *store.Escalated }
	}
	tickets, ticketsErr := list(from, func(t *ticketRow) []any {
		return []any{
			&t.Ticket, &t.Episode, &t.Kind, &t.Sent, asMicros{&t.Due}, &t.Severity, &t.Account, &t.Imported,
			asJSON{&t.people}, asMicros{&t.Since},
		}
	}, waitingTickets)
	acts, actsErr := list(from, func(w *store.Waiting) []any {
		return []any{&w.Ticket, &w.Kind, &w.Sent, asMicros{&w.Due}, asMicros{&w.Since}}
	}, waitingActs, now, now, now)
	type postponement struct {
		what  store.Postponement
		until time.Time
	}
	postponements, err := list(from, func(p *postponement) []any { return []any{&p.what, asMicros{&p.until}} },
		`SELECT kind, due_at FROM chores WHERE id_key = ''`)

	backlog := store.Backlog{Postponed: map[store.Postponement]time.Time{}}
	for _, t := range tickets {
		t.Imported = t.Imported && t.people.Escalated == nil
		backlog.Items = append(backlog.Items, t.Waiting)
	}
	backlog.Items = append(backlog.Items, acts...)
	for _, p := range postponements {
		backlog.Postponed[p.what] = p.until
	}
	return backlog, cmp.Or(ticketsErr, actsErr, err)
}

// Postpone keeps its time as a task that belongs to no ticket.
func (t *tx) Postpone(what store.Postponement, until time.Time) error {
	return t.exec(`INSERT INTO chores VALUES ('', 0, ?, 0, 0, ?)
		ON CONFLICT (id_key, episode, kind) DO UPDATE SET due_at = excluded.due_at`, string(what), asMicros{&until})
}
