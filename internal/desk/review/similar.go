package review

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"unicode"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/base/lists"
	"deskwall.example/deskwall/internal/base/parallel"
	"deskwall.example/deskwall/internal/result"
	"deskwall.example/deskwall/internal/store"
	"deskwall.example/deskwall/internal/store/fulltext"
)

// MostCompared is how many of the tickets that one rule holds are read to find the similar ones.
const MostCompared = 400

// similarTo returns the ids of a query's tickets that are held as one is, or as it was until its ending, and never nil.
func (c call) similarTo(ctx context.Context, id string, scope store.Scope, q store.ListQuery) ([]string, error) {
	t, err := c.Judged(ctx, id)
	if errors.Is(err, store.ErrNotFound) {
		return nil, result.NoTicket(id)
	} else if err != nil {
		return nil, err
	}
	if t.Assessment.Verdict == engine.Clear && t.Ended != nil {
		t.Assessment = *t.Ended
	}
	ids, rule, model := []string{}, q.Rule, c.describe(t, q.Rule)
	if model.Verdict == engine.Clear {
		return ids, nil
	}
	q.Rule, q.Verdict, q.History = lists.First(model.Rules), model.Verdict, &model.History
	q.Offset, q.Limit = 0, MostCompared
	listing, err := c.store.List(ctx, scope, q)
	if err != nil {
		return nil, err
	}
	type comparison struct {
		id    string
		alike bool
		err   error
	}
	compare := func(ctx context.Context, listed store.Listed) comparison {
		other, err := c.Judged(ctx, listed.ID)
		return comparison{listed.ID, err == nil && (other.ID == t.ID || model.isLike(c.describe(other, rule))), err}
	}
	for other, err := range parallel.Map(ctx, parallel.Values(slices.Values(listing.Tickets)), compare) {
		if err := cmp.Or(err, other.err); err != nil {
			return nil, err
		} else if other.alike {
			ids = append(ids, other.id)
		}
	}
	return ids, nil
}

// addToGroup puts a row with the first group whose first row is like it, or else in one of its own.
func addToGroup(groups [][]QueueRow, row QueueRow) [][]QueueRow {
	i := slices.IndexFunc(groups, func(group []QueueRow) bool { return group[0].isLike(row) })
	if i < 0 {
		return append(groups, []QueueRow{row})
	}
	groups[i] = append(groups[i], row)
	return groups
}

// isLike reports whether two tickets are held alike, for much the same sentence or under the same subject.
func (r QueueRow) isLike(other QueueRow) bool {
	const sameSentence, sameSubject = 0.6, 0.8
	return r.Verdict != engine.Clear && r.Verdict == other.Verdict && r.Severity == other.Severity &&
		r.History == other.History && lists.First(r.Rules) == lists.First(other.Rules) &&
		(overlap(r.sentenceWords, other.sentenceWords) >= sameSentence ||
			len(r.subjectWords) > 1 && overlap(r.subjectWords, other.subjectWords) >= sameSubject)
}

// wordsOf returns the distinct words at the start of a text, in order. Numbers differ between alerts of one kind.
func wordsOf(text string) []string {
	const mostBytes = 1000
	words := slices.DeleteFunc(fulltext.Words(text[:min(len(text), mostBytes)]), func(word string) bool {
		return strings.ContainsFunc(word, unicode.IsDigit)
	})
	slices.Sort(words)
	return slices.Compact(words)
}

// overlap is the Jaccard index of two sorted sets.
func overlap(a, b []string) float64 {
	shared := 0
	for _, word := range a {
		if _, found := slices.BinarySearch(b, word); found {
			shared++
		}
	}
	return float64(shared) / float64(max(1, len(a)+len(b)-shared))
}
