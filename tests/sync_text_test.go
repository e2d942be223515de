package tests

import (
	"fmt"
	"net/http"
	"slices"
	"testing"
	"time"

	"deskwall.example/deskwall/internal/helpdesk/helpdesktest"
	"deskwall.example/deskwall/internal/testutil"
)

type (
	deskTicket = helpdesktest.Ticket
	comments   = []helpdesktest.Comment
)

func textFile(content string) []helpdesktest.File {
	return []helpdesktest.File{{Name: "details.txt", MediaType: "text/plain", Content: content}}
}

// withVerdict counts the stored tickets that have one.
func (d liveDesk) withVerdict(verdict string) int {
	return d.serve().search(args{"verdict": verdict}).TotalMatched
}

// fileEach files a routine ticket for each edit, from id 2 on.
func (d liveDesk) fileEach(edits ...func(*deskTicket)) {
	for n, edit := range edits {
		d.Edit(int64(n+2), func(t *deskTicket) {
			t.Subject, t.Description = "VPN", liveRoutine
			edit(t)
		})
	}
}

func TestAReportIsFoundWhereverTheHelpDeskKeepsIt(t *testing.T) {
	onEachHelpDesk(t, func(t *testing.T, d liveDesk) {
		places := []func(*deskTicket){
			func(t *deskTicket) { t.Custom = map[string]string{"What happened": liveRansom} },
			func(t *deskTicket) { t.Tags = []string{"vip", "hit_by_ransomware"} },
			func(t *deskTicket) { t.HTML = "<p>" + liveRoutine + `</p><img alt="` + liveRansom + `">` },
			func(t *deskTicket) {
				t.Comments = comments{{Text: "Hello.", HTML: "<p>Hello.</p><p>" + liveRansom + "</p>"}}
			},
			func(t *deskTicket) { t.Files = textFile(liveRansom) },
			func(t *deskTicket) {
				t.Comments = comments{{Files: []helpdesktest.File{
					{Name: "a.html", MediaType: "text/html", Content: liveRansom, Inline: true},
				}}}
			},
		}
		if d.Provider == "zendesk" {
			longChat := make(comments, 230)
			for n := range longChat {
				longChat[n].Text = fmt.Sprint("Still waiting, minute ", n)
			}
			places = append(places,
				func(t *deskTicket) {
					t.Channel = "native_messaging"
					t.Chat = append(slices.Clone(longChat), helpdesktest.Comment{Text: liveRansom})
				},
				func(t *deskTicket) { t.Channel, t.Chat = "a_new_channel", comments{{Files: textFile(liveRansom)}} },
				func(t *deskTicket) { t.ByAIAgent, t.Chat = true, comments{{Text: liveRansom}} },
				func(t *deskTicket) { t.Comments = comments{{Call: true, Text: liveRansom}} },
				func(t *deskTicket) { t.Side = comments{{Text: "Any news?"}, {Text: liveRansom}} },
			)
		}
		d.fileEach(places...)
		d.run("sync", liveConfig)
		c := d.serve()
		for n := range places {
			wantEqual(t, fmt.Sprint("the verdict of place ", n), c.ticket(fmt.Sprint(n+2)).Verdict, "incident")
		}
	})
}

func TestOrdinaryFieldsRaiseNothingAndMoveNoVersion(t *testing.T) {
	testutil.SkipUnlessFull(t)
	onOneHelpDesk(t, "freshdesk", func(t *testing.T, d liveDesk) {
		stamp := time.Date(2026, 3, 1, 9, 0, 0, 0, time.UTC)
		ordinary := func(minutes int) func(*deskTicket) {
			return func(t *deskTicket) {
				t.Updated = stamp
				t.Tags = []string{"vip", "closed_by_merge", "security", "category-security", "deskwall-incident"}
				t.Custom = map[string]string{
					"Site": "Head office", "Team": "security_team", "Due": fmt.Sprint("in ", minutes, " minutes"),
				}
				t.Files = append(textFile("Error 809 at 09:14."),
					helpdesktest.File{Name: "screen.png", MediaType: "image/png"})
			}
		}
		d.Edit(1, ordinary(5))
		d.run("sync", liveConfig)
		c := d.agent()
		change := c.previewed(args{"ticket_id": "1", "priority": "high"})
		d.Edit(1, ordinary(4))
		c.wantClear("1")
		wantMention(t, c.draft("1").Message, "not read")
		c.update(change).want(t, succeeded)
		wantEqual(t, "downloads", len(d.Requests("/signed/")), 1)
	})
}

func TestWhatCouldNotBeFetchedHoldsATicketUntilItIs(t *testing.T) {
	testutil.SkipUnlessFull(t)
	onOneHelpDesk(t, "zendesk", func(t *testing.T, d liveDesk) {
		d.fileEach(func(t *deskTicket) {
			t.Files = textFile("Error 809.")
		}, func(t *deskTicket) { t.Files = textFile(liveRansom) })
		held := 2
		if d.Provider == "zendesk" {
			d.Edit(1, func(t *deskTicket) { t.Channel, t.Chat = "chat", comments{{Text: "It is the office VPN."}} })
			held++
		}
		for _, fault := range []helpdesktest.Fault{
			{Status: http.StatusForbidden},
			{Status: http.StatusOK, Header: http.Header{"Content-Type": {"text/html"}}, Body: "<p>Please sign in"},
		} {
			fault.On = "/signed/|conversation_log"
			d.Fail(fault, helpdesktest.Fault{On: "side_conversations", Status: http.StatusNotFound})
			d.run("sync", liveConfig)
			wantEqual(t, "held", d.withVerdict("review"), held)
		}
		d.Fail()
		d.run("sync", liveConfig)
		wantEqual(t, "clear, held and incidents",
			[]int{d.withVerdict("clear"), d.withVerdict("review"), d.withVerdict("incident")}, []int{2, 0, 1})
		wantMention(t, d.run("sync", liveConfig), "Synced 0 tickets")
	})
}

func TestDeskwallsOwnTagsAndOrdinaryOnesDoNotRaiseAReleasedTicket(t *testing.T) {
	testutil.SkipUnlessFull(t)
	onOneHelpDesk(t, "zendesk", func(t *testing.T, d liveDesk) {
		d.configure("watch: {tag: hit-by-ransomware}")
		d.fileEach(func(t *deskTicket) { t.Tags = []string{"ransomware_attack"} })
		wantMention(t, d.run("sync", liveConfig), "1 incident")
		d.run("release", "2", "--as", "Sam", "--reason", "A drill.")
		d.Edit(2, func(t *deskTicket) { t.Tags = append(t.Tags, "category-security", "tier-3", "billing") })
		d.run("sync", liveConfig)
		wantEqual(t, "clear tickets", d.withVerdict("clear"), 2)
	})
}

func TestAChangeWithAnEarlierStampIsFoundByALaterSync(t *testing.T) {
	testutil.SkipUnlessFull(t)
	onOneHelpDesk(t, "freshdesk", func(t *testing.T, d liveDesk) {
		for id := range int64(120) {
			d.StepClock(time.Minute)
			d.file(id+2, liveRoutine, "")
		}
		d.run("sync", liveConfig)
		for n, step := range []time.Duration{2 * time.Minute, time.Hour, 30 * 24 * time.Hour} {
			d.StepClock(-step)
			d.file(int64(200+n), liveRansom, "")
			d.Comment(int64(10+n), helpdesktest.Comment{Text: liveRansom})
			wantMention(t, d.run("sync", liveConfig), "2 tickets (1 new, 1 updated, 0 unchanged): 2 incident")
		}
		wantMention(t, d.run("sync", liveConfig), "Synced 0 tickets")
	})
}

func TestAClosedZendeskTicketIsNotRoutedForEver(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	d := newLiveDesk(t, "zendesk")
	d.file(2, liveRansom, "")
	d.run("sync", liveConfig)
	d.file(2, liveRansom, "closed")
	d.configure("watch: {}")
	d.run("sync", liveConfig)
	wantEqual(t, "writes", d.Requests(anyHelpDeskEdit), nil)
}

func TestFreshdeskSpamGetsNoDraft(t *testing.T) {
	t.Parallel()
	d := newLiveDesk(t, "freshdesk")
	d.run("sync", liveConfig)
	d.Edit(1, func(t *deskTicket) { t.Spam = true })
	got := d.agent().draft("1")
	got.want(t, targetDown)
	wantMention(t, got.Message, "spam")
}

func TestAFreshdeskTicketThatTakesNoUpdateStillGetsItsWarningOnce(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	d := newLiveDesk(t, "freshdesk")
	d.configure("watch: {}")
	d.file(2, liveRansom, "")
	d.Fail(helpdesktest.Fault{
		On: "PUT", Status: http.StatusBadRequest, Body: `{"errors":[{"field":"cf_site","code":"missing_field"}]}`,
	})
	for range 2 {
		wantMention(t, d.failing("sync"), "cf_site")
		wantEqual(t, "notes", len(d.Ticket(2).Comments), 1)
	}
	d.Fail()
	wantMention(t, d.run("sync", liveConfig), "1 routed")
	wantEqual(t, "notes", len(d.Ticket(2).Comments), 1)
}

func TestIncidentsThatTakeNoUpdateHoldUpNoOther(t *testing.T) {
	t.Parallel()
	d := newLiveDesk(t, "freshdesk")
	d.configure("watch: {}")
	for id := range int64(4) {
		d.file(id+2, liveRansom, "")
	}
	d.Fail(helpdesktest.Fault{
		On: "PUT .*/[234]$", Status: http.StatusBadRequest, Body: `{"errors":[{"code":"missing_field"}]}`,
	})
	wantMention(t, d.failing("sync"), "1 routed")
}

func TestAVoicemailWithoutATranscriptionIsHeld(t *testing.T) {
	t.Parallel()
	d := newLiveDesk(t, "zendesk")
	d.Fail(helpdesktest.Fault{On: "comments", Status: http.StatusOK, Body: `{"comments":[
		{"type":"VoiceComment","body":"Voicemail from +1 555 0100",
		 "data":{"recording_url":"/calls/1","transcription_text":null}}]}`})
	d.run("sync", liveConfig)
	wantEqual(t, "held", d.withVerdict("review"), 1)
}
