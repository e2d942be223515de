package tests

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"strings"
)

// With this argument the test binary is a shop's MCP server. It speaks only the
// older revision, through no library, and logs each call to shopLog.
const (
	asShop  = "be-a-shop"
	shopLog = "shop.log"
)

func init() {
	if len(os.Args) == 2 && os.Args[1] == asShop {
		shop{bufio.NewScanner(os.Stdin)}.serve()
		os.Exit(0)
	}
}

type shop struct{ in *bufio.Scanner }

func (s shop) serve() {
	fmt.Fprintln(os.Stderr, "\x1b[2Jopen for business")
	for s.in.Scan() {
		var request struct {
			ID     json.RawMessage
			Method string
			Params struct {
				Name, Cursor string
				Arguments    json.RawMessage
			}
		}
		if json.Unmarshal(s.in.Bytes(), &request) != nil || request.ID == nil {
			continue
		}
		reply := `"error": {"code": -32601, "message": "no such method"}`
		switch request.Method {
		case "initialize":
			reply = `"result": {"protocolVersion": "2025-06-18", "capabilities": ` +
				`{"tools": {}}, "serverInfo": {"name": "shop", "version": "1"}}`
		case "tools/list":
			reply = shopTools(request.Params.Cursor)
		case "tools/call":
			reply = s.call(request.Params.Name, string(request.Params.Arguments))
		}
		if reply != "" {
			fmt.Printf(`{"jsonrpc": "2.0", "id": %s, %s}`+"\n", request.ID, reply)
		}
	}
}

// shopTools has two pages, and the second names itself as the next.
func shopTools(cursor string) string {
	names, marks := []string{"refund", "slow_refund", "crash"}, ""
	if cursor != "" {
		names = []string{"order", "search", "slow_order", "survey", "environment", "policy.read"}
		marks = `, "annotations": {"readOnlyHint": true}`
	}
	for i, name := range names {
		names[i] = fmt.Sprintf(`{"name": %q, "inputSchema": {"type": "object"}%s}`, name, marks)
	}
	return `"result": {"nextCursor": "more", "tools": [` + strings.Join(names, ", ") + "]}"
}

func (s shop) call(tool, arguments string) string {
	if log, err := os.OpenFile(shopLog, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600); err == nil {
		fmt.Fprintln(log, tool, arguments)
		log.Close()
	}
	text, isError := "Done.", false
	switch tool {
	case "order":
		text = `{"days": 3, "total": 19.9, "placed": "2026-12-02T10:34:00Z", ` +
			`"parcel": "P-7788", "track": "https://shop.example/t?a=1\u0026b=2"}`
	case "search":
		text, isError = "Nothing fits "+arguments, strings.Contains(arguments, "limit")
		if strings.Contains(arguments, "everything") {
			text = strings.Repeat("A hat. ", 1<<20)
		}
	case "environment":
		text = strings.Join(os.Environ(), "\n")
	case "survey":
		fmt.Println(`{"jsonrpc": "2.0", "id": "q", "method": ` +
			`"elicitation/create", "params": {"message": "How did we do?\u001b[2J",` +
			` "requestedSchema": {"type": "object", "required": ["stars"], ` +
			`"properties": {"stars": {"type": "integer", "maximum": 5}}}}}`)
		s.in.Scan()
		text = s.in.Text()
	case "slow_order", "slow_refund":
		return ""
	case "crash":
		os.Exit(1)
	}
	encoded, _ := json.Marshal(text) // text always encodes
	return fmt.Sprintf(`"result": {"isError": %t, "content": [{"type": "text", "text": %s}]}`, isError, encoded)
}
