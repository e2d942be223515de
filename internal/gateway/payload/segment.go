package payload

import (
	"encoding/json"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/tidwall/gjson"

	"deskwall.example/deskwall/internal/base/lazy"
)

const (
	// Data in another format than JSON is read as prose if it is longer or deeper than this.
	maxConvertBytes = 4 << 20
	maxConvertDepth = 64
	// maxFalseStarts keeps a text that is full of unclosed brackets from taking quadratic time.
	maxFalseStarts = 32
)

// A Segment is a stretch of a text: prose, or data in any format that servers print.
type Segment struct {
	Source string
	Data   gjson.Result // the source as a JSON object or array, if it is data
}

var (
	codeFence = lazy.Regexp("(?ms)^```\\w*\r?\n(.*?)^```")
	dataStart = lazy.Regexp(`[{\[]|\b[A-Z]\w*\(\w+=`)
)

// Split splits a text so that the sources, joined, are the text again.
func Split(text string) (found []Segment) {
	if data, ok := parseDocument(text); ok {
		return []Segment{{text, gjson.Parse(data)}}
	}
	done := 0
	if strings.Contains(text, "```") {
		for _, fence := range codeFence().FindAllStringSubmatchIndex(text, -1) {
			start, end := fence[2], fence[3]
			if data, ok := parseDocument(text[start:end]); ok {
				found = append(found, inlineSegments(text[done:start])...)
				found = append(found, Segment{text[start:end], gjson.Parse(data)})
				done = end
			}
		}
	}
	return append(found, inlineSegments(text[done:])...)
}

// parseDocument returns, as JSON, a text that is data from its start to its end.
func parseDocument(text string) (data string, ok bool) {
	text = strings.TrimSpace(text)
	switch {
	case strings.HasPrefix(text, "{") || strings.HasPrefix(text, "["):
		if json.Valid([]byte(text)) { // unlike gjson's, this check bounds the depth
			return text, true
		}
		data, length := parseLiteral(text)
		return data, length == len(text)
	case len(text) > maxConvertBytes:
		return "", false
	case strings.HasPrefix(text, "<"):
		return parseXML(text)
	case !strings.Contains(text, "\n"):
		return "", false
	}
	data, ok = parseTable(text)
	if ok {
		return data, true
	}
	return parseYAML(text)
}

// inlineSegments finds the data that stands among prose. Brackets without a quoted text in them are prose.
func inlineSegments(text string) (found []Segment) {
	done, from := 0, 0
	for falseStarts := 0; falseStarts < maxFalseStarts && strings.ContainsAny(text[from:], `"'`); {
		at := dataStart().FindStringIndex(text[from:])
		if at == nil {
			break
		}
		start := from + at[0]
		data, length := parseInline(text[start:])
		source := text[start : start+length]
		if !strings.ContainsAny(source, `"'`) {
			from = start + max(length, 1)
			if length == 0 {
				falseStarts++
			}
			continue
		}
		if start > done {
			found = append(found, Segment{Source: text[done:start]})
		}
		found = append(found, Segment{source, gjson.Parse(data)})
		done, from = start+length, start+length
	}
	if done < len(text) {
		found = append(found, Segment{Source: text[done:]})
	}
	return found
}

// parseInline returns the data that a text starts with, as JSON, and its length there, which is zero if there is none.
func parseInline(text string) (data string, length int) {
	decoder := jsontext.NewDecoder(strings.NewReader(text),
		jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	if value, err := decoder.ReadValue(); err == nil {
		return string(value), len(value)
	}
	return parseLiteral(text)
}

// Separate returns the prose of a text, with its escapes resolved, and the data in it.
// The prose is joined, so that data in the middle of a sentence does not break that up.
func Separate(text string) (prose string, data []gjson.Result) {
	var words strings.Builder
	for _, s := range Split(text) {
		if s.Data.Exists() {
			data = append(data, s.Data)
		} else {
			words.WriteString(s.Source)
		}
	}
	return UnescapeProse(words.String()), data
}
