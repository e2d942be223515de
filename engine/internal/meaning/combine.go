package meaning

import (
	"errors"
	"runtime"
	"sync"
)

// maxCombined is the number of items from which a batch takes no more.
const maxCombined = 256

// A combiner works on the items of concurrent callers together. A matrix product reads all of its weights
// however few rows it has, so a ticket by itself spends most of its time waiting for memory.
//
// It sets no timer: a batch takes in only the callers that are ready to run.
type combiner[In, Out any] struct {
	mutex sync.Mutex
	open  *batch[In, Out]
}

type batch[In, Out any] struct {
	items   []In
	done    chan struct{}
	results []Out
	err     error
}

var errAbandoned = errors.New("the batch was abandoned")

// do returns a result for each item. Every caller must pass the same work, and no result may depend on other items.
func (c *combiner[In, Out]) do(items []In, work func([]In) ([]Out, error)) ([]Out, error) {
	c.mutex.Lock()
	leads := c.open == nil || len(c.open.items) >= maxCombined
	if leads {
		c.open = &batch[In, Out]{done: make(chan struct{}), err: errAbandoned}
	}
	b, start := c.open, len(c.open.items)
	b.items = append(b.items, items...)
	c.mutex.Unlock()

	if leads {
		c.lead(b, work)
	}
	<-b.done
	if b.err != nil {
		return nil, b.err
	}
	return b.results[start : start+len(items)], nil
}

func (c *combiner[In, Out]) lead(b *batch[In, Out], work func([]In) ([]Out, error)) {
	defer close(b.done)
	runtime.Gosched() // for the others to join
	c.mutex.Lock()
	if c.open == b {
		c.open = nil
	}
	c.mutex.Unlock()
	b.results, b.err = work(b.items)
}
