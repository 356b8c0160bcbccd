package window

import (
	"fmt"
	"maps"
	"os"
	"testing"
	"testing/fstest"
)

// card is the files of one GPU in sysfs.
type card map[string]string

func newCard(driver, address string) card {
	return card{"uevent": "DRIVER=" + driver + "\nPCI_CLASS=30000\nPCI_SLOT_NAME=" + address}
}

func (c card) with(name, content string) card {
	changed := maps.Clone(c)
	changed[name] = content
	return changed
}

func (c card) primary() card { return c.with("boot_vga", "1") }

func sysfsOf(t *testing.T, cards []card) string {
	files := fstest.MapFS{}
	for i, c := range cards {
		for name, content := range c {
			files[fmt.Sprintf("class/drm/renderD%d/device/%s", 128+i, name)] = &fstest.MapFile{Data: []byte(content + "\n")}
		}
	}
	root := t.TempDir()
	if err := os.CopyFS(root, files); err != nil {
		t.Fatal(err)
	}
	return root
}

func TestTheFastestGPUIsAskedFor(t *testing.T) {
	intel := newCard("i915", "0000:00:02.0")
	arc := newCard("xe", "0000:04:00.0")
	radeon := newCard("amdgpu", "0000:03:00.0").with("mem_info_vram_total", "8589934592")
	smallRadeon := newCard("amdgpu", "0000:02:00.0").with("mem_info_vram_total", "2147483648")
	ryzen := newCard("amdgpu", "0000:07:00.0").with("mem_info_vram_total", "17179869184").with("hwmon/hwmon4/in1_input", "900")
	geforce := newCard("nvidia", "0000:01:00.0")

	askRadeon := map[string]string{"DRI_PRIME": "pci-0000_03_00_0"}
	askNVIDIA := map[string]string{"__NV_PRIME_RENDER_OFFLOAD": "1", "__GLX_VENDOR_LIBRARY_NAME": "nvidia"}
	for _, c := range []struct {
		name  string
		cards []card
		want  map[string]string
	}{
		{"one GPU", []card{radeon}, nil},
		{"Intel with a Radeon", []card{intel.primary(), radeon}, askRadeon},
		{"a Ryzen with more memory than its Radeon", []card{radeon, ryzen.primary()}, askRadeon},
		{"a laptop switched to its Radeon", []card{ryzen, radeon.primary()}, nil},
		{"a laptop switched to its GeForce", []card{intel, geforce.primary()}, nil},
		{"Intel with a GeForce", []card{intel.primary(), geforce}, askNVIDIA},
		{"Intel with an Arc", []card{intel.primary(), arc}, map[string]string{"DRI_PRIME": "pci-0000_04_00_0"}},
		{"Intel with nouveau", []card{intel.primary(), newCard("nouveau", "0000:01:00.0")}, nil},
		{"an external card beside a small one", []card{intel.primary(), smallRadeon, radeon}, askRadeon},
		{"a virtual second GPU", []card{intel.primary(), newCard("vgem", "")}, nil},
	} {
		sysfs := sysfsOf(t, c.cards)
		if got := offloadEnvironment(sysfs, func(string) string { return "" }); !maps.Equal(got, c.want) {
			t.Errorf("%s: asked for %v, want %v", c.name, got, c.want)
		}
		if got := offloadEnvironment(sysfs, func(string) string { return "0" }); got != nil {
			t.Errorf("%s: the player's own choice gave way to %v", c.name, got)
		}
	}
}
