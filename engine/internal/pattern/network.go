package pattern

import (
	"math/bits"
	"slices"
	"unicode/utf8"
)

// A Network is the shapes of a pack's patterns, with what they have in common shared. Each word of a text
// notes its position for all that it may be, and schedules the checks of which it is the rarest part.
// So a pattern costs nothing until that occurs. The fields are exported only to be encoded.
type Network struct {
	Words, Infixes trie
	Marks          map[string]effect
	Always         effect // of every text

	Slots      int // how many sets of positions a pass keeps
	Effects    []int32
	Checks     []check // each after those that it depends on, and one more, where the lists of the last one end
	Gates      []int32 // by check: the slot of its second rarest step, which is empty in nearly every text
	Steps      []step
	Branches   []int32  // in Candidates
	Candidates []target // every branch, in the order of a Probe
}

// An effect is what follows from finding something, as an offset in [Network.Effects]. There stand the number of slots
// that gain its positions, the number of checks that it schedules, and then both lists. The zero effect has neither.
type effect int32

// A check looks for some steps in a row. It says where its lists start; each ends
// where the next check's starts. They are packed like this to fit the processor's cache.
type check struct {
	Steps    int32
	Branches int32 // those whose whole shape it is
	Effect   effect
}

// A step is a part of a sequence, and how far on the next one starts.
type step struct {
	Slot   int32
	Length distanceRange
}

// A target is a branch of a pattern.
type target struct {
	Pattern, Branch int32
	First           charKinds
}

func (n *Network) listsOf(e effect) (slots, checks []int32) {
	start := int32(e) + 2
	middle := start + n.Effects[e]
	return n.Effects[start:middle], n.Effects[middle : middle+n.Effects[e+1]]
}

// A pass is the state of a network over one text.
type pass struct {
	*Network
	starts  []positions // by slot
	pending []uint64    // a bit for each check still to make
	applied []effect
	found   []candidate
}

func newPass(n *Network) *pass {
	return &pass{Network: n, starts: make([]positions, n.Slots), pending: make([]uint64, len(n.Checks)/64+1)}
}

// run returns the branches that could match s.
func (p *pass) run(s string) Probe {
	p.applied, p.found = p.applied[:0], p.found[:0]
	p.apply(p.Always, everywhere)
	p.read(s)
	for i := range p.pending {
		for p.pending[i] != 0 {
			bit := bits.TrailingZeros64(p.pending[i])
			p.pending[i] &^= 1 << bit
			if id := i*64 + bit; p.starts[p.Gates[id]] != 0 {
				p.check(id)
			}
		}
	}
	for _, e := range p.applied {
		slots, _ := p.listsOf(e)
		for _, slot := range slots {
			p.starts[slot] = 0
		}
	}
	slices.SortFunc(p.found, candidate.compare)
	return append(Probe{}, p.found...)
}

func (p *pass) read(s string) {
	here := firstPosition
	p.apply(p.Marks[textStart], here)
	for _, u := range units(s) {
		switch kindOf(u[0]) {
		case space:
			here = here.next()
		case mark:
			p.apply(p.Marks[u], here)
			if u[0] >= utf8.RuneSelf {
				p.apply(p.Marks[beyondASCII], here)
			}
		default:
			p.addWord(p.Words, u, here)
			for ; len(u) >= minInfix; u = u[1:] {
				p.addWord(p.Infixes, u, here)
			}
		}
	}
}

func (p *pass) addWord(t trie, word string, here positions) {
	s := &t[0]
	for i := range len(word) {
		s = t.after(s, word[i])
		if s == nil {
			return
		}
		if s.Prefix != 0 {
			p.apply(s.Prefix, here)
		}
	}
	p.apply(s.Whole, here)
}

func (p *pass) apply(e effect, at positions) {
	slots, checks := p.listsOf(e)
	starts, pending := p.starts, p.pending
	for _, slot := range slots {
		starts[slot] |= at
	}
	for _, c := range checks {
		pending[uint32(c)/64] |= 1 << (uint32(c) % 64)
	}
	p.applied = append(p.applied, e)
}

// check works back from the last step of a sequence to where its first can start.
func (p *pass) check(id int) {
	c, next := &p.Checks[id], &p.Checks[id+1]
	at := everywhere
	for _, s := range slices.Backward(p.Steps[c.Steps:next.Steps]) {
		if p.starts[s.Slot] == 0 {
			return
		}
		at = p.starts[s.Slot] & at.before(s.Length)
	}
	if at == 0 {
		return
	}
	p.apply(c.Effect, at)
	for _, branch := range p.Branches[c.Branches:next.Branches] {
		p.found = append(p.found, candidate{p.Candidates[branch], at})
	}
}
