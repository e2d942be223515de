package scorer

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"deskwall.example/deskwall/internal/base/lists"
	"deskwall.example/deskwall/internal/base/stem"
)

// The placeholders for what is particular to one ticket, and would only be memorised.
const (
	number    = "0"
	address   = "@"
	clauseEnd = ","
)

// maxWordLength is the length from which a run of letters is a code or a key.
const maxWordLength = 24

// stems returns the words of a text in normal form, without their endings.
func stems(text string) []string { return lists.Map(appendWords(nil, text), stemOf) }

func stemOf(word string) string {
	if len(word) <= 3 { // "his" must not become "hi"
		return word
	}
	return stem.Of(word)
}

// appendWords appends the words of a text, with a clauseEnd where punctuation parts them.
func appendWords(found []string, text string) []string {
	for chunk := range strings.FieldsSeq(text) {
		if isPlain(chunk) { // as most are
			found = append(found, chunk)
			continue
		}
		at := strings.IndexByte(chunk, '@')
		if at > 0 && strings.Contains(chunk[at:], ".") || strings.Contains(chunk, "://") {
			found = append(found, address)
		} else {
			for word := range strings.FieldsFuncSeq(chunk, isSeparator) {
				word = plain(word)
				if word != "" {
					found = append(found, word)
				}
			}
		}
		if last, _ := utf8.DecodeLastRuneInString(chunk); chunk == "-" || strings.ContainsRune(",;:", last) {
			found = append(found, clauseEnd)
		}
	}
	return found
}

func isPlain(chunk string) bool {
	for i := range len(chunk) {
		if chunk[i] < 'a' || chunk[i] > 'z' {
			return false
		}
	}
	return len(chunk) < maxWordLength
}

func isSeparator(r rune) bool { return r != '\'' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }

// plain drops apostrophes, so that "didn't" and "didnt" are one.
// A short word keeps its digits: "2fa" and "o365" are names.
func plain(word string) string {
	word = strings.ReplaceAll(word, "'", "")
	isCode := strings.ContainsFunc(word, unicode.IsDigit) &&
		(len(word) > 4 || !strings.ContainsFunc(word, unicode.IsLetter))
	if isCode || len(word) >= maxWordLength {
		return number
	}
	return word
}
