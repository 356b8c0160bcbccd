package window

import (
	"os"
	"testing"
	"testing/fstest"
)

func TestOnlyALaptopWithTwoGPUsAsksForTheOther(t *testing.T) {
	const first, second, panel, nvidia = "sys/class/drm/renderD128", "sys/class/drm/renderD129", "sys/class/drm/card0-eDP-1/status", "proc/driver/nvidia/version"
	for _, c := range []struct {
		files        []string
		chosen, want string
	}{
		{[]string{first, panel}, "", ""},
		{[]string{first, second}, "", ""},
		{[]string{first, second, panel}, "", "DRI_PRIME"},
		{[]string{first, second, panel, nvidia}, "", "__NV_PRIME_RENDER_OFFLOAD"},
		{[]string{first, second, panel}, "0", ""},
	} {
		root, files := t.TempDir(), fstest.MapFS{}
		for _, name := range c.files {
			files[name] = &fstest.MapFile{Data: []byte("connected\n")}
		}
		if err := os.CopyFS(root, files); err != nil {
			t.Fatal(err)
		}
		if got := offloadWishes(root, func(string) string { return c.chosen }); c.want == "" && got != nil || c.want != "" && got[c.want] != "1" {
			t.Errorf("%+v: %v", c, got)
		}
	}
}
