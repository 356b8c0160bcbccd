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
	"voxelcade/world/terrain/versions"
)

// publishedSizes holds the faces of each volume of the corpus, and the quads of exact greedy meshing in chunks of 32.
var publishedSizes = map[string]meshSize{
	"hills":   {faces: 189266, quads: 48283},
	"caves":   {faces: 566588, quads: 217268},
	"planet":  {faces: 157220, quads: 71573},
	"city":    {faces: 453252, quads: 2361},
	"checker": {faces: 19304568, quads: 19304568},
	"random":  {faces: 9700934, quads: 8639990},
}

func TestTheVolumesHaveTheirPublishedFacesAndFewQuads(t *testing.T) {
	// Of the six pairs of a shading and a mesher, the smooth naive one does not exist.
	const runsPerVolume = 5
	options := MeshOptions{
		Volumes:  []string{"hills", "city"},
		Shadings: []string{"plain", "smooth"},
		Meshers:  []string{"game", "portable", "naive"},
		From:     []string{FromChunks},
		Threads:  []int{1},
	}
	if os.Getenv("VOXELCADE_SOAK") != "" {
		options.Volumes = slices.Sorted(maps.Keys(publishedSizes))
	}
	report := NewReport(io.Discard, 1)
	_, err := report.Mesh(options)
	if err != nil || len(report.results) != runsPerVolume*len(options.Volumes) {
		t.Fatalf("%d results: %v", len(report.results), err)
	}
	for i, run := range report.results {
		want := publishedSizes[options.Volumes[i/runsPerVolume]]
		got := meshSize{quads: int(run.metrics[0].value), faces: int(run.metrics[1].value)}
		if got.faces != want.faces {
			t.Errorf("%s has %d faces, not %d", run.name, got.faces, want.faces)
		}
		if strings.Contains(run.name, "naive") && got.quads != want.quads {
			t.Errorf("%s has %d quads, not %d", run.name, got.quads, want.quads)
		}
		if strings.Contains(run.name, "plain") && got.quads > want.quads*105/100 {
			t.Errorf("%s has %d quads, which is over 5%% more than %d", run.name, got.quads, want.quads)
		}
	}
}

func gameEntrant(shading string, threads int) []entrant {
	return []entrant{{meshVariant: meshVariant{mesher: "game", shading: shading, from: FromChunks, threads: threads}}}
}

func TestRealTerrainIsMeshedByTorchlightOnTwoThreads(t *testing.T) {
	v := builtInVolume(surfaceVolume)
	hasTorchesAndSky := func(l *world.Lighting) bool { return l.Varies[world.Red] && l.Varies[world.Sky] }
	if !slices.ContainsFunc(v.lightings, hasTorchesAndSky) {
		t.Error("no chunk has both torches and sky")
	}
	var out strings.Builder
	_, err := NewReport(&out, 1).runHeat(v, gameEntrant("smooth", 2), 0)
	line := regexp.MustCompile(`(?m)^BenchmarkMesh/volume=terrain/shading=smooth/threads=2\t1\t\d+ ns/op\t\d+ quads\t\d+ faces$`)
	if err != nil || !line.MatchString(out.String()) {
		t.Errorf("%v\n%s", err, &out)
	}
}

func TestEveryJobIsDoneOnceInEachPass(t *testing.T) {
	const threads = 3
	var timesDone [21]atomic.Int64
	passes, _ := repeatOnThreads(time.Millisecond, len(timesDone), threads, func(_, job int) { timesDone[job].Add(1) })
	for job := range timesDone {
		if done := timesDone[job].Load(); done != int64(passes) || passes == 0 {
			t.Errorf("job %d was done %d times in %d passes", job, done, passes)
		}
	}
}

func TestAMesherThatLosesFacesIsCaught(t *testing.T) {
	// The chunk says that it is opaque, and the table by which faces are counted says otherwise.
	plants, err := world.NewBlockTable([]world.Block{{Class: world.Shaped, Shape: world.Cross}})
	if err != nil {
		t.Fatal(err)
	}
	chunks := map[world.Key]*world.Chunk{{}: world.Uniform(world.OpaquePalette(), 1)}
	v := &volume{name: "liar", blocks: plants, keys: []world.Key{{}}, chunk: func(k world.Key) *world.Chunk { return chunks[k] }}
	_, err = NewReport(io.Discard, 1).runHeat(v, gameEntrant("plain", 1), 0)
	if err == nil || !strings.Contains(err.Error(), "covers 6144 faces, but there are 0") {
		t.Error(err)
	}
}

func TestStreamReportsEachRun(t *testing.T) {
	const runs = 2
	var out strings.Builder
	graphics := settings.Choices{"graphics.horizon": "256", "graphics.detail": "32"}.Resolve(true).Graphics
	land := Land{Seed: 1, Terrain: versions.Latest}
	err := NewReport(&out, runs).Stream(StreamOptions{Land: land, Graphics: graphics, Flight: 100 * time.Millisecond})
	line := regexp.MustCompile(`BenchmarkStream/quality=low\t1\t\d+ ns/op\t256 horizon-m\t[1-9]\d+ mesh-bytes` +
		`\t[1-9][\d.]* underfoot-ms\t[\d.]+ flight-p99-ms`)
	if err != nil || len(line.FindAllString(out.String(), -1)) != runs {
		t.Errorf("%v\n%s", err, &out)
	}
}

func TestPercentileIsTheNearestRank(t *testing.T) {
	var samples []time.Duration
	for i := range time.Duration(1000) {
		samples = append(samples, 1000-i)
	}
	if got := percentile(samples, 99); got != 990 {
		t.Errorf("the 99th percentile of 1 to 1000 is %d", got)
	}
	if got := percentile(samples, 50); got != 500 {
		t.Errorf("the median of 1 to 1000 is %d", got)
	}
	if got := percentile(samples[:1], 99); got != 1000 {
		t.Errorf("the 99th percentile of 1000 alone is %d", got)
	}
}
