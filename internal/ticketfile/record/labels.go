package record

import (
	"cmp"
	_ "embed"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"deskwall.example/deskwall/internal/base/lazy"
	"deskwall.example/deskwall/internal/base/strictyaml"
	"deskwall.example/deskwall/internal/base/textfile"
	"deskwall.example/deskwall/internal/ticket"
	"deskwall.example/deskwall/internal/usererr"
)

//go:embed labels.yaml
var labelsYAML []byte

// labels turn a help desk's statuses, priorities and categories into ours.
type labels struct {
	meanings   map[label]string
	prevailing []string
	nobody     []string
}

type label struct {
	product string // empty for all
	field   Field
	letters string
}

// spellings lists a help desk's labels under each of our values.
type spellings map[string][]string

type labelLists struct {
	Status   spellings `yaml:"status"`
	Priority spellings `yaml:"priority"`
	Category spellings `yaml:"category"`
	Channel  spellings `yaml:"channel"`
}

const maxLabelsBytes = 1 << 20

var builtInLabels = sync.OnceValues(readBuiltInLabels)

func readBuiltInLabels() (*labels, error) {
	l := &labels{meanings: map[label]string{}}
	for _, language := range languages() {
		err := l.add("languages.yaml", labelsDocument{labelLists: language.Labels, Nobody: language.Nobody})
		if err != nil {
			return nil, err
		}
	}
	return l, l.read("labels.yaml", labelsYAML)
}

// loadLabels lays a desk's own file, if it names one, over labels.yaml.
func loadLabels(file string) (*labels, error) {
	if file == "" {
		return builtInLabels()
	}
	l, err := readBuiltInLabels()
	if err != nil {
		return nil, err
	}
	data, err := textfile.Read(file, maxLabelsBytes)
	if err != nil {
		return nil, fmt.Errorf("reading --labels: %w", err)
	}
	return l, l.read(file, data)
}

type labelsDocument struct {
	labelLists `yaml:",inline"`
	Prevailing []string              `yaml:"prevailing"`
	Nobody     []string              `yaml:"nobody"`
	Products   map[string]labelLists `yaml:"products"`
}

func (l *labels) read(file string, data []byte) error {
	var document labelsDocument
	if err := strictyaml.Decode(file, data, &document); err != nil {
		return err
	}
	return l.add(file, document)
}

func (l *labels) add(file string, document labelsDocument) error {
	at, added := usererr.Position{File: file}, map[label]string{}
	byProduct := map[string]labelLists{"": document.labelLists}
	maps.Copy(byProduct, document.Products)
	for product, lists := range byProduct {
		if checkProduct(product) != nil {
			return at.Errorf("unknown product %s", usererr.Quote(product)).
				WithHint(usererr.Suggest(product, productNames()))
		}
		for f, values := range map[Field]spellings{
			FieldStatus: lists.Status, FieldPriority: lists.Priority,
			FieldCategory: lists.Category, FieldChannel: lists.Channel,
		} {
			for ours, theirs := range values {
				for _, text := range append(theirs, ours) {
					key := label{product, f, letters(text)}
					if other := cmp.Or(added[key], ours); other != ours {
						return at.Errorf("the %s %s is under both %s and %s",
							f, usererr.Quote(text), min(ours, other), max(ours, other))
					}
					added[key] = ours
				}
			}
		}
	}
	maps.Copy(l.meanings, added)
	l.prevailing = append(l.prevailing, document.Prevailing...)
	l.nobody = append(l.nobody, document.Nobody...)
	return nil
}

// ours returns a field of the row in our words, or as it is if we have none for it.
func (l *labels) ours(r *Record, f Field) string {
	value := r.Cells.Value(f)
	return cmp.Or(append(l.readings(r.Product, f, value), value)...)
}

// category looks through every type and category column for one that prevails.
func (l *labels) category(r *Record) string {
	for _, c := range r.Cells {
		if c.Field == FieldCategory {
			for _, ours := range l.readings(r.Product, c.Field, c.Text) {
				if slices.Contains(l.prevailing, ours) {
					return ours
				}
			}
		}
	}
	return l.ours(r, FieldCategory)
}

func (l *labels) assignee(r *Record) string {
	if name := r.Cells.Value(FieldAssignee); !l.isNobody(name) {
		return name
	}
	return ""
}

func (l *labels) isNobody(name string) bool {
	return slices.ContainsFunc(l.nobody, func(word string) bool { return strings.EqualFold(word, name) })
}

// knows reports whether the whole of a cell is a listed label.
func (l *labels) knows(p Product, c Cell) bool {
	return l.meaning(p, c.Field, c.Text) != "" || c.Field == FieldAssignee && l.isNobody(c.Text)
}

func (l *labels) meaning(p Product, f Field, text string) string {
	text = letters(wholeNumber().ReplaceAllString(text, "$1"))
	return cmp.Or(l.meanings[label{p.Name, f, text}], l.meanings[label{"", f, text}])
}

var betweenParts = lazy.Regexp(`[>/:|,;()]| [-–] |^\d+-`)

// readings returns what a value means as a whole, or else what each of its parts does.
func (l *labels) readings(p Product, f Field, value string) []string {
	if whole := l.meaning(p, f, value); whole != "" || value == "" {
		return []string{whole}
	}
	const maxParts = 32
	parts := betweenParts().Split(value, maxParts)
	for i, part := range parts {
		// The words of "1 - Critical" are right whichever way the numbers run.
		parts[i] = ""
		if strings.ContainsFunc(part, unicode.IsLetter) {
			parts[i] = l.meaning(p, f, part)
		}
	}
	return parts
}

func letters(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKD.String(text))
}

// Relabeller returns what puts a connected help desk's own statuses, priorities and ticket
// types in our words, as they would be in the product's exports. file is as [Options.LabelsFile].
func Relabeller(file, product string) (func(ticket.Filing) ticket.Filing, error) {
	l, err := loadLabels(file)
	return func(filing ticket.Filing) ticket.Filing {
		r := Record{Product: Product{Name: product}}
		r.Add(Column{Field: FieldStatus}, filing.Status)
		r.Add(Column{Field: FieldPriority}, filing.Priority)
		r.Add(Column{Field: FieldCategory}, filing.Category)
		filing.Status, filing.Priority = l.ours(&r, FieldStatus), l.ours(&r, FieldPriority)
		filing.Category = l.category(&r)
		return filing
	}, err
}
