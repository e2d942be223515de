// Package audience tells the lines of an article that are for staff from those that are for requesters.
//
// [Marks] finds the lines that say so, or that hold a credential. For the others, a [Model] weighs each
// sentence's words, and [Settings.Chances] combines that with its place and its neighbours.
package audience

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"deskwall.example/deskwall/internal/base/lazy"
	"deskwall.example/deskwall/internal/base/lists"
	"deskwall.example/deskwall/internal/base/quickre"
)

// Vocabulary is the wording that marks a line for staff. kb/pages.yaml explains each key.
type Vocabulary struct {
	Roles       []string `yaml:"roles"`
	Fillers     []string `yaml:"fillers"`
	Labels      []string `yaml:"labels"`
	Phrases     []string `yaml:"phrases"`
	Credentials []string `yaml:"credentials"`
}

// Marks recognises what is certainly for staff. It is safe for concurrent use.
type Marks struct {
	roles, fillers, labels map[string]bool
	patterns               []*quickre.Regexp
}

// NewMarks compiles a vocabulary.
func NewMarks(v Vocabulary) (*Marks, error) {
	m := &Marks{roles: phraseSet(v.Roles), fillers: phraseSet(v.Fillers), labels: phraseSet(v.Labels)}
	for _, pattern := range slices.Concat(v.Phrases, v.Credentials) {
		compiled, err := quickre.Compile("(?i)" + pattern)
		if err != nil {
			return nil, fmt.Errorf("staff: %w", err)
		}
		m.patterns = append(m.patterns, compiled)
	}
	return m, nil
}

func phraseSet(list []string) map[string]bool {
	set := map[string]bool{}
	for phrase := range lists.Phrases(list...) {
		set[strings.Join(words(phrase), " ")] = true
	}
	return set
}

// words returns the runs of letters and digits in lower case, except that IT stays apart from "it".
func words(text string) []string {
	found := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	for i, word := range found {
		if word != "IT" {
			found[i] = strings.ToLower(word)
		}
	}
	return found
}

// IsLabel reports whether a text does nothing but name staff as its readers, as "Note for the service desk" does.
func (m *Marks) IsLabel(text string) bool {
	const longest = 10
	rest := words(text)
	if len(rest) > longest {
		return false
	}
	named := m.labels[strings.Join(rest, " ")]
	for len(rest) > 0 && !m.labels[strings.Join(rest, " ")] {
		role, filler := longestPhrase(m.roles, rest), longestPhrase(m.fillers, rest)
		if role+filler == 0 {
			return false
		}
		named, rest = named || role >= filler, rest[max(role, filler):]
	}
	return named || len(rest) > 0
}

// longestPhrase returns how many of the first words are a phrase in the set.
func longestPhrase(set map[string]bool, words []string) int {
	n := len(words)
	for n > 0 && !set[strings.Join(words[:n], " ")] {
		n--
	}
	return n
}

var (
	// opening is the words before a colon or a dash, or in brackets or emphasis.
	opening = lazy.Regexp(`^[^\pL\d(\[*_]*(?:[(\[]([^)\]:]+)[)\]]|[*_]+([^*_]+)[*_]+\s*(?:\p{Lu}|$))` +
		`|^(.{1,80}?)(?::| [-–—]+ |—| ?->| ?→)`)
	bracketed = lazy.Regexp(`[(\[]([^()\[\]:]{1,60})(?::|[)\]][\s.*_]*$)` +
		`|[;,–—-] ([^:;,–—]{1,40}):|\s#([\w-]+)`)
	// contact is what follows the desk's name where a page only says how to reach it.
	contact = lazy.Regexp(`(?i)^[\s*_]*(?:(?:ext\w*\.? ?|x)?[+(]?\d[\d ()-]{2,}(?:$|[.,(]| or )|` +
		`<?[\w.-]+@|\[?<?https?://\S+$|mon\w* ?(?:to|-|–))`)
)

// Opens reports whether a sentence starts with a label for staff, or is one.
func (m *Marks) Opens(sentence string) bool {
	if !strings.ContainsAny(sentence, ":-–—→([*_") {
		return m.IsLabel(sentence)
	}
	found := opening().FindStringSubmatch(sentence)
	if found != nil && m.IsLabel(found[1]+found[2]+found[3]) {
		return !contact().MatchString(sentence[len(found[0]):])
	}
	return m.IsLabel(sentence)
}

// Holds reports whether a text has a tag such as "(IT only)", a phrase that keeps it from requesters, or a credential.
func (m *Marks) Holds(text string) bool {
	for _, at := range bracketed().FindAllStringIndex(text, -1) {
		tag := text[at[0]:at[1]]
		// A bare role in parentheses only describes what is before it: "ask Dana (IT)".
		describes := tag[0] == '(' && !strings.HasSuffix(tag, ":") && m.roles[strings.Join(words(tag), " ")]
		if m.IsLabel(tag) && !describes && !contact().MatchString(text[at[1]:]) {
			return true
		}
	}
	plain := quickre.NewText(strings.ReplaceAll(text, "**", ""))
	return slices.ContainsFunc(m.patterns, func(p *quickre.Regexp) bool { return p.Match(plain) })
}
