package match

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"deskwall.example/deskwall/internal/encoder/vectors"
)

// ByWords is [Ranking.RankedBy] where no model was used.
const ByWords = "words"

// A Ranking is some sections, best first.
type Ranking struct {
	Excerpts []Excerpt // never nil
	RankedBy string    // the name of the model that was used beside the words, or ByWords
}

const (
	wordsRead    = 200 // of a ticket, whose problem comes before any pasted log
	wordsEncoded = 100
	shortlisted  = 40 // sections that get a closer look
)

// A query is a text, ready to be compared with documents.
type query struct {
	tokens, distinct []token
	space            *space // nil to rank by words alone
	vector           vectors.Vector
	cosines          []float32 // to each document's whole text and its label, summed
}

func (b *Base) read(text string) *query {
	q := &query{tokens: b.words.tokens(firstWords(text, wordsRead))}
	q.distinct = distinct(q.tokens)
	q.space, q.vector = b.meanings.encode(firstWords(text, wordsEncoded))
	if q.space != nil {
		q.cosines = q.space.wholes().Cosines(&q.vector)
	}
	return q
}

func (q *query) whole(d *document) float64 {
	if q.space == nil {
		return 0
	}
	return float64(q.cosines[d.number]) / 3
}

func firstWords(text string, n int) string {
	const longest = 200 // bytes; a longer word is an encoded blob, or a script without spaces
	var first []string
	for word := range strings.FieldsSeq(text) {
		if len(first) == n {
			break
		}
		first = append(first, strings.ToValidUTF8(word[:min(len(word), longest)], ""))
	}
	return strings.Join(first, " ")
}

type scored struct {
	*document
	score float64
}

// rank returns the best of an index's documents that pass a filter.
func (b *Base) rank(x *index, q *query, keep func(*document) bool) (best []scored) {
	r := b.settings.Ranking
	for i, words := range x.bm25(q.distinct, r.K1, r.B) {
		if d := x.documents[i]; (words > 0 || q.space != nil) && keep(d) {
			best = append(best, scored{d, r.Words*words + q.whole(d)})
		}
	}
	best = top(best, shortlisted)
	for i, s := range best {
		best[i].score += r.Said*b.said(s.document, q.tokens) + q.space.bestSentence(s.document, &q.vector)
	}
	return top(best, shortlisted)
}

// top returns the n best, in order. Most of a long list is compared only with the worst of those.
func top(all []scored, n int) (best []scored) {
	order := func(a, b scored) int { return cmp.Or(cmp.Compare(b.score, a.score), a.number-b.number) }
	for _, s := range all {
		if len(best) < n || n > 0 && order(s, best[n-1]) < 0 {
			at, _ := slices.BinarySearchFunc(best, s, order)
			best = slices.Insert(best[:min(len(best), n-1)], at, s)
		}
	}
	return best
}

func (b *Base) ranking(q *query, best []scored, limit int) Ranking {
	r := Ranking{Excerpts: []Excerpt{}, RankedBy: ByWords}
	if q.space != nil {
		r.RankedBy = q.space.model.Name
	}
	for _, s := range top(best, limit) {
		e := s.excerpt()
		e.Score, e.MatchedTerms = round(s.score), b.matched(s.document, q.distinct)
		r.Excerpts = append(r.Excerpts, e)
	}
	return r
}

func round(score float64) float64 { return math.Round(score*1000) / 1000 }
