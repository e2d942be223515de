package sqlstore

import (
	"context"
	"slices"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/store"
)

// assessmentColumn reads or writes a ticket's assessment, with its triage as one more key.
func assessmentColumn(j *store.Judgement) asJSON {
	return asJSON{&struct {
		*engine.Assessment
		Triage *store.Triage `json:"triage"`
	}{&j.Assessment, &j.Triage}}
}

// severityColumn ranks a ticket among those with its verdict: an incident's severity, or else the triaged priority.
func severityColumn(j store.Judgement) string {
	if j.Assessment.Verdict == engine.Incident {
		return j.Assessment.Severity
	}
	return key(j.Triage.Priority)
}

func (t *tx) PutJudgement(put *store.Ticket) error {
	verdict := string(put.Assessment.Verdict)
	n, err := value[int64](t.returning, `UPDATE tickets
		SET version = ?, verdict = ?, pack = ?, assessment = ?, people = ? WHERE id_key = ? RETURNING n`,
		put.Version, verdict, put.Pack, assessmentColumn(&put.Judgement), asJSON{put.People}, key(put.ID))
	if err != nil {
		return err
	}
	t.updateStats(n, put)
	severity := severityColumn(put.Judgement)
	return t.exec(`UPDATE search_fields SET verdict = ?, severity = ? WHERE n = ? AND (verdict, severity) <> (?, ?)`,
		verdict, severity, n, verdict, severity)
}

// stale returns a query for some columns of the stale tickets, and its arguments.
func (s *Store) stale(columns string, scope store.Scope, pack string) (string, []any) {
	where := s.within(scope)
	// Neither <> nor OR would keep SQLite from reading the whole index.
	half := `SELECT ` + columns + ` FROM tickets WHERE ` + where.sql + ` AND verdict <> 'incident' AND pack `
	return half + `< ? UNION ALL ` + half + `> ?`, slices.Repeat(append(where.args, pack), 2)
}

// CountStale implements [store.Store].
func (s *Store) CountStale(ctx context.Context, scope store.Scope, pack string) (int, error) {
	counts, args := s.stale(`count(*) AS some_stale`, scope, pack)
	return value[int](s.pool(ctx), `SELECT CAST(sum(some_stale) AS BIGINT) FROM (`+counts+`) AS counts`, args...)
}

// Stale implements [store.Store].
func (s *Store) Stale(ctx context.Context, scope store.Scope, pack string, resolved []string) ([]string, error) {
	stale, args := s.stale(`n, id`, scope, pack)
	return values[string](s.pool(ctx), `SELECT id FROM (`+stale+`) AS stale CROSS JOIN search_fields
		WHERE search_fields.n = stale.n ORDER BY status `+s.dialect.Among+`, age, stale.n`,
		append(args, among(resolved, key))...)
}

// ModelAnswer implements [store.Store].
func (s *Store) ModelAnswer(ctx context.Context, question string) (store.ModelAnswer, error) {
	return first(list(s.pool(ctx), func(o *store.ModelAnswer) []any { return []any{&o.Incident, asJSON{&o.Quoted}} },
		`SELECT incident, quoted FROM opinions WHERE question = ?`, question))
}

func (t *tx) PutModelAnswer(question string, opinion store.ModelAnswer) error {
	return t.exec(`INSERT INTO opinions VALUES (?, ?, ?)
		ON CONFLICT (question) DO UPDATE SET incident = excluded.incident, quoted = excluded.quoted
		WHERE opinions.incident = 0`,
		question, opinion.Incident, asJSON{opinion.Quoted})
}

func (t *tx) CountModelCalls(day string, calls int) (int, error) {
	return value[int](t.returning, `INSERT INTO model_calls VALUES (?, ?)
		ON CONFLICT (day) DO UPDATE SET calls = model_calls.calls + excluded.calls RETURNING calls`, day, calls)
}
