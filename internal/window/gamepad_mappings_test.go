package window

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"voxelcade/internal/gamepad"
)

// glfwMappings reads the list for each system from GLFW's source.
func glfwMappings(t *testing.T) map[string][]string {
	dir, err := exec.Command("go", "list", "-f", "{{.Dir}}", "github.com/go-gl/glfw/v3.3/glfw").Output()
	if err != nil {
		t.Fatal(err)
	}
	source, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(dir)), "glfw", "src", "mappings.h"))
	if err != nil {
		t.Fatal(err)
	}
	lists := map[string][]string{}
	for system, macro := range map[string]string{"windows": "WIN32", "darwin": "COCOA", "linux": "LINUX"} {
		_, section, _ := strings.Cut(string(source), "#if defined(GLFW_BUILD_"+macro+"_MAPPINGS)")
		section, _, _ = strings.Cut(section, "#endif")
		for line := range strings.Lines(section) {
			if strings.HasPrefix(line, `"`) {
				lists[system] = append(lists[system], strings.Trim(line, "\",\r\n"))
			}
		}
	}
	return lists
}

func joystickWith(guid string, buttons int) gamepad.Joystick {
	return gamepad.Joystick{GUID: guid, Axes: make([]float32, 6), Buttons: make([]bool, buttons), Hats: make([]uint8, 1)}
}

func TestEveryGamepadThatGLFWKnowsIsKnown(t *testing.T) {
	for system, lines := range glfwMappings(t) {
		if builtInCounts[system] != len(lines) {
			t.Fatalf("GLFW has %d mappings for %s; put that in builtInCounts", len(lines), system)
		}
		known := gamepad.NewDatabase(system, lines)
		if system == runtime.GOOS {
			known = mappingDatabase()
		}
		for _, line := range lines {
			if guid, _, _ := strings.Cut(line, ","); known.Find(joystickWith(guid, 16)) == nil {
				t.Errorf("on %s, this is not read: %s", system, line)
			}
		}
	}
}

func TestRecentFirmwareOfCommonGamepadsIsKnown(t *testing.T) {
	lists := glfwMappings(t)
	cases := []struct {
		system, name, guid   string
		buttons, startButton int
	}{
		{"linux", "Xbox Series by cable", "030000005e040000120b000017050000", 11, 7},
		{"linux", "Xbox Series by Bluetooth", "050000005e040000130b000022050000", 15, 11},
		{"linux", "DualSense Edge", "030000004c050000f20d000011810000", 13, 9},
		{"linux", "Steam's virtual gamepad", "03000000de280000ff11000002000000", 11, 7},
		{"darwin", "Xbox Series", "030000005e040000130b000022050000", 16, 11},
		{"darwin", "DualSense Edge", "030000004c050000f20d000000010000", 15, 9},
	}
	for _, c := range cases {
		j := joystickWith(c.guid, c.buttons)
		j.Buttons[c.startButton] = true
		m := gamepad.NewDatabase(c.system, lists[c.system]).Find(j)
		if m == nil || !m.Read(j).Down[gamepad.Start] {
			t.Errorf("%s on %s has the mapping %v", c.name, c.system, m)
		}
	}
}
