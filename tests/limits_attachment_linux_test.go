//go:build !race

package tests

import (
	"archive/zip"
	"bytes"
	"compress/zlib"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"deskwall.example/deskwall/internal/helpdesk/helpdesktest"
	"deskwall.example/deskwall/internal/testutil"
)

// attached scans a routine mail that has the input as its attachment.
func attached(name string) entryPoint {
	return func(c capped, file io.Reader) string {
		var mail bytes.Buffer
		fmt.Fprintf(&mail, "%sContent-Type: multipart/mixed; boundary=b\n\n--b\n\n%s\n--b\n"+
			"Content-Disposition: attachment; filename=%s\nContent-Transfer-Encoding: base64\n\n",
			mailHead, printerText, name)
		encoder := base64.NewEncoder(base64.StdEncoding, &mail)
		_, err := io.Copy(encoder, file)
		must(c.t, errors.Join(err, encoder.Close()))
		mail.WriteString("\n--b--\n")
		return c.output(&mail, "scan", "-")
	}
}

// zipOf returns an archive of files whose names have their number in place of "#".
func zipOf(t *testing.T, name string, count int, content func() io.Reader) io.Reader {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for i := range count {
		member, err := archive.Create(strings.ReplaceAll(name, "#", fmt.Sprint(i)))
		must(t, err)
		_, err = io.Copy(member, content())
		must(t, err)
	}
	must(t, archive.Close())
	return &file
}

// pdfDrawing returns a PDF of one page, whose content is compressed. PDFium rebuilds the table of objects.
func pdfDrawing(t *testing.T, content io.Reader) io.Reader {
	var stream bytes.Buffer
	packer := zlib.NewWriter(&stream)
	_, err := io.Copy(packer, content)
	must(t, errors.Join(err, packer.Close()))
	return strings.NewReader(fmt.Sprintf("%%PDF-1.7\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n"+
		"2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n"+
		"3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 4 0 R"+
		"/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>endobj\n"+
		"4 0 obj<</Filter/FlateDecode/Length %d>>stream\n%s\nendstream endobj\ntrailer<</Root 1 0 R>>\n%%%%EOF\n",
		stream.Len(), &stream))
}

func TestEachLimitOfAttachmentsHoldsUnderAMemoryCap(t *testing.T) {
	testutil.SkipUnlessLong(t)
	t.Parallel()
	const held, passed = "1 review", "1 clear"
	sized := func(f filler, size int) func() io.Reader { return func() io.Reader { return f.sized(size) } }
	zipped := func(name string, count int, content func() io.Reader) func() io.Reader {
		return func() io.Reader { return zipOf(t, name, count, content) }
	}
	nested := func(depth int) func() io.Reader {
		file := sized(filler{"Hello.", " ", ""}, 6)
		for range depth {
			file = zipped("a", 1, file)
		}
		return file
	}
	pdf := func(size int) func() io.Reader {
		return func() io.Reader {
			return pdfDrawing(t, filler{"BT /F 8 Tf 20 700 Td (Hello.) Tj ET", " ", ""}.sized(size))
		}
	}
	blank, picture := filler{"Hello.", " ", ""}, filler{"\x89PNG\r\n\x1a\n", "\x00", ""}
	attributes := filler{"<p", ` a=""`, "/>"}
	for _, c := range []struct {
		name, file string
		content    func() io.Reader
		memory     int
		want       []string
	}{
		{"a file at the limit", "a.txt", sized(blank, 32<<20), roomyCap, []string{passed}},
		{"a file past it", "a.txt", sized(blank, 32<<20+1), roomyCap, []string{held, "32 MiB"}},
		{"a file that unpacks far past it", "a.zip", zipped("a.txt", 1, sized(blank, farOver)), usualCap,
			[]string{held, "32 MiB"}},
		{"parts within the limit", "a.zip", zipped("#.png", 9990, sized(picture, 20)), usualCap, []string{passed}},
		{"parts past it", "a.zip", zipped("#.png", 10_001, sized(picture, 20)), usualCap,
			[]string{held, "10000 parts"}},
		{"parts far past it", "a.zip", zipped("#", 200_000, sized(picture, 8)), usualCap,
			[]string{held, "10000 parts"}},
		{"depth within the limit", "a.zip", nested(30), usualCap, []string{passed}},
		{"depth past it", "a.zip", nested(33), usualCap, []string{held, "32 deep"}},
		{"unpacked bytes within the limit", "a.zip", zipped("#.png", 4, sized(picture, 31<<20)), usualCap,
			[]string{passed}},
		{"unpacked bytes past it", "a.zip", zipped("#.png", 20, sized(picture, 31<<20)), usualCap,
			[]string{held, "128 MiB"}},
		{"blank files that are each kept", "a.zip", zipped("#.txt", 20, sized(blank, 31<<20)), usualCap,
			[]string{held, "128 MiB"}},
		{"text past the limit", "a.txt", sized(filler{"", "a", ""}, 4<<20+1), usualCap,
			[]string{held, "4 MiB of text"}},
		{"a page of tags", "a.html", sized(filler{"<html>", "<b>a", ""}, 32<<20), roomyCap, []string{held}},
		{"a JSON file of values", "a.json", sized(filler{"[", `"a",`, `"a"]`}, 32<<20), roomyCap, []string{held}},
		{"rich text of groups", "a.rtf", sized(filler{`{\rtf1 `, "{", ""}, 32<<20), roomyCap, []string{"1 scanned"}},
		{"a document of attributes", "a.docx",
			zipped("word/document.xml", 1, sized(attributes, 32<<20)), usualCap, []string{held, "4 MiB"}},
		{"a PDF", "a.pdf", pdf(16 << 20), roomyCap, []string{passed}},
		{"a PDF past its memory", "a.pdf", pdf(farOver), roomyCap, []string{held}},
	} {
		t.Run(c.name, func(t *testing.T) {
			wantMention(t, attached(c.file)(capped{newWorkspace(t), c.memory}, c.content()), c.want...)
		})
	}
}

func TestAnAttachmentIsReadAfterAKillOrAFullDiskCutItsSyncShort(t *testing.T) {
	testutil.SkipUnlessLong(t)
	onEachHelpDesk(t, func(t *testing.T, d liveDesk) {
		const download = "^GET /signed/"
		d.Edit(1, func(t *helpdesktest.Ticket) {
			t.Files = []helpdesktest.File{{
				Name: "log.txt", MediaType: "text/plain",
				Content: strings.Repeat("Line.\n", 50_000) + "\n" + liveRansom,
			}}
		})
		d.Fail(helpdesktest.Fault{On: download, Hang: true})
		runAndKill(t, d.command("sync", liveConfig), func(ctx context.Context) {
			pollUntil(ctx, func() bool { return len(d.Requests(download)) > 0 })
		})
		d.Fail()
		wantFailure(t, d.withFileLimit(100, "sync", liveConfig), 2, "disk is full")
		wantEqual(t, "tickets stored without their file", d.query(`SELECT count(*) FROM tickets`), 0)

		d.run("sync", liveConfig)
		wantEqual(t, "incidents", d.serve().search(args{"verdict": "incident"}).sortedIDs(), []string{"1"})
	})
}
