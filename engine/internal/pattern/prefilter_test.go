package pattern_test

import (
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"deskwall.example/deskwall/engine/internal/pattern"
)

func pick(r *rand.Rand, options ...string) string { return options[r.IntN(len(options))] }

func randomPattern(r *rand.Rand, depth int) string {
	if depth == 0 {
		return pick(r, "a", "b", "ab", "bc", "ca", " ", " ", "a b", "-", "'", "1", "語",
			"[ab]", "[a ]", "[^a]", "[^ ]", "[^ -z]", ".", `\w`, `\W`, `\s`, `\d`,
			`\p{Han}`, "a*", "b+?", "a*+", "(?i:a)", "(?>.??b|-)", `(a| )\1`,
			"{{short}}", "{{phrase}}", "{{none}}", "a ~1 b", "b ~0 ?",
			"(?=a)", "(?<!b)", `\b`, `\B`, "^", "$", "(?m:^)", "")
	}
	left, right := randomPattern(r, depth-1), randomPattern(r, r.IntN(depth))
	return pick(r, left+right, left+right, left+" "+right, left+" ~1 "+right, "(?:"+left+"|"+right+")",
		"(?:"+left+")"+pick(r, "?", "??", "{1,2}", "{2}", "+")+right,
		left+"(?:"+right+")"+pick(r, "?", "??", "{0,2}", "{2,3}?", "*", "*?"))
}

func randomText(r *rand.Rand) string {
	var s strings.Builder
	if r.IntN(10) == 0 { // so that the places go round
		s.WriteString(strings.Repeat("; ", 60+r.IntN(5)))
	}
	for range 1 + r.IntN(9) {
		s.WriteString(pick(r, "a", "a", "a", "b", "b", "c", " ", " ", " ", "-", "'", "1", "語"))
	}
	return s.String()
}

func TestThePrefilterNeverHidesAMatch(t *testing.T) {
	r, matched, ruledOut := rand.New(rand.NewPCG(1, 2)), 0, 0
	for range 600 {
		source := randomPattern(r, 1+r.IntN(3))
		p, prefilter, err := compile(source)
		if err != nil {
			continue // it matches the empty string, or starts with a gap
		}
		for range 40 {
			whole := randomText(r)
			s, probe := whole, prefilter.Probe(whole)
			if cut := strings.LastIndexAny(whole, " -"); cut > 0 && r.IntN(4) == 0 {
				s = whole[:cut]
			}
			want, wantErr := p.Everywhere().Find(s, 0, nil)
			got, err := p.Find(s, 0, probe)
			switch {
			case wantErr != nil || err != nil || !reflect.DeepEqual(got, want) || want != nil && !probe.MayMatch(p):
				t.Fatalf("%s in %q of %q: found %v (%v) with the prefilter, and %v (%v) without",
					source, s, whole, got, err, want, wantErr)
			case want != nil:
				matched++
			case !probe.MayMatch(p):
				ruledOut++
			}
		}
	}
	if matched < 1000 || ruledOut < 1000 {
		t.Errorf("only %d matched and %d were ruled out, which shows little", matched, ruledOut)
	}
}

func TestThePrefilterNeverHidesAMatchThatHasGuards(t *testing.T) {
	r, matched, ruledOut := rand.New(rand.NewPCG(5, 6)), 0, 0
	word := func() string { return pick(r, "a", "b", "ab", "a b", "-", `\w*abab`, `\wbaba\w?`, randomPattern(r, 1)) }
	for range 120 {
		entry := pattern.Source{Text: word()}
		for range 1 + r.IntN(2) {
			key := pattern.GuardKey(pick(r, "after", "before"))
			entry.Guards = append(entry.Guards, pattern.Guard{Key: key, AnyOf: sources(word(), pick(r, "^", "c"))})
		}
		compiler, err := pattern.NewCompiler(pattern.Lists{"guarded": {entry}})
		if err != nil {
			continue
		}
		source := pick(r, "{{guarded}}", "{{guarded}} b", "a ~1 {{guarded}}", "b?{{guarded}}a?")
		p, err := compiler.Compile(pattern.Source{Text: source})
		if err != nil {
			t.Fatal(err)
		}
		prefilter := compiler.Prefilter()
		for range 40 {
			s := randomText(r) + pick(r, " c a b c ", " c ab c ", " c - b ", " c ababa c ", "abab") + randomText(r)
			probe := prefilter.Probe(s)
			want, wantErr := p.Everywhere().Find(s, 0, nil)
			got, err := p.Find(s, 0, probe)
			switch {
			case wantErr != nil || err != nil || !reflect.DeepEqual(got, want):
				t.Fatalf("%s with %s in %q: found %v (%v) with the prefilter, and %v (%v) without",
					source, entry, s, got, err, want, wantErr)
			case want != nil:
				matched++
			case !probe.MayMatch(p):
				ruledOut++
			}
		}
	}
	if matched < 100 || ruledOut < 1000 {
		t.Errorf("only %d matched and %d were ruled out, which shows little", matched, ruledOut)
	}
}

// Everyday syntax is read without regexp2, so the two must agree on what is a pattern and on what it may match.
func TestAnyJumbleOfSyntaxIsRefusedOrMatchesAsRegexp2Has(t *testing.T) {
	r, matched := rand.New(rand.NewPCG(3, 4)), 0
	for range 2500 {
		var source string
		for range 1 + r.IntN(6) {
			source += pick(r, "a", "a", "ab", "b", " ", "-", "語", "(?:", "(?:a", "(", "(?!", "(?<=", ")", "b)", "|",
				"?", "*", "+", "{2}", "{0,1}", "{2,1}", "{1,}", "{", "}", "[", "[^", "]", "[a-c]", ".", "^", "$",
				`\`, `\b`, `\w`, `\-`, `\p{`, `\p{L}`, "{{short}}", "~1")
		}
		p, prefilter, err := compile(source)
		if err != nil {
			continue
		}
		for range 10 {
			s := randomText(r)
			want, wantErr := p.Everywhere().Find(s, 0, nil)
			got, _ := p.Find(s, 0, prefilter.Probe(s))
			if wantErr != nil || !reflect.DeepEqual(got, want) || want != nil && want.Start == want.End {
				t.Fatalf("%s in %q: found %v with the prefilter, and %v (%v) without", source, s, got, want, wantErr)
			}
			if want != nil {
				matched++
			}
		}
	}
	if matched < 200 {
		t.Errorf("only %d matched, which shows little", matched)
	}
}

func TestThePrefilterKnowsWordsTheirOrderAndTheirDistance(t *testing.T) {
	p, prefilter, err := compile(`{{opened}} ~2 (?:red|blue) door(?:s|way)?`)
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]bool{
		"we opened the big red doorway":     true,
		"we opened the very big red door":   false,
		"the red door opened":               false,
		"we opened the red front door":      false,
		"we reopened the red door":          false,
		"we opened the red doorbell's case": false,
	} {
		if got := prefilter.Probe(text).MayMatch(p); got != want {
			t.Errorf("%q: admitted is %v", text, got)
		}
	}
}

func TestNestedChoicesAreNotMultipliedOutWithoutEnd(t *testing.T) {
	source := "z"
	for range 12 {
		source = strings.Repeat("(?:a|bc)", 12) + "(?:x " + source + " y)+"
	}
	p, prefilter, err := compile(source)
	if err != nil || prefilter.Probe("aaa").MayMatch(p) {
		t.Errorf("admitted, or %v", err)
	}
}
