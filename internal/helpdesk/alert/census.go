package alert

import (
	"cmp"
	"context"
	"time"

	"deskwall.example/deskwall/internal/store"
)

// A Census counts what waits for a person. It is safe for concurrent use.
type Census struct {
	Store   store.BacklogReader
	Channel *Channel // nil if there is none
}

// A Count is how many things of one kind are waiting.
type Count struct {
	Items   int
	Longest time.Duration
}

var kindNames = map[store.TaskKind]string{
	store.AlertIncident: "incident", store.AlertReview: "review", store.AlertUnknown: "unknown_outcome",
	store.AlertHeld: "approval", store.AlertExpiring: "approval",
}

// unsent counts the alerts that have yet to go, less the reviews, which wait for their digest on purpose.
const unsent = "unsent_alert"

// Take returns a count for each kind, by its name.
func (c *Census) Take(ctx context.Context, now time.Time) (map[string]Count, error) {
	backlog, err := c.Store.Backlog(ctx, now)
	if err != nil {
		return nil, err
	}
	counts := map[string]Count{unsent: {}}
	for _, name := range kindNames {
		counts[name] = Count{}
	}
	for _, w := range backlog.Items {
		add := func(name string) {
			counts[name] = Count{counts[name].Items + 1, max(counts[name].Longest, now.Sub(cmp.Or(w.Since, now)))}
		}
		add(kindNames[w.Kind])
		if c.Channel != nil && c.Channel.Wants(w) && w.Kind != store.AlertReview {
			add(unsent)
		}
	}
	return counts, nil
}
