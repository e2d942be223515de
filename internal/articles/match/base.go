// Package match ranks the sections of articles for a ticket or a query, by meaning and by words together.
//
// It only ranks. No score tells the right section from a near miss, so policy says when
// the best one is sure enough for a draft, and otherwise the caller reads and chooses.
package match

import (
	"slices"
	"strings"
)

// An Article is the front matter and the sections of one file.
type Article struct {
	ID, Title         string
	Keywords, Clients []string
	Staff             bool
	ByIDOnly          bool // never chosen for a draft
	Sections          []Section
}

// Serves reports whether the article may be shown to any of the clients.
func (a *Article) Serves(clients ...string) bool {
	return len(a.Clients) == 0 || slices.ContainsFunc(clients, func(client string) bool {
		return slices.ContainsFunc(a.Clients, func(own string) bool {
			return strings.EqualFold(own, strings.TrimSpace(client))
		})
	})
}

// A Section is the unit of matching: a whole reply, some background, or the staff-only part of either.
type Section struct {
	Heading, Text string
	Staff         bool
	Background    bool // describes a problem without solving it, so is no reply
	// Hints are ways in which tickets ask for the section.
	Hints []string
	// Symptoms describe the problem that Text solves. They help to find the section, and are never sent.
	Symptoms string
	// Doubtful holds the lines that were left out of Text because they may be meant for staff.
	Doubtful []string
	// Reviewed is whether a person has passed every line of Text, and left none of the section in doubt.
	Reviewed bool
}

// A Base is a set of indexed articles, safe for concurrent use.
type Base struct {
	settings *Settings
	words    *vocabulary
	byID     map[string]*document   // in lower case
	articles map[string][]*document // by their id in lower case
	repeats  map[string]int         // of a heading in one article, by the id of its first section
	// Drafts have an index of their own, so that staff text cannot sway one even
	// by making a word look rare or common.
	all, drafts index
	meanings    meanings
}

// New indexes some articles. With nil for models it ranks by words alone.
func New(s *Settings, articles []*Article, models Models) *Base {
	b := &Base{settings: s, words: newVocabulary(s), byID: map[string]*document{}, repeats: map[string]int{}}
	b.articles = map[string][]*document{}
	b.all.postings, b.drafts.postings = map[term][]posting{}, map[term][]posting{}
	for _, a := range articles {
		for _, section := range a.Sections {
			d := &document{Section: section, article: a, number: len(b.all.documents)}
			b.assignID(d)
			b.articles[strings.ToLower(a.ID)] = append(b.articles[strings.ToLower(a.ID)], d)
			counts := b.termCounts(d)
			b.all.add(d, counts)
			if d.draftable() {
				b.drafts.add(d, counts)
			}
		}
	}
	b.meanings.init(models, b.all.documents)
	return b
}

// DraftHeadings returns the headings of the sections that a draft may be made of.
func (b *Base) DraftHeadings() map[*Article][]string {
	headings := map[*Article][]string{}
	for _, d := range b.drafts.documents {
		headings[d.article] = append(headings[d.article], d.Heading)
	}
	return headings
}
