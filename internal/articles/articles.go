// Package articles loads a desk's knowledge base, and splits it into sections.
//
// [Load] sets staff-only text apart, so that nothing later has to remember to
// hide it. Package match then ranks the sections, and package letter
// puts a greeting and a closing around them. Every word list and threshold comes
// from search.yaml and pages.yaml, beside the articles.
package articles

import (
	"sync"

	"deskwall.example/deskwall/internal/articles/letter"
	"deskwall.example/deskwall/internal/articles/match"
	"deskwall.example/deskwall/kb"
)

type (
	// A Query is a search. Like the types below it is the matcher's, so that callers need only this package.
	Query = match.Query
	// A Question is a ticket to answer.
	Question = match.Question
	// An Answer is what a reply may be made of.
	Answer = match.Answer
	// A Ranking is some sections, best first.
	Ranking = match.Ranking
	// An Excerpt is one section of an article.
	Excerpt = match.Excerpt
	// A Claim is a rule that wants a staff article behind it.
	Claim = match.Claim
	// A Citation is the section that supports a claim.
	Citation = match.Citation
)

// The audiences of an article, or of a part of one.
const (
	AudienceCustomer = match.AudienceCustomer
	AudienceStaff    = match.AudienceStaff
)

// ByWords is what ranked the sections where no model did.
const ByWords = match.ByWords

// Options says which articles to load, and how.
type Options struct {
	// Dir holds a desk's own articles; "" means the built-in ones.
	Dir string
	// Folders give an audience and clients to the articles that state none.
	Folders []Folder
	// ForStaff reports whether a heading, a line or a block of code reads as an instruction to staff,
	// besides those that pages.yaml marks. An error fails the load; nil finds none.
	// It is called from several goroutines.
	ForStaff func(block string) (bool, error)
	// Models rank sections by their meaning. With nil, words alone do.
	Models match.Models
}

// A Base is a set of articles, safe for concurrent use. It searches and answers as its matcher does.
type Base struct {
	*match.Base
	letters   *letter.Writer
	signature string
	articles  []*article
	unread    []string // files that are not articles
	passages  func() *passageIndex
}

// Load reads and indexes the articles. A mistake in a file is a [usererr.Problem].
func Load(options Options) (*Base, error) {
	b, err := LoadLenient(options)
	if err != nil {
		return nil, err
	}
	for _, a := range b.articles {
		if a.err != nil {
			return nil, a.err
		}
	}
	return b, nil
}

// LoadLenient is like [Load], but carries on past a broken article, which [Base.List] then shows.
func LoadLenient(options Options) (*Base, error) {
	folders, err := openFolders(options.Dir)
	if err != nil {
		return nil, err
	}
	settings, err := loadSettings(folders)
	if err != nil {
		return nil, err
	}
	letters, err := loadTemplate(folders, settings.Names)
	if err != nil {
		return nil, err
	}
	source := folders[len(folders)-1]
	if err := source.check(options.Folders); err != nil {
		return nil, err
	}
	with, err := newParser(folders, settings.pages, options)
	if err != nil {
		return nil, err
	}
	articles, unread, err := source.articles(with)
	if err != nil {
		return nil, err
	}
	var usable []*match.Article
	for _, a := range articles {
		if a.err == nil {
			a.Sections = a.sections()
			a.err = a.attachHints()
		}
		if a.err == nil {
			usable = append(usable, &a.Article)
		}
	}
	matcher := match.New(&settings.Settings, usable, options.Models)
	b := &Base{Base: matcher, letters: letters, articles: articles, unread: unread}
	b.passages = sync.OnceValue(b.indexPassages)
	return b, nil
}

// openFolders returns the built-in folder, and then a desk's own if it has one.
func openFolders(dir string) ([]folder, error) {
	builtIn := folder{kb.FS, "kb"}
	if dir == "" {
		return []folder{builtIn}, nil
	}
	own, err := openFolder(dir)
	return []folder{builtIn, own}, err
}
