package pattern

import (
	"cmp"
	"encoding/binary"
	"math"
	"slices"
)

// maxSpellings bounds how many words a run of choices is multiplied out to.
const maxSpellings = 512

// usualSteps is the length up to which a sequence is worked on without allocating.
const usualSteps = 16

// minInfix is the length from which a word is looked for inside others, as "konto" is for `\w*konto`.
const minInfix = 3

// A networkBuilder builds a network.
type networkBuilder struct {
	words, infixes, marks map[string]*leaves

	nodes []*node // by id
	lists map[inContext]nodeID
	known map[string]nodeID // choices and sequences, by what they are made of
	stack []nodeID          // the options of the choices that are being built
	key   []byte            // room for a key of known
}

// leaves are the nodes of a whole word, and of any word that starts with it. Either may be matchAll, for none.
type leaves struct{ whole, prefix nodeID }

// A nodeID numbers a word, a choice or a sequence, each after those that it is made of.
type nodeID int32

// matchAll is the node of a shape that rules nothing out.
const matchAll nodeID = 0

// A node is a word, a choice or a sequence.
type node struct {
	frequency float64  // a guess at how often it turns up
	choices   []nodeID // those that it is an option of
	sequences []nodeID // those whose rarest part it is
	parts     []link   // if it is a sequence
	branches  []int32  // those whose whole shape it is

	isLeaf, hasSlot, hasCheck bool
	slot, check               int32
	found, passed             outcome // of finding it, and of its check
}

// A link is a part of a sequence, and how far on the next one starts.
type link struct {
	node   nodeID
	length distanceRange
}

// An inContext is a shape, and whether a letter may stand on either side of it.
type inContext struct {
	*shape
	left, right bool
}

func buildNetwork(patterns []*Pattern) *Network {
	size := 5 * len(patterns) // a guess, which spares the maps most of their growing
	w := &networkBuilder{
		words: make(map[string]*leaves, size), infixes: make(map[string]*leaves), marks: make(map[string]*leaves),
		nodes: []*node{matchAll: {frequency: math.Inf(1), isLeaf: true}},
		lists: make(map[inContext]nodeID), known: make(map[string]nodeID, 2*size),
	}
	roots := make(map[*shape]*node)
	var candidates []target
	for _, p := range patterns {
		for b, s := range p.compiled().shapes {
			if roots[s] == nil {
				id := w.node(inContext{shape: s}, maxSpellings)
				roots[s] = w.nodes[id]
			}
			roots[s].branches = append(roots[s].branches, int32(len(candidates)))
			candidates = append(candidates, target{Pattern: p.id, Branch: int32(b), First: s.first})
		}
	}
	return w.network(candidates)
}

func (w *networkBuilder) add(frequency float64) nodeID {
	w.nodes = append(w.nodes, &node{frequency: frequency})
	return nodeID(len(w.nodes) - 1)
}

func (w *networkBuilder) node(p inContext, spellings int) nodeID {
	base := len(w.stack)
	w.pushOptions(p, spellings)
	options := w.stack[base:]
	w.stack = w.stack[:base]
	return w.choice(options)
}

// pushOptions stacks nodes, one of which starts wherever p does. It may multiply p out to so many spellings.
func (w *networkBuilder) pushOptions(p inContext, spellings int) {
	p.left, p.right = p.left && p.first.hasLetter(), p.right && p.last.hasLetter()
	switch {
	case p.first&nothing != 0, p.form == unknownForm, p.form == wordForm && p.left && len(p.text) < minInfix:
		w.push(matchAll)
	case p.form == wordForm && p.left:
		w.push(w.leaf(w.infixes, p.text, true))
	case p.form == wordForm:
		w.push(w.leaf(w.words, p.text, p.right))
	case p.form == markForm:
		w.push(w.leaf(w.marks, p.text, false))
	case p.form == guardedForm:
		w.pushGuarded(p, spellings)
	case p.form == listForm:
		w.push(w.list(p))
	case p.form == choiceForm:
		for _, part := range p.parts {
			w.pushOptions(inContext{part, p.left, p.right}, spellings)
		}
	default:
		w.pushSequence(p, spellings)
	}
}

func (w *networkBuilder) pushSequence(p inContext, spellings int) {
	runs := p.appendRuns(make([]inContext, 0, usualSteps))
	if len(runs) == 1 {
		// In "click(?:ed)?" the words are known only once the choice is made.
		at := slices.IndexFunc(p.parts, func(s *shape) bool {
			return s.form == choiceForm && len(s.parts) <= spellings
		})
		if at >= 0 {
			parts := slices.Clone(p.parts)
			for _, parts[at] = range p.parts[at].parts {
				w.pushOptions(inContext{sequence(parts...), p.left, p.right}, spellings/len(p.parts[at].parts))
			}
			return
		}
		runs = runs[:0]
		for i, part := range p.parts {
			runs = append(runs, inContext{part, p.left || i > 0, p.right || i < len(p.parts)-1})
		}
	}
	w.push(w.sequence(runs, spellings))
}

func (w *networkBuilder) pushGuarded(p inContext, spellings int) {
	match, guard := inContext{p.parts[0], p.left, p.right}, w.node(inContext{shape: p.parts[1]}, spellings)
	if guard == matchAll {
		w.pushOptions(match, spellings)
	} else {
		w.push(w.chain([]link{{w.node(match, spellings), p.toGuard}, {node: guard}}))
	}
}

func (w *networkBuilder) push(id nodeID) { w.stack = append(w.stack, id) }

// appendRuns cuts a sequence at each joint that cannot be inside a word.
func (p inContext) appendRuns(runs []inContext) []inContext {
	beside := func(isLetter bool) charKinds {
		if isLetter {
			return letter
		}
		return boundary
	}
	start, before := 0, beside(p.left)
	for i, part := range p.parts {
		before = part.last.over(before)
		after := nothing
		for j := i + 1; j < len(p.parts) && after&nothing != 0; j++ {
			after = after.over(p.parts[j].first)
		}
		if isLast := i == len(p.parts)-1; isLast || !before.hasLetter() || !after.over(beside(p.right)).hasLetter() {
			run := p.shape
			if start > 0 || !isLast {
				run = sequence(p.parts[start : i+1]...)
			}
			runs = append(runs, inContext{run, p.left && start == 0, p.right && isLast})
			start = i + 1
		}
	}
	return runs
}

func (w *networkBuilder) leaf(vocabulary map[string]*leaves, text string, isPrefix bool) nodeID {
	t := vocabulary[text]
	if t == nil {
		t = new(leaves)
		vocabulary[text] = t
	}
	id, share := &t.whole, 0.25
	if isPrefix {
		id, share = &t.prefix, 1
	}
	if *id == matchAll {
		*id = w.add(share * math.Pow(0.4, float64(min(len(text), 7)))) // short words are the common ones
		w.nodes[*id].isLeaf = true
	}
	return *id
}

func (w *networkBuilder) list(p inContext) nodeID {
	id, known := w.lists[p]
	if !known {
		id = w.node(inContext{oneOf(choiceForm, p.parts...), p.left, p.right}, maxSpellings)
		w.lists[p] = id
	}
	return id
}

func (w *networkBuilder) choice(options []nodeID) nodeID {
	slices.Sort(options)
	options = slices.Compact(options)
	if len(options) == 1 || len(options) > 0 && options[0] == matchAll {
		return options[0]
	}
	key, frequency := w.newKey('|'), 0.0
	for _, option := range options {
		key, frequency = binary.AppendUvarint(key, uint64(option)), frequency+w.nodes[option].frequency
	}
	id, isNew := w.intern(key, frequency)
	if isNew {
		for _, option := range options {
			w.nodes[option].choices = append(w.nodes[option].choices, id)
		}
	}
	return id
}

func (w *networkBuilder) sequence(parts []inContext, spellings int) nodeID {
	steps := make([]link, 0, usualSteps)
	for _, part := range parts {
		if id, end := w.node(part, spellings), len(steps)-1; id == matchAll && end >= 0 {
			steps[end].length = steps[end].length.plus(part.spaces)
		} else {
			steps = append(steps, link{id, part.spaces})
		}
	}
	if len(steps) == 1 {
		return steps[0].node
	}
	return w.chain(steps)
}

func (w *networkBuilder) chain(steps []link) nodeID {
	key, frequency := w.newKey('+'), 1.0
	for _, s := range steps {
		key = append(binary.AppendUvarint(key, uint64(s.node)), s.length.Least, s.length.Most)
		frequency *= min(3*w.nodes[s.node].frequency, 1)
	}
	id, isNew := w.intern(key, frequency)
	if isNew {
		rarest := w.byRarity(steps)[0].node
		w.nodes[id].parts, w.nodes[rarest].sequences = slices.Clone(steps), append(w.nodes[rarest].sequences, id)
		for _, s := range steps {
			w.nodes[s.node].hasSlot = true
		}
	}
	return id
}

func (w *networkBuilder) byRarity(steps []link) []link {
	steps = slices.Clone(steps)
	slices.SortStableFunc(steps, func(a, b link) int {
		return cmp.Compare(w.nodes[a.node].frequency, w.nodes[b.node].frequency)
	})
	return steps
}

func (w *networkBuilder) newKey(operator byte) []byte { return append(w.key[:0], operator) }

// intern returns the one node for all that are made of the same.
func (w *networkBuilder) intern(key []byte, frequency float64) (id nodeID, isNew bool) {
	w.key = key
	id, known := w.known[string(key)]
	if !known {
		id = w.add(frequency)
		w.known[string(key)] = id
	}
	return id, !known
}
