package tests

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/tidwall/gjson"

	"deskwall.example/deskwall/internal/gateway/upstreamtest"
	"deskwall.example/deskwall/internal/testutil"
)

// dial serves the workspace's configuration to a client that writes its own lines.
func (w workspace) dial(revision, capabilities string, flags ...string) *wire {
	w.t.Helper()
	server := w.command(append(flags, "serve", "--config", "deskwall.yaml")...)
	in, inErr := server.StdinPipe()
	out, outErr := server.StdoutPipe()
	must(w.t, errors.Join(inErr, outErr, server.Start()))
	w.t.Cleanup(func() {
		in.Close()
		must(w.t, server.Wait())
	})
	line := &wire{in: in, out: bufio.NewReader(out)}
	if revision == legacy {
		line.raw(w.t, `{"jsonrpc":"2.0","id":0,"method":"initialize","params":{"protocolVersion":"`+
			legacy+`","capabilities":`+capabilities+`}}`)
	} else {
		line.meta = fmt.Sprintf(`"_meta":{%q:%q,%q:%s},`,
			mcp.MetaKeyProtocolVersion, revision, mcp.MetaKeyClientCapabilities, capabilities)
	}
	return line
}

// raw returns the reply to a line, which an independent client must be able to parse.
func (w *wire) raw(t *testing.T, line string) gjson.Result {
	t.Helper()
	w.send(t, line)
	reply, err := w.out.ReadBytes('\n')
	must(t, err)
	if _, err := jsonrpc.DecodeMessage(reply); err != nil && gjson.GetBytes(reply, "id").Type != gjson.Null {
		t.Fatalf("the SDK cannot read %.300s: %v", reply, err)
	}
	return gjson.ParseBytes(reply)
}

func sorted(value gjson.Result) string { return value.Get(`@pretty:{"sortKeys":true}`).Raw }

func TestAChildProcessUnderConcurrentCalls(t *testing.T) {
	testutil.SkipUnlessFull(t)
	gateway := withMockProcess(t).agent()

	t.Run("gets only its declared environment", func(t *testing.T) {
		variables := strings.Fields(gateway.in(t).act("psa_show_environment", nil, succeeded).text)
		slices.Sort(variables)
		wantEqual(t, "environment", variables, []string{"MODE=test", "PSA_KEY=[redacted]"})
	})

	t.Run("blocks nothing by noise or long lines", func(t *testing.T) {
		c := gateway.in(t)
		c.act("psa_shout", nil, succeeded)
		long := strings.Repeat("0", 5<<20)
		if echoed := c.act("psa_echo", args{"text": long}, succeeded); !strings.Contains(echoed.text, long) {
			t.Errorf("got %d bytes back", len(echoed.text))
		}
		c.act("psa_get_ticket", args{"id": 1}, succeeded)
	})

	t.Run("gives each of fifty calls at once its own reply", func(t *testing.T) {
		c := gateway.in(t)
		codes := atOnce(t, 50, func(i int) (gatewayResult, error) {
			if i < 6 {
				return c.try(t.Context(), "psa_reply", hello.with("body", fmt.Sprint("Hello ", i)))
			}
			r, err := c.try(t.Context(), "psa_echo", args{"n": i})
			if r.text != fmt.Sprintf(`{"n":%d}`, i) {
				t.Errorf("call %d got %s", i, r.text)
			}
			return r, err
		})
		wantEqual(t, "codes", codes, map[code]int{succeeded: 44, approvalRequired: 6})
	})

	t.Run("is restarted and not asked again if it dies in a write", func(t *testing.T) {
		c := gateway.in(t)
		wantMention(t, c.act("psa_crash", nil, effectUnknown).Message, "out of luck", "PSA_KEY=[redacted]")
		wantMention(t, c.act("psa_crash", nil, effectUnknown).Message, "not sent again")
		c.act("psa_get_ticket", args{"id": 1}, succeeded)
	})
}

func TestUpstreamCallsAreAnsweredAfterTheInputCloses(t *testing.T) {
	w := withMockProcess(t).dial(modern, "{}")
	for i := range 10 {
		w.send(t, w.call(i, "psa_reset_password", fmt.Sprintf(`{"id":1,"user":"user%d"}`, i)))
	}
	must(t, w.in.Close())
	replies, err := io.ReadAll(w.out)
	must(t, err)
	wantEqual(t, "replies", strings.Count(string(replies), `{\"done\":true}`), 10)
}

func TestALargeIDIsNeverRounded(t *testing.T) {
	const id = "9007199254740993"
	g := newGated(t)
	big := jammed
	big.ID = id
	g.psa.Put(big)
	g.psa.Offer(upstreamtest.Tool{
		Name: "reset_password", Listing: upstreamtest.Takes("id:integer"),
		Answer: answering(`{"content":[],"structuredContent":{"id":` + id + `}}`),
	})
	g.write("pack/rego/mine.rego", "package deskwall.action\n"+
		`deny contains {"rule": "rounded", "message": "Rounded."} if input.arguments.id != `+id)
	w := g.dial(modern, "{}", "--pack", "pack")
	wantEqual(t, "result",
		w.raw(t, w.call(1, "psa_reset_password", `{"id":`+id+`}`)).Get("result.structuredContent.id").Raw, id)
	wantEqual(t, "upstream", g.psa.Effects(), []upstreamtest.Call{
		{Tool: "reset_password", Arguments: `{"id":` + id + `}`},
	})
	wantMention(t, g.run("ledger", "export"), `"id":"psa:`+id+`"`)
}

func TestAmbiguousCallsAndBatchesNeverReachTheUpstream(t *testing.T) {
	g := newGated(t)
	w := g.dial(modern, "{}")
	for _, line := range []string{
		w.call(1, "psa_reset_password", `{"id":2,"id":1}`),
		w.call(2, "psa_reset_password", `{"id":1,"Id":2}`),
		w.call(3, "psa_reset_password", `{"id":1,"\u0069d":2}`),
		w.call(4, "psa_reset_password", `{"ID":2}`),
		w.call(5, "psa_reset_password", `{"id":1,"user":{"name":"a","NAME":"b"}}`),
		w.call(6, "psa_reset_password", `[1]`),
		w.call(7, "psa_get_ticket", `{"id":1}`, `"Name":"psa_reset_password"`),
		w.call(8, "psa_get_ticket", `{"id":1}`, `"name":"psa_reset_password"`),
		"[" + w.call(9, "psa_reset_password", `{"id":1}`) + "]",
	} {
		reply := w.raw(t, line)
		if !reply.Get("error.message").Exists() &&
			reply.Get("result.structuredContent.error_code").Str != string(invalidField) {
			t.Errorf("%s\ngot %s", line, reply.Raw)
		}
	}
	discovered := w.raw(t,
		`{"jsonrpc":"2.0","id":10,"method":"server/discover","params":{`+strings.TrimSuffix(w.meta, ",")+`}}`)
	wantMention(t, discovered.Get("result.supportedVersions").Raw, modern)
	g.wantEffects()
}

func TestListingsAndResultsComeThroughWhole(t *testing.T) {
	const (
		listing = `"title":"Odd","inputSchema":{"type":"object",` +
			`"oneOf":[{"required":["a"]},{"required":["b"]}],"x-vendor":1},` +
			`"outputSchema":{"type":"object","required":["n"],"properties":{"n":{"maximum":9007199254740993}}},` +
			`"annotations":{"readOnlyHint":true,"costHint":"low"},"_meta":{"vendor/x":[1]},"tomorrow":{"a":null}`
		result = `{"content":[{"type":"text","text":"a ` +
			`<b>","annotations":{"priority":1},"extra":2},{"type":"hologram","beams":3}],` +
			`"structuredContent":{"n":1.50},"_meta":{"vendor/y":true},"tomorrow":[9007199254740993]}`
	)
	g := newGated(t)
	g.psa.ToolsOnAPage = 5
	g.psa.Offer(upstreamtest.Tool{Name: "odd", Listing: listing, ReadOnly: true, Answer: answering(result)})
	g.psa.Offer(upstreamtest.Tool{Name: "odd_write", Listing: listing, Answer: answering(result)})
	g.configure(alsoMapping("odd: {action: read}"))
	w := g.dial(legacy, "{}")

	tools := w.raw(t, `{"jsonrpc":"2.0","id":1,"method":"tools/list"}`).Get("result.tools")
	wantEqual(t, "upstream tools, from three pages", len(tools.Get(`#(name%"psa_*")#`).Array()), 13)
	wantEqual(t, "listing", sorted(tools.Get(`#(name=="psa_odd")`)),
		sorted(gjson.Parse(`{"name":"psa_odd",`+listing+`}`)))
	got := strings.NewReplacer(`\u003c`, "<", `\u003e`, ">").
		Replace(sorted(w.raw(t, w.call(2, "psa_odd", `{"a":1}`)).Get("result")))
	wantEqual(t, "result", got, sorted(gjson.Parse(result)))

	held := w.raw(t, w.call(3, "psa_odd_write", `{"a":1}`)).Get("result")
	wantMention(t, held.Get("content.0.text").Str, string(approvalRequired))
	if held.Get("structuredContent").Exists() || !held.Get("isError").Bool() {
		t.Errorf("a client would reject this for the tool's output schema: %s", held.Raw)
	}
}

func TestNamesSuitEveryClientAndAClashStopsTheStart(t *testing.T) {
	g := newGated(t)
	long := strings.Repeat("x", 70)
	for _, name := range []string{"tickets.get/é", long + "a", long + "b"} {
		g.psa.Offer(upstreamtest.Tool{Name: name, Listing: upstreamtest.Takes()})
	}
	c := g.agent()
	wantEqual(t, "tools", len(c.tools), len(promisedTools)+1+14)
	for _, tool := range c.tools {
		if !regexp.MustCompile(`^[A-Za-z0-9_-]{1,64}$`).MatchString(tool.Name) {
			t.Errorf("clients reject the name %q", tool.Name)
		}
	}
	g.psa.Offer(upstreamtest.Tool{Name: "get.ticket", Listing: upstreamtest.Takes()})
	clashing := g.command("serve", "--config", "deskwall.yaml")
	clashing.Stderr = nil
	out, _ := clashing.CombinedOutput()
	wantEqual(t, "status", clashing.ProcessState.ExitCode(), 2)
	wantMention(t, string(out), "two tools would be named psa_get_ticket")
}

func TestAVendorsErrorReachesTheCallerWithoutItsSecrets(t *testing.T) {
	const errorText = `assignee must be an agent (sent with "Bearer t0ken/value")`
	g := newGated(t)
	g.configure(upstreamtest.ToolMap, "    headers: {Authorization: Bearer t0ken/value}")
	c := g.agent()
	for _, answer := range []string{
		upstreamtest.Failure(errorText), upstreamtest.RPCError(-32602, errorText),
		strings.ReplaceAll(upstreamtest.Failure(errorText), "/", `\/`),
	} {
		g.psa.Offer(upstreamtest.Tool{
			Name: "update_ticket", Listing: upstreamtest.Takes("id:integer"), Answer: answering(answer),
		})
		r, err := c.try(t.Context(), "psa_update_ticket", args{"id": 1})
		must(t, err)
		wantMention(t, r.text, "assignee must be an agent")
		if !r.isError || strings.Contains(r.text, "t0ken") {
			t.Errorf("got %+v", r)
		}
	}
}

func TestAnUpstreamThatIsDownOrHangsLeavesTheDeskWorking(t *testing.T) {
	g := newGated(t)
	var up atomic.Bool
	flaky := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if up.Load() {
			g.psa.ServeHTTP(w, r)
		} else {
			w.WriteHeader(http.StatusServiceUnavailable)
		}
	}))
	t.Cleanup(flaky.Close)
	asked, release := make(chan struct{}), make(chan struct{})
	g.psa.Offer(upstreamtest.Tool{Name: "list_tickets", Listing: upstreamtest.Takes(), ReadOnly: true, Answer: func(
		gjson.Result,
	) string {
		close(asked)
		<-release
		return upstreamtest.HangUp
	}})
	g.url = flaky.URL
	g.configure(upstreamtest.ToolMap)
	c := g.agent()
	c.search(nil).want(t, succeeded)
	c.act("psa_get_ticket", args{"id": 1}, targetDown)
	c.act("psa_reset_password", reset(1), approvalRequired)

	up.Store(true)
	c.act("psa_reset_password", reset(1), succeeded)
	go func() {
		defer close(release)
		<-asked
		if _, err := c.try(t.Context(), "search_tickets", nil); err != nil {
			t.Error(err)
		}
	}()
	c.act("psa_list_tickets", nil, targetDown)
}

func TestDeskwallCanStandBeforeAServerOfTheNewestRevision(t *testing.T) {
	t.Parallel()
	vendor := mcp.NewServer(&mcp.Implementation{Name: "vendor", Version: "1"}, nil)
	type in struct {
		ID string `json:"ticket_id"`
	}
	type out struct {
		Title string `json:"title"`
	}
	mcp.AddTool(vendor, &mcp.Tool{Name: "view"},
		func(context.Context, *mcp.CallToolRequest, in) (*mcp.CallToolResult, out, error) {
			return nil, out{phished}, nil
		})
	server := httptest.NewServer(mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return vendor },
		&mcp.StreamableHTTPOptions{Stateless: true}))
	t.Cleanup(server.Close)
	w := newWorkspace(t)
	w.write("deskwall.yaml",
		"upstreams: [{name: v, url: '"+server.URL+"', tools: {view: {action: read, ticket_arg: ticket_id}}}]")
	wantMention(t, w.agent().act("v_view", args{"ticket_id": "INC-7"}, succeeded).text, "v:INC-7 is incident")
}
