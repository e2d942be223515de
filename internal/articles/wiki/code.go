package wiki

import (
	"strings"

	"deskwall.example/deskwall/internal/base/lazy"
)

// Punctuation in code is moved to a private-use plane while the text around it is rewritten.
const (
	maskOffset  = 0x10FF00
	punctuation = `<>{}[]%=:!~&#^\*.'"`
)

var (
	fence    = lazy.Regexp("^[ \t>]*(```+|~~~+)([^`]*)$")
	codeSpan = lazy.Regexp("`[^`\n]+`")
)

// A Fence follows a text line by line, in and out of its fenced code. The zero value is outside.
type Fence struct{ opening string }

// Encloses takes the next line, and reports whether it is code or a fence.
func (f *Fence) Encloses(line string) bool {
	found := fence().FindStringSubmatch(line)
	switch {
	case found == nil:
		return f.opening != ""
	case f.opening == "":
		f.opening = found[1]
	case strings.HasPrefix(found[1], f.opening):
		f.opening = ""
	}
	return true
}

func maskCode(text string) string {
	var b strings.Builder
	var code Fence
	for line := range strings.Lines(text) {
		if code.Encloses(line) {
			b.WriteString(mask(line))
		} else {
			b.WriteString(codeSpan().ReplaceAllStringFunc(line, mask))
		}
	}
	return b.String()
}

func mask(code string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(punctuation, r) {
			return r + maskOffset
		}
		return r
	}, code)
}

func unmaskCode(text string) string {
	return strings.Map(func(r rune) rune {
		if r > maskOffset && strings.ContainsRune(punctuation, r-maskOffset) {
			return r - maskOffset
		}
		return r
	}, text)
}
