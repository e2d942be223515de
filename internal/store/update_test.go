package store_test

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"testing"
	"time"

	"deskwall.example/deskwall/internal/ledger"
	"deskwall.example/deskwall/internal/store"
	"deskwall.example/deskwall/internal/ticket"
)

func atOnce(n int, do func(i int) error) []error {
	errs := make([]error, n)
	var wg sync.WaitGroup
	for i := range n {
		wg.Go(func() { errs[i] = do(i) })
	}
	wg.Wait()
	return errs
}

func TestAFailingUpdateIsUndoneAloneAndAnAcknowledgedOneIsVisible(t *testing.T) {
	onBoth(t, func(t *testing.T, p place) {
		s, other, refused := p.open(t), p.open(t), errors.New("refused")
		succeeds(t, s.Update(t.Context(), func(tx store.Tx) error {
			return tx.PutToken(store.Token{Digest: "taken", Expires: noon}, time.Time{})
		}))
		endings := []func(store.Tx, context.CancelFunc) error{
			func(store.Tx, context.CancelFunc) error { return nil },
			func(store.Tx, context.CancelFunc) error { return refused },
			func(store.Tx, context.CancelFunc) error { panic("a bug") },
			func(_ store.Tx, giveUp context.CancelFunc) error { giveUp(); return nil },
			func(tx store.Tx, _ context.CancelFunc) error { // the database refuses, and the update takes no notice
				_ = tx.PutToken(store.Token{Digest: "taken"}, time.Time{})
				return nil
			},
		}
		const rounds = 20
		succeeds(t, errors.Join(atOnce(rounds*len(endings), func(i int) error {
			ctx, giveUp := context.WithCancel(t.Context())
			defer giveUp()
			id, err := fmt.Sprint(i), errors.New("panicked")
			func() {
				defer func() { _ = recover() }()
				err = s.Update(ctx, func(tx store.Tx) error {
					return errors.Join(appendRecord(tx), tx.Put(&store.Ticket{Ticket: ticket.Ticket{ID: id}}),
						endings[i%len(endings)](tx, giveUp))
				})
			}()
			_, missing := other.Ticket(t.Context(), everyone, id)
			if want := i%len(endings) == 0; (err == nil) != want || (missing == nil) != want {
				return fmt.Errorf("update %d: %w; reading it: %w", i, err, missing)
			}
			return nil
		})...))
		equal(t, records(t, other), rounds)
	})
}

func TestOfRivalsInTwoProcessesExactlyOneWins(t *testing.T) {
	onBoth(t, func(t *testing.T, p place) {
		replicas := []store.Store{p.open(t, ticket.Ticket{ID: "1"}), p.open(t)}
		later := noon.Add(time.Hour)
		act := func(id, effect string, state store.ActState) store.Act {
			return store.Act{ID: id, Effect: effect, Binding: id, State: state, Expires: later}
		}
		const rivals = 8
		succeeds(t, replicas[0].Update(t.Context(), func(tx store.Tx) error {
			err := errors.Join(tx.PutToken(store.Token{Digest: "t", Expires: later}, noon),
				tx.AddAct(act("a", "e", store.Approved), noon))
			for i := range rivals {
				err = errors.Join(err, tx.AddAct(act(fmt.Sprint("twin", i), "same", store.Approved), noon))
			}
			return err
		}))
		races := map[string]struct {
			loss error
			run  func(tx store.Tx, i int) error
		}{
			"some versions": {store.ErrConflict, func(tx store.Tx, _ int) error {
				return errors.Join(tx.ExpectAll([]store.Listed{{ID: "none"}, {ID: "Three"}}),
					tx.Put(&store.Ticket{Ticket: ticket.Ticket{ID: "THREE"}, Version: 1}))
			}},
			"a version": {store.ErrConflict, func(tx store.Tx, _ int) error {
				return errors.Join(tx.Expect("1", 1),
					tx.PutJudgement(&store.Ticket{Ticket: ticket.Ticket{ID: "1"}, Version: 2}))
			}},
			"a new ticket": {store.ErrConflict, func(tx store.Tx, _ int) error {
				return errors.Join(tx.Expect("2", 0), tx.Put(&store.Ticket{Ticket: ticket.Ticket{ID: "2"}, Version: 1}))
			}},
			"a token": {store.ErrNotFound, func(tx store.Tx, _ int) error { return tx.SpendToken("t") }},
			"an approval": {
				store.ErrConflict,
				func(tx store.Tx, _ int) error { return tx.MoveAct(act("a", "e", store.Running), store.Approved) },
			},
			"an effect": {store.ErrConflict, func(tx store.Tx, i int) error {
				return tx.MoveAct(act(fmt.Sprint("twin", i), "same", store.Running), store.Approved)
			}},
			"a hold": {store.ErrConflict, func(tx store.Tx, i int) error {
				return tx.AddAct(store.Act{
					ID: fmt.Sprint("hold", i), Binding: "b", State: store.Pending, Expires: later,
				}, noon)
			}},
			"a budget": {store.ErrConflict, func(tx store.Tx, _ int) error { return tx.Charge("Ann", "day", 0, 5e9) }},
			"a creation": {
				store.ErrTaken, func(tx store.Tx, i int) error { return tx.ClaimCreation("f", fmt.Sprint(i), noon) },
			},
			"a chore": {store.ErrNotFound, func(tx store.Tx, _ int) error {
				_, err := tx.ClaimTask(store.WatchTask{Ticket: "1", Kind: store.AlertIncident}, noon, later)
				return err
			}},
		}
		for name, race := range races {
			won := 0
			for _, err := range atOnce(rivals, func(i int) error {
				return replicas[i%2].Update(t.Context(), func(tx store.Tx) error {
					return errors.Join(appendRecord(tx), race.run(tx, i))
				})
			}) {
				if err == nil {
					won++
				} else {
					fails(t, err, race.loss)
				}
			}
			if won != 1 {
				t.Errorf("%d won %s", won, name)
			}
		}
		equal(t, records(t, replicas[1]), int64(len(races)))
	})
}

// BenchmarkRecordingADecision does what draft_response asks of the store, from 50 callers.
func BenchmarkRecordingADecision(b *testing.B) {
	for name, empty := range databases {
		b.Run(name, func(b *testing.B) {
			const callers = 50
			s := empty(b).open(b, ticket.Ticket{
				ID: "1", Body: "The printer jams.", Notes: []ticket.Note{{Text: "Rang back."}},
			})
			b.ResetTimer()
			succeeds(b, errors.Join(atOnce(callers, func(i int) (err error) {
				for ; i < b.N && err == nil; i += callers {
					_, err = s.Ticket(b.Context(), everyone, "1")
					err = errors.Join(err, s.Update(b.Context(), func(tx store.Tx) error {
						_, err := tx.Append(ledger.Record{Action: "draft", Ticket: &ledger.Ticket{ID: "1"}})
						return errors.Join(err, tx.Expect("1", 1))
					}))
				}
				return err
			})...))
		})
	}
}
