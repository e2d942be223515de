package engine

import (
	"context"
	"slices"
	"strings"

	"deskwall.example/deskwall/engine/internal/entity"
	"deskwall.example/deskwall/engine/internal/passage"
	"deskwall.example/deskwall/engine/internal/support"
)

// A comparison is a reply checked against its sources. Each list is parallel to that of the facts.
type comparison struct {
	facts     replyFacts
	details   []entity.Entity
	articles  []int
	passages  []passage.Passage
	sentences []string
}

func (e *Engine) compare(ctx context.Context, r Reply) (*comparison, error) {
	extractor, err := e.pack.Extractor()
	if err != nil {
		return nil, err
	}
	c := &comparison{facts: replyFacts{
		[]detailFacts{}, []articleFacts{}, []passageFacts{}, []support.Sentence{}, e.HasEncoder(),
	}}
	if c.details, err = extractor.Extract(r.Text); err != nil {
		return nil, err
	}
	grounding := entity.Excerpt(joinSeparately(slices.Concat(r.Grounding, e.settings.Replies.Signatures)), c.details)
	asked := entity.Excerpt(joinSeparately(r.Requester), c.details)
	given := joinSeparately([]string{grounding, asked})
	if err := c.groundDetails(extractor, given); err != nil {
		return nil, err
	}
	wording := passage.Read(r.Text, extractor.SmallWords)
	wording.Exclude(given)
	for i, article := range r.Articles {
		if err := c.addArticle(extractor, i, article, wording.Shared(article.Text)); err != nil {
			return nil, err
		}
	}
	for _, article := range r.Articles {
		wording.Exclude(article.Text)
	}
	for _, staffOnly := range r.StaffOnly {
		for _, p := range wording.Shared(staffOnly) {
			c.passages, c.facts.Passages = append(c.passages, p), append(c.facts.Passages, passageFacts{p.Words, p.Of})
		}
	}
	return c, e.compareSentences(ctx, c, r, grounding, asked)
}

func (c *comparison) groundDetails(extractor *entity.Extractor, text string) error {
	if len(c.details) == 0 {
		return nil
	}
	grounding, err := extractor.Source(text)
	for _, d := range c.details {
		c.facts.Details = append(c.facts.Details, detailFacts{d.Kind, grounding.Has(d), []int{}})
	}
	return err
}

// joinSeparately joins texts so that no detail runs from one into the next.
func joinSeparately(texts []string) string { return strings.Join(texts, "\n\n;\n\n") }

// addArticle leaves out a section that the reply has no wording from.
func (c *comparison) addArticle(
	extractor *entity.Extractor, i int, article ReplyArticle, shared []passage.Passage,
) error {
	if len(shared) == 0 && !article.Doubtful {
		return nil
	}
	source, err := extractor.Source(article.Text)
	for n, d := range c.details {
		if source.Has(d) {
			c.facts.Details[n].Articles = append(c.facts.Details[n].Articles, len(c.articles))
		}
	}
	facts := articleFacts{Related: article.Related, Doubtful: article.Doubtful}
	for _, p := range shared {
		facts.Words = max(facts.Words, p.Words)
	}
	c.articles = append(c.articles, i)
	c.facts.Articles = append(c.facts.Articles, facts)
	return err
}

// loadReplyReader reads what only a check of replies needs.
func (e *Engine) loadReplyReader() (*support.Reader, error) {
	extractor, err := e.pack.Extractor()
	if err != nil {
		return nil, err
	}
	risk, err := e.pack.ReplyWeights()
	if err != nil {
		return nil, err
	}
	inferredRisk, err := e.pack.EntailmentWeights()
	if err != nil {
		return nil, err
	}
	return &support.Reader{
		Replies: e.indicators().Replies, Vocabulary: support.NewVocabulary(extractor.Wording), Encoder: e.encoder,
		Risk: risk, InferredRisk: inferredRisk, SameWord: e.settings.Replies.SameWord,
		Courtesies: e.settings.Replies.Courtesies,
	}, nil
}

// compareSentences adds the facts of each sentence of the reply.
func (e *Engine) compareSentences(ctx context.Context, c *comparison, r Reply, grounding, asked string) error {
	reader, err := e.replyReader()
	if err != nil {
		return err
	}
	var articles []string
	for _, i := range c.articles {
		articles = append(articles, r.Articles[i].Text)
	}
	sources := support.Sources{Grounding: grounding, Asked: asked, Articles: articles}
	sentences, err := reader.Measure(ctx, r.Text, sources)
	for _, s := range sentences {
		c.sentences, c.facts.Sentences = append(c.sentences, s.Written), append(c.facts.Sentences, s)
	}
	return err
}
