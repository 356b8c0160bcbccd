package challenger

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"voxelcade/world"
	"voxelcade/world/mesh"
	"voxelcade/world/vox"
)

// bar is three voxels in a row along x, of which the last has another material.
var bar = &vox.Volume{X: 3, Y: 1, Z: 1, Voxels: []byte{1, 1, 2}}

// barQuads is a right answer for it.
const barQuads = `quad -x 0 0 0 1 1 1 1
quad +x 2 0 0 1 1 1 2
quad +y 0 0 0 2 1 1 1
quad -y 0 0 0 2 1 1 1
quad +z 0 0 0 2 1 1 1
quad -z 0 0 0 2 1 1 1
quad +y 2 0 0 1 1 1 2
quad -y 2 0 0 1 1 1 2
quad +z 2 0 0 1 1 1 2
quad -z 2 0 0 1 1 1 2
`

func judgeBar(t *testing.T, answer string) error {
	t.Helper()
	coverage := newCoverage(bar)
	for line := range strings.Lines(answer) {
		quad, ok := parseQuad([]byte(strings.TrimSpace(line)))
		if !ok {
			t.Fatalf("%q is not a quad", line)
		}
		if err := coverage.add(quad); err != nil {
			return err
		}
	}
	return coverage.verdict()
}

func TestAWrongMeshIsToldWhatIsWrong(t *testing.T) {
	if err := judgeBar(t, barQuads); err != nil {
		t.Fatal(err)
	}
	const top = "quad +y 0 0 0 2 1 1 1\n"
	// Each of these stands in for the top of the first two voxels.
	verdicts := map[string]string{
		"":                              "of 14 faces it drops 2 (first the +y face of voxel 0,0,0)",
		top + top:                       "of 14 faces it doubles or overlaps 2 (first the +y face of voxel 0,0,0)",
		top + "quad +y 1 0 0 1 1 1 1\n": "of 14 faces it doubles or overlaps 1 (first the +y face of voxel 1,0,0)",
		"quad +y 0 0 0 2 1 1 7\n":       "of 14 faces it miscolours 2 (first the +y face of voxel 0,0,0, which is material 1 and not 7)",
		"quad +y 0 0 0 2 1 1 257\n":     "miscolours 2",
		top + "quad +x 1 0 0 1 1 1 1\n": "of 14 faces it adds 1 that cannot be seen (first the +x face of voxel 1,0,0)",
		// This has the right number of faces.
		"quad -y 0 0 0 2 1 1 1\n":                   "drops 2 (first the +y face of voxel 0,0,0), and doubles or overlaps 2",
		"quad +y 0 1 0 2 1 1 1\n":                   "reaches outside",
		"quad +y -1 0 0 2 1 1 1\n":                  "reaches outside",
		"quad +y 1 0 0 9223372036854775807 1 1 1\n": "reaches outside",
		"quad +x 0 0 0 2 1 1 1\n":                   "has no shape",
		"quad +y 0 0 0 0 1 1 1\n":                   "has no shape",
		strings.Repeat(top, 9):                      "floods",
	}
	for instead, want := range verdicts {
		err := judgeBar(t, strings.Replace(barQuads, top, instead, 1))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %s", instead, err, want)
		}
	}
}

func TestOurOwnMesherPassesTheSameCheck(t *testing.T) {
	const nx, ny, nz = 37, 34, 9
	random := rand.New(rand.NewPCG(1, 2))
	volume := &vox.Volume{X: nx, Y: ny, Z: nz, Voxels: make([]byte, nx*ny*nz)}
	for i := range volume.Voxels {
		volume.Voxels[i] = []byte{0, 0, 1, 1, 1, 255}[random.IntN(6)]
	}
	table := world.OpaquePalette()
	grid := world.NewGridFromBytes(table, nx, ny, nz, volume.Voxels)
	for _, options := range []mesh.Options{{}, {Light: mesh.Daylight()}} {
		coverage := newCoverage(volume)
		for key, chunkMesh := range mesh.New().Meshes(grid, table, options) {
			origin := key.Origin()
			for _, ours := range chunkMesh.Quads() {
				lo, hi := ours.Box()
				q := quad{face: ours.Face(), material: int(ours.Material())}
				for axis, offset := range [3]int64{origin.X, origin.Y, origin.Z} {
					q.first[axis] = int(offset) + int(lo[axis])
					q.size[axis] = int(hi[axis] - lo[axis])
				}
				if err := coverage.add(q); err != nil {
					t.Fatal(err)
				}
			}
		}
		if err := coverage.verdict(); err != nil || coverage.quads == 0 {
			t.Errorf("%d quads: %v", coverage.quads, err)
		}
	}
}

func TestOnlyAWholeQuadIsRead(t *testing.T) {
	lines := []string{"", "quad", "quad +y 0 0 0 1 1 1", "quad +y 0 0 0 1 1 1 1 1", "quad up 0 0 0 1 1 1 1", "+y 0 0 0 1 1 1 1",
		"quad +y 0.5 0 0 1 1 1 1", "quad +y 99999999999999999999 0 0 1 1 1 1"}
	for _, line := range lines {
		if q, ok := parseQuad([]byte(line)); ok {
			t.Errorf("%q was read as %v", line, q)
		}
	}
}

func TestATimeThatCannotBeTrueIsRefused(t *testing.T) {
	const quads, least, waited = 10, 300 * time.Millisecond, 310 * time.Millisecond
	complaints := map[string]string{
		"timed 7 305000000 10":    "",
		"timed 7 305000000 9":     "the same work",
		"timed 0 305000000 10":    "at least one",
		"timed 7 -5 10":           "at least one",
		"timed 7 305000 10":       "at least 300ms",
		"timed 7 305000000000 10": "answered within 310ms",
		"timed 7 0.305 10":        "belongs",
	}
	for line, want := range complaints {
		answer, err := parseTiming([]byte(line))
		if err == nil {
			err = answer.check(quads, least, waited)
		}
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %q", line, err, want)
		}
	}
}
