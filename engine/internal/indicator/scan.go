package indicator

import (
	"context"
	"fmt"
	"slices"

	"deskwall.example/deskwall/engine/internal/pattern"
	"deskwall.example/deskwall/engine/internal/text"
)

// maxHits is how much evidence is gathered for one finding.
const maxHits = 4

// A Finding is an indicator that matched.
type Finding struct {
	*Indicator
	Hits []Hit // one for each sentence that shows it, in reading order
	New  bool  // it matched in a sentence that no person has seen
	// Tentative means that only the indicator's like sentences match, and its author has not said that they suffice.
	Tentative bool
}

// A Hit is where in a sentence a pattern matched.
type Hit struct {
	Sentence int
	text.Span
}

// Scan returns those of some indicators that the sentences match. A pattern that fails
// costs only its own matches: the findings stand beside the error.
func (s *Set) Scan(ctx context.Context, indicators []*Indicator, sentences []Sentence) ([]Finding, error) {
	sc := s.newScanner(ctx, sentences)
	var findings []Finding
	for _, in := range indicators {
		if finding := sc.find(in); len(finding.Hits) > 0 {
			findings = append(findings, finding)
		}
	}
	return findings, sc.err
}

// A scanner holds the state of one call of Scan.
type scanner struct {
	*Set
	ctx       context.Context
	sentences []Sentence
	anywhere  pattern.Probe              // the union of theirs
	failed    []*pattern.Pattern         // not tried again, since each try may run to its time-out
	matches   map[attempt]*pattern.Match // nil for no match
	err       error
}

func (s *Set) newScanner(ctx context.Context, sentences []Sentence) *scanner {
	anywhere := pattern.Union(func(yield func(pattern.Probe) bool) {
		for i := range sentences {
			if !yield(sentences[i].probe) {
				return
			}
		}
	})
	return &scanner{
		Set: s, ctx: ctx, sentences: sentences, anywhere: anywhere, matches: make(map[attempt]*pattern.Match),
	}
}

// An attempt is the cache key of one pattern run on one text.
type attempt struct {
	pattern  *pattern.Pattern
	sentence string
	from     int
}

func (sc *scanner) find(in *Indicator) Finding {
	finding, windows := Finding{Indicator: in}, sc.windows(in)
	mayMatch := windows != nil || !sc.rulesOut(in.anyOf)
	for i := 0; mayMatch && i < len(sc.sentences); i++ {
		if hit, ok := sc.first(in.anyOf, i, 0); ok {
			finding.add([]Hit{hit}, sc.sentences)
		}
		if windows != nil {
			finding.add(windows.endingAt(i), sc.sentences)
		}
		if finding.New && len(finding.Hits) >= maxHits {
			break
		}
	}
	if in.Matcher != nil && !finding.New {
		finding.add(sc.matchOtherwise(in), sc.sentences)
		finding.Tentative = finding.New && len(in.Like) > 0 && !in.LikeSuffices
	}
	slices.SortFunc(finding.Hits, func(a, b Hit) int { return a.Sentence - b.Sentence })
	return finding
}

func (sc *scanner) matchOtherwise(in *Indicator) (hits []Hit) {
	traces, err := in.Matcher(sc.ctx, sc.sentences)
	if err != nil {
		sc.err = err
	}
	for _, t := range traces {
		if t.Outcome == Matched {
			hits = append(hits, t.Hit)
		}
	}
	return hits
}

// add records one match. Matches in what a person has seen are evidence only
// while there is no other.
func (f *Finding) add(match []Hit, sentences []Sentence) {
	isNew := slices.ContainsFunc(match, func(h Hit) bool { return !sentences[h.Sentence].Seen })
	switch {
	case isNew && !f.New:
		f.Hits, f.New = nil, true
	case !isNew && len(f.Hits) > 0:
		return
	}
	for _, hit := range match {
		if !slices.ContainsFunc(f.Hits, func(h Hit) bool { return h.Sentence == hit.Sentence }) {
			f.Hits = append(f.Hits, hit)
		}
	}
}

// first returns the match of a group that ends first, in sentence i from a byte on.
func (sc *scanner) first(g group, i, from int) (hit Hit, ok bool) {
	sentence := &sc.sentences[i]
	if !sentence.probe.MayMatch(g...) {
		return Hit{}, false
	}
	for _, p := range g {
		if !sentence.probe.MayMatch(p) || slices.Contains(sc.failed, p) {
			continue
		}
		if err := sc.ctx.Err(); err != nil {
			sc.err = fmt.Errorf("scanning: %w", err)
			return Hit{}, false
		}
		match, err := sc.match(p, sentence, from)
		switch {
		case err != nil && !sentence.Seen: // what a person has read needs no machine to read it
			sc.failed, sc.err = append(sc.failed, p), err
		case match != nil && (!ok || match.End < hit.End):
			hit, ok = Hit{Sentence: i, Span: match.Span}, true
		}
	}
	return hit, ok
}

func (sc *scanner) match(p *pattern.Pattern, sentence *Sentence, from int) (match *pattern.Match, err error) {
	key := attempt{p, sentence.masked, from}
	match, known := sc.matches[key]
	if !known {
		match, err = sc.findUnnegated(p, sentence, from)
		if err == nil && sentence.repeated {
			sc.matches[key] = match
		}
	}
	return match, err
}
