package assets

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/world"
)

// tally counts a figure's voxels of each material.
func tally(f *Figure) (of [256]int) {
	lo, hi := f.Bounds()
	at := f.voxels()
	for x := lo[0]; x < hi[0]; x++ {
		for y := lo[1]; y < hi[1]; y++ {
			for z := lo[2]; z < hi[2]; z++ {
				of[at(x, y, z)]++
			}
		}
	}
	return of
}

const twoColors = "color red ff0000\ncolor blue 0000ff glow\n"

func TestBrushesFillWhatTheySay(t *testing.T) {
	for text, want := range map[string][2]int{
		"red 0 4 0 4 0 4 round:1":                                         {8 + 6*4, 0},
		"red 0 4 0 4 0 1 round:1":                                         {12, 0},
		"red 0 2 0 2 0 2\nblue -9 9 1 9 -9 9 over":                        {4, 4},
		"red 0 4 0 4 0 4 round:1\nblue 0 4 0 4 0 4 fleck:100:1:1":         {0, 32},
		"rod red 0.5 0.5 0.5  0.5 4.5 0.5  1 1 mirror-x":                  {10, 0},
		"rod red 0 1 0  0 3 0  2 2\nrod blue 9.5 0 0  9.5 0 0  1 1 x:2:2": {16, 2},
	} {
		set, err := parseFigures(twoColors + "figure f\n" + text)
		if err != nil {
			t.Fatal(err)
		}
		if got := tally(set.Figure("f")); [2]int(got[1:]) != want {
			t.Errorf("%q makes %v red and blue voxels, not %v", text, got[1:3], want)
		}
	}
	for _, bad := range []string{"red 0 1 0 1 0 1 round:0", "red 0 1 0 1 0 1 fleck:50:0:1", "rod red 0 0 0 1 1 1 1", "rod red 0 0 0 1 1 1 0 0", "bone leg body 0 x 0", "bone leg body 0 0 0 twin", "color green 00ff00 shine"} {
		if _, err := parseFigures(twoColors + bad); err == nil {
			t.Errorf("%q is accepted", bad)
		}
	}
}

func TestABoneIsMirroredAndHalved(t *testing.T) {
	set, err := parseFigures(twoColors + "bone arm body 1 2.5 0 pair\nred 2 6 0 4 -4 0\nblue 2 3 0 2 -4 -3\n")
	if err != nil {
		t.Fatal(err)
	}
	arm := set.Bones[0]
	if arm.Parent != "body" || arm.Pivot != (mgl32.Vec3{1, 2.5, 0}) || !arm.Pair || set.Glows(1) || !set.Glows(2) {
		t.Errorf("it is read as %+v", arm)
	}
	half := arm.Mirrored().Halved(func(m world.Material) int { return int(m * m) })
	if lo, hi := half.Bounds(); lo != [3]int{-3, 0, -2} || hi != [3]int{-1, 2, 0} || tally(half)[1] != 7 || half.voxels()(-2, 0, -2) != 2 {
		t.Errorf("its twin, halved, is %+v", half.Boxes)
	}
}
