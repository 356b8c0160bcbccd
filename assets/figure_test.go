package assets

import (
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/render/draw"
	"voxelcade/world"
)

// Every test's file starts with these two colours.
const (
	twoColors = "color red ff0000\ncolor blue 0000ff glow\n"

	red  world.Material = 1
	blue world.Material = 2
)

func mustParseFigures(t *testing.T, text string) *Figures {
	t.Helper()
	set, err := parseFigures(twoColors + text)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func countVoxels(figure *Figure) map[world.Material]int {
	counts := map[world.Material]int{}
	for _, material := range figure.rasterise().materials {
		counts[world.Material(material)]++
	}
	return counts
}

func TestAFigureIsItsBoxesMeshed(t *testing.T) {
	set := mustParseFigures(t, `
		figure leg
		red 1 3  0 2  0 2  mirror-x # two
		figure stool
		with leg
		blue -3 3  2 3  0 1  z:2:1
		air 2 3  2 3  0 2
	`)
	model := set.Figure("stool").Model(set.Colors(map[string]draw.Color{"blue": draw.White}))
	areas := map[draw.Color]float32{}
	for corners := range slices.Chunk(model.Vertices, 4) {
		first := corners[0]
		side := corners[1].Position.Sub(first.Position)
		diagonal := corners[2].Position.Sub(first.Position)
		areas[first.Color] += side.Cross(diagonal).Dot(first.Normal)
	}
	if int(areas[draw.Hex(0xff0000)]) != 42 || int(areas[draw.White]) != 28 {
		t.Errorf("the areas of the colours are %v", areas)
	}
}

func TestBrushesFillWhatTheySay(t *testing.T) {
	for _, want := range []struct {
		text      string
		red, blue int
	}{
		{"red 0 4 0 4 0 4 round:1", 8 + 6*4, 0},
		{"red 0 4 0 4 0 1 round:1", 12, 0},
		{"red 0 2 0 2 0 2\nblue -9 9 1 9 -9 9 over", 4, 4},
		{"red 0 4 0 4 0 4 round:1\nblue 0 4 0 4 0 4 fleck:100:1:1", 0, 32},
		{"rod red 0.5 0.5 0.5  0.5 4.5 0.5  1 1 mirror-x", 10, 0},
		{"rod red 0 1 0  0 3 0  2 2\nrod blue 9.5 0 0  9.5 0 0  1 1 x:2:2", 16, 2},
	} {
		counts := countVoxels(mustParseFigures(t, "figure f\n"+want.text).Figure("f"))
		if counts[red] != want.red || counts[blue] != want.blue {
			t.Errorf("%q makes %d red and %d blue voxels, not %d and %d", want.text, counts[red], counts[blue], want.red, want.blue)
		}
	}
}

func TestAMistakeInAFigureIsReportedWithItsLine(t *testing.T) {
	for _, line := range []string{
		"green 0 1 0 1 0 1",
		"air 0 1 0 1 1 1",
		"air 0 1 0 1",
		"air 0 1 0 1 -2-1",
		"air 0 1 0 1 0 1 mirror-w",
		"red 0 1 0 1 0 1 x:0:1",
		"red 0 1 0 1 0 1 round:0",
		"red 0 1 0 1 0 1 fleck:50:0:1",
		"rod red 0 0 0 1 1 1 1",
		"rod red 0 0 0 1 1 1 0 0",
		"with nothing",
		"figure",
		"bone leg body 0 x 0",
		"bone leg body 0 0 0 twin",
		"color green ff00000",
		"color green 00ff00 shine",
	} {
		_, err := parseFigures(twoColors + "figure f\n" + line)
		if err == nil || !strings.HasPrefix(err.Error(), "4: ") {
			t.Errorf("%s: %v", line, err)
		}
	}
}

func TestABoneIsMirroredAndHalved(t *testing.T) {
	set := mustParseFigures(t, `
		bone arm body 1 2.5 0 pair
		red 2 6 0 4 -4 0
		blue 2 3 0 2 -4 -3
	`)
	arm := set.Bones[0]
	if arm.Parent != "body" || arm.Pivot != (mgl32.Vec3{1, 2.5, 0}) || !arm.Pair {
		t.Errorf("it is read as %+v", arm)
	}
	if set.Glows(red) || !set.Glows(blue) {
		t.Error("blue must glow, and red must not")
	}

	weights := map[world.Material]int{red: 1, blue: 4}
	halved := arm.Mirrored().Halved(func(m world.Material) int { return weights[m] })
	if lo, hi := halved.Bounds(); lo != [3]int{-3, 0, -2} || hi != [3]int{-1, 2, 0} {
		t.Errorf("its reflection, halved, runs from %v to %v", lo, hi)
	}
	if countVoxels(halved)[red] != 7 || halved.rasterise().at(-2, 0, -2) != blue {
		t.Errorf("its reflection, halved, is %+v", halved.Boxes)
	}
}
