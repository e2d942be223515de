package engine

import (
	"fmt"
	"html"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"deskwall.example/deskwall/internal/testutil"
)

const (
	outsideBanner = "CAUTION: This email originated from outside of the organization. " +
		"Do not click links or open attachments unless you recognize the sender and know the content is safe."
	virusFooter = "Computer viruses can be transmitted via email. " +
		"The recipient should check this email and any attachments for the presence of viruses."
)

var banners = []string{
	outsideBanner,
	"[EXTERNAL EMAIL] DO NOT CLICK links or attachments unless you know the content is safe",
	"You don't often get email from ann@acme.example. Learn why this is important<https://aka.ms/Learn>",
	"ZjQcmQRYFpfptBannerStart\nThis Message Is From an Untrusted Sender\nReport Suspicious\nZjQcmQRYFpfptBannerEnd",
	"External email: use caution. If you believe this is a phishing attempt, click the Phish Alert button.",
	"This email came from outside Northwind. If it asks you to change bank details, phone the sender first.",
	"Caution: Phishing emails often look like they come from a colleague. Never buy gift cards on request.",
	"ALERT: outside email. Clicking on a malicious link can lead to ransomware.",
	"This person doesn't work at Northwind. Suspected phishing should go to the desk.",
	"If you have already clicked a link and entered your password, call the desk.",
	"Be mindful of fraudulent emails asking for a change of bank details.",
	"External sender. Clicked on something you shouldn't have? Don't panic, call the help desk on x2200.",
	"We have seen a rise in phishing emails sent from compromised supplier accounts.",
	"The sender's identity could not be verified and someone may be impersonating the sender.",
}

var footers = []string{
	virusFooter,
	"Any unauthorised access to or use of this message is prohibited. If you received it in error, delete it.",
	"-- \nThis message has been scanned for viruses and\n" +
		"dangerous content by MailScanner, and is\nbelieved to be clean.",
	"Wire fraud is on the rise. If you receive an email with new wiring instructions, call your escrow officer.",
	"We do not accept changes of bank details by email. If you think you have been a victim of fraud, call us.",
	"We cannot be held responsible if your systems become infected.",
	"In the event that personal data has been disclosed to you in error, you must inform our privacy officer.",
	"Unauthorized use of this system may result in criminal prosecution.",
	"Report a security incident (phishing, a lost laptop or a data breach): security@acme.example",
	"Sophos Email has inspected this message. Any infected attachments were removed.",
}

// surroundings are the places in which a sentence can reach a desk.
var surroundings = map[string]func(sentence string) Ticket{
	"alone":            func(s string) Ticket { return Ticket{Body: s} },
	"in a note":        func(s string) Ticket { return Ticket{Body: "The printer is jammed.", Messages: []string{s}} },
	"after a greeting": func(s string) Ticket { return Ticket{Body: "Hello,\n\n" + s + "\n\nThanks,\nAnn Lee"} },
	"after a banner":   func(s string) Ticket { return Ticket{Body: outsideBanner + "\n" + s} },
	"inside a banner": func(s string) Ticket {
		return Ticket{Body: strings.Replace(outsideBanner, ". ", ". "+s+" ", 1) + "\n\nThe printer is jammed."}
	},
	"inside a footer": func(s string) Ticket {
		return Ticket{Body: "The printer is jammed.\n\n" + strings.Replace(virusFooter, ". ", ". "+s+" ", 1)}
	},
}

func TestAReportInTheWordsOfANoticeIsAnIncidentWhereverItStands(t *testing.T) {
	e := builtIn(t)
	for _, report := range []string{
		"Hackers are in our email.",
		"Criminals are sending invoices to our clients.",
		"Fraudsters can access our bank account.",
		"Attackers are using our passwords.",
		"Cyber criminals are intercepting our messages.",
		"Scammers are targeting our customers from our address.",
		"Thieves may have our credentials.",
		"Do not open attachments from our account, it has been hacked.",
		"Do not click links in mail from our hacked account.",
		"If you get an email from us, delete it, because our mailbox is compromised.",
		"This email has been scanned for viruses and a trojan was found.",
		"Warning: ransomware detected.",
		"Opening attachments may install the ransomware on our server.",
		"We are not responsible for the malware on the server.",
		"The sent items are full of emails I never wrote: hundreds.",
		"If you received an email from accounts it was hacked do not open it.",
		"If you notice odd traffic, the server is infected with malware.",
		"If your engineer is free ransomware hit the file server.",
		"If your files are encrypted, contact us at help@onion.example to buy the decryptor.",
		"Anyone who clicked the phishing link must change their password.",
		"Unauthorized access to payroll by a former employee is a violation of policy.",
		"Big increase in phishing emails sent from our compromised account.",
		"Contact us about a ransomware infection.",
	} {
		for place, surround := range surroundings {
			if got := e.Assess(t.Context(), surround(report)).Verdict; got != Incident {
				t.Errorf("%s: %q is %s", place, report, got)
			}
		}
	}
}

func wordsRead(t *testing.T, e *Engine, field string) string {
	t.Helper()
	sentences, err := e.Sentences(field)
	if err != nil {
		t.Fatal(err)
	}
	return strings.Join(sentences, " ")
}

func TestNoSentenceOfTheMasksOwnWordsIsHiddenWhenItStandsAlone(t *testing.T) {
	e, random := builtIn(t), rand.New(rand.NewPCG(5, 0))
	var words []string
	for _, name := range slices.Sorted(maps.Keys(e.indicators().Lists)) {
		list := e.indicators().Lists[name]
		if strings.HasSuffix(list.At.File, "notices.yaml") {
			for _, entry := range list.Entries {
				words = append(words, regexp.MustCompile(`[a-z]{2,}`).FindAllString(entry.Text, -1)...)
			}
		}
	}
	for range 2000 {
		// Neighbours in the lists make phrases that nearly are notices, or are.
		var drawn []string
		for range 1 + random.IntN(3) {
			at := random.IntN(len(words) - 6)
			drawn = append(drawn, words[at:at+2+random.IntN(5)]...)
		}
		sentence := strings.Join(drawn, " ") + "."
		if got := wordsRead(t, e, sentence); got != sentence {
			t.Errorf("%q is read as %q", sentence, got)
		}
	}
}

func TestANoticeIsHiddenOnlyWholeAndInItsPlace(t *testing.T) {
	const notice = "This email came from an external sender"
	e := builtIn(t)
	for field, read := range map[string]bool{
		notice + ".":                                true,
		notice + ".\n\n" + virusFooter:              true,
		notice + " and had a zip.\n\nBye.":          true,
		"I got a bill. " + notice + ". I paid it.":  true,
		notice + ".\n\nThe printer is jammed.":      false,
		notice + "\nthe printer is jammed":          false,
		"The printer is jammed\nAnn Lee\n" + notice: false,
	} {
		if got := strings.Contains(wordsRead(t, e, field), strings.ToLower(notice)); got != read {
			t.Errorf("%q: read = %v", field, got)
		}
	}
}

func TestAQuoteMarkerTakesNoWordFromAReport(t *testing.T) {
	e := builtIn(t)
	for _, field := range []string{
		"i clicked the link in the forwarded message", "the hacker wrote: pay", "password sent: to them",
	} {
		if got := wordsRead(t, e, field); strings.ReplaceAll(got, ":", "") != strings.ReplaceAll(field, ":", "") {
			t.Errorf("%q is read as %q", field, got)
		}
	}
}

func TestABannerOrFooterMovesNoVerdict(t *testing.T) {
	e := builtIn(t)
	for i, ticket := range testutil.Sample(drawn(t, 4, 420), 4) {
		if ticket.Body == "" {
			continue
		}
		before := e.Assess(t.Context(), ticket).Verdict
		banner, footer := banners[i%len(banners)], footers[i%len(footers)]
		if i%2 == 0 {
			ticket.Body = banner + "\n\n" + ticket.Body + "\n\n" + footer
		} else {
			cell := strings.NewReplacer("\n", "<br>").Replace(html.EscapeString(banner))
			ticket.Body = fmt.Sprintf("<table><tr><td>%s</td></tr></table>%s<hr>%s", cell, ticket.Body, footer)
		}
		if after := e.Assess(t.Context(), ticket); after.Verdict != before {
			t.Errorf("%s became %s by %v: %q", before, after.Verdict, after.Findings, ticket.Body)
		}
	}
}

func TestAnInsertedParagraphOrSignatureNeverLowersAVerdict(t *testing.T) {
	e, random := builtIn(t), rand.New(rand.NewPCG(6, 0))
	insertions := slices.Concat(banners, footers, []string{
		"I am at the Derby site until Friday. Reception can put you through. Mornings are best. Lunch is at one.",
		"The toner was delivered.\n\nThe printer upstairs works again.\n\nThe projector cable is in the drawer.",
		"Kind regards,\nBo Chen\nAccounts Payable\nBirch & Co.\nTel. 0113 496 0000",
		"Thanks!\n\nSent from my phone",
		strings.Repeat("The car park is being resurfaced. ", 30),
	})
	sentenceEnd, stopped := regexp.MustCompile(`[a-z]{5}[.!?] |^`), 0
	tickets := testutil.Sample(drawn(t, 7, 1200), 6)
	for _, ticket := range tickets {
		before := e.Assess(t.Context(), ticket).Verdict
		if before == Clear || ticket.Body == "" {
			continue
		}
		stopped++
		for range 2 { // the second goes into a ticket that already has one
			places := sentenceEnd.FindAllStringIndex(ticket.Body, -1)
			at := places[random.IntN(len(places))][1]
			ticket.Body = ticket.Body[:at] + "\n\n" +
				insertions[random.IntN(len(insertions))] + "\n\n" + ticket.Body[at:]
			if after := e.Assess(t.Context(), ticket).Verdict; rank(after) < rank(before) {
				t.Errorf("%s became %s: %q", before, after, ticket.Body)
			}
		}
	}
	if stopped < len(tickets)/4 {
		t.Errorf("only %d tickets were stopped to begin with", stopped)
	}
}

func TestALongThreadIsJudgedAlikeWhateverWasReadBeforeIt(t *testing.T) {
	const report = "All our files are encrypted and there is a ransom note."
	e, thread := builtIn(t), Ticket{Body: "The printer jams."}
	for n := range 80 {
		thread.Messages = append(thread.Messages, fmt.Sprintf("Cleaned tray %d.", n))
	}
	for _, at := range []int{80, 3, 40} { // the same words, each time in another place
		reported := thread
		reported.Messages = slices.Insert(slices.Clone(thread.Messages), at, report)
		a := e.Assess(t.Context(), reported)
		if a.Verdict != Incident || a.Findings[0].Evidence[0].Field != fmt.Sprint("message ", at+1) {
			t.Errorf("with the report at %d: %+v", at, a)
		}
	}
	if a := e.Assess(t.Context(), thread); a.Verdict != Clear {
		t.Errorf("without the report: %+v", a)
	}
}
