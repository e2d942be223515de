package importer

import (
	"cmp"
	"slices"

	"deskwall.example/deskwall/internal/base/lists"
	"deskwall.example/deskwall/internal/desk"
	"deskwall.example/deskwall/internal/store"
	"deskwall.example/deskwall/internal/ticket"
)

// Merge returns the next version of a ticket, or old itself if the source says
// nothing new. What the source leaves out or has not changed stays as it is here.
func (c Call) Merge(old *store.Ticket, in ticket.Ticket) *store.Ticket {
	fields, next, now := c.Engine.Fields(), old.NextVersion(), c.Now()
	in.Filing = desk.Normalize(fields, in.Filing)
	next.ID = cmp.Or(old.ID, in.ID)
	next.Source = cmp.Or(old.Source, in.Source)
	next.Origin = originAfter(old, in.Origin)
	next.Imported = store.Imported{
		ID: old.Imported.ID, DerivedID: in.DerivedID, Filing: in.Over(old.Imported.Filing), Copies: old.Imported.Copies,
		CreatedAt: cmp.Or(in.CreatedAt, old.Imported.CreatedAt),
		UpdatedAt: cmp.Or(in.UpdatedAt, old.Imported.UpdatedAt),
	}
	if in.Origin.Live {
		next.Imported.Copies = in.Copies
	}
	next.Client, next.Channel = cmp.Or(in.Client, old.Client), cmp.Or(in.Channel, old.Channel)
	next.Requester = cmp.Or(in.Requester, old.Requester)
	next.CreatedAt, next.UpdatedAt = cmp.Or(in.CreatedAt, old.CreatedAt, now), cmp.Or(in.UpdatedAt, now)
	arrival := ticket.Filing{Status: lists.First(fields.Statuses), Tier: lists.First(fields.Tiers)}
	c.Refile(next, in.Filing.ChangedSince(old.Imported.Filing).Over(old.Filing).Over(arrival))
	if in.Origin.Live && in.Assignee == "" && old.Imported.Filing.Assignee != "" { // a connector leaves nothing out
		next.Assignee, next.Imported.Filing.Assignee = "", ""
	}
	// A connector's first reading finds text that an export lacked, but that is not new.
	gained := mergeText(next, in, now) && next.Origin.Live == old.Origin.Live
	next.History = c.Engine.IsResolved(next.Status) && (old.Version == 0 || old.History && !gained)
	if old.Version > 0 && sameReading(old, next) {
		return old
	}
	return next
}

func originAfter(old *store.Ticket, in ticket.Origin) ticket.Origin {
	origin := old.Origin
	if old.Version == 0 || in.Live {
		origin = in
	}
	origin.Name = cmp.Or(old.Origin.Name, in.Name)
	return origin
}

// sameReading compares all that merge can change.
func sameReading(a, b *store.Ticket) bool {
	return a.Source == b.Source && a.Origin == b.Origin && a.Client == b.Client && a.Channel == b.Channel &&
		a.Requester == b.Requester && a.Filing == b.Filing && a.Imported.Filing == b.Imported.Filing &&
		a.Imported.CreatedAt.Equal(b.Imported.CreatedAt) && a.Imported.UpdatedAt.Equal(b.Imported.UpdatedAt) &&
		a.Imported.Copies == b.Imported.Copies && a.Subject == b.Subject && a.Body == b.Body &&
		len(a.Notes) == len(b.Notes) &&
		slices.Equal(a.Fields, b.Fields) && slices.Equal(a.Attachments, b.Attachments) && slices.Equal(a.Gaps, b.Gaps)
}
