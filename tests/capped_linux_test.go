//go:build !race

package tests

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/tidwall/gjson"

	"deskwall.example/deskwall/internal/gateway/upstreamtest"
	"deskwall.example/deskwall/internal/helpdesk/helpdesktest"
)

// A capped workspace runs the binary with a limit on its memory, past which it dies.
// The race detector would need far more for itself.
type capped struct {
	workspace
	bytes int
}

func (c capped) command(args ...string) *exec.Cmd {
	cmd := c.workspace.command(args...)
	cmd.Path = "/bin/sh"
	cmd.Args = slices.Concat([]string{
		"sh", "-c", fmt.Sprintf(`ulimit -d %d && exec "$@"`, c.bytes>>10), "sh",
	}, cmd.Args)
	cmd.Env = append(cmd.Env, "GOGC=100", "GOMEMLIMIT=off", "GOMAXPROCS=2") // each thread's stack counts too
	c.t.Cleanup(func() {
		if cmd.ProcessState != nil {
			c.t.Logf("peak %d MiB", cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss>>10)
		}
	})
	return cmd
}

// output returns all that a command printed, whether or not it succeeded.
func (c capped) output(stdin io.Reader, args ...string) string {
	cmd := c.command(args...)
	cmd.Stdin, cmd.Stderr = stdin, nil
	out, err := cmd.CombinedOutput()
	if cmd.ProcessState == nil || !cmd.ProcessState.Exited() || strings.Contains(string(out), "\ngoroutine ") {
		c.t.Fatalf("deskwall %s died: %v\n%.500s", args[0], err, out)
	}
	return string(out)
}

// An entryPoint feeds an input to the program, and returns its answer.
type entryPoint func(capped, io.Reader) string

func piped(args ...string) entryPoint {
	return func(c capped, input io.Reader) string { return c.output(input, args...) }
}

// saved writes the input to a file. All past any limit is a hole, which takes no room on the disk.
func saved(name string, args ...string) entryPoint {
	return func(c capped, input io.Reader) string {
		c.write(name, "")
		file, err := os.OpenFile(filepath.Join(c.dir, name), os.O_WRONLY, 0)
		must(c.t, err)
		kept, keepErr := io.Copy(file, io.LimitReader(input, 17<<20))
		rest, restErr := io.Copy(io.Discard, input)
		must(c.t, errors.Join(keepErr, restErr, file.Truncate(kept+rest), file.Close()))
		return c.output(nil, args...)
	}
}

// inPack lays the input over the built-in pack as one file, and judges a routine ticket.
func inPack(name string) entryPoint {
	return saved("pack/"+name, "explain", "--pack=pack", printerText)
}

// asManyFiles makes each line of the input a file of the pack.
func asManyFiles(c capped, input io.Reader) string {
	lines := bufio.NewScanner(input)
	lines.Buffer(nil, 1<<20)
	for i := 0; lines.Scan(); i++ {
		c.write(fmt.Sprintf("pack/indicators/lists/%d.yaml", i), lines.Text())
	}
	must(c.t, lines.Err())
	return c.output(nil, "explain", "--pack=pack", printerText)
}

func overStdio(c capped, line io.Reader) string { return c.exchange(line) }

// exchange sends a line to a server, which must then still answer.
func (c capped) exchange(line io.Reader, flags ...string) string {
	server := c.command(append(flags, "serve")...)
	in, inErr := server.StdinPipe()
	out, outErr := server.StdoutPipe()
	must(c.t, errors.Join(inErr, outErr, server.Start()))
	w := &wire{in: in, out: bufio.NewReader(out)}
	_, err := io.Copy(in, line)
	must(c.t, err)
	answer := w.raw(c.t, "")
	next := w.raw(c.t, callMessage("search_tickets", args{}))
	wantEqual(c.t, "tickets found by the next call", next.Get("result.structuredContent.total_matched").Raw, "0")
	must(c.t, errors.Join(in.Close(), server.Wait()))
	return answer.Raw
}

// overHTTP posts a body to a service, which must then still answer.
func overHTTP(c capped, body io.Reader) string {
	key := c.issueKey("bot", "agent")
	s := launchService(c.t, c.command("serve", "--http", "127.0.0.1:0"))
	request, err := http.NewRequestWithContext(c.t.Context(), http.MethodPost, s.url+"/mcp", body)
	must(c.t, err)
	request.Header = http.Header{"Content-Type": {"application/json"}, "Authorization": {"Bearer " + key}}
	answer := []byte(connectionClosed)
	if response, err := s.client.Do(request); err == nil {
		answer, _ = io.ReadAll(response.Body) // what arrived is judged
		response.Body.Close()
	}
	session := s.signIn(c.t, host{}, key)
	session.search(args{}).want(c.t, succeeded)
	return string(answer)
}

// connectionClosed stands for the answer when a service closed the connection on a client that was still sending.
const connectionClosed = "the service hung up, since the message is far over 8 MiB"

// fromHelpDesk syncs with a help desk that gives the input as its list of tickets.
func fromHelpDesk(c capped, answer io.Reader) string {
	desk := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/api/v2/tickets" {
			_, _ = io.Copy(w, answer) // the client may hang up
		} else {
			fmt.Fprint(w, "[]")
		}
	}))
	defer desk.Close()
	c.write("live.yaml", fmt.Sprintf("source: {provider: freshdesk, base_url: %q, api_key: %s, timeout: 2m}",
		desk.URL, helpdesktest.Secret))
	return c.output(nil, "sync", liveConfig)
}

// fromUpstream calls the tool of an upstream server whose reply is the input.
func fromUpstream(c capped, reply io.Reader) string {
	desk := upstreamtest.New()
	upstream := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		request, _ := io.ReadAll(r.Body) // the mock refuses one that is cut short
		if gjson.GetBytes(request, "method").Str != "tools/call" {
			r.Body = io.NopCloser(bytes.NewReader(request))
			desk.ServeHTTP(w, r)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		fmt.Fprintf(w, `{"jsonrpc":"2.0","id":%9s,`, gjson.GetBytes(request, "id").Raw)
		_, _ = io.CopyN(io.Discard, reply, int64(len(replyHead)))
		_, _ = io.Copy(w, reply) // the client may hang up
	}))
	defer upstream.Close()
	c.write("deskwall.yaml",
		fmt.Sprintf("upstreams: [{name: psa, url: %q, timeout: 2m, tools: %s}]", upstream.URL, upstreamtest.ToolMap))
	return c.exchange(strings.NewReader(callMessage("psa_list_tickets", args{})), "--config=deskwall.yaml")
}

// replyHead begins a reply to fromUpstream, which puts in the request's id.
const replyHead = `{"jsonrpc":"2.0","id":        0,`
