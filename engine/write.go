package engine

import (
	"context"

	"deskwall.example/deskwall/engine/internal/pack"
)

// A Write is a proposed change to a ticket.
type Write struct {
	Caller Caller
	Client string // whose ticket it is
	// After needs a verdict of its own: assess the ticket as it would be, with the note.
	Before, After State
	AddsNote      bool
	// Creates means that the ticket is new. Before then needs only its verdict, which is Clear.
	Creates bool
	// Reply is set if the write is a public reply.
	Reply *OutgoingReply

	CanAskUser bool
	Committing bool // false for a preview
}

// An OutgoingReply is what the write gate knows of a reply that [Engine.DecideReply] has allowed.
type OutgoingReply struct {
	Unedited      bool           `json:"unedited"` // it is the draft of Sections, letter for letter
	Sections      []ReplySection `json:"sections"`
	DoubtfulLines []string       `json:"doubtful_lines"`
	Copies        int            `json:"copies"` // how many people besides the requester are mailed it
	// HeldBy names the rules for which [Engine.DecideAction] holds it.
	HeldBy []string `json:"held_by"`
}

// A ReplySection is a section of an article that a reply rests on.
type ReplySection struct {
	ID       string `json:"id"`
	Article  string `json:"article"`
	Reviewed bool   `json:"reviewed"` // a person has passed each of its lines for requesters
}

// A State is a ticket as the write gate sees it.
type State struct {
	Verdict  Verdict `json:"verdict"`
	Category string  `json:"category"`
	Priority string  `json:"priority"`
	Status   string  `json:"status"`
	Tier     int     `json:"tier"`
	Assignee string  `json:"assignee"`
}

// A Confirmation is what a write needs before it is committed.
type Confirmation string

// The confirmations. Any value that is not listed means that the user must be asked.
const (
	UserElicitation Confirmation = "user_elicitation"
	TokenOnly       Confirmation = "token_only" // never for a reply
	// These are only for a reply.
	Approval   Confirmation = "approval"   // it is held for a person
	Unattended Confirmation = "unattended" // it needs nobody
)

// A WriteDecision is the write gate's answer.
type WriteDecision struct {
	Allow        bool         `json:"allow"`
	Code         string       `json:"code"` // the error code of a refusal
	Denials      []Reason     `json:"denials"`
	Warnings     []string     `json:"warnings"`
	Confirmation Confirmation `json:"confirmation"`
}

// DecideWrite asks the policy deskwall.write. With an error, the decision refuses.
func (e *Engine) DecideWrite(ctx context.Context, w Write) (WriteDecision, error) {
	return e.write.Decide(ctx, e.factsOfWrite(w))
}

func (e *Engine) factsOfWrite(w Write) writeFacts {
	if r := w.Reply; r != nil {
		w.Reply = &OutgoingReply{r.Unedited, orEmpty(r.Sections), orEmpty(r.DoubtfulLines), r.Copies, orEmpty(r.HeldBy)}
	}
	return writeFacts{
		e.spelt(w.Caller), e.spelling.Of(w.Client), w.Before, w.After, w.changed(), w.CanAskUser, w.Committing,
		w.Reply,
	}
}

// writeFacts is the input of deskwall.write.
type writeFacts struct {
	Caller     Caller   `json:"caller"`
	Client     string   `json:"client"`
	Before     State    `json:"before"`
	After      State    `json:"after"`
	Changed    []string `json:"changed"`
	CanAskUser bool     `json:"can_ask_user"`
	Committing bool     `json:"committing"`

	Reply *OutgoingReply `json:"reply,omitempty"`
}

// Changes returns the names that the policy deskwall.write can find in input.changed.
func Changes() []string {
	return []string{"status", "tier", "priority", "category", "assignee", "note", "reply", "created"}
}

// changed is worked out here, since a change that a caller forgot to name would pass the gate.
func (w Write) changed() []string {
	if w.Creates {
		return []string{"created"}
	}
	names := []string{}
	for _, field := range []struct {
		name    string
		differs bool
	}{
		{"status", w.Before.Status != w.After.Status},
		{"tier", w.Before.Tier != w.After.Tier},
		{"priority", w.Before.Priority != w.After.Priority},
		{"category", w.Before.Category != w.After.Category},
		{"assignee", w.Before.Assignee != w.After.Assignee},
		{"note", w.AddsNote},
		{"reply", w.Reply != nil},
	} {
		if field.differs {
			names = append(names, field.name)
		}
	}
	return names
}

// checkUnattendedReplies finds the entries of that setting that could never apply.
func checkUnattendedReplies(setting pack.Setting) error {
	var entries []struct {
		Articles []string `yaml:"articles"`
		Clients  []string `yaml:"clients"`
	}
	if err := setting.Decode(&entries); err != nil {
		return err
	}
	for _, entry := range entries {
		if len(entry.Articles) == 0 || len(entry.Clients) == 0 {
			return setting.At.Errorf("each entry of unattended_replies needs articles and clients").
				WithHint(`write {articles: [ID], clients: [NAME]}, or clients: ["*"] for all`).Coded("bad-setting")
		}
	}
	return nil
}
