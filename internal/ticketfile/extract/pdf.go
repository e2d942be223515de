package extract

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"strings"
	"sync"

	"github.com/klippa-app/go-pdfium"
	pdferrors "github.com/klippa-app/go-pdfium/errors"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"
	"github.com/klippa-app/go-pdfium/webassembly"
	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"
)

const (
	maxPDFMemory = 256 << 20
	wasmPageSize = 64 << 10
)

// pdfWorkers compiles PDFium when the first PDF arrives. It runs as WebAssembly,
// so that a bad file can reach no file or socket, and its memory and time can be bounded.
var pdfWorkers = sync.OnceValues(func() (pdfium.Pool, error) {
	ctx := experimental.WithCompilationWorkers(context.Background(), runtime.GOMAXPROCS(0))
	allocate := func(_, _ uint64) experimental.LinearMemory { return new(pdfMemory) }
	return webassembly.Init(webassembly.Config{
		Context:  experimental.WithMemoryAllocator(ctx, experimental.MemoryAllocatorFunc(allocate)),
		MaxTotal: 2,
		FSConfig: wazero.NewFSConfig(),
		Stdout:   io.Discard,
		Stderr:   io.Discard,
		RuntimeConfig: wazero.NewRuntimeConfig().
			WithCoreFeatures(api.CoreFeaturesV2 | experimental.CoreFeaturesExceptionHandling).
			WithMemoryLimitPages(maxPDFMemory / wasmPageSize).
			WithCloseOnContextDone(true),
	})
})

// A pdfMemory is a worker's memory. It grows in few steps, since the copies that
// wazero's own small steps leave behind add up to several times the limit.
type pdfMemory struct{ bytes []byte }

func (m *pdfMemory) Reallocate(size uint64) []byte {
	if size > uint64(cap(m.bytes)) {
		room := max(size, 4*uint64(cap(m.bytes)))
		if room > maxPDFMemory/2 {
			room = maxPDFMemory
		}
		m.bytes = append(make([]byte, 0, room), m.bytes...)
	}
	m.bytes = m.bytes[:size]
	return m.bytes
}

// Free leaves it to the collector, since a worker that is killed may still be running.
func (*pdfMemory) Free() {}

func (r *reader) pdf(f file) (string, error) {
	resume := r.pause()
	workers, err := runGuarded(r.ctx, pdfWorkers)
	resume()
	if err != nil {
		return "", skippedf("the PDF reader did not start: %v", err)
	}
	worker, err := workers.GetInstanceWithContext(r.ctx)
	if err != nil {
		return "", skippedf("the PDF reader did not start: %v", err)
	}
	document, err := runGuarded(r.ctx, func() (*pdfDocument, error) { return readPDF(worker, f.content) })
	_ = worker.Kill() // each file has a new worker, and only this ends one that is still busy
	if document == nil {
		return "", err
	}
	for _, embedded := range document.files {
		embedded.container = f.inside()
		r.used.unpacked += len(embedded.content)
		r.attach(embedded)
	}
	return document.text.String(), err
}

// A pdfDocument is an open PDF, and what has been read of it.
type pdfDocument struct {
	pdfium.Pdfium
	handle    references.FPDF_DOCUMENT
	text      strings.Builder
	files     []file
	illegible bool // some page shows something, but has no text or no known characters
}

func readPDF(worker pdfium.Pdfium, content []byte) (*pdfDocument, error) {
	opened, err := worker.OpenDocument(&requests.OpenDocument{File: &content})
	if errors.Is(err, pdferrors.ErrPassword) {
		return nil, errPassword
	}
	if err != nil {
		return nil, fmt.Errorf("it is damaged: %w", err)
	}
	d := &pdfDocument{Pdfium: worker, handle: opened.Document}
	if err := cmp.Or(d.readPages(), d.readFiles()); err != nil {
		cause, _, _ := strings.Cut(err.Error(), "\n") // without the stack of a worker that ran out of memory
		return d, skippedError(cause)
	}
	if d.illegible || d.text.Len() == 0 {
		return d, errNoText
	}
	return d, nil
}

// PDFium marks a hyphen that ends a line with one of these.
var lineEndHyphens = strings.NewReplacer("\x02", "", "\ufffe", "")

func (d *pdfDocument) readPages() error {
	pages, err := d.FPDF_GetPageCount(&requests.FPDF_GetPageCount{Document: d.handle})
	if err != nil {
		return err
	}
	for i := range pages.PageCount {
		page := requests.Page{ByIndex: &requests.PageByIndex{Document: d.handle, Index: i}}
		if err := cmp.Or(d.readPage(page), d.readAnnotations(page)); err != nil {
			return fmt.Errorf("page %d: %w", i+1, err)
		}
		if d.text.Len() > maxText {
			return errTooMuchText
		}
	}
	return nil
}

func (d *pdfDocument) readPage(page requests.Page) error {
	content, err := d.GetPageText(&requests.GetPageText{Page: page})
	if err != nil {
		return err
	}
	if text := strings.TrimSpace(lineEnds.Replace(lineEndHyphens.Replace(content.Text))); text != "" {
		d.text.WriteString(text + "\n") // a sentence may go on overleaf
		d.illegible = d.illegible || !isLegible(text)
		return nil
	}
	objects, err := d.FPDFPage_CountObjects(&requests.FPDFPage_CountObjects{Page: page})
	if err != nil {
		return err
	}
	d.illegible = d.illegible || objects.Count > 0
	return nil
}

// readAnnotations reads the comments on a page, and the answers in its form.
func (d *pdfDocument) readAnnotations(page requests.Page) error {
	annotations, err := d.FPDFPage_GetAnnotCount(&requests.FPDFPage_GetAnnotCount{Page: page})
	if err != nil {
		return err
	}
	for i := range annotations.Count {
		opened, err := d.FPDFPage_GetAnnot(&requests.FPDFPage_GetAnnot{Page: page, Index: i})
		if err != nil {
			return err
		}
		for _, key := range []string{"Contents", "V"} {
			request := requests.FPDFAnnot_GetStringValue{Annotation: opened.Annotation, Key: key}
			entry, err := d.FPDFAnnot_GetStringValue(&request)
			if err != nil {
				return err
			}
			if entry.Value != "" {
				d.text.WriteString("\n" + lineEnds.Replace(entry.Value) + "\n\n")
			}
		}
		if d.text.Len() > maxText {
			return errTooMuchText
		}
	}
	return nil
}

func (d *pdfDocument) readFiles() error {
	embedded, err := d.FPDFDoc_GetAttachmentCount(&requests.FPDFDoc_GetAttachmentCount{Document: d.handle})
	if err != nil {
		return err
	}
	room := maxUnpacked
	for i := range embedded.AttachmentCount {
		opened, err := d.FPDFDoc_GetAttachment(&requests.FPDFDoc_GetAttachment{Document: d.handle, Index: i})
		if err != nil {
			return err
		}
		name, err := d.FPDFAttachment_GetName(&requests.FPDFAttachment_GetName{Attachment: opened.Attachment})
		if err != nil {
			return err
		}
		content, err := d.FPDFAttachment_GetFile(&requests.FPDFAttachment_GetFile{Attachment: opened.Attachment})
		if err != nil {
			return err
		}
		d.files = append(d.files, file{name: name.Name, content: content.Contents})
		room -= len(content.Contents)
		if room < 0 {
			return errUnpacked
		}
	}
	return nil
}
