package pattern

import (
	"crypto/sha256"
	"slices"
	"strings"
	"sync"

	"github.com/dlclark/regexp2/v2"
	lru "github.com/hashicorp/golang-lru/v2"
)

// An expression is regexp2 syntax with its word lists not yet written out, so
// that each is held once however many patterns use it.
type expression struct {
	pieces []piece
	words  []string // in place of pieces: a choice of plain words
	size   int      // written out

	spellOnce sync.Once
	spelt     string // the syntax for words

	once    sync.Once
	compile func() (*regexp2.Regexp, error)
}

// A piece is some syntax and what follows it, if that is not nil.
type piece struct {
	syntax string
	then   *expression
}

func (e *expression) add(syntax string, then *expression) {
	e.pieces, e.size = append(e.pieces, piece{syntax, then}), e.size+len(syntax)
	if then != nil {
		e.size += then.size
	}
}

// alternation returns the expression that tries some fragments in turn.
func alternation(options []*fragment) *expression {
	all, opening, closing := new(expression), "(?:", "(?!)"
	for len(options) > 0 {
		next := options[0].expression
		options = options[1:]
		if next.words != nil {
			next = &expression{words: slices.Clone(next.words), size: next.size}
			for ; len(options) > 0 && options[0].expression.words != nil; options = options[1:] {
				more := options[0].expression
				next.words, next.size = append(next.words, more.words...), next.size+len("|")+more.size
			}
		}
		all.add(opening, next)
		opening, closing = "|", ")"
	}
	all.add(closing, nil)
	return all
}

func (e *expression) writeTo(b *strings.Builder) {
	if e.words != nil {
		e.spellOnce.Do(func() { e.spelt = alternateWords(e.words) })
		b.WriteString(e.spelt)
	}
	for _, p := range e.pieces {
		b.WriteString(p.syntax)
		if p.then != nil {
			p.then.writeTo(b)
		}
	}
}

// regexp2 sets stack aside for every choice in an expression, so under a fixed
// limit a pattern would fail on any text once its word lists grew long enough.
const (
	backtrackingRoom = 100_000 // slots
	slotsPerByte     = 8
)

// compiled holds regular expressions by the digest of their source. A reloaded or
// proposed pack differs little from the one before, and so compiles little.
var compiled, _ = lru.New[[sha256.Size]byte, func() (*regexp2.Regexp, error)](8192) // only a size below 1 is an error

// regexp puts off the costly step until it is needed: the prefilter keeps most
// patterns from ever running in a short-lived process.
func (e *expression) regexp() (*regexp2.Regexp, error) {
	e.once.Do(func() {
		var source strings.Builder
		e.writeTo(&source)
		e.compile = sync.OnceValues(func() (*regexp2.Regexp, error) { return compileAnchored(source.String()) })
		if earlier, known, _ := compiled.PeekOrAdd(sha256.Sum256([]byte(source.String())), e.compile); known {
			e.compile = earlier
		}
	})
	return e.compile()
}

func compileAnchored(source string) (*regexp2.Regexp, error) {
	re, err := regexp2.Compile(`\G`+edge+"(?:"+source+")"+edge,
		regexp2.OptionMaxBacktrackingStackSize(backtrackingRoom+slotsPerByte*len(source)))
	if err == nil {
		re.MatchTimeout = matchTimeout / 2 // for each of two tries
	}
	return re, err
}
