package record

import (
	_ "embed"
	"strings"
	"sync"
	"time"

	"deskwall.example/deskwall/internal/base/lazy"
)

//go:embed languages.yaml
var languagesYAML []byte

// A language is what help desks call things in it.
type language struct {
	Name    string             `yaml:"name"`
	Columns map[Field][]string `yaml:"columns"`
	Labels  labelLists         `yaml:"labels"`
	Nobody  []string           `yaml:"nobody"`
	Months  []string           `yaml:"months"` // each one's names, with spaces between
	Fillers []string           `yaml:"fillers"`
}

var languages = sync.OnceValue(func() []language { return builtIn[[]language]("languages.yaml", languagesYAML) })

// dateWords holds the English for each word of a date, by its folded spelling.
var dateWords = sync.OnceValue(func() map[string]string {
	english := map[string]string{}
	for _, l := range languages() {
		for i, names := range l.Months {
			for name := range strings.FieldsSeq(names) {
				english[Fold(name)] = time.Month(i + 1).String()[:len("Jan")]
			}
		}
		for _, filler := range l.Fillers {
			english[Fold(filler)] = ""
		}
	}
	return english
})

var (
	word        = lazy.Regexp(`\pL[\pL\pM]*`)
	dottedAMPM  = lazy.Regexp(`(?i)\b([ap])\.[\s\pZ]?m\b\.?`)
	frenchClock = lazy.Regexp(`(\d) ?h ?(\d\d)\b`)
)

// englishDate rewrites "21 de dezembro de 2026 às 9h05" as "21 Dec 2026 9:05", give or take spaces.
func englishDate(value string) string {
	value = frenchClock().ReplaceAllString(dottedAMPM().ReplaceAllString(value, "${1}m"), "$1:$2")
	return word().ReplaceAllStringFunc(value, func(w string) string {
		if english, known := dateWords()[Fold(w)]; known {
			return english
		}
		return w
	})
}
