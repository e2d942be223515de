package payload

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"deskwall.example/deskwall/internal/base/lazy"
	"deskwall.example/deskwall/internal/base/lists"
)

var (
	quotedToken = lazy.Regexp(
		`(?s)^\s*\+?\s*[bu]?('(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|` + "`(?:[^`\\\\]|\\\\.)*`)",
	)
	// A word may also be an object that has no literal, such as <Status.OPEN: 2>, or a time.
	wordToken = lazy.Regexp(`^(?:<[^<>]{0,200}>|\d[\w.:+-]*Z|:?[\w.$+-]+)`)
	keyMark   = lazy.Regexp(`^\s*(?:=>|[:=])`)

	closers   = map[byte]string{'{': "}", '[': "]", '(': ")"}
	constants = map[string]string{"None": "null", "nil": "null", "undefined": "null", "True": "true", "False": "false"}
)

// parseLiteral reads a value as Python, JavaScript or Ruby prints it. No language's own parser will do, since
// such output is not source code. It returns JSON and the length read, which is zero if there is no such value.
func parseLiteral(text string) (data string, length int) {
	text = text[:min(len(text), maxConvertBytes)]
	p := literalParser{rest: text}
	data, ok := p.value(0)
	if !ok || data[0] != '{' && data[0] != '[' {
		return "", 0
	}
	return data, len(text) - len(p.rest)
}

type literalParser struct{ rest string }

func (p *literalParser) skip(token string) (found bool) {
	p.rest, found = strings.CutPrefix(strings.TrimLeft(p.rest, " \t\r\n"), token)
	return found
}

func (p *literalParser) value(depth int) (data string, ok bool) {
	p.skip("")
	if text, quoted := p.quoted(); quoted {
		return Quote(text), true
	}
	start := p.rest
	word := wordToken().FindString(p.rest)
	p.rest = p.rest[len(word):]
	if p.rest == "" || closers[p.rest[0]] == "" {
		return jsonWord(word), word != ""
	}
	data, ok = p.group(depth)
	call := start[:len(start)-len(p.rest)]
	if ok && word != "" && !strings.ContainsAny(call, `"'`) { // such as datetime.date(2026, 1, 2)
		return Quote(call), true
	}
	return data, ok
}

// quoted joins adjacent strings, which is how a long one is printed.
func (p *literalParser) quoted() (text string, found bool) {
	var joined strings.Builder
	token := quotedToken()
	for match := token.FindStringSubmatch(p.rest); match != nil; match = token.FindStringSubmatch(p.rest) {
		joined.WriteString(Unescape(match[1][1 : len(match[1])-1]))
		p.rest, found = p.rest[len(match[0]):], true
	}
	return joined.String(), found
}

// group reads what stands in brackets. It is an object if any of its items has a key.
func (p *literalParser) group(depth int) (data string, ok bool) {
	closer := closers[p.rest[0]]
	p.rest = p.rest[1:]
	var items []member
	for !p.skip(closer) {
		item, ok := p.item(depth + 1)
		comma := p.skip(",")
		if !ok || !comma && !strings.HasPrefix(p.rest, closer) {
			return "", false
		}
		items = append(items, item)
	}
	switch {
	case slices.ContainsFunc(items, func(m member) bool { return m.key != "" }), closer == "}" && len(items) == 0:
		return jsonObject(items), true
	case closer == ")" && len(items) == 1: // the brackets around a long string
		return items[0].value, true
	default:
		return jsonArray(lists.Map(items, func(m member) string { return m.value })), true
	}
}

func (p *literalParser) item(depth int) (item member, ok bool) {
	if depth > maxConvertDepth {
		return item, false
	}
	item.value, ok = p.value(depth)
	mark := keyMark().FindString(p.rest)
	if !ok || mark == "" {
		return item, ok
	}
	p.rest = p.rest[len(mark):]
	if err := json.Unmarshal([]byte(item.value), &item.key); err != nil {
		item.key = item.value
	}
	item.key = strings.TrimPrefix(item.key, ":")
	item.value, ok = p.value(depth)
	return item, ok
}

// jsonWord returns an unquoted word as JSON.
func jsonWord(word string) string {
	_, notNumber := strconv.ParseFloat(word, 64)
	switch {
	case constants[word] != "":
		return constants[word]
	case word == "true", word == "false", word == "null", notNumber == nil && json.Valid([]byte(word)):
		return word
	default:
		return Quote(word)
	}
}
