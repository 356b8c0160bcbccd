package store

import (
	"fmt"
	"slices"
	"testing"

	"voxelcade/world"
	"voxelcade/world/live"
	"voxelcade/world/terrain/versions"
)

// withMod returns the game's blocks, followed by some that are named "mod:0" and so on.
func withMod(count int) *world.BlockTable {
	var blocks []world.Block
	for m := 1; m < content.Table.Len(); m++ {
		blocks = append(blocks, *content.Table.Block(world.Material(m)))
	}
	for i := range count {
		blocks = append(blocks, world.Block{Name: modBlock(i), Class: world.Translucent})
	}
	return must(world.NewBlockTable(blocks))
}

func modBlock(i int) string { return fmt.Sprint("mod:", i) }

// playWith opens the world w under a table of its own.
func playWith(d Folder, table *world.BlockTable) game {
	d.Blocks = table
	f := must(d.Open("w"))
	return game{File: f, w: live.Open(must(versions.Open(versions.Latest, 1, table)), f)}
}

func (g game) saveAndClose(t *testing.T) {
	t.Helper()
	check(t, g.save())
	check(t, g.Close())
}

// placeOf gives each of 1,024 numbers its own block, all in one chunk.
func placeOf(i int) world.Pos { return sky.Add(world.Pos{X: int64(i % 32), Y: 1, Z: int64(i / 32)}) }

func TestAThousandKindsInOneChunkOutliveTheLossOfTheirMod(t *testing.T) {
	const kinds, firstKind = 1000, 700
	const replaced, moved = 5, 6
	d := newFolder(t)
	makeWorld(t, d, "w", 1)
	modded := withMod(2000)
	want := map[world.Pos]string{sky: "bricks"}

	g := playWith(d, modded)
	g.w.Batch(func() {
		for i := range kinds {
			want[placeOf(i)] = modBlock(firstKind + i)
			material, _ := modded.Find(want[placeOf(i)])
			g.w.Set(placeOf(i), material, world.State(i%4))
		}
	})
	g.saveAndClose(t)

	g = playWith(d, content.Table)
	placeholders := map[world.Material]bool{}
	for i := range kinds {
		material := g.w.At(placeOf(i))
		if block, _ := g.w.Block(placeOf(i)); !content.Table.IsPlaceholder(material) || !block.Solid {
			t.Fatalf("without its mod, %s is material %d: %+v", want[placeOf(i)], material, block)
		}
		placeholders[material] = true
	}
	if len(placeholders) != kinds {
		t.Errorf("%d names have %d placeholders", kinds, len(placeholders))
	}
	elsewhere := sky.Add(world.Pos{Z: 500})
	g.w.Set(placeOf(replaced), slab, replaced%4)
	g.w.Set(elsewhere, g.w.At(placeOf(moved)), 0)
	want[placeOf(replaced)] = "slab"
	want[elsewhere] = want[placeOf(moved)]
	g.saveAndClose(t)
	must(d.Check("w"))

	g = playWith(d, modded)
	defer g.Close()
	for p, name := range want {
		if block, _ := g.w.Block(p); block.Name != name {
			t.Fatalf("%+v holds %s, want %s", p, block.Name, name)
		}
	}
	for i := range kinds {
		if state := g.w.State(placeOf(i)); state != world.State(i%4) {
			t.Fatalf("block %d has state %d", i, state)
		}
	}
}

func TestVoxelsFromAnotherCopyKeepTheNamesOfTheirPlaceholders(t *testing.T) {
	ours := must(findMaterials([]string{"mod:a", "bricks", "mod:b"}, content.Table))
	theirs := must(findMaterials([]string{"mod:b", "mod:c", "bricks"}, content.Table))
	var voxels []world.Voxel
	for _, material := range theirs.materials {
		voxels = append(voxels, world.Voxel{Material: material})
	}
	check(t, ours.adopt(voxels, theirs))
	var names []string
	for _, voxel := range voxels {
		names = append(names, ours.names[ours.number(voxel.Material)])
	}
	if !slices.Equal(names, theirs.names) {
		t.Errorf("%q became %q", theirs.names, names)
	}
}

func TestAPlaceholderThatNoFileNamedIsStillSaved(t *testing.T) {
	list := must(findMaterials([]string{"mod:a"}, content.Table))
	voxels := []world.Voxel{{Index: 0, Material: 5000}, {Index: 1, Material: 6000}}
	for _, voxel := range must(list.decode(list.encode(voxels))) {
		if !content.Table.IsPlaceholder(voxel.Material) || voxel.Material == list.materials[0] {
			t.Errorf("it came back as material %d", voxel.Material)
		}
	}
	must(findMaterials(list.names, content.Table))
}
