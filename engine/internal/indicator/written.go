package indicator

import (
	"cmp"
	"errors"
	"sync"

	"gopkg.in/yaml.v3"

	"deskwall.example/deskwall/engine/internal/pack"
	"deskwall.example/deskwall/engine/internal/pattern"
	"deskwall.example/deskwall/internal/base/lists"
	"deskwall.example/deskwall/internal/base/strictyaml"
)

// A writtenPattern is a pattern in a file: its text alone, or its text under match beside its guards.
type writtenPattern struct {
	Match     strictyaml.String   `yaml:"match" short:""`
	After     []strictyaml.String `yaml:"after"`
	NotAfter  []strictyaml.String `yaml:"not_after"`
	Except    []strictyaml.String `yaml:"except"`
	NotEnding []strictyaml.String `yaml:"not_ending"`
	Before    []strictyaml.String `yaml:"before"`
	NotBefore []strictyaml.String `yaml:"not_before"`
}

// UnmarshalYAML implements [yaml.Unmarshaler].
func (w *writtenPattern) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind != yaml.MappingNode {
		return w.Match.UnmarshalYAML(node)
	}
	type long writtenPattern
	w.Match.Line, w.Match.Column = node.Line, node.Column // in case match is missing
	return node.Decode((*long)(w))
}

// source returns the pattern, given its file and the rule or list that it belongs to.
func (w *writtenPattern) source(file, owner string) pattern.Source {
	sourceOf := func(s strictyaml.String) pattern.Source {
		return pattern.Source{Text: s.Value, At: s.In(file), Owner: owner}
	}
	source := sourceOf(w.Match)
	guard := func(key pattern.GuardKey, written []strictyaml.String) {
		if len(written) > 0 {
			source.Guards = append(source.Guards, pattern.Guard{Key: key, AnyOf: lists.Map(written, sourceOf)})
		}
	}
	guard(pattern.After, w.After)
	guard(pattern.NotAfter, w.NotAfter)
	guard(pattern.Except, w.Except)
	guard(pattern.NotEnding, w.NotEnding)
	guard(pattern.Before, w.Before)
	guard(pattern.NotBefore, w.NotBefore)
	return source
}

// A writtenList is a word list in a file: its entries alone, or its entries beside a description.
type writtenList struct {
	Description string         `yaml:"description"`
	Entries     writtenEntries `yaml:"entries"     short:""`
}

// UnmarshalYAML implements [yaml.Unmarshaler].
func (w *writtenList) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind != yaml.MappingNode {
		return w.Entries.UnmarshalYAML(node)
	}
	type long writtenList
	return node.Decode((*long)(w))
}

// MarshalYAML implements [yaml.Marshaler]. It gives the list as a file has it.
func (l List) MarshalYAML() (any, error) {
	entries := &yaml.Node{Kind: yaml.SequenceNode, Content: lists.Map(l.Entries, nodeOf)}
	return &yaml.Node{Kind: yaml.MappingNode, Content: []*yaml.Node{
		scalar("description"), scalar(l.Description), scalar("entries"), entries,
	}}, nil
}

func nodeOf(source pattern.Source) *yaml.Node {
	if len(source.Guards) == 0 {
		return scalar(source.Text)
	}
	long := &yaml.Node{Kind: yaml.MappingNode, Content: []*yaml.Node{scalar("match"), scalar(source.Text)}}
	for _, g := range source.Guards {
		long.Content = append(long.Content,
			scalar(string(g.Key)), &yaml.Node{Kind: yaml.SequenceNode, Content: lists.Map(g.AnyOf, nodeOf)})
	}
	return long
}

func scalar(value string) *yaml.Node {
	return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: value}
}

type writtenEntries []writtenPattern

// UnmarshalYAML implements [yaml.Unmarshaler]. The library's own loop is slow for a pack's thousands of words.
func (w *writtenEntries) UnmarshalYAML(node *yaml.Node) (err error) {
	*w = make(writtenEntries, len(node.Content))
	for i, entry := range node.Content {
		err = errors.Join(err, (*w)[i].UnmarshalYAML(cmp.Or(entry.Alias, entry)))
	}
	return err
}

// A decoded is a file, decoded as far as it is sound.
type decoded[T any] struct {
	pack.File
	doc T
	err error
}

// decodeAll decodes files side by side, but for those that are known.
func decodeAll[T any](files []pack.File, known map[digest]T) []*decoded[T] {
	var decoding sync.WaitGroup
	defer decoding.Wait()
	return lists.Map(files, func(file pack.File) *decoded[T] {
		doc, isKnown := known[file.Digest()]
		d := &decoded[T]{File: file, doc: doc}
		if !isKnown {
			decoding.Go(func() { d.err = file.Decode(&d.doc) })
		}
		return d
	})
}

// writtenLists is a file of word lists, or the lists key of a rule.
type writtenLists map[strictyaml.String]writtenList
