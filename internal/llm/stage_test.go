package llm_test

import (
	"context"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/llm/stage"
	"deskwall.example/deskwall/internal/store/sqlite"
)

// A fickle model flags a ticket the first time that it is asked, and never again.
type fickle struct{ asked atomic.Int32 }

func (*fickle) Name() string { return "fickle" }

func (f *fickle) Screen(context.Context, engine.Question) (engine.Opinion, error) {
	return engine.Opinion{Incident: f.asked.Add(1) == 1, Quotes: []string{"lion"}}, nil
}

func TestAskingManyTimesAtOnceCannotFishForAPass(t *testing.T) {
	s, err := sqlite.Open(t.Context(), filepath.Join(t.TempDir(), "desk.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	ticket, model := []string{"Hello.", "A lion."}, &stage.Cached{Model: new(fickle), Store: s}
	var wg sync.WaitGroup
	for range 20 {
		wg.Go(func() {
			if opinion, err := model.Screen(t.Context(), engine.Question{
				Prompt: "prompt", Sentences: ticket,
			}); err != nil || !opinion.Incident {
				t.Errorf("got %+v, %v", opinion, err)
			}
		})
	}
	wg.Wait()
	if kept, err := model.Screen(t.Context(), engine.Question{Prompt: "prompt", Sentences: ticket}); err != nil ||
		!kept.Incident || !slices.Equal(kept.Quotes, ticket[1:]) {
		t.Errorf("later: got %+v, %v", kept, err)
	}
	if other, err := model.Screen(t.Context(), engine.Question{
		Prompt: "another prompt", Sentences: ticket,
	}); err != nil || other.Incident {
		t.Errorf("another question: got %+v, %v", other, err)
	}
}
