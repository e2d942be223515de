package pattern

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// isSound reports whether a pattern is known to compile: it is trusted, and so is all that it names.
func (c *listCompiler) isSound(source Source) bool {
	for rest := source.Text; strings.Contains(rest, "{{"); {
		var name string
		_, rest, _ = strings.Cut(rest, "{{")
		name, rest, _ = strings.Cut(rest, "}}")
		if !c.isSoundList(c.sources.resolve(source.Owner, strings.Trim(name, "{ "))) {
			return false
		}
	}
	isUnsound := func(g Guard) bool { return !c.areSound(g.AnyOf) }
	return c.isTrusted(source) && !slices.ContainsFunc(source.Guards, isUnsound)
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

// mustCompile panics if a pattern was trusted and does not compile, which is a bug.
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
