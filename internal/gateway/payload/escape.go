package payload

import (
	"encoding/json"
	"strconv"
	"strings"

	"deskwall.example/deskwall/internal/base/lazy"
)

const escapeSyntax = `(?:\\u[[:xdigit:]]{4})+|\\U[[:xdigit:]]{8}|\\x[[:xdigit:]]{2}|\\\r?\n\s*\\?|\\[nrt'"` +
	"`" + `/\\]`

var (
	escape = lazy.Regexp(escapeSyntax)
	// In prose, the backslashes of a Windows path are no escapes, and YAML's doubled apostrophe is one.
	escapeOrPath = lazy.Regexp(
		`\b[A-Za-z]:\\[^\s'"]*|\B\\\\[\w.-]+\\[^\s'"]*|\\[a-z][\w-]*\.[a-z]{3,4}\b|\b''\b|` + escapeSyntax,
	)
)

// Unescape resolves the escapes of a quoted string.
func Unescape(text string) string { return escape().ReplaceAllStringFunc(text, resolveEscape) }

// UnescapeProse resolves the escapes in what could not be parsed, such as JSON that was cut short.
func UnescapeProse(text string) string {
	if !strings.Contains(text, `\`) && !strings.Contains(text, "''") {
		return text
	}
	return escapeOrPath().ReplaceAllStringFunc(text, func(match string) string {
		switch {
		case match == "''":
			return "'"
		case escape().FindString(match) == match:
			return resolveEscape(match)
		default:
			return match
		}
	})
}

func resolveEscape(sequence string) (text string) {
	switch sequence[1] {
	case '\r', '\n':
		return ""
	case 'u', 'n', 'r', 't':
		_ = json.Unmarshal([]byte(`"`+sequence+`"`), &text) // the syntax has been matched
		return text
	case 'U', 'x':
		code, _ := strconv.ParseInt(sequence[2:], 16, 32) // too large a number becomes U+FFFD
		return string(rune(code))
	default:
		return sequence[1:]
	}
}
