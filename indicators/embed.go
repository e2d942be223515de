// Package indicators holds the built-in indicators, their word lists and the scorer's data.
package indicators

import "embed"

// FS holds one YAML file for each indicator, the action rules under actions/, the triage signals under triage/,
// the reply rules under replies/, the word lists under lists/, and the scorer's cues under scorer/.
//
//go:embed *.yaml actions/*.yaml triage replies/*.yaml lists scorer/*.yaml model
var FS embed.FS

// What has been learned is large, so it is kept out of FS: files there are copied when they are read.
var (
	// Head is what has been learned on top of the sentence encoder.
	//
	//go:embed encoder/head.txt
	Head string
	// ScorerWeights rate the words of a ticket.
	//
	//go:embed scorer/weights.txt
	ScorerWeights string
	// ReplyWeights rate the wording of a reply.
	//
	//go:embed replies/weights.txt
	ReplyWeights string
	// EntailmentWeights rate what the entailment model makes of a reply.
	//
	//go:embed replies/entailment/weights.txt
	EntailmentWeights string
	// ActionWeights rate the wording of an action.
	//
	//go:embed actions/weights.txt
	ActionWeights string
)
