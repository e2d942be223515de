package articles

import (
	"hash/maphash"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"deskwall.example/deskwall/internal/articles/letter"
)

// runWords is how many words in a row make a text a copy of an article, and not a coincidence.
const runWords = 12

// placeholder marks a place in a trial reply.
const placeholder = "\x00"

var seed = maphash.MakeSeed()

// A Closing is what every draft says between its sections and its signature.
// It tells, without reading any article, which texts [Base.Blank] and [Base.BlankReply] would leave as they are.
type Closing struct{ words []token }

// LoadClosing reads the template of a folder of articles, or with "" the built-in one.
func LoadClosing(dir string) (Closing, error) {
	folders, err := openFolders(dir)
	if err != nil {
		return Closing{}, err
	}
	letters, err := loadTemplate(folders, letter.NameRules{})
	if err != nil {
		return Closing{}, err
	}
	return closingOf(letters), nil
}

func closingOf(letters *letter.Writer) Closing {
	signed, _ := letters.Signing(placeholder).Write("", letter.Section{Text: placeholder}) // it has been tried
	return Closing{wordsOf(strings.Split(signed, placeholder)[1])}
}

// IsIn reports whether a text holds the closing.
func (c Closing) IsIn(text string) bool {
	return len(c.words) > 0 && indexOf(wordsOf(text), c.words) >= 0
}

// MayCopy reports whether a text holds the closing, or is long enough to copy an article.
func (c Closing) MayCopy(text string) bool { return len(wordsOf(text)) >= runWords || c.IsIn(text) }

// passageIndex recognises the articles' passages and the drafts that are made of them.
type passageIndex struct {
	runs    []uint64 // the hash of each run of words, sorted
	closing Closing
}

func (b *Base) indexPassages() *passageIndex {
	o := &passageIndex{closing: closingOf(b.letters)}
	blank, _ := b.letters.Write("", letter.Section{Text: placeholder}) // the template has been tried
	opening, ending, _ := strings.Cut(blank, placeholder)
	o.add(wordsOf(opening))
	for _, a := range b.articles {
		for _, s := range a.passages {
			// A heading alone is not recognised, since it is often a report in a requester's words.
			heading := wordsOf(s.Heading)
			heading = heading[max(0, len(heading)-runWords+1):]
			o.add(slices.Concat(heading, wordsOf(s.Text), wordsOf(ending)))
			o.add(wordsOf(s.StaffText))
			o.add(wordsOf(s.Symptoms))
		}
	}
	slices.Sort(o.runs)
	o.runs = slices.Clip(slices.Compact(o.runs))
	return o
}

func (o *passageIndex) add(words []token) {
	for i := 0; i+runWords <= len(words); i++ {
		o.runs = append(o.runs, hashOf(words[i:i+runWords]))
	}
}

// Blank returns a text with line breaks in place of the words that it copies from an
// article or a draft, however they are wrapped, quoted or marked up. Its length stays the same.
func (b *Base) Blank(text string) string {
	o := b.passages()
	words := wordsOf(text)
	return o.blankSignature(o.blank(text, words), words, b.signature)
}

// BlankReply is like [Base.Blank] for a text that holds a draft's closing, and leaves any other as it is.
func (b *Base) BlankReply(text string) string {
	if b.passages().closing.IsIn(text) {
		return b.Blank(text)
	}
	return text
}

// indexOf returns where a run first occurs among some words, or -1.
func indexOf(words, run []token) int {
	for i := 0; i+len(run) <= len(words); i++ {
		if slices.EqualFunc(words[i:i+len(run)], run, func(a, b token) bool { return a.word == b.word }) {
			return i
		}
	}
	return -1
}

// blankSignature takes a signature out wherever it follows a draft's closing.
func (o *passageIndex) blankSignature(text string, words []token, signature string) string {
	if signature == "" || len(o.closing.words) == 0 {
		return text
	}
	blanked, ending := []byte(text), slices.Concat(o.closing.words, wordsOf(signature))
	for at := indexOf(words, ending); at >= 0; at = indexOf(words, ending) {
		for _, t := range words[at+len(o.closing.words) : at+len(ending)] {
			copy(blanked[t.start:], strings.Repeat("\n", t.end-t.start))
		}
		words = words[at+len(ending):]
	}
	return string(blanked)
}

func (o *passageIndex) blank(text string, words []token) string {
	var blanked []byte
	for i, done := 0, 0; i+runWords <= len(words); i++ {
		if _, copied := slices.BinarySearch(o.runs, hashOf(words[i:i+runWords])); !copied {
			continue
		}
		if blanked == nil {
			blanked = []byte(text)
		}
		// Only the words go, so that nothing can hide in a tag between them.
		for _, t := range words[max(i, done) : i+runWords] {
			for at := t.start; at < t.end; at++ {
				blanked[at] = '\n'
			}
		}
		done = i + runWords
	}
	if blanked == nil {
		return text
	}
	return string(blanked)
}

// A token is a run of letters.
type token struct {
	word       uint64 // a hash of it in lower case
	start, end int
}

// wordsOf leaves out tags, entities and numbers, which a help desk changes when it renders a list or an apostrophe.
func wordsOf(text string) (words []token) {
	for i := 0; i < len(text); {
		letters := strings.IndexFunc(text[i:], func(r rune) bool { return !unicode.IsLetter(r) })
		if letters < 0 {
			letters = len(text) - i
		}
		if letters > 0 {
			words = append(words, token{maphash.String(seed, strings.ToLower(text[i:i+letters])), i, i + letters})
			i += letters
		} else {
			i += separatorLength(text[i:])
		}
	}
	return words
}

// separatorLength returns the length of the tag, entity or other character that s starts with.
func separatorLength(s string) int {
	const longestTag, longestEntity = 256, 8
	_, size := utf8.DecodeRuneInString(s)
	switch s[0] {
	case '<':
		return max(size, strings.IndexByte(s[:min(len(s), longestTag)], '>')+1)
	case '&':
		return max(size, strings.IndexByte(s[:min(len(s), longestEntity)], ';')+1)
	default:
		return size
	}
}

func hashOf(run []token) uint64 {
	var hashes [runWords]uint64
	for i, t := range run {
		hashes[i] = t.word
	}
	return maphash.Comparable(seed, hashes)
}
