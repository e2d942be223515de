package connector_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"deskwall.example/deskwall/internal/helpdesk/connector"
	"deskwall.example/deskwall/internal/helpdesk/freshdesk"
	"deskwall.example/deskwall/internal/helpdesk/helpdesktest"
	"deskwall.example/deskwall/internal/helpdesk/rt"
	"deskwall.example/deskwall/internal/helpdesk/vendors"
	"deskwall.example/deskwall/internal/helpdesk/zendesk"
	"deskwall.example/deskwall/internal/testutil"
	"deskwall.example/deskwall/internal/ticket"
)

// The tests in this file are the contract: each runs against every connector.

func TestATicketIsReadInOurWordsWithEveryPageOfItsConversation(t *testing.T) {
	onEach(t, func(a *account) {
		size := map[string]int{"connectwise": 1300, "autotask": 700}[a.Provider] + 130
		for n := range size {
			a.Comment(1, helpdesktest.Comment{Text: fmt.Sprint("message ", n), Private: n%2 == 1, TimeEntry: n%7 == 3})
		}
		a.Edit(1, func(t *helpdesktest.Ticket) {
			t.Agent, t.Status, t.Priority = helpdesktest.Agent, a.Resolved, a.High
		})
		got := a.read()
		want := ticket.Filing{Status: "resolved", Priority: "high", Assignee: "Sam Tech", Category: got.Category}
		if got.Filing != want {
			a.t.Errorf("got %+v", got.Filing)
		}
		if got.Subject != "VPN" || got.Body != "It times out." || got.Client != helpdesktest.Company ||
			got.Requester != (ticket.Requester{Name: "Pat Lee", Email: "pat@client.example"}) ||
			got.CreatedAt.IsZero() || len(got.Fields)+len(got.Gaps) > 0 {
			a.t.Errorf("got %+v", got.Ticket)
		}
		if len(got.Messages) != size {
			a.t.Fatalf("got %d messages, want %d", len(got.Messages), size)
		}
		for n, m := range got.Messages {
			if m.Text != fmt.Sprint("message ", n) || m.Private != (n%2 == 1) {
				a.t.Fatalf("message %d is %+v", n, m)
			}
		}
	})
}

func TestOnlyWhatTheDeskSaidInPublicIsAReply(t *testing.T) {
	onEach(t, func(a *account) {
		a.Comment(1, helpdesktest.Comment{Text: "Restart it."},
			helpdesktest.Comment{Text: "Restart it.", ByAgent: true, Private: true})
		if err := a.write(connector.Change{Reply: "Restart it."}); err != nil {
			a.t.Fatal(err)
		}
		got := a.read().Messages
		if len(got) != 3 || slices.IndexFunc(got, connector.Message.IsReply) != 2 {
			a.t.Errorf("got %+v", got)
		}
	})
}

func TestThoseWhoAreCopiedAreCountedAndToldApart(t *testing.T) {
	on(t, []string{rt.Provider, zendesk.Provider}, func(a *account) {
		copies := func(ccs ...int64) ticket.Copies {
			a.Edit(1, func(t *helpdesktest.Ticket) { t.Ccs = ccs })
			return a.read().Copies
		}
		two := copies(11, 12)
		if two.Count != 2 || two != copies(12, 11) || two == copies(11, 13) || copies().Count > 0 {
			a.t.Errorf("got %+v", two)
		}
	})
}

func TestFilesAndCustomFieldsAreRead(t *testing.T) {
	onEach(t, func(a *account) {
		file := func(name string) []helpdesktest.File {
			return []helpdesktest.File{
				{Name: name + ".txt", MediaType: "text/plain", Content: "The " + name + " file."},
			}
		}
		a.Edit(1, func(t *helpdesktest.Ticket) {
			t.Custom, t.Files = map[string]string{"What happened": "It broke."}, file("first")
			t.Comments = []helpdesktest.Comment{{Text: "See attached.", Files: file("second")}}
		})
		got := a.read()
		got.ReadFiles(a.t.Context(), a.source, nil)
		if want := []string{"It broke.", "The first file.", "The second file."}; !slices.Equal(got.ExtraTexts(), want) {
			a.t.Errorf("got %+v, and the failures %v", got.Extras, got.Failures)
		}
	})
}

func TestAnUnknownTicketIsNotFound(t *testing.T) {
	onEach(t, func(a *account) {
		if _, err := a.source.Ticket(a.t.Context(), "404"); !errors.Is(err, connector.ErrNotFound) {
			a.t.Errorf("got %v", err)
		}
	})
}

func TestAConversationThatIsWithheldIsNeverTakenForAnEmptyOne(t *testing.T) {
	onEach(t, func(a *account) {
		a.Fail(helpdesktest.Fault{On: a.Conversation, Status: http.StatusForbidden})
		if _, err := a.source.Ticket(a.t.Context(), "1"); err == nil {
			a.t.Error("it was read")
		}
	})
}

func listsEachChangeOnce(a *account) {
	a.fill(250, time.Time{})
	// A ticket that moves while the list is read shifts others.
	ids, cursor := a.changes("", func() { a.Edit(2, func(*helpdesktest.Ticket) {}) })
	later, cursor := a.changes(cursor, func() {})
	if got := len(slices.Compact(slices.Sorted(slices.Values(append(ids, later...))))); got != 250 {
		a.t.Errorf("got %d tickets, want 250", got)
	}
	a.Comment(7, helpdesktest.Comment{Text: "More."})
	a.Edit(8, func(t *helpdesktest.Ticket) { t.Subject = "Another" })
	ids, cursor = a.changes(cursor, func() {})
	slices.Sort(ids)
	if again, _ := a.changes(cursor, func() {}); !slices.Equal(ids, []string{"7", "8"}) || len(again) > 0 {
		a.t.Errorf("after two changes: got %v and then %v", ids, again)
	}
}

func TestChangesMissNothingAndRepeatNothing(t *testing.T) { onEach(t, listsEachChangeOnce) }

// resumesAfterEveryPage lists a first sync in as many runs as it has pages, each with a new connector.
func resumesAfterEveryPage(a *account) {
	size := testutil.Rounds(600, 10_000)
	for id := range int64(size) {
		a.StepClock(time.Minute)
		a.Edit(id+1, func(*helpdesktest.Ticket) {})
	}
	listed, cursor := map[string]int{}, ""
	for before := -1; len(listed) > before; {
		before = len(listed)
		a.configure(func(*connector.Config) {})
		for page, err := range a.source.Changes(a.t.Context(), cursor) {
			cursor = must(page, err).Cursor
			for _, t := range page.Tickets {
				listed[t.ID]++
			}
			if len(page.Tickets) > 100 || len(cursor) > 1000 {
				a.t.Fatalf("a page has %d tickets, and a cursor of %d bytes", len(page.Tickets), len(cursor))
			}
			break
		}
	}
	for id, times := range listed {
		if times != 1 || len(listed) != size {
			a.t.Fatalf("%d of %d tickets were listed, and ticket %s %d times", len(listed), size, id, times)
		}
	}
	if got := len(a.Requests(a.Listing)); got > size/50*2 {
		a.t.Errorf("it took %d listings", got)
	}
}

func TestAFirstSyncResumesWhereItStoppedAndHoldsOnePage(t *testing.T) {
	onEach(t, resumesAfterEveryPage)
}

func TestSoDoesZendesksWithoutTheExport(t *testing.T) {
	on(t, []string{zendesk.Provider}, func(a *account) {
		a.Fail(helpdesktest.Fault{On: "incremental", Status: http.StatusForbidden})
		a.Listing = `/tickets\?`
		resumesAfterEveryPage(a)
	})
}

func TestLatestHasTheStampOfEveryTicketAsItIsRead(t *testing.T) {
	onEach(t, func(a *account) {
		a.fill(150, time.Time{})
		a.Comment(1, helpdesktest.Comment{Text: "More."})
		stamps := map[string]time.Time{}
		for cursor, more := "", true; more; more = cursor != "" {
			page, next, err := a.source.Latest(a.t.Context(), cursor)
			for _, stamp := range must(page, err) {
				stamps[stamp.ID] = stamp.UpdatedAt
			}
			cursor = next
		}
		if len(stamps) != 150 || !stamps["1"].Equal(a.read().UpdatedAt) {
			a.t.Errorf("got %d stamps, and %s for %s", len(stamps), stamps["1"], a.read().UpdatedAt)
		}
	})
}

func TestOnlyAPlainNumberReachesAPath(t *testing.T) {
	onEach(t, func(a *account) {
		for _, id := range []string{"../groups", "1?x", "01", "+1", "", "T-1"} {
			_, err := a.source.Ticket(a.t.Context(), id)
			if !errors.Is(err, connector.ErrNotFound) || len(a.Requests("")) > 0 {
				a.t.Errorf("%q: got %v after %v", id, err, a.Requests(""))
			}
		}
	})
}

func TestALargeIDIsKeptExactly(t *testing.T) {
	onEach(t, func(a *account) {
		a.Edit(9007199254740993, func(*helpdesktest.Ticket) {})
		if ids, _ := a.changes("", func() {}); !slices.Contains(ids, "9007199254740993") {
			a.t.Errorf("got %v", ids)
		}
	})
}

func TestMoreThanAPageMayChangeInOneSecond(t *testing.T) {
	onEach(t, func(a *account) {
		a.fill(250, time.Date(2026, 3, 1, 9, 0, 0, 0, time.UTC))
		if ids, _ := a.changes("", func() {}); len(ids) != 250 {
			a.t.Errorf("got %d tickets", len(ids))
		}
	})
}

func TestARedirectIsNeverFollowed(t *testing.T) {
	onEach(t, func(a *account) {
		other := helpdesktest.Start(a.t, a.Provider)
		a.Fail(helpdesktest.Fault{Status: http.StatusTemporaryRedirect, Header: http.Header{"Location": {other.URL}}})
		_, err := a.source.Ticket(a.t.Context(), "1")
		if err == nil || !strings.Contains(err.Error(), "redirect") || len(other.Requests("")) > 0 {
			a.t.Errorf("got %v, and the other host %v", err, other.Requests(""))
		}
	})
}

func TestFieldsAreWrittenThroughTheAccountsOwnLists(t *testing.T) {
	onEach(t, func(a *account) {
		for _, change := range []connector.Change{
			{Status: "pending", Priority: "medium", Assignee: "Sam Tech"},
			{Assignee: "security_team"},
			{Status: "open", Priority: "low", Assignee: "tier3_senior"},
			{Status: "resolved", Priority: "high", Assignee: "Sam Tech"},
		} {
			want := ticket.Filing{Status: change.Status, Priority: change.Priority, Assignee: change.Assignee}
			want = want.Over(a.read().Filing)
			if want.Assignee == "security_team" {
				want.Assignee = "Security"
			}
			if err := a.write(change); err != nil || a.read().Filing != want {
				a.t.Fatalf("%+v: got %v, and %+v", change, err, a.read().Filing)
			}
		}
		err := a.write(connector.Change{Unassign: true})
		got := a.Ticket(1)
		if err != nil || got.Agent != 0 || got.Group != 88 || got.Status != a.Resolved || got.Priority != a.High {
			a.t.Errorf("got %v, and %+v", err, got)
		}
	})
}

const trickyText = "Press <Enter> & say {{name}} to $USERNAME. Bye"

// isTricky allows for the spaces that keep a placeholder from being filled in.
func isTricky(text string) bool {
	return strings.ReplaceAll(text, "{ { ", "{{") == trickyText
}

func TestANoteIsPrivateAndMailsNobodyAndAReplyIsMailed(t *testing.T) {
	onEach(t, func(a *account) {
		err := errors.Join(a.write(connector.Change{Reply: trickyText}), a.write(connector.Change{Note: trickyText}))
		there, read := a.Ticket(1).Comments, a.read().Messages
		if err != nil || len(there) != 2 ||
			!there[0].Mailed || there[0].Private || there[1].Mailed || !there[1].Private {
			a.t.Fatalf("got %v, and %+v", err, there)
		}
		if len(read) != 2 || read[0].Private || !read[1].Private ||
			!isTricky(read[0].Text) || !isTricky(read[1].Text) || len(a.read().Fields) > 0 {
			a.t.Errorf("read back %+v, and the fields %q", read, a.read().Fields)
		}
	})
}

func TestAReadIsRepeatedAndAWriteIsNot(t *testing.T) {
	onEach(t, func(a *account) {
		for n, lost := range []helpdesktest.Fault{{Cut: true}, {Status: 500}, {Status: 504}} {
			lost.On, lost.Acts = a.Message, true
			a.Fail(lost, helpdesktest.Fault{On: a.Reading, Times: 1, Status: 502},
				helpdesktest.Fault{On: a.Conversation, Times: 1, Cut: true})
			err := a.write(connector.Change{Reply: "Once."})
			if !errors.Is(err, connector.ErrInDoubt) || len(a.Ticket(1).Comments) != n+1 {
				a.t.Errorf("got %v after %v", err, a.Writes())
			}
		}
	})
}

func TestAWriteToATicketThatHasMovedIsAConflict(t *testing.T) {
	onEach(t, func(a *account) {
		if a.Provider == freshdesk.Provider {
			a.t.Skip("it has no conditional update")
		}
		seen := a.read()
		a.Comment(1, helpdesktest.Comment{Text: "More."})
		for _, change := range []connector.Change{{Status: "resolved"}, {Reply: "Done."}} {
			err := must(a.source.Plan(a.t.Context(), change)).Send(a.t.Context(), seen)
			got := a.Ticket(1)
			if !errors.Is(err, connector.ErrConflict) || got.Status != "" || len(got.Comments) != 1 {
				a.t.Errorf("got %v, and %+v", err, got)
			}
		}
	})
}

func TestARefusalHasTheVendorsWordsLessSecretsAndSaysWhatWasWritten(t *testing.T) {
	onEach(t, func(a *account) {
		for _, refused := range []string{a.Update, a.Message} {
			a.Fail(helpdesktest.Fault{
				On: refused, Status: 400,
				Body: `{"errors":[{"field":"cf_site","message":"It is required for ` + helpdesktest.Secret + `"}]}`,
			})
			err := a.write(connector.Change{Status: "resolved", Note: "Done."})
			if err == nil || !strings.Contains(err.Error(), "cf_site. It is required for [secret]") ||
				errors.Is(err, connector.ErrInDoubt) || len(a.Ticket(1).Comments) > 0 ||
				errors.Is(err, connector.ErrPartial) != (a.Ticket(1).Status == a.Resolved) {
				a.t.Errorf("got %v, and %+v", err, a.Ticket(1))
			}
		}
	})
}

func TestAWrongCredentialIsToldWhatToCheckAndNotRepeated(t *testing.T) {
	onEach(t, func(a *account) {
		const wrong = "hunter2"
		a.configure(func(c *connector.Config) {
			for _, secret := range []*string{&c.APIKey, &c.ClientSecret, &c.PrivateKey, &c.Password} {
				*secret = strings.ReplaceAll(*secret, helpdesktest.Secret, wrong)
			}
		})
		_, err := a.source.Ticket(a.t.Context(), "1")
		if err == nil || !strings.Contains(err.Error(), "source.") || strings.Contains(err.Error(), wrong) ||
			errors.Is(err, connector.ErrNotFound) || len(a.Requests("")) > 2 {
			a.t.Errorf("got %v after %v", err, a.Requests(""))
		}
	})
}

func TestSettingsThatAreIncompleteOrWouldExposeTheKeyAreRefused(t *testing.T) {
	onEach(t, func(a *account) {
		for _, spoil := range []func(*connector.Config){
			func(c *connector.Config) { c.BaseURL = "" },
			func(c *connector.Config) { c.BaseURL = "http://desk.example" },
			func(c *connector.Config) { c.BaseURL = "https://me:hunter2@desk.example" },
			func(c *connector.Config) { c.BaseURL = "https://desk.example/?key=hunter2" },
			func(c *connector.Config) { c.APIKey, c.ClientSecret, c.PrivateKey, c.Password = "", "", "", "" },
			func(c *connector.Config) { c.Company, c.IntegrationCode = "hunter2", "hunter2" },
		} {
			config := a.Config()
			spoil(&config)
			_, _, err := vendors.Connect(a.Provider, config, "")
			if err == nil || !strings.Contains(err.Error(), "source.") || strings.Contains(err.Error(), "hunter2") {
				a.t.Errorf("%+v: got %v", config, err)
			}
		}
	})
}

func TestEachMissingRightIsNamed(t *testing.T) {
	onEach(t, func(a *account) {
		lacks := func(use connector.Use) bool {
			a.configure(func(*connector.Config) {})
			missing := must(a.source.MissingRights(a.t.Context(), "1"))
			return slices.ContainsFunc(missing, func(r connector.Right) bool { return r.Use == use })
		}
		if lacks(connector.ToRead) || lacks(connector.ToWrite) || lacks(connector.ToName) {
			a.t.Error("a right is missing from a full role")
		}
		a.SetUp(helpdesktest.Tenant{ReadOnly: true})
		if !lacks(connector.ToWrite) && a.Provider != freshdesk.Provider { // which does not say
			a.t.Error("a role that cannot write lacks nothing")
		}
		withheld := helpdesktest.Fault{On: a.Conversation, Status: http.StatusForbidden}
		if a.Provider == "rt" { // it refuses nothing, and leaves a hole
			withheld = helpdesktest.Fault{On: "/transactions", Status: http.StatusOK, Body: `{"items":[]}`}
		}
		a.Fail(withheld)
		if !lacks(connector.ToRead) || len(a.Writes()) > 0 {
			a.t.Errorf("a role that cannot read lacks nothing, after %v", a.Writes())
		}
	})
}

func TestRetryAfterIsSatOutOrReported(t *testing.T) {
	onEach(t, func(a *account) {
		throttle := func(seconds string) {
			a.Fail(helpdesktest.Fault{
				On: a.Reading, Times: 1, Status: http.StatusTooManyRequests,
				Header: http.Header{"Retry-After": {seconds}},
			})
		}
		wait := testutil.Rounds(0, 1)
		throttle(fmt.Sprint(wait))
		a.read()
		if asked := a.Requests(a.Reading); asked[1].At.Sub(asked[0].At) < time.Duration(wait)*time.Second {
			a.t.Errorf("asked again after %s", asked[1].At.Sub(asked[0].At))
		}
		throttle("3000")
		before := len(a.Requests(""))
		for range 2 {
			_, err := a.source.Ticket(a.soon(), "1")
			if err == nil || !strings.Contains(err.Error(), "rate limit") || len(a.Requests("")) != before+1 {
				a.t.Errorf("got %v after %d requests", err, len(a.Requests(""))-before)
			}
		}
	})
}

func TestTheLimitOnListingsHoldsUpNoTicket(t *testing.T) {
	onEach(t, func(a *account) {
		a.Fail(helpdesktest.Fault{
			On: a.Listing, Status: http.StatusTooManyRequests, Header: http.Header{"Retry-After": {"3000"}},
		})
		_, _, listErr := a.source.Latest(a.soon(), "")
		if _, err := a.source.Ticket(a.soon(), "1"); listErr == nil || err != nil {
			a.t.Errorf("listing: %v; reading: %v", listErr, err)
		}
	})
}

func TestASyncLeavesAThirdOfTheShareAndNothingGoesPastIt(t *testing.T) {
	onEach(t, func(a *account) {
		inBackground, stop := context.WithCancel(a.t.Context())
		a.configure(func(c *connector.Config) {
			c.RateLimit, c.RateShare = connector.Rate{Requests: 1440, Per: time.Hour}, 0.25
			c.Warn = func(string) { stop() } // at its first pause
		})
		spend := func(ctx context.Context) int {
			for {
				if _, err := a.source.Ticket(ctx, "1"); err != nil {
					return len(a.Requests(""))
				}
			}
		}
		if bySync, inAll := spend(inBackground), spend(a.soon()); bySync != 20 || inAll != 30 {
			a.t.Errorf("of five minutes' 120 requests, a sync made %d, and all together %d", bySync, inAll)
		}
	})
}
