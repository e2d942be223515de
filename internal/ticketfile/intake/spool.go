package intake

import (
	"bufio"
	"encoding/gob"
	"errors"
	"io"
	"iter"
	"os"
	"path/filepath"
	"runtime"

	"deskwall.example/deskwall/internal/base/scratch"
	"deskwall.example/deskwall/internal/ticket"
	"deskwall.example/deskwall/internal/usererr"
)

// A Spool holds tickets that have all been read, so that an import need not
// begin until it is known that none is bad. It is on disk, for files of any length.
type Spool struct {
	file  *os.File
	dir   *scratch.Space
	count int
}

// Spool reads every file to its end. A second, different row with an id and a
// client already seen in its file is a bad row, since it would replace the first;
// an exact repeat is dropped. Other equal ids are for the desk to tell apart.
func (f Files) Spool() (*Spool, error) {
	dir, err := scratch.TempDir()
	if err != nil {
		return nil, err
	}
	file, err := os.Create(filepath.Join(dir.Path, "tickets"))
	if err != nil {
		return nil, errors.Join(err, dir.Remove())
	}
	if runtime.GOOS != "windows" { // an open file can lose its name, and then not even a killed import leaves it
		_ = dir.Remove() // Close tries again
	}
	s := &Spool{file: file, dir: dir}
	if err := s.fill(f); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// A spooled ticket is what the file holds for each row.
type spooled struct {
	Ticket   ticket.Ticket
	Namesake bool // an earlier one has its id
}

func (s *Spool) fill(f Files) error {
	seen, err := openSeenRows()
	if err != nil {
		return err
	}
	defer seen.close()
	buffer := bufio.NewWriter(s.file)
	encoder := gob.NewEncoder(buffer)
	for row, err := range f.Rows() {
		if err != nil {
			return err
		}
		switch earlier, err := seen.add(row); {
		case err != nil:
			return err
		case earlier.at == "":
			s.count++
			if err := encoder.Encode(spooled{row.Ticket, earlier.namesake}); err != nil {
				return err
			}
		case earlier.identical:
			f.warn("%s: the same ticket as at %s, so it is imported once", row.At, earlier.at)
		default:
			f.BadRow(row.At.Errorf("the id %s is also that of another ticket, at %s",
				usererr.Quote(row.Ticket.ID), earlier.at))
		}
	}
	return buffer.Flush()
}

// Len returns the number of tickets.
func (s *Spool) Len() int { return s.count }

// fewTickets is the most that keep their order, since none of them has long to wait.
const fewTickets = 1000

// Tickets yields the spooled tickets in order, except that among many, those that can wait come last.
// Tickets with one id always keep their order, since each may be a later reading of the one before.
func (s *Spool) Tickets(canWait func(ticket.Ticket) bool) iter.Seq2[ticket.Ticket, error] {
	return func(yield func(ticket.Ticket, error) bool) {
		left := s.count
		for _, late := range []bool{false, true} {
			decoder := gob.NewDecoder(io.NewSectionReader(s.file, 0, 1<<62))
			for i := 0; i < s.count && left > 0; i++ {
				var next spooled
				if err := decoder.Decode(&next); err != nil {
					yield(ticket.Ticket{}, err)
					return
				}
				if waits := s.count > fewTickets && (next.Namesake || canWait(next.Ticket)); waits != late {
					continue
				}
				left--
				if !yield(next.Ticket, nil) {
					return
				}
			}
		}
	}
}

// Close removes the spool.
func (s *Spool) Close() error {
	return errors.Join(s.file.Close(), s.dir.Remove())
}
