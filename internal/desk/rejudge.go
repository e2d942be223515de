package desk

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/base/parallel"
	"deskwall.example/deskwall/internal/store"
	"deskwall.example/deskwall/internal/usererr"
)

// A call that counts or sorts by verdict waits for at most so many stale tickets, which take a few seconds.
const (
	mostAwaited        = 10_000
	mostAwaitedEncoded = 500
)

// rejudgeBatch is how many verdicts share a transaction.
const rejudgeBatch = 32

// A Lag is how far the stored verdicts are behind the pack in force. The zero Lag is none.
type Lag struct {
	Unjudged int // tickets
	pack     string
}

// Narrow keeps the unjudged tickets out of a query for clear ones.
func (l Lag) Narrow(q store.Query) store.Query {
	if l.Unjudged > 0 && q.Verdict == engine.Clear {
		q.JudgedUnder = l.pack
	}
	return q
}

// Notice discloses a lag, and is empty if there is none.
func (l Lag) Notice() string {
	if l.Unjudged == 0 {
		return ""
	}
	return fmt.Sprintf("The rules have changed, with %s still to be judged again, open ones first. "+
		"None of those counts as clear, and more incidents may be among them.", usererr.Count(l.Unjudged, "ticket"))
}

// CatchUp brings the stored verdicts in the call's scope up to its pack. If that
// would take long, it leaves them to [Desk.Rejudge], and returns the lag.
func (c Call) CatchUp(ctx context.Context) (Lag, error) {
	pack, most := c.Engine.DigestAt(c.Now()), mostAwaited
	if c.Engine.HasEncoder() {
		most = mostAwaitedEncoded
	}
	stale, err := c.store.CountStale(ctx, c.Scope, pack)
	if err != nil || stale == 0 {
		return Lag{}, err
	}
	if stale > most {
		c.RequestRejudge()
		return Lag{stale, pack}, nil
	}
	ids, err := c.store.Stale(ctx, c.Scope, pack, nil)
	if err != nil {
		return Lag{}, err
	}
	return Lag{}, c.JudgeAll(ctx, ids)
}

// RequestRejudge makes [Desk.RejudgeRequested] ready.
func (s *shared) RequestRejudge() {
	select {
	case s.behind <- struct{}{}:
	default:
	}
}

// RejudgeRequested is for whoever calls [Desk.Rejudge] in the background.
func (d *Desk) RejudgeRequested() <-chan struct{} { return d.behind }

// Rejudge brings the stored verdicts up to the pack in force, those of open tickets first, and returns
// how many tickets it read. Incidents stand, so it leaves them alone. It gives up when a newer pack is adopted.
func (d *Desk) Rejudge(ctx context.Context, caller Caller) (judged int, _ error) {
	c := d.NewCall(caller)
	c.Scope.All = true
	statuses, err := c.store.Labels(ctx, c.Scope, store.Status)
	if err != nil {
		return 0, err
	}
	resolved := slices.DeleteFunc(statuses, func(status string) bool { return !c.Engine.IsResolved(status) })
	ids, err := c.store.Stale(ctx, c.Scope, c.Engine.DigestAt(c.Now()), resolved)
	if err != nil {
		return 0, err
	}
	return c.judgeWhile(ctx, ids, func() bool { return d.Engine() == c.Engine })
}

// JudgeAll is [Call.Judged] for many tickets, on every core.
func (c Call) JudgeAll(ctx context.Context, ids []string) error {
	_, err := c.judgeWhile(ctx, ids, func() bool { return true })
	return err
}

// judgeWhile stops early if wanted returns false, and returns how many tickets it got through.
func (c Call) judgeWhile(ctx context.Context, ids []string, wanted func() bool) (judged int, _ error) {
	for failure, err := range parallel.Map(ctx, parallel.Values(slices.Chunk(ids, rejudgeBatch)), c.judgeBatch) {
		if err := cmp.Or(err, failure); err != nil {
			return judged, err
		}
		judged = min(judged+rejudgeBatch, len(ids))
		if !wanted() {
			break
		}
	}
	return judged, nil
}

func (c Call) judgeBatch(ctx context.Context, ids []string) error {
	return store.RetryOnConflict(ctx, func() error {
		var stale []*store.Ticket
		for _, id := range ids {
			switch t, err := c.store.Ticket(ctx, c.Scope, id); {
			case errors.Is(err, store.ErrNotFound): // it has moved to another client
			case err != nil:
				return err
			case !c.Cached(t):
				stale = append(stale, t)
			}
		}
		if len(stale) == 0 {
			return nil
		}
		return c.rejudge(ctx, stale...)
	})
}
