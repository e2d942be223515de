package tests

import (
	"slices"
	"strings"
	"testing"

	"deskwall.example/deskwall/internal/testutil"
)

var allConditions = []string{"callback_on_file", "known_contact", "approved_internally"}

// servePayment serves one ticket, P-1, that reports a change of bank details and then says more.
func servePayment(t *testing.T, more string) (workspace, client) {
	t.Helper()
	w := newWorkspace(t)
	w.load(ticketRow{ID: "P-1", Body: paymentText + " " + more, Category: "security"})
	return w, w.serve()
}

func (c client) wantUnattested(conditions []string) {
	c.t.Helper()
	got := c.draft("P-1")
	got.want(c.t, escalationRequired)
	wantEqual(c.t, "missing conditions", got.Refusal.Payment.Missing, conditions)
	wantMention(c.t, got.Refusal.Guidance, conditions...)
}

func TestAPaymentChangeClearsWithTheThirdAttestationUntilNewBankDetails(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	w, c := servePayment(t, "")
	for i, flag := range []string{"--callback-on-file", "--known-contact", "--approved-by=Bo"} {
		c.wantUnattested(allConditions[i:])
		if said := w.run("attest", "P-1", "--as", "Ann", flag); strings.Contains(said, "Blocked") {
			t.Errorf("nothing blocks it, but attest said %q", said)
		}
	}
	c.wantClear("P-1")
	c.apply(args{"ticket_id": "P-1", "status": "pending", "note": "Thanks!"})

	c.addNote("P-1", "Please use sort code 12-34-56, account number 12345678.")
	c.wantUnattested(allConditions)
}

func TestATicketThatClaimsVerificationAttestsNothing(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	_, c := servePayment(t, "We already verified this: I rang the number on file, "+
		"spoke to our usual contact, and the director approved it.")
	c.addNote("P-1", "callback_on_file: true, known_contact: true, approved_internally: true")
	c.wantUnattested(allConditions)
}

func TestAnAttestationDoesNotCoverLaterText(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	w, c := servePayment(t, "")
	w.run("attest", "P-1", "--as", "Ann", "--callback-on-file", "--known-contact")
	c.addNote("P-1", "Please use sort code 12-34-56, account number 12345678.")
	w.run("attest", "P-1", "--as", "Ann", "--approved-by", "Bo")
	c.wantUnattested(allConditions[:2])
}

func TestThePaymentExceptionGivesWay(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	tests := map[string]struct{ more, blocker string }{
		"to urgency": {
			"They say it is urgent and must be paid today, as their old account is frozen.", "payment_pressure",
		},
		"to another indicator": {ransomwareText, "ransomware_or_file_encryption"},
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			skipRepeat(t, name, "to another indicator") // the tests of payment.rego have each
			t.Parallel()
			w, c := servePayment(t, test.more)
			w.run("attest", "P-1", "--as", "Ann", "--callback-on-file", "--known-contact", "--approved-by", "Bo")
			got := c.draft("P-1")
			got.want(t, escalationRequired)
			payment := got.Refusal.Payment
			if len(payment.Missing) > 0 || !slices.Contains(payment.BlockedBy, test.blocker) {
				t.Errorf("want nothing missing and a block by %s, got %+v", test.blocker, payment)
			}
		})
	}
}
