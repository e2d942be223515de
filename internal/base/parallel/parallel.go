// Package parallel works through a stream on every core, and keeps its order.
package parallel

import (
	"context"
	"iter"
	"runtime"

	"golang.org/x/sync/semaphore"
)

// Ahead is how many items [Map] may have begun when it yields one, that one included.
func Ahead() int { return 2*runtime.GOMAXPROCS(0) + 1 }

// Whole is the size of an item of [Map].
const Whole = 16

// Map yields what work makes of each item, in the items' order. It stops at the
// first error, and reads only a little ahead of its caller.
func Map[In, Out any](
	ctx context.Context, items iter.Seq2[In, error], work func(context.Context, In) Out,
) iter.Seq2[Out, error] {
	return MapSized(ctx, items, work, func(In) int { return Whole })
}

// MapSized is like [Map], but reads further ahead among small items: one
// of size 1 takes the least room, and one of [Whole] or more takes the most.
func MapSized[In, Out any](
	ctx context.Context, items iter.Seq2[In, error], work func(context.Context, In) Out, size func(In) int,
) iter.Seq2[Out, error] {
	return func(yield func(Out, error) bool) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		capacity := Ahead() * Whole
		s := stream[In, Out]{
			work: work, size: size, room: semaphore.NewWeighted(int64(capacity)),
			pending: make(chan *job[In, Out], capacity), idle: make(chan *job[In, Out]),
		}
		var failure error // read only after pending is closed
		go func() {
			defer close(s.pending)
			defer close(s.idle)
			failure = s.begin(ctx, items)
		}()
		for j := range s.pending {
			<-j.done
			if err := ctx.Err(); !yield(j.out, err) || err != nil {
				return
			}
			s.room.Release(j.size)
		}
		if failure != nil {
			var none Out
			yield(none, failure)
		}
	}
}

// A stream is the state of one call of MapSized.
type stream[In, Out any] struct {
	work    func(context.Context, In) Out
	size    func(In) int
	room    *semaphore.Weighted
	pending chan *job[In, Out] // in order
	idle    chan *job[In, Out] // to a worker that has finished another
}

type job[In, Out any] struct {
	in   In
	out  Out
	size int64
	done chan struct{}
}

func (s *stream[In, Out]) begin(ctx context.Context, items iter.Seq2[In, error]) error {
	for item, err := range items {
		if err != nil {
			return err
		}
		j := &job[In, Out]{in: item, size: int64(min(max(s.size(item), 1), Whole)), done: make(chan struct{})}
		if err := s.room.Acquire(ctx, j.size); err != nil {
			return err
		}
		s.pending <- j
		select {
		case s.idle <- j:
		default:
			go s.serve(ctx, j)
		}
	}
	return nil
}

// serve stays on after its first job, since a new goroutine would have to grow its stack again.
func (s *stream[In, Out]) serve(ctx context.Context, first *job[In, Out]) {
	for j := first; j != nil; j = <-s.idle {
		j.out = s.work(ctx, j.in)
		close(j.done)
	}
}

// Values makes a sequence that cannot fail into items for [Map].
func Values[T any](values iter.Seq[T]) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		values(func(value T) bool { return yield(value, nil) })
	}
}
