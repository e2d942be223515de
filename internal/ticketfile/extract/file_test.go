package extract_test

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"deskwall.example/deskwall/internal/ticket"
	"deskwall.example/deskwall/internal/ticketfile/extract"
)

func wantEqual[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

func wantGap(t *testing.T, got ticket.Extras, want string) {
	t.Helper()
	if !slices.ContainsFunc(got.Gaps, func(gap string) bool { return strings.Contains(gap, want) }) {
		t.Errorf("gaps %q, want one with %q", got.Gaps, want)
	}
}

func only(attachments ...ticket.Attachment) ticket.Extras {
	return ticket.Extras{Attachments: attachments}
}

func TestTextIsReadInItsCharset(t *testing.T) {
	const want = "Café won’t open"
	for name, c := range map[string]struct{ mediaType, content string }{
		"declared":                {"text/plain; charset=macintosh", "Caf\x8e won\xd5t open"},
		"undeclared":              {"application/octet-stream", "Caf\xe9 won\x92t open\r\n"},
		"UTF-8 under a bad label": {"text/csv; charset=iso-8859-15", want},
		"UTF-8 with a stray byte": {"", "Caf\xe9 won’t open"},
		"UTF-8 with a mark":       {"", "\ufeff" + want},
		"UTF-16 with a mark":      {"application/octet-stream", wide("\ufeff" + want)},
		"UTF-16 declared":         {"text/plain; charset=utf-16le", wide(want)},
		"UTF-7":                   {"text/plain; charset=unicode-1-1-utf-7", "Caf+AOk- won+IBk-t open"},
		"a log padded with zeros": {"", want + strings.Repeat("\x00", 500)},
		"HTML":                    {"text/html", "<b>Caf&eacute;</b> won&rsquo;t\nopen"},
		"HTML that names its own": {"", "<meta charset=macintosh><p>Caf\x8e won\xd5t open"},
	} {
		t.Run(name, func(t *testing.T) {
			got := extract.File(t.Context(), "f", c.mediaType, []byte(c.content))
			wantEqual(t, got, only(ticket.Attachment{Name: "f", Text: want, Read: true}))
		})
	}
}

func TestAnInvitationIsUnfolded(t *testing.T) {
	got := extract.File(t.Context(), "a.ics", "", []byte("BEGIN:VCALENDAR\r\nDESCRIPTION:Hi\\,\\nmy lap\r\n top\r\n"))
	wantEqual(t, got.Attachments[0].Text, "BEGIN:VCALENDAR\nDESCRIPTION:Hi,\nmy laptop")
}

func TestTheStringsOfJSONAreUnescaped(t *testing.T) {
	got := extract.File(t.Context(), "a.json", "", []byte(`{"note": "Hi,\nit won\u2019t start"}`))
	wantEqual(t, got.Attachments[0].Text, "{\"note\": \"Hi,\nit won’t start\"}")
}

func TestTheAttributesOfXMLAreRead(t *testing.T) {
	const alert = `<?xml version="1.0"?><alert id="7" msg="It won't start"><log note='See it'/></alert>`
	got := extract.File(t.Context(), "a.xml", "", []byte(alert))
	wantEqual(t, strings.Join(strings.Fields(got.Attachments[0].Text), " "),
		`<?xml version="1.0"?><alert id="7"> <msg>It won't start</msg> <log> <note>See it</note> </log></alert>`)
}

func TestDocumentsAreRead(t *testing.T) {
	const textBox = `<w:p><w:t>Around </w:t><w:drawing><wp:docPr descr="Alt"/><wp:posOffset>12</wp:posOffset>` +
		`<w:txbxContent><w:p><w:t>Box</w:t></w:p></w:txbxContent></w:drawing><w:t>it</w:t></w:p>`
	const openDocument = `<d xmlns:t="urn:oasis:names:tc:opendocument:xmlns:text:1.0"><t:h>Title</t:h>` +
		`<t:p>One<t:s/>t<t:span>wo</t:span><t:note><t:p>Note</t:p></t:note> three</t:p></d>`
	const remarks = "/Annots[<</Subtype/Text/Rect[0 0 9 " +
		"9]/Contents(Remark)>><</Subtype/Widget/Rect[0 0 9 9]/V(Answer)>>]"
	for name, c := range map[string]struct{ content, want string }{
		"runs": {
			docxOf(`<w:p><w:t>lap</w:t><w:instrText>PAGE</w:instrText><w:t>top</w:t><w:tab/><w:t>x</w:t></w:p>`),
			"laptop x",
		},
		"a table": {
			docxOf("<w:tr><w:tc>" + wordParagraph("A") + "</w:tc><w:tc>" + wordParagraph("B") + "</w:tc></w:tr>"),
			"A\n\nB",
		},
		"a text box": {docxOf(textBox), "Alt\n\nBox\n\nAround it"},
		"a deletion": {
			docxOf(`<w:p><w:t>I </w:t><w:del><w:delText>never </w:delText></w:del><w:t>did</w:t></w:p>`),
			"never\n\nI did",
		},
		"other parts": {docxOf("", "word/header1.xml", wordPart(wordParagraph("Head")), "word/footnotes.xml",
			wordPart(wordParagraph("Foot")), "word/comments.xml",
			wordPart(wordParagraph("Note"))), "Head\n\nFoot\n\nNote"},
		"a workbook": {zipOf("[Content_Types].xml", "", "xl/sharedStrings.xml",
			"<sst><si><r><t>Sha</t></r><t>red</t></si></sst>",
			"xl/worksheets/sheet1.xml",
			`<row><c t="s"><v>0</v></c><c><is><t>Own</t></is></c><c t="str"><v>Made</v></c></row>`),
			"Shared\n\nOwn\n\nMade"},
		"slides": {zipOf("[Content_Types].xml", "", "ppt/slideMasters/m.xml", "<p><t>Click to edit</t></p>",
			"ppt/slides/s.xml", "<p><t>Slide</t></p>"), "Slide"},
		"OpenDocument": {
			zipOf("META-INF/manifest.xml", "", "content.xml", openDocument), "Title\n\nNote\n\nOne two three",
		},
		"RTF": {`{\rtf1\ansicpg1251{\fonttbl{\f0 Arial;}}{\*\generator x}\b \'e4\'e0\b0  won\rquote t\par\u233?\{}`,
			"да won’t\né{"},
		"a PDF":               {pdfOf(pdfText("Page"), "", ""), "Page"},
		"a PDF's annotations": {pdfOf(pdfText("Page"), "", remarks), "Page\n\nRemark\n\n\nAnswer"},
		"a PDF with bad links": {
			strings.Replace(pdfOf(pdfText("Page"), "", ""), "\n", "\n% shifts each object\n", 1), "Page",
		},
	} {
		t.Run(name, func(t *testing.T) {
			got := extract.File(t.Context(), "f", "application/octet-stream", []byte(c.content))
			wantEqual(t, got, only(ticket.Attachment{Name: "f", Text: c.want, Read: true, Document: true}))
		})
	}
}

func TestWhatCannotBeReadIsListedAsUnread(t *testing.T) {
	locked := []byte(zipOf("a.txt", "secret"))
	locked[strings.LastIndex(string(locked), "PK\x01\x02")+8] |= 1
	for name, content := range map[string]string{
		"screen.png": picture,
		"logo.svg":   `<svg><path d="M0 0"/></svg>`,
		"scan.pdf":   pdfOf("BI /W 1 /H 1 /CS /G /BPC 8 ID x EI", "", ""),
		"cut.pdf":    "%PDF-1.7\n1 0 obj",
		"error.pdf":  "Not found",
		"blank.docx": docxOf(""),
		"cut.docx":   docxOf(wordParagraph("Text"))[:60],
		"old.doc":    msgOf(cfbEntry{name: "WordDocument", content: strings.Repeat("\xff", 9000)}),
		"data.txt":   picture,
		"locked.zip": string(locked),
	} {
		got := extract.File(t.Context(), name, "", []byte(content))
		if len(got.Unread()) != 1 || !strings.HasPrefix(got.Unread()[0], name) || len(got.Gaps) > 0 {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestFilesInsideAFileAreListed(t *testing.T) {
	const embedded = "/Names<</EmbeddedFiles<</Names[(n)<</Type/Filespec/F(n.txt)/EF<</F 5 0 R>>>>]>>>>"
	content := zipOf("logs/", "", "logs/a.log.gz", gzipOf("Log"),
		"b.docx", docxOf(wordParagraph("Word"), "word/media/image1.png", picture),
		"c.pdf", pdfOf(pdfText("Page"), embedded, "", pdfStream("Note")))
	wantEqual(t, extract.File(t.Context(), "all.zip", "", []byte(content)), only(
		ticket.Attachment{Name: "all.zip", Read: true},
		ticket.Attachment{Name: "all.zip/logs/a.log.gz", Read: true},
		ticket.Attachment{Name: "all.zip/logs/a.log.gz/a.log", Text: "Log", Read: true},
		ticket.Attachment{Name: "all.zip/b.docx", Text: "Word", Read: true, Document: true},
		ticket.Attachment{Name: "all.zip/b.docx/image1.png", Document: true},
		ticket.Attachment{Name: "all.zip/c.pdf", Text: "Page", Read: true, Document: true},
		ticket.Attachment{Name: "all.zip/c.pdf/n.txt", Text: "Note", Read: true, Document: true},
	))
}

func TestAMailIsReadAsForwardedText(t *testing.T) {
	mail := "From: Bo\r\nSubject: Hi\r\n" +
		multipartOf("mixed", "b", "\r\nBody", attached("a.txt", "text/plain", "Note"))
	wantEqual(t, extract.File(t.Context(), "m", "application/octet-stream", []byte(mail)), only(
		ticket.Attachment{Name: "m", Text: forwarded + "From: Bo\nSubject: Hi\n\nBody", Read: true},
		ticket.Attachment{Name: "m/a.txt", Text: "Note", Read: true},
	))
}

func TestASignatureIsNoAttachment(t *testing.T) {
	wantEqual(t, extract.File(t.Context(), "smime.p7s", "", []byte(signed("x", true))), ticket.Extras{})
}

func TestTextPastALimitIsAGap(t *testing.T) {
	deep := "Text"
	for range 40 {
		deep = gzipOf(deep)
	}
	var many, large []string
	for range 10_001 {
		many = append(many, "\r\nx")
	}
	for range 8 {
		large = append(large, "a.png", strings.Repeat("\x01", 20<<20))
	}
	for want, content := range map[string]string{
		"larger than 32 MiB":          gzipOf(strings.Repeat("x", extract.MaxFile+1)),
		"nested more than 32 deep":    deep,
		"more than 10000 parts":       "From: a\r\nTo: b\r\n" + multipartOf("mixed", "b", many...),
		"unpack to more than 128 MiB": zipOf(large...),
		"more than 4 MiB of text":     strings.Repeat("word ", 1<<20),
		"header is larger":            "From: a\r\nTo: b\r\n" + strings.Repeat("X-A: b\r\n", 1<<18),
		"elements are nested":         docxOf(strings.Repeat("<a>", 2000)),
		"tags or texts is larger":     docxOf("<a" + strings.Repeat(` b=""`, 1<<20) + "/>"),
		"groups are nested":           `{\rtf1` + strings.Repeat("{", 2000),
		"signed data is damaged": "\x30\x80\x06\x09\x2a\x86\x48\x86\xf7\x0d\x01\x07\x02" +
			strings.Repeat("\x30\x80", 8<<20),
	} {
		wantGap(t, extract.File(t.Context(), "f", "", []byte(content)), want)
	}
}

func TestAPartCountsOnceAgainstTheLimit(t *testing.T) {
	const count = 5001
	members := slices.Repeat([]string{"a.txt", "x"}, count)
	parts := slices.Repeat([]string{"Content-Disposition: attachment\r\n\r\nx"}, count)
	for _, content := range []string{zipOf(members...), "From: a\r\nTo: b\r\n" + multipartOf("mixed", "b", parts...)} {
		got := extract.File(t.Context(), "f", "", []byte(content))
		if len(got.Gaps) > 0 || len(got.Attachments) < count {
			t.Errorf("got %d attachments, and the gaps %q", len(got.Attachments), got.Gaps)
		}
	}
}

func TestAFileThatIsNotReachedInTimeIsAGap(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	wantGap(t, extract.File(ctx, "a.txt", "", []byte("Text")), "a.txt")
}

func TestOnlyPicturesSoundAndVideoAreNotWorthFetching(t *testing.T) {
	for _, c := range []struct {
		name, mediaType string
		want            bool
	}{
		{"a.PNG", "", false}, {"a", "Image/JPEG", false}, {"a.mp4", "application/octet-stream", false},
		{"a.txt", "image/png", true}, {"a.png", "text/plain", true}, {"winmail.dat", "", true}, {"", "", true},
	} {
		if got := extract.Readable(c.name, c.mediaType); got != c.want {
			t.Errorf("Readable(%q, %q) = %v", c.name, c.mediaType, got)
		}
	}
}
