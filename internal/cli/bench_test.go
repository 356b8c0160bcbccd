package cli

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestAWrittenVolumeIsTimedWithProfilesAndJSON(t *testing.T) {
	t.Chdir(t.TempDir())
	var out, log bytes.Buffer
	if status := Run(strings.Fields("bench mesh --write vols --volume city"), &out, &log); status != exitDone {
		t.Fatalf("status %d: %s", status, &log)
	}
	out.Reset()
	args := "bench mesh " + filepath.Join("vols", "city.vol") + " --shading plain --count 2 --least 1ms --json --cpuprofile cpu --memprofile mem --trace trace"
	if status := Run(strings.Fields(args), &out, &log); status != exitDone {
		t.Fatalf("status %d: %s", status, &log)
	}
	var got struct {
		Machine map[string]string
		Runs    []struct {
			Name    string
			Each    int `json:"ns_per_op"`
			Figures map[string]float64
		}
	}
	if err := json.Unmarshal(out.Bytes(), &got); err != nil || len(got.Runs) != 2 || got.Machine["path"] == "" {
		t.Fatalf("%v\n%s", err, &out)
	}
	if run := got.Runs[1]; run.Name != "Mesh/volume=city/shading=plain" || run.Each <= 0 || run.Figures["faces"] != 453252 {
		t.Errorf("%+v", run)
	}
	for name, magic := range map[string]string{"cpu": "\x1f\x8b", "mem": "\x1f\x8b", "trace": "go 1."} {
		if content, err := os.ReadFile(name); err != nil || !bytes.HasPrefix(content, []byte(magic)) {
			t.Errorf("%s: %v, %.20q", name, err, content)
		}
	}
}

func TestLiveProfilesStayOnLoopbackUnlessTold(t *testing.T) {
	for given, want := range map[string]string{"6060": "127.0.0.1:6060", ":6060": "127.0.0.1:6060", "[::1]:80": "[::1]:80", "0.0.0.0:1": "0.0.0.0:1", "70000": "", "a:b:c": ""} {
		if got, err := profileAddress(given); got != want || (err != nil) != (want == "") {
			t.Errorf("%s: %q, %v", given, got, err)
		}
	}
	var log bytes.Buffer
	err := serveProfiles("0", &log, func() error {
		response, err := http.Get(regexp.MustCompile(`http://127\.0\.0\.1:\S+`).FindString(log.String()) + "goroutine?debug=1")
		if err != nil {
			return err
		}
		defer response.Body.Close()
		page, err := io.ReadAll(response.Body)
		if !bytes.Contains(page, []byte("serveProfiles")) {
			t.Errorf("the profile is %.200s", page)
		}
		return err
	})
	if err != nil {
		t.Error(err)
	}
}
