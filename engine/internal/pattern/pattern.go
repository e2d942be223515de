// Package pattern compiles the pack's pattern language to regexp2.
//
// A pattern is regexp2 syntax plus {{name}} for a word list and ~N for a gap of
// up to N words inside one clause. It matches the normal form of package text,
// and the compiler anchors it, so that it never starts or ends inside a word.
// A [Guard] says which words may stand beside it.
package pattern

import (
	"fmt"
	"time"

	"github.com/dlclark/regexp2/v2"

	"deskwall.example/deskwall/engine/internal/text"
	"deskwall.example/deskwall/internal/usererr"
)

// matchTimeout stops a pattern that backtracks without end. A sound one takes
// microseconds on a sentence; the margin is for a starved host, where a false
// time-out would send an ordinary ticket to review.
const matchTimeout = 2 * time.Second

// A Source is a pattern as its author wrote it.
type Source struct {
	Text   string
	At     usererr.Position
	Guards []Guard
	Owner  string // the rule or the shared list that it belongs to, whose own lists it names by their short names
}

// A Pattern is a compiled pattern. It is safe for concurrent use. The zero Pattern matches nothing.
type Pattern struct {
	Source
	id       int32 // counts up from 1, in the order of compiling
	compiled func() *fragment
}

func (p *Pattern) branches() []branch {
	if p.compiled == nil {
		return nil
	}
	return p.compiled().branches
}

// A branch is one regular expression. A pattern that is just a word list has one
// for each entry, so that only the entries that could match are compiled and run.
type branch struct {
	first charKinds // what its matches may start with
	*expression
}

// A Match is where a pattern matched, and which parts of that its gaps covered.
type Match struct {
	text.Span
	Gaps []text.Span
}

// Find returns the first match that starts at or after byte from of s, or nil.
// The probe is that of s, or of a text that starts with it.
// As in an alternation, an earlier entry of a word list wins a tie.
func (p *Pattern) Find(s string, from int, probe Probe) (*Match, error) {
	return p.find(s, from, probe, false)
}

// FindLongest is like [Pattern.Find], but the entry with the longest match wins a tie.
func (p *Pattern) FindLongest(s string, from int, probe Probe) (*Match, error) {
	return p.find(s, from, probe, true)
}

func (p *Pattern) find(s string, from int, probe Probe, longest bool) (first *Match, err error) {
	for _, c := range probe.candidates(p) {
		for at := range c.offsets(s, from) {
			if first != nil && (at > first.Start || at == first.Start && !longest) {
				break
			}
			match, err := p.branches()[c.Branch].matchAt(s, at)
			if err != nil {
				return nil, fmt.Errorf("matching the pattern at %s: %w", p.At, err)
			}
			if match != nil && (first == nil || at < first.Start || match.End > first.End) {
				first = match
			}
		}
	}
	return first, nil
}

func (b branch) matchAt(s string, at int) (*Match, error) {
	re, err := b.regexp()
	if err != nil {
		return nil, err
	}
	found, err := re.FindStringMatchStartingAt(s, at)
	if err != nil { // the time may have gone on a pause of the whole process
		found, err = re.FindStringMatchStartingAt(s, at)
	}
	if found == nil {
		return nil, err
	}
	match := &Match{Span: spanOf(&found.Capture)}
	if gaps := found.GroupByName(gapGroup); gaps != nil {
		for i := range gaps.Captures {
			match.Gaps = append(match.Gaps, spanOf(&gaps.Captures[i]))
		}
	}
	return match, nil
}

func spanOf(capture *regexp2.Capture) text.Span {
	start, length := capture.ByteRange()
	return text.Span{Start: start, End: start + length}
}
