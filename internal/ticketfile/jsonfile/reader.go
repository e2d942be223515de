// Package jsonfile reads tickets from JSON and JSON Lines, in whatever envelope an API puts around them.
//
// A file is a ticket, an array, or an API's answer. Keys inside fields, ticket or helpdesk_ticket
// count, and lists beside the tickets are joined by ticket_id. Invalid JSON costs one row of JSON
// Lines, and ends any other file.
package jsonfile

import (
	"bufio"
	"errors"
	"io"
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"deskwall.example/deskwall/internal/ticketfile/record"
	"deskwall.example/deskwall/internal/usererr"
)

const maxDepth = 64 // lists and objects, one inside another

// lookAheadBytes is how much of a value is looked at to tell where its tickets are.
const lookAheadBytes = 2 << 20

// Repeated keys and bad bytes are dealt with later, so that they cost at most one ticket.
var lenient = []jsontext.Options{jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true)}

// A reader finds the tickets in a series of JSON values. Each value is a
// ticket, or a list or an [envelope] of such values, so JSON Lines and a single
// document are the same format here.
type reader struct {
	*record.File
	input   *replayReader
	decoder *jsontext.Decoder
	peeker  *jsontext.Decoder // runs ahead of decoder
	inList  bool              // the current top-level value has turned out to hold several tickets
	values  int               // read since the current ticket began

	lastLine         int // where the previous ticket started
	anyRead, anyBody bool
	keysSeen         []string // those of the first ticket, and any others that --map names
}

// Read reads JSON or JSON Lines.
func Read(f *record.File, text *bufio.Reader) error {
	r := &reader{File: f, input: newReplayReader(text), peeker: new(jsontext.Decoder)}
	r.decoder = jsontext.NewDecoder(r.input, lenient...)
	for {
		r.inList = false
		err := r.value("")
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			if err := r.resume(err); err != nil {
				return err
			}
		}
	}
	if r.anyRead && !r.anyBody {
		f.Warn(0, "no body key: only subjects were read")
	}
	if len(r.keysSeen) == 0 {
		return nil
	}
	return f.Mapping.Check(f.At(0), r.keysSeen)
}

// mark moves the input's mark to the next value, and returns its kind.
func (r *reader) mark() jsontext.Kind {
	kind := r.decoder.PeekKind()
	between := " \t\n"
	if r.decoder.StackDepth() > 0 {
		between += ",:" // outside a list or object, these are the fault to report
	}
	r.input.advance(r.decoder.InputOffset(), between)
	return kind
}

// lookAhead returns the value at the mark, as far as limit bytes go. The main decoder reports any error.
func (r *reader) lookAhead(limit int) (value *node, whole bool) {
	r.peeker.Reset(r.input.ahead(limit), lenient...)
	return parseTree(r.peeker)
}

// value reads the tickets in the next value. id is the key that it is under, if that is a ticket's id.
func (r *reader) value(id string) error {
	depth := r.decoder.StackDepth()
	kind := r.mark()
	if depth >= maxDepth {
		return errTooDeep
	}
	if kind == '[' {
		return r.list()
	}
	tree, whole := r.lookAhead(lookAheadBytes)
	own := r.ticketIn(tree, depth)
	if !whole && own != nil {
		tree, whole = r.lookAhead(record.MaxRowBytes)
		own = r.ticketIn(tree, depth)
	}
	if own == nil {
		return r.envelope(tree, whole)
	}
	r.values = 0
	if err := r.skip(false); err != nil {
		return err
	}
	return r.ticket(tree, own, id)
}

// ticketIn is [reader.unwrap], except that a top-level "tickets" list always makes an envelope.
func (r *reader) ticketIn(tree *node, depth int) *node {
	if depth == 0 && tree.find((*node).isTicketsList) != nil {
		return nil
	}
	return r.unwrap(tree)
}

func (r *reader) list() error {
	r.inList = true
	if _, err := r.decoder.ReadToken(); err != nil {
		return err
	}
	for r.mark() != ']' {
		if err := r.value(""); err != nil {
			return err
		}
	}
	_, err := r.decoder.ReadToken()
	return err
}

// envelope reads an object that holds tickets, given as much of it as was seen ahead.
func (r *reader) envelope(tree *node, whole bool) error {
	r.inList = true
	e, outer := r.envelopeOf(tree), r.Related
	defer func() { r.Related = outer }()
	if whole {
		r.relateMembers(e, tree)
	}
	if _, err := r.decoder.ReadToken(); err != nil {
		return err
	}
	var skipped []string
	for r.mark() != '}' {
		member, err := r.nextMember()
		if err != nil {
			return err
		}
		switch {
		case r.holdsTickets(e, member) && member.isKeyedByID():
			err = r.value(member.key)
		case r.holdsTickets(e, member):
			err = r.value("")
		case member.refersToTickets():
			err = r.skipRelated(member, whole)
		default:
			if r.mayHoldReport(member) && len(skipped) < record.MaxCells {
				skipped = append(skipped, member.key)
			}
			err = r.skip(true)
		}
		if err != nil {
			return err
		}
	}
	if len(skipped) > 0 {
		r.Warn(0, `skipped %s beside the "tickets" list`, record.QuoteNames(skipped))
	}
	_, err := r.decoder.ReadToken()
	return err
}

// nextMember reads a key, and looks ahead at its value.
func (r *reader) nextMember() (*node, error) {
	token, err := r.decoder.ReadToken()
	if err != nil {
		return nil, err
	}
	key := token.String()
	r.mark()
	member, _ := r.lookAhead(lookAheadBytes)
	member.key, member.folded = key, record.Fold(key)
	return member, nil
}

// mayHoldReport reports whether a member of an envelope, which belongs to no ticket, is worth a warning.
func (r *reader) mayHoldReport(member *node) bool {
	f := r.Column(member.folded).Field
	isText := f.IsText() && !record.Vocab().Remarks.Has(member.folded)
	return isText || f == record.FieldNotes || record.IsProse(member.text) || r.confidence(member) > notTicket
}

// relateMembers keeps the text of the lists that an envelope has beside its tickets, for the tickets that they name.
func (r *reader) relateMembers(e envelope, tree *node) {
	related := record.Related{}
	for _, member := range tree.children {
		if r.holdsTickets(e, member) || !member.refersToTickets() {
			continue
		}
		for _, item := range member.children {
			if id := item.member(record.Vocab().References...); id != nil {
				var rec builder
				rec.addUnmapped(item, asText)
				related.Add(id.takeName(), &rec.Record)
			}
		}
	}
	if len(related) > 0 {
		r.Related = related
	}
}

func (n *node) refersToTickets() bool {
	hasReference := func(item *node) bool { return item.member(record.Vocab().References...) != nil }
	return n.isList() && n.find(hasReference) != nil
}

// skipRelated passes over a list that refers to tickets. In a large envelope, those have gone without it.
func (r *reader) skipRelated(member *node, joined bool) error {
	if !joined && r.mayHoldReport(member) {
		problem := r.At(r.input.line).
			Errorf("%s lies apart from its tickets in an object of over %d MiB, and was not read with them",
				record.QuoteNames([]string{member.key}), lookAheadBytes>>20).
			WithHint("put each ticket's comments inside it, or export fewer tickets at a time")
		if err := r.Reject(problem); err != nil {
			return err
		}
	}
	return r.skip(true)
}

// skip passes over one value. The input keeps it, unless it is to be discarded.
func (r *reader) skip(discard bool) error {
	for depth := r.decoder.StackDepth(); ; {
		if discard {
			r.mark()
		}
		token, err := r.decoder.ReadToken()
		if err != nil {
			return err
		}
		parent, position := r.decoder.StackIndex(r.decoder.StackDepth())
		isKey := parent == '{' && position%2 == 1
		if kind := token.Kind(); !isKey && kind != '}' && kind != ']' {
			r.values++
		}
		switch now := r.decoder.StackDepth(); {
		case now > maxDepth:
			return errTooDeep
		case now == depth:
			return nil
		}
	}
}

// ticket emits the value that lies between the mark and the decoder, whose keys are those of own.
func (r *reader) ticket(tree, own *node, id string) error {
	at := r.At(r.input.line)
	if at.Line == r.lastLine {
		at.Column = r.input.column // a whole file may be on one line
	}
	r.lastLine = at.Line
	if r.values > record.MaxValues { // each takes far more memory than it does bytes
		return r.Reject(at.Errorf("the ticket has more than %d values", record.MaxValues))
	}
	source := string(r.input.upTo(r.decoder.InputOffset()))
	if problem := record.CheckUTF8(at, source); problem != nil {
		return r.Reject(problem)
	}
	if !tree.isObject() {
		return r.Reject(at.Errorf("a ticket must be a JSON object, not %s", usererr.Quote(source)))
	}
	rec, keys, s := r.buildRecord(at, tree, own)
	rec.Add(record.Column{Field: record.FieldID, Rank: record.GuessedRank}, id)
	r.noteKeys(keys)
	// An exporter may leave out a key that is empty.
	if !s.hasText() && !r.anyRead && len(rec.Notes) == 0 {
		return r.Reject(at.Errorf("no subject or body key; the keys are %s", record.QuoteNames(keys)).
			WithHint(`name the keys that hold the ticket's text, ` +
				`as in --map body=KEY, and put a list of tickets under "tickets"`))
	}
	r.anyRead, r.anyBody = true, r.anyBody || s.has(record.FieldBody)
	return r.Emit(&rec.Record)
}

func (r *reader) noteKeys(keys []string) {
	if r.keysSeen == nil {
		r.keysSeen = keys
	}
	for _, key := range keys {
		if _, mapped := r.Mapping.Lookup(key); mapped && !slices.Contains(r.keysSeen, key) {
			r.keysSeen = append(r.keysSeen, key)
		}
	}
}
