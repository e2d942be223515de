package report

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"
)

const (
	eraseLine    = "\r\x1b[K"
	redrawPeriod = 100 * time.Millisecond
)

// A Progress keeps one line of status at the foot of a terminal, and does
// nothing anywhere else. It is safe for concurrent use.
type Progress struct {
	terminal io.Writer // nil if there is none

	mutex sync.Mutex
	drawn time.Time
	shown bool
}

// NewProgress shows progress on w if that is a terminal.
func NewProgress(w io.Writer) *Progress {
	if isTerminal(w) && os.Getenv("TERM") != "dumb" {
		return &Progress{terminal: w}
	}
	return &Progress{}
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(interface{ Fd() uintptr })
	return ok && term.IsTerminal(int(file.Fd()))
}

// IsShown reports whether there is a terminal to show progress on.
func (p *Progress) IsShown() bool { return p.terminal != nil }

// Show redraws the line if that is due.
func (p *Progress) Show(status func() string) {
	if p.terminal == nil {
		return
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if !p.shown || time.Since(p.drawn) >= redrawPeriod {
		fmt.Fprint(p.terminal, eraseLine, status())
		p.drawn, p.shown = time.Now(), true
	}
}

// Aside takes the line away while write uses the terminal. A nil write just takes it away.
func (p *Progress) Aside(write func()) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.shown {
		fmt.Fprint(p.terminal, eraseLine)
		p.shown = false
	}
	if write != nil {
		write()
	}
}

// Above returns a writer whose text goes to w without running into the line.
func (p *Progress) Above(w io.Writer) io.Writer {
	if !isTerminal(w) {
		return w
	}
	return above{p, w}
}

type above struct {
	progress *Progress
	w        io.Writer
}

func (a above) Write(text []byte) (n int, err error) {
	a.progress.Aside(func() { n, err = a.w.Write(text) })
	return n, err
}

// Bar returns the line for a download.
func Bar(label string, done, total int64) string {
	const width = 30
	filled := int(width * done / max(total, 1))
	return fmt.Sprintf("%s [%-*s] %d of %d MB", label, width, strings.Repeat("=", filled), done/1e6, total/1e6)
}
