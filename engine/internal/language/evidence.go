package language

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"deskwall.example/deskwall/internal/base/memo"
)

// A text in one language holds words that are not of it. These are the costs of explaining a word so.
const (
	nameCost     = 1 * nat      // as a name
	noiseCost    = 1 * nat      // as random letters,
	letterCost   = 25 * nat / 8 // and for each of them
	loanCost     = 7 * nat / 2  // as English,
	minLoanCost  = 11 * nat     // and at least this in all, since "the" and "is" are not borrowed
	greetingCost = 8 * nat      // as a greeting
)

// No class scores a word further below the best class than this, which bounds what one word can prove.
const (
	maxEvidence          = 12 * nat
	maxNameEvidence      = 5 * nat     // for a capitalised word inside a passage
	maxSignatureEvidence = 3 * nat / 4 // for a capitalised word, against its being in a signature
)

// A usage is a word with all that its scores depend on.
type usage struct {
	normal, written string
	first           bool // it opens its passage, so a capital says little
	inSubject       bool // where no signature stands
}

// score returns the log-probability of a Latin word in a text of each class.
func (m *Model) score(u usage) (s scores) {
	spelling := spell(make([]symbol, 0, 32), u.normal)
	for start := range spelling {
		m.trie.addPrefixes(&s, spelling[start:])
	}
	// UTF-8 that was read as Windows-1252 has a stray â or Â for each dash, quote and hard space.
	for _, r := range strings.TrimRight(u.written, "âÂ") {
		if key, accented := accentKey(r); accented && len(u.normal) > 1 {
			m.trie.addPrefixes(&s, key[:])
		}
	}

	// A word that a class spells badly is explained in the cheapest other way.
	noise := -letterCost * int32(len(spelling)-1)
	best, capitalised := slices.Max(s[:]), isCapitalised(u.written)
	floor := max(noise-noiseCost, s[names]-nameCost, s[signatures]-greetingCost, best-maxEvidence)
	if capitalised && !u.first {
		floor = max(floor, best-maxNameEvidence)
	}
	s[english] = max(s[english], floor)
	floor = max(floor, min(s[english]-loanCost, -minLoanCost))
	s[signatures] = max(s[signatures], s[names], noise)
	if capitalised && !u.inSubject {
		s[signatures] = max(s[signatures], best-maxSignatureEvidence)
	}
	for class := range s {
		s[class] = max(s[class], floor)
		if class >= firstMinor {
			s[class] = max(s[class], s[other]) // which makes up for its own few pages
		}
	}
	return s
}

// leadsOf returns the leads of a Latin word.
func (m *Model) leadsOf(u usage) *leads {
	key := u.key()
	if known := m.recent.Get(key); known != nil {
		return known
	}
	return m.recent.Put(key, newLeads(m.score(u)))
}

// key holds all that a word's scores depend on.
func (u *usage) key() memo.Key {
	key := memo.KeyOf(u.normal)
	if !isASCII(u.written) { // it may have accents
		key = 3*key + memo.KeyOf(u.written)
	}
	if isCapitalised(u.written) {
		if !u.first {
			key++
		}
		if !u.inSubject {
			key += 2
		}
	}
	return key
}

func isASCII(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool { return r >= utf8.RuneSelf })
}

// scriptEvidence returns the log-odds that a word in another script adds to its passage.
// They are set so that a name stays under four nats, and a short phrase reaches five.
func scriptEvidence(u usage, in script) int32 {
	const longestName, shortestWord = 3, 3
	letters := utf8.RuneCountInString(u.normal)
	switch {
	case in == unspaced && letters > longestName:
		return int32(letters) * 3 * nat / 2
	case !strings.ContainsFunc(u.written, hasCase):
		return 7 * nat / 4
	case letters < shortestWord: // as likely a unit or a variable
		return 0
	case !isCapitalised(u.written):
		return 3 * nat
	case u.first:
		return 2 * nat
	default:
		return nat / 4
	}
}

// isLookalike reports whether a word is Latin only in normal form, as the Greek "και" is.
func isLookalike(written string) bool {
	return !strings.ContainsFunc(written, func(r rune) bool {
		return r < utf8.RuneSelf || !unicode.In(r, unicode.Greek, unicode.Cyrillic, unicode.Armenian, unicode.Mn)
	})
}

func hasCase(r rune) bool { return unicode.IsLower(r) || unicode.IsUpper(r) }

// isCapitalised reports whether a word is written as a name is: with a capital, but not all in capitals.
func isCapitalised(written string) bool {
	first, _ := utf8.DecodeRuneInString(written)
	return unicode.IsUpper(first) && strings.ContainsFunc(written, unicode.IsLower)
}
