// Package stem reduces English words to their stems, with the Snowball stemmer.
package stem

import (
	"strings"

	"github.com/blevesearch/snowballstem"
	"github.com/blevesearch/snowballstem/english"

	"deskwall.example/deskwall/internal/base/memo"
)

var stems memo.Cache[string]

// longestKept is in bytes. An encoded blob can be one word.
const longestKept = 32

// Of returns the stem of a word in lower case. It is safe for concurrent use.
func Of(word string) string {
	key := memo.KeyOf(word)
	if known := stems.Get(key); known != nil {
		return *known
	}
	env := snowballstem.NewEnv(strings.Clone(word)) // or the cache would keep the whole text in memory
	english.Stem(env)
	if len(word) <= longestKept {
		stems.Put(key, env.Current())
	}
	return env.Current()
}
