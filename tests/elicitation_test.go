package tests

import (
	"context"
	"errors"
	"maps"
	"strings"
	"sync"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"deskwall.example/deskwall/internal/testutil"
)

var (
	accept  = &mcp.ElicitResult{Action: "accept", Content: map[string]any{"confirm": true}}
	untick  = &mcp.ElicitResult{Action: "accept", Content: map[string]any{"confirm": false}}
	decline = &mcp.ElicitResult{Action: "decline"}
	dismiss = &mcp.ElicitResult{Action: "cancel"}
)

// copyOf is for handing an answer to the SDK, which writes defaults into it.
func copyOf(answer *mcp.ElicitResult) *mcp.ElicitResult {
	return &mcp.ElicitResult{Action: answer.Action, Content: maps.Clone(answer.Content)}
}

// A user gives the answers that were lined up, one to each prompt. With none left, the prompt fails.
type user struct {
	mu      sync.Mutex
	answers []*mcp.ElicitResult
	asked   []string
}

func (u *user) answer(_ context.Context, request *mcp.ElicitRequest) (*mcp.ElicitResult, error) {
	u.mu.Lock()
	defer u.mu.Unlock()
	u.asked = append(u.asked, request.Params.Message)
	if len(u.asked) > len(u.answers) {
		return nil, errors.New("the dialog could not be shown")
	}
	return copyOf(u.answers[len(u.asked)-1]), nil
}

func (u *user) prompts() []string {
	u.mu.Lock()
	defer u.mu.Unlock()
	return u.asked
}

func TestTheUserIsShownTheChangeOnTheCommitCall(t *testing.T) {
	testutil.SkipUnlessFull(t)
	onEachRevision(t, func(t *testing.T, revision string) {
		u := &user{answers: []*mcp.ElicitResult{accept}}
		c := newSampleWorkspace(t).serveTo(host{revision, u.answer})

		commit := c.previewed(args{"ticket_id": "T-001", "status": "resolved", "note": "Rang back."})
		wantEqual(t, "prompts after the preview", u.prompts(), nil)

		got := c.update(commit)
		got.want(t, succeeded)
		wantEqual(t, "confirmation_method", got.Method, "user_elicitation")
		wantEqual(t, "status", c.ticket("T-001").Status, "resolved")
		if len(u.prompts()) != 1 {
			t.Fatalf("want one prompt, got %q", u.prompts())
		}
		wantMention(t, u.prompts()[0], "T-001", "open", "resolved", "Rang back.")
	})
}

func TestAnythingButYesAbortsTheWrite(t *testing.T) {
	onEachRevision(t, func(t *testing.T, revision string) {
		u := &user{answers: []*mcp.ElicitResult{decline, dismiss, untick}}
		c := newSampleWorkspace(t).serveTo(host{revision, u.answer})
		before := c.ticket("T-001")
		resolve := args{"ticket_id": "T-001", "status": "resolved"}

		for range u.answers {
			commit := c.previewed(resolve)
			c.update(commit).want(t, confirmationDeclined)
			c.update(commit).want(t, confirmationInvalid) // so that an agent cannot nag
		}

		var failed updateResult
		err := c.call(t.Context(), "update_ticket", c.previewed(resolve), &failed)
		if revision == legacy {
			must(t, err)
			failed.want(t, confirmationUnavailable)
		} else if err == nil { // here the client asks between two calls, and gives up by itself
			t.Errorf("the prompt failed, but got %+v", failed)
		}
		c.wantUnchanged(before)
	})
}

func TestASettingForbidsWritesThatNoUserConfirmed(t *testing.T) {
	testutil.SkipUnlessFull(t)
	onOneRevision(t, func(t *testing.T, revision string) {
		w := newSampleWorkspace(t)
		w.write("pack/rego/data.yaml", "writes: {allow_token_only: false}")
		resolve := args{"ticket_id": "T-001", "status": "resolved"}

		cannotAsk := w.serveTo(host{revision: revision}, "--pack", "pack")
		cannotAsk.update(cannotAsk.previewed(resolve)).want(t, confirmationUnavailable)
		wantEqual(t, "status", cannotAsk.ticket("T-001").Status, "open")

		u := &user{answers: []*mcp.ElicitResult{accept}}
		w.serveTo(host{revision, u.answer}, "--pack", "pack").apply(resolve)
	})
}

func TestUnansweredPromptsBlockNothingAndCannotCommitStaleWrites(t *testing.T) {
	testutil.SkipUnlessFull(t)
	// More than the MCP library has workers by default.
	waiting := []string{"T-001", "T-002", "T-003", "T-005", "T-008", "T-011", "T-012"}
	onEachRevision(t, func(t *testing.T, revision string) {
		asked, answer := make(chan struct{}, len(waiting)), make(chan struct{})
		slowUser := func(_ context.Context, request *mcp.ElicitRequest) (*mcp.ElicitResult, error) {
			if strings.Contains(request.Params.Message, "resolved") {
				asked <- struct{}{}
				select {
				case <-answer:
				case <-t.Context().Done():
				}
			}
			return copyOf(accept), nil
		}
		c := newSampleWorkspace(t).serveTo(host{revision, slowUser})

		results, returned := make([]updateResult, len(waiting)), make(chan error, len(waiting))
		for i, id := range waiting {
			commit := c.previewed(args{"ticket_id": id, "status": "resolved"})
			go func() { returned <- c.call(t.Context(), "update_ticket", commit, &results[i]) }()
			select {
			case <-asked:
			case err := <-returned:
				t.Fatalf("a commit returned before its answer: %v", err)
			}
		}

		c.draft("T-003").want(t, succeeded)
		c.addNote(waiting[0], "Any news?")

		close(answer)
		for range waiting {
			must(t, <-returned)
		}
		results[0].want(t, confirmationInvalid)
		for _, result := range results[1:] {
			result.want(t, succeeded)
		}
	})
}
