package record

import "strings"

// Related holds, by a ticket's id, the text that an export keeps apart from it:
// in a sheet of comments, or a list beside the list of tickets. An id alone
// cannot prove whose it is, so it is read with the ticket and never shown.
type Related map[string][]*Record

func relatedKey(id string) string {
	return strings.ToLower(wholeNumber().ReplaceAllString(Trim(id), "$1"))
}

// Add keeps the text of rec for the ticket with an id.
func (rel Related) Add(id string, rec *Record) {
	if len(rec.Cells)+len(rec.Files) > 0 {
		rel[relatedKey(id)] = append(rel[relatedKey(id)], rec)
	}
}

// join adds to a row what is kept under any of its ids.
func (rel Related) join(rec *Record) {
	for _, c := range rec.Cells {
		if len(rel) == 0 || c.Field != FieldID {
			continue
		}
		for _, other := range rel[relatedKey(c.Text)] {
			rec.Cells, rec.Files = append(rec.Cells, other.Cells...), append(rec.Files, other.Files...)
		}
	}
}
