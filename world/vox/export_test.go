package vox

import (
	"bufio"
	"context"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/world"
)

// polygon is a quad as an export gives it.
type polygon struct {
	corners  [4]mgl64.Vec3
	normal   mgl64.Vec3
	material string
}

// expectSurface checks that polygons wind about their normals, and cover each face that can be seen once, in its own material.
func expectSurface(t *testing.T, m *Model, polygons []polygon) {
	t.Helper()
	type face struct{ cell, normal world.Pos }
	all, want := cellsOf(m), map[face]string{}
	for p, material := range all {
		for f := range world.Faces {
			if next := all[p.Add(f.Normal())]; next == world.Air || next != material && m.Materials[next].Glass() {
				want[face{p, f.Normal()}] = fmt.Sprint("color_", material)
			}
		}
	}
	floor := func(v mgl64.Vec3) world.Pos {
		return world.Pos{X: int64(math.Floor(v[0])), Y: int64(math.Floor(v[1])), Z: int64(math.Floor(v[2]))}
	}
	for _, p := range polygons {
		u := p.corners[1].Sub(p.corners[0])
		v := p.corners[3].Sub(p.corners[0])
		if !u.Cross(v).Normalize().ApproxEqual(p.normal) || p.corners[2] != p.corners[1].Add(v) {
			t.Fatalf("%+v is no rectangle about its normal", p)
		}
		for i := 0.5; i < u.Len(); i++ {
			for j := 0.5; j < v.Len(); j++ {
				f := face{floor(p.corners[0].Add(u.Mul(i / u.Len())).Add(v.Mul(j / v.Len())).Sub(p.normal.Mul(0.5))), floor(p.normal)}
				if want[f] != p.material {
					t.Fatalf("%+v covers %+v, where %q is wanted", p, f, want[f])
				}
				delete(want, f)
			}
		}
	}
	if len(want) > 0 {
		t.Fatalf("%d faces are missing", len(want))
	}
}

func parseGLB(t *testing.T, data []byte) (g gltf, polygons []polygon) {
	t.Helper()
	word := func(b []byte, i int) int { return int(binary.LittleEndian.Uint32(b[4*i:])) }
	text := data[20:][:word(data, 3)]
	rest := data[20+word(data, 3):]
	if err := json.Unmarshal(text, &g); err != nil || word(data, 2) != len(data) || len(text)%4 != 0 || word(rest, 0) != len(rest)-8 || g.Buffers[0].Length != int64(len(rest)-8) {
		t.Fatalf("the container's lengths disagree (%v)", err)
	}
	bytesOf := func(accessor int) []byte {
		view := g.BufferViews[g.Accessors[accessor].View]
		return rest[8+view.Offset:][:view.Length]
	}
	for _, p := range g.Meshes[0].Primitives {
		index := func(i int) int {
			if g.Accessors[p.Indices].Component == glUnsignedShort {
				return int(binary.LittleEndian.Uint16(bytesOf(p.Indices)[2*i:]))
			}
			return word(bytesOf(p.Indices), i)
		}
		vector := func(attribute string, i int) (v mgl64.Vec3) {
			for a := range v {
				v[a] = float64(math.Float32frombits(uint32(word(bytesOf(p.Attributes[attribute]), 3*index(i)+a))))
			}
			return v
		}
		lo, hi := vector("POSITION", 0), vector("POSITION", 0)
		for i := 0; i < g.Accessors[p.Indices].Count; i += 6 {
			q := polygon{normal: vector("NORMAL", i+5), material: g.Materials[p.Material].Name}
			for corner, k := range [4]int{3, 1, 4, 5} {
				q.corners[corner] = vector("POSITION", i+k)
				for a, v := range q.corners[corner] {
					lo[a] = min(lo[a], v)
					hi[a] = max(hi[a], v)
				}
			}
			polygons = append(polygons, q)
			if index(i) != index(i+3) || index(i+2) != index(i+4) {
				t.Fatal("a quad's triangles share no diagonal")
			}
		}
		stated := g.Accessors[p.Attributes["POSITION"]]
		for a := range 3 {
			if float64(stated.Min[a]) != lo[a] || float64(stated.Max[a]) != hi[a] {
				t.Fatalf("bounds of %v to %v are stated as %+v", lo, hi, stated)
			}
		}
	}
	return g, polygons
}

func parseOBJ(t *testing.T, text string) (polygons []polygon) {
	t.Helper()
	vectors, material := map[string][]mgl64.Vec3{}, ""
	for line := range strings.Lines(text) {
		switch words := strings.Fields(line); words[0] {
		case "v", "vn":
			var v mgl64.Vec3
			if _, err := fmt.Sscan(line[len(words[0]):], &v[0], &v[1], &v[2]); err != nil {
				t.Fatal(err)
			}
			vectors[words[0]] = append(vectors[words[0]], v)
		case "usemtl":
			material = words[1]
		case "f":
			p := polygon{material: material}
			for i, corner := range words[1:] {
				var v, n int
				if _, err := fmt.Sscanf(corner, "%d//%d", &v, &n); err != nil {
					t.Fatal(err)
				}
				p.corners[i] = vectors["v"][v-1]
				p.normal = vectors["vn"][n-1]
			}
			polygons = append(polygons, p)
		}
	}
	return polygons
}

func export(t *testing.T, m *Model, name string) (contents []string) {
	t.Helper()
	written, err := m.Export(t.Context(), filepath.Join(t.TempDir(), name))
	if err != nil {
		t.Fatal(err)
	}
	for _, path := range written {
		data, _ := os.ReadFile(path)
		contents = append(contents, string(data))
	}
	return contents
}

func TestExportsCoverEveryVisibleFaceOnce(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	var mixed, grit []voxel
	for range 1500 {
		mixed = append(mixed, voxel{byte(r.IntN(40)), byte(r.IntN(4)), byte(r.IntN(6)), byte(1 + r.IntN(3))})
	}
	for i := range 2800 { // too many quads for 16-bit indices
		grit = append(grit, voxel{byte(i % 20 * 2), byte(i / 20 % 20 * 2), byte(i / 400 * 2), 1})
	}
	for _, data := range [][]byte{
		busyFile(), file(150, model([3]int{40, 40, 40}, grit...)),
		file(200, model([3]int{40, 4, 6}, mixed...), matl(1, "_type", "_glass"), matl(2, "_type", "_glass"), move(0, 1, "_t", "-8000001 7 8000001"), show(1, 0)),
	} {
		m := mustDecode(t, data)
		expectSurface(t, m, parseOBJ(t, export(t, m, "m.obj")[0]))
		_, polygons := parseGLB(t, []byte(export(t, m, "m.GLB")[0]))
		expectSurface(t, m, polygons)
	}
}

func TestExportedMaterials(t *testing.T) {
	orange := [3]byte{255, 128, 0}
	m := mustDecode(t, file(200, model([3]int{9, 1, 1}, voxel{0, 0, 0, 1}, voxel{2, 0, 0, 2}, voxel{4, 0, 0, 3}, voxel{6, 0, 0, 4}, voxel{8, 0, 0, 5}),
		palette(orange, orange, orange, orange), matl(2, "_type", "_glass", "_trans", "1"), matl(3, "_type", "_metal", "_rough", "0.5"),
		matl(4, "_type", "_emit", "_flux", "2"), matl(5, "_type", "_emit", "_flux", "2")))

	files := export(t, m, "my lamp.obj")
	if !strings.Contains(files[0], "\nmtllib my_lamp.mtl\n") {
		t.Error("the OBJ does not name its materials")
	}
	blocks := strings.Split(files[1], "newmtl ")[1:]
	for i, want := range []string{"Kd 1.000000 0.501961 0.000000\n", "d 0.1500\n", "Pr 0.5000\nPm 1.0000\n", "Ke 4.000000 2.007843 0.000000\n"} {
		if !strings.Contains(blocks[i], want) {
			t.Errorf("%q is not in %s", want, blocks[i])
		}
	}

	g, _ := parseGLB(t, []byte(export(t, m, "lamp.glb")[0]))
	plain := g.Materials[0]
	glass := g.Materials[1]
	metal := g.Materials[2]
	lamp := g.Materials[3]
	black := g.Materials[4]
	const linearHalf = 0.21586 // of sRGB's 128
	for what, right := range map[string]bool{
		"plain": math.Abs(plain.PBR.Color[1]-linearHalf) < 1e-5 && plain.PBR.Color[3] == 1 && plain.PBR.Metallic == 0 && plain.AlphaMode == "",
		"glass": glass.AlphaMode == "BLEND" && math.Abs(glass.PBR.Color[3]-0.15) < 1e-9 && glass.Extensions["KHR_materials_ior"]["ior"] == 1.3,
		"metal": metal.PBR.Metallic == 1 && metal.PBR.Roughness == 0.5,
		"lamp":  math.Abs(lamp.Emissive[1]-linearHalf) < 1e-5 && lamp.Extensions["KHR_materials_emissive_strength"]["emissiveStrength"] == 4,
		"black": len(black.Extensions) == 0 && len(g.ExtensionsUsed) == 2,
	} {
		if !right {
			t.Errorf("the %s one is wrong in %+v", what, g.Materials)
		}
	}
}

func listing(folder string) map[string]string {
	entries, _ := os.ReadDir(folder)
	files := map[string]string{}
	for _, e := range entries {
		data, _ := os.ReadFile(filepath.Join(folder, e.Name()))
		files[e.Name()] = string(data)
	}
	return files
}

func TestAFailedExportChangesNothing(t *testing.T) {
	folder := filepath.Dir(save(t, "old.obj", []byte("precious")))
	in := func(name string) string { return filepath.Join(folder, name) }
	if os.Mkdir(in("folder.obj"), 0o755) != nil || os.WriteFile(in("locked.glb"), []byte("precious"), 0o444) != nil {
		t.Fatal("cannot fill the folder")
	}
	before, m := listing(folder), mustDecode(t, busyFile())
	stopped, stop := context.WithCancel(t.Context())
	stop()
	attempt := func(ctx context.Context, m *Model, name string) error {
		_, err := m.Export(ctx, in(name))
		return err
	}
	wide := mustDecode(t, file(200, dot(1), doubling(1, func(int) string { return "5000 0 0" })))
	for want, err := range map[string]error{
		"folder.obj: a folder": attempt(t.Context(), m, "folder.obj"),
		"permission":           attempt(t.Context(), m, "locked.glb"),
		"cannot write":         attempt(t.Context(), m, "nowhere/new.glb"),
		".obj, .glb":           attempt(t.Context(), m, "new.fbx"),
		"stopped":              attempt(stopped, m, "new.obj"),
		"no voxels":            attempt(t.Context(), mustDecode(t, file(150, model([3]int{1, 1, 1}))), "old.obj"),
		"5001x1x1":             attempt(t.Context(), wide, "new.vol"),
	} {
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), ".voxelcade-") {
			t.Errorf("want %q, not %v", want, err)
		}
	}
	// The last file cannot take its name, after the first two have taken theirs.
	write := func(w *bufio.Writer) { put(w, []byte("new")) }
	if replace(t.Context(), output{in("old.obj"), write}, output{in("new.obj"), write}, output{in("late"), func(*bufio.Writer) { _ = os.Mkdir(in("late"), 0o755) }}) == nil {
		t.Error("a folder was replaced")
	}
	before["late"] = ""
	if !maps.Equal(listing(folder), before) {
		t.Errorf("the folder holds %q", slices.Sorted(maps.Keys(listing(folder))))
	}
	if _, fits := wide.surface(11); fits {
		t.Error("12 quads fit a limit of 11")
	}
}

func TestAnExportReplacesOnlyItsOwnMaterials(t *testing.T) {
	folder := filepath.Dir(save(t, "keep.mtl", []byte("precious")))
	expectLibrary := func(m *Model, obj, want string) {
		t.Helper()
		written, err := m.Export(t.Context(), filepath.Join(folder, obj))
		if err != nil || filepath.Base(written[1]) != want || !strings.Contains(listing(folder)[obj], "\nmtllib "+want+"\n") {
			t.Fatalf("%s: wrote %q, not %s: %v", obj, written, want, err)
		}
	}
	busy := mustDecode(t, busyFile())
	plain := mustDecode(t, file(200, dot(1)))
	expectLibrary(busy, "keep.obj", "keep-2.mtl")
	expectLibrary(plain, "keep.obj", "keep-2.mtl")

	edited := listing(folder)["keep-2.mtl"] + "map_Kd wood.png\n"
	if err := os.WriteFile(filepath.Join(folder, "keep-2.mtl"), []byte(edited), 0o644); err != nil {
		t.Fatal(err)
	}
	expectLibrary(plain, "keep.obj", "keep-3.mtl")
	if files := listing(folder); files["keep.mtl"] != "precious" || files["keep-2.mtl"] != edited {
		t.Errorf("somebody's materials became %q and %q", files["keep.mtl"], files["keep-2.mtl"])
	}

	expectLibrary(busy, "a b.obj", "a_b.mtl")
	expectLibrary(plain, "a#b.obj", "a_b-2.mtl")
}
