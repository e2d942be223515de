package extract

import (
	"bufio"
	"bytes"
	"cmp"
	"net/textproto"
	"strings"

	"github.com/jhillyerd/enmime/v2"

	"deskwall.example/deskwall/internal/base/lazy"
)

// A part is an entity with its header decoded.
type part struct {
	header      textproto.MIMEHeader
	strayLines  string // in the header, and no part of it, as when the blank line is missing
	body        []byte
	mediaType   string
	parameters  map[string]string
	disposition string
	fileName    string
}

var headerName = lazy.Regexp(`^[!-9;-~]+[ \t]?:`)

func parsePart(raw []byte) (p part, err error) {
	raw = bytes.TrimPrefix(raw, []byte("\ufeff"))
	if trimmed := bytes.TrimLeft(raw, "\r\n"); len(raw)-len(trimmed) > 2 && headerName().Match(trimmed) {
		raw = trimmed
	}
	var block, stray []byte
	block, stray, p.body = cutHeader(raw)
	if len(block) > maxHeader {
		return p, errLargeHeader
	}
	p.header, err = enmime.ReadHeader(bufio.NewReader(bytes.NewReader(block)), ignoreFaults{})
	if err != nil {
		return p, err
	}
	p.mediaType, p.parameters = parseContentHeader(p.header.Get("Content-Type"))
	if !strings.Contains(p.mediaType, "/") {
		p.mediaType = ""
	}
	// Bytes that are not ASCII have no place in a header. Senders write them as they write the body.
	charset := p.parameters["charset"]
	if kept, _ := decode([]byte("Az+"), charset); kept != "Az+" {
		charset = ""
	}
	disposition, parameters := parseContentHeader(p.header.Get("Content-Disposition"))
	p.disposition, p.fileName = disposition, decodeHeader(cmp.Or(parameters["filename"], p.parameters["name"]), charset)
	p.strayLines = decodeHeader(string(stray), charset)
	for _, values := range p.header {
		for i, value := range values {
			values[i] = decodeHeader(value, charset)
		}
	}
	if p.fileName != "" && p.header.Get("Content-Description") == p.fileName { // as Outlook writes it
		p.header.Del("Content-Description")
	}
	return p, nil
}

// cutHeader returns the lines of a header, the other lines among them, and the body.
func cutHeader(raw []byte) (header, stray, body []byte) {
	if !headerName().Match(raw) {
		if rest, blank := bytes.CutPrefix(bytes.TrimPrefix(raw, []byte("\r")), []byte("\n")); blank {
			return nil, nil, rest
		}
		return nil, nil, raw
	}
	body = raw
	for line := range bytes.Lines(raw) {
		body = body[len(line):]
		switch {
		case len(bytes.TrimRight(line, "\r\n")) == 0, len(header) > maxHeader:
			return header, stray, body
		case len(bytes.TrimSpace(line)) == 0: // perhaps meant as the blank line, so what follows is not folded
			stray = append(stray, '\n')
		case headerName().Match(line), len(stray) == 0 && (line[0] == ' ' || line[0] == '\t'),
			bytes.HasSuffix(bytes.TrimSpace(header), []byte(";")) && bytes.Contains(line, []byte("=")):
			header = append(header, line...)
		default:
			stray = append(stray, line...)
		}
	}
	return header, stray, body
}

// ignoreFaults is for a header whose stray lines have been taken out.
type ignoreFaults struct{}

func (ignoreFaults) AddError(string, string, ...any)   {}
func (ignoreFaults) AddWarning(string, string, ...any) {}

// The groups of an encoded word are its charset, its encoding and its text.
var encodedWord = lazy.Regexp(`=\?([^?\s*]+)[^?\s]*\?([bBqQ])\?(.*?)\?=`)

// decodeHeader is more lenient than [mime.WordDecoder], which leaves a word encoded if it
// lacks padding or is in an unknown charset, and garbles a character that two words share.
func decodeHeader(value, charset string) string {
	var text strings.Builder
	var pending []byte
	pendingCharset := charset
	write := func(content []byte, in string) {
		if !strings.EqualFold(in, pendingCharset) {
			decoded, _ := decode(pending, pendingCharset) // a best effort is better than the encoded word
			text.WriteString(decoded)
			pending = nil
		}
		pending, pendingCharset = append(pending, content...), in
	}
	end := 0
	for _, at := range encodedWord().FindAllStringSubmatchIndex(value, -1) {
		if between := value[end:at[0]]; strings.TrimSpace(between) != "" {
			write([]byte(between), charset)
		}
		encoded, encoding := value[at[6]:at[7]], "base64"
		if strings.EqualFold(value[at[4]:at[5]], "q") {
			encoded, encoding = strings.NewReplacer("_", "=20", " ", "=20").Replace(encoded), "quoted-printable"
		}
		content, err := decodeTransfer([]byte(encoded), encoding)
		if err != nil {
			content = append(content, " "+encoded...)
		}
		write(content, value[at[2]:at[3]])
		end = at[1]
	}
	write([]byte(value[end:]), charset)
	decoded, _ := decode(pending, pendingCharset)
	return text.String() + decoded
}
