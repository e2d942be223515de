package tests

import (
	"context"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"deskwall.example/deskwall/internal/gateway/upstreamtest"
	"deskwall.example/deskwall/internal/store/storetest"
	"deskwall.example/deskwall/internal/testutil"
)

var (
	killRounds = flag.Int("kill.rounds", 0,
		"how many times to kill a working server (default 2; in the long runs 200 on SQLite and 40 on PostgreSQL)")
	killSeed = flag.Uint64("kill.seed", 1, "chooses the points at which it is killed")
)

// Each store takes this many rounds, so that there are several to create and no ledger grows long.
const roundsPerStore = 20

func TestAKilledServerLosesNothingAndRepeatsNothing(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	t.Run("SQLite", func(t *testing.T) { killInRounds(t, 200, func(testing.TB) string { return storeFile }) })
	t.Run("PostgreSQL", func(t *testing.T) {
		storetest.Postgres(t) // or skip
		killInRounds(t, 40, storetest.Postgres)
	})
}

// killStats counts where the kills landed.
type killStats struct {
	rounds, inFlight, calls atomic.Int64 // of working servers; those that cut off calls, and how many
	unacknowledged, unknown atomic.Int64 // writes that were stored but not acknowledged; actions left open
	starts, commands        atomic.Int64
	writes, actionsDone     atomic.Int64 // that were acknowledged
}

func killInRounds(t *testing.T, rounds int, newStore func(testing.TB) string) {
	t.Helper()
	if *killRounds > 0 {
		rounds = *killRounds
	} else if !testutil.Long() {
		rounds = 2
	}
	total := new(killStats)
	t.Run("stores", func(t *testing.T) {
		for n := 0; n*roundsPerStore < rounds; n++ {
			t.Run(fmt.Sprint(n+1), func(t *testing.T) {
				o := newCrashTest(t, newStore(t), rand.New(rand.NewPCG(*killSeed, uint64(n))), total)
				o.runRounds(min(roundsPerStore, rounds-n*roundsPerStore))
			})
		}
	})
	t.Logf("%d of %d kills cut off %d calls; %d writes were stored unacknowledged and %d actions left open; "+
		"%d starts and %d commands were killed too",
		total.inFlight.Load(), total.rounds.Load(), total.calls.Load(), total.unacknowledged.Load(),
		total.unknown.Load(), total.starts.Load(), total.commands.Load())
	t.Logf("%d writes and %d actions were acknowledged", total.writes.Load(), total.actionsDone.Load())
	enough := total.inFlight.Load() > 0 && total.starts.Load() > 0
	if rounds >= roundsPerStore { // fewer may miss the narrow windows by chance
		enough = enough && total.inFlight.Load() >= total.rounds.Load()*3/4 &&
			total.unknown.Load() > 0 && total.commands.Load() > 0
	}
	if !enough {
		t.Error("too few kills landed in the middle of anything")
	}
}

// A crashTest is one store, whose server is killed again and again.
type crashTest struct {
	gated
	*killStats
	random *rand.Rand
	work   workload

	countdown   atomic.Pointer[countdown]
	startTime   time.Duration // of the last server
	commandTime time.Duration // how long the next command is given
	exported    string        // the ledger at the last audit
}

func newCrashTest(t *testing.T, store string, random *rand.Rand, total *killStats) *crashTest {
	t.Helper()
	o := &crashTest{gated: newGated(t), killStats: total, random: random, work: newWorkload()}
	o.workspace = o.on(store)
	for tool, text := range map[string]string{"reset_password": "user:string", "reply": "body:string"} {
		o.psa.Offer(upstreamtest.Tool{Name: tool, Listing: upstreamtest.Takes("id:integer",
			text), Answer: func(arguments gjson.Result) string {
			o.recordEffect(int(arguments.Get("id").Int()))
			return upstreamtest.Text("Done.")
		}})
	}
	hook := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		if order, err := io.ReadAll(r.Body); err == nil {
			o.recordEffect(actionNumberIn(gjson.GetBytes(order, "action").Str))
		}
	}))
	t.Cleanup(hook.Close)
	o.configure(strings.Replace(upstreamtest.ToolMap, "password_reset", "password_reset, cost_usd: 0.5", 1),
		"systems: [{name: desk, actions: [password_reset], webhook: '"+hook.URL+"'}]",
		fmt.Sprint("budget_usd_per_day: ", crashBudget))
	return o
}

func (o *crashTest) runRounds(rounds int) {
	o.killWhileCreating()
	o.write("checkpoint", o.run("ledger", "checkpoint"))
	for round := 0; round < rounds && !o.t.Failed(); round++ {
		if round == rounds/2 {
			o.write("checkpoint", o.run("ledger", "checkpoint", "--checkpoint", "checkpoint"))
		}
		if round > 0 && o.random.IntN(8) == 0 {
			o.killStart(o.upTo(o.startTime))
		}
		c, server := o.start()
		o.audit(c)
		o.killAtWork(c, server)
		o.killCommand()
	}
	c, _ := o.start()
	defer c.stop()
	o.repeatEverything(c, o.audit(c))
	o.settle(c, o.audit(c))
	wantMention(o.t, o.run("ledger", "verify", "--checkpoint", "checkpoint"), "intact", "checkpoint matches")
	o.run("doctor")
	writes, actions := o.work.acknowledged()
	o.writes.Add(writes)
	o.actionsDone.Add(actions)
}

func (o *crashTest) upTo(limit time.Duration) time.Duration {
	return time.Duration(o.random.Int64N(int64(limit)))
}

func (o *crashTest) start() (client, *os.Process) {
	began := time.Now()
	defer func() { o.startTime = time.Since(began) }()
	return startKillable(o.t, o.command("serve"))
}

// startKillable leaves it to the test to end the server.
func startKillable(t *testing.T, server *exec.Cmd) (client, *os.Process) {
	t.Helper()
	conn, err := host{revision: modern}.connect(server)
	must(t, err)
	return client{t, conn}, server.Process
}

// killWhileCreating kills a server as its store appears, and then ever later until one has loaded the sample desk.
func (o *crashTest) killWhileCreating() {
	if o.store == storeFile && !runAndKill(o.t, o.command("serve", "--demo"), func(ctx context.Context) {
		pollUntil(ctx, func() bool { return exists(o.path(storeFile)) })
		time.Sleep(o.upTo(10 * time.Millisecond))
	}) {
		o.starts.Add(1)
	}
	for delay := 10 * time.Millisecond; !o.killStart(delay, "--demo"); {
		delay += o.upTo(delay)
	}
}

// killStart runs a server with no input, which ends by itself once it has started.
func (o *crashTest) killStart(delay time.Duration, flags ...string) (finished bool) {
	finished = runAndKill(o.t, o.command(append([]string{"serve"}, flags...)...), after(delay))
	if !finished {
		o.starts.Add(1)
	}
	return finished
}

// killCommand gives a command more time after one was killed and less after
// one finished, so that on any machine the kills gather around its commit.
func (o *crashTest) killCommand() {
	arguments, done := o.work.nextCommand(o.random.IntN(4) == 0)
	if o.commandTime == 0 {
		o.commandTime = o.startTime / 2
	}
	if runAndKill(o.t, o.command(append(arguments, "--as", "Dana")...), after(o.commandTime)) {
		done()
		o.commandTime -= o.upTo(o.commandTime / 4)
	} else {
		o.commands.Add(1)
		o.commandTime += o.upTo(o.commandTime / 2)
	}
}

// A countdown kills a server after a number of events: calls that are sent, and effects that reach the mocks.
type countdown struct {
	left   atomic.Int64
	kill   func()
	killed atomic.Bool
}

func (o *crashTest) tick() {
	if f := o.countdown.Load(); f != nil && f.left.Add(-1) == 0 {
		f.kill()
	}
}

// recordEffect may kill the server between an effect and its reply.
func (o *crashTest) recordEffect(n int) {
	o.work.action(n).effects.Add(1)
	o.tick()
}

// killAtWork has every worker finish a task, so that nothing is left to compile, and then starts the countdown.
func (o *crashTest) killAtWork(c client, server *os.Process) {
	var (
		f       = new(countdown)
		delay   = o.upTo(2 * time.Millisecond)
		cutOff  atomic.Int64
		workers sync.WaitGroup
	)
	f.left.Store(1 + o.random.Int64N(40))
	f.kill = func() {
		time.Sleep(delay)
		f.killed.Store(true)
		_ = server.Kill() // it may be dead already, which the workers report
	}
	call := func(tool string, arguments args) (gatewayResult, error) {
		o.tick()
		sentInTime := !f.killed.Load()
		r, err := c.try(o.t.Context(), tool, arguments)
		if err != nil && f.killed.Load() {
			err = errKilled
			if sentInTime {
				cutOff.Add(1)
			}
		}
		return r, err
	}
	for _, armed := range []*countdown{nil, f} {
		o.countdown.Store(armed)
		for _, task := range o.work.tasks(o.psa, armed != nil) {
			workers.Go(func() {
				err := task(call)
				for err == nil && armed != nil {
					err = task(call)
				}
				if err != nil && err != errKilled { //nolint:errorlint // it is never wrapped
					o.t.Error(err)
					f.kill()
				}
			})
		}
		workers.Wait()
	}
	o.countdown.Store(nil)
	_ = c.session.Close() // which says that it was killed
	o.rounds.Add(1)
	o.inFlight.Add(min(cutOff.Load(), 1))
	o.calls.Add(cutOff.Load())
}

// runAndKill kills a command when wait returns, and reports whether it had succeeded by then.
// It must not fail by itself.
func runAndKill(t *testing.T, cmd *exec.Cmd, wait func(running context.Context)) (finished bool) {
	t.Helper()
	must(t, cmd.Start())
	running, ended := context.WithCancel(t.Context())
	var (
		killer sync.WaitGroup
		killed atomic.Bool
	)
	killer.Go(func() {
		wait(running)
		if running.Err() == nil {
			killed.Store(true)
			_ = cmd.Process.Kill() // it may have just ended
		}
	})
	err := cmd.Wait()
	ended()
	killer.Wait()
	const failed = 2 // a kill gives -1, and on Windows 1
	if err != nil && (!killed.Load() || cmd.ProcessState.ExitCode() == failed) {
		t.Fatalf("%s: %v", cmd.Args[1:], err)
	}
	return err == nil
}

func after(delay time.Duration) func(context.Context) {
	return func(ctx context.Context) {
		select {
		case <-ctx.Done():
		case <-time.After(delay):
		}
	}
}

func pollUntil(ctx context.Context, met func() bool) {
	for ctx.Err() == nil && !met() {
		time.Sleep(time.Millisecond)
	}
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
