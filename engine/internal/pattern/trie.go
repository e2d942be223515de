package pattern

import (
	"maps"
	"math/bits"
	"slices"
)

// A trie leads from the letters of a word to its effects. Its states are
// numbered breadth first, so that those after any one state lie side by side.
type trie []state

type state struct {
	Next          charKinds // the letters that lead on
	From          int32     // the first of the states after it
	Whole, Prefix effect    // of a word that ends here, and of any word that starts so
}

func newTrie(vocabulary map[string]*leaves, effectOf func(nodeID) effect) trie {
	// A subtree is a range of the words, which agree up to depth.
	type subtree struct{ from, to, depth int32 }
	words := slices.Sorted(maps.Keys(vocabulary))
	size := 4 * len(words) // a guess
	queue := append(make([]subtree, 0, size), subtree{to: int32(len(words))})
	states := make(trie, 0, size)
	for i := 0; i < len(queue); i++ {
		s, rest := state{From: int32(len(queue))}, queue[i]
		if rest.from < rest.to && len(words[rest.from]) == int(rest.depth) {
			word := vocabulary[words[rest.from]]
			s.Whole, s.Prefix = effectOf(word.whole), effectOf(word.prefix)
			rest.from++
		}
		for rest.from < rest.to {
			label, end := words[rest.from][rest.depth], rest.from+1
			for end < rest.to && words[end][rest.depth] == label {
				end++
			}
			queue, s.Next = append(queue, subtree{rest.from, end, rest.depth + 1}), s.Next|kindOf(label)
			rest.from = end
		}
		states = append(states, s)
	}
	return states
}

// after returns the state that a letter leads to, or nil.
func (t trie) after(s *state, label byte) *state {
	kind := kindOf(label)
	if s.Next&kind == 0 {
		return nil
	}
	return &t[int(s.From)+bits.OnesCount64(uint64(s.Next&(kind-1)))]
}
