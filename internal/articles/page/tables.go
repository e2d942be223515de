package page

import (
	"slices"
	"strings"

	"deskwall.example/deskwall/internal/articles/wiki"
	"deskwall.example/deskwall/internal/base/lazy"
)

var tableRule = lazy.Regexp(`^ *\|? *:?-+:? *(?:\| *:?-+:? *)+\|? *$`)

// flattenTables rewrites each table, since a reply may be read as plain text and each row has its own audience.
func (r *Reader) flattenTables(rows []string) (flat []string) {
	var code wiki.Fence
	for i := 0; i < len(rows); i++ {
		if code.Encloses(rows[i]) || i+1 == len(rows) || !strings.Contains(rows[i], "|") ||
			!tableRule().MatchString(rows[i+1]) {
			flat = append(flat, rows[i])
			continue
		}
		header := cells(rows[i])
		flat = append(flat, "")
		if r.properties.has(header[0]) && len(header) == 2 { // a table of properties has no header
			flat = append(flat, header[0]+": "+header[1])
		}
		for i++; i+1 < len(rows) && strings.Contains(rows[i+1], "|"); i++ {
			flat = append(flat, r.flattenRow(header, cells(rows[i+1]))...)
		}
		flat = append(flat, "")
	}
	return flat
}

func cells(row string) []string {
	const escaped = "\x00"
	row = strings.ReplaceAll(strings.TrimSpace(row), `\|`, escaped)
	found := strings.Split(strings.TrimSuffix(strings.TrimPrefix(row, "|"), "|"), "|")
	for i, cell := range found {
		found[i] = strings.TrimSpace(strings.ReplaceAll(cell, escaped, "|"))
	}
	return found
}

// flattenRow makes a problem of a row in a table of problems, and a list item of any other.
func (r *Reader) flattenRow(header, row []string) []string {
	named := func(i int) string {
		if i >= len(header) || header[i] == "" {
			return row[i]
		}
		return strings.Trim(header[i], "*_:") + ": " + row[i]
	}
	forStaff := slices.ContainsFunc(header, r.marks.IsLabel)
	first, before := "- "+row[0], "  - "
	switch {
	case r.roles.of(header[0]) == problem && row[0] != "":
		first, before = named(0), "\n"
	case len(row) == 2 && !forStaff:
		return []string{"- " + strings.TrimSuffix(row[0], ":") + ": " + row[1]}
	case r.marks.IsLabel(header[0]):
		first = "- " + named(0)
	}
	flat := []string{first}
	for i := 1; i < len(row); i++ {
		if strings.Trim(row[i], "-–— ") != "" {
			flat = append(flat, strings.Split(before+named(i), "\n")...)
		}
	}
	return flat
}
