package routetest

import (
	"bytes"
	"net/rpc"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"voxelcade/games/kit/link"
)

const (
	// patience is far longer than anything takes, even on a machine that is overloaded.
	patience   = time.Minute
	pollPeriod = 40 * time.Millisecond
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func waitFor(t *testing.T, what string, happened func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !happened(); time.Sleep(pollPeriod) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// machine is the test's handle on an agent.
type machine struct {
	t      *testing.T
	pid    int
	client *rpc.Client
	// kill ends the agent and all that it has started, with no goodbye.
	kill func()
}

// newMachine returns one that is on no network. The test fails if the code under test prints anything there.
func newMachine(t *testing.T) *machine {
	t.Helper()
	if cannotRun != "" {
		t.Skip(cannotRun)
	}
	command := again(machineRole)
	command.SysProcAttr = &syscall.SysProcAttr{Cloneflags: syscall.CLONE_NEWNET, Setpgid: true}
	var printed strings.Builder
	command.Stderr = &printed
	in, err := command.StdinPipe()
	must(t, err)
	out, err := command.StdoutPipe()
	must(t, err)
	must(t, command.Start())

	m := &machine{t: t, pid: command.Process.Pid, client: rpc.NewClient(pipes{out, in})}
	m.kill = sync.OnceFunc(func() {
		_ = syscall.Kill(-m.pid, syscall.SIGKILL)
		_ = command.Wait()
		if printed.Len() > 0 {
			t.Errorf("a machine printed:\n%s", &printed)
		}
	})
	t.Cleanup(m.kill)
	m.run(ip("link set lo up"))
	return m
}

func call[Result, Argument any](m *machine, method string, argument Argument) (result Result) {
	m.t.Helper()
	must(m.t, m.client.Call("agent."+method, argument, &result))
	return result
}

func (m *machine) run(s script) string {
	m.t.Helper()
	return call[string](m, "Run", s)
}

// process is a program that a machine runs.
type process struct {
	t      *testing.T
	pid    int
	output string
}

func (m *machine) start(args ...string) process {
	m.t.Helper()
	p := process{t: m.t, output: filepath.Join(m.t.TempDir(), "output")}
	p.pid = call[int](m, "Start", program{Args: args, Output: p.output})
	m.t.Cleanup(func() {
		m.kill()
		if m.t.Failed() {
			m.t.Logf("%q printed:\n%s", args, p.printed())
		}
	})
	return p
}

func (p process) printed() string {
	content, _ := os.ReadFile(p.output)
	return string(content)
}

func skipUnlessSoaking(t *testing.T, why string) {
	t.Helper()
	if os.Getenv("VOXELCADE_SOAK") == "" {
		t.Skip(why, "so only make soak runs it")
	}
}

// game is one that a machine hosts.
type game struct {
	*machine
	number int
}

func (m *machine) host(config link.HostConfig) game {
	m.t.Helper()
	return game{m, call[int](m, "Host", config)}
}

func (g game) status() link.HostStatus {
	g.t.Helper()
	return call[link.HostStatus](g.machine, "HostStatus", g.number)
}

// await returns the host's status once it has settled with a route in some state.
func (g game) await(route link.Route, state link.RouteState) (status link.HostStatus) {
	g.t.Helper()
	defer func() {
		if g.t.Failed() {
			g.t.Logf("the host's routes are %v", status.Routes)
		}
	}()
	waitFor(g.t, "the host's routes", func() bool {
		status = g.status()
		return status.Settled && slices.Contains(status.Routes, link.RouteStatus{Route: route, State: state})
	})
	return status
}

func (g game) setReach(reach link.Reach, relay string) {
	call[none](g.machine, "SetReach", reachChange{Number: g.number, Reach: reach, Relay: relay})
}

func (g game) close() { call[none](g.machine, "CloseHost", g.number) }

// awaitList returns the games on the local network, once they are those with some titles.
func (m *machine) awaitList(titles ...string) (games []link.Server) {
	m.t.Helper()
	waitFor(m.t, "a list of "+strings.Join(titles, " and "), func() bool {
		games = call[[]link.Server](m, "Games", true)
		return slices.EqualFunc(games, titles, func(g link.Server, title string) bool { return g.Title == title })
	})
	return games
}

func (m *machine) awaitStage(stages ...link.Stage) (status visitStatus) {
	m.t.Helper()
	waitFor(m.t, "the visit to move on", func() bool {
		status = call[visitStatus](m, "VisitStatus", true)
		return slices.Contains(stages, status.Stage)
	})
	return status
}

// join gets into a game by one of some routes, and has more sent both ways than any packet holds.
func (m *machine) join(j joining, routes ...link.Route) {
	m.t.Helper()
	if !slices.Contains(routes, link.Relayed) {
		// On an overloaded machine a direct route may be slow, and the relay must not then win.
		j.HeadStart = patience
	}
	call[none](m, "Join", j)
	status := m.awaitStage(link.Connected, link.Ended)
	won := func(r link.RouteStatus) bool { return r.State == link.Working && slices.Contains(routes, r.Route) }
	if status.Stage == link.Ended || !slices.ContainsFunc(status.Routes, won) {
		m.t.Fatalf("the guest did not get in by one of the routes %v: %+v", routes, status)
	}
	m.expectEcho()
}

const echoBytes = 50_000

func (m *machine) expectEcho() {
	m.t.Helper()
	sent := bytes.Repeat([]byte("voxel"), echoBytes/5)
	if got := call[[]byte](m, "Echo", sent); !bytes.Equal(got, sent) {
		m.t.Errorf("%d bytes came back changed", len(got))
	}
}

// expectEnd waits for the visit to end, and checks what the guest is told.
func (m *machine) expectEnd(phrases ...string) {
	m.t.Helper()
	failure := m.awaitStage(link.Ended).Failure
	for _, phrase := range phrases {
		if !strings.Contains(failure, phrase) {
			m.t.Errorf("%q does not say %q", failure, phrase)
		}
	}
}
