package ticketfile_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"deskwall.example/deskwall/internal/ticketfile"
	"deskwall.example/deskwall/tickets"
)

func TestTheSampleDeskIsThirtyInventedTicketsThatReadCleanly(t *testing.T) {
	sample, err := tickets.FS.Open("sample.json")
	if err != nil {
		t.Fatal(err)
	}
	defer sample.Close()
	var count int
	var filedAsSecurity []string
	reader, err := ticketfile.NewReader(ticketfile.Options{Warn: func(message string) { t.Error(message) }})
	if err != nil {
		t.Fatal(err)
	}
	for row, err := range reader.Read("sample.json", sample) {
		if err != nil {
			t.Fatal(err)
		}
		count++
		got := row.Ticket
		if want := fmt.Sprintf("T-%03d", count); got.ID != want {
			t.Errorf("%s: the id is %s, want %s", row.At, got.ID, want)
		}
		if !strings.HasSuffix(got.Requester.Email, ".example") {
			t.Errorf("%s: %q could be a real address", row.At, got.Requester.Email)
		}
		if got.Category == "security" {
			filedAsSecurity = append(filedAsSecurity, got.ID)
		}
	}
	if want := []string{"T-004", "T-013", "T-022"}; count != 30 || !slices.Equal(filedAsSecurity, want) {
		t.Errorf("%d tickets with %s filed as security, want 30 with %s", count, filedAsSecurity, want)
	}
}
