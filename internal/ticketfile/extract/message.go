package extract

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"net/textproto"
	"strings"
	"unicode"

	"deskwall.example/deskwall/internal/base/lazy"
	"deskwall.example/deskwall/internal/ticket"
)

// A Message is a mail, read as a ticket.
type Message struct {
	// Header holds decoded text. The caller chooses which of it to pass to [ProseHeaders].
	Header textproto.MIMEHeader
	// Texts are the body, then any other text, with attached messages as forwarded text.
	Texts []string
	ticket.Extras
	// Warnings name the parts that were damaged, encrypted or past a limit.
	Warnings []string
}

// Mail reads a MIME or Outlook message. A damaged part costs only itself.
func Mail(ctx context.Context, content []byte) Message {
	r, stop := newReader(ctx)
	defer stop()
	m := r.newMessage(container{})
	if !IsOutlookMessage(content) {
		m.header = m.entity(entity{raw: content})
	} else if err := m.outlook(content); err != nil {
		r.gap("the message", err)
	}
	return Message{Header: m.header, Texts: m.texts, Extras: r.extras, Warnings: r.warnings}
}

// A message gathers the texts of one mail. Its attachments go to the reader.
type message struct {
	*reader
	container
	header textproto.MIMEHeader
	texts  []string
	seen   map[[sha256.Size]byte]bool // the words of each text
}

func (r *reader) newMessage(in container) *message {
	return &message{reader: r, container: in, header: textproto.MIMEHeader{}, seen: map[[sha256.Size]byte]bool{}}
}

// The plain form of a mail spells out links and pictures, as <https://…> and [cid:…].
var spelledOut = lazy.Regexp(`<(?:https?|mailto|tel):[^\s<>]*>|\[cid:[^\s\[\]]*\]`)

// add keeps a text, unless an earlier one differs from it only in layout, punctuation
// and links. Alternatives should say the same, but nothing makes them.
func (m *message) add(text string) {
	text = strings.TrimSpace(text)
	isSeparator := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	hash := sha256.New()
	for word := range strings.FieldsFuncSeq(spelledOut().ReplaceAllString(text, " "), isSeparator) {
		hash.Write([]byte(strings.ToLower(word) + " "))
	}
	if words := [sha256.Size]byte(hash.Sum(nil)); text != "" && !m.seen[words] {
		m.texts, m.seen[words] = append(m.texts, text), true
	}
}

// addBody adds a part that a mail program shows as the message's own text.
func (m *message) addBody(name string, f file, format format) {
	text, err := textOf(f, format)
	var files []file
	m.add(uuencodedFile().ReplaceAllStringFunc(text, func(block string) string {
		content, err := decodeUU([]byte(block))
		if err != nil {
			return block
		}
		files = append(files, file{
			name: uuencodedFile().FindStringSubmatch(block)[1], content: content, container: f.container,
		})
		return ""
	}))
	if err != nil {
		m.gap(name, err)
	}
	for _, inner := range files {
		inner.depth++
		m.addPart(inner)
	}
}

// A file in the text of a message, as Outlook can still be set to send it.
var uuencodedFile = lazy.Regexp("begin [0-7]{3} (.+)\n(?:[ -`]*\n)+end")

// addPart takes a file that came with the message, and which may be more of the message.
func (m *message) addPart(f file) {
	switch format := formatOf(f); format {
	case mimeMessage, outlookMessage, tnef, smime, encryptedMessage:
		if err := m.unwrap(f, format); err != nil {
			m.extras.Attachments = append(m.extras.Attachments, ticket.Attachment{Name: f.label()})
			m.gap(f.label(), err)
		}
	default:
		m.attach(f)
	}
}

// unwrap reads a file that is a message of its own, or a wrapping of this one.
func (m *message) unwrap(f file, format format) error {
	err := m.countPart(f.depth)
	switch {
	case err != nil:
	case format == tnef:
		return m.tnef(f)
	case format == smime:
		return m.smime(f)
	case format == encryptedMessage:
		return errEncrypted
	case format == outlookMessage:
		m.forward(f, func(inner *message) { err = inner.outlook(f.content) })
	case f.mediaType == "multipart/signed": // as Outlook stores a signed message
		m.entity(entity{raw: f.content, depth: f.depth + 1})
	default:
		for raw := range mboxMessages(f.content) {
			m.forward(f, func(inner *message) { inner.header = inner.entity(entity{raw: raw, depth: inner.depth}) })
			if m.used.parts > maxParts { // which has been reported
				break
			}
		}
	}
	return err
}

// forward adds the message that read finds in f, as a mail program would quote it.
func (m *message) forward(f file, read func(*message)) {
	inner := m.newMessage(f.inside())
	read(inner)
	m.addFields(ProseHeaders(inner.header))
	if len(inner.header)+len(inner.texts) > 0 {
		text := fmt.Sprintf("---------- Forwarded message ----------\nFrom: %s\nSubject: %s\n\n%s",
			inner.header.Get("From"), strings.Join(inner.header["Subject"], "\n"), strings.Join(inner.texts, "\n\n"))
		m.used.unpacked += len(text)
		m.add(text)
	}
}

func (m *message) addFields(fields []ticket.Field) {
	m.extras.Fields = append(m.extras.Fields, fields...)
}

// partName names a part by its IMAP section number, which is empty for the whole message.
func (m *message) partName(section string) string {
	whole := cmp.Or(strings.TrimSuffix(m.path, "/"), "the message")
	if section == "" {
		return whole
	}
	return "part " + section + " of " + whole
}
