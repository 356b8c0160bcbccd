package e2e

import (
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"math/cmplx"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"voxelcade/games/kit/audio"
	"voxelcade/internal/xvfb"
)

// microphone makes the default sound device a file, whose path it returns.
func microphone(t *testing.T) string {
	dir := t.TempDir()
	config := filepath.Join(dir, "alsa.conf")
	recording := filepath.Join(dir, "recording")
	if err := os.WriteFile(config, fmt.Appendf(nil, "pcm.default { type file; slave.pcm { type null }; file %q; format raw }\n", recording), 0o644); err != nil {
		t.Fatal(err)
	}
	t.Setenv("ALSA_CONFIG_PATH", config)
	return recording
}

// sound is a recording with its channels mixed.
type sound []float64

func listen(t *testing.T, path string) (s sound, peak float64) {
	raw, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for ; len(raw) >= 4; raw = raw[4:] {
		left := float64(int16(binary.LittleEndian.Uint16(raw))) / math.MaxInt16
		right := float64(int16(binary.LittleEndian.Uint16(raw[2:]))) / math.MaxInt16
		s = append(s, (left+right)/2)
		peak = max(peak, math.Abs(left), math.Abs(right))
	}
	return s, peak
}

// amplitude returns how strong a frequency is in the 40 ms from a sample.
func (s sound) amplitude(from int, hz float64) float64 {
	const length = audio.Rate / 25
	var sum complex128
	for i, v := range s[min(from, len(s)):min(from+length, len(s))] {
		sum += cmplx.Rect(v*(1-math.Cos(2*math.Pi*float64(i)/length)), 2*math.Pi*hz*float64(i)/audio.Rate)
	}
	return 2 * cmplx.Abs(sum) / length
}

// rhythm returns how strongly levels, a hundred to a second, swing at some beats a minute.
func (s sound) rhythm(bpm float64) float64 {
	var sum complex128
	for i, v := range s {
		sum += cmplx.Rect(v, 2*math.Pi*bpm/60*float64(i)/100)
	}
	return cmplx.Abs(sum) / float64(len(s))
}

// find returns the first sample from one on at which a frequency reaches an amplitude, or -1.
func (s sound) find(from int, hz, least float64) int {
	for ; from >= 0 && from < len(s); from += audio.Rate / 100 {
		if s.amplitude(from, hz) >= least {
			return from
		}
	}
	return -1
}

func TestNoSoundDeviceGetsOneWarning(t *testing.T) {
	xvfb.Start(t)
	path := filepath.Join(t.TempDir(), "journal")
	if err := os.WriteFile(path, []byte("voxelcade-journal 1\nscene hopper\nsize 64x48\n1 press w\n60 end\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	if out, log, status := run(t, "replay", path); status != 0 || !strings.Contains(out, `"score":1,`) || strings.Count(log, "\n") != 1 || !strings.Contains(log, "without sound") {
		t.Errorf("status %d\n%s%s", status, out, log)
	}
	if _, log, _ := run(t, "replay", path, "--mute"); log != "" {
		t.Errorf("muted, it said %q", log)
	}
}

// The device is a pipe: first one that nothing opens, and then one that nothing reads.
func TestAStuckSoundDeviceBlocksNeitherPlayNorSavingNorQuitting(t *testing.T) {
	for _, opened := range []bool{false, true} {
		p, _ := desktop(t)
		pipe := microphone(t)
		if err := exec.Command("mkfifo", pipe).Run(); err != nil {
			t.Fatal(err)
		}
		if opened {
			reader, err := os.OpenFile(pipe, os.O_RDONLY|syscall.O_NONBLOCK, 0)
			if err != nil {
				t.Fatal(err)
			}
			defer reader.Close()
		}
		p.open("", "play", "hopper", "--size=160x120")
		p.do("key w", 60)
		p.quit()
		if !strings.Contains(p.read(filepath.Join(p.home, "scores.json")), `"score": 1`) {
			t.Errorf("the run was not saved\n%s", p.read(p.log))
		}
	}
}

// The device is a pipe, which fails when its reader goes.
func TestTheSoundComesBackAfterTheDeviceFails(t *testing.T) {
	p := bareDisplay(t)
	pipe := microphone(t)
	must(t, exec.Command("mkfifo", pipe).Run())
	p.launch("", "play", "tictactoe", "--size=64x48")
	hearMusicUntil := func(message string) {
		reader, err := os.OpenFile(pipe, os.O_RDWR, 0) // As a writer too, it never sees the end of the pipe.
		must(t, err)
		defer reader.Close()
		heard := false
		frames := make([]byte, audio.Rate)
		p.until("music and "+message, func() bool {
			must(t, reader.SetReadDeadline(time.Now().Add(time.Minute)))
			_, err := io.ReadFull(reader, frames)
			must(t, err)
			heard = heard || slices.Max(frames) > 0
			return heard && strings.Contains(p.read(p.log), message)
		})
	}
	hearMusicUntil("")
	p.until("word of the failure", func() bool { return strings.Contains(p.read(p.log), "the sound device has stopped") })
	hearMusicUntil("The sound is on again")
	if log := p.read(p.log); strings.Count(log, "\n") != 2 {
		t.Errorf("it said:\n%s", log)
	}
}
