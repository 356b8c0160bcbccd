package bench

import (
	"fmt"
	"image/color"
	"math"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"voxelcade/internal/challenger"
	"voxelcade/world"
	"voxelcade/world/vox"
)

// standingsOn has one entrant of ours and one challenger, who takes so many times as long in each round on each volume.
func standingsOn(volumes []string, slownesses ...[]float64) *Standings {
	variant := meshVariant{mesher: "game", shading: "plain", from: FromChunks, threads: 1}
	s := &Standings{entrants: []entrant{{meshVariant: variant}}}
	variant.mesher = "peer"
	s.entrants = append(s.entrants, entrant{variant, &rival{Challenger: &challenger.Challenger{Name: "peer"}, command: "./peer"}})
	for i, name := range volumes {
		h := heat{volume: name, isTypical: slices.Contains(typicalVolumes, name), quads: []int{9, 8}, times: make([][]time.Duration, 2)}
		for round, slowness := range slownesses[i] {
			// The machine slows down for both from round to round.
			ours := time.Duration(round+1) * time.Millisecond
			h.times[0] = append(h.times[0], ours)
			h.times[1] = append(h.times[1], time.Duration(slowness*float64(ours)))
		}
		s.heats = append(s.heats, h)
	}
	return s
}

func TestTheMeanIsOverTheFourTypicalVolumesOrElseOverAll(t *testing.T) {
	two, eight, worstCase := []float64{4, 1, 2}, []float64{16, 8, 4}, []float64{32, 32, 32}
	var out strings.Builder
	report := NewReport(&out, 3)
	report.addRatios(standingsOn([]string{"hills", "caves", "checker", "planet", "city"}, two, two, worstCase, eight, eight).ratios())
	if err := report.Table(&out); err != nil {
		t.Fatal(err)
	}
	printed := strings.Join(strings.Fields(out.String()), " ")
	for _, want := range []string{
		"BenchmarkRatio/volume=hills/shading=plain/against=peer 3 2.000 ratio 1.000 low 4.000 high 2.000 quickest",
		"BenchmarkRatio/volume=geomean/shading=plain/against=peer 3 4.000 ratio 2.000 low 8.000 high 4.899 quickest",
		"Voxelcade (plain, from chunks) against peer (plain, from chunks) hills 2.00 times as fast 1.00 to 4.00",
		"geometric mean 4.00 times as fast 2.00 to 8.00, over hills, caves, planet, city",
	} {
		if !strings.Contains(printed, want) {
			t.Errorf("%s is not in\n%s", want, &out)
		}
	}

	ratios := standingsOn([]string{"hills", "checker"}, two, worstCase).ratios()
	if mean := ratios[len(ratios)-1]; math.Abs(mean.Median-8) > 1e-9 || !slices.Equal(mean.Volumes, []string{"hills", "checker"}) {
		t.Errorf("%+v", mean)
	}
	if alone := standingsOn([]string{"hills"}, []float64{1, 4}).ratios(); len(alone) != 1 || alone[0].Median != 2 {
		t.Errorf("%+v", alone)
	}
}

func TestThePlotsBarsAreAsLongAsTheSpeeds(t *testing.T) {
	picture := standingsOn([]string{"hills", "caves"}, []float64{2}, []float64{8}).Plot()
	// Between its swatch and its label, a row of the headline has the entrant's colour only in its bar.
	barLength := func(row int, want hexColor) (pixels float64) {
		y := headingHeight + cardTitleSpan + row*headlineRowStep + headlineRowStep/2
		run := 0.0
		for x := range pictureWidth {
			run++
			if c := color.RGBAModel.Convert(picture.At(x, y)).(color.RGBA); hexColor(fmt.Sprintf("%02x%02x%02x", c.R, c.G, c.B)) != want {
				run = 0
			}
			pixels = max(pixels, run)
		}
		return pixels
	}
	ours := barLength(0, ourColors[0])
	theirs := barLength(1, rivalColors[0])
	if theirs < 100 || math.Abs(ours/theirs-4) > 0.05 {
		t.Errorf("the bars are %v and %v pixels long, for speeds of 4 and 1", ours, theirs)
	}
}

func TestANameStaysTextInThePlot(t *testing.T) {
	face := newPlot(1).small
	if got := fitText(face, "é\x1b[2J\n\u202e城", 1000); got != `é\u001b[2J\u000a\u202e\u57ce` {
		t.Error(got)
	}
	cut := fitText(face, strings.Repeat("m", 1<<20), 100)
	if !strings.HasPrefix(cut, "mmm") || !strings.HasSuffix(cut, "…") || len(cut) > 20 {
		t.Errorf("%.100s", cut)
	}
}

func TestEveryStartingPointMakesTheSameMeshOfAModel(t *testing.T) {
	array := &vox.Volume{X: 70, Y: 33, Z: 5, Voxels: make([]byte, 70*33*5)}
	random := rand.New(rand.NewPCG(1, 2))
	for i := range array.Voxels {
		array.Voxels[i] = byte(random.IntN(3))
	}
	options := MeshOptions{
		Models:   []*vox.Model{array.Model("noise")},
		Shadings: []string{"smooth"},
		Meshers:  []string{"game"},
		From:     StartingPoints,
		Threads:  []int{2},
	}
	var out strings.Builder
	standings, err := NewReport(&out, 1).Mesh(options)
	if err != nil {
		t.Fatal(err)
	}
	if quads := standings.heats[0].quads; len(quads) != 3 || slices.Min(quads) != slices.Max(quads) {
		t.Errorf("they made %d quads", quads)
	}
	if !strings.Contains(out.String(), "BenchmarkMesh/volume=noise/shading=smooth/from=bytes/threads=2\t") {
		t.Error(&out)
	}
}

func TestTheLandIsWrittenAsItStands(t *testing.T) {
	dir := t.TempDir()
	var out strings.Builder
	if err := WriteVolumes(&out, dir, []string{surfaceVolume}); err != nil {
		t.Fatal(err)
	}
	model, err := vox.Load(filepath.Join(dir, "terrain.vol"))
	if err != nil {
		t.Fatal(err)
	}
	filled := float64(model.Voxels()) / (landEdge * landEdge * landEdge)
	if model.Size != (world.Pos{X: landEdge, Y: landEdge, Z: landEdge}) || filled < 0.2 || filled > 0.8 {
		t.Errorf("it is %v, and %.2f of it is filled; about half should be ground", model.Size, filled)
	}
}
