// Package intake reads the ticket files and folders that a command was given.
package intake

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"path/filepath"

	"deskwall.example/deskwall/internal/ticket"
	"deskwall.example/deskwall/internal/ticketfile"
)

// Files are some ticket files or folders of them, and how to read them.
type Files struct {
	Names []string // "-" is Stdin
	Stdin io.Reader
	Desk  string // the name that a person gave their help desk, if any
	ticketfile.Options
	// BadRow is told of each row that cannot be used, and of each such file in a folder.
	BadRow func(error)
}

// Tickets yields the good tickets of every file, in order. An error ends the sequence.
func (f Files) Tickets() iter.Seq2[ticket.Ticket, error] {
	return func(yield func(ticket.Ticket, error) bool) {
		f.Rows()(func(row ticketfile.Row, err error) bool { return yield(row.Ticket, err) })
	}
}

// Rows is like Tickets, with each one's place and label.
func (f Files) Rows() iter.Seq2[ticketfile.Row, error] {
	return func(yield func(ticketfile.Row, error) bool) {
		reader, err := ticketfile.NewReader(f.Options)
		for i := 0; err == nil && i < len(f.Names); i++ {
			err = pass{f, reader, yield}.readPath(f.Names[i])
		}
		if err != nil && !errors.Is(err, errStopped) {
			yield(ticketfile.Row{}, err)
		}
	}
}

// Count reads the files through, without a word, to learn how many tickets they hold.
// It reports false if one cannot be read twice, as a pipe cannot, or if ctx ends.
func (f Files) Count(ctx context.Context) (count int, ok bool) {
	for _, name := range f.Names {
		if info, err := os.Stat(name); name == "-" || err != nil || !info.IsDir() && !info.Mode().IsRegular() {
			return 0, false
		}
	}
	f.Warn, f.BadRow = func(string) {}, func(error) {}
	for _, err := range f.Rows() {
		if err != nil || ctx.Err() != nil {
			return 0, false
		}
		count++
	}
	return count, true
}

func (f Files) warn(format string, args ...any) {
	if f.Warn != nil {
		f.Warn(fmt.Sprintf(format, args...))
	}
}

const standardInput = "standard input"

var errStopped = errors.New("the caller wants no more rows")

// A pass is one call of Rows.
type pass struct {
	Files
	reader *ticketfile.Reader
	yield  func(ticketfile.Row, error) bool
}

func (p pass) readPath(name string) error {
	if name == "-" {
		return p.read(standardInput, p.Stdin)
	}
	if info, err := os.Stat(name); err == nil && info.IsDir() {
		return p.readFolder(name)
	}
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	return p.read(name, file)
}

func (p pass) read(name string, r io.Reader) error {
	origin := ticket.Origin{Name: p.Desk}
	if path, err := filepath.Abs(name); err == nil && name != standardInput {
		origin.Place = path
	}
	for row, err := range p.reader.Read(name, r) {
		row.Ticket.Origin = origin
		switch _, isRow := errors.AsType[*ticketfile.RowError](err); {
		case isRow:
			p.BadRow(err)
		case err != nil:
			return err
		case !p.yield(row, nil):
			return errStopped
		}
	}
	return nil
}
