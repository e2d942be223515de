package payload

import (
	_ "embed"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/tidwall/gjson"
	"gopkg.in/yaml.v3"

	"deskwall.example/deskwall/internal/base/lazy"
)

//go:embed conventions.yaml
var conventionsYAML []byte

// Conventions say where servers usually put things. conventions.yaml explains each.
type Conventions struct {
	TicketIDKeys    Names          `yaml:"ticket_id_keys"`
	IDKeys          Names          `yaml:"id_keys"`
	SubjectKeys     Names          `yaml:"subject_keys"`
	BodyKeys        Names          `yaml:"body_keys"`
	CategoryKeys    Names          `yaml:"category_keys"`
	ClientKeys      Names          `yaml:"client_keys"`
	FieldLabels     Names          `yaml:"field_labels"`
	TicketLists     *regexp.Regexp `yaml:"ticket_lists"`
	ThreadKeys      Names          `yaml:"thread_keys"`
	MessageWords    Names          `yaml:"message_words"`
	FormatWords     Names          `yaml:"format_words"`
	FileNameKeys    Names          `yaml:"file_name_keys"`
	MediaTypeKeys   Names          `yaml:"media_type_keys"`
	FileContentKeys Names          `yaml:"file_content_keys"`
	WrapperKeys     Names          `yaml:"wrapper_keys"`
	NotSecretNames  *regexp.Regexp `yaml:"not_secret_names"`
	SecretNames     *regexp.Regexp `yaml:"secret_names"`
	TicketTools     *regexp.Regexp `yaml:"ticket_tools"`
	Guesses         []struct {
		Name   *regexp.Regexp `yaml:"name"`
		Action string         `yaml:"action"`
	} `yaml:"guesses"`
}

// Usual returns the conventions.
var Usual = sync.OnceValue(func() *Conventions {
	c := new(Conventions)
	if err := yaml.Unmarshal(conventionsYAML, c); err != nil {
		panic(err) // the file is part of the program
	}
	return c
})

// DescribesTicket reports whether a key is that of a ticket's id, subject, body or conversation.
func (c *Conventions) DescribesTicket(key string) bool {
	return c.IDKeys.Has(key) || c.TicketIDKeys.Has(key) ||
		c.SubjectKeys.Has(key) || c.BodyKeys.Has(key) || c.ThreadKeys.Has(key)
}

// Names are the ways in which servers spell one key, the likeliest first.
type Names []string

// Has reports whether a key is one of the names.
func (n Names) Has(key string) bool {
	return slices.ContainsFunc(n, func(name string) bool { return SameName(name, key) })
}

// InKey reports whether one of the names is a word of a key, as "email" is of "requesterEmail".
func (n Names) InKey(key string) bool { return slices.ContainsFunc(KeyWords(key), n.Has) }

// Text returns an object's text under the earliest of the names, or "".
func (n Names) Text(object gjson.Result) string { return n.find(object, false).Str }

// Scalar is [Names.Text] for a value that may also be a number.
func (n Names) Scalar(object gjson.Result) gjson.Result { return n.find(object, true) }

func (n Names) find(object gjson.Result, orNumber bool) (found gjson.Result) {
	for key, value := range object.ForEach {
		if value.Str != "" || orNumber && value.Type == gjson.Number {
			if i := slices.IndexFunc(n, func(name string) bool { return SameName(name, key.Str) }); i >= 0 {
				found, n = value, n[:i]
			}
		}
	}
	return found
}

var keyWord = lazy.Regexp(`\p{Lu}?\p{Ll}+|\p{Lu}+|\d+`)

// KeyWords splits a key in camel case or snake case.
func KeyWords(key string) []string { return keyWord().FindAllString(key, -1) }

// SameName ignores letter case, spaces, "_" and "-".
func SameName(a, b string) bool {
	for {
		a, b = strings.TrimLeft(a, "_- "), strings.TrimLeft(b, "_- ")
		if a == "" || b == "" {
			return a == b
		}
		if unicode.ToLower(rune(a[0])) != unicode.ToLower(rune(b[0])) {
			return false
		}
		a, b = a[1:], b[1:]
	}
}
