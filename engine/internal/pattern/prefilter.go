package pattern

import (
	"cmp"
	"iter"
	"slices"
	"sync"
)

// A Prefilter finds, in one pass over a text, which patterns could match it and
// where. It knows the words of each, their order and how far apart they may be,
// so regexp2 is left to confirm a few likely matches.
type Prefilter struct {
	compiler *listCompiler
	patterns []*Pattern
	passes   sync.Pool
}

// A Probe is what the prefilter found in one text: the branches that could
// match, in order. The nil Probe rules nothing out.
type Probe []candidate

// A candidate is a branch of a pattern, and where its matches could start.
type candidate struct {
	target
	starts positions
}

func (c candidate) compare(d candidate) int {
	return cmp.Or(int(c.Pattern-d.Pattern), int(c.Branch-d.Branch))
}

// Prefilter returns the prefilter for the patterns compiled so far.
func (c *Compiler) Prefilter() *Prefilter {
	f := &Prefilter{compiler: c.listCompiler, patterns: c.patterns}
	network := sync.OnceValue(func() *Network { // some commands never judge a ticket
		if known := f.compiler.known.Network(f.compiler.digestOf(f.patterns)); known != nil {
			return known
		}
		return buildNetwork(f.patterns)
	})
	f.passes.New = func() any { return newPass(network()) }
	return f
}

// Build works the prefilter's network out afresh, for [Known].
func (f *Prefilter) Build() (Digest, *Network) {
	return f.compiler.digestOf(f.patterns), buildNetwork(f.patterns)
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

// Union returns a probe that only serves to say whether a pattern [Probe.MayMatch] one of several texts.
func Union(probes iter.Seq[Probe]) Probe {
	union := make(Probe, 0, 16)
	for probe := range probes {
		if probe == nil {
			return nil
		}
		for _, c := range probe {
			at, known := slices.BinarySearchFunc(union, c.Pattern, func(c candidate, id int32) int {
				return int(c.Pattern - id)
			})
			if !known {
				union = slices.Insert(union, at, c)
			}
		}
	}
	return union
}

// between returns the candidates of two patterns and of those compiled between them.
func (probe Probe) between(first, last *Pattern) Probe {
	for len(probe) > 0 && probe[0].Pattern < first.id {
		probe = probe[1:]
	}
	end := 0
	for end < len(probe) && probe[end].Pattern <= last.id {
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
		all[i] = candidate{target{Branch: int32(i), First: b.first}, everywhere}
	}
	return all
}

// offsets yields the bytes of s, from one on, at which a match could start.
func (c candidate) offsets(s string, from int) iter.Seq[int] {
	return func(yield func(int) bool) {
		here := firstPosition
		for at, u := range units(s) {
			if at >= from && c.starts&here != 0 && c.First&(kindOf(u[0])|boundary|nothing) != 0 && !yield(at) {
				return
			}
			if u == " " {
				here = here.next()
			}
		}
	}
}
