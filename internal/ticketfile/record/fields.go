package record

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"deskwall.example/deskwall/internal/base/lazy"
	"deskwall.example/deskwall/internal/ticket"
)

// AddUnmapped takes a value that has no meaning of its own. Most hold no words, and need no name.
func (r *Record) AddUnmapped(name func() string, value string) {
	if file, ok := DecodeFile("", value, LeastBase64); ok {
		file.name = name()
		r.Files = append(r.Files, file)
	} else if holdsWords(value) {
		r.Cells = append(r.Cells, Cell{Column{Name: name()}, value})
	}
}

// fields returns each text of the row that would otherwise go unread, once.
func (r *Record) fields(t ticket.Ticket, labels *labels) (fields []ticket.Field) {
	read := map[string]bool{}
	for _, text := range append(t.NoteTexts(), t.Subject, t.Body) {
		read[strings.TrimSpace(text)] = true
	}
	names, shown := fieldNames{}, r.Cells.shown()
	for _, f := range t.Fields {
		names[f.Name], read[f.Text] = 1, true
	}
	for _, c := range slices.Concat(r.Cells, r.noteCells()) {
		text := strings.TrimSpace(c.Text)
		if !read[text] && needsReading(c, shown[c.Field] == text) && !labels.knows(r.Product, c) {
			read[text] = true
			fields = append(fields, ticket.Field{Name: names.unique(cmp.Or(c.Name, string(c.Field))), Text: c.Text})
		}
	}
	return fields
}

// needsReading reports whether a cell may say something about the ticket. shown
// means that it is the value of its field. A name does not, or a client called
// Trojan would have all its tickets stopped.
func needsReading(c Cell, shown bool) bool {
	switch {
	case c.Field == "":
		return !isDefaultLabel(c)
	case c.Field == FieldLabel || c.Field == FieldWithheld:
		return false
	case c.Field == FieldAttachments:
		extension := path.Ext(strings.TrimSpace(c.Text))
		isFileName := len(extension) > 1 && !strings.Contains(extension, " ")
		return IsProse(c.Text) && (!isFileName || len(wordsIn(c.Text)) > longestFileName)
	case c.Field == FieldCategory || c.Field.IsDate() || c.Rank >= GuessedRank:
		return holdsWords(c.Text)
	case shown || c.Field == FieldAuthor:
		return IsProse(c.Text)
	default:
		return holdsWords(c.Text)
	}
}

const longestFileName = 6 // in words

// noteCells returns what the notes have besides their text.
func (r *Record) noteCells() (found Cells) {
	for _, n := range r.Notes {
		found = append(found,
			Cell{Column{Field: FieldAuthor, Name: "note author"}, n.Author},
			Cell{Column{Field: FieldCreated, Name: "note date"}, n.Date})
	}
	return found
}

// fieldNames counts the uses of each name, since evidence finds its text by name.
type fieldNames map[string]int

// reservedName is how the engine names a ticket's other texts.
var reservedName = lazy.Regexp(`^(?:subject|body|(?:message|attachment) \d+)$`)

func (used fieldNames) unique(heading string) string {
	base := strings.Join(strings.FieldsFunc(heading, func(r rune) bool { return r == ' ' || IsControl(r) }), " ")
	base = cmp.Or(base, "field")
	name := base
	for used[name] > 0 || reservedName().MatchString(name) {
		used[base] = max(used[base], 1) + 1
		name = base + " (" + strconv.Itoa(used[base]) + ")"
	}
	used[name] = 1
	return name
}

// Shorten cuts a heading or a key to a length that can stand beside evidence.
func Shorten(name string) string {
	const longest = 80
	if len(name) > longest {
		return strings.ToValidUTF8(name[:longest], "") + "…"
	}
	return strings.ToValidUTF8(name, string(utf8.RuneError))
}
