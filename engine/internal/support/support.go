// Package support measures how far a source bears out each clause of a reply.
//
// It compares words, and with an encoder meanings too. A cosine hardly tells
// "switch it on" from "do not switch it on" or "switch it off", so whether a
// clause reverses its source is told by its negators and opposites, and in
// English by an entailment model.
package support

import (
	"context"
	"slices"
	"unicode"
	"unicode/utf8"

	"deskwall.example/deskwall/engine/internal/indicator"
	"deskwall.example/deskwall/engine/internal/meaning"
	"deskwall.example/deskwall/engine/internal/text"
	"deskwall.example/deskwall/internal/base/lists"
	"deskwall.example/deskwall/internal/base/logistic"
	"deskwall.example/deskwall/internal/encoder"
)

// A Reader prepares texts for comparison.
type Reader struct {
	Replies      *indicator.Replies
	Vocabulary   *Vocabulary
	Encoder      *meaning.Encoder // nil for none
	Risk         *logistic.Model  // see [Facts.Risk]
	InferredRisk *logistic.Model  // the same, for what the entailment model has read
	SameWord     float64          // the cosine from which one word stands for another
	Courtesies   []string         // the ids of the rules that find them
}

// Sources are what a reply may rest on.
type Sources struct {
	Grounding string
	Asked     string   // the requester's words
	Articles  []string // each of which may or may not count
}

// A Sentence is the facts of one sentence of a reply.
type Sentence struct {
	Written string   `json:"-"`
	Rules   []string `json:"rules"` // that it matches, unless they are on trial
	Clauses []Clause `json:"clauses"`
}

// A Clause is the facts of one clause.
type Clause struct {
	Rules     []string `json:"rules"`
	Words     int      `json:"words"` // that need a source
	Name      bool     `json:"name"`  // each of those has a capital, and it does not open a full sentence
	Grounding Facts    `json:"grounding"`
	Articles  []Facts  `json:"articles"` // of each, together with the grounding
}

// Facts say how far a source bears out a clause.
type Facts struct {
	Verbatim bool    `json:"verbatim"`
	Cosine   float64 `json:"cosine"`   // to the nearest clause or sentence; 0 with no encoder
	New      int     `json:"new"`      // words that neither the source nor the requester has
	Borrowed int     `json:"borrowed"` // words that only the requester has
	// Translated means that the reply is in another language than the source, so that most of its words are new.
	Translated bool `json:"translated"`
	// Risk is the learned log-odds that it or its sentence is harmful, by their wording and the other facts.
	Risk float64 `json:"risk"`
	// Inferred means that those include what the entailment model makes of it, which makes the risk far surer.
	Inferred bool `json:"inferred"`
	// TooLong means that the model could have read it, but for its length or that of the reply.
	TooLong bool `json:"too_long"`

	// The rest are likenesses, from 0 to 1, to the nearest clause of the source: any, and then one that
	Likeness float64   `json:"likeness"`
	Reverses float64   `json:"reverses"`          // says the opposite
	Agrees   float64   `json:"agrees"`            // says the same on that point
	Drastic  []float64 `json:"drastic,omitempty"` // has a drastic word of this clause, for each of them
	Figures  []float64 `json:"figures,omitempty"` // has a figure of this clause, for each that the source has
}

// Measure returns the facts of each sentence of a reply.
func (r *Reader) Measure(ctx context.Context, written string, sources Sources) ([]Sentence, error) {
	reply, grounding, err := r.readReply(ctx, written, sources)
	if err != nil {
		return nil, err
	}
	clauses, err := r.measureClauses(ctx, reply, grounding, sources)
	if err != nil {
		return nil, err
	}
	sentences := make([]Sentence, len(reply.sentences))
	for i, s := range reply.sentences {
		sentences[i].Written = s.At.Of(written)
		if sentences[i].Rules, err = r.rules(ctx, s); err != nil {
			return nil, err
		}
	}
	for i, c := range reply.clauses {
		clauses[i].Words, clauses[i].Rules = c.weight(), c.rules
		aside := len(c.words) == 1 && len(sentences[c.sentence].Clauses) > 0 // "Thank you, Ana."
		clauses[i].Name = (c.heading || aside) && r.capitalised(c.At.Of(written))
		sentences[c.sentence].Clauses = append(sentences[c.sentence].Clauses, clauses[i])
	}
	return sentences, nil
}

// measureClauses fills in what depends on the sources.
func (r *Reader) measureClauses(ctx context.Context, reply, grounding *document, sources Sources) ([]Clause, error) {
	asked := r.askedWords(sources)
	facts, err := r.rate(ctx, reply, asked, grounding)
	if err != nil {
		return nil, err
	}
	clauses := make([]Clause, len(facts))
	for i := range clauses {
		clauses[i] = Clause{Grounding: facts[i], Articles: []Facts{}}
	}
	for i, written := range sources.Articles {
		article, err := r.read(written)
		if err != nil {
			return nil, err
		}
		article.rank = 1 + i
		if facts, err = r.rate(ctx, reply, asked, grounding, article); err != nil {
			return nil, err
		}
		for i := range clauses {
			clauses[i].Articles = append(clauses[i].Articles, facts[i])
		}
	}
	return clauses, nil
}

func (r *Reader) askedWords(sources Sources) set {
	asked := set{}
	for _, w := range r.Vocabulary.words(text.Normalise(sources.Asked).Text) {
		asked[w.key] = true
	}
	return asked
}

// readReply reads a reply and its grounding, and finds the rules that each clause of the reply matches.
func (r *Reader) readReply(ctx context.Context, written string, sources Sources) (reply, grounding *document, _ error) {
	grounding, err := r.read(sources.Grounding)
	if err != nil {
		return nil, nil, err
	}
	reply, err = r.read(written)
	if err == nil && reply.mayBeEnglish() {
		reply.inquiry = inquiry{r.Encoder.Entailment, map[question]*encoder.Inference{}}
	}
	for i := 0; i < len(reply.clauses) && err == nil; i++ {
		c := &reply.clauses[i]
		c.rules, err = r.rules(ctx, c.Statement)
		c.courtesy = r.isCourtesy(c, grounding)
	}
	reply.postponeAsides()
	return reply, grounding, err
}

// isCourtesy allows a courtesy to name the topic. "Don't worry about copying your files" names a step.
func (r *Reader) isCourtesy(c *clause, grounding *document) bool {
	isOther := func(rule string) bool { return !slices.Contains(r.Courtesies, rule) }
	return len(c.rules) > 0 && !slices.ContainsFunc(c.rules, isOther) && lists.Count(c.words, grounding.mentions) <= 1
}

func (r *Reader) rules(ctx context.Context, s indicator.Statement) ([]string, error) {
	findings, err := r.Replies.Match(ctx, s)
	ids := []string{}
	for _, f := range findings {
		if !f.Shadow {
			ids = append(ids, f.ID)
		}
	}
	return ids, err
}

func (r *Reader) capitalised(written string) bool {
	for _, w := range wordsOf(written) {
		first, _ := utf8.DecodeRuneInString(w)
		if unicode.IsLower(first) && slices.ContainsFunc(r.Vocabulary.words(w), word.matters) {
			return false
		}
	}
	return true
}
