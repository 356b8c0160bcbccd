// Package xvfb gives a test a display and a home folder of its own, so that it never touches the user's.
package xvfb

import (
	"bufio"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"
)

// Home points this process and its children at an empty home folder, no display and no sound device.
func Home(t *testing.T) string {
	t.Helper()
	home := t.TempDir()
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"} {
		t.Setenv(name, home)
	}
	for _, name := range []string{"DISPLAY", "WAYLAND_DISPLAY", "XAUTHORITY"} {
		t.Setenv(name, "")
	}
	t.Setenv("ALSA_CONFIG_PATH", os.DevNull) // An empty configuration defines no device.
	// A click on Join or Invite friends must not reach the machine's real network.
	t.Setenv("VOXELCADE_NETWORK", "loopback")
	t.Setenv("LIBGL_ALWAYS_SOFTWARE", "1")
	// The Makefile gives the tests a cache to share. Without one, Mesa would write into the home folder.
	if os.Getenv("MESA_SHADER_CACHE_DIR") == "" {
		t.Setenv("MESA_SHADER_CACHE_DISABLE", "true")
	}
	return home
}

// Start does what Home does and then starts a display, until the test ends. It
// also keeps the test on one thread, as OpenGL needs. Elsewhere than Linux it skips the test.
func Start(t *testing.T) (home string) {
	t.Helper()
	home, _ = StartServer(t)
	return home
}

// StartServer is Start for a test that also wants the server's process.
func StartServer(t *testing.T) (home string, process *os.Process) {
	t.Helper()
	if runtime.GOOS != "linux" {
		t.Skip("window tests need a private Xvfb, which is set up only on Linux")
	}
	runtime.LockOSThread()
	home = Home(t)
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer reader.Close()
	// Xvfb chooses a free display, and writes its number to the pipe once it is ready.
	server := exec.Command("Xvfb", "-displayfd", "3", "-screen", "0", "1024x768x24", "-nolisten", "tcp", "-noreset")
	server.ExtraFiles = []*os.File{writer}
	Background(t, server)
	writer.Close()
	number, err := bufio.NewReader(reader).ReadString('\n')
	if err != nil {
		t.Fatalf("Xvfb did not start: %v", err)
	}
	t.Setenv("DISPLAY", ":"+strings.TrimSpace(number))
	return home, server.Process
}

// shutdownGrace is how long a program has to end by itself once it is asked to.
const shutdownGrace = 20 * time.Second

// Background starts a program and ends it with the test.
func Background(t *testing.T, cmd *exec.Cmd) {
	t.Helper()
	if err := cmd.Start(); err != nil {
		t.Fatalf("%v; make test installs what the tests need", err)
	}
	t.Cleanup(func() {
		// These fail, harmlessly, if it has ended already.
		_ = cmd.Process.Signal(syscall.SIGTERM)
		killer := time.AfterFunc(shutdownGrace, func() { _ = cmd.Process.Kill() })
		defer killer.Stop()
		_ = cmd.Wait()
	})
}
