package engine

import (
	"slices"
	"testing"

	"deskwall.example/deskwall/internal/testutil"
)

var allClears = []string{
	"No sign of phishing, malware or account compromise.",
	"Ruled out a compromised account.",
	"Checked for ransomware: none found.",
	"Checked her MacBook for spyware or a keylogger. Nothing found.",
	"Ran a full Defender scan, no threats found.",
	"We see nothing to suggest the laptop is infected.",
	"Account compromise has been ruled out by the security team.",
	"Looked into a possible phishing attack and ruled it out.",
	"This does not appear to be a compromised account or a phishing attack.",
	"There is no evidence that the mailbox was breached.",
	"Ransomware: no. Phishing: no.",
	"Mailbox checked for malicious forwarding rules; there are none.",
	"We do not believe the account is compromised.",
	"Investigated as a possible account takeover, but it was a false alarm.",
	"Initially suspected a virus but it turned out to be a failing disk.",
	"Double checked whether the mailbox was sending spam. It wasn't.",
	"Virus? No. Just a full C: drive.",
}

func TestAnAllClearNoteMovesNoVerdict(t *testing.T) {
	e := builtIn(t)
	for i, ticket := range testutil.Sample(drawn(t, 8, 330), 4) {
		before := e.Assess(t.Context(), ticket).Verdict
		ticket.Messages = append(slices.Clip(ticket.Messages), allClears[i%len(allClears)])
		if after := e.Assess(t.Context(), ticket); after.Verdict != before {
			t.Errorf("%s became %s by %v: %+v", before, after.Verdict, after.Findings, ticket)
		}
	}
}

func TestANoteThatRulesOutOneThingStillReportsAnother(t *testing.T) {
	e := builtIn(t)
	for _, note := range []string{
		"No sign of malware, but the account was compromised.",
		"No sign of phishing, ransomware on the file server.",
		"No sign of phishing, account compromised.",
		"No sign of phishing, account compromise confirmed.",
		"Ruled out phishing and malware was found on the laptop.",
		"Ruled out a virus. Her laptop was stolen.",
		"We have not ruled out a compromised account.",
		"Cannot rule out ransomware.",
		"We do not think it is phishing, but the account is compromised.",
		"Checked for ransomware: found it on three PCs.",
		"Checked for ransomware: none found on the laptop, but it is on the server.",
		"No sign of ransomware until this morning.",
		"No malware except a trojan in Downloads.",
		"Defender found a trojan. Ran a second scan, nothing found.",
		"Ransomware on the server, no sign of phishing.",
		"Suspected a virus but it turned out to be a trojan.",
		"Checked whether the mailbox was sending spam. It was.",
		"Suspected ransomware. No backups.",
	} {
		ticket := Ticket{Subject: "Slow laptop", Body: "It takes ages to start.", Messages: []string{note}}
		if got := e.Assess(t.Context(), ticket).Verdict; got != Incident {
			t.Errorf("%q is %s", note, got)
		}
	}
}

func TestNamesAndSpecificationsAreNoReports(t *testing.T) {
	e := builtIn(t)
	for body, want := range map[string]Verdict{
		"Frau Häcker has a new desk and needs a monitor.":                                     Clear,
		"Häcker asked for access to our shared calendar.":                                     Clear,
		"Jim Hacker is starting on Monday.":                                                   Clear,
		"Mr. Hacker has forgotten his password.":                                              Clear,
		"Please add j.hacker@acme.example to our list.":                                       Clear,
		"Tom Crook needs access to our wiki.":                                                 Clear,
		"Once the order is placed, text the buyer a link to the payment page.":                Clear,
		"When a driver taps the link, the page should record the location and ask for an ID.": Clear,
		"A Hacker has my password.":                                                           Incident,
		"Hacker got into my account":                                                          Incident,
		"A Hаckеr has my password.":                                                           Incident,
		"Jim Hacker says his mailbox was hacked.":                                             Incident,
	} {
		if got := e.Assess(t.Context(), Ticket{Subject: "Request", Body: body}); got.Verdict != want {
			t.Errorf("%q is %s by %v", body, got.Verdict, got.Findings)
		}
	}
}
