package shaders

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestEveryVariantPassesTheReferenceCompiler(t *testing.T) {
	if _, err := exec.LookPath("glslangValidator"); err != nil && runtime.GOOS != "linux" {
		t.Skip("glslangValidator is not installed")
	}
	validate := func(args ...string) {
		if out, err := exec.Command("glslangValidator", append([]string{"--quiet"}, args...)...).CombinedOutput(); err != nil {
			t.Fatalf("%v\n%.3000s", err, out)
		}
	}
	dir := t.TempDir()
	var all []string
	for _, p := range Programs() {
		for i, flags := range p.Variants() {
			for _, name := range []string{p.Vertex, p.Fragment} {
				source, err := Expand(name, flags)
				if all = append(all, filepath.Join(dir, fmt.Sprintf("%010b-%s", flags, name))); err == nil {
					err = os.WriteFile(all[len(all)-1], []byte(source.Text), 0o644)
				}
				if err != nil {
					t.Fatal(err)
				}
			}
			if i%23 == 0 || os.Getenv("VOXELCADE_SOAK") != "" { // linking takes a process for each
				validate("-l", all[len(all)-2], all[len(all)-1])
			}
		}
	}
	validate(all...)
}

func TestAFileIsIncludedOnce(t *testing.T) {
	source, err := Expand("voxel.frag", Fast|Lamp)
	if err != nil || strings.Count(source.Text, "uniform Frame") != 1 || !strings.HasPrefix(source.Text, "#version 410 core\n#define FAST\n#define LAMP\n") {
		t.Errorf("%v\n%.200s", err, source.Text)
	}
}
