// Package lazy puts off work that would otherwise be done at every start, by commands that never need it.
package lazy

import (
	"regexp"
	"sync"
)

// Regexp is like [regexp.MustCompile], on first use.
func Regexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}
