package pattern

import (
	"iter"
	"slices"
	"sync"
)

// A Prefilter finds, in one pass over a text, which patterns could match it and
// where. It knows the words of each, their order and how far apart they may be,
// so regexp2 is left to confirm a few likely matches.
type Prefilter struct{ passes sync.Pool }

// A Probe is what the prefilter found in one text: the branches that could
// match, in order. The nil Probe rules nothing out.
type Probe []candidate

// A candidate is a branch of a pattern, and where its matches could start.
type candidate struct {
	pattern, branch int32
	first           charKinds
	starts          positions
}

// Prefilter returns the prefilter for the patterns compiled so far.
func (c *Compiler) Prefilter() *Prefilter {
	patterns := c.patterns
	built := sync.OnceValue(func() *network { return buildNetwork(patterns) }) // some commands never judge a ticket
	return &Prefilter{passes: sync.Pool{New: func() any { return newPass(built()) }}}
}

// Probe reads s. The result also serves for the start of s, up to the end of
// any word. The nil Prefilter, the baseline for tests and benchmarks, gives the nil Probe.
func (f *Prefilter) Probe(s string) Probe {
	if f == nil {
		return nil
	}
	p := f.passes.Get().(*pass)
	probe := p.run(s)
	f.passes.Put(p)
	return probe
}

// MayMatch reports whether one of some patterns could match the probed text. They
// must be in the order in which they were compiled.
func (probe Probe) MayMatch(patterns ...*Pattern) bool {
	if probe == nil || len(patterns) == 0 {
		return len(patterns) > 0
	}
	near := probe.between(patterns[0], patterns[len(patterns)-1])
	return len(near) > 0 && slices.ContainsFunc(patterns, func(p *Pattern) bool { return len(near.between(p, p)) > 0 })
}

// between returns the candidates of two patterns and of those compiled between them.
func (probe Probe) between(first, last *Pattern) Probe {
	for len(probe) > 0 && probe[0].pattern < first.id {
		probe = probe[1:]
	}
	end := 0
	for end < len(probe) && probe[end].pattern <= last.id {
		end++
	}
	return probe[:end]
}

func (probe Probe) candidates(p *Pattern) []candidate {
	if probe != nil {
		return probe.between(p, p)
	}
	all := make([]candidate, len(p.branches()))
	for i, b := range p.branches() {
		all[i] = candidate{branch: int32(i), first: b.first, starts: everywhere}
	}
	return all
}

// offsets yields the bytes of s, from one on, at which a match could start.
func (c candidate) offsets(s string, from int) iter.Seq[int] {
	return func(yield func(int) bool) {
		here := firstPosition
		for at, u := range units(s) {
			if at >= from && c.starts&here != 0 && c.first&(kindOf(u[0])|boundary|nothing) != 0 && !yield(at) {
				return
			}
			if u == " " {
				here = here.next()
			}
		}
	}
}
