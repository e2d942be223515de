package ticketfile_test

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"deskwall.example/deskwall/internal/ticket"
	"deskwall.example/deskwall/internal/ticketfile"
)

func TestCSVAsPeopleSaveItReadsLikeACleanFile(t *testing.T) {
	const (
		header = "ticket_id,subject,body,status\n"
		first  = "1,Café till,\"Says \"\"no\"\"; then, nothing.\n\nHelp\",Open\n"
		second = "2,24\" monitor,Blank,\n"
		clean  = header + first + second
	)
	want := []ticket.Ticket{
		{
			ID: "1", Subject: "Café till", Body: "Says \"no\"; then, nothing.\n\nHelp",
			Filing: ticket.Filing{Status: "open"},
		},
		{ID: "2", Subject: `24" monitor`, Body: "Blank"},
	}
	separated := func(by string) string {
		return strings.ReplaceAll(strings.ReplaceAll(clean, ",", by), "then"+by, "then,")
	}
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(separated("\t"))
	if err != nil {
		t.Fatal(err)
	}
	for name, content := range map[string]string{
		"clean":                    clean,
		"semicolons":               separated(";"),
		"a space after each comma": separated(", "),
		"a sep line":               "sep=|\n" + separated("|"),
		"UTF-16 with tabs":         utf16,
		"BOM":                      "\ufeff" + clean,
		"CRLF":                     strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":                       strings.ReplaceAll(clean, "\n", "\r"),
		"no final line end":        strings.TrimSpace(clean),
		"untidy headings":          " Ticket-ID ,SUBJECT,Body\u00a0,\"Status\"\n" + first + second,
		"a title":                  "[Export] Tickets, December\n\n" + separated(";"),
		"a title like a heading":   "Summary,,,\n" + clean,
		"empty rows":               "\n" + header + ",,,\n" + first + "  \n" + second + "\n\n",
		"padded rows":              "ticket_id,subject,body,status,,\n" + first + "2,24\" monitor,Blank,,,,\n",
		"a short row":              header + first + "2,24\" monitor,Blank\n",
		"two exports joined":       header + first + "\ufeff" + header + second,
		"unknown columns":          ",Label," + header + "0,incident," + first + "1,clear," + second,
	} {
		t.Run(name, func(t *testing.T) {
			o := read(content)
			wantEqual(t, o.tickets, want)
			wantEqual(t, len(o.events), len(want))
		})
	}
}

func TestEveryTextColumnIsRead(t *testing.T) {
	got := read("Description,id,body,Title,subject,Comment,Comment,Comment 3,Work notes\n d ,1,b,t,s,c1,,c3,w").only(t)
	wantEqual(t, got, ticket.Ticket{
		ID: "1", Subject: "s", Body: "b",
		Notes: []ticket.Note{{Text: "t"}, {Text: " d "}, {Text: "c1"}, {Text: "c3"}, {Text: "w"}},
	})
}

func TestQuotesAtTheStartOfAnUnquotedCellAreText(t *testing.T) {
	got := read("id,subject,body\n1,\"Access denied\" on start-up,\"a, b\"").only(t)
	wantEqual(t, got, ticket.Ticket{ID: "1", Subject: `"Access denied" on start-up`, Body: "a, b"})
}

func TestABadCSVRowIsReportedAndLaterRowsAreRead(t *testing.T) {
	read("id,subject,body,\n1,a,\"b\nb\"\n2,a,one, two,\n3,,\n4,a,b\n").wantEvents(t,
		"f:2 1", "bad f:4: the row has 4 cells and the header only 3",
		"bad f:5: the ticket has neither a subject nor a body", "f:6 4")
}

func TestAnUnclosedQuoteEndsTheFileWithAnError(t *testing.T) {
	const start = "id,subject,body\n1,a,b\n2,a,\"never closed\n"
	for _, rest := range []string{"", "3,a,b\n", "3,a,\"quoted\"\n4,a,b\n"} {
		read(start+rest).wantEvents(t, "f:2 1", "fatal f:3: a quote opens a cell here and is not closed")
	}
}

func TestARowOfTooManyCellsIsRefused(t *testing.T) {
	read("subject,body\n"+strings.Repeat(",", 1<<17)).wantEvents(t, "fatal f:2: the row has more than 65536 cells")
}

func TestWarnings(t *testing.T) {
	for name, c := range map[string]struct {
		content string
		want    []string
	}{
		"no body column": {"id,subject\n1,a\n", []string{"f: no body column: only subjects were read\n" +
			"  hint: export the description too, or name its column with --map body=COLUMN"}},
		"no body key": {
			`{"subject":"a"} {"subject":"b"}`, []string{"f: no body key: only subjects were read"},
		},
		"a skipped title": {
			"sep=;\nDecember\nsubject;body\na;b\n", []string{`f:2: skipped "December", which is above the header`},
		},
		"text beside the list": {
			`{"body":"x","tickets":[{"body":"a"}]}`, []string{`f: skipped "body" beside the "tickets" list`},
		},
		"two stray quotes": {
			"id,subject,body\nT-1,a,\"b\nT-2,a,24\"\n",
			[]string{"f:2: lines 2 to 3 were read as one ticket but each looks like a row: check for a stray quote"},
		},
		"none for prose":         {"id,subject,body\n1,a,\"Hello\nI tried a, b, c\"\n", nil},
		"none for a last break":  {"id,subject,body\n1,a,\"Hello\n\"\n", nil},
		"none if any has a body": {`{"subject":"a"} {"body":"b"}`, nil},
	} {
		t.Run(name, func(t *testing.T) { wantEqual(t, read(c.content).warnings, c.want) })
	}
}

func TestALegacyEncodingMustBeNamed(t *testing.T) {
	for content, line := range map[string]string{
		"id,body\n1,Caf\xe9 till\n": "2", "{\"id\":1,\"body\":\"Caf\xe9 till\"}": "1",
	} {
		read(content).wantEvents(t, "bad f:"+line+`:  … Caf\xe9 till`)
		read(content).wantEvents(t, "bad  … --encoding windows-1252")
		named := readFrom("f", strings.NewReader(content), ticketfile.Options{Encoding: "windows-1252"})
		wantEqual(t, named.only(t).Body, "Café till")
	}
}

func TestAByteOrderMarkDoesNotExcuseBadBytes(t *testing.T) {
	read("\ufeffid,body\n1,Caf\xe9\n2,Café\n").wantEvents(t, `bad f:2: "Caf\xe9" is not UTF-8`, "f:3 2")
}
