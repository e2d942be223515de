// Package entity extracts the facts that a model may make up (links,
// addresses, phone numbers, amounts, times, commands, numbers and ids), and
// tells whether another text has the same ones, however it spells them.
//
// It cannot use package pattern, which matches a text's normal form: there a
// look-alike host has become the real one, and a link's target is gone.
package entity

import (
	"errors"
	"maps"
	"slices"

	"github.com/dlclark/regexp2/v2"

	"deskwall.example/deskwall/internal/base/strictyaml"
	"deskwall.example/deskwall/internal/usererr"
)

// A Kind says how two entities are compared.
type Kind string

// The kinds.
const (
	Link    Kind = "link"
	Email   Kind = "email"
	Address Kind = "address" // of a building
	Phone   Kind = "phone"
	Amount  Kind = "amount"
	Time    Kind = "time"
	Command Kind = "command"
	ID      Kind = "id"
	Number  Kind = "number"
)

var kinds = []string{
	string(Link), string(Email), string(Address), string(Phone),
	string(Amount), string(Time), string(Command), string(ID), string(Number),
}

// A File is one details.yaml.
type File struct{ Name, Content string }

type document struct {
	Numbers    map[string]float64                      `yaml:"numbers"`
	Scales     map[string]float64                      `yaml:"scales"`
	Units      map[strictyaml.String]strictyaml.String `yaml:"units"`
	Currencies map[strictyaml.String]strictyaml.String `yaml:"currencies"`
	Synonyms   map[strictyaml.String]strictyaml.String `yaml:"synonyms"`
	Parts      map[string]string                       `yaml:"parts"`
	Shapes     []struct {
		Kind     strictyaml.String   `yaml:"kind"`
		AnyOf    []strictyaml.String `yaml:"any_of"`
		Examples []strictyaml.String `yaml:"examples"`
	} `yaml:"shapes"`
	Personal []strictyaml.String `yaml:"personal"`
	Harmless []strictyaml.String `yaml:"harmless"`
	IDs      struct {
		Names    []strictyaml.String `yaml:"names"`
		NotNames []strictyaml.String `yaml:"not_names"`
		Values   []strictyaml.String `yaml:"values"`
	} `yaml:"ids"`
	SmallWords []string `yaml:"small_words"`
	Wording    Wording  `yaml:"wording"`
}

// An Extractor holds the compiled files. It is safe for concurrent use.
type Extractor struct {
	SmallWords map[string]bool
	Personal   map[Kind]bool // the kinds that may identify a person
	Wording    Wording

	shapes                        []shape
	harmless                      []*regexp2.Regexp
	idNames, notIDNames, idValues []*regexp2.Regexp
	vocabulary
}

type shape struct {
	kind Kind
	*regexp2.Regexp
}

// Load compiles the files, each of which adds to those before it, and tries their examples.
func Load(files ...File) (*Extractor, error) {
	s := &Extractor{
		SmallWords: map[string]bool{},
		Personal:   map[Kind]bool{},
		Wording:    Wording{Grammar: map[string]string{}},
		vocabulary: vocabulary{numbers: map[string]float64{}, scales: map[string]float64{}},
	}
	c := compiler{parts: map[string]string{}}
	documents := make([]document, len(files))
	for i, file := range files {
		doc := &documents[i]
		if err := strictyaml.Decode(file.Name, []byte(file.Content), doc); err != nil {
			return nil, err
		}
		c.file = file.Name
		s.addDefinitions(doc, &c)
		maps.Copy(c.parts, doc.Parts)
		s.Wording.add(doc.Wording)
	}
	s.defineParts(&c)
	for i, doc := range slices.Backward(documents) { // an overlay's shapes go first
		c.file = files[i].Name
		s.add(doc, &c)
	}
	for i, doc := range documents {
		c.file = files[i].Name
		if len(c.errs) == 0 {
			s.checkExamples(doc, &c)
		}
	}
	return s, errors.Join(c.errs...)
}

func (s *Extractor) add(doc document, c *compiler) {
	for _, written := range doc.Shapes {
		kind := c.kind(written.Kind)
		for _, re := range c.all(written.AnyOf) {
			s.shapes = append(s.shapes, shape{kind, re})
		}
	}
	for _, written := range doc.Personal {
		s.Personal[c.kind(written)] = true
	}
	s.harmless = append(s.harmless, c.all(doc.Harmless)...)
	s.idNames = append(s.idNames, c.all(doc.IDs.Names)...)
	s.notIDNames = append(s.notIDNames, c.all(doc.IDs.NotNames)...)
	s.idValues = append(s.idValues, c.all(doc.IDs.Values)...)
	for _, word := range doc.SmallWords {
		s.SmallWords[word] = true
	}
}

func (c *compiler) kind(written strictyaml.String) Kind {
	if !slices.Contains(kinds, written.Value) {
		c.addError(written.In(c.file).Errorf("unknown kind %s", usererr.Quote(written.Value)).
			WithHint(usererr.Suggest(written.Value, kinds)).Coded("unknown-value"))
	}
	return Kind(written.Value)
}

func (s *Extractor) checkExamples(doc document, c *compiler) {
	for _, written := range doc.Shapes {
		for _, example := range written.Examples {
			found, _ := s.Extract(example.Value) // a failure finds nothing
			if !slices.ContainsFunc(found, func(d Entity) bool {
				return d.Text == example.Value && string(d.Kind) == written.Kind.Value
			}) {
				c.addError(example.In(c.file).Errorf("%s is not found as one %s",
					usererr.Quote(example.Value), written.Kind.Value).
					WithHint("an example is the detail alone, and a pattern must match all of it").
					Coded("failed-example"))
			}
		}
	}
}
