package intent

import (
	"slices"

	"deskwall.example/deskwall/internal/base/logistic"
)

// An Example is a labelled proposal.
type Example struct {
	Text    string
	Clauses []string
	Routine bool
	Action  string // of a routine one, if it is known
}

// Train fits the weights of risk, and those that tell each routine action from the others.
func Train(examples []Example) Model {
	const riskPenalty, actionPenalty = 0.2, 2
	var (
		actions      []string
		risks, kinds []logistic.Example
	)
	for _, e := range examples {
		risks = append(risks, logistic.Example{Features: riskFeatures(e.Text), Positive: !e.Routine})
		for _, clause := range e.Clauses {
			// Each clause of a routine one is routine too, which cannot be said of the others'.
			if e.Routine && !slices.Equal(words(clause), words(e.Text)) {
				risks = append(risks, logistic.Example{Features: riskFeatures(clause)})
			}
		}
		if e.Action != "" && !slices.Contains(actions, e.Action) {
			actions = append(actions, e.Action)
		}
	}
	for _, e := range examples {
		for _, action := range actions {
			if e.Action != "" {
				features := actionFeatures(e.Text, action)
				kinds = append(kinds, logistic.Example{Features: features, Positive: action == e.Action})
			}
		}
	}
	// The actions are only compared with each other, so they can do without their own bias.
	return Model{logistic.Train(kinds, actionPenalty).Under(logistic.Train(risks, riskPenalty))}
}
