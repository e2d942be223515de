package pattern

import (
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
)

// Known is what a compiler need not work out.
type Known struct {
	// Compiles tells the patterns that are known to compile together. One that names
	// only such patterns, through whatever lists, is compiled when it is first needed.
	Compiles func(Source) bool
	// Network returns what [Prefilter.Build] has returned beside a digest, or nil.
	Network func(Digest) *Network
}

// A Digest identifies some patterns, in their order, with all the word lists that they name.
type Digest [sha256.Size]byte

// listsIn yields every word list that the text of a pattern names. It is
// much quicker than tokenise, and may take other braces for a list too.
func (c *listCompiler) listsIn(source Source) iter.Seq[string] {
	return func(yield func(string) bool) {
		for rest := source.Text; strings.Contains(rest, "}}"); {
			var before string
			before, rest, _ = strings.Cut(rest, "}}")
			name := strings.Trim(before[strings.LastIndexByte(before, '{')+1:], " ")
			if !yield(c.sources.resolve(source.Owner, name)) {
				return
			}
		}
	}
}

// isSound reports whether a pattern is known to compile, and so is all that it names.
func (c *listCompiler) isSound(source Source) bool {
	for name := range c.listsIn(source) {
		if !c.isSoundList(name) {
			return false
		}
	}
	isUnsound := func(g Guard) bool { return !c.areSound(g.AnyOf) }
	return c.known.Compiles(source) && !slices.ContainsFunc(source.Guards, isUnsound)
}

func (c *listCompiler) areSound(sources []Source) bool {
	return !slices.ContainsFunc(sources, func(s Source) bool { return !c.isSound(s) })
}

func (c *listCompiler) isSoundList(name string) bool {
	if _, begun := c.sound[name]; !begun {
		c.sound[name] = false // for a list that includes itself
		entries, exists := c.sources[name]
		c.sound[name] = exists && c.areSound(entries)
	}
	return c.sound[name]
}

// mustCompile panics if a pattern that was known to compile does not, which is a bug.
func (c *listCompiler) mustCompile(source Source) *fragment {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	told := len(c.badEntries)
	f, err := c.fragment(source)
	if err := errors.Join(err, errors.Join(c.badEntries[told:]...)); err != nil {
		panic(fmt.Errorf("a built-in pattern is broken: %w", err))
	}
	return f
}

func (c *listCompiler) digestOf(patterns []*Pattern) Digest {
	d := digester{listCompiler: c, seen: make(map[string]bool), written: make([]byte, 0, 1<<18)}
	for _, p := range patterns {
		d.source(p.Source)
	}
	return sha256.Sum256(d.written)
}

// A digester writes out patterns, and each word list where it is first named.
type digester struct {
	*listCompiler
	seen    map[string]bool
	written []byte
}

func (d *digester) source(s Source) {
	d.text(s.Text)
	for name := range d.listsIn(s) {
		d.text(name)
		if !d.seen[name] {
			d.seen[name] = true
			d.all(d.sources[name])
		}
	}
	d.count(len(s.Guards))
	for _, g := range s.Guards {
		d.text(string(g.Key))
		d.all(g.AnyOf)
	}
}

func (d *digester) all(sources []Source) {
	d.count(len(sources))
	for _, s := range sources {
		d.source(s)
	}
}

func (d *digester) text(s string) {
	d.count(len(s))
	d.written = append(d.written, s...)
}

func (d *digester) count(n int) { d.written = binary.AppendUvarint(d.written, uint64(n)) }
