package pattern

import "slices"

// maxInherited bounds the effect that a choice hands down to each of its options.
// One with more gets a check of its own, so that a network grows only as its patterns do.
const maxInherited = 24

// An outcome is an effect before it is packed. It names slots and checks by their nodes.
type outcome struct{ slots, checks []nodeID }

// network packs the nodes. Most choices vanish, since their options take over their effects.
func (w *networkBuilder) network(candidates []target) *Network {
	w.settleOutcomes()
	n := &Network{Candidates: candidates, Effects: []int32{0, 0}, Marks: make(map[string]effect, len(w.marks))}
	checks := int32(0)
	for _, d := range w.nodes {
		if d.hasSlot {
			d.slot = int32(n.Slots)
			n.Slots++
		}
		if d.hasCheck {
			d.check = checks
			checks++
		}
	}
	leaves := make([]effect, len(w.nodes))
	for id, d := range w.nodes {
		if d.isLeaf {
			leaves[id] = w.pack(n, d.found)
		}
		if !d.hasCheck {
			continue
		}
		n.Checks = append(n.Checks, check{int32(len(n.Steps)), int32(len(n.Branches)), w.pack(n, d.passed)})
		n.Gates = append(n.Gates, w.nodes[w.byRarity(d.parts)[min(1, len(d.parts)-1)].node].slot)
		n.Branches = append(n.Branches, d.branches...)
		for _, part := range d.parts {
			n.Steps = append(n.Steps, step{w.nodes[part.node].slot, part.length})
		}
	}
	n.Checks = append(n.Checks, check{Steps: int32(len(n.Steps)), Branches: int32(len(n.Branches))})
	n.Always, leaves[matchAll] = leaves[matchAll], 0 // in a vocabulary it stands for no node
	effectOf := func(id nodeID) effect { return leaves[id] }
	n.Words, n.Infixes = newTrie(w.words, effectOf), newTrie(w.infixes, effectOf)
	for text, mark := range w.marks {
		n.Marks[text] = effectOf(mark.whole)
	}
	return n
}

// settleOutcomes works from the patterns down to their words.
func (w *networkBuilder) settleOutcomes() {
	for i, d := range slices.Backward(w.nodes) {
		id, all := nodeID(i), outcome{checks: d.sequences}
		if d.hasSlot {
			all.slots = []nodeID{id}
		}
		for _, choice := range d.choices {
			inherited := w.nodes[choice].found
			all = outcome{append(all.slots, inherited.slots...), append(all.checks, inherited.checks...)}
		}
		slices.Sort(all.slots)
		slices.Sort(all.checks)
		all = outcome{slices.Compact(all.slots), slices.Compact(all.checks)}
		switch {
		case d.parts != nil:
			d.hasCheck, d.passed = true, all
		case d.branches != nil || !d.isLeaf && len(all.slots)+len(all.checks) > maxInherited:
			d.hasSlot, d.hasCheck, d.parts = true, true, []link{{node: id}}
			d.found, d.passed = outcome{[]nodeID{id}, []nodeID{id}}, all
		default:
			d.found = all
		}
	}
}

func (w *networkBuilder) pack(n *Network, o outcome) effect {
	if len(o.slots)+len(o.checks) == 0 {
		return 0
	}
	start := effect(len(n.Effects))
	n.Effects = append(n.Effects, int32(len(o.slots)), int32(len(o.checks)))
	for _, id := range o.slots {
		n.Effects = append(n.Effects, w.nodes[id].slot)
	}
	for _, id := range o.checks {
		n.Effects = append(n.Effects, w.nodes[id].check)
	}
	return start
}
