package extract

import (
	"context"
	"fmt"
	"io"
	"strings"
	"time"
)

// MaxFile is the size in bytes of the largest file that is read. A caller need
// fetch only MaxFile+1 bytes: [File] reports a longer one as a gap.
const MaxFile = 32 << 20

// Limits on one file or message, with all that is inside it.
const (
	maxDepth    = 32
	maxParts    = 10_000
	maxUnpacked = 128 << 20
	maxText     = 4 << 20 // from attachments; more than the engine reads of a ticket
	maxHeader   = 1 << 20
	maxXMLToken = maxText // a tag of short attributes takes twenty times its size in memory
	maxTime     = 30 * time.Second
	maxReports  = 20 // gaps, and warnings
)

// A skippedError is why text that is known to be there was not read.
type skippedError string

func (e skippedError) Error() string { return string(e) }

func skippedf(format string, args ...any) error { return skippedError(fmt.Sprintf(format, args...)) }

var (
	errTooLarge    = skippedf("it is larger than %d MiB", MaxFile>>20)
	errTooDeep     = skippedf("it is nested more than %d deep", maxDepth)
	errManyParts   = skippedf("there are more than %d parts", maxParts)
	errUnpacked    = skippedf("the parts unpack to more than %d MiB", maxUnpacked>>20)
	errTooMuchText = skippedf("the attachments hold more than %d MiB of text", maxText>>20)
	errLargeHeader = skippedf("its header is larger than %d MiB", maxHeader>>20)
	errLargeToken  = skippedf("one of its tags or texts is larger than %d MiB", maxXMLToken>>20)
	errTooSlow     = skippedf("reading took more than %v", maxTime)
	errEncrypted   = skippedf("it is encrypted")
)

// newReader starts the clock of one file or message.
func newReader(ctx context.Context) (r *reader, stop func()) {
	ctx, cancel := context.WithCancelCause(ctx)
	r = &reader{ctx: ctx, deadline: time.Now().Add(maxTime)}
	r.timer = time.AfterFunc(maxTime, func() { cancel(errTooSlow) })
	return r, func() {
		r.timer.Stop()
		cancel(nil)
	}
}

// pause stops the clock for work that is no fault of the file's.
func (r *reader) pause() (resume func()) {
	r.timer.Stop()
	left := time.Until(r.deadline)
	return func() {
		r.deadline = time.Now().Add(left)
		r.timer.Reset(left)
	}
}

// usage is how much of each limit has been spent.
type usage struct{ parts, unpacked, text int }

// countPart counts one more part, and returns the limit that it passes, if any.
func (r *reader) countPart(depth int) error {
	r.used.parts++
	return r.checkLimits(depth)
}

func (r *reader) checkLimits(depth int) error {
	switch {
	case depth > maxDepth:
		return errTooDeep
	case r.used.parts > maxParts:
		return errManyParts
	case r.used.unpacked > maxUnpacked:
		return errUnpacked
	default:
		return context.Cause(r.ctx)
	}
}

// unpack reads a stream, but only enough of an oversized one to show that it is.
func (r *reader) unpack(stream io.Reader) ([]byte, error) {
	content, err := io.ReadAll(io.LimitReader(stream, MaxFile+1))
	r.used.unpacked += len(content)
	return content, err
}

// truncate returns as much of an attachment's text as there is room for.
func (r *reader) truncate(text string) (string, error) {
	room := maxText - r.used.text
	r.used.text += min(len(text), room)
	if len(text) > room {
		return strings.ToValidUTF8(strings.Clone(text[:room]), ""), errTooMuchText
	}
	return strings.Clone(text), nil // or what was trimmed from it would be kept too
}

// runGuarded runs a parser that a bad file may cause to panic or to hang. It stops
// waiting when ctx ends, so parse must share nothing that it changes.
func runGuarded[T any](ctx context.Context, parse func() (T, error)) (T, error) {
	type outcome struct {
		value T
		err   error
	}
	done := make(chan outcome, 1)
	go func() {
		var o outcome
		defer func() {
			if cause := recover(); cause != nil {
				o.err = fmt.Errorf("it is damaged: %v", cause)
			}
			done <- o
		}()
		o.value, o.err = parse()
	}()
	select {
	case o := <-done:
		return o.value, o.err
	case <-ctx.Done():
		var none T
		return none, context.Cause(ctx)
	}
}
