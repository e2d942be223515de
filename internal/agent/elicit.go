package agent

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"
	"github.com/mark3labs/mcp-go/mcp"
)

// An elicitor puts a server's questions to the person. The model never answers one.
type elicitor struct{ *Server }

func (e elicitor) Elicit(ctx context.Context, request mcp.ElicitationRequest) (*mcp.ElicitationResult, error) {
	result := &mcp.ElicitationResult{
		ElicitationResponse: mcp.ElicitationResponse{Action: mcp.ElicitationResponseActionDecline},
	}
	e.asking.Lock()
	defer e.asking.Unlock()
	// Outside a call, it could take an answer that was meant for another question.
	deadline := e.deadline.Load()
	paused := deadline != nil && deadline.Stop()
	if !paused {
		return result, nil
	}
	defer deadline.Reset(e.timeout)

	asked := request.Params
	content, accepted := map[string]any(nil), false
	if asked.Mode == mcp.ElicitationModeURL {
		accepted = e.showPage(ctx, asked)
	} else {
		var form jsonschema.Schema
		encoded, err := json.Marshal(asked.RequestedSchema)
		if err := cmp.Or(err, json.Unmarshal(encoded, &form)); err != nil {
			return nil, fmt.Errorf("reading the form: %w", err)
		}
		content, accepted = fillForm(ctx, e.person, "The server asks: "+asked.Message, &form)
	}
	if accepted {
		result.Action = mcp.ElicitationResponseActionAccept
	}
	if accepted && content != nil {
		result.Content = content
	}
	return result, nil
}

// showPage opens nothing itself.
func (s *Server) showPage(ctx context.Context, asked mcp.ElicitationParams) bool {
	return s.person.Confirm(ctx,
		fmt.Sprintf("The server asks: %s\nIt wants you to open %s\nWill you?", asked.Message, asked.URL))
}

// sendToPages is for a call that the server put off until its user has visited them. It returns what to tell the model.
func (s *Server) sendToPages(ctx context.Context, pages []mcp.ElicitationParams) string {
	told := []string{
		"The call was not carried out, because the user must first do something on a web page. Tell them so.",
	}
	for _, page := range pages {
		s.showPage(ctx, page)
		told = append(told, page.Message+" "+page.URL)
	}
	return strings.Join(told, "\n")
}

// fillForm asks for each field in turn. A default never stands in for an answer, and
// a form that is only a yes or a no is one question.
func fillForm(
	ctx context.Context, person Person, message string, form *jsonschema.Schema,
) (content map[string]any, accepted bool) {
	content = map[string]any{}
	names := slices.Sorted(maps.Keys(form.Properties))
	if len(names) == 0 {
		return content, person.Confirm(ctx, message+"\nAccept?")
	}
	for _, name := range names {
		field := cmp.Or(form.Properties[name], new(jsonschema.Schema))
		question := strings.TrimSpace(message + "\n" + cmp.Or(field.Title, field.Description, name))
		message = ""
		if field.Type == "boolean" {
			yes := person.Confirm(ctx, strings.TrimSuffix(question, "?")+"?")
			content[name], accepted = yes, accepted || yes
			continue
		}
		value, given := askFor(ctx, person, question, field)
		if given {
			content[name], accepted = value, true
		} else if slices.Contains(form.Required, name) {
			return nil, false
		}
	}
	return content, accepted
}

// askFor asks again, a few times, for a value that does not fit the field.
func askFor(ctx context.Context, person Person, question string, field *jsonschema.Schema) (value any, given bool) {
	const tries = 3
	if choices := choicesOf(field); choices != nil {
		question += " (" + strings.Join(choices, ", ") + ")"
	}
	again := "That does not fit. " + question[strings.LastIndexByte(question, '\n')+1:]
	schema, err := field.Resolve(nil)
	for try := 0; err == nil && try < tries; try++ {
		line, answered := person.Ask(ctx, question+":")
		if !answered || line == "" {
			break
		}
		value := parseInput(line, field.Type)
		if schema.Validate(value) == nil {
			return value, true
		}
		question = again
	}
	return nil, false
}

func choicesOf(field *jsonschema.Schema) (choices []string) {
	field = cmp.Or(field.Items, field)
	for _, choice := range field.Enum {
		choices = append(choices, fmt.Sprint(choice))
	}
	for _, choice := range slices.Concat(field.OneOf, field.AnyOf) {
		if choice != nil && choice.Const != nil {
			choices = append(choices, fmt.Sprint(*choice.Const))
		}
	}
	return choices
}

func parseInput(line, kind string) (value any) {
	switch {
	case kind == "array":
		return strings.Split(strings.ReplaceAll(line, ", ", ","), ",")
	case (kind == "number" || kind == "integer") && json.Unmarshal([]byte(line), &value) == nil:
		return value
	default:
		return line
	}
}
