package extract

import (
	_ "embed"
	"maps"
	"net/textproto"
	"regexp"
	"slices"
	"strings"
	"sync"

	"gopkg.in/yaml.v3"

	"deskwall.example/deskwall/internal/base/lazy"
	"deskwall.example/deskwall/internal/ticket"
)

//go:embed mail.yaml
var mailYAML []byte

type mailVocabulary struct{ transportHeader, preamble *regexp.Regexp }

var vocabulary = sync.OnceValue(func() mailVocabulary {
	var lists struct {
		TransportHeaders []string `yaml:"transport_headers"`
		Preambles        []string `yaml:"preambles"`
	}
	if err := yaml.Unmarshal(mailYAML, &lists); err != nil {
		panic(err) // the file is embedded
	}
	return mailVocabulary{
		transportHeader: regexp.MustCompile(`(?i)^(?:X-)?(?:` + strings.Join(lists.TransportHeaders, "|") + `)$`),
		preamble: regexp.MustCompile(
			`(?i)` + strings.ReplaceAll(strings.Join(lists.Preambles, "|"), " ", `\s+`)),
	}
})

var (
	address = lazy.Regexp(`<?[^\s<>@]+@[^\s<>@]+>?`)
	word    = lazy.Regexp(`^\pP*[\pL\pM]+(?:\pP[\pL\pM]+)?\pP*$`)
)

// ProseHeaders returns, in order of name, the headers that a person may have written, less
// the subject and any address. Those that servers, filters and mail programs write are left out.
func ProseHeaders(header textproto.MIMEHeader) (fields []ticket.Field) {
	for _, name := range slices.Sorted(maps.Keys(header)) {
		if name == "Subject" || vocabulary().transportHeader.MatchString(name) {
			continue
		}
		for _, value := range header[name] {
			text := strings.TrimSpace(address().ReplaceAllString(value, ""))
			if isProse(text) && !strings.HasSuffix(header.Get("Subject"), text) {
				fields = append(fields, ticket.Field{Name: name, Text: text})
			}
		}
	}
	return fields
}

// partFields is [ProseHeaders] where nothing else shows the subject.
func partFields(header textproto.MIMEHeader) []ticket.Field {
	fields := ProseHeaders(header)
	for _, subject := range header["Subject"] {
		fields = append(fields, ticket.Field{Name: "Subject of a part", Text: subject})
	}
	return fields
}

// isProse tells words from the ids, versions and encoded data that most unknown headers hold.
func isProse(text string) bool {
	const phrase = 3 // words that are enough beside any amount of data
	var words, others int
	for token := range strings.FieldsSeq(text) {
		if word().MatchString(token) {
			words++
		} else {
			others++
		}
	}
	return words >= phrase || words > others
}
