// Package extract turns whatever arrives as bytes into text for the engine: plain
// text, HTML, mail in its several wrappings, PDF, office documents and archives.
//
// Nothing is dropped silently. A file that cannot be read is listed as unread,
// and text that is known to be there and was skipped is a gap, which holds its ticket.
package extract

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"strings"
	"time"

	"deskwall.example/deskwall/internal/ticket"
)

// File returns an attachment for the file, and one for each file inside it.
// The content decides the format, and mediaType may name a charset.
func File(ctx context.Context, name, mediaType string, content []byte) ticket.Extras {
	r, stop := newReader(ctx)
	defer stop()
	r.attach(file{name: name, content: content}.typed(mediaType))
	return r.extras
}

// A file is some bytes, and what their sender says of them.
type file struct {
	name      string
	mediaType string // in lower case, without parameters
	charset   string
	content   []byte
	counted   bool // as a part, before it was unpacked
	container
}

// A container is what a file lies in.
type container struct {
	path     string // the names of the files around it, each followed by a slash
	depth    int
	document bool
}

func (f file) typed(contentType string) file {
	mediaType, parameters := parseContentHeader(contentType)
	f.mediaType, f.charset = mediaType, parameters["charset"]
	return f
}

// label is the name by which people are told of the file.
func (f file) label() string {
	return strings.ToValidUTF8(f.path+cmp.Or(f.name, f.mediaType, "unnamed"), "\ufffd")
}

func (f file) extension() string { return strings.ToLower(path.Ext(f.name)) }

// inside returns the container of the files that f holds.
func (f file) inside() container {
	return container{path: f.label() + "/", depth: f.depth + 1, document: f.document}
}

// errNoText means that a file is sound, but has nothing that can be read, as with a picture.
var errNoText = errors.New("it holds no text that can be read")

// A reader gathers what one file holds, at any depth, under one set of limits.
type reader struct {
	ctx      context.Context // ends at the deadline
	deadline time.Time
	timer    *time.Timer
	extras   ticket.Extras
	warnings []string
	used     usage
}

// attach lists a file as an attachment, with as much of its text as can be read.
func (r *reader) attach(f file) {
	format := formatOf(f)
	if format == signature {
		return
	}
	if !f.counted {
		r.used.parts++
	}
	if err := r.checkLimits(f.depth); err != nil {
		r.gap(f.label(), err)
		return
	}
	at := len(r.extras.Attachments) // ahead of the files inside it
	r.extras.Attachments = append(r.extras.Attachments, ticket.Attachment{Name: f.label()})

	f.document = f.document || format.isDocument()
	text, err := r.read(f, format)
	text, tooLong := r.truncate(strings.TrimSpace(text))
	err = cmp.Or(tooLong, err)
	r.extras.Attachments[at] = ticket.Attachment{Name: f.label(), Text: text, Read: err == nil, Document: f.document}
	r.report(f.label(), err)
}

// read returns the text of a file. With an error, that is the part which could be read.
func (r *reader) read(f file, format format) (string, error) {
	if format != unknown && len(f.content) > MaxFile {
		return "", errTooLarge
	}
	switch format {
	case plainText, webPage, calendar, jsonText, xmlText:
		text, err := textOf(f, format)
		if claimsToBeBinary(f) {
			err = cmp.Or(err, errNoText)
		}
		return text, err
	case richText:
		return textOf(f, format)
	case pdf:
		return r.pdf(f)
	case office:
		return r.office(f)
	case zipArchive:
		return "", r.unzip(f)
	case gzipArchive:
		return "", r.gunzip(f)
	case mimeMessage, outlookMessage, tnef, smime, encryptedMessage:
		m := r.newMessage(f.inside())
		err := m.unwrap(f, format)
		if err != nil { // a message has text, however little of it is left
			err = skippedError(err.Error())
		}
		return strings.Join(m.texts, "\n\n"), err
	default:
		return "", errNoText
	}
}

// report makes a gap of skipped text, and a warning of any other fault in an attachment.
func (r *reader) report(name string, err error) {
	switch _, skipped := errors.AsType[skippedError](err); {
	case skipped, err != nil && r.ctx.Err() != nil:
		r.gap(name, cmp.Or(context.Cause(r.ctx), err))
	case err != nil && !errors.Is(err, errNoText):
		r.warn(name, err)
	}
}

// gap records that a part has text which was not read.
func (r *reader) gap(name string, cause error) {
	r.warn(name, cause)
	if len(r.extras.Gaps) < maxReports {
		r.extras.Gaps = append(r.extras.Gaps, fmt.Sprintf("%s (%v)", name, cause))
	}
}

func (r *reader) warn(name string, cause error) {
	if len(r.warnings) < maxReports {
		r.warnings = append(r.warnings, fmt.Sprintf("%s was not read in full: %v", name, cause))
	}
}
