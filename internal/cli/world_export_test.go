package cli

import (
	"os"
	"strings"
	"testing"

	"voxelcade/world"
	"voxelcade/world/vox"
)

func TestABoxOfAWorldIsExportedWithWhatWasBuilt(t *testing.T) {
	enterFolderWithRoofedWorld(t)
	// The box takes in 10 by 16 blocks of the roof.
	const export = "export a/b --from -91,3001,-80 --to -110,2999.5,-110 "
	expectWorldCommand(t, export+"-o roof.vol", exitDone, "20 x 3 x 31, Y up, from -110,2999,-110 to -91,3001,-80\n  voxels  160\n")
	expectWorldCommand(t, export+"-o roof.obj", exitDone, "roof.obj and roof.mtl")
	expectWorldCommand(t, export+"-o roof.glb --json", exitDone, `{"voxels":160,"faces":372,`)
	expectWorldCommand(t, export+"-o roof.vox", exitDone, "roof.vox")
	if obj := string(mustRead(t, "roof.obj")); !strings.Contains(obj, "\nv -100 3000 -100\n") || !strings.Contains(obj, "usemtl red_lamp") {
		t.Errorf("the OBJ file is %s", obj)
	}

	model, err := vox.Load("roof.vox")
	must(t, err)
	lamp := model.Materials[1]
	if model.Size != (world.Pos{X: 10, Y: 1, Z: 16}) || lamp.Color.R <= lamp.Color.G || lamp.Emission == 0 {
		t.Errorf("the roof is %v of %+v", model.Size, lamp)
	}
	if got := runLine("mesh roof.vol --from 10,0,10 --to 11,9,12 --json"); !strings.HasPrefix(got.out, `{"voxels":6,`) {
		t.Errorf("a box of the box: %+v", got)
	}
}

func TestAnExportOfAWorldHasItsGround(t *testing.T) {
	enterFolderWithRoofedWorld(t)
	expectWorldCommand(t, "export a/b --from 0,-200,0 --to 0,600,0 -o core.vol --bare", exitDone, "1 x 801 x 1")
	core := mustRead(t, "core.vol")[vox.VolHeaderBytes:]
	if ground := len(strings.ReplaceAll(string(core), "\x00", "")); ground < 100 || core[len(core)-1] != 0 {
		t.Errorf("%d of its blocks are not air", ground)
	}
}

func TestMistakesInAnExportOfAWorldAreRefused(t *testing.T) {
	enterFolderWithRoofedWorld(t)
	for line, want := range map[string]string{
		"-o a.vox":                                        "needs a box",
		"--from 0,0,0 -o a.vox":                           "two corners",
		"--from 0,0 --to 1,1,1 -o a.vox":                  "X,Y,Z",
		"--from 0,0,0 --to 1,NaN,1 -o a.vox":              "X,Y,Z",
		"--from 0,0,0 --to 1,1,1":                         "--output",
		"--from 0,0,0 --to 1,1,1 -o a.fbx":                ".vox or .vol",
		"--from 0,0,0 --to 2000,1,1 -o a.vol":             "1024 voxels a side",
		"--from -2e9,-2e9,-2e9 --to 2e9,2e9,2e9 -o a.vox": "past the limit",
	} {
		expectWorldCommand(t, "export a/b "+line, exitMisused, want)
	}
	expectWorldCommand(t, "export a/b --from 0,3000,0 --to 1,3001,1 -o a.vox", exitFailed, "no voxels")
	expectWorldCommand(t, "export nobody --from 0,0,0 --to 1,1,1 -o a.vox", exitFailed, "nobody")
	if _, err := os.Stat("a.vox"); err == nil {
		t.Error("a file was written")
	}
}

func TestMeshSaysWhatAFileHasThatIsNotShown(t *testing.T) {
	t.Chdir(t.TempDir())
	const oneVoxelOfAir = "VOX \x96\x00\x00\x00MAIN\x00\x00\x00\x00\x00\x00\x00\x00" +
		"SIZE\x0c\x00\x00\x00\x00\x00\x00\x00\x01\x00\x00\x00\x01\x00\x00\x00\x01\x00\x00\x00" +
		"XYZI\x08\x00\x00\x00\x00\x00\x00\x00\x01\x00\x00\x00\x00\x00\x00\x00"
	must(t, os.WriteFile("air.vox", []byte(oneVoxelOfAir), 0o644))
	if got := runLine("mesh air.vox"); got.status != exitDone || !strings.Contains(got.log, "air.vox: A voxel has colour index 0") {
		t.Errorf("%+v", got)
	}
}
