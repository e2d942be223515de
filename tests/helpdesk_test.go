package tests

import (
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"deskwall.example/deskwall/internal/helpdesk/helpdesktest"
)

const (
	liveConfig      = "--config=live.yaml"
	liveRoutine     = "My VPN will not connect from home. It times out."
	liveRansom      = "All our files have been encrypted and there is a ransom note."
	anyHelpDeskEdit = "^(PUT|POST) /api"
)

// A liveDesk is a workspace that is connected to a help desk with one routine ticket, 1.
type liveDesk struct {
	workspace
	*helpdesktest.Desk
}

var helpDesks = []string{"freshdesk", "zendesk"}

func onHelpDesks(t *testing.T, providers []string, test func(*testing.T, liveDesk)) {
	inParallel(t, providers, func(t *testing.T, provider string) { test(t, newLiveDesk(t, provider)) })
}

func onEachHelpDesk(t *testing.T, test func(*testing.T, liveDesk)) { onHelpDesks(t, helpDesks, test) }

// onOneHelpDesk is for what does not depend on the vendor, or for what package connector tests of each.
// Only the full run tries the other too.
func onOneHelpDesk(t *testing.T, provider string, test func(*testing.T, liveDesk)) {
	onHelpDesks(t, oneOrAll(provider, helpDesks), test)
}

func newLiveDesk(t *testing.T, provider string) liveDesk {
	d := liveDesk{newWorkspace(t), helpdesktest.Start(t, provider, helpdesktest.Ticket{
		ID: 1, Subject: "VPN", Description: liveRoutine, Tags: []string{"vip"},
	})}
	d.configure("")
	return d
}

func (d liveDesk) configure(more string) {
	d.write("live.yaml", fmt.Sprintf("source: {%s, timeout: 3s, sync_every: 1h}\n%s", d.Settings(), more))
}

func (d liveDesk) file(id int64, description, status string) {
	d.Edit(id, func(t *helpdesktest.Ticket) {
		t.Subject, t.Description, t.Status = "Shared drive", description, status
	})
}

// agent starts a server that sees only the tickets that it is asked for, since its own sync is refused.
func (d liveDesk) agent() client {
	d.injectFaults()
	return d.serve(liveConfig)
}

func (d liveDesk) injectFaults(faults ...helpdesktest.Fault) {
	d.Fail(append(faults, helpdesktest.Fault{On: `incremental|/tickets\?`, Status: 403})...)
}

// failing returns all that a command printed, which must exit with status 1.
func (d liveDesk) failing(args ...string) string {
	d.t.Helper()
	cmd := d.command(append(args, liveConfig)...)
	cmd.Stderr = nil
	out, err := cmd.CombinedOutput()
	exit, ok := errors.AsType[*exec.ExitError](err)
	if !ok || exit.ExitCode() != 1 || strings.Contains(string(out), helpdesktest.Secret) {
		d.t.Fatalf("%s: got %v, want status 1 and no secret in:\n%s", args, err, out)
	}
	return string(out)
}
