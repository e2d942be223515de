package match

import (
	"cmp"
	"slices"
	"strings"

	"deskwall.example/deskwall/internal/base/lists"
)

// A Query is a search by a technician or an agent.
type Query struct {
	// Text is words or an article's id. TopicHint, which is a category, an id or
	// a word, promotes what it names and filters nothing out.
	Text, TopicHint string
	// Limit is the most excerpts to return; below 1, a setting decides.
	Limit int
	// AllClients and Clients say which client-restricted articles the caller may see.
	AllClients bool
	Clients    []string
}

// Search returns the staff and customer sections that fit a query.
func (b *Base) Search(search Query) Ranking {
	visible := func(d *document) bool { return search.AllClients || d.article.Serves(search.Clients...) }
	q, limit := b.read(search.Text), cmp.Or(max(search.Limit, 0), b.settings.Ranking.Limit)
	var found []scored
	for _, d := range b.articles[strings.ToLower(strings.TrimSpace(search.Text))] {
		if visible(d) {
			found = append(found, scored{d, 1})
		}
	}
	if found != nil {
		return b.ranking(q, found, limit)
	}
	found = slices.DeleteFunc(b.rank(&b.all, q, visible), func(s scored) bool {
		return s.score < b.floor(q) &&
			(len(q.distinct) == 0 || len(b.matched(s.document, q.distinct)) < len(q.distinct))
	})
	hint := b.words.tokens(firstWords(search.TopicHint, wordsRead))
	for i, s := range found {
		named := hasAny(b.words.tokens(s.topic()+", "+s.Heading), hint...)
		if named || strings.EqualFold(s.article.ID, strings.TrimSpace(search.TopicHint)) {
			found[i].score *= b.settings.Ranking.HintBoost
		}
	}
	return b.ranking(q, found, limit)
}

// floor is the score below which a section is not worth a glance.
func (b *Base) floor(q *query) float64 {
	if q.space == nil {
		return b.settings.Ranking.MinByWords
	}
	return b.settings.Ranking.MinByMeaning
}

// Keywords returns the words of a text that a search for it looks for.
func (b *Base) Keywords(text string) []string {
	return lists.Map(distinct(b.words.tokens(firstWords(text, wordsRead))), func(t token) string { return t.written })
}
