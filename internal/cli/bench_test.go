package cli

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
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
