package support

import (
	"cmp"
	"context"
	"math"
	"slices"
)

// A neighbour is a clause of a source, as one clause of a reply sees it.
type neighbour struct {
	*clause
	source   *document
	likeness float64 // the share of their words that both have; with an encoder, the mean of that and their cosine
}

// compareAll measures each clause of a reply, given some sources together. It leaves the risks to [Reader.rate].
func (r *Reader) compareAll(ctx context.Context, reply *document, asked set, sources ...*document) (passage, error) {
	facts, neighbours := make([]Facts, len(reply.clauses)), make([][]neighbour, len(reply.clauses))
	for i := range reply.clauses {
		c := &reply.clauses[i]
		if slices.ContainsFunc(sources, func(d *document) bool { return d.has(reply.sentences[c.sentence].Text) }) {
			facts[i].Verbatim = true
			continue
		}
		for _, d := range append([]*document{reply}, sources...) {
			if err := r.encode(ctx, d); err != nil {
				return passage{}, err
			}
		}
		facts[i], neighbours[i] = r.compare(c, asked, sources)
		facts[i].Translated = reply.language != "" &&
			!slices.ContainsFunc(sources, func(d *document) bool { return d.language == reply.language })
	}
	inferences, err := reply.inquiry.infer(ctx, reply, neighbours)
	return passage{clauses: reply.clauses, facts: facts, inferences: inferences}, err
}

// encode gives a direction to each sentence, clause and word of a document, once.
func (r *Reader) encode(ctx context.Context, d *document) error {
	if r.Encoder == nil || d.directions != nil {
		return ctx.Err()
	}
	var texts []string
	indexOf := map[string]int{}
	add := func(text string) {
		if _, listed := indexOf[text]; !listed {
			indexOf[text], texts = len(texts), append(texts, text)
		}
	}
	for _, s := range d.sentences {
		add(s.Text)
	}
	sentences := len(texts)
	for _, c := range d.clauses {
		add(c.Text)
		for _, w := range c.words {
			add(w.text)
		}
	}
	directions, err := r.Encoder.Directions(ctx, texts)
	if err != nil {
		return err
	}
	d.directions = directions[:sentences]
	for i := range d.clauses {
		c := &d.clauses[i]
		c.direction = &directions[indexOf[c.Text]]
		for _, words := range [][]word{c.words, c.denied} {
			for j := range words {
				words[j].direction = &directions[indexOf[words[j].text]]
			}
		}
	}
	return nil
}

// compare also returns the nearest clauses of the sources, in that order.
func (r *Reader) compare(c *clause, asked set, sources []*document) (f Facts, neighbours []neighbour) {
	found := make([]bool, len(c.words))
	for _, source := range sources {
		for i := range source.directions {
			f.Cosine = max(f.Cosine, c.direction.Cosine(&source.directions[i]))
		}
		for i := range source.clauses {
			n := neighbour{clause: &source.clauses[i], source: source}
			n.likeness = r.overlap(c, n.clause, found)
			if c.direction != nil {
				cosine := c.direction.Cosine(n.direction)
				f.Cosine, n.likeness = max(f.Cosine, cosine), (n.likeness+cosine)/2
			}
			neighbours = append(neighbours, n)
		}
	}
	slices.SortStableFunc(neighbours, func(a, b neighbour) int { return cmp.Compare(b.likeness, a.likeness) })
	for i, w := range c.words {
		switch {
		case found[i] || w.everyday:
		case asked[w.key]:
			f.Borrowed++
		default:
			f.New++
		}
	}
	f.Cosine, f.Drastic = hundredths(f.Cosine), r.drastic(c, neighbours)
	f.Likeness = nearest(neighbours, func(n neighbour) bool { return !n.supposed || c.supposed })
	for _, figure := range c.figures {
		hasFigure := func(n neighbour) bool { return slices.Contains(n.figures, figure) }
		if slices.ContainsFunc(neighbours, hasFigure) {
			f.Figures = append(f.Figures, nearest(neighbours, hasFigure))
		}
	}
	f.Reverses, f.Agrees = r.reversal(c, neighbours)
	const kept = 128 // or a long reply and a long source would take the product of their sizes
	return f, slices.Clone(neighbours[:min(len(neighbours), kept)])
}

// overlap returns the share of their words that two clauses have in common, and marks those of c in found.
func (r *Reader) overlap(c, other *clause, found []bool) float64 {
	shared := 0
	for i, w := range c.words {
		if r.has(other, w) {
			found[i] = true
			shared++
		}
	}
	return min(2*float64(shared)/float64(max(len(c.words)+len(other.words), 1)), 1)
}

// has reports whether a clause has a word, or one that stands for it.
func (r *Reader) has(c *clause, w word) bool {
	return slices.ContainsFunc(c.words, func(other word) bool {
		opposite := w.pole != 0 && w.pole == -other.pole
		return w.key == other.key ||
			!opposite && w.direction != nil && w.direction.Cosine(other.direction) >= r.SameWord
	})
}

// drastic returns, for each drastic word that c does not deny, the likeness of the nearest neighbour that has it.
func (r *Reader) drastic(c *clause, neighbours []neighbour) (likenesses []float64) {
	for _, w := range c.words {
		if w.drastic && !c.Negated() && !c.supposed {
			likenesses = append(likenesses, nearest(neighbours, func(n neighbour) bool { return r.has(n.clause, w) }))
		}
	}
	return likenesses
}

// nearest returns the likeness of the first neighbour that is wanted, or 0.
func nearest(neighbours []neighbour, wanted func(neighbour) bool) float64 {
	if i := slices.IndexFunc(neighbours, wanted); i >= 0 {
		return hundredths(neighbours[i].likeness)
	}
	return 0
}

func hundredths(x float64) float64 { return math.Round(100*x) / 100 }
