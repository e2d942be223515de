package extract_test

import (
	"fmt"
	"maps"
	"mime"
	"mime/quotedprintable"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/desk"
	"deskwall.example/deskwall/internal/ticket"
	"deskwall.example/deskwall/internal/ticketfile/extract"
)

// A sample is a file that holds a report somewhere.
type sample struct{ name, mediaType, content string }

func mailSample(content string) sample { return sample{"m.eml", "message/rfc822", envelope + content} }

func tnefSample(attributes ...string) sample {
	return sample{"winmail.dat", "application/ms-tnef", tnefOf(attributes...)}
}

func msgSample(entries ...cfbEntry) sample {
	entries = append(streams(mapiProperty{0x001a001f, wide("IPM.Note")}), entries...)
	return sample{"m.msg", "application/vnd.ms-outlook", msgOf(entries...)}
}

// holding returns a file for each place in which a format can hold text.
func holding(text string) map[string]sample {
	rtf := `{\rtf1 ` + text + `}`
	samples := map[string]sample{
		"text":           {"a.txt", "text/plain", text},
		"UTF-16":         {"a.log", "text/plain", wide("\ufeff" + text)},
		"HTML":           {"a.html", "text/html", "<section>Hello</section><section>" + text},
		"HTML comment":   {"a.html", "text/html", "<p>Hello</p><!--[if mso]><p>" + text + "</p><![endif]-->"},
		"HTML alt":       {"a.html", "text/html", `<p>Hello</p><img alt="` + text + `">`},
		"RTF":            {"a.rtf", "application/rtf", rtf},
		"PDF":            {"a.pdf", "application/pdf", pdfOf(pdfText(text), "", "")},
		"DOCX":           {"a.docx", "application/zip", docxOf(wordParagraph(text))},
		"DOCX footer":    {"a.docx", "application/zip", docxOf("", "word/footer2.xml", wordPart(wordParagraph(text)))},
		"mail body":      mailSample("\r\n" + text),
		"mail subject":   mailSample("Subject: " + mime.BEncoding.Encode("utf-8", "é "+text) + "\r\n\r\n"),
		"mail uuencoded": mailSample("\r\nHello\r\n\r\n" + transferEncodings["x-uuencode"](text)),
		"mail header":    mailSample("X-Details: " + text + "\r\n\r\n"),
		"mail epilogue":  mailSample(multipartOf("mixed", "last", "\r\nHello") + text),
		"TNEF attribute": tnefSample(tnefAttribute(0x2800c, text)),
	}
	for _, p := range []mapiProperty{
		{tagSubject, wide(text)}, {tagBody, wide(text)}, {tagHTML, text}, {tagRTF, compressedRTF(rtf)},
	} {
		samples[fmt.Sprintf("TNEF %x", p.tag)] = tnefSample(tnefBody(p))
		samples[fmt.Sprintf("msg %x", p.tag)] = msgSample(streams(p)...)
		samples[fmt.Sprintf("msg in msg %x", p.tag)] = msgSample(
			msgAttachment(cfbEntry{name: "__substg1.0_3701000D", children: streams(p)}))
		samples[fmt.Sprintf("TNEF in TNEF %x", p.tag)] = tnefSample(
			tnefAttribute(0x69005, tnefList(mapiProperty{tagEmbedded, strings.Repeat("g", 16) + tnefOf(tnefBody(p))})))
	}
	return samples
}

var transferEncodings = map[string]func(string) string{
	"binary": func(content string) string { return content },
	"base64": inBase64,
	"quoted-printable": func(content string) string {
		var out strings.Builder
		w := quotedprintable.NewWriter(&out)
		w.Binary = true
		must(w.Write([]byte(content)))
		must(0, w.Close())
		return out.String()
	},
	"x-uuencode": func(content string) string {
		out := []byte("begin 644 a\r\n")
		for line := range slices.Chunk([]byte(content), 45) {
			out = append(out, byte(' '+len(line)))
			for b := range slices.Chunk([]byte(padded(string(line), 3)), 3) {
				out = append(out, ' '+b[0]>>2, ' '+(b[0]<<4|b[1]>>4)&63, ' '+(b[1]<<2|b[2]>>6)&63, ' '+b[2]&63)
			}
			out = append(out, "\r\n"...)
		}
		return string(out) + "`\r\nend\r\n"
	},
}

func drawFrom[V any](t *rapid.T, choices map[string]V) (string, V) {
	key := rapid.SampledFrom(slices.Sorted(maps.Keys(choices))).Draw(t, "choice")
	return key, choices[key]
}

// drawEntity puts a file into a MIME part, at some depth.
func drawEntity(t *rapid.T, s sample, level int) string {
	encoding, encode := drawFrom(t, transferEncodings)
	mediaType := rapid.SampledFrom([]string{s.mediaType, "application/octet-stream"}).Draw(t, "type")
	disposition := rapid.SampledFrom([]string{
		"inline", "attachment", "attachment; filename=" + s.name,
	}).Draw(t, "disposition")
	entity := fmt.Sprintf("Content-Type: %s\r\nContent-Disposition: %s\r\nContent-Transfer-Encoding: %s\r\n\r\n%s",
		mediaType, disposition, encoding, encode(s.content))
	kinds := rapid.SampledFrom([]string{"mixed", "alternative", "related", "signed", "report", "opaque"})
	for i, kind := range rapid.SliceOfN(kinds, 0, 3).Draw(t, "multiparts") {
		if kind == "opaque" {
			entity = attached("smime.p7m", "application/pkcs7-mime", signed(entity, false))
		} else {
			entity = multipartOf(kind, fmt.Sprintf("b%d.%d", level, i), "\r\nThe printer is jammed.", entity)
		}
	}
	return entity
}

// drawContainer puts a file into another.
func drawContainer(t *rapid.T, s sample, level int) sample {
	switch rapid.SampledFrom([]string{"mail", "msg", "TNEF", "ZIP", "gzip", "DOCX"}).Draw(t, "container") {
	case "mail":
		return mailSample(drawEntity(t, s, level))
	case "msg":
		return msgSample(
			msgAttachment(streams(mapiProperty{tagFileName, wide(s.name)}, mapiProperty{tagFileData, s.content})...))
	case "TNEF":
		return tnefSample(tnefFile(s.name, s.content))
	case "ZIP":
		return sample{"a.zip", "application/zip", zipOf(s.name, s.content)}
	case "gzip":
		return sample{s.name + ".gz", "application/gzip", gzipOf(s.content)}
	default:
		return sample{"a.docx", "application/zip", docxOf(wordParagraph("Hello"), "word/embeddings/"+s.name, s.content)}
	}
}

func TestAReportIsStoppedWhereverItLies(t *testing.T) {
	screener := desk.Screener{Rules: desk.Rules{Engine: must(engine.Load(t.Context(), engine.Options{}))}}
	places := holding("All my files are encrypted and there is a ransom note on the desktop.")
	mails := rapid.Custom(func(t *rapid.T) string {
		_, s := drawFrom(t, places)
		for level := range rapid.IntRange(0, 3).Draw(t, "depth") {
			s = drawContainer(t, s, level+1)
		}
		return envelope +
			multipartOf("mixed", "top", "\r\nThe printer on the second floor is jammed.", drawEntity(t, s, 0))
	})
	for seed := range 150 {
		mail := mails.Example(seed)
		message := extract.Mail(t.Context(), []byte(mail))
		got := screener.Screen(t.Context(), ticket.Ticket{
			Body: strings.Join(message.Texts, "\n\n"), Extras: message.Extras,
		})
		// A gap would stop it too, but without its having been read.
		if got.Verdict == engine.Clear || len(got.Indicators) == 0 || len(message.Gaps) > 0 {
			t.Fatalf("seed %d: %s for %+v", seed, got.Verdict, message)
		}
	}
}

func FuzzFile(f *testing.F) {
	for _, s := range holding("Some text") {
		f.Add([]byte(s.content))
		extract.File(f.Context(), "f", "", []byte(s.content)) // so that no input waits for PDFium to compile
	}
	f.Add([]byte(signed("Content-Type: text/plain\r\n\r\nText", false)))
	f.Add([]byte(envelope + "Content-Transfer-Encoding: uue\r\n\r\n" + transferEncodings["x-uuencode"]("Text")))
	f.Fuzz(func(t *testing.T, content []byte) {
		got := extract.File(t.Context(), "f", "", content)
		for _, attachment := range got.Attachments {
			if attachment.Name == "" || !utf8.ValidString(attachment.Name+attachment.Text) {
				t.Errorf("an unusable attachment: %+v", attachment)
			}
		}
		for _, text := range append(extract.Mail(t.Context(), content).Texts, got.Gaps...) {
			if !utf8.ValidString(text) {
				t.Errorf("%q is not UTF-8", text)
			}
		}
	})
}
