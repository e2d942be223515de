package support

import (
	"slices"
	"strings"

	"deskwall.example/deskwall/engine/internal/indicator"
	"deskwall.example/deskwall/engine/internal/meaning"
	"deskwall.example/deskwall/internal/base/stem"
)

// A document is a reply, or a source of one.
type document struct {
	written   string
	rank      int // among the sources, of which the grounding is 0
	language  string
	sentences []indicator.Statement
	clauses   []clause
	stems     set // of all its words

	directions []meaning.Direction // of the sentences; nil until it is encoded
	inquiry    inquiry             // if it is a reply
}

// A clause is the least part of a text that can say something by itself.
type clause struct {
	indicator.Statement
	sentence int      // its number in the document
	rules    []string // that it matches, if it is in a reply
	courtesy bool     // it matches some, and they are all courtesies

	written string // with what opens or closes its sentence, if it is the first or the last
	joiner  string // what stands between it and the clause before
	last    bool

	words     []word
	figures   []string
	poles     []pole
	denied    []word // what its negator bears on
	limited   bool   // its sentence says when it holds: "not until", "only after"
	supposed  bool   // it is a condition or a question, and so asserts nothing
	heading   bool   // its sentence has no full stop
	direction *meaning.Direction
}

func (r *Reader) read(written string) (*document, error) {
	sentences, err := r.Replies.Read(written)
	d := &document{written: written, sentences: sentences, language: r.Vocabulary.language(sentences), stems: set{}}
	for i, sentence := range sentences {
		for _, w := range wordsOf(sentence.Text) {
			d.stems[stem.Of(w)] = true
		}
		limited := slices.ContainsFunc(wordsOf(sentence.Text), func(w string) bool { return r.Vocabulary.limits[w] })
		end := strings.TrimRight(sentence.At.Of(written), ` "')*_`)
		for j, s := range sentence.Clauses {
			c, at := r.Vocabulary.clause(s), sentence.At
			if j > 0 {
				at.Start, c.joiner = s.At.Start, written[min(sentence.Clauses[j-1].At.End, s.At.Start):s.At.Start]
			}
			c.last = j == len(sentence.Clauses)-1
			if !c.last {
				at.End = s.At.End
			}
			c.written = at.Of(written)
			c.sentence, c.limited, c.heading = i, limited, !strings.HasSuffix(end, ".") && !strings.HasSuffix(end, "!")
			c.supposed = c.supposed || strings.HasSuffix(end, "?")
			d.clauses = append(d.clauses, c)
		}
	}
	return d, err
}

func (d *document) has(sentence string) bool {
	return slices.ContainsFunc(d.sentences, func(s indicator.Statement) bool { return s.Text == sentence })
}

// mentions reports whether the document has a word that matters.
func (d *document) mentions(w word) bool { return w.matters() && d.stems[stem.Of(w.text)] }

func (v *Vocabulary) clause(s indicator.Statement) clause {
	all := wordsOf(s.Text)
	c := clause{Statement: s, words: v.words(s.Text), poles: v.polesOf(all)}
	c.supposed = len(all) > 0 && v.conditions[all[0]]
	c.figures = slices.DeleteFunc(all, func(w string) bool { return strings.Trim(w, "0123456789") != "" })
	if !s.Negated() {
		return c
	}
	before := v.words(s.Text[:s.Negator.Start])
	c.words = before
	// "Do not log out or pull the battery" denies two things.
	for alternative := range strings.SplitSeq(s.Text[s.Negator.End:], " or ") {
		words := v.words(alternative)
		c.words = append(c.words, words...)
		if len(words) > 0 {
			c.denied = append(c.denied, words[0])
		}
	}
	if len(c.denied) == 0 {
		c.denied = before
	}
	return c
}

// polesOf takes a small word such as "on" for a pole only as the first one after a verb such as "turn",
// and not as in "the switch marked A on the wall".
func (v *Vocabulary) polesOf(words []string) (poles []pole) {
	verb := slices.IndexFunc(words, func(w string) bool { return v.switches[stem.Of(w)] })
	for i, w := range words {
		switch p := v.poles[stem.Of(w)]; {
		case p == 0:
		case !v.small[w]:
			poles = append(poles, p)
		case verb < 0 || i < verb:
		case i == verb+1 || i+1 == len(words) || !v.determiners[words[i+1]]:
			poles, verb = append(poles, p), -1
		}
	}
	return poles
}

// opposed returns a pole of c of which the other clause has only the opposite, or 0.
func (c *clause) opposed(other *clause) pole {
	for _, p := range c.poles {
		if slices.Contains(other.poles, -p) && !slices.Contains(other.poles, p) && !slices.Contains(c.poles, -p) {
			return p
		}
	}
	return 0
}

// weight returns how many words of the clause need a source.
func (c *clause) weight() (n int) {
	for _, w := range c.words {
		if w.matters() {
			n++
		}
	}
	return n
}
