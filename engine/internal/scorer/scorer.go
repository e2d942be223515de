// Package scorer rates how much a ticket reads like the report of an incident.
//
// The model is a logistic regression over the words and cues of a window of
// sentences, and a ticket scores what its best window does. It decides nothing:
// Rego holds the thresholds.
//
// Scores and weights are the same to the bit on every machine. To keep them so,
// a product that is then added to is wrapped in float64(), which forbids the
// compiler to fuse the two steps.
package scorer

import (
	"cmp"
	"math"
	"slices"
	"sync"

	"deskwall.example/deskwall/engine/internal/indicator"
	"deskwall.example/deskwall/engine/internal/pack"
	"deskwall.example/deskwall/engine/internal/text"
	"deskwall.example/deskwall/internal/base/memo"
)

// maxEvidence is how many sentences of a passage are quoted.
const maxEvidence = 3

// asIndicator lets the scorer's passage be reported like any other finding.
func asIndicator(article string) *indicator.Indicator {
	return &indicator.Indicator{
		ID: "scorer", KBRef: article,
		Description: "The learned scorer finds this passage like reports of security incidents.",
	}
}

// A Model is a lexicon and its weights. It is safe for concurrent use.
type Model struct {
	indicator  *indicator.Indicator
	lexicon    *Lexicon
	dictionary // the lexicon's, and the further tokens that have weights
	table
	weights []float64 // by feature
	bias    float64

	recent     memo.Cache[token] // by word
	workspaces sync.Pool
}

// A workspace is the memory in which one ticket is scored. It is several times the size of one.
type workspace struct {
	reader
	*bag
}

func newModel(l *Lexicon, words dictionary, size int) *Model {
	m := &Model{lexicon: l, dictionary: words, table: newTable(size), weights: make([]float64, 0, size), bias: bias}
	m.workspaces.New = func() any { return &workspace{m.newReader(), newBag(m.weights)} }
	return m
}

// appendTokens appends the token of each word's stem.
func (m *Model) appendTokens(tokens []token, words []string) []token {
	for _, word := range words {
		key := memo.KeyOf(word)
		t := m.recent.Get(key)
		if t == nil {
			t = m.recent.Put(key, cmp.Or(m.tokens[stemOf(word)], unknownToken))
		}
		tokens = append(tokens, *t)
	}
	return tokens
}

func (m *Model) newReader() reader { return reader{Lexicon: m.lexicon, appendTokens: m.appendTokens} }

// Load reads the scorer of a pack.
func Load(p *pack.Pack) (*Model, error) {
	lexicon, err := LoadLexicon(p)
	if err != nil {
		return nil, err
	}
	files := p.Files(pack.Weights)
	m, err := parse(files[len(files)-1], lexicon)
	if err != nil {
		return nil, err
	}
	var article string
	err = p.Setting("incidents.article").Decode(&article)
	m.indicator = asIndicator(article)
	return m, err
}

// Score returns the log-odds of an incident in the sentences that no person has seen, and
// the passage that scored. With nothing to read, they are minus infinity.
func (m *Model) Score(ticket []indicator.Sentence) (float64, indicator.Finding) {
	finding, w := indicator.Finding{Indicator: m.indicator, New: true}, m.workspaces.Get().(*workspace)
	defer m.workspaces.Put(w)
	passage, odds := w.best(w.read(ticket, &m.table))
	for _, i := range topSentences(passage, w.bag) {
		finding.Hits = append(finding.Hits, indicator.Hit{Sentence: i, Span: text.Span{End: len(ticket[i].Text)}})
	}
	return m.bias + odds, finding
}

// Probability converts log-odds to a score from 0 to 1, in hundredths.
func Probability(odds float64) float64 { return math.Round(100*logistic(odds)) / 100 }

// define gives a weight to a term that has none.
func (m *Model) define(t term, weight float64) {
	m.add(t)
	m.weights = append(m.weights, weight)
}

// topSentences returns the sentences of a passage that score highest alone, in reading order.
func topSentences(passage []chunk, b *bag) (sentences []int) {
	alone := func(p chunk) float64 {
		b.hold([]chunk{p})
		return b.odds()
	}
	ranked := slices.SortedStableFunc(slices.Values(passage), func(a, b chunk) int {
		return cmp.Compare(alone(b), alone(a))
	})
	for _, p := range ranked[:min(len(ranked), maxEvidence)] {
		sentences = append(sentences, p.Sentence)
	}
	slices.Sort(sentences)
	return slices.Compact(sentences)
}

// logistic is 1/(1+e^-x), near enough. math.Exp differs in its last bit from
// one processor to another, and training would magnify that.
func logistic(x float64) float64 {
	const squarings = 10
	power := 1 - float64(min(max(x, -30), 30)/(1<<squarings))
	for range squarings {
		power *= power
	}
	return 1 / (1 + float64(power))
}
