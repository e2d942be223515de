//go:build linux

package tests

import (
	"bufio"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"testing/fstest"
	"time"

	"github.com/tidwall/gjson"

	"deskwall.example/deskwall/tickets"
)

var storeSizes = flag.String("tickets", "10000,100000", "the sizes of BenchmarkLargeStore's stores")

// BenchmarkLargeStore imports the sample desk many times over, and serves it on stdio. For each
// call it reports the median time and the server's processor time. No two tickets have the same
// text, and a draft is the first on its ticket. Last, another server judges every ticket again
// under a changed pack. Memory is a process's peak resident size.
func BenchmarkLargeStore(b *testing.B) {
	for size := range strings.SplitSeq(*storeSizes, ",") {
		count, err := strconv.Atoi(size)
		if err != nil {
			b.Fatal(err)
		}
		b.Run(size, func(b *testing.B) {
			s := largeStore{benchFolder(b, "."), count}
			s.load(b)
			s.benchmarkCalls(b)
			b.Run("start", s.benchmarkStart)
			b.Run("pack_change", s.benchmarkPackChange)
		})
	}
}

type largeStore struct {
	dir   string
	count int
}

func (s largeStore) command(args ...string) *exec.Cmd {
	cmd := exec.Command(binaryPath(), append(args, "--store", storeFile)...)
	cmd.Dir = s.dir
	return cmd
}

// load does not depend on the choice of benchmarks, since all need it.
func (s largeStore) load(b *testing.B) {
	b.Helper()
	file, err := tickets.FS.ReadFile("sample.json")
	if err != nil {
		b.Fatal(err)
	}
	lines, w := io.Pipe()
	defer lines.Close()
	go func() {
		defer w.Close()
		sample, random := gjson.GetBytes(file, "tickets").Array(), rand.New(rand.NewPCG(1, 2))
		for n := range s.count {
			t, created := sample[n%len(sample)], time.Unix(1.7e9+random.Int64N(5e7), 0).UTC()
			body := fmt.Sprintf(`%s\n\nMy asset tag is A%d."`, strings.TrimSuffix(t.Get("body").Raw, `"`), n)
			fmt.Fprintf(w, `{"id":"T-%d","subject":%s,"body":%s,"client":"Client %d","status":%q,"created_at":%q}`+"\n",
				n, t.Get("subject").Raw,
				body, random.IntN(200), []string{"open", "pending", "resolved"}[random.IntN(3)],
				created.Format(time.RFC3339))
		}
	}()
	load, began := s.command("import", "-"), time.Now()
	load.Stdin = lines
	if out, err := load.CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	took := time.Since(began)
	b.Run("import", func(b *testing.B) {
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(took.Seconds(), "s")
		b.ReportMetric((load.ProcessState.UserTime() + load.ProcessState.SystemTime()).Seconds(), "cpu-s")
		b.ReportMetric(float64(load.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)/1024, "peak-MiB")
	})
}

func (s largeStore) benchmarkCalls(b *testing.B) {
	b.Helper()
	server := s.serve(b)
	_, first := server.ask(b, "search_tickets", `{"query":"the"}`)
	for _, call := range []struct{ name, tool, arguments string }{
		{"rare_word", "search_tickets", `{"query":"T-N"}`},
		{"everyday_word", "search_tickets", `{"query":"password"}`},
		{"commonest_word", "search_tickets", `{"query":"the"}`},
		{"two_words", "search_tickets", `{"query":"the printer"}`},
		{"sentence", "search_tickets", `{"query":"it is on the"}`},
		{"prefix", "search_tickets", `{"query":"conn"}`},
		{"word_and_filters", "search_tickets", `{"query":"the","status":"open","client":"client 7"}`},
		{"phrase", "search_tickets", `{"query":"\"the printer\""}`},
		{"status", "search_tickets", `{"status":"open"}`},
		{"urgency", "search_tickets", `{"status":"open","sort":"urgency"}`},
		{"second_page", "search_tickets", `{"query":"the","cursor":` + first.Get("next_cursor").Raw + `}`},
		{"no_filter", "search_tickets", `{}`},
		{"verdict", "search_tickets", `{"verdict":"incident"}`},
		{"read", "get_ticket", `{"ticket_id":"T-N"}`},
		{"draft", "draft_response", `{"ticket_id":"T-N"}`},
	} {
		b.Run(call.name, func(b *testing.B) {
			r, cpu, matched := route{}, server.processorTime(b), 0.0
			for n := 0; b.Loop(); n++ {
				took, result := server.ask(b, call.tool,
					strings.Replace(call.arguments, "T-N", fmt.Sprint("T-", n*7919%s.count), 1))
				r.took, matched = append(r.took, took), result.Get("total_matched").Float()
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(r.median(), "ms")
			b.ReportMetric((server.processorTime(b)-cpu).Seconds()*1000/float64(b.N), "cpu-ms")
			b.ReportMetric(server.peak(b), "peak-MiB")
			if call.tool == "search_tickets" {
				b.ReportMetric(matched, "matched")
			}
		})
	}
}

// benchmarkStart times a new server up to its first listing of tools, and then its first search.
func (s largeStore) benchmarkStart(b *testing.B) {
	var listing, search route
	for b.Loop() {
		began, server := time.Now(), s.serve(b)
		server.exchange(b, `{"jsonrpc":"2.0","id":1,"method":"tools/list"}`)
		listing.took = append(listing.took, time.Since(began))
		took, _ := server.ask(b, "search_tickets", `{"query":"password"}`)
		search.took = append(search.took, took)
		b.ReportMetric(server.peak(b), "peak-MiB")
		server.stop()
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(listing.median(), "ms")
	b.ReportMetric(search.median(), "first-search-ms")
}

func (s largeStore) benchmarkPackChange(b *testing.B) {
	for n := 0; b.Loop(); n++ {
		pack := fmt.Sprint("pack", n)
		rule := fmt.Appendf(nil, "package deskwall.action\n\n"+
			`deny contains {"rule": "no", "message": "No."} if input.arguments.user == %q`, pack)
		if err := os.CopyFS(filepath.Join(s.dir, pack), fstest.MapFS{"rego/rule.rego": {Data: rule}}); err != nil {
			b.Fatal(err)
		}
		began, server := time.Now(), s.serve(b, "--pack", pack)
		first, result := server.ask(b, "search_tickets", `{"verdict":"incident"}`)
		for result.Get("unjudged").Exists() {
			time.Sleep(time.Second)
			_, result = server.ask(b, "search_tickets", `{"verdict":"incident"}`)
		}
		b.ReportMetric(first.Seconds(), "first-search-s")
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(time.Since(began).Seconds(), "s")
		b.ReportMetric(server.processorTime(b).Seconds(), "cpu-s")
		b.ReportMetric(server.peak(b), "peak-MiB")
		server.stop()
	}
}

// A measuredServer is one whose use of the machine can be read while it runs.
type measuredServer struct {
	wire
	pid  int
	stop func()
}

func (s largeStore) serve(b *testing.B, flags ...string) *measuredServer {
	b.Helper()
	cmd := s.command(append([]string{"serve"}, flags...)...)
	in, inErr := cmd.StdinPipe()
	out, outErr := cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr, cmd.Start()); err != nil {
		b.Fatal(err)
	}
	stop := sync.OnceFunc(func() {
		in.Close()
		if err := cmd.Wait(); err != nil {
			b.Error(err)
		}
	})
	b.Cleanup(stop)
	return &measuredServer{wire{in: in, out: bufio.NewReader(out)}, cmd.Process.Pid, stop}
}

func (s *measuredServer) exchange(b *testing.B, line string) (reply string) {
	b.Helper()
	fmt.Fprintln(s.in, line)
	reply, err := s.out.ReadString('\n')
	if err != nil {
		b.Fatal(err)
	}
	return reply
}

// ask fails unless the call succeeds, or is a draft that was refused on the record.
func (s *measuredServer) ask(b *testing.B, tool, arguments string) (took time.Duration, result gjson.Result) {
	b.Helper()
	began := time.Now()
	reply := s.exchange(b, s.call(1, tool, arguments))
	took, result = time.Since(began), gjson.Get(reply, "result.structuredContent")
	if !result.Get("ok").Bool() && result.Get("record").Int() == 0 {
		b.Fatalf("got %.500s", reply)
	}
	return took, result
}

// figure returns the sum of the numbers that a pattern captures in one of the server's files in /proc.
func (s *measuredServer) figure(b *testing.B, file, pattern string) (sum float64) {
	b.Helper()
	text, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", s.pid, file))
	match := regexp.MustCompile(pattern).FindStringSubmatch(string(text))
	if match == nil {
		b.Fatalf("reading %s: %v\n%s", file, err, text)
	}
	for _, number := range match[1:] {
		sum += gjson.Parse(number).Float()
	}
	return sum
}

func (s *measuredServer) peak(b *testing.B) (mebibytes float64) {
	b.Helper()
	return s.figure(b, "status", `VmHWM:\s+(\d+) kB`) / 1024
}

func (s *measuredServer) processorTime(b *testing.B) time.Duration {
	b.Helper()
	const tick = 10 * time.Millisecond
	return time.Duration(s.figure(b, "stat", `\) (?:\S+ ){11}(\d+) (\d+)`)) * tick
}
