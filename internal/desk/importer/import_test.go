package importer_test

import (
	"fmt"
	"iter"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/desk"
	"deskwall.example/deskwall/internal/desk/desktest"
	"deskwall.example/deskwall/internal/desk/importer"
	"deskwall.example/deskwall/internal/desk/replay"
	"deskwall.example/deskwall/internal/desk/review"
	"deskwall.example/deskwall/internal/store/sqlite"
	"deskwall.example/deskwall/internal/testutil"
	"deskwall.example/deskwall/internal/ticket"
	"deskwall.example/deskwall/internal/ticketfile/intake"
	"deskwall.example/deskwall/tickets"
)

func TestATicketThatArrivesResolvedIsQueuedOnlyOnceItIsReopenedOrGainsText(t *testing.T) {
	old := desktest.Ransom
	old.Status = "Resolved"
	again := func(edit func(*ticket.Ticket)) func(*desktest.Fixture) {
		later := old
		edit(&later)
		return func(f *desktest.Fixture) { f.Load(later) }
	}
	for name, trial := range map[string]struct {
		event  func(*desktest.Fixture)
		queued int
	}{
		"refiled at the source":  {again(func(t *ticket.Ticket) { t.Priority = "high" }), 0},
		"reopened at the source": {again(func(t *ticket.Ticket) { t.Status = "open" }), 1},
		"a reply at the source":  {again(func(t *ticket.Ticket) { t.Notes = []ticket.Note{{Text: "Again."}} }), 1},
		"reopened here": {func(f *desktest.Fixture) {
			f.Apply(desk.UpdateRequest{TicketID: "2", Status: "open"})
		}, 1},
		"a note here": {func(f *desktest.Fixture) {
			f.Apply(desk.UpdateRequest{TicketID: "2", Note: "Again."})
		}, 1},
	} {
		f := desktest.New(t)
		got := f.Load(old)
		if got.Incidents != 1 || got.History != 1 || f.Queued("") != 0 || f.Queued("resolved") != 1 {
			t.Fatalf("got %+v, and %d in the queue", got, f.Queued(""))
		}
		trial.event(f)
		if f.Queued("") != trial.queued {
			t.Errorf("%s: got %d in the queue", name, f.Queued(""))
		}
	}
}

func TestThePackSaysWhichStatusesAreResolved(t *testing.T) {
	overlay := testutil.Write(t, t.TempDir(), map[string]string{
		"rego/data.yaml": "fields: {statuses: [open, resolved, archived]}\nresolved_statuses: [archived]",
	})
	f := desktest.New(t)
	pack := desktest.Must(engine.Load(t.Context(), engine.Options{PackDir: overlay, RulesOnly: true}))
	if err := f.Adopt(t.Context(), desktest.Person, desk.Rules{Engine: pack, Articles: desktest.Articles}); err != nil {
		t.Fatal(err)
	}
	archived, resolved := desktest.Ransom, desktest.Ransom
	archived.ID, archived.Status, resolved.Status = "3", "Archived", "resolved"
	got := f.Load(archived, resolved)
	if got.History != 1 || !f.Get("3").History || f.Queued("") != 1 || f.Queued("archived") != 1 {
		t.Errorf("got %+v, and %d in the queue", got, f.Queued(""))
	}
	said := desktest.Must(f.SearchTickets(t.Context(), desktest.Person,
		desk.SearchRequest{Verdict: "incident"})).Message
	if !strings.Contains(said, "add status archived") {
		t.Errorf("a search says %q", said)
	}
	queue := desktest.Must(f.Queue(t.Context(), desktest.Person, review.QueueRequest{}))
	if queue.History != 1 {
		t.Errorf("the queue leaves out %d tickets", queue.History)
	}
}

func TestEqualIDsAreOneTicketOnlyIfTheRestAgrees(t *testing.T) {
	day := time.Date(2026, 3, 1, 9, 0, 0, 0, time.UTC)
	first := ticket.Ticket{
		ID: "7", Subject: "Password reset", Body: "Mine expired.",
		CreatedAt: day, Origin: ticket.Origin{Place: "/a.csv"},
	}
	for name, trial := range map[string]struct {
		second ticket.Ticket
		same   bool
	}{
		"an edited body in another file": {ticket.Ticket{Subject: first.Subject, Body: "Sorted."}, true},
		"a time in another zone": {
			ticket.Ticket{Subject: first.Subject, Body: "Sorted.", CreatedAt: day.Add(5 * time.Hour)}, true,
		},
		"all its text edited in one file": {
			ticket.Ticket{Subject: "Mouse", Body: "Broken.", Origin: first.Origin}, true,
		},
		"other text in another file": {ticket.Ticket{Subject: "Mouse", Body: "Broken.", CreatedAt: day}, false},
		"a common subject on another day": {
			ticket.Ticket{Subject: first.Subject, Body: "Forgot it.", CreatedAt: day.AddDate(0, 1, 0)}, false,
		},
		"another desk's file at that place": {
			ticket.Ticket{Subject: "Mouse", Body: "Broken.", CreatedAt: day.AddDate(0, 1, 0), Origin: first.Origin},
			false,
		},
	} {
		trial.second.ID = first.ID
		f := desktest.New(t, first)
		if got := f.Load(trial.second); (got.New == 0) != trial.same {
			t.Errorf("%s: got %+v", name, got)
		}
		if got := f.Load(trial.second); got.Unchanged != 1 {
			t.Errorf("%s, a second time: got %+v", name, got)
		}
	}
}

func TestBatchesThatAreJudgedAtOnceDoNotOverwriteEachOther(t *testing.T) {
	var all []ticket.Ticket
	for _, source := range []string{"freshdesk", "zendesk", "jira"} {
		for id := range 600 {
			all = append(all, ticket.Ticket{ID: strconv.Itoa(id), Source: source, Subject: source})
		}
	}
	f := desktest.New(t)
	got := f.Load(all...)
	if got.New != len(all) || f.Get("599").Subject != "freshdesk" || f.Get("jira:599").Subject != "jira" {
		t.Errorf("got %+v", got)
	}
}

// BenchmarkImport loads 100,000 tickets into a new store. They are the sample
// desk's, each with a sentence of its own.
// manyTickets repeats the sample desk, each time with a sentence of its own.
func manyTickets(count int) iter.Seq2[ticket.Ticket, error] {
	var sample []ticket.Ticket
	files := intake.Files{Names: []string{"-"}, Stdin: desktest.Must(tickets.FS.Open("sample.json"))}
	for t, err := range files.Tickets() {
		sample = append(sample, desktest.Must(t, err))
	}
	return func(yield func(ticket.Ticket, error) bool) {
		for n := range count {
			t := sample[n%len(sample)]
			t.ID, t.Body = strconv.Itoa(n), fmt.Sprintf("%s\n\nMy asset tag is A%d.", t.Body, n)
			if !yield(t, nil) {
				return
			}
		}
	}
}

func BenchmarkImport(b *testing.B) {
	const count = 100_000
	rules := desk.Rules{Engine: desktest.Must(engine.Load(b.Context(), engine.Options{})), Articles: desktest.Articles}
	for b.Loop() {
		s := desktest.Must(sqlite.Open(b.Context(), filepath.Join(b.TempDir(), "desk.db")))
		d := desktest.Must(desk.Open(b.Context(), desktest.Person, desk.Parts{Rules: rules, Store: s}))
		done := desktest.Must(importer.New(d, s).Import(b.Context(), desktest.Person, manyTickets(count)))
		s.Close()
		if done.New != count {
			b.Fatalf("got %+v", done)
		}
	}
}

func BenchmarkReplayTenThousandTickets(b *testing.B) {
	for b.Loop() {
		current := desktest.Must(engine.Load(b.Context(), engine.Options{}))
		proposed := desktest.Must(engine.Load(b.Context(), engine.Options{PackDir: "../../cli/workbench/starter"}))
		for comparison, err := range replay.Tickets(b.Context(), desk.Rules{Engine: current},
			desk.Rules{Engine: proposed}, manyTickets(10_000)) {
			desktest.Must(comparison, err)
		}
	}
}

func TestAnExportWithoutCategoriesAddsNothingMisfiledToTheOverview(t *testing.T) {
	filed := desktest.Edited(desktest.Ransom, func(t *ticket.Ticket) { t.ID, t.Category = "3", "hardware" })
	f := desktest.New(t, filed, desktest.Ransom)
	got := desktest.Must(f.Overview(t.Context(), desktest.Person, review.OverviewRequest{})).Total
	if got.Found != 2 || got.Misfiled != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestALargeImportTakesOpenTicketsFirstButKeepsTheReadingsOfOneInOrder(t *testing.T) {
	dir := testutil.Write(t, t.TempDir(), map[string]string{
		"old.csv": "id,subject,status\nA,Printer,Resolved\n" + numberedRows(1000, "Resolved") + "B,Scanner,Open\n",
		"new.csv": "id,subject,status\na,Printer,Open\nC,Laptop,\n",
	})
	files := intake.Files{Names: []string{filepath.Join(dir, "old.csv"), filepath.Join(dir, "new.csv")}}
	spool := desktest.Must(files.Spool())
	defer spool.Close()
	var ids []string
	for one, err := range spool.Tickets(desktest.New(t).Resolved()) {
		ids = append(ids, desktest.Must(one, err).ID)
	}
	if got := fmt.Sprint(len(ids), ids[:4], ids[len(ids)-1:]); got != "1004 [B C A 0] [a]" {
		t.Errorf("got %s", got)
	}
}

func numberedRows(count int, status string) string {
	var rows strings.Builder
	for n := range count {
		fmt.Fprintf(&rows, "%d,Printer,%s\n", n, status)
	}
	return rows.String()
}
