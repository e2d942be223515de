package review

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"
	"weak"

	lru "github.com/hashicorp/golang-lru/v2"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/articles"
	"deskwall.example/deskwall/internal/desk"
	"deskwall.example/deskwall/internal/desk/draft/gaps"
	"deskwall.example/deskwall/internal/store"
)

const (
	sampleSize = 500 // of the newest clear tickets, in which unanswered requests are counted
	mostGaps   = 8
	sampleWait = 20 * time.Millisecond
)

// Unanswered is the most frequent requests that no article answers, among some tickets.
type Unanswered struct {
	Gaps          []gaps.Gap
	Read, Sampled int  // the rest of the sample is being read
	Unavailable   bool // the articles could not be loaded
}

// ticketsOf returns the ids of a request's tickets, and never nil.
func (u Unanswered) ticketsOf(words string) []string {
	for _, gap := range u.Gaps {
		if gap.Words == words {
			return gap.Tickets
		}
	}
	return []string{}
}

// A requestCache remembers what each version of a ticket asks for, since ranking the articles for one is slow.
type requestCache struct {
	known   *lru.Cache[requestKey, *gaps.Request] // nil if an article answers it
	reading sync.Mutex                            // is held by the one goroutine that adds to it
}

type requestKey struct {
	store.Listed
	pack string
	base weak.Pointer[articles.Base]
}

func newRequestCache() *requestCache {
	known, _ := lru.New[requestKey, *gaps.Request](40 * sampleSize) // only a size of zero fails
	return &requestCache{known: known}
}

// unanswered counts the tickets that have been read, and has the others read in the background.
func (r *Reviewer) unanswered(ctx context.Context, c call, scope store.Scope, opened store.Span) (Unanswered, error) {
	base, err := c.Articles()
	if err != nil {
		return Unanswered{Unavailable: true}, nil //nolint:nilerr // the page says so, and has its other figures
	}
	newest := c.lag.Narrow(store.Query{Verdict: engine.Clear, NoCopies: true, Limit: sampleSize})
	sample, err := c.store.List(ctx, scope, store.ListQuery{Query: newest, Opened: opened, Sample: true})
	keys := make([]requestKey, len(sample.Tickets))
	for i, listed := range sample.Tickets {
		keys[i] = requestKey{listed, c.Engine.Digest(), weak.Make(base)}
	}
	if r.requests.reading.TryLock() {
		done := make(chan struct{})
		go func() {
			defer close(done)
			defer r.requests.reading.Unlock()
			if err := r.requests.read(context.WithoutCancel(ctx), c, base, keys); err != nil {
				slog.Warn("looking for requests that no article answers", "error", err)
			}
		}()
		select {
		case <-done:
		case <-time.After(sampleWait):
		}
	}
	u := Unanswered{Sampled: len(keys)}
	var requests []gaps.Request
	for _, key := range keys {
		request, known := r.requests.known.Get(key)
		if known {
			u.Read++
		}
		if request != nil {
			requests = append(requests, *request)
		}
	}
	u.Gaps = gaps.Commonest(requests, mostGaps)
	return u, err
}

func (rc *requestCache) read(ctx context.Context, c call, base *articles.Base, keys []requestKey) error {
	for _, key := range keys {
		if rc.known.Contains(key) {
			continue
		}
		t, err := c.store.Ticket(ctx, c.Scope, key.ID)
		if errors.Is(err, store.ErrNotFound) {
			continue
		} else if err != nil {
			return err
		}
		request, err := gaps.Read(ctx, c.Engine, base, t.ID, desk.EngineTicket(t))
		if err != nil {
			return err
		}
		rc.known.Add(key, request)
	}
	return nil
}
