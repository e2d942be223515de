package quickre

import (
	"math/rand/v2"
	"regexp"
	"testing"
)

func TestAPatternMatchesAsItDoesInPackageRegexp(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(n int, from ...string) (s string) {
		for range 1 + random.IntN(n) {
			s += from[random.IntN(len(from))]
		}
		return s
	}
	for range 2000 {
		pattern := pick(5, "a", "s", "(?i)", "|", "(as|ab)", "(?:b|sa+)", "b?", "s+", ".", `\b`, "[ab]", "(a|)",
			"a{2,}", "(?:as){0,2}", "[ab]{1,2}", "[^a]", "[a-k]", "(?m:^)", "(?m:$)")
		quick, plain := MustCompile(pattern), regexp.MustCompile(pattern)
		for range 10 {
			text := pick(6, "a", "b", "s", "A", "S", "ſ", " ", "\n")
			if got, want := quick.Replace(NewText(text), "-").String(), plain.ReplaceAllString(text, "-"); got != want {
				t.Fatalf("%q on %q: got %q, want %q", pattern, text, got, want)
			}
		}
	}
}

func TestATextWithNoClueIsNotSearched(t *testing.T) {
	re := MustCompile(`(?i)\b(?:password|pwd?|pin) ?: \S*\d`)
	for _, text := range []string{"Paper: A4", "Password: ask for it"} {
		if re.mayMatch(NewText(text)) {
			t.Errorf("%q would be searched", text)
		}
	}
}
