package meaning

import (
	"context"
	"math"
	"slices"

	"deskwall.example/deskwall/engine/internal/window"
)

// maxWindows bounds the search in a ticket that repeats a few sentences in ever new orders.
const maxWindows = 100_000

// A search finds the best windows of a ticket. Windows of the same texts are rated once.
type search struct {
	*placedTicket
	rate     func(scores []float32, directions []vector)
	rated    map[texts]float32
	excluded []bool // by text
}

// texts are those of a window's chunks, counted from 1.
type texts [window.MaxChunks]int32

func (t *placedTicket) search(rate func(scores []float32, directions []vector)) *search {
	return &search{t, rate, make(map[texts]float32), make([]bool, len(t.texts))}
}

// exclude keeps the words of a sentence, wherever they occur, out of the windows from now on.
func (s *search) exclude(sentence int) {
	first, _ := slices.BinarySearchFunc(s.chunks, sentence, func(c chunk, i int) int { return c.Sentence - i })
	for i := first; i < len(s.chunks) && s.chunks[i].Sentence == sentence; i++ {
		s.excluded[s.chunks[i].text] = true
	}
}

// textsOf reports false for a window that holds an excluded text.
func (s *search) textsOf(w *window.Window) (key texts, allowed bool) {
	for i, c := range w.Chunks() {
		if s.excluded[s.chunks[c].text] {
			return texts{}, false
		}
		key[i] = s.chunks[c].text + 1
	}
	return key, true
}

// best returns the window that is rated highest.
func (s *search) best(ctx context.Context) (window.Window, error) {
	best := window.Best(s.chunks, func(windows []window.Window) {
		if ctx.Err() == nil {
			s.rateNew(windows)
		}
		for i := range windows {
			key, _ := s.textsOf(&windows[i])
			windows[i].Score = math.Inf(-1)
			if score, rated := s.rated[key]; rated {
				windows[i].Score = float64(score)
			}
		}
	})
	return best, ctx.Err()
}

func (s *search) rateNew(windows []window.Window) {
	var (
		keys       []texts
		directions []vector
	)
	for i := range windows {
		key, allowed := s.textsOf(&windows[i])
		if _, rated := s.rated[key]; rated || !allowed {
			continue
		}
		if len(s.rated) >= maxWindows {
			s.partial = true
			return
		}
		keys, directions = append(keys, key), append(directions, s.direction(windows[i].Chunks()))
	}
	if len(keys) == 0 {
		return
	}
	scores := make([]float32, len(keys))
	s.rate(scores, directions)
	for i, key := range keys {
		s.rated[key] = scores[i]
	}
}
