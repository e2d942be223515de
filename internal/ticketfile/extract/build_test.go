package extract_test

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"html"
	"math/big"
	"strings"
	"sync"
	"unicode/utf16"

	"github.com/smallstep/pkcs7"

	"deskwall.example/deskwall/internal/ticketfile/extract"
)

// These functions write each format from its specification. Files are strings, for ease of joining.

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// picture is the start of a PNG.
const picture = "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR" +
	"\x00\x00\x00\x01\x00\x00\x00\x01\x08\x06\x00\x00\x00\x1f\x15\xc4\x89"

func le(values ...any) string {
	var out []byte
	for _, value := range values {
		if n, isInt := value.(int); isInt {
			value = uint32(n)
		}
		out = must(binary.Append(out, binary.LittleEndian, value))
	}
	return string(out)
}

func wide(text string) string { return le(utf16.Encode([]rune(text))) }

func padded(content string, unit int) string {
	return content + strings.Repeat("\x00", (unit-len(content)%unit)%unit)
}

func inBase64(content string) string { return base64.StdEncoding.EncodeToString([]byte(content)) }

func multipartOf(kind, boundary string, parts ...string) string {
	return fmt.Sprintf("Content-Type: multipart/%[1]s; boundary=%[2]s\r\n\r\n--%[2]s\r\n%[3]s\r\n--%[2]s--\r\n",
		kind, boundary, strings.Join(parts, "\r\n--"+boundary+"\r\n"))
}

func attached(name, mediaType, content string) string {
	return fmt.Sprintf("Content-Type: %s\r\nContent-Disposition: attachment; filename=%q\r\n"+
		"Content-Transfer-Encoding: base64\r\n\r\n%s", mediaType, name, inBase64(content))
}

// zipOf takes names and contents in turn.
func zipOf(members ...string) string {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for i := 0; i < len(members); i += 2 {
		must(must(archive.Create(members[i])).Write([]byte(members[i+1])))
	}
	must(0, archive.Close())
	return out.String()
}

func gzipOf(content string) string {
	var out bytes.Buffer
	stream := gzip.NewWriter(&out)
	must(stream.Write([]byte(content)))
	must(0, stream.Close())
	return out.String()
}

func wordPart(content string) string { return `<w:document xmlns:w="w">` + content + `</w:document>` }

func wordParagraph(text string) string {
	return "<w:p><w:r><w:t>" + html.EscapeString(text) + "</w:t></w:r></w:p>"
}

func docxOf(body string, parts ...string) string {
	return zipOf(append([]string{"[Content_Types].xml", "<Types/>", "word/document.xml", wordPart(body)}, parts...)...)
}

func pdfStream(content string) string {
	return fmt.Sprintf("<</Length %d>>\nstream\n%s\nendstream", len(content), content)
}

func pdfText(text string) string { return "BT /F 8 Tf 20 700 Td (" + text + ") Tj ET" }

// pdfOf writes one page. The entries are added to the catalogue and the page, and other objects are numbered from 5.
func pdfOf(content, catalogueEntries, pageEntries string, others ...string) string {
	extract.AwaitPDFReader()
	objects := append([]string{
		"<</Type/Catalog/Pages 2 0 R" + catalogueEntries + ">>",
		"<</Type/Pages/Kids[3 0 R]/Count 1>>",
		"<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 4 0 R" +
			"/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>" + pageEntries + ">>",
		pdfStream(content),
	}, others...)
	out, table := "%PDF-1.7\n", "0000000000 65535 f \n"
	for i, object := range objects {
		table += fmt.Sprintf("%010d 00000 n \n", len(out))
		out += fmt.Sprintf("%d 0 obj\n%s\nendobj\n", i+1, object)
	}
	return out + fmt.Sprintf("xref\n0 %[1]d\n%[2]strailer<</Size %[1]d/Root 1 0 R>>\nstartxref\n%[3]d\n%%%%EOF\n",
		len(objects)+1, table, len(out))
}

var signer = sync.OnceValues(func() (*x509.Certificate, *ecdsa.PrivateKey) {
	key := must(ecdsa.GenerateKey(elliptic.P256(), rand.Reader))
	template := &x509.Certificate{SerialNumber: big.NewInt(1)}
	return must(x509.ParseCertificate(
		must(x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)))), key
})

func signed(content string, detached bool) string {
	certificate, key := signer()
	data := must(pkcs7.NewSignedData([]byte(content)))
	data.SetDigestAlgorithm(pkcs7.OIDDigestAlgorithmSHA256)
	must(0, data.AddSigner(certificate, key, pkcs7.SignerInfoConfig{}))
	if detached {
		data.Detach()
	}
	return string(must(data.Finish()))
}

// A mapiProperty has a tag, which is its id and then its type.
type mapiProperty struct {
	tag   int
	value string
}

const (
	tagSubject, tagBody, tagBody8, tagRTF, tagHTML = 0x0037001f, 0x1000001f, 0x1000001e, 0x10090102, 0x10130102
	tagFileName, tagFileData, tagMediaType         = 0x3707001f, 0x37010102, 0x370e001f
	tagEmbedded                                    = 0x3701000d
)

// compressedRTF uses no reference but the one that ends the data.
func compressedRTF(rtf string) string {
	var packed string
	rest := rtf
	for ; len(rest) >= 8; rest = rest[8:] {
		packed += "\x00" + rest[:8]
	}
	end := uint16(207+len(rtf)) << 4
	packed += string([]byte{1 << len(rest)}) + rest + string(binary.BigEndian.AppendUint16(nil, end))
	return le(len(packed)+12, len(rtf)) + "LZFu" + le(0) + packed
}

func tnefOf(attributes ...string) string {
	return "\x78\x9f\x3e\x22\x01\x00" + strings.Join(attributes, "")
}

func tnefAttribute(id int, value string) string {
	var sum uint16
	for _, b := range []byte(value) {
		sum += uint16(b)
	}
	return "\x01" + le(id, len(value)) + value + le(sum)
}

func tnefList(properties ...mapiProperty) string {
	list := le(len(properties) + 1)
	list += le(0x80010003) + strings.Repeat("g", 16) + le(1, 6) + padded(wide("ab\x00"), 4) + le(7) // a named number
	for _, p := range properties {
		list += le(p.tag, 1, len(p.value)) + padded(p.value, 4)
	}
	return list
}

func tnefBody(properties ...mapiProperty) string {
	return tnefAttribute(0x69003, tnefList(properties...))
}

func tnefFile(name, content string) string {
	return tnefAttribute(0x69002, "") + tnefAttribute(0x18010, name+"\x00") + tnefAttribute(0x6800f, content)
}

// A cfbEntry is a stream, or a storage if it has children.
type cfbEntry struct {
	name, content string
	children      []cfbEntry
}

func streams(properties ...mapiProperty) (entries []cfbEntry) {
	for _, p := range properties {
		entries = append(entries, cfbEntry{name: fmt.Sprintf("__substg1.0_%08X", p.tag), content: p.value})
	}
	return entries
}

func msgAttachment(entries ...cfbEntry) cfbEntry {
	return cfbEntry{name: "__attach_version1.0_#00000000", children: entries}
}

const endOfChain, noEntry = 0xfffffffe, 0xffffffff

// sectors is an allocation table, and the data that it describes.
type sectors struct {
	size        int
	table, data string
}

func (s *sectors) store(content string) (first uint32) {
	if content == "" {
		return endOfChain
	}
	first = uint32(len(s.data) / s.size)
	s.data += padded(content, s.size)
	for next := int(first) + 1; next < len(s.data)/s.size; next++ {
		s.table += le(next)
	}
	s.table += le(uint32(endOfChain))
	return first
}

// msgOf writes a compound file, with each storage's entries chained as right siblings.
func msgOf(entries ...cfbEntry) string {
	large, small := &sectors{size: 512}, &sectors{size: 64}
	directory := []string{""}
	record := func(name string, kind byte, right, child, first uint32, size int) string {
		return padded(wide(name), 64) + le(uint16(2*len(name)+2), kind, byte(1), uint32(noEntry), right, child) +
			strings.Repeat("\x00", 36) + le(first, uint64(size))
	}
	var add func([]cfbEntry) uint32
	add = func(entries []cfbEntry) uint32 {
		if len(entries) == 0 {
			return noEntry
		}
		e, kind, space := entries[0], byte(2), small
		if len(e.children) > 0 {
			kind = 1
		}
		if len(e.content) >= 4096 {
			space = large
		}
		written := record(e.name, kind, add(entries[1:]), add(e.children), space.store(e.content), len(e.content))
		directory = append(directory, written)
		return uint32(len(directory) - 1)
	}
	top := add(entries)
	directory[0] = record("Root Entry", 5, noEntry, top, large.store(small.data), len(small.data))
	smallTable, firstDirectory := large.store(small.table), large.store(strings.Join(directory, ""))

	table, places := padded(large.table, 512), ""
	for i := range len(table) / 512 {
		places += le(len(large.data)/512 + i)
	}
	header := "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + strings.Repeat("\x00", 16) +
		le([]uint16{0x3e, 3, 0xfffe, 9, 6, 0, 0, 0}) +
		le(0, len(table)/512, firstDirectory, 0, 4096, smallTable,
			(len(small.table)+511)/512, uint32(endOfChain), 0) + places
	return header + strings.Repeat("\xff", 512-len(header)) + large.data + table
}
