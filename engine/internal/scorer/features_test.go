package scorer

import (
	"slices"
	"strings"
	"testing"

	"deskwall.example/deskwall/engine/internal/pack"
)

func TestWordsLoseWhatIsParticularToOneTicket(t *testing.T) {
	for text, want := range map[string]string{
		"didn't open his attachments":           "didnt open his attach",
		"from ann@example.com, see http://x.y/": "from @ , see @",
		"2fa on ws00417 at 10:45":               "2fa on 0 at 0 0",
		"how_to_decrypt.txt - (urgent)":         "how to decrypt txt , urgent",
		strings.Repeat("x", maxWordLength):      "0",
	} {
		if got := strings.Join(stems(text), " "); got != want {
			t.Errorf("stems(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestTheTermsOfASentence(t *testing.T) {
	l, err := LoadLexicon(overlay(t, map[string]string{pack.CuesPath: `
negators: [nary]
cues:
  animal: ['Fox, grey wolf']
  plant: [fox glove, fern]
  malware: [gremlin]
`}))
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ name, text, has, lacks string }{
		{"a cue in any ending", "two foxes", "$animal", "foxes"},
		{"a cue with the word before", "two grey wolf cubs", "two $animal", "grey $animal"},
		{"a cue with the word after", "two grey wolf cubs", "$animal cub", "$animal wolf"},
		{"the longest phrase wins", "a fox glove", "$plant", "$animal"},
		{"a pair is in order", "a fox in a fern", "$animal $plant", "$plant $animal"},
		{"a pair is close together", "fox " + strings.Repeat("so ", pairReach) + "fern", "$plant", "$animal $plant"},
		{"a negated cue", "nary a fox", "!$animal", "$animal"},
		{"a negated word", "nary a fox", "!fox", "fox"},
		{"negation ends with its clause", "nary, a fox", "$animal", "!$animal"},
		{"negation reaches three words", "nary one two three fox", "!three", "!fox"},
		{"an overlay adds to a cue", "gremlin or trojan", "$malware $malware", ""},
	} {
		var terms []string
		r := reader{Lexicon: l, appendTokens: l.appendInterned}
		for _, found := range r.termsOf(c.text) {
			terms = append(terms, l.spell(found.term))
		}
		if !slices.Contains(terms, c.has) || slices.Contains(terms, c.lacks) {
			t.Errorf("%s: want %q and not %q in %q", c.name, c.has, c.lacks, terms)
		}
	}
}

func TestATableKeepsItsNumbersAsItGrows(t *testing.T) {
	tb := newTable(0)
	for n := range 1000 {
		tb.add(term{token(1 + n/10), token(n % 10)})
	}
	for n := range 1100 {
		f, known := tb.lookUp(term{token(1 + n/10), token(n % 10)})
		if known != (n < 1000) || known && int(f) != n {
			t.Fatalf("term %d: got %d, %v", n, f, known)
		}
	}
}
