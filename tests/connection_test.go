package tests

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os/exec"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/jsonschema-go/jsonschema"
	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// The protocol revisions with and without a handshake.
const (
	legacy = "2025-11-25"
	modern = "2026-07-28"
)

var revisions = []string{legacy, modern}

// onEachRevision runs a test in parallel with the others, once for each revision.
func onEachRevision(t *testing.T, test func(t *testing.T, revision string)) {
	t.Helper()
	inParallel(t, revisions, test)
}

// onOneRevision is for what does not depend on the revision. Only the full run tries the older one too.
func onOneRevision(t *testing.T, test func(t *testing.T, revision string)) {
	t.Helper()
	inParallel(t, oneOrAll(modern, revisions), test)
}

// A host is the application that starts the server.
type host struct {
	revision string
	user     func(context.Context, *mcp.ElicitRequest) (*mcp.ElicitResult, error) // nil if it cannot ask
}

// A connection is a session of the official SDK with a server process.
type connection struct {
	session *mcp.ClientSession
	tools   []*mcp.Tool
	outputs map[string]*jsonschema.Resolved // by tool
}

// connect starts a server on stdio.
func (h host) connect(server *exec.Cmd) (*connection, error) {
	return h.connectOver(&mcp.CommandTransport{Command: server, TerminateDuration: hangTimeout})
}

func (h host) connectOver(transport mcp.Transport) (*connection, error) {
	ctx := context.Background()
	sdk := mcp.NewClient(&mcp.Implementation{Name: "tests", Version: "1"},
		&mcp.ClientOptions{ElicitationHandler: h.user})
	session, err := sdk.Connect(ctx, transport, &mcp.ClientSessionOptions{ProtocolVersion: h.revision})
	if err != nil {
		return nil, fmt.Errorf("connecting: %w", err)
	}
	if got := session.InitializeResult().ProtocolVersion; got != h.revision {
		return nil, errors.Join(fmt.Errorf("negotiated revision %s, want %s", got, h.revision), session.Close())
	}
	conn := &connection{session: session, outputs: map[string]*jsonschema.Resolved{}}
	if err := conn.listTools(ctx); err != nil {
		return nil, errors.Join(err, session.Close())
	}
	return conn, nil
}

func (c *connection) listTools(ctx context.Context) error {
	for tool, err := range c.session.Tools(ctx, nil) {
		if err != nil {
			return err
		}
		var schema jsonschema.Schema
		if err := convert(tool.OutputSchema, &schema); err != nil {
			return fmt.Errorf("the output schema of %s: %w", tool.Name, err)
		}
		if c.outputs[tool.Name], err = schema.Resolve(nil); err != nil {
			return fmt.Errorf("the output schema of %s: %w", tool.Name, err)
		}
		c.tools = append(c.tools, tool)
	}
	return nil
}

// call decodes a tool's result, after checking what must hold of every result,
// refusals included: it is not an error, it fits the tool's output schema, and
// its text is its structured content.
func (c *connection) call(ctx context.Context, tool string, arguments args, result any) error {
	reply, err := c.session.CallTool(ctx, &mcp.CallToolParams{Name: tool, Arguments: arguments})
	if err != nil {
		return fmt.Errorf("%s: %w", tool, err)
	}
	text := textOf(reply)
	if reply.IsError {
		return fmt.Errorf("%s: isError is true: %s", tool, text)
	}
	if err := c.outputs[tool].Validate(reply.StructuredContent); err != nil {
		return fmt.Errorf("%s: the result does not fit its schema: %w", tool, err)
	}
	var parsed any
	if err := json.Unmarshal([]byte(text), &parsed); err != nil {
		return fmt.Errorf("%s: the text is not JSON: %w", tool, err)
	}
	if diff := cmp.Diff(reply.StructuredContent, parsed); diff != "" {
		return fmt.Errorf("%s: (-structuredContent +text):\n%s", tool, diff)
	}
	return json.Unmarshal([]byte(text), result)
}

func textOf(reply *mcp.CallToolResult) (text string) {
	for _, content := range reply.Content {
		if part, ok := content.(*mcp.TextContent); ok {
			text += part.Text
		}
	}
	return text
}
