package meaning

import (
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"deskwall.example/deskwall/internal/base/lists"
)

func TestCallersShareBatchesAndEachGetsItsOwnResults(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1)) // so that all are ready before the first goes on
	const callers = 300
	var (
		c       combiner[int, int]
		batches atomic.Int32
		calling sync.WaitGroup
	)
	negate := func(items []int) ([]int, error) {
		batches.Add(1)
		return lists.Map(items, func(n int) int { return -n }), t.Context().Err()
	}
	for n := range callers {
		calling.Go(func() {
			got, err := c.do([]int{n, n + callers}, negate)
			if want := []int{-n, -n - callers}; err != nil || !slices.Equal(got, want) {
				t.Errorf("got %v (%v), want %v", got, err, want)
			}
		})
	}
	calling.Wait()
	if n := batches.Load(); n < 2*callers/maxCombined || n > callers/2 {
		t.Errorf("%d callers made %d batches", callers, n)
	}
}
