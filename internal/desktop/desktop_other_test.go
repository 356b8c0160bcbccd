//go:build !windows

package desktop

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"testing"
)

func TestOnlyAFailureFromTheDesktopGetsADialog(t *testing.T) {
	// This stands in for xmessage, and writes down the message that it is given.
	const fakeDialog = "#!/bin/sh\nprintf %s \"$4\" >\"$0.shown\"\n"
	cases := []struct {
		desktop string
		status  int
		want    string
	}{
		{desktop: "1", status: 1, want: "the driver is too old"},
		{desktop: "1", status: 0},
		{desktop: "", status: 1},
	}
	for _, c := range cases {
		dir := t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, "xmessage"), []byte(fakeDialog), 0o755); err != nil {
			t.Fatal(err)
		}
		t.Setenv("PATH", dir)
		t.Setenv("VOXELCADE_DESKTOP", c.desktop)
		status := Run(func(_ []string, _, log io.Writer) int {
			fmt.Fprintln(log, "a warning")
			fmt.Fprintln(log, "voxelcade: the driver is too old")
			return c.status
		})
		if shown, _ := os.ReadFile(filepath.Join(dir, "xmessage.shown")); status != c.status || string(shown) != c.want {
			t.Errorf("%+v: status %d, showed %q", c, status, shown)
		}
	}
}
