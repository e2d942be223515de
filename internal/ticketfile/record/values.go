package record

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"deskwall.example/deskwall/internal/base/lazy"
	"deskwall.example/deskwall/internal/ticket"
	"deskwall.example/deskwall/internal/usererr"
)

// id returns the row's own id, if it has one.
func (r *Record) id() string {
	id := r.Cells.Value(FieldID)
	switch {
	case utf8.RuneCountInString(id) > MaxIDLength:
		r.Fail(r.At.Errorf("the id %s is longer than %d characters", usererr.Quote(id), MaxIDLength))
	case strings.ContainsFunc(id, IsControl):
		r.Fail(r.At.Errorf("the id %s holds a control character", usererr.Quote(id)))
	}
	return wholeNumber().ReplaceAllString(id, "$1")
}

// wholeNumber is how a script writes the id 1042 from a column with a gap in it.
var wholeNumber = lazy.Regexp(`^(\d+)\.0$`)

// IsControl includes the invisible characters that can make two ids look alike.
func IsControl(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Cf, unicode.Zl, unicode.Zp) }

var tierPrefix = lazy.Regexp(`^(?i:tier|level|t|l)[-_\s]*`)

func (r *Record) tier() int {
	value := r.Cells.Value(FieldTier)
	if isPlaceholder(value) {
		return 0
	}
	// A spreadsheet may write a whole number as 2.0.
	n, err := strconv.ParseFloat(tierPrefix().ReplaceAllString(value, ""), 64)
	if err != nil || n != math.Trunc(n) || n < 0 || n > math.MaxInt8 {
		r.Fail(r.At.Errorf("%s is not a tier", usererr.Quote(value)).
			WithHint(`write it as 2, "Tier 2" or "L2"; if the column means something else, use --map ignore=tier`))
		return 0
	}
	return int(n)
}

// isPlaceholder reports whether value stands for a missing tier or date.
func isPlaceholder(value string) bool {
	return value == "" || slices.Contains(Vocab().Placeholders, strings.ToLower(value))
}

// requester prefers the separate fields to what it can tell from the joint one.
func (r *Record) requester() ticket.Requester {
	name, email := splitAddress(r.Cells.Value(FieldRequester))
	return ticket.Requester{
		Name:  cmp.Or(r.Cells.Value(FieldName), name),
		Role:  r.Cells.Value(FieldRole),
		Email: cmp.Or(r.Cells.Value(FieldEmail), email),
	}
}

// splitAddress takes apart "Name <address>", a name or an address. Exports
// leave commas in names unquoted, which net/mail refuses.
func splitAddress(value string) (name, email string) {
	name, rest, _ := strings.Cut(value, "<")
	if email, closed := strings.CutSuffix(rest, ">"); closed && strings.Contains(email, "@") {
		return strings.Trim(name, `" `), strings.TrimSpace(email)
	}
	if strings.Contains(value, "@") && !strings.Contains(value, " ") {
		return "", value
	}
	return value, ""
}
