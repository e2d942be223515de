package tests

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"

	"deskwall.example/deskwall/internal/testutil"
)

func TestAWriteIsPreviewedAndThenCommittedOnce(t *testing.T) {
	onOneRevision(t, func(t *testing.T, revision string) {
		c := newSampleWorkspace(t).serveTo(host{revision: revision})
		before := c.ticket("T-001")
		write := args{
			"ticket_id": "t-001", "status": "Pending", "tier": 2,
			"priority": "HIGH", "category": "hardware", "unassign": true,
		}
		want := []change{
			{"assignee", "Maya Lindqvist", ""},
			{"category", "network_vpn", "hardware"},
			{"priority", "medium", "high"},
			{"status", "open", "pending"},
			{"tier", "1", "2"},
		}

		preview := c.update(write)
		preview.want(t, confirmationRequired)
		wantEqual(t, "previewed changes", preview.sortedChanges(), want)
		c.wantUnchanged(before)

		write["confirmation_token"] = preview.Token
		commit := c.update(write)
		commit.want(t, succeeded)
		wantEqual(t, "committed changes", commit.sortedChanges(), want)
		wantEqual(t, "confirmation_method", commit.Method, "token_only")
		after := before
		after.Status, after.Tier, after.Priority, after.Category, after.Assignee = "pending", 2, "high", "hardware", ""
		after.UpdatedAt = commit.Ticket.UpdatedAt
		wantEqual(t, "committed ticket", commit.Ticket, after)

		c.update(write).want(t, confirmationInvalid)
		c.wantUnchanged(after)
	})
}

func TestATokenCommitsOnlyWhatWasPreviewed(t *testing.T) {
	write := args{"ticket_id": "T-002", "status": "pending", "note": "Rang back."}
	alterations := map[string]args{
		"invented token": {"confirmation_token": "confirmed"},
		"other value":    {"status": "resolved"},
		"other note":     {"note": "Rang back twice."},
		"field added":    {"priority": "low"},
		"field dropped":  {"note": nil},
		"other ticket":   {"ticket_id": "T-003"},
	}
	onSample(t, func(t *testing.T, c client) {
		previewed, other := c.ticket("T-002"), c.ticket("T-003")
		for name, alteration := range alterations {
			t.Run(name, func(t *testing.T) {
				commit := c.in(t).previewed(write)
				maps.Copy(commit, alteration)
				c.in(t).update(commit).want(t, confirmationInvalid)
			})
		}
		c.wantUnchanged(previewed)
		c.wantUnchanged(other)
	})
}

func TestATokenIsBoundToItsCallerAndTheTicketsVersion(t *testing.T) {
	testutil.SkipUnlessFull(t)
	onOneRevision(t, func(t *testing.T, revision string) {
		w := newSampleWorkspace(t)
		ann := w.serveTo(host{revision: revision}, "--as", "ann")
		bob := w.serveTo(host{revision: revision}, "--as", "bob")
		resolve := args{"ticket_id": "T-001", "status": "resolved"}

		bob.update(ann.previewed(resolve)).want(t, confirmationInvalid)

		stale := ann.previewed(resolve)
		bob.addNote("T-001", "Still waiting for a reply.")
		ann.update(stale).want(t, confirmationInvalid)

		wantEqual(t, "status", ann.ticket("T-001").Status, "open")
		ann.apply(resolve)
	})
}

func TestRacingCommitsApplyOnce(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	w := newSampleWorkspace(t)
	processes := []client{w.serve(), w.serveTo(host{revision: legacy})}
	write := args{"ticket_id": "T-001", "note": "Rang back."}
	commits := []args{processes[0].previewed(write), processes[1].previewed(write)}

	const racers = 12
	var (
		results [racers]updateResult
		errs    [racers]error
		wg      sync.WaitGroup
	)
	for i := range racers { // each token through each process, several times
		wg.Go(func() { errs[i] = processes[i%2].call(t.Context(), "update_ticket", commits[i/2%2], &results[i]) })
	}
	wg.Wait()
	must(t, errors.Join(errs[:]...))

	codes := map[code]int{}
	for _, result := range results {
		codes[result.Code]++
	}
	wantEqual(t, "outcomes", codes, map[code]int{succeeded: 1, confirmationInvalid: racers - 1})
	wantEqual(t, "notes", processes[0].ticket("T-001").Notes, []string{"Rang back."})
}

func TestABadWriteGetsNoToken(t *testing.T) {
	tests := map[string]args{ // by what the message must name
		"status":   {"status": "closed"},
		"priority": {"priority": "urgent"},
		"category": {"category": "misc"},
		"tier":     {"tier": 4},
		"unassign": {"assignee": "Ravi Menon", "unassign": true},
		"65536":    {"note": strings.Repeat("a", 64<<10+1)},
		"change":   {},
	}
	onSample(t, func(t *testing.T, c client) {
		for cause, write := range tests {
			got := c.update(write.with("ticket_id", "T-001"))
			got.want(t, invalidField)
			wantMention(t, got.Message, cause)
			wantEqual(t, "token", got.Token, "")
		}
	})
}

func (r updateResult) sortedChanges() []change {
	return slices.SortedFunc(slices.Values(r.Changes), func(a, b change) int {
		return strings.Compare(a.Field, b.Field)
	})
}
