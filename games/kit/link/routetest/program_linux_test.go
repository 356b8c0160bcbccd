package routetest

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"voxelcade/games/kit/link"
)

func buildProgram(t *testing.T) (path string) {
	path = filepath.Join(t.TempDir(), "voxelcade")
	build := exec.Command("go", "build", "-buildvcs=false", "-o", path, "voxelcade")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return path
}

// await returns the first group of a pattern, or all of it, once the process has printed it.
func (p process) await(pattern string) string {
	p.t.Helper()
	var match []string
	waitFor(p.t, pattern, func() bool {
		match = regexp.MustCompile(pattern).FindStringSubmatch(p.printed())
		return match != nil
	})
	return match[min(1, len(match)-1)]
}

func (p process) awaitExit(want string) {
	p.t.Helper()
	var status []byte
	waitFor(p.t, "the process to end", func() bool {
		status, _ = os.ReadFile(p.output + ".status")
		return len(status) > 0
	})
	if string(status) != want {
		p.t.Fatalf("it ended with %s", status)
	}
}

func TestWildsIsPlayedAcrossNATsByTheRealProgram(t *testing.T) {
	t.Parallel()
	skipUnlessSoaking(t, "it builds the program,")
	internet := newNetwork(t, publicIPv4, "")
	path := buildProgram(t)
	run := func(on *machine, args ...string) process {
		return on.start(append([]string{path, "--data-dir", t.TempDir()}, args...)...)
	}
	join := func(from nat, invite, name string, seconds int) process {
		journal := filepath.Join(t.TempDir(), "journal")
		walk := fmt.Sprintf("voxelcade-journal 1\nscene sandbox\n0 press w\n60 release w\n%d end\n", 60*seconds)
		must(t, os.WriteFile(journal, []byte(walk), 0o600))
		return run(internet.newHome(from).newComputer(), "join", invite, "--headless", "--name", name, "--journal", journal)
	}

	// This relay carries nothing, so the first guest can come only through a punched hole.
	introducer := run(internet.machine, "relay", "--gb-per-day", "0")
	introducer.await(`listening: \S+:24817`)
	atHome := internet.newHome(keepsPorts).newComputer()
	server := run(atHome, "serve", "--world", "Home", "--seed", "7", "--set", "network.relay="+relayAddress)
	invite := server.await(`invite: (\w+)\n`)
	join(keepsPorts, invite, "Ada", 600)
	server.await(`"Ada" .* joined`)

	must(t, syscall.Kill(introducer.pid, syscall.SIGKILL))
	introducer.awaitExit("signal: killed")
	carrier := run(internet.machine, "relay")
	carrier.await("room 1 opened")
	bob := join(randomPorts, invite, "Bob", 3)
	bob.awaitExit("exit status 0")
	var final struct{ Players []string }
	must(t, json.Unmarshal([]byte(bob.await(`(?s)\{.*\}`)), &final))
	slices.Sort(final.Players)
	if !slices.Equal(final.Players, []string{"Ada", "Bob"}) {
		t.Errorf("the second guest saw %q", final.Players)
	}
	server.await(`"Bob" .* left`)
	if strings.Contains(server.printed(), link.Lost.Error()) {
		t.Error("a guest was cut off")
	}

	must(t, syscall.Kill(carrier.pid, syscall.SIGTERM))
	carrier.awaitExit("exit status 0")
	carrier.await(`stopped, having carried [1-9]`)
	t.Logf("the server printed:\n%s\nthe relay printed:\n%s", server.printed(), carrier.printed())
}
