package bench

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"voxelcade/games/kit/settings"
)

func TestTheVolumesHaveTheirPublishedFaces(t *testing.T) {
	var out strings.Builder
	if err := NewReport(&out, 1).Mesh(MeshOptions{Shadings: []string{"plain", "smooth"}, Meshers: []string{"game"}, Threads: []int{1}}); err != nil {
		t.Fatal(err)
	}
	for volume, faces := range map[string]int{"hills": 189266, "caves": 566588, "planet": 157220, "city": 453252, "checker": 19304568, "random": 9700934} {
		for _, shading := range []string{"plain", "smooth"} {
			line := fmt.Sprintf(`(?m)^BenchmarkMesh/volume=%s/shading=%s\t1\t\d+ ns/op\t\d+ quads\t%d faces$`, volume, shading, faces)
			if !regexp.MustCompile(line).MatchString(out.String()) {
				t.Errorf("no line matches %s in\n%s", line, &out)
			}
		}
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
