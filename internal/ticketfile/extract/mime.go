package extract

import (
	"bytes"
	"cmp"
	"errors"
	"iter"
	"net/textproto"
	"strconv"
	"strings"

	"github.com/jhillyerd/enmime/v2/mediatype"

	"deskwall.example/deskwall/internal/base/lazy"
	"deskwall.example/deskwall/internal/ticket"
	"deskwall.example/deskwall/internal/usererr"
)

// An entity is a MIME message, or a part of one.
type entity struct {
	raw         []byte
	section     string // such as 2.1
	depth       int
	defaultType string
}

// The parts of a bounce or a receipt that hold only header lines.
var headerPart = lazy.Regexp(`^(?:text|message)/.*(?:-headers|-status|-notification|-report)$`)

// entity reads an entity and those inside it, and returns its header.
//
// The walk is not left to enmime, whose time doubles with each level, which drops
// the text around parts, and which fails a whole message for one bad part.
func (m *message) entity(e entity) textproto.MIMEHeader {
	name := m.partName(e.section)
	p, err := parsePart(e.raw)
	err = cmp.Or(m.countPart(e.depth), err)
	if err != nil {
		m.gap(name, err)
		return nil
	}
	if e.section != "" {
		m.addFields(partFields(p.header))
	}
	switch mediaType := cmp.Or(p.mediaType, e.defaultType, "text/plain"); {
	case strings.HasPrefix(mediaType, "multipart/"):
		err = m.multipart(e, p)
	case mediaType == "message/partial", mediaType == "message/external-body":
		err = cmp.Or(m.readLeaf(e, p, "text/plain"), errElsewhere)
	default:
		err = m.readLeaf(e, p, mediaType)
	}
	if err != nil {
		m.gap(name, err)
	}
	m.add(p.strayLines)
	return p.header
}

var errElsewhere = errors.New("the rest of it was sent separately")

func (m *message) readLeaf(e entity, p part, mediaType string) error {
	content, err := decodeTransfer(p.body, p.header.Get("Content-Transfer-Encoding"))
	m.used.unpacked += len(content)
	f := file{
		name: p.fileName, mediaType: mediaType, charset: p.parameters["charset"], content: content, counted: true,
		container: container{path: m.path, depth: e.depth, document: m.document},
	}
	isShown := p.disposition == "inline" || p.disposition != "attachment" && p.fileName == ""
	format := formatOf(f)
	if format == mimeMessage && e.section != "" {
		f.name = cmp.Or(f.name, "part "+e.section)
	}
	switch {
	case headerPart().MatchString(mediaType):
		return cmp.Or(err, m.headerLines(m.partName(e.section), f))
	case !isShown || !strings.HasPrefix(mediaType, "text/") && !strings.HasPrefix(mediaType, "multipart/"):
		m.addPart(f)
		if format == signature || isMedia(f) {
			return nil // no text was lost
		}
	case format == richText:
		m.addBody(m.partName(e.section), f, format)
	case format == unknown, format.isText(), format == mimeMessage:
		m.addBody(m.partName(e.section), f, textFormat(f, content))
	default:
		m.addPart(f)
	}
	return err
}

// headerLines reads the prose in blocks of header lines, and passes over what servers wrote there.
func (m *message) headerLines(name string, f file) error {
	for len(f.content) > 0 {
		p, err := parsePart(bytes.TrimLeft(f.content, "\r\n"))
		err = cmp.Or(err, m.countPart(f.depth))
		if err != nil {
			return err
		}
		m.addFields(partFields(p.header))
		m.add(p.strayLines)
		f.content = p.body
		if len(p.header) == 0 {
			m.addBody(name, f, plainText)
			break
		}
	}
	return nil
}

func (m *message) multipart(e entity, p part) error {
	boundary := p.parameters["boundary"]
	sections := splitMultipart(p.body, boundary)
	if len(sections.parts) == 0 {
		if boundary == "" && !bytes.Contains(p.body, []byte("\nContent-")) {
			return m.readLeaf(e, p, p.mediaType)
		}
		return cmp.Or(m.readLeaf(e, p, p.mediaType),
			skippedf("no part starts with the boundary %s", usererr.Quote(boundary)))
	}
	if p.mediaType == "multipart/encrypted" {
		return errEncrypted
	}
	for i, raw := range sections.parts {
		child := entity{raw: raw, section: strings.TrimPrefix(e.section+"."+strconv.Itoa(i+1), "."), depth: e.depth + 1}
		if p.mediaType == "multipart/digest" {
			child.defaultType = "message/rfc822"
		}
		m.entity(child)
	}
	outside, _ := decode(sections.outside, "") // which fails only for a named charset
	if text := strings.TrimSpace(vocabulary().preamble.ReplaceAllString(outside, "")); text != "" {
		m.addFields([]ticket.Field{{Name: "text outside the parts", Text: text}})
	}
	if bytes.Contains(bytes.ToLower(sections.outside), []byte("content-transfer-encoding:")) {
		return errors.New("it has a part outside its boundaries")
	}
	return nil
}

type multipartBody struct {
	parts   [][]byte
	outside []byte // the preamble and the epilogue
}

// splitMultipart needs no closing boundary, and reads on past one. It returns
// at most one part more than may be read.
func splitMultipart(body []byte, boundary string) (sections multipartBody) {
	start, at, inPart := 0, 0, false
	cut := func() {
		if inPart {
			raw := bytes.TrimSuffix(body[start:at], []byte("\n"))
			sections.parts = append(sections.parts, bytes.TrimSuffix(raw, []byte("\r")))
		} else {
			sections.outside = append(sections.outside, body[start:at]...)
		}
	}
	delimiter := []byte("--" + boundary)
	for line := range bytes.Lines(body) {
		rest, found := bytes.CutPrefix(line, delimiter)
		rest = bytes.TrimSpace(rest)
		if found && boundary != "" && (len(rest) == 0 || string(rest) == "--") && len(sections.parts) < maxParts {
			cut()
			start, inPart = at+len(line), len(rest) == 0
		}
		at += len(line)
	}
	cut()
	return sections
}

// parseContentHeader returns what it can of a malformed value.
func parseContentHeader(value string) (string, map[string]string) {
	const longest = 4 << 10 // the parser's time grows faster than the value
	kind, parameters, _, err := mediatype.Parse(value[:min(len(value), longest)])
	if err != nil {
		kind, _, _ = strings.Cut(strings.ToLower(value), ";")
	}
	return strings.TrimSpace(kind), parameters
}

var (
	// A sentence that starts with "From" is told from an mbox's separator by the
	// date, and by the header on the next line.
	mboxSeparator = lazy.Regexp(`^From (?:\S*|.*(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? .*\d:\d\d.*)\r?\n[\w-]+:`)
	headerBlock   = lazy.Regexp(`^(?:[\w-]+:.*\n(?:[ \t]+\S.*\n)*)+`)
	mailHeader    = lazy.Regexp(`(?im)^(?:from|to|subject|date|received|message-id|mime-version|return-path):`)
)

// IsMessage reports whether text starts with the header of a mail.
func IsMessage(head []byte) bool { return len(mailHeader().FindAll(headerBlock().Find(head), 2)) == 2 }

// IsMbox reports whether text starts with the line that precedes each message of an mbox.
func IsMbox(head []byte) bool {
	const enough = 512
	return bytes.HasPrefix(head, []byte("From ")) && mboxSeparator().Match(head[:min(len(head), enough)])
}

// mboxMessages yields the messages of an mbox, or else the content as one message.
func mboxMessages(content []byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		start, at := 0, 0
		if IsMbox(content) {
			for line := range bytes.Lines(content) {
				if IsMbox(content[at:]) {
					if at > 0 && !yield(content[start:at]) {
						return
					}
					start = at + len(line)
				}
				at += len(line)
			}
		}
		yield(content[start:])
	}
}
