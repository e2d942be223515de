package extract

import (
	"bytes"
	"cmp"
	"encoding/json"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/cention-sany/utf7"
	htmlcharset "golang.org/x/net/html/charset"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"
	utf "golang.org/x/text/encoding/unicode"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/base/lazy"
	"deskwall.example/deskwall/internal/base/textfile"
	"deskwall.example/deskwall/internal/usererr"
)

var (
	lineEnds        = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\x00", "")
	calendarFolds   = strings.NewReplacer("\n ", "", "\n\t", "")
	calendarEscapes = strings.NewReplacer(`\n`, "\n", `\N`, "\n", `\,`, ",", `\;`, ";", `\\`, `\`)
	jsonString      = lazy.Regexp(`"(?:[^"\\\n]|\\.)*"`)
	xmlStartTag     = lazy.Regexp(`<(\pL[^\s/>]*)(?:[^<>"']|"[^"<]*"|'[^'<]*')*>`)
	xmlWordyValue   = lazy.Regexp(`\s([\pL\d:._-]+)\s*=\s*(?:"([^" ]* [^"]*)"|'([^' ]* [^']*)')`)
)

// textOf returns the words of a file in one of the formats that are text themselves.
func textOf(f file, format format) (string, error) {
	if format == richText {
		return textOfRTF(f.content)
	}
	if format == webPage && f.charset == "" {
		_, f.charset, _ = htmlcharset.DetermineEncoding(f.content, "")
	}
	text, err := decode(f.content, f.charset)
	switch format {
	case webPage:
		text = engine.PlainText(text)
	case calendar:
		text = calendarEscapes.Replace(calendarFolds.Replace(text))
	case jsonText:
		text = jsonString().ReplaceAllStringFunc(text, unescapeJSON)
	case xmlText:
		text = xmlStartTag().ReplaceAllStringFunc(text, attributesAsElements)
	}
	if strings.Contains(text, "-----BEGIN PGP MESSAGE-----") {
		err = cmp.Or(err, errEncrypted)
	}
	return text, err
}

// attributesAsElements moves each attribute of several words out of an XML tag, where the engine would not
// read it. It becomes a child element, so that it keeps the name by which the gateway may withhold it.
func attributesAsElements(tag string) string {
	var children []byte
	for _, match := range xmlWordyValue().FindAllStringSubmatchIndex(tag, -1) {
		children = xmlWordyValue().ExpandString(children, "\n<${1}>${2}${3}</${1}>\n\n", tag, match)
	}
	rest := xmlWordyValue().ReplaceAllString(tag, "")
	if open, isEmpty := strings.CutSuffix(rest, "/>"); isEmpty && children != nil {
		return open + ">" + string(children) + "</" + xmlStartTag().FindStringSubmatch(tag)[1] + ">"
	}
	return rest + string(children)
}

func unescapeJSON(literal string) string {
	var text string
	if json.Unmarshal([]byte(literal), &text) != nil {
		return literal
	}
	return `"` + lineEnds.Replace(text) + `"`
}

// decode reads text in the charset that its sender declared, and gives it LF line ends.
// Mail programs send UTF-8 under any label, and nobody can save a mail again, so valid
// UTF-8 outranks the label and no byte is refused. With an error, the text is a best effort.
func decode(content []byte, charset string) (string, error) {
	named := encodingNamed(charset)
	var err error
	switch {
	case named == encoding.Replacement, named == nil && charset != "" && !utf8.Valid(content):
		named, err = encoding.Nop, skippedf("it is in the charset %s", usererr.Quote(charset))
	case named == nil, named == utf.UTF8, named == charmap.Windows1252, isMultibyteUTF8(content):
		named = encoding.Nop
	}
	decoded, decodeErr := textfile.DecodeBytes(content, named)
	if decodeErr != nil {
		decoded, err = content, skippedf("it is not in the charset %s", usererr.Quote(charset))
	}
	return lineEnds.Replace(invalidAsWindows1252(decoded)), err
}

func encodingNamed(charset string) encoding.Encoding {
	if strings.HasSuffix(strings.ToLower(charset), "utf-7") { // as in Exchange's bounces
		return utf7.UTF7
	}
	if named, err := htmlindex.Get(charset); err == nil {
		return named
	}
	named, _ := ianaindex.IANA.Encoding(charset) // nil if it is unknown
	return named
}

func isMultibyteUTF8(content []byte) bool {
	return utf8.Valid(content) && utf8.RuneCount(content) < len(content) && bytes.IndexByte(content, 0) < 0
}

// invalidAsWindows1252 reads UTF-8, and any byte that is no part of it as Windows-1252.
func invalidAsWindows1252(content []byte) string {
	if utf8.Valid(content) {
		return string(content)
	}
	var text strings.Builder
	for len(content) > 0 {
		r, size := utf8.DecodeRune(content)
		if r == utf8.RuneError && size == 1 {
			r = charmap.Windows1252.DecodeByte(content[0])
		}
		text.WriteRune(r)
		content = content[size:]
	}
	return text.String()
}

// isText reports whether a file that starts with head is text.
func isText(head []byte, charset string) bool {
	text, _ := decode(head, charset)
	_, name, _ := htmlcharset.DetermineEncoding(head, "text/plain; charset="+charset)
	if bytes.IndexByte(head, 0) >= 0 && !strings.HasPrefix(name, "utf-16") {
		// Zeros pad a log and fill UTF-16 that has no mark, but among bytes that are not UTF-8 they mean data.
		text = lineEnds.Replace(string(head))
	}
	return isLegible(text) && (text != "" || len(head) == 0)
}

// isLegible tells text from binary data, a tenth of which is control characters.
func isLegible(text string) bool {
	const escape = '\x1b' // colours a log
	var all, illegible int
	for _, r := range text {
		all++
		if r == utf8.RuneError || unicode.In(r, unicode.Cc, unicode.Co) && !unicode.IsSpace(r) && r != escape {
			illegible++
		}
	}
	return illegible*20 <= all
}
