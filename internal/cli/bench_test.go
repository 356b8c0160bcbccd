package cli

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestAWrittenVolumeIsTimedWithProfilesAndJSON(t *testing.T) {
	t.Chdir(t.TempDir())
	if written := runLine("bench mesh --write vols --volume city"); written.status != exitDone {
		t.Fatalf("%+v", written)
	}
	const profiles = "--cpuprofile cpu --memprofile mem --trace trace"
	timed := runLine("bench mesh vols/city.vol --shading plain --count 2 --least 1ms --json " + profiles)
	if timed.status != exitDone {
		t.Fatalf("%+v", timed)
	}
	var report struct {
		Machine map[string]string
		Runs    []struct {
			Name    string
			NsPerOp int `json:"ns_per_op"`
			Figures map[string]float64
		}
	}
	must(t, json.Unmarshal([]byte(timed.out), &report))
	if len(report.Runs) != 2 || report.Machine["path"] == "" {
		t.Fatal(timed.out)
	}
	second := report.Runs[1]
	if second.Name != "Mesh/volume=city/shading=plain" || second.NsPerOp <= 0 || second.Figures["faces"] != 453252 {
		t.Errorf("%+v", second)
	}

	const gzipMagic = "\x1f\x8b"
	for name, magic := range map[string]string{"cpu": gzipMagic, "mem": gzipMagic, "trace": "go 1."} {
		if content := mustRead(t, name); !bytes.HasPrefix(content, []byte(magic)) {
			t.Errorf("%s starts with %.20q", name, content)
		}
	}
}

func TestLiveProfilesStayOnLoopbackUnlessTold(t *testing.T) {
	const refused = ""
	addresses := map[string]string{
		"6060":      "127.0.0.1:6060",
		":6060":     "127.0.0.1:6060",
		"[::1]:80":  "[::1]:80",
		"0.0.0.0:1": "0.0.0.0:1",
		"70000":     refused,
		"a:b:c":     refused,
	}
	for given, want := range addresses {
		got, err := profileAddress(given)
		if got != want || (err != nil) != (want == refused) {
			t.Errorf("%s: %q, %v", given, got, err)
		}
	}
}

func TestLiveProfilesAreServedWhileACommandRuns(t *testing.T) {
	var log strings.Builder
	fetchProfile := func() error {
		index := regexp.MustCompile(`http://127\.0\.0\.1:\S+`).FindString(log.String())
		response, err := http.Get(index + "goroutine?debug=1")
		if err != nil {
			return err
		}
		defer response.Body.Close()
		page, err := io.ReadAll(response.Body)
		if !bytes.Contains(page, []byte("serveProfiles")) {
			t.Errorf("the profile is %.200s", page)
		}
		return err
	}
	must(t, serveProfiles("0", &log, fetchProfile))
}

func TestAServerIsTimedUnderBotsAndLeavesNoFile(t *testing.T) {
	t.Chdir(t.TempDir())
	scratch := t.TempDir()
	t.Setenv("TMPDIR", scratch)
	timed := runLine("bench serve --players 3 --for 1s --scatter 300 --round-trip 20ms --json")
	if timed.status != exitDone {
		t.Fatalf("%+v", timed)
	}
	var report struct {
		Runs []struct{ Figures map[string]float64 }
	}
	must(t, json.Unmarshal([]byte(timed.out), &report))
	figures := report.Runs[0].Figures
	for _, unit := range []string{"tick-p99-ms", "player-bytes/s", "join-bytes", "server-bytes", "player-commands/s"} {
		if figures[unit] <= 0 {
			t.Errorf("%s is %v", unit, figures[unit])
		}
	}
	if figures["players"] != 3 || figures["distance-m"] < 200 {
		t.Error(timed.out)
	}
	for _, folder := range []string{".", scratch} {
		if left, _ := os.ReadDir(folder); len(left) > 0 {
			t.Errorf("it left %v in %s", left, folder)
		}
	}
}

func TestAServersBenchmarkRefusesWhatItCannotDo(t *testing.T) {
	const flags = "--players=0 --players=256 --for=0s --loss=51 --scatter=-1 --round-trip=1h --jitter=-1s"
	for flag := range strings.FieldsSeq(flags) {
		name, _, _ := strings.Cut(flag, "=")
		refused := runLine("bench serve " + flag)
		if refused.status != exitMisused || !refused.isOneLine() || !strings.Contains(refused.log, name) {
			t.Errorf("%s: %+v", flag, refused)
		}
	}
}
