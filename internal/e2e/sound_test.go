package e2e

import (
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"voxelcade/games/kit/audio"
	"voxelcade/internal/xvfb"
)

func TestNoSoundDeviceGetsOneWarning(t *testing.T) {
	xvfb.Start(t)
	path := writeJournal(t, "voxelcade-journal 1\nscene hopper\nsize 64x48\n1 press w\n60 end\n")
	got := run(t, "replay", path)
	warnedOnce := strings.Count(got.log, "\n") == 1 && strings.Contains(got.log, "without sound")
	if got.status != 0 || !strings.Contains(got.out, `"score":1,`) || !warnedOnce {
		t.Error(got)
	}
	if muted := run(t, "replay", path, "--mute"); muted.log != "" {
		t.Errorf("muted, it said %q", muted.log)
	}
}

// redirectSoundToPipe makes the default sound device a named pipe, whose path it returns.
func redirectSoundToPipe(t *testing.T) string {
	path := redirectSound(t)
	must(t, exec.Command("mkfifo", path).Run())
	return path
}

// The device is a pipe: first one that nothing opens, and then one that nothing reads.
func TestAStuckSoundDeviceBlocksNeitherPlayNorSavingNorQuitting(t *testing.T) {
	for _, opened := range []bool{false, true} {
		p := newPlayerOnDesktop(t)
		pipe := redirectSoundToPipe(t)
		if opened {
			reader, err := os.OpenFile(pipe, os.O_RDONLY|syscall.O_NONBLOCK, 0)
			must(t, err)
			defer reader.Close()
		}
		p.open("", "play", "hopper", "--size=160x120")
		p.do("key w", 60)
		p.quit()
		if !strings.Contains(readOrEmpty(p.path("scores.json")), `"score": 1`) {
			t.Errorf("the run was not saved\n%s", p.log())
		}
	}
}

// The device is a pipe, which fails when its reader goes.
func TestTheSoundComesBackAfterTheDeviceFails(t *testing.T) {
	p := newPlayerOnBareDisplay(t)
	pipe := redirectSoundToPipe(t)
	p.launch("", "play", "tictactoe", "--size=64x48")
	hearMusicUntil := func(message string) {
		reader, err := os.OpenFile(pipe, os.O_RDWR, 0) // As a writer too, it never sees the end of the pipe.
		must(t, err)
		defer reader.Close()
		heard := false
		frames := make([]byte, audio.SampleRate)
		p.waitUntil("music and "+message, func() bool {
			must(t, reader.SetReadDeadline(time.Now().Add(time.Minute)))
			_, err := io.ReadFull(reader, frames)
			must(t, err)
			if slices.Max(frames) > 0 {
				heard = true
			}
			return heard && strings.Contains(p.log(), message)
		})
	}
	hearMusicUntil("")
	p.waitForLog("the sound device has stopped")
	hearMusicUntil("The sound is on again")
	if strings.Count(p.log(), "\n") != 2 {
		t.Errorf("it said:\n%s", p.log())
	}
}
