package indicator

import "slices"

// windows finds an indicator's all_of groups within its span of sentences.
//
// A window may leave out whole paragraphs, and one that reaches back past the
// start of a field takes in all that came before. Otherwise a signature, a
// paragraph or a note could push a report and its sequel apart, and adding text
// would lower a verdict.
type windows struct {
	*scanner
	in *Indicator

	growing []partialMatch // those that reach the sentence before this one
	waiting []partialMatch // those that reach the end of an earlier paragraph
	earlier []partialMatch // what all the sentences so far hold, however far apart
	field   int

	hits map[place]*Hit // in this sentence, so that no pattern runs twice
}

// A partialMatch is a window that holds some of the groups.
type partialMatch struct {
	hits      [maxGroups]Hit
	groups    uint8 // a bit for each that it holds
	isNew     bool  // one of its hits is in a sentence that no person has seen
	sentences int
}

// A place is where a group is looked for in a sentence: from a byte on.
type place struct{ group, from int }

// windows returns nil if the prefilter rules out a group for the whole ticket.
func (sc *scanner) windows(in *Indicator) *windows {
	if len(in.allOf) == 0 || slices.ContainsFunc(in.allOf, sc.rulesOut) {
		return nil
	}
	return &windows{scanner: sc, in: in, hits: make(map[place]*Hit)}
}

func (sc *scanner) rulesOut(g group) bool { return !sc.anywhere.MayMatch(g...) }

// endingAt returns a hit for every group from a window whose last hit is in
// sentence i, or nil. It prefers a match that has a new sentence in it. It must
// be called for each sentence in turn.
func (w *windows) endingAt(i int) []Hit {
	clear(w.hits)
	s := &w.sentences[i]
	if s.Isolated {
		return w.whole(w.extend(nil, i))
	}
	if s.Field != w.field {
		w.field, w.growing = s.Field, nil
		for _, p := range w.earlier {
			p.sentences = 1
			w.waiting = keepShortest(w.waiting, p)
		}
	}
	if s.StartsLine {
		w.waiting = keepShortest(w.waiting, w.growing...)
		w.growing = append(w.growing[:0], w.waiting...)
	}
	w.growing = slices.DeleteFunc(w.growing, func(p partialMatch) bool { return p.sentences >= w.in.within })
	extended := w.extend(w.growing, i)
	for j := range w.growing {
		w.growing[j].sentences++
	}
	w.growing = keepShortest(w.growing, extended...)
	w.earlier = keepShortest(w.earlier, w.extend(w.earlier, i)...)
	return w.whole(extended)
}

// keepShortest adds to a set that has one window for each combination of groups, new or seen.
func keepShortest(set []partialMatch, more ...partialMatch) []partialMatch {
	for _, p := range more {
		i := slices.IndexFunc(set, func(q partialMatch) bool { return q.groups == p.groups && q.isNew == p.isNew })
		switch {
		case i < 0:
			set = append(set, p)
		case p.sentences < set[i].sentences:
			set[i] = p
		}
	}
	return set
}

// whole returns the hits of a window that holds every group, or nil.
func (w *windows) whole(windows []partialMatch) (hits []Hit) {
	for i, p := range windows {
		if p.groups == 1<<len(w.in.allOf)-1 && (hits == nil || p.isNew) {
			hits = windows[i].hits[:len(w.in.allOf)]
		}
	}
	return hits
}

// extend returns the windows that gain a hit from sentence i, and the one that starts there.
func (w *windows) extend(windows []partialMatch, i int) (extended []partialMatch) {
	for j := range len(windows) + 1 {
		var p partialMatch
		if j < len(windows) {
			p = windows[j]
		}
		p.sentences++
		if w.in.ordered {
			extended = w.appendInOrder(extended, p, i)
		} else {
			extended = w.appendInAnyOrder(extended, p, i)
		}
	}
	return extended
}

func (w *windows) appendInAnyOrder(extended []partialMatch, p partialMatch, i int) []partialMatch {
	gained, isNew := false, !w.sentences[i].Seen
	for g := range w.in.allOf {
		if p.holds(g) && (!isNew || !w.sentences[p.hits[g].Sentence].Seen) {
			continue
		}
		if hit := w.hit(i, place{group: g}); hit != nil {
			p, gained = p.with(g, *hit, isNew), true
		}
	}
	if gained {
		extended = append(extended, p)
	}
	return extended
}

// appendInOrder appends p as it is after each further group that follows in sentence i.
func (w *windows) appendInOrder(extended []partialMatch, p partialMatch, i int) []partialMatch {
	from := 0
	for g := range w.in.allOf {
		if p.holds(g) {
			continue
		}
		hit := w.hit(i, place{g, from})
		if hit == nil {
			break
		}
		p, from = p.with(g, *hit, !w.sentences[i].Seen), hit.End
		extended = append(extended, p)
	}
	return extended
}

func (p partialMatch) holds(group int) bool { return p.groups&(1<<group) != 0 }

func (p partialMatch) with(group int, hit Hit, isNew bool) partialMatch {
	p.hits[group], p.groups, p.isNew = hit, p.groups|1<<group, p.isNew || isNew
	return p
}

// hit returns nil in a sentence that unless_any reaches. Cancelling sentence by
// sentence keeps text elsewhere in the ticket from excusing a match.
func (w *windows) hit(sentence int, at place) *Hit {
	g := w.in.allOf[at.group]
	if !w.sentences[sentence].probe.MayMatch(g...) {
		return nil
	}
	hit, known := w.hits[at]
	if !known {
		if found, ok := w.first(g, sentence, at.from); ok && !w.isCancelled(sentence) {
			hit = &found
		}
		w.hits[at] = hit
	}
	return hit
}

func (w *windows) isCancelled(sentence int) bool {
	_, cancelled := w.nearestUnless(w.in, sentence, w.in.reach)
	return cancelled
}

// nearestUnless returns the match of unless_any that is nearest to sentence i, and no more than
// reach sentences from it. It stays in one field, so that a later message never cancels an earlier one.
func (sc *scanner) nearestUnless(in *Indicator, i, reach int) (Hit, bool) {
	for distance := range reach + 1 {
		for _, j := range slices.Compact([]int{i + distance, i - distance}) {
			if j < 0 || j >= len(sc.sentences) || sc.sentences[j].Field != sc.sentences[i].Field {
				continue
			}
			if hit, ok := sc.first(in.unless, j, 0); ok {
				return hit, true
			}
		}
	}
	return Hit{}, false
}
