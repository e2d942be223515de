package desk_test

import (
	"context"
	"strings"
	"testing"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/desk"
	"deskwall.example/deskwall/internal/desk/desktest"
	"deskwall.example/deskwall/internal/desk/draft"
	"deskwall.example/deskwall/internal/desk/review"
	"deskwall.example/deskwall/internal/store"
	"deskwall.example/deskwall/internal/ticket"
)

// A largeStore counts each stale ticket as many, and notes the order in which tickets are read.
type largeStore struct {
	store.Store
	read []string
}

const many = 100_000

func (s *largeStore) CountStale(ctx context.Context, scope store.Scope, pack string) (int, error) {
	stale, err := s.Store.CountStale(ctx, scope, pack)
	return stale * many, err
}

func (s *largeStore) Ticket(ctx context.Context, scope store.Scope, id string) (*store.Ticket, error) {
	s.read = append(s.read, id)
	return s.Store.Ticket(ctx, scope, id)
}

// behindItsPack returns a desk with one clear ticket, and some that report ransomware but that another pack passed.
func behindItsPack(t *testing.T, statuses ...string) (*desk.Desk, *largeStore) {
	t.Helper()
	f := desktest.New(t, desktest.VPN)
	s := &largeStore{Store: f.Store}
	for _, status := range statuses {
		stale := &store.Ticket{Ticket: desktest.Ransom, Version: 1}
		stale.ID, stale.Status, stale.Pack, stale.Assessment.Verdict = status, status, "another", engine.Clear
		if err := s.Update(t.Context(), func(tx store.Tx) error { return tx.Put(stale) }); err != nil {
			t.Fatal(err)
		}
	}
	return desktest.Must(desk.Open(t.Context(), desktest.Person, desk.Parts{Rules: f.Rules(), Store: s})), s
}

func TestADeskFarBehindItsPackAnswersAtOnceAndCountsNothingUnjudgedAsClear(t *testing.T) {
	t.Parallel()
	d, s := behindItsPack(t, "open", ticket.Resolved)
	onlyClear := desk.SearchRequest{Verdict: "clear", Limit: new(1)}
	found := desktest.Must(d.SearchTickets(t.Context(), desktest.Agent, onlyClear))
	if found.TotalMatched != 1 || found.Unjudged != 2*many || !strings.Contains(found.Message, "still to be judged") {
		t.Errorf("a search gives %+v", found)
	}
	queue := desktest.Must(review.New(d, s).Queue(t.Context(), desktest.Person,
		review.QueueRequest{SearchRequest: onlyClear}))
	if queue.Total != 1 || queue.Lag.Unjudged != 2*many {
		t.Errorf("the queue is %+v", queue)
	}
	select {
	case <-d.RejudgeRequested():
	default:
		t.Error("nobody was asked to judge them")
	}
	drafted := desktest.Must(draft.New(d).DraftResponse(t.Context(), desktest.Agent, draft.Request{TicketID: "open"}))
	if drafted.ErrorCode != "SECURITY_ESCALATION_REQUIRED" {
		t.Errorf("a draft gives %+v", drafted.Outcome)
	}
}

func TestOpenTicketsAreJudgedAgainFirst(t *testing.T) {
	t.Parallel()
	d, s := behindItsPack(t, ticket.Resolved, "open")
	judged := desktest.Must(d.Rejudge(t.Context(), desktest.Person))
	if order := strings.Join(s.read, " "); judged != 2 || order != "open resolved" {
		t.Errorf("judged %d: %s", judged, order)
	}
	found := desktest.Must(d.SearchTickets(t.Context(), desktest.Agent, desk.SearchRequest{Verdict: "incident"}))
	if found.TotalMatched != 2 || found.Unjudged != 0 {
		t.Errorf("a search gives %+v", found)
	}
}
