package scorer

import (
	"slices"

	"deskwall.example/deskwall/engine/internal/indicator"
	"deskwall.example/deskwall/engine/internal/window"
)

// Distances, in words.
const (
	negationReach = 3
	pairReach     = 12 // between two cues that count as a pair
)

// A term is what can have a weight: one token, or two in order.
type term struct{ first, second token }

// A feature is the number of a term that has a weight.
type feature int32

// A chunk is a sentence, or a part of a long one, as the model sees it.
type chunk struct {
	window.Place
	words    int
	features []feature
}

// A reader takes sentences apart into terms. What it returns is valid until its next use.
type reader struct {
	*Lexicon
	appendTokens func(tokens []token, words []string) []token

	words    []string
	tokens   []token
	terms    []placedTerm
	chunks   []chunk
	features []feature
}

// A placedTerm is a term, with the place of its word in the sentence.
type placedTerm struct {
	term
	at int
}

// read reduces the sentences that no person has seen to the features that a table has.
func (r *reader) read(ticket []indicator.Sentence, known *table) []chunk {
	var cursor window.Cursor
	r.chunks, r.features = r.chunks[:0], r.features[:0]
	for i := range ticket {
		s := &ticket[i]
		cursor.Enter(i, s)
		if s.Seen {
			continue
		}
		terms := r.termsOf(s.Masked())
		for start := 0; start < len(r.words); start += window.ChunkWords {
			end, first := min(start+window.ChunkWords, len(r.words)), len(r.features)
			count := 0
			for count < len(terms) && terms[count].at < end {
				count++
			}
			r.features, terms = known.appendFeatures(r.features, terms[:count]), terms[count:]
			r.chunks = append(r.chunks, chunk{cursor.Next(), end - start, r.features[first:]})
		}
	}
	return r.chunks
}

// termsOf returns the terms of a sentence: every word alone and with the one before it,
// and every cue alone, with the word on either side, and with each cue shortly before it.
func (r *reader) termsOf(sentence string) []placedTerm {
	r.words, r.terms = appendWords(r.words[:0], sentence), r.terms[:0]
	r.tokens = r.appendTokens(r.tokens[:0], r.words)
	recent := make([]mention, 0, pairReach)
	var phraseEnd, negationEnd int
	for at, word := range r.tokens {
		if word == clauseEndToken {
			negationEnd = 0
			continue
		}
		var negation token
		if at < negationEnd {
			negation = negated
		}
		r.add(at, word|negation, noToken)
		if at > 0 && r.tokens[at-1] != clauseEndToken {
			r.add(at, r.tokens[at-1], word)
		}
		if found, length := r.longestPhrase(r.tokens[at:]); found != nil && at+length > phraseEnd {
			phraseEnd = at + length
			recent = slices.DeleteFunc(recent, func(m mention) bool { return at-m.end >= pairReach })
			for _, cue := range found.cues {
				m := mention{cue | negation, at, phraseEnd}
				r.addMention(m, recent)
				recent = append(recent, m)
			}
			if found.negates {
				negationEnd = phraseEnd + negationReach
			}
		}
	}
	return r.terms
}

func (r *reader) add(at int, first, second token) {
	r.terms = append(r.terms, placedTerm{term{first, second}, at})
}

// A mention is a cue at some words of a sentence.
type mention struct {
	cue        token
	start, end int
}

func (r *reader) addMention(m mention, recent []mention) {
	r.add(m.start, m.cue, noToken)
	if m.start > 0 {
		r.add(m.start, r.tokens[m.start-1], m.cue)
	}
	if m.end < len(r.tokens) {
		r.add(m.start, m.cue, r.tokens[m.end])
	}
	for _, earlier := range recent {
		if earlier.end <= m.start {
			r.add(m.start, earlier.cue, m.cue)
		}
	}
}
