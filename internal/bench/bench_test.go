package bench

import (
	"io"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"voxelcade/games/kit/settings"
	"voxelcade/world"
)

func TestTheVolumesHaveTheirPublishedFacesAndFewQuads(t *testing.T) {
	published := map[string][2]float64{ // faces, and the quads of exact greedy meshing in chunks of 32
		"hills": {189266, 48283}, "caves": {566588, 217268}, "planet": {157220, 71573}, "city": {453252, 2361},
		"checker": {19304568, 19304568}, "random": {9700934, 8639990},
	}
	o := MeshOptions{Volumes: []string{"hills", "city"}, Shadings: []string{"plain", "smooth"}, Meshers: []string{"game", "portable", "naive"}, Threads: []int{1}}
	if os.Getenv("VOXELCADE_SOAK") != "" {
		o.Volumes = slices.Sorted(maps.Keys(published))
	}
	r := NewReport(io.Discard, 1)
	if err := r.Mesh(o); err != nil || len(r.results) != 5*len(o.Volumes) {
		t.Fatalf("%d results: %v", len(r.results), err)
	}
	for i, run := range r.results {
		want := published[o.Volumes[i/5]]
		quads := run.figures[0].value
		faces := run.figures[1].value
		if faces != want[0] || strings.Contains(run.name, "naive") && quads != want[1] || strings.Contains(run.name, "plain") && quads > 1.05*want[1] {
			t.Errorf("%s: %v faces in %v quads, against %v", run.name, faces, quads, want)
		}
	}
}

func TestRealTerrainIsMeshedByTorchlightOnTwoThreads(t *testing.T) {
	v := builtInVolume(surfaceVolume)
	if !slices.ContainsFunc(v.lights, func(l *world.Lighting) bool { return l.Varies[world.Red] && l.Varies[world.Sky] }) {
		t.Error("no chunk has both torches and sky")
	}
	var out strings.Builder
	err := NewReport(&out, 1).meshVolume(v, &MeshOptions{Shadings: []string{"smooth"}, Meshers: []string{"game"}, Threads: []int{2}})
	if line := `(?m)^BenchmarkMesh/volume=terrain/shading=smooth/threads=2\t1\t\d+ ns/op\t\d+ quads\t\d+ faces$`; err != nil || !regexp.MustCompile(line).MatchString(out.String()) {
		t.Errorf("%v\n%s", err, &out)
	}
}

func TestEveryChunkIsDealtOnceInEachOp(t *testing.T) {
	var dealt [21]atomic.Int64
	work := func(i int, _ *tally) { dealt[i].Add(1) }
	ops, _ := repeat(time.Millisecond, len(dealt), []func(int, *tally){work, work, work})
	for i := range dealt {
		if n := dealt[i].Load(); n != int64(ops) || ops == 0 {
			t.Errorf("chunk %d was meshed %d times in %d ops", i, n, ops)
		}
	}
}

func TestAMesherThatLosesFacesIsCaught(t *testing.T) {
	// The chunk says that it is opaque, and the palette by which faces are counted says otherwise.
	plants, err := world.NewBlockTable([]world.Block{{Class: world.Shaped, Shape: world.Cross}})
	if err != nil {
		t.Fatal(err)
	}
	solid := world.Uniform(world.OpaquePalette(), 1)
	v := &volume{name: "liar", palette: plants, keys: []world.Key{{}}, chunk: func(k world.Key) *world.Chunk { return map[world.Key]*world.Chunk{{}: solid}[k] }}
	err = NewReport(io.Discard, 1).meshVolume(v, &MeshOptions{Shadings: []string{"plain"}, Meshers: []string{"game"}, Threads: []int{1}})
	if err == nil || !strings.Contains(err.Error(), "covers 6144 faces, but there are 0") {
		t.Error(err)
	}
}

func TestStreamReportsEachRun(t *testing.T) {
	var out strings.Builder
	g := settings.Choices{"graphics.horizon": "256", "graphics.detail": "32"}.Resolve(true).Graphics
	err := NewReport(&out, 2).Stream(StreamOptions{Seed: 1, Graphics: g, Flight: 100 * time.Millisecond})
	line := regexp.MustCompile(`BenchmarkStream/quality=low\t1\t\d+ ns/op\t256 horizon-m\t[1-9]\d+ mesh-bytes\t[1-9][\d.]* underfoot-ms\t[\d.]+ flight-p99-ms`)
	if err != nil || len(line.FindAllString(out.String(), -1)) != 2 {
		t.Errorf("%v\n%s", err, &out)
	}
}

func TestPercentileIsTheNearestRank(t *testing.T) {
	var samples []time.Duration
	for i := range time.Duration(1000) {
		samples = append(samples, 1000-i)
	}
	if got := p99(samples); got != 990 || p99(samples[:1]) != 1000 {
		t.Errorf("%d", got)
	}
}
