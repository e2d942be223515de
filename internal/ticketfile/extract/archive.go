package extract

import (
	"archive/zip"
	"bytes"
	"cmp"
	"compress/gzip"
	"errors"
	"path"
	"strings"

	"deskwall.example/deskwall/internal/ticket"
)

func openZip(content []byte) (*zip.Reader, error) {
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	if errors.Is(err, zip.ErrInsecurePath) { // nothing is written to disk
		return archive, nil
	}
	return archive, err
}

func (r *reader) unzip(f file) error {
	archive, err := openZip(f.content)
	if err != nil {
		return err
	}
	for _, member := range archive.File {
		if !member.FileInfo().IsDir() && !strings.HasPrefix(member.Name, "__MACOSX/") {
			r.attachMember(member, file{name: member.Name, container: f.inside()})
		}
	}
	return nil
}

// attachMember attaches f, whose content is a member of a ZIP archive.
func (r *reader) attachMember(member *zip.File, f file) {
	var err error
	f.content, err = r.member(member, f.depth)
	if err == nil {
		f.counted = true
		r.attach(f)
		return
	}
	if r.used.parts <= maxParts {
		r.extras.Attachments = append(r.extras.Attachments, ticket.Attachment{Name: f.label()})
	}
	r.report(f.label(), err)
}

func (r *reader) member(member *zip.File, depth int) ([]byte, error) {
	if err := r.countPart(depth); err != nil {
		return nil, err
	}
	const encryptedFlag = 1
	if member.Flags&encryptedFlag != 0 {
		return nil, errPassword
	}
	stream, err := member.Open()
	if err != nil {
		return nil, err
	}
	defer stream.Close()
	return r.unpack(stream)
}

var errPassword = errors.New("it needs a password")

// gunzip also attaches what precedes a fault, since a log may be packed while it is written.
func (r *reader) gunzip(f file) error {
	stream, err := gzip.NewReader(bytes.NewReader(f.content))
	if err != nil {
		return err
	}
	content, err := r.unpack(stream)
	name := cmp.Or(stream.Name, strings.TrimSuffix(path.Base(f.label()), path.Ext(f.name)))
	r.attach(file{name: name, content: content, container: f.inside()})
	return err
}
