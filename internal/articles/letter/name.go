package letter

import (
	"slices"
	"strings"

	"deskwall.example/deskwall/internal/base/lazy"
	"deskwall.example/deskwall/internal/base/lists"
)

// NameRules tell a person's name from whatever else is typed into a name field.
type NameRules struct {
	MaxWords  int      `yaml:"max_words"`
	Titles    []string `yaml:"titles"`
	Particles []string `yaml:"particles"`
	NotNames  []string `yaml:"not_names"`
}

var (
	nameWord = lazy.Regexp(`^\p{Lu}[\p{L}\p{M}'’-]{0,23}[\p{Ll}\p{M}]$`)
	initials = lazy.Regexp(`^(?:\p{Lu}\.?|(?:\p{Lu}\.){2,3})$`)
)

// salutation returns what to call the requester, or "" when in doubt. A stranger
// wrote the name, so at most a title and one word of it reach a reply.
func (n NameRules) salutation(written string) string {
	family, given, inverted := strings.Cut(written, ",")
	if inverted {
		// "Garcia Lopez, Ana" cannot be told from "Ana Silva, Nurse".
		if len(n.withoutParticles(family)) != 1 || strings.TrimSpace(given) == "" {
			return ""
		}
		written = given + " " + family
	}
	parts, title := strings.Fields(written), ""
	if len(parts) > 0 && lists.HasPhrase(n.Titles, strings.TrimSuffix(parts[0], ".")) {
		title, parts = parts[0], parts[1:]
	}
	if len(parts) == 0 || len(parts) > n.MaxWords {
		return ""
	}
	isNotName := func(word string) bool { return lists.HasPhrase(n.NotNames, word) }
	for _, part := range parts {
		wellFormed := nameWord().MatchString(part) || initials().MatchString(part) || lists.HasPhrase(n.Particles, part)
		if !wellFormed || slices.ContainsFunc(strings.Split(part, "-"), isNotName) {
			return ""
		}
	}
	switch {
	case !nameWord().MatchString(parts[0]):
		return ""
	case title != "" && len(parts) == 1:
		return title + " " + parts[0]
	case title != "" && lists.HasPhrase(n.Particles, parts[0]):
		return ""
	default:
		return parts[0]
	}
}

func (n NameRules) withoutParticles(name string) []string {
	return slices.DeleteFunc(strings.Fields(name), func(word string) bool { return lists.HasPhrase(n.Particles, word) })
}
