package extract

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"slices"
	"strings"

	"golang.org/x/net/html/charset"

	"deskwall.example/deskwall/internal/base/lazy"
	"deskwall.example/deskwall/internal/base/textfile"
)

var (
	officeManifests = []string{"[Content_Types].xml", "word/document.xml", "META-INF/manifest.xml"}
	// The parts that hold only a template's placeholders, settings or layout.
	officeTemplate = lazy.Regexp(`(?i)^(?:ppt/\w+(?:Master|Layout)s|word/glossary|\w+/theme|META-INF)/`)
	// The parts that are files in their own right.
	officeEmbedded = lazy.Regexp(
		`(?i)(?:^|/)(?:media|embeddings|pictures)/.|\.(?:x?html?|mht|rtf|txt|docx|dat)$`)
)

// isOffice reports whether a ZIP archive is an Office Open XML or OpenDocument file.
func isOffice(content []byte) bool {
	archive, err := openZip(content)
	return err == nil && slices.ContainsFunc(archive.File, func(member *zip.File) bool {
		return slices.Contains(officeManifests, member.Name)
	})
}

// office reads every part, and not only those that it knows by name, so that
// headers, notes, comments, charts and whatever else holds paragraphs are all covered.
func (r *reader) office(f file) (string, error) {
	archive, err := openZip(f.content)
	if err != nil {
		return "", err
	}
	var text strings.Builder
	for _, member := range archive.File {
		switch {
		case officeTemplate().MatchString(member.Name):
		case strings.EqualFold(path.Ext(member.Name), ".xml"):
			partErr := r.officePart(&text, member, f.depth+1)
			if _, skipped := errors.AsType[skippedError](partErr); skipped {
				return text.String(), partErr
			}
			err = cmp.Or(err, partErr)
		case officeEmbedded().MatchString(member.Name):
			r.attachMember(member, file{name: path.Base(member.Name), container: f.inside()})
		}
	}
	if text.Len() == 0 {
		err = cmp.Or(err, errNoText)
	}
	return text.String(), err
}

func (r *reader) officePart(text *strings.Builder, member *zip.File, depth int) error {
	content, err := r.member(member, depth)
	if err != nil {
		return err
	}
	if len(content) > MaxFile {
		return errTooLarge
	}
	source := &io.LimitedReader{R: textfile.Decode(bytes.NewReader(content))}
	decoder := xml.NewDecoder(source)
	decoder.CharsetReader = func(label string, in io.Reader) (io.Reader, error) {
		if strings.EqualFold(label, "utf-16") { // which its byte-order mark has dealt with
			return in, nil
		}
		return charset.NewReaderLabel(label, in)
	}
	w := paragraphWriter{out: text}
	defer w.closeAll()
	for len(w.elements) <= maxElementDepth {
		source.N = maxXMLToken
		token, err := decoder.Token()
		switch {
		case source.N == 0:
			return errLargeToken
		case text.Len() > maxText:
			return errTooMuchText
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		}
		w.write(token)
	}
	return skippedf("its elements are nested more than %d deep", maxElementDepth)
}

const maxElementDepth = 1000

// A paragraphWriter writes out the paragraphs of an XML part. One that lies inside
// another, as a text box or a deletion does, is written apart, so that both stay whole.
type paragraphWriter struct {
	out      *strings.Builder
	elements []element
	open     [][]byte // paragraphs, the innermost last
}

type element struct {
	isParagraph bool
	holdsText   bool // its character data is text, and no field code or measurement
	isFormula   bool // a cell whose value is text
}

func (w *paragraphWriter) write(token xml.Token) {
	switch token := token.(type) {
	case xml.StartElement:
		w.start(token)
	case xml.CharData:
		if w.current().holdsText {
			w.add(string(token))
		}
	case xml.EndElement:
		w.end()
	}
}

func (w *paragraphWriter) current() element {
	if len(w.elements) == 0 {
		return element{}
	}
	return w.elements[len(w.elements)-1]
}

func (w *paragraphWriter) start(tag xml.StartElement) {
	e := element{holdsText: strings.HasSuffix(tag.Name.Space, "opendocument:xmlns:text:1.0")}
	switch tag.Name.Local {
	case "p", "h", "si", "is", "del", "note", "rPh", "comment":
		e.isParagraph = true
	case "text", "title", "desc", "description", "subject": // a threaded comment, alternative text, a property
		e.isParagraph, e.holdsText = true, true
	case "t", "delText":
		e.holdsText = true
	case "v":
		e.isParagraph, e.holdsText = w.current().isFormula, w.current().isFormula
	case "br", "cr", "line-break":
		w.add("\n")
	case "tab", "ptab", "s":
		w.add(" ")
	case "noBreakHyphen":
		w.add("-")
	}
	for _, attribute := range tag.Attr {
		if attribute.Name.Local == "descr" { // alternative text
			w.paragraph([]byte(attribute.Value))
		}
		e.isFormula = e.isFormula || attribute.Name.Local == "t" && attribute.Value == "str"
	}
	if e.isParagraph {
		w.open = append(w.open, nil)
	}
	w.elements = append(w.elements, e)
}

func (w *paragraphWriter) add(text string) {
	if last := len(w.open) - 1; last >= 0 {
		w.open[last] = append(w.open[last], text...)
	}
}

func (w *paragraphWriter) end() {
	if last := len(w.open) - 1; w.current().isParagraph {
		w.paragraph(w.open[last])
		w.open = w.open[:last]
	}
	w.elements = w.elements[:len(w.elements)-1]
}

// closeAll keeps the text of a part that breaks off.
func (w *paragraphWriter) closeAll() {
	for len(w.elements) > 0 {
		w.end()
	}
}

func (w *paragraphWriter) paragraph(text []byte) {
	if trimmed := bytes.TrimSpace(text); len(trimmed) > 0 {
		w.out.Write(trimmed)
		w.out.WriteString("\n\n")
	}
}
