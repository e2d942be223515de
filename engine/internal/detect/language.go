package detect

import (
	"context"
	"errors"
	"slices"
	"strings"

	"deskwall.example/deskwall/engine/internal/indicator"
	"deskwall.example/deskwall/engine/internal/language"
	"deskwall.example/deskwall/engine/internal/pack"
	"deskwall.example/deskwall/engine/internal/pattern"
	"deskwall.example/deskwall/engine/internal/text"
	"deskwall.example/deskwall/internal/base/strictyaml"
	"deskwall.example/deskwall/internal/usererr"
)

// bindLanguages gives a matcher to each indicator that finds the languages which are not judged, and
// sets BeyondWords.
func (d *Detectors) bindLanguages(p *pack.Pack) error {
	var bar float64
	barErr := p.Setting("review.languages.odds").Decode(&bar)
	setting := p.Setting("review.languages.by_words")
	byWords, wordsErr := languagesIn(setting)
	d.BeyondWords = func(sentences []indicator.Sentence) bool {
		odds, _ := language.Load().Foreign(sentences, byWords)
		return odds >= bar
	}
	withEncoder := p.Setting("review.languages.with_encoder")
	more, encoderErr := languagesIn(withEncoder)
	judged := byWords
	if d.Head != nil {
		judged, setting = slices.Concat(byWords, more), withEncoder
	}
	source := pattern.Source{Text: "any language but " + strings.Join(judged, ", "), At: setting.At}
	match := func(_ context.Context, sentences []indicator.Sentence) (traces []indicator.Trace, _ error) {
		odds, passage := language.Load().Foreign(sentences, judged)
		if odds < bar {
			return nil, nil
		}
		for _, i := range passage {
			traces = append(traces, indicator.Trace{
				Group: indicator.ForeignGroup, Outcome: indicator.Matched, Pattern: source,
				Hit: indicator.Hit{Sentence: i, Span: text.Span{End: len(sentences[i].Text)}},
			})
		}
		return traces, nil
	}
	for _, in := range d.Indicators.Indicators {
		if in.Foreign {
			in.Matcher = match
		}
	}
	return errors.Join(barErr, wordsErr, encoderErr)
}

func languagesIn(setting pack.Setting) (codes []string, _ error) {
	var written []strictyaml.String
	errs := []error{setting.Decode(&written)}
	for _, s := range written {
		code := strings.ToLower(s.Value)
		if !slices.Contains(language.Known(), code) {
			errs = append(errs, s.In(setting.At.File).Errorf("unknown language %s", usererr.Quote(s.Value)).
				WithHint("use one of: "+strings.Join(language.Known(), ", ")).Coded("unknown-value"))
		}
		codes = append(codes, code)
	}
	return codes, errors.Join(errs...)
}
