package report

import (
	"fmt"
	"sync/atomic"
	"time"
)

// settlingTime is how long the pace is watched before it is believed. Items finish in bursts.
const settlingTime = 3 * time.Second

// A Countdown estimates how long some items will still take. Its zero value knows no total.
type Countdown struct {
	total atomic.Int64
	// The pace is measured from the first item on, since starting up takes longer than any.
	since     time.Time
	doneSince int
}

// SetTotal says how many items there are. It may be called while they are under way.
func (c *Countdown) SetTotal(total int) { c.total.Store(int64(total)) }

// Status returns the start of a status line, which is empty until there is an estimate.
func (c *Countdown) Status(done int, now time.Time) string {
	if c.since.IsZero() {
		c.since, c.doneSince = now, done
	}
	total, elapsed := int(c.total.Load()), now.Sub(c.since)
	if done >= total || done == c.doneSince || elapsed < settlingTime {
		return ""
	}
	left := time.Duration(float64(elapsed) * float64(total-done) / float64(done-c.doneSince))
	return fmt.Sprintf("%d%%, %s left: ", 100*done/total, roughly(left))
}

func roughly(d time.Duration) string {
	switch minutes := int(d.Round(time.Minute).Minutes()); {
	case d < 90*time.Second:
		return fmt.Sprintf("%d s", max(int(d.Seconds()), 1))
	case minutes < 60:
		return fmt.Sprintf("%d min", minutes)
	default:
		return fmt.Sprintf("%d h %d min", minutes/60, minutes%60)
	}
}
