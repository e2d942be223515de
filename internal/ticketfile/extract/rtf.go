package extract

import (
	"bytes"
	"cmp"
	"encoding/hex"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/base/lazy"
)

var (
	rtfControlWord = lazy.Regexp(`^\\([a-zA-Z]{1,32})(-?\d{1,9})? ?`)
	// Groups that hold no text. So does one that starts with \*, unless it is in rtfTextGroups.
	rtfDataGroups = strings.Fields(`fonttbl colortbl stylesheet info pict objdata fldinst listtable pntext sn sv`)
	rtfTextGroups = strings.Fields(`htmltag annotation footnote shpinst do`)
	rtfCharacters = map[string]string{
		"par": "\n", "line": "\n", "\n": "\n", "\r": "\n", "row": "\n", "cell": "\n", "page": "\n", "sect": "\n",
		"footnote": "\n", "annotation": "\n", "shptxt": "\n", "tab": "\t", "~": " ", "emspace": " ", "enspace": " ",
		"_": "-", "endash": "–", "emdash": "—", "bullet": "•", "lquote": "‘", "rquote": "’", "ldblquote": "“",
		"rdblquote": "”", `\`: `\`, "{": "{", "}": "}",
	}
)

// rtfState is what a group inherits from the one around it.
type rtfState struct {
	isData      bool
	isRendering bool // it only repeats, as RTF, the HTML that the document wraps
	fallback    int  // how many characters follow each \u, for readers that know no Unicode
}

type rtfReader struct {
	rtfState
	outer    []rtfState
	charset  string
	wrapsWeb bool
	optional bool // the last token was \*
	skip     int  // characters of fallback yet to come
	bytes    []byte
	units    []uint16
	text     strings.Builder
	err      error
}

// textOfRTF returns the words of an RTF document, or of the HTML that Outlook has wrapped in one.
func textOfRTF(content []byte) (string, error) {
	r := rtfReader{rtfState: rtfState{fallback: 1}}
	for len(content) > 0 && len(r.outer) <= maxElementDepth {
		content = content[r.next(content):]
	}
	r.flush()
	if len(content) > 0 {
		r.err = skippedf("its groups are nested more than %d deep", maxElementDepth)
	}
	if r.wrapsWeb {
		return engine.PlainText(r.text.String()), r.err
	}
	return r.text.String(), r.err
}

// next reads one token, and returns its size.
func (r *rtfReader) next(rest []byte) int {
	switch b := rest[0]; {
	case b == '{':
		r.outer = append(r.outer, r.rtfState)
	case b == '}' && len(r.outer) > 0:
		r.rtfState, r.outer, r.skip = r.outer[len(r.outer)-1], r.outer[:len(r.outer)-1], 0
	case b == '\r', b == '\n', b == 0:
	case b != '\\' || len(rest) == 1:
		r.writeByte(b)
	case bytes.HasPrefix(rest, []byte(`\'`)) && len(rest) >= 4:
		if decoded, err := hex.DecodeString(string(rest[2:4])); err == nil {
			r.writeByte(decoded[0])
		}
		return 4
	default:
		match := rtfControlWord().FindSubmatch(rest[:min(len(rest), 48)])
		if match == nil {
			r.control(string(rest[1:2]), 0)
			return 2
		}
		parameter, err := strconv.Atoi(string(match[2]))
		if err != nil {
			parameter = 1
		}
		if string(match[1]) == "bin" {
			return min(len(match[0])+max(parameter, 0), len(rest))
		}
		r.control(string(match[1]), parameter)
		return len(match[0])
	}
	return 1
}

func (r *rtfReader) control(word string, parameter int) {
	if slices.Contains(rtfDataGroups, word) || r.optional && !slices.Contains(rtfTextGroups, word) {
		r.isData = true
	}
	r.optional = word == "*"
	switch word {
	case "ansicpg":
		r.charset = charsetOfCodePage(parameter)
	case "fromhtml":
		r.wrapsWeb = true
	case "htmlrtf":
		r.isRendering = parameter != 0
	case "htmltag":
		r.isRendering = false
	case "uc":
		r.fallback = parameter
	case "u":
		r.writeUnits(uint16(parameter))
		r.skip = r.fallback
	default:
		r.writeUnits(utf16.Encode([]rune(rtfCharacters[word]))...)
	}
}

func (r *rtfReader) writeByte(b byte) {
	switch {
	case r.skip > 0:
		r.skip--
	case !r.isData && !r.isRendering:
		if len(r.units) > 0 {
			r.flush()
		}
		r.bytes = append(r.bytes, b)
	}
}

func (r *rtfReader) writeUnits(units ...uint16) {
	if !r.isData && !r.isRendering {
		r.units = append(r.units, units...)
	}
}

// flush decodes whole runs, since one character may take several bytes or units. The bytes came first.
func (r *rtfReader) flush() {
	text, err := decode(r.bytes, r.charset)
	r.text.WriteString(text + string(utf16.Decode(r.units)))
	r.bytes, r.units, r.err = r.bytes[:0], r.units[:0], cmp.Or(r.err, err)
}
