package fulltext

import (
	"regexp"
	"slices"
	"strings"
	"testing"
)

func FuzzATextIsFoundByItsOwnWordsAndIsNeverSyntax(f *testing.F) {
	f.Add(`"wi-fi drops" T-1 10.0.0.7 27" Straße printers OR NEAR(a*) 打印机 ๏ 'x':* “a`)
	syntax := Syntax{Quote: `"`, Then: "+", Or: "|", Prefix: "*"}
	const phrase = `"[\pL\pM\pN]+"(?:\+"[\pL\pM\pN]+")*\*?`
	wellFormed := regexp.MustCompile(`^` + phrase + `(?:\|` + phrase + `)*$`)
	f.Fuzz(func(t *testing.T, typed string) {
		var indexed string
		for terms := range Documents([]string{typed}) {
			indexed += "|" + `"` + strings.Join(terms, `"+"`) + `"`
		}
		isIndexed := func(phrase string) bool { return strings.Contains(indexed, strings.TrimSuffix(phrase, "*")) }
		for _, query := range syntax.Compile(typed) {
			if !wellFormed.MatchString(query) {
				t.Errorf("%+q is not phrases of terms", query)
			}
			if !slices.ContainsFunc(strings.Split(query, "|"), isIndexed) {
				t.Errorf("%+q does not find %+q", query, indexed)
			}
		}
	})
}
