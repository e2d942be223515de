package match

import (
	"slices"
	"strings"
)

// The audiences of an [Excerpt].
const (
	AudienceCustomer = "customer"
	AudienceStaff    = "staff"
)

// An Excerpt is one section of an article, or the staff-only part of one.
type Excerpt struct {
	ArticleID    string   `json:"article_id"`
	ArticleTitle string   `json:"article_title"`
	SectionID    string   `json:"section_id"`
	Section      string   `json:"section"`
	Text         string   `json:"text"`
	Score        float64  `json:"score"`
	MatchedTerms []string `json:"matched_terms"` // as the asker wrote them; never nil
	Audience     string   `json:"audience"`
	Doubtful     []string `json:"doubtful_lines,omitempty" jsonschema:"left out, since they may be meant for staff"`
	Reviewed     bool     `json:"reviewed,omitempty" jsonschema:"a person has passed every line for requesters"`
}

func (d *document) excerpt() Excerpt {
	e := Excerpt{
		ArticleID: d.article.ID, ArticleTitle: d.article.Title, SectionID: d.id, Section: d.Heading, Text: d.Text,
		MatchedTerms: []string{}, Audience: AudienceCustomer, Doubtful: d.Doubtful, Reviewed: d.Reviewed,
	}
	if d.Staff {
		e.Audience = AudienceStaff
	}
	return e
}

// SectionCount returns how many sections there are, those for staff included.
func (b *Base) SectionCount() int { return len(b.all.documents) }

// Section returns one by its number, from 0, and whether a client's requesters may read it.
func (b *Base) Section(n int, client string) (section Excerpt, readable bool) {
	d := b.all.documents[n]
	return d.excerpt(), !d.Staff && d.article.Serves(client)
}

// Whole returns every section of one article, those for staff included, or nil
// if that client has no such article.
func (b *Base) Whole(id, client string) (sections []Excerpt) {
	for _, d := range b.articles[strings.ToLower(id)] {
		if d.article.Serves(client) {
			sections = append(sections, d.excerpt())
		}
	}
	return sections
}

// Article returns the customer sections of one article, if that client has it.
func (b *Base) Article(id, client string) []Excerpt {
	return slices.DeleteFunc(b.Whole(id, client), func(e Excerpt) bool { return e.Audience != AudienceCustomer })
}
