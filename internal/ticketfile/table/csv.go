// Package table reads tickets from CSV, TSV and XLSX files.
//
// Cells may be separated by commas, semicolons, tabs, bars or what Excel's sep= line names, and title
// rows may come first. Of a workbook, every sheet of tickets is read, hidden ones and cell comments
// too, and other sheets are joined by their Ticket ID column.
package table

import (
	"bufio"
	"errors"
	"io"
	"strings"

	"deskwall.example/deskwall/internal/ticketfile/record"
	"deskwall.example/deskwall/internal/usererr"
)

// A reader finds the header and the rows of one table.
type reader struct{ *record.File }

// HeadBytes is how far a reader can look ahead. A Jira header alone can run to
// tens of kilobytes.
const HeadBytes = 256 << 10

// ReadCSV reads delimited text. The buffer of text must hold [HeadBytes].
func ReadCSV(file *record.File, text *bufio.Reader) error {
	f := reader{file}
	head, err := f.Peek(text, HeadBytes)
	if err != nil {
		return err
	}
	h, err := f.findHeader(head)
	if err != nil {
		return err
	}
	f.warnOfNoBody(h)
	f.inferDateOrder(h, f.rowsIn(head, h.separator))
	rows := splitter{file: f, text: text, separator: h.separator, padding: h.padding()}
	for {
		row, err := rows.next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		if err := f.readRow(h, row); err != nil {
			return err
		}
	}
}

func (f reader) warnOfNoBody(h header) {
	if !h.has(record.FieldBody) {
		f.Warn(0, "no body column: only subjects were read\n"+
			"  hint: export the description too, or name its column with --map body=COLUMN")
	}
}

func (f reader) readRow(h header, row tableRow) error {
	cells := trimEmpty(row.cells)
	switch {
	case len(cells)+len(row.comments) == 0 || h.repeatedBy(cells) || row.first == h.line:
		return nil
	case row.first < h.line:
		if !separatorLine.MatchString(strings.Join(row.cells, h.separator) + "\n") {
			f.Warn(row.first, "skipped %s, which is above the header", usererr.Quote(strings.Join(cells, h.separator)))
		}
		return nil
	case len(cells) > len(h.columns) && len(row.cells) > h.width && !row.fixed:
		return f.Reject(f.At(row.first).Errorf("the row has %d cells and the header only %d",
			len(cells), len(h.columns)).
			WithHint("put quotes around each cell that holds " + usererr.Quote(h.separator)))
	case looksJoined(h, row):
		f.Warn(row.first, "lines %d to %d were read as one ticket but each looks like a row: check for a stray quote",
			row.first, row.last)
	}
	rec := record.Record{At: f.At(row.first), Product: h.product, Cells: make([]record.Cell, 0, h.known)}
	for i, value := range cells {
		rec.Fail(record.CheckUTF8(rec.At, value))
		rec.Add(h.column(i), value)
	}
	for _, comment := range row.comments {
		if c := h.column(comment.column); c.Field != record.FieldLabel && c.Field != record.FieldWithheld {
			rec.Add(record.Column{Name: "comment on " + c.Name}, comment.text)
		}
	}
	return f.Emit(&rec)
}

// looksJoined reports whether each of a row's several lines has as many cells as
// the header and starts with the same kind of id. Two stray quotes make valid
// CSV of that shape.
func looksJoined(h header, row tableRow) bool {
	idPrefix := strings.TrimRight(row.cells[0], record.Digits)
	if row.last == row.first || idPrefix == row.cells[0] {
		return false
	}
	lines := 0 // a cell that only ends with a line break adds none
	for line := range strings.Lines(strings.Join(row.cells, h.separator)) {
		lines++
		id, _, _ := strings.Cut(line, h.separator)
		if id == idPrefix || strings.TrimRight(id, record.Digits) != idPrefix ||
			strings.Count(line, h.separator) < len(h.columns)-1 {
			return false
		}
	}
	return lines > 1
}
