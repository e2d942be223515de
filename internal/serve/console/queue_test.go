package console_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/desk"
	"deskwall.example/deskwall/internal/desk/draft"
)

// alarms returns tickets that one rule holds, none of them critical.
func alarms(n int) (rows []row) {
	for i := range n {
		rows = append(rows, row{
			ID: fmt.Sprint("alarm-", i), Client: "Acme", Subject: fmt.Sprint("Browser ", i), Filed: "Front desk",
			Body:    "My browser keeps opening new tabs by itself and the home page has changed.",
			Created: time.Date(2026, 12, 20, 9, 0, -i, 0, time.UTC).Format(time.RFC3339),
		})
	}
	return rows
}

func (p page) lists(want string) page {
	p.t.Helper()
	if got := strings.Join(p.want(http.StatusOK).all(ticketLinks), " "); got != want {
		p.t.Errorf("%s lists %q, want %q", p.Request.URL, got, want)
	}
	return p
}

// choice returns the value of a row's checkbox.
func (p page) choice(id string) string { return p.all(`name="ticket" value="(\d+:` + id + `)"`)[0] }

func TestTheQueueRunsByUrgencyAndItsFiltersAgreeWithASearch(t *testing.T) {
	old, logistics := ransom, vpn
	old.ID, old.Status = "old", "resolved"
	logistics.ID, logistics.Client, logistics.Asker = "7", "Acme Logistics", &asker{Name: "Noor Haddad"}
	logistics.Created = "2026-11-01T09:00:00Z"
	alarm := alarms(1)[0]
	alarm.Subject = "Floor 7"
	s := newSite(t, vpn, ransom, payment, old, logistics, alarm)
	sam := s.signIn("sam")
	sam.get("/").want(http.StatusOK, ">critical<", "<q><bdi>All our files are encrypted",
		">ransomware or file encryption</a>", `value="Front desk"`, "1 that arrived resolved")
	for query, want := range map[string]string{
		"": "ransom payment alarm-0 vpn 7", "history=1&client=other": "ransom old",
		"client=Acme":      "payment alarm-0 vpn",
		"client=Logistics": "", "rule=browser_hijack": "alarm-0", "category=front+desk": "alarm-0",
		"age=under-2d": "vpn", "age=over-14d": "payment 7", "q=7": "7 alarm-0", "q=haddad": "7", "q=logistics": "7",
		"q=hijack": "alarm-0", "history=0&client=other": "ransom",
	} {
		sam.get("/?" + query).lists(want)
	}
	for query, request := range map[string]desk.SearchRequest{
		"history=1": {}, "verdict=incident": {Verdict: "incident"}, "verdict=clear": {Verdict: "clear"},
		"status=resolved": {Status: "resolved"}, "q=encrypted": {Query: "encrypted"},
		"q=encrypted&verdict=incident": {Query: "encrypted", Verdict: "incident"},
	} {
		total := must(s.Desk.SearchTickets(t.Context(), as("sam"), request)).TotalMatched
		sam.get("/?"+query).want(http.StatusOK, fmt.Sprintf("%d of %[1]d ticket", total))
	}
	for _, query := range []string{
		"verdict=incidnet", "page=x", "age=soon", "from=May", "show=all", "history=no", "to=0001-01-01",
	} {
		sam.get("/?"+query).want(http.StatusBadRequest, `<a href="/">Go to the queue`)
	}
	for _, path := range []string{"/?rule=%00", "/?q=%ff", "/ledger?caller=%00", "/overview?client=%ff"} {
		sam.get(path).want(http.StatusBadRequest, "could not be read")
	}
}

func TestManyAreDecidedFromTheListEachAtTheVersionShown(t *testing.T) {
	s := newSite(t, append(alarms(4), ransom)...)
	shown := s.signIn("sam").get("/?verdict=incident").want(http.StatusOK, "4 similar tickets", "on its own page")
	form := url.Values{"ending": {"release"}, "reason": {"Our own add-on."}, "ticket": {
		shown.choice("alarm-0"), shown.choice("alarm-1"), shown.choice("alarm-2"), "1:ransom",
	}}
	s.addNote("alarm-1", "And a warning says to call a number.")
	for range 2 { // the second is a double click
		shown.submit("/?verdict=incident", form).want(http.StatusConflict, "Released 2 tickets: alarm-0, alarm-2.",
			"alarm-1 was left as it is", "ransom was left as it is. A critical incident")
	}
	if got := shown.get("/ledger?outcome=clear").all(`released (\S+), from a list`); len(got) != 2 {
		t.Errorf("the ledger has %q", got)
	}
	shown.get("/ledger").want(http.StatusOK, "asked to release ransom from a list, and policy refused.")
	if s.verdict("ransom") != engine.Incident || s.verdict("alarm-1") != engine.Incident {
		t.Fatal("too much was released")
	}
	shown.get("/?verdict=incident&client=Acme").want(http.StatusOK, `value="Our own add-on."`)
	p := shown.get("/?verdict=incident").lists("ransom alarm-1 alarm-3")
	p.submit("/?verdict=incident", url.Values{"ending": {"release"}, "reason": {" "}, "ticket": {p.choice("alarm-3")}}).
		want(http.StatusBadRequest, "needs a reason", `alarm-3" checked`)
	p.submit("/?verdict=incident", url.Values{"handled": {p.choice("alarm-1")}, "reason": {"Cleaned."}}).
		lists("ransom alarm-3").want(http.StatusOK, "Marked handled 1 ticket")

	form["ticket"] = []string{p.choice("alarm-3")}
	s.signIn("auditor").get("/").lacks(`name="ticket"`).submit("/", form).want(http.StatusForbidden)
	s.signIn("acme").get("/").lacks("Cleaned.")
}

func TestSimilarTicketsAreGatheredFromEveryPage(t *testing.T) {
	rows := alarms(52)
	for _, i := range []int{1, 50, 51} {
		rows[i].Subject, rows[i].Body = "Search", "A toolbar that I did not install redirects all of my searches."
	}
	rows[50].Client = "Other"
	s := newSite(t, append(rows, vpn)...)
	s.signIn("sam").get("/").want(http.StatusOK, `href="/?like=alarm-1"`).
		get("/?like=alarm-1").lists("alarm-1 alarm-50 alarm-51").want(http.StatusOK, "3 similar tickets")
	ash := s.signIn("acme")
	ash.get("/?like=alarm-50").want(http.StatusNotFound)
	ash.get("/?like=vpn").lists("")
	p := ash.get("/?like=alarm-1").lists("alarm-1 alarm-51")
	p.submit("/?like=alarm-1", url.Values{"release": {p.choice("alarm-1")}, "reason": {"Ours."}}).lists("alarm-51")
}

func TestAReasonForSeveralClientsIsKeptFromEach(t *testing.T) {
	const reason = "As BWL said of alarm-1, it is their own add-on."
	rows := alarms(2)
	rows[1].Client = "Birchwood Legal"
	s := newSite(t, rows...)
	p := s.signIn("sam").get("/")
	form := url.Values{"ending": {"release"}, "reason": {reason}, "ticket": {p.choice("alarm-0"), p.choice("alarm-1")}}
	for range 2 { // a double click
		p.submit("/", form).want(http.StatusOK, "Released 2 tickets")
	}
	acme := s.signIn("acme")
	acme.get("/tickets/alarm-0").want(http.StatusOK, "only the desk has it").lacks("BWL", "alarm-1")
	acme.get("/ledger").want(http.StatusOK, "released alarm-0").lacks("BWL", "alarm-1")
	p.get("/ledger").want(http.StatusOK, "gave one reason", reason)
}

func TestTheLastReasonIsOfferedOnlyForItsOwnClient(t *testing.T) {
	const reason = "Their partner installed it."
	rows := alarms(5)
	rows[1].Client, rows[3].Client = "Birchwood Legal", "Birchwood Legal"
	sam := newSite(t, rows...).signIn("sam")
	sam.end("alarm-1", "release", reason)
	sam.get("/tickets/alarm-3").want(http.StatusOK, reason)
	sam.get("/?client=Birchwood+Legal").want(http.StatusOK, reason)
	sam.get("/tickets/alarm-0").lacks(reason)

	p := sam.get("/").lacks(reason)
	both := []string{p.choice("alarm-0"), p.choice("alarm-3")}
	p.submit("/", url.Values{"ending": {"release"}, "reason": {reason}, "ticket": both}).
		want(http.StatusOK, "Released 2 tickets").lacks(reason)
}

func TestTheFilterAndThePlaceSurvive(t *testing.T) {
	const place = "?page=2&rule=browser_hijack"
	sam := newSite(t, append(alarms(53), payment)...).signIn("sam")
	second := sam.get("/?rule=browser_hijack").want(http.StatusOK, "1 to 50 of 53").follow("next").
		lists("alarm-50 alarm-51 alarm-52").want(http.StatusOK, "51 to 53 of 53", `rel="prev"`)
	sam.get("/ledger").want(http.StatusOK, `<a href="/?page=2&amp;rule=browser_hijack">Queue`)

	form := url.Values{"ending": {"release"}, "reason": {"Our own add-on."}, "then": {"next"}}
	next := second.get("/tickets/alarm-51"+place).submit("/tickets/alarm-51/end"+place, form).
		want(http.StatusOK, "alarm-51 is clear", "Browser 52", "Our own add-on.</textarea>")
	next.get("/tickets/alarm-52/next"+place).want(http.StatusOK, "Browser 0<")

	last := sam.get("/" + place)
	form["ticket"] = last.all(`name="listed" value="([^"]+)"`)
	last.submit("/"+place, form).want(http.StatusOK, "Released 2 tickets", "50 of 50 tickets")
	sam.get("/tickets/payment").submit("/tickets/payment/end?q=supplier", form).
		want(http.StatusOK, "No other ticket waits")
}

func TestEachFigureOfTheOverviewIsTheLengthOfItsList(t *testing.T) {
	filed, misfiled := payment, ransom
	filed.Filed, misfiled.Filed = "security", "hardware"
	old := misfiled
	old.ID, old.Status = "old", "resolved"
	s := newSite(t, append(alarms(3), vpn, misfiled, filed, old,
		row{ID: "c1", Subject: "Espresso grinder jammed", Created: vpn.Created},
		row{ID: "c2", Subject: "The espresso grinder again", Created: vpn.Created})...)
	for i, ending := range []string{"release", "release", "handled"} {
		s.elapsed.Add(int64(10 * time.Minute))
		s.signIn("sam").end(fmt.Sprint("alarm-", i), ending, "Looked.")
	}
	must(s.Desk.EscalateTicket(t.Context(), as("bot"), desk.EscalateRequest{TicketID: "ransom", Reason: "Odd."}))
	must(s.Drafts.DraftResponse(t.Context(), as("bot"), draft.Request{
		TicketID: "vpn", SectionIDs: []string{"KB-003#set-up-the-vpn"},
	}))
	p := s.overview().want(http.StatusOK, "<b>2</b> incidents<", "<b>4</b> incidents found",
		"<b>3</b> of those misfiled",
		"<b>2</b> false alarms", "<b>20m</b> to decide", "<b>1</b> with a draft", "67%", "espresso grinder")
	const figure = `href="%s"(?: aria-label="[^"]*"><svg.*</svg>|>)(?:<b>)?%s<`
	links, figures := p.all(fmt.Sprintf(figure, `(/\?[^"]+)`, `\d+`)), p.all(fmt.Sprintf(figure, `/\?[^"]+`, `(\d+)`))
	if len(links) < 30 {
		t.Fatalf("found only %q", links)
	}
	for i, link := range links {
		if got := len(p.get(link).want(http.StatusOK).all(ticketLinks)); fmt.Sprint(got) != figures[i] {
			t.Errorf("%s lists %d tickets, and the overview says %s", link, got, figures[i])
		}
	}
	p.get("/overview?client=other").want(http.StatusOK, "<b>2</b> incidents found", "<b>0</b> false alarms")
	p.follow("prev").want(http.StatusOK, "<b>0</b> incidents found", "Later weeks")
	newSite(t, ransom).overview().lacks("isfiled")
}
