// Package stem reduces English words to their stems, with the Snowball stemmer.
package stem

import (
	"strings"

	"github.com/blevesearch/snowballstem"
	"github.com/blevesearch/snowballstem/english"

	"deskwall.example/deskwall/internal/base/memo"
)

var stems memo.Cache[string]

// Of returns the stem of a word in lower case. It is safe for concurrent use.
func Of(word string) string {
	return *stems.Get(memo.KeyOf(word), func() string {
		env := snowballstem.NewEnv(strings.Clone(word)) // or the cache would keep the whole text in memory
		english.Stem(env)
		return env.Current()
	})
}
