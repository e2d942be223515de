package indicator

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"deskwall.example/deskwall/engine/internal/pattern"
	"deskwall.example/deskwall/engine/internal/text"
)

// longThread is the number of fields from which a ticket's sentences are kept for its next reading.
const longThread = 50

// A thread is the sentences of each of a ticket's texts. It is not changed once it is shared.
type thread map[string][]Sentence

// Read splits the fields of a ticket into sentences, leaving out banners and
// footers. After an error it leaves out nothing more, so the sentences are always whole.
//
// A long thread is read again each time that it gains a message, so the last one is remembered.
func (s *Set) Read(fields ...string) ([]Sentence, error) {
	r := reader{Set: s, cache: make(map[string]*cachedText)}
	var sentences []Sentence
	if len(fields) < longThread {
		for i, field := range fields {
			sentences = r.appendField(sentences, i, field)
		}
		return sentences, r.err
	}
	last, next := cmp.Or(s.lastThread.Load(), new(thread)), make(thread, len(fields))
	for i, field := range fields {
		read, known := (*last)[field]
		if !known {
			read = r.appendField(nil, i, field)
		}
		next[field] = read
		for _, sentence := range read {
			sentence.Field = i
			sentences = append(sentences, sentence)
		}
	}
	if r.err == nil {
		s.lastThread.Store(&next)
	}
	return sentences, r.err
}

func (r *reader) appendField(sentences []Sentence, i int, field string) []Sentence {
	r.normal, r.parts = text.Normalise(field), r.parts[:0]
	for span := range r.normal.Sentences(r.isAbbreviation) {
		r.splitAtNotices(span)
	}
	r.settleNotices()
	return r.appendSentences(sentences, i)
}

type reader struct {
	*Set
	normal *text.Normal // of the field being read
	parts  []part       // of that field, in order
	cache  map[string]*cachedText
	err    error
}

// A part is a sentence, or a piece of one, and the way in which it is to be read.
type part struct {
	text.Span
	role   role
	cached *cachedText // nil for a mask
}

type role int

const (
	ordinary    role = iota
	noticeLike       // read, but by itself
	notice           // a whole one, which is left out if it is in a notice's place
	boilerplate      // left out
	quoteMarker      // left out; the rest of the field is quoted
)

// A cachedText holds the matches in a text, which depend on its words alone. Threads quote
// themselves and logs repeat, so it is worked out once for each.
type cachedText struct {
	text      string
	probe     pattern.Probe
	followUps pattern.Probe // nil until it is needed
	matches   map[*pattern.Pattern][]text.Span
	read      bool // it has been a sentence
}

func (r *reader) cachedTextOf(span text.Span) *cachedText {
	words := span.Of(r.normal.Text)
	w := r.cache[words]
	if w == nil {
		w = &cachedText{text: words, probe: r.prefilter.Probe(words)}
		r.cache[words] = w
	}
	return w
}

// findAll returns the matches of a word list in a text, in order. The caller must not change them.
func (r *reader) findAll(list *pattern.Pattern, w *cachedText) []text.Span {
	return r.findProbed(list, w, w.probe)
}

// findFollowUps is findAll for a list of the follow-up filter.
func (r *reader) findFollowUps(list *pattern.Pattern, w *cachedText) []text.Span {
	if w.followUps == nil {
		w.followUps = r.followUpFilter.Probe(w.text)
	}
	return r.findProbed(list, w, w.followUps)
}

func (r *reader) findProbed(list *pattern.Pattern, w *cachedText, probe pattern.Probe) []text.Span {
	spans, known := w.matches[list]
	if known || !probe.MayMatch(list) {
		return spans
	}
	for from := 0; r.err == nil; {
		var match *pattern.Match
		match, r.err = list.FindLongest(w.text, from, probe)
		if match == nil {
			break
		}
		spans, from = append(spans, match.Span), match.End
	}
	if w.matches == nil {
		w.matches = make(map[*pattern.Pattern][]text.Span)
	}
	w.matches[list] = spans
	return spans
}

func (r *reader) isAbbreviation(word string) bool {
	const longest = 12
	return len(word) <= longest && r.find(r.abbreviation, r.wordFilter.Probe(word), word) != nil
}

func (r *reader) find(p *pattern.Pattern, probe pattern.Probe, s string) (match *pattern.Match) {
	if r.err == nil {
		match, r.err = p.Find(s, 0, probe)
	}
	return match
}

// splitAtMasks adds the parts of a text that holds no whole notice. w is its cached text, or nil.
func (r *reader) splitAtMasks(span text.Span, w *cachedText) {
	span = r.normal.Trim(span)
	if w == nil {
		w = r.cachedTextOf(span)
	}
	var masks []part
	for _, match := range r.findAll(r.quoteMarker, w) {
		masks = append(masks, part{Span: match.Shift(span.Start), role: quoteMarker})
	}
	for _, match := range r.findAll(r.boilerplate, w) {
		masks = append(masks, part{Span: match.Shift(span.Start), role: boilerplate})
	}
	slices.SortStableFunc(masks, func(a, b part) int { return a.Start - b.Start })
	for _, mask := range masks {
		if mask.Start >= span.Start {
			r.addText(text.Span{Start: span.Start, End: mask.Start}, nil)
			r.parts, span.Start, w = append(r.parts, mask), mask.End, nil
		}
	}
	r.addText(span, w)
}

// addText adds a text that is to be read. w is its cached text, or nil.
func (r *reader) addText(span text.Span, w *cachedText) {
	span = r.normal.Trim(span)
	if !hasWords(span.Of(r.normal.Text)) {
		return
	}
	if w == nil {
		w = r.cachedTextOf(span)
	}
	lines, found := r.firstNoticeLike(span, w)
	if !found {
		r.parts = append(r.parts, part{span, ordinary, w})
		return
	}
	if before := r.normal.Trim(text.Span{Start: span.Start, End: lines.Start}); hasWords(before.Of(r.normal.Text)) {
		r.parts = append(r.parts, part{before, ordinary, r.cachedTextOf(before)})
	}
	r.parts = append(r.parts, part{lines, noticeLike, r.cachedTextOf(lines)})
	r.addText(text.Span{Start: lines.End, End: span.End}, nil)
}

func isWordCharacter(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func hasWords(s string) bool { return strings.ContainsFunc(s, isWordCharacter) }

// appendSentences appends the parts of a field that are read.
func (r *reader) appendSentences(sentences []Sentence, field int) []Sentence {
	sentences = slices.Grow(sentences, len(r.parts))
	blanks := r.blanks()
	forwarded, opens := false, true
	for i, p := range r.parts {
		if p.role >= notice {
			forwarded, opens = forwarded || p.role == quoteMarker, true
			continue
		}
		s := Sentence{
			Text: p.cached.text, Field: field, Quoted: forwarded || r.normal.Quoted(p.Start),
			StartsLine: opens || r.normal.StartsLine(p.Start), Isolated: p.role == noticeLike,
			masked: p.cached.text, probe: p.cached.probe, repeated: p.cached.read,
			normal: r.normal, start: int32(p.Start),
		}
		if len(blanks[i]) > 0 {
			s.masked = blankOut(s.Text, blanks[i])
			s.probe, s.Isolated = r.prefilter.Probe(s.masked), s.Isolated || !hasWords(s.masked)
		}
		sentences, opens, p.cached.read = append(sentences, s), s.Isolated, true
	}
	return sentences
}

// ForStaff reports whether a passage of an article reads as an instruction to staff.
func (s *Set) ForStaff(passage string) (bool, error) {
	r := reader{Set: s, normal: text.Normalise(passage)}
	for span := range r.normal.Sentences(r.isAbbreviation) {
		sentence := span.Of(r.normal.Text)
		if r.find(s.staffInstruction, s.followUpFilter.Probe(sentence), sentence) != nil {
			return true, nil
		}
	}
	return false, r.err
}
