//go:build !race

package tests

import (
	"archive/zip"
	"bytes"
	"io"
	"strings"
	"testing"
)

// A filler is text of any size, made as it is read: a head, then a unit as often
// as it fits, then spaces and a tail.
type filler struct{ head, unit, tail string }

func (f filler) sized(size int) io.Reader {
	room := size - len(f.head) - len(f.tail)
	units := &cycle{text: strings.Repeat(f.unit, 1+(64<<10)/len(f.unit))}
	spaces := strings.Repeat(" ", room%len(f.unit))
	return io.MultiReader(strings.NewReader(f.head),
		io.LimitReader(units, int64(room-len(spaces))), strings.NewReader(spaces+f.tail))
}

// repeated is like sized, but counts units.
func (f filler) repeated(units int) io.Reader {
	return f.sized(len(f.head) + units*len(f.unit) + len(f.tail))
}

// filled is like sized, but counts only the bytes between the head and the tail.
func (f filler) filled(size int) io.Reader { return f.sized(len(f.head) + size + len(f.tail)) }

// nested is a number of empty lists, one inside another, between the head and the tail.
func (f filler) nested(depth int) io.Reader {
	return io.MultiReader(filler{f.head, "[", ""}.repeated(depth), filler{"", "]", f.tail}.repeated(depth))
}

// A cycle reads as its text over and over.
type cycle struct {
	text string
	at   int
}

func (c *cycle) Read(p []byte) (int, error) {
	n := copy(p, c.text[c.at:])
	c.at = (c.at + n) % len(c.text)
	return n, nil
}

// workbookWith returns a compressed workbook whose one sheet has a header and then these rows.
func workbookWith(t *testing.T, rows io.Reader, sharedStrings ...io.Reader) io.Reader {
	t.Helper()
	const schemas = "http://schemas.openxmlformats.org/"
	const relations, main = schemas + "officeDocument/2006/relationships", `xmlns="` +
		schemas + `spreadsheetml/2006/main"`
	link := func(kind, target string) io.Reader {
		return strings.NewReader(
			`<Relationships xmlns="` + schemas + `package/2006/relationships"><Relationship Id="a" Type="` +
				relations + "/" + kind + `" Target="` + target + `"/></Relationships>`)
	}
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for name, content := range map[string]io.Reader{
		"_rels/.rels":                link("officeDocument", "xl/workbook.xml"),
		"xl/_rels/workbook.xml.rels": link("worksheet", "worksheets/sheet1.xml"),
		"xl/workbook.xml": strings.NewReader(`<workbook ` + main + ` xmlns:r="` +
			relations + `"><sheets><sheet name="s" sheetId="1" r:id="a"/></sheets></workbook>`),
		"xl/sharedStrings.xml": io.MultiReader(
			strings.NewReader(`<sst `+main+`>`), io.MultiReader(sharedStrings...), strings.NewReader(`</sst>`)),
		"xl/worksheets/sheet1.xml": io.MultiReader(
			strings.NewReader(`<worksheet `+main+`><sheetData><row><c t="str"><v>body</v></c></row>`),
			rows, strings.NewReader(`</sheetData></worksheet>`)),
	} {
		part, err := archive.Create(name)
		must(t, err)
		_, err = io.Copy(part, content)
		must(t, err)
	}
	must(t, archive.Close())
	return &file
}
