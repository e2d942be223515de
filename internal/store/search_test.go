package store_test

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/store"
	"deskwall.example/deskwall/internal/store/storetest"
	"deskwall.example/deskwall/internal/ticket"
)

func TestAScopeHidesOtherClientsEverywhere(t *testing.T) {
	onBoth(t, func(t *testing.T, p place) {
		s := p.open(t,
			ticket.Ticket{ID: "1", Client: "Åsa AB", Filing: ticket.Filing{Status: "open"}},
			ticket.Ticket{ID: "2", Client: "Åsa AB Holding", Filing: ticket.Filing{Status: "secret"}})
		for want, scope := range map[string]store.Scope{"1": {Clients: []string{"åsa ab"}}, "": {}} {
			page, searchErr := s.Search(t.Context(), scope, store.Query{Limit: 10})
			labels, labelsErr := s.Labels(t.Context(), scope, store.Status)
			stale, staleErr := s.Stale(t.Context(), scope, "pack", nil)
			if err := errors.Join(searchErr, labelsErr, staleErr); err != nil {
				t.Fatal(err)
			}
			if strings.Join(page.IDs, "") != want || page.Total != len(want) ||
				strings.Join(stale, "") != want || slices.Contains(labels, "secret") {
				t.Errorf("%v: saw %+v, %q, %q", scope, page, labels, stale)
			}
			equal(t, got(s.CountStale(t.Context(), scope, "pack"))(t), len(want))
			if _, err := s.Ticket(t.Context(), scope, "2"); !errors.Is(err, store.ErrNotFound) {
				t.Errorf("%v: got %v", scope, err)
			}
		}
	})
}

func TestPagesRunNewestFirstAndRepeatNothingWhenATicketArrives(t *testing.T) {
	onBoth(t, func(t *testing.T, p place) {
		s := p.open(t, ticket.Ticket{ID: "old"}, ticket.Ticket{ID: "a", CreatedAt: noon},
			ticket.Ticket{ID: "b", CreatedAt: noon})
		var got []string
		for query := (store.Query{Limit: 1}); query.Cursor != "" || got == nil; {
			page, err := s.Search(t.Context(), everyone, query)
			if err == nil {
				err = s.Update(t.Context(), func(tx store.Tx) error {
					return tx.Put(&store.Ticket{
						Ticket: ticket.Ticket{ID: "new " + query.Cursor, CreatedAt: noon.Add(time.Hour)},
					})
				})
			}
			if err != nil {
				t.Fatal(err)
			}
			got, query.Cursor = append(got, page.IDs...), page.Next
		}
		if want := []string{"a", "b", "old"}; !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}

func TestWordsAreFoundInAnyInflectionAndAreNeverSyntax(t *testing.T) {
	onBoth(t, func(t *testing.T, p place) {
		long := strings.Repeat("é字", 3000)
		s := p.open(t,
			ticket.Ticket{
				ID: "T-1", Subject: "Printers jammed", Body: "pre-clear the café tray at 10.0.0.7, ПРИНТЕР",
				Requester: ticket.Requester{Email: "ann@acme.example"},
			},
			ticket.Ticket{
				ID: "T-10", Subject: "VPN", Body: "1 of 7.0.10 " + long, Notes: []ticket.Note{{Text: "near or not"}},
			})
		finds(t, s, map[string]string{
			"printer jam": "T-1", "print": "T-1", "pri": "", "jamme": "",
			"pre-clear": "T-1", "CAFE": "T-1", "t-1": "T-1", "printer - tray": "T-1",
			"vpn OR": "T-10", `NEAR( "vpn`: "T-10", "printer vpn": "", "*": "",
			`"`: "", "words:vpn": "", "vpn\x00": "T-10", "vpn\xff": "T-10",
			"the": "T-1", "10.0.0.7": "T-1", "принтер": "T-1", "!vpn | 'x' \\": "",
			"vp%": "", long: "T-10", "ann@acme.example": "", " ": "T-1 T-10",
		})
	})
}

func TestAWordIsFoundWhateverItsCaseOrTheUnseenCharactersInIt(t *testing.T) {
	onBoth(t, func(t *testing.T, p place) {
		s := p.open(t)
		for written, typed := range map[string]string{
			"⚠\ufe0fUrgent": "urgent", "Ticket\u00adnummer": "ticketnummer",
			"wi\u2060fi": "wifi", "vpn\u200bdown": "down",
			"ΚΩΔΙΚΟΣ": "κωδικός", "KULLANICI": "kullanıcı", "Straße": "STRASSE", "GRUẞ": "gruss",
		} {
			succeeds(t, put(t, s, &store.Ticket{Ticket: ticket.Ticket{ID: "1", Body: written}}))
			if found(t, s, store.Query{Words: typed}) != "1" {
				t.Errorf("%q does not find %q", typed, written)
			}
		}
	})
}

func TestAWordFindsThoseThatStartWithItAndNotWithItsStem(t *testing.T) {
	onBoth(t, func(t *testing.T, p place) {
		s := p.open(t,
			ticket.Ticket{ID: "1", Body: "The log that we use"},
			ticket.Ticket{ID: "2", Body: "Username and login for CompanyPortal, принтер"})
		finds(t, s, map[string]string{
			"logs": "1", "using": "1", "user": "2", `"user",`: "2",
			"user/logi": "2", "company": "2", "прин": "2", "пр": "",
		})
	})
}

func TestWordsAreFoundInScriptsWithoutSpaces(t *testing.T) {
	onBoth(t, func(t *testing.T, p place) {
		s := p.open(t,
			ticket.Ticket{ID: "ja", Body: "会議室のプリンターが動きません"},
			ticket.Ticket{ID: "zh", Body: "我的VPN无法连接"},
			ticket.Ticket{ID: "th", Body: "เครื่องพิมพ์ไม่ทำงาน"})
		finds(t, s, map[string]string{
			"プリンター": "ja", "ﾌﾟﾘﾝﾀｰ": "ja", "動きません": "ja", "会議 動": "ja",
			"議会": "", "vpn": "zh", "连接": "zh", "VPN无法": "zh",
			"ทำงาน": "th",
		})
	})
}

// finds checks the ids that each of some queries selects.
func finds(t *testing.T, s store.Store, want map[string]string) {
	t.Helper()
	for words, ids := range want {
		if got := found(t, s, store.Query{Words: words}); got != ids {
			t.Errorf("%.60q: got %q, want %q", words, got, ids)
		}
	}
}

func TestQuotedWordsAreAPhraseWithinOneText(t *testing.T) {
	onBoth(t, func(t *testing.T, p place) {
		notes := []ticket.Note{{Text: "Out of paper"}, {Text: "Jam cleared, rang the user"}}
		s := p.open(t,
			ticket.Ticket{ID: "a", Subject: "Help", Body: "The paper\njams on my 27 inch monitor stand"},
			ticket.Ticket{ID: "b", Subject: "Paper", Body: "Jam in the tray", Notes: notes})
		finds(t, s, map[string]string{
			`paper jam`: "a b", `"paper jam"`: "a", `“Paper jammed”`: "a", `("paper, jam")`: "a", `"jam paper"`: "",
			`"paper jam" tray`: "", `"out of paper" "the tray" rang`: "b", `"inch moni"`: "", `"the jams"`: "",
			`"paper jam`: "a b", `27" stand 27"`: "a", `"" tray`: "b", `""`: "", `"paper ¶ jam"`: "a",
			`"paper" "jam"`: "a b", `"paper * + : ' <-> \ jam"`: "a",
		})
	})
}

func TestAHyphenatedWordIsFoundWithOrWithoutItsHyphen(t *testing.T) {
	onBoth(t, func(t *testing.T, p place) {
		s := p.open(t,
			ticket.Ticket{ID: "a", Body: "Hello.\n\nThe guest Wi-Fi password is in an e\u2011mail, room 10-1"},
			ticket.Ticket{ID: "b", Body: "Guest wifi password, by email, room 101"},
			ticket.Ticket{ID: "c", Body: "Wi, then fi. 无法连接Wi-Fi6"})
		finds(t, s, map[string]string{
			"wifi": "a b c", "Wi-Fi": "a b c", "fi": "a c", "mail": "a", "e-mails": "a b", "emails": "a b",
			`"guest wifi password"`: "a b", `"guest wi-fi password"`: "a b", `"guest wi fi"`: "a",
			"wi-fi/room": "a b", "连接wifi6": "c", "101": "b", "10-1": "a", "-guest-": "a b", "-": "",
		})
	})
}

func TestEveryWordOfTheLongestTicketIsFound(t *testing.T) {
	onBoth(t, func(t *testing.T, p place) {
		var body strings.Builder
		for i := 0; body.Len() < 2<<20; i++ {
			fmt.Fprintf(&body, "%060d ", i)
		}
		notes := []ticket.Note{{Text: "Zebras"}}
		s := p.open(t, ticket.Ticket{ID: "log", Subject: "Aardvark", Body: body.String(), Notes: notes})
		finds(t, s, map[string]string{
			fmt.Sprintf("aard zebra %060d", 30000): "log", "zeb": "",
			fmt.Sprintf(`"%060d %060d"`, 30000, 30001): "log", fmt.Sprintf(`"%060d %060d"`, 30000, 30002): "",
		})
	})
}

func TestAPhraseIsFoundAnywhereInATextThatRepeatsAWord(t *testing.T) {
	onBoth(t, func(t *testing.T, p place) {
		var words []string
		for i := range 600 {
			words = append(words, "the", fmt.Sprint(i))
		}
		s := p.open(t, ticket.Ticket{ID: "a", Body: strings.Join(words, " ")})
		for start := 0; start+64 <= len(words); start += 7 {
			finds(t, s, map[string]string{`"` + strings.Join(words[start:start+64], " ") + `"`: "a"})
		}
		finds(t, s, map[string]string{`"500 the 502"`: ""})
	})
}

func TestANoteIsIndexedWithoutTheOthersBeingIndexedAgain(t *testing.T) {
	onBoth(t, func(t *testing.T, p place) {
		long := &store.Ticket{Ticket: ticket.Ticket{ID: "a", Body: "Printer"}}
		for i := range 3000 {
			long.Notes = append(long.Notes, ticket.Note{Text: fmt.Sprint("Rang the user about case ", i)})
		}
		s := p.open(t, long.Ticket)
		finds(t, s, map[string]string{`printer "case 0" "about case 2999"`: "a", `"2998 rang"`: ""})

		p.exec(t, `DELETE FROM search_text`) // so that whatever is found has been indexed since
		for _, text := range []string{"Descaled", "Replaced"} {
			long.Notes, long.Status = append(long.Notes, ticket.Note{Text: text}), text
			succeeds(t, put(t, s, long))
		}
		finds(t, s, map[string]string{"descaled replaced": "a", "rang": "", "printer": ""})
	})
}

func TestFiltersIgnoreCaseAndHaveNoWildcards(t *testing.T) {
	onBoth(t, func(t *testing.T, p place) {
		s := p.open(t,
			ticket.Ticket{
				ID: "1", Client: "Åsa 100%",
				Filing: ticket.Filing{Category: "Störung", Status: "a", Assignee: "Örjan", Tier: 2},
			},
			ticket.Ticket{ID: "2", Client: "Asa 1000", Filing: ticket.Filing{Status: "B"}})
		succeeds(t, put(t, s, &store.Ticket{
			Ticket: ticket.Ticket{ID: "3"}, History: true, Edits: []store.Edit{{After: "\x00"}},
		}))
		equal(t, found(t, s, store.Query{
			Client: "åSA", Filing: ticket.Filing{Category: "STÖRUNG", Assignee: "örjan", Tier: 2},
		}), "1")
		equal(t, found(t, s, store.Query{Client: "0%"}), "1")
		equal(t, found(t, s, store.Query{Client: "_\x00"}), "")
		equal(t, found(t, s, store.Query{Edited: true}), "3")
		equal(t, found(t, s, store.Query{History: new(false)}), "1 2")
		labels, err := s.Labels(t.Context(), everyone, store.Status)
		succeeds(t, err)
		equal(t, labels, []string{"", "B", "a"})
		labels, err = s.Labels(t.Context(), everyone, store.Tier)
		succeeds(t, err)
		equal(t, labels, []string{"0", "2"})
	})
}

func TestErasingTakesWordsThatAnEarlierBuildIndexed(t *testing.T) {
	onBoth(t, func(t *testing.T, p place) {
		s := p.open(t, ticket.Ticket{ID: "a", Body: "printer"}, ticket.Ticket{ID: "b", Body: "printer"})
		p.exec(t, `UPDATE search_text SET terms = 'zebra'`)
		succeeds(t, erase(t, s, "a"))
		equal(t, found(t, s, store.Query{Words: "zebra"}), "b")
		equal(t, found(t, s, store.Query{Words: "a"}), "a")
	})
}

func TestErasingLeavesNoWordInSQLitesFiles(t *testing.T) {
	t.Parallel()
	p := newFile(t)
	const secret = "zqxj" // at the start of enough words to begin some of the index's pages
	var body strings.Builder
	for i := range 5000 {
		fmt.Fprint(&body, secret, i, " ")
	}
	s := p.open(t,
		ticket.Ticket{ID: "a", Body: "printer " + body.String()},
		ticket.Ticket{ID: "a", Body: "printer " + body.String(), Notes: []ticket.Note{{Text: secret}}},
		ticket.Ticket{ID: "b", Body: "printer zzz"})
	traces := func() (n int) {
		for _, suffix := range []string{"", "-wal"} {
			n += bytes.Count(got(os.ReadFile(string(p)+suffix))(t), []byte(secret))
		}
		return n
	}
	equal(t, traces() > 0, true)
	succeeds(t, erase(t, s, "a"))
	succeeds(t, s.Scrub(t.Context()))
	equal(t, traces(), 0)
	succeeds(t, s.Check(t.Context()))
	equal(t, found(t, s, store.Query{Words: "printer"}), "b")
}

func TestTicketsOfAnyOtherPackAreStaleUnlessTheyAreIncidents(t *testing.T) {
	onBoth(t, func(t *testing.T, p place) {
		s := p.open(t)
		for i, one := range []struct {
			id, pack, status string
			verdict          engine.Verdict
		}{
			{"lower", "a", "open", engine.Clear}, {"same", "b", "open", engine.Clear},
			{"higher", "c", "", engine.Review}, {"closed", "a", "Closed", engine.Clear},
			{"incident", "a", "open", engine.Incident},
		} {
			judged := &store.Ticket{Ticket: ticket.Ticket{ID: one.id, CreatedAt: noon.AddDate(0, 0, i)}}
			judged.Status, judged.Pack, judged.Assessment.Verdict = one.status, one.pack, one.verdict
			succeeds(t, put(t, s, judged))
		}
		stale := got(s.Stale(t.Context(), everyone, "b", []string{"closed"}))(t)
		equal(t, stale, []string{"higher", "lower", "closed"})
		equal(t, got(s.CountStale(t.Context(), everyone, "b"))(t), len(stale))
		equal(t, found(t, s, store.Query{Verdict: engine.Clear, JudgedUnder: "b"}), "same")
	})
}

// BenchmarkSearchingByText looks among 100,000 tickets of 40 words for words that one in n of them have.
func BenchmarkSearchingByText(b *testing.B) {
	for name, empty := range databases {
		b.Run(name, func(b *testing.B) {
			p := empty(b)
			s := p.open(b)
			fillForSearch(b, s)
			if p.isPostgres() {
				// PostgreSQL would do this itself within a minute.
				storetest.Exec(b, string(p), `VACUUM ANALYZE tickets, search_text, search_fields`)
			}
			search := func(scope store.Scope, word string, want int) func(*testing.B) {
				return func(b *testing.B) {
					for b.Loop() {
						page, err := s.Search(b.Context(), scope, store.Query{Words: word, NoCopies: true, Limit: 10})
						if err != nil || page.Total != want {
							b.Fatal(page.Total, err)
						}
					}
				}
			}
			for word, n := range rarities {
				b.Run(fmt.Sprint("one in ", n), search(everyone, word, 100_000/n))
			}
			three := store.Scope{Clients: []string{"Client 0", "Client 10", "Client 11"}}
			b.Run("three clients", search(three, "printer", 2*100_000/clients))
		})
	}
}

const clients = 200

var rarities = map[string]int{"printer": 10, "outlook": 100, "docking": 1000}

func fillForSearch(b *testing.B, s store.Store) {
	b.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	vocabulary := rand.NewZipf(random, 1.1, 1, 20_000)
	var batch []*store.Ticket
	for i := range 100_000 {
		var body strings.Builder
		for range 40 {
			body.WriteString(
				strings.Map(func(r rune) rune { return r - '0' + 'q' }, fmt.Sprint(vocabulary.Uint64())) + " ")
		}
		for word, n := range rarities {
			if i%n == 0 {
				body.WriteString(word + " ")
			}
		}
		one := fullTicket()
		one.ID, one.Body, one.Subject, one.Notes, one.Imported.ID = fmt.Sprint("T-", i), body.String(), "Help", nil, ""
		one.Client = fmt.Sprint("Client ", i%clients)
		one.CreatedAt = noon.Add(time.Duration(random.IntN(1e6)) * time.Minute)
		batch = append(batch, one)
		if len(batch) == 1000 {
			succeeds(b, put(b, s, batch...))
			batch = nil
		}
	}
}
