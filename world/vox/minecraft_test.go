package vox

import (
	"bytes"
	"compress/flate"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"voxelcade/world"
)

func TestSectionsOfEveryPacking(t *testing.T) {
	// These take 4, 5, 7 and 9 bits, and the last has more kinds than a byte holds.
	for _, kinds := range []int{2, 17, 100, 400} {
		want := blockMap{}
		onlyLight := tags{"Y": byteTag(-1), "SkyLight": bytesTag(make([]byte, 2048))}.tag()
		model := mustDecode(t, regionOf(
			zlibChunk(-33, 64, olderChunk(-33, 64, onlyLight, want.randomSection(-33, 0, 64, kinds).olderSection(0, false))),
			zlibChunk(-34, 64, olderChunk(-34, 64, want.randomSection(-34, 1, 64, kinds).olderSection(1, true))),
			zlibChunk(-34, 65, newerChunk(-34, 65, want.randomSection(-34, -4, 65, kinds).section(-4))),
		))
		expectBlocks(t, model, want)
	}
}

func TestASectionMayHaveMoreBitsThanItNeeds(t *testing.T) {
	want := blockMap{}
	blocks := want.randomSection(0, 0, 0, 3)
	section := tags{"Y": byteTag(0), "Palette": paletteTag(blocks.names...), "BlockStates": blocks.packed(6, false)}.tag()
	expectBlocks(t, mustDecode(t, regionOf(zlibChunk(0, 0, olderChunk(0, 0, section)))), want)
}

func TestEveryFormOfPalette(t *testing.T) {
	alternate := packedTag(slices.Repeat([]int{0, 1}, 2048), 4, true)
	slab := tags{"id": textTag("minecraft:slab"), "properties": tags{"type": textTag("top")}.tag()}.tag()
	chunk := newerChunk(0, 0,
		sectionTag(0, tags{"palette": paletteTag("create:shaft")}),
		sectionTag(1, tags{"palette": listTag(textTag("minecraft:cave_air"), textTag("minecraft:dirt")), "data": alternate}),
		sectionTag(2, tags{"palette": listTag(tags{"": textTag("minecraft:dirt")}.tag(), slab), "data": alternate}),
	)
	var asked []string
	blocks := func(state BlockState) (Material, bool) {
		asked = append(asked, state.Name+state.Properties["type"])
		return Material{}, false
	}
	model, err := Open(writeTemporary(t, "any name", regionOf(zlibChunk(0, 0, chunk))), Options{Blocks: blocks})
	must(t, err)
	expectEqual(t, "the blocks that were met", strings.Join(asked, " "), "create:shaft dirt dirt slabtop")
	expectEqual(t, "the count of voxels", model.Voxels(), 4096+2048+4096)
	expectEqual(t, "the count of materials, with air", len(model.Materials), 4)
}

func TestAnUnknownBlockHasAStableHue(t *testing.T) {
	expectEqual(t, "the colour", unknownBlock("create:shaft").Color, opaque(76, 191, 151))
	if unknownBlock("create:shaft").Color == unknownBlock("create:shafts").Color {
		t.Error("two names have one colour")
	}
}

// writeFolder writes files by their paths in a new folder, and returns that.
func writeFolder(t *testing.T, files map[string][]byte) string {
	t.Helper()
	folder := t.TempDir()
	for name, data := range files {
		path := filepath.Join(folder, name)
		must(t, os.MkdirAll(filepath.Dir(path), 0o755))
		must(t, os.WriteFile(path, data, 0o644))
	}
	return folder
}

// smallWorld has a chunk in each kind of compression, on both sides of a region's border.
func smallWorld(regionFolder string) (files map[string][]byte, want blockMap) {
	want = blockMap{}
	document := func(x int) []byte {
		return newerChunk(x, 0, want.randomSection(int64(x), -1, 0, 3).section(-1)).document()
	}
	return map[string][]byte{
		regionFolder + "/r.-1.0.mca": regionOf(
			storedChunk{-1, 0, chunkGzip, gzipped(document(-1))},
			storedChunk{-2, 0, externalChunk + chunkZlib, nil},
		),
		regionFolder + "/c.-2.0.mcc": deflated(document(-2)),
		regionFolder + "/r.0.0.mca": regionOf(
			storedChunk{0, 0, chunkUncompressed, document(0)},
			storedChunk{1, 0, chunkLZ4, lz4Framed(document(1))},
		),
		regionFolder + "/r.5.5.mca":     nil,
		regionFolder + "/r.0.0.mca.bak": []byte("not a region"),
	}, want
}

func TestAWorldsFolderWithEveryCompression(t *testing.T) {
	for _, regionFolder := range []string{"region", ".", "dimensions/minecraft/overworld/region"} {
		files, want := smallWorld(regionFolder)
		var shares []float64
		model, err := Open(writeFolder(t, files), Options{Progress: func(share float64) { shares = append(shares, share) }})
		must(t, err)
		expectBlocks(t, model, want)
		if !slices.Equal(shares, []float64{0.25, 0.5, 0.75, 1}) {
			t.Errorf("the progress was %v", shares)
		}
	}
}

func TestABoxIsCutFromAWorld(t *testing.T) {
	files, want := smallWorld("region")
	files["region/r.9.9.mca"] = []byte("damage outside the box")
	maps.DeleteFunc(want, func(p world.Pos, _ string) bool {
		return p.X < -3 || p.X > 20 || p.Y < -9 || p.Y > -2 || p.Z < 5 || p.Z > 7
	})
	folder := writeFolder(t, files)
	model, err := Open(folder, Options{Box: &Box{From: world.Pos{X: 20, Y: -9, Z: 7}, To: world.Pos{X: -3, Y: -2, Z: 5}}})
	must(t, err)
	expectBlocks(t, model, want)

	_, err = Open(filepath.Join(folder, "region/r.0.0.mca"), Options{Box: &Box{From: world.Pos{X: 99}, To: world.Pos{X: 99}}})
	if err == nil || !strings.Contains(err.Error(), "x from 0 to 31 and z from 0 to 15") {
		t.Errorf("a box that misses gives %v", err)
	}
}

func TestABoxIsCutFromAnyFile(t *testing.T) {
	path := writeTemporary(t, "cube.vol", volFile(3, 1, 2, []byte{1, 2, 3, 4, 5, 6}))
	model, err := Open(path, Options{Box: &Box{From: world.Pos{X: 1, Z: 1}, To: world.Pos{X: 9, Y: 9, Z: 9}}})
	must(t, err)
	expectVoxels(t, model, voxelMap{{X: 1, Z: 1}: 5, {X: 2, Z: 1}: 6})
}

var numberedSection = tags{"Y": byteTag(0), "Blocks": bytesTag(make([]byte, 4096)), "Data": bytesTag(make([]byte, 2048))}.tag()

func TestOldChunksAmongNewOnesAreCounted(t *testing.T) {
	model := mustDecode(t, regionOf(zlibChunk(0, 0, olderChunk(0, 0, numberedSection)), zlibChunk(1, 2, stoneChunk(1, 2))))
	expectEqual(t, "the count of voxels", model.Voxels(), 4096)
	expectNotes(t, model, Note{OldChunks, 1})
}

func TestSpongeSchematics(t *testing.T) {
	size := world.Pos{X: 35, Y: 3, Z: 7}
	want := blockMap{}
	blocks := want.randomBox(world.Pos{}, size, 300)
	for _, data := range [][]byte{blocks.sponge(2, size).gzipped(), blocks.sponge(3, size).gzipped(), blocks.sponge(3, size).document()} {
		expectBlocks(t, mustDecode(t, data), want)
	}
}

func TestPropertiesOfASchematicsBlock(t *testing.T) {
	state := parseBlockState("minecraft:oak_slab[type=top,waterlogged=false]")
	if state.Name != "oak_slab" || !maps.Equal(state.Properties, map[string]string{"type": "top", "waterlogged": "false"}) {
		t.Errorf("it is read as %v", state)
	}
}

// twoRegionLitematic has one region with positive sizes and one with negative ones.
func twoRegionLitematic() (file tags, want blockMap) {
	want = blockMap{}
	tower := want.randomBox(world.Pos{X: 1, Y: 2, Z: 3}, world.Pos{X: 2, Y: 9, Z: 3}, 2)
	cellar := want.randomBox(world.Pos{X: -34, Y: -3, Z: 5}, world.Pos{X: 33, Y: 3, Z: 2}, 20)
	return litematicOf(tags{
		"tower":  tower.litematicRegion(posTag(1, 2, 3), posTag(2, 9, 3)),
		"cellar": cellar.litematicRegion(posTag(-2, -1, 5), posTag(-33, -3, 2)),
	}), want
}

func TestALitematicOfSeveralRegions(t *testing.T) {
	file, want := twoRegionLitematic()
	model := mustDecode(t, file.gzipped())
	expectBlocks(t, model, want)
	exported := exportGLB(t, model, ExportOptions{})
	expectEqual(t, "the tree of nodes", exported.tree(0), "(cellar tower)")
	expectGLBSurface(t, model, exported, true)
}

func TestThinBlocksAreShapedOrLeftOut(t *testing.T) {
	size := world.Pos{X: 3, Y: 1, Z: 1}
	file := blockBox{names: []string{"stone", "slab", "door"}, indices: []int{0, 1, 2}}.sponge(2, size).gzipped()
	looks := map[string]BlockLook{"slab": {Shape: world.Slab, State: world.Upper}, "door": {Shape: world.Panel}}
	options := Options{Blocks: func(state BlockState) (Material, bool) { return Material{Opacity: 1, Block: looks[state.Name]}, true }}
	path := writeTemporary(t, "a.schem", file)

	model, err := Open(path, options)
	must(t, err)
	expectEqual(t, "the faces of three cubes", model.Count().Faces, 14)
	grid := model.ShapedGrid()
	chunk := grid.Chunk(world.Key{})
	expectEqual(t, "the slab's shape", grid.Palette().Block(chunk.At(1)).ShapeIn(chunk.State(1)), world.UpperSlab)

	options.Bare = true
	model, err = Open(path, options)
	must(t, err)
	expectEqual(t, "the bare size", model.Size, world.Pos{X: 2, Y: 1, Z: 1})
}

func TestFoldersThatAreRefused(t *testing.T) {
	oneChunk := regionOf(zlibChunk(0, 0, stoneChunk(0, 0)))
	for want, files := range map[string]map[string][]byte{
		"Bedrock":                 {"db/CURRENT": nil, "level.dat": nil},
		"McRegion":                {"region/r.0.0.mcr": oneChunk},
		"no Minecraft regions":    {"level.dat": nil},
		"r.1.0.mca, that is cut":  {"region/r.0.0.mca": oneChunk, "region/r.1.0.mca": oneChunk[:8000]},
		"c.0.0.mcc, which is mis": {"r.0.0.mca": regionOf(storedChunk{0, 0, externalChunk + chunkZlib, nil})},
	} {
		expectRefusalInLittleMemory(t, writeFolder(t, files), want)
	}
}

func TestAVastWorldIsRefusedByItsHeaders(t *testing.T) {
	var header []byte
	for slot := range 1024 {
		header = append(append(header, bigEndian(2+slot, 3)...), 1)
	}
	folder := t.TempDir()
	for x := range 21 {
		path := filepath.Join(folder, fmt.Sprintf("r.%d.0.mca", x))
		must(t, os.WriteFile(path, header, 0o644))
		must(t, os.Truncate(path, 1026*4096))
	}
	expectRefusalInLittleMemory(t, folder, "21504 chunks to read, more than 20480, with x from 0 to 10751")
}

func TestATallWorldIsRefusedBeforeItTakesItsMemory(t *testing.T) {
	// Each chunk has a section in each of 64 of our own, so these fill twice the limit.
	var sections []tag
	for y := range 64 {
		sections = append(sections, sectionTag(2*y, tags{"palette": paletteTag("stone")}))
	}
	column := deflated(tags{"sections": listTag(sections...)}.document())
	var chunks []storedChunk
	for i := range 256 {
		chunks = append(chunks, storedChunk{i % 16 * 2, i / 16 * 2, chunkZlib, column})
	}
	file := regionOf(chunks...)
	folder := writeFolder(t, map[string][]byte{"r.0.0.mca": file, "r.0.1.mca": file, "r.1.0.mca": file, "r.1.1.mca": file})
	var furthest float64
	_, err := Open(folder, Options{Progress: func(share float64) { furthest = share }})
	if !errors.Is(err, errTooManyChunks) || furthest > 0.1 {
		t.Errorf("after %v of the work: %v", furthest, err)
	}
}

func TestAThinWallIsRefusedByItsSize(t *testing.T) {
	const height, length = 65535, 513
	longs := (2*height*length + 63) / 64
	region := tags{
		"Size":              posTag(1, height, length),
		"BlockStatePalette": paletteTag("stone"),
		"BlockStates":       slices.Concat([]byte{12}, bigEndian(longs, 4), make([]byte, 8*longs)),
	}
	path := writeTemporary(t, "wall.litematic", litematicOf(tags{"wall": region.tag()}).gzipped())
	expectRefusalInLittleMemory(t, path, "32768 chunks")
}

func badMinecraftFiles() []badFile {
	return slices.Concat(olderMinecraftFiles(), badRegions(), badSchematics())
}

func olderMinecraftFiles() []badFile {
	mcRegion := tags{"Level": tags{"Blocks": bytesTag(make([]byte, 32768))}.tag()}
	oldLitematic := litematicOf(tags{})
	oldLitematic["MinecraftDataVersion"] = intTag(1343)
	return []badFile{
		{"beta.mcr", regionOf(zlibChunk(0, 0, mcRegion)), "McRegion"},
		{"numbered.mca", regionOf(zlibChunk(0, 0, olderChunk(0, 0, numberedSection))), "1.2 to 1.12"},
		{"mcedit.schem", tags{"Width": shortTag(1), "Blocks": bytesTag([]byte{1})}.gzipped(), "MCEdit"},
		{"old.litematic", oldLitematic.gzipped(), "1.12 or older"},
		{"house.mcstructure", []byte("\x0a\x00\x00\x03\x0e\x00format_version\x01\x00\x00\x00"), "Bedrock"},
		{"world.mcworld", []byte("PK\x03\x04 db/CURRENT"), "Bedrock"},
		{"world.zip", []byte("PK\x03\x04 region/r.0.0.mca"), "unpack"},
		{"level.dat", tags{"Data": tags{}.tag()}.gzipped(), "world's folder"},
		{"structure.nbt", tags{"blocks": listTag(), "size": listTag()}.gzipped(), "structure block"},
		{"entities.mca", regionOf(zlibChunk(0, 0, tags{"Position": intTag(0), "Entities": listTag()})), "region folder"},
	}
}

func badRegions() []badFile {
	withSection := func(section tag) []byte { return regionOf(zlibChunk(0, 0, newerChunk(0, 0, section))) }
	twoKinds := paletteTag("a", "b")
	sharedSector := regionOf(zlibChunk(0, 0, stoneChunk(0, 0)))
	copy(sharedSector[4:], sharedSector[:4])
	hugeLZ4 := slices.Concat([]byte("LZ4Block\x26"), ints(1, 1<<30, 0), []byte{0})
	return []badFile{
		{"no-chunks.mca", regionOf(), "no chunks"},
		{"shared-sector.mca", sharedSector, "overlap"},
		{"custom-compression.mca", regionOf(storedChunk{1, 2, 127, []byte{0}}), "x 16, z 32 that has compression 127"},
		{"bad-stream.mca", regionOf(storedChunk{0, 0, chunkZlib, []byte("nonsense")}), "decompressed"},
		{"huge-lz4.mca", regionOf(storedChunk{0, 0, chunkLZ4, hugeLZ4}), "30 MiB"},
		{"few-words.mca", withSection(sectionTag(0, tags{"palette": twoKinds, "data": packedTag([]int{1}, 4, true)})), "1 words"},
		{"past-palette.mca", withSection(blockBox{[]string{"a", "b"}, slices.Repeat([]int{2}, 4096)}.section(0)), "not in its palette"},
		{"not-a-block.mca", withSection(sectionTag(0, tags{"palette": listTag(intTag(1))})), "not a block"},
	}
}

func badSchematics() []badFile {
	oneBlock := blockBox{names: []string{"a"}, indices: []int{0}}
	one := world.Pos{X: 1, Y: 1, Z: 1}
	withData := func(data tag) []byte { return tags{"BlockData": data}.gzipped() }
	deep := slices.Concat([]byte{9}, slices.Repeat([]byte{9, 0, 0, 0, 1}, 1000), []byte{0, 0, 0, 0, 0})
	manyCompounds := slices.Concat([]byte{9, 10}, bigEndian(maxNBTTags, 4), make([]byte, maxNBTTags))
	vastRegion := litematicOf(tags{"a": oneBlock.litematicRegion(posTag(0, 0, 0), posTag(-60000, 60000, 60000))})
	farApart := litematicOf(tags{
		"a": oneBlock.litematicRegion(posTag(-1<<31, 0, 0), posTag(1, 1, 1)),
		"b": oneBlock.litematicRegion(posTag(1<<31-1, 0, 0), posTag(1, 1, 1)),
	})
	return []badFile{
		{"text.schem", gzipped([]byte("some text")), "no Minecraft schematic"},
		{"huge-bytes.schem", withData(slices.Concat([]byte{7}, bigEndian(1<<31-1, 4))), "cut off"},
		{"huge-longs.schem", withData(slices.Concat([]byte{12}, bigEndian(1<<31-1, 4))), "cut off"},
		{"negative-ints.schem", withData(slices.Concat([]byte{11}, bigEndian(-1, 4))), "not well formed"},
		{"huge-list.schem", withData(slices.Concat([]byte{9, 0}, bigEndian(1<<31-1, 4))), "not well formed"},
		{"deep.schem", withData(deep), "nested"},
		{"many-tags.schem", withData(manyCompounds), "tags"},
		{"wrong-type.schem", withData(textTag("a")), "wrong type"},
		{"vast.schem", oneBlock.sponge(2, world.Pos{X: 65535, Y: 65535, Z: 65535}).gzipped(), "65535x65535x65535, and has 1 blocks"},
		{"past-palette.schem", blockBox{names: []string{"a"}, indices: []int{1}}.sponge(3, one).gzipped(), "not in its palette"},
		{"future.schem", oneBlock.sponge(4, one).gzipped(), "version 4"},
		{"vast.litematic", vastRegion.gzipped(), "too few blocks"},
		{"far-apart.litematic", farApart.gzipped(), "voxels across"},
	}
}

// endlessDeflate returns a stream of zeros, without the header of its format, that is never finished.
func endlessDeflate(mebibytes int) []byte {
	var block bytes.Buffer
	w, _ := flate.NewWriter(&block, flate.BestSpeed)
	_, _ = w.Write(make([]byte, 1<<20))
	_ = w.Flush()
	return bytes.Repeat(block.Bytes(), mebibytes)
}

func TestWhatExpandsWithoutEndIsRefused(t *testing.T) {
	const gzipHeader, zlibHeader = "\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\x00", "\x78\x01"
	schematic := append([]byte(gzipHeader), endlessDeflate(1000)...)
	expectRefusalInLittleMemory(t, writeTemporary(t, "a.schem", schematic), "expands to more than 256 MiB")
	region := regionOf(storedChunk{0, 0, chunkZlib, append([]byte(zlibHeader), endlessDeflate(100)...)})
	expectRefusalInLittleMemory(t, writeTemporary(t, "r.0.0.mca", region), "expands to more than 30 MiB")
}
