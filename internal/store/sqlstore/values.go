package sqlstore

import (
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	jsonv2 "github.com/go-json-experiment/json"

	"deskwall.example/deskwall/internal/ledger"
	"deskwall.example/deskwall/internal/ticket"
)

// fold is the form in which names are compared.
func fold(s string) string { return strings.ToLower(s) }

// key is the form in which they are looked up. PostgreSQL cannot index a long text.
func key(s string) string {
	const longest = 256
	s = fold(s)
	if len(s) > longest {
		return "#DIGEST " + ledger.Digest(s) // in capitals, as no short key is
	}
	return s
}

// among returns the argument of [Dialect.Among]: each of a list in some form.
func among[S ~string](list []S, form func(string) string) asJSON {
	formed := make([]string, len(list))
	for i, s := range list {
		formed[i] = escape(form(string(s)))
	}
	return asJSON{formed}
}

// bind returns arguments as the database keeps them.
func bind(args []any) []any {
	bound := make([]any, len(args))
	for i, arg := range args {
		switch v := arg.(type) {
		case string:
			arg = escape(v)
		case *string:
			arg = escape(*v)
		case bool:
			arg = flag(v)
		case *bool:
			arg = flag(*v)
		case verbatim:
			arg = string(v)
		}
		bound[i] = arg
	}
	return bound
}

// scan reads a row, and undoes [bind].
func scan(rows *sql.Rows, into []any) error {
	err := rows.Scan(into...)
	for _, field := range into {
		if text, ok := field.(*string); ok {
			*text = unescape(*text)
		}
	}
	return err
}

// verbatim is text that must reach the database byte for byte.
type verbatim string

func flag(set bool) int64 {
	if set {
		return 1
	}
	return 0
}

// asJSON reads and writes the value that it points to as a column of JSON.
type asJSON struct{ value any }

func (j asJSON) Value() (driver.Value, error) {
	encoded, err := json.Marshal(j.value)
	return string(encoded), err
}

// The second version of encoding/json decodes in half the time. With this option it matches names as the first does.
var anyCase = jsonv2.MatchCaseInsensitiveNames(true)

func (j asJSON) Scan(column any) error {
	encoded, ok := column.(string)
	if !ok {
		return fmt.Errorf("found %T where JSON belongs", column)
	}
	return jsonv2.Unmarshal([]byte(encoded), j.value, anyCase)
}

// asMicros reads and writes a time as a column of microseconds. NULL leaves it zero.
type asMicros struct{ at *time.Time }

func (m asMicros) Value() (driver.Value, error) { return m.at.UnixMicro(), nil }

func (m asMicros) Scan(column any) error {
	switch micros := column.(type) {
	case nil:
	case int64:
		*m.at = time.UnixMicro(micros).UTC()
	default:
		return fmt.Errorf("found %T where a time belongs", column)
	}
	return nil
}

// PostgreSQL refuses NUL and whatever is not UTF-8, and SQLite's functions stop
// at a NUL. Yet text must come back exactly, since evidence is offsets into it.
// So each such byte is kept as one of the last 256 code points, which no script
// uses, and so is each byte of those code points themselves.
const (
	firstPlaceholder  = utf8.MaxRune - 0xFF
	placeholderPrefix = "\xf4\x8f" // begins each of them
)

func escape(s string) string {
	if utf8.ValidString(s) && !strings.Contains(s, "\x00") && !strings.Contains(s, placeholderPrefix) {
		return s
	}
	var escaped strings.Builder
	for s != "" {
		r, size := utf8.DecodeRuneInString(s)
		if r == 0 || r == utf8.RuneError && size == 1 || r >= firstPlaceholder {
			for i := range size {
				escaped.WriteRune(firstPlaceholder + rune(s[i]))
			}
		} else {
			escaped.WriteRune(r)
		}
		s = s[size:]
	}
	return escaped.String()
}

func unescape(s string) string {
	if !strings.Contains(s, placeholderPrefix) {
		return s
	}
	var plain strings.Builder
	for _, r := range s {
		if r >= firstPlaceholder {
			plain.WriteByte(byte(r - firstPlaceholder))
		} else {
			plain.WriteRune(r)
		}
	}
	return plain.String()
}

// asExtras reads and writes a ticket's extras as JSON, with their texts escaped like a note's.
type asExtras struct{ extras *ticket.Extras }

func (x asExtras) Value() (driver.Value, error) { return asJSON{mapTexts(*x.extras, escape)}.Value() }

func (x asExtras) Scan(column any) error {
	var kept ticket.Extras
	err := asJSON{&kept}.Scan(column)
	*x.extras = mapTexts(kept, unescape)
	return err
}

func mapTexts(e ticket.Extras, change func(string) string) ticket.Extras {
	e.Fields, e.Attachments, e.Gaps = slices.Clone(e.Fields), slices.Clone(e.Attachments), slices.Clone(e.Gaps)
	for i, field := range e.Fields {
		e.Fields[i].Name, e.Fields[i].Text = change(field.Name), change(field.Text)
	}
	for i, attachment := range e.Attachments {
		e.Attachments[i].Name, e.Attachments[i].Text = change(attachment.Name), change(attachment.Text)
	}
	for i, gap := range e.Gaps {
		e.Gaps[i] = change(gap)
	}
	return e
}
