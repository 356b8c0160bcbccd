package vox

import (
	"bufio"
	"bytes"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"

	"voxelcade/world"
)

func expectRefusal(t *testing.T, path, want string) {
	t.Helper()
	if _, err := Load(path); err == nil || !strings.HasPrefix(err.Error(), path+" ") || !strings.Contains(err.Error()[len(path):], want) || strings.Contains(err.Error(), "\n") {
		t.Errorf("want %q, not %v", want, err)
	}
}

type badFile struct {
	name string
	data []byte
	want string
}

func badFiles() []badFile {
	still := func(int) string { return "0 0 0" }
	var deep []byte
	for i := range maxDepth {
		deep = append(deep, move(i, i+1)...)
	}
	return []badFile{
		{"empty.vox", nil, "is empty"},
		{"picture.png", []byte("\x89PNG\r\n\x1a\n and so on"), "neither"},
		{"pointer.vox", []byte("version https://git-lfs"), "not a MagicaVoxel file"},
		{"future.vox", file(300, dot(1)), "format 300"},
		{"mainless.vox", slices.Concat([]byte("VOX "), ints(150), dot(1)), "MAIN"},
		{"bare.vox", file(150, palette()), "no model"},
		{"unpaired.vox", file(150, dot(1), chunk("SIZE", ints(1, 1, 1))), "pair up"},
		{"boastful.vox", file(150, chunk("SIZE", ints(1, 1, 1)), chunk("XYZI", ints(1<<30))), "XYZI chunk is too short"},
		{"negative.vox", file(150, dot(1), []byte("what"), ints(-12, 0)), "cut off"},
		{"pale.vox", file(150, dot(1), chunk("RGBA", ints(0))), "RGBA chunk is too short"},
		{"wordy.vox", file(150, dot(1), chunk("MATL", ints(1, 1, 1<<31-1, 0))), "MATL chunk is too short"},
		{"inside-out.vox", file(150, model([3]int{1, -1, 1})), "negative"},
		{"wide.vox", file(150, model([3]int{1, 1 << 30, 1})), "1024 voxels a side"},
		{"selfish.vox", file(200, dot(1), move(0, 0)), "cycle"},
		{"loop.vox", file(200, dot(1), move(0, 1), group(1, 2, 3), show(2, 0), move(3, 1)), "cycle"},
		{"orphan.vox", file(200, dot(1), move(0, 9)), "node 9"},
		{"twins.vox", file(200, dot(1), show(0, 0), show(0, 0)), "two nodes"},
		{"absent.vox", file(200, dot(1), show(0, 1)), "model 1"},
		{"minus.vox", file(200, dot(1), show(0, -1)), "model -1"},
		{"flat.vox", file(200, dot(1), move(0, 1, "_r", "5"), show(1, 0)), "not a rotation"},
		{"nowhere.vox", file(200, dot(1), move(0, 1, "_t", "1\nNaN 3"), show(1, 0)), "not a position"},
		{"remote.vox", file(200, dot(1), move(0, 1, "_t", "0 2147483647 0"), show(1, 0)), "from the origin"},
		{"deep.vox", file(200, dot(1), deep, show(maxDepth, 0)), "nested"},
		{"laughs.vox", file(200, dot(1), doubling(60, still)), "every copy"},
		{"heap.vox", file(200, model([3]int{1, 1, 1}, slices.Repeat([]voxel{{3: 1}}, 1<<13)...), doubling(16, still)), "places 536870912 voxels"},
		{"dust.vox", file(200, dot(1), doubling(16, func(level int) string { return fmt.Sprint(32<<level, 0, 0) })), "spread over"},
		{"stub.vol", ints(1), "cut off"},
		{"short.vol", vol(2, 2, 2, make([]byte, 7)), "cut off"},
		{"long.vol", vol(2, 2, 2, make([]byte, 9)), "too long"},
		{"flat.vol", vol(2, 0, 2, nil), "from 1 to 1024"},
		{"huge.vol", vol(-1, -1, -1, nil), "from 1 to 1024"},
		{"header.vol", vol(maxEdge, maxEdge, maxEdge, nil), "cut off"},
	}
}

func TestABadFileIsRefusedInOneLineAndLittleMemory(t *testing.T) {
	large := save(t, "large.vox", file(150, dot(1)))
	if err := os.Truncate(large, maxVoxBytes+1); err != nil {
		t.Fatal(err)
	}
	paths := map[string]string{large: "256 MiB", t.TempDir(): "folder"}
	for _, c := range badFiles() {
		paths[save(t, c.name, c.data)] = c.want
	}
	for path, want := range paths {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		expectRefusal(t, path, want)
		runtime.ReadMemStats(&after)
		if after.TotalAlloc-before.TotalAlloc > 128<<20 {
			t.Errorf("refusing %s took %d MiB", path, (after.TotalAlloc-before.TotalAlloc)>>20)
		}
	}
}

// busyFile has one of everything.
func busyFile() []byte {
	return file(200, chunk("PACK", ints(2)), model([3]int{2, 3, 4}, voxel{1, 2, 3, 1}, voxel{1, 2, 2, 2}, voxel{0, 2, 3, 3}, voxel{0, 0, 0, 4}), dot(255),
		move(0, 1), group(1, 2, 4), move(2, 3, "_t", "-40 7 3", "_r", "105"), show(3, 0), move(4, 5, "_f", "1"), show(5, 1),
		chunk("LAYR", ints(0), pairs("_hidden", "0"), ints(-1)), chunk("MATT", ints(4, 1, 0x3f800000, 0)),
		matl(1, "_type", "_glass", "_trans", "0.5"), matl(2, "_type", "_emit", "_emit", "0.5", "_flux", "3"))
}

func TestAFileCutAnywhereIsRefused(t *testing.T) {
	for _, whole := range [][]byte{busyFile(), vol(2, 3, 4, make([]byte, 24))} {
		mustDecode(t, whole)
		for n := range whole {
			if _, err := decode(whole[:n]); err == nil {
				t.Errorf("%d of %d bytes were accepted", n, len(whole))
			}
		}
	}
}

// fuzz holds a reader to a refusal in one line, or a model that agrees with itself and with its exports.
func fuzz(f *testing.F, ext string, seeds ...[]byte) {
	for _, c := range badFiles() {
		if strings.HasSuffix(c.name, ext) && len(c.data) < 1000 {
			seeds = append(seeds, c.data)
		}
	}
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		m, err := read(bytes.NewReader(data), int64(len(data)), ext)
		if err != nil {
			if !strings.Contains(err.Error(), "; ") || strings.Contains(err.Error(), "\n") {
				t.Fatalf("the refusal is %q", err)
			}
			return
		}
		if len(m.voxels) > 16 { // the checks below are slow
			return
		}
		all := cellsOf(m)
		for p := range all {
			if in := p.Add(world.Pos{X: -m.Origin.X, Y: -m.Origin.Y, Z: -m.Origin.Z}); min(in.X, in.Y, in.Z) < 0 || in.X >= m.Size.X || in.Y >= m.Size.Y || in.Z >= m.Size.Z {
				t.Fatalf("%v is outside the box of %v at %v", p, m.Size, m.Origin)
			}
		}
		if n := m.Count(); n.Voxels != int64(len(all)) || n.Faces != all.faces() || n.Quads > n.Faces {
			t.Fatalf("%+v, with %d voxels and %d faces", n, len(all), all.faces())
		}
		if s, _ := m.surface(MaxQuads); len(all) > 0 {
			var glb bytes.Buffer
			w := bufio.NewWriter(&glb)
			s.writeGLB(w)
			if w.Flush() == nil {
				_, polygons := parseGLB(t, glb.Bytes())
				expectSurface(t, m, polygons)
			}
		}
	})
}

func FuzzMagicaVoxel(f *testing.F) {
	fuzz(f, ".vox", busyFile(), file(150, dot(1), palette()), file(200, dot(1), doubling(3, func(int) string { return "1 2 3" })))
}

func FuzzVol(f *testing.F) {
	fuzz(f, ".vol", vol(1, 1, 1, []byte{1}), vol(33, 1, 2, slices.Repeat([]byte{0, 7, 7}, 22)))
}
