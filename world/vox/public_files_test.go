package vox

import (
	"os"
	"path/filepath"
	"testing"
)

func TestPublicFiles(t *testing.T) {
	folder := os.Getenv("VOXELCADE_VOX_FILES")
	if folder == "" {
		t.Skip("VOXELCADE_VOX_FILES names no folder")
	}
	type figures struct{ stored, voxels, faces int64 }
	checked := 0
	for name, want := range map[string]figures{
		// The scenes' voxels and faces are as ogt_vox.h places them.
		"single-voxel-with-material.vox": {1, 1, 6},
		"placeholder.vox":                {4, 4, 24},
		"placeholder-with-materials.vox": {4, 4, 24},
		"metal-material.vox":             {20, 20, 72},
		"axes.vox":                       {4372, 12452, 16020},
		"test_multiple_model_scene.vox":  {6053, 12926, 26760},
		// The second of these is vengi's own conversion of the first.
		"r.0.-2.mca": {3958985, 3958985, 388062},
		"r.0.-2.qb":  {3958985, 3958985, 388062},
		// This one states its own count of blocks.
		"test.litematic":    {11722, 11722, 21396},
		"smallhouse1.schem": {3201, 3201, 4478},
		"test.binvox":       {78075, 78075, 28516},
		"teardown.vox":      {10864, 10864, 14170},
	} {
		model, err := Load(filepath.Join(folder, name))
		if os.IsNotExist(err) {
			continue
		}
		must(t, err)
		counts := model.Count()
		expectEqual(t, name, figures{model.Stored, counts.Voxels, counts.Faces}, want)
		checked++
	}
	if checked == 0 {
		t.Errorf("%s has none of the files", folder)
	}
}
