package terrain1_test

import (
	"fmt"
	"hash/fnv"
	"math/bits"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"slices"
	"sync"
	"testing"

	"voxelcade/world"
	"voxelcade/world/terrain/terrain1"
)

// releasedDigest is the digest of the sample chunks of seed 1. Saved worlds depend on them, so it must never change.
const releasedDigest uint64 = 0xae6c833f65b4ee16

// sampleKeys is chunks of every level and stratum, near the origin and a billion blocks from it, and of every plan.
var sampleKeys = sync.OnceValue(func() []world.Key {
	g := newGenerator(1)
	var keys []world.Key
	startX, startZ := g.Start()
	for _, spot := range []world.Pos{{X: startX, Z: startZ}, {X: 100, Z: -150}, {X: 4750, Z: -7000}, {X: 1e9, Z: -1e9}} {
		spot.Y = g.Ground(spot.X, spot.Z)
		keys = append(keys, keysAtAndUnder(spot)...)
	}
	uses := []string{"ruin", "giant tree", "shrine", "wind stone", "monument", "flight", "foot", "hall", "gallery", "porch"}
	for _, building := range exampleBuildings(g, 1, uses...) {
		keys = append(keys, keysOfBuilding(building)...)
	}
	// Some of these chunks hold vaults and perils.
	for i := range int64(150) {
		keys = append(keys, world.Key{X: i, Y: -8 - i%25})
	}
	return keys
})

// keysAtAndUnder returns eight chunks of each level at a point of the surface, and chunks of every stratum under it.
func keysAtAndUnder(spot world.Pos) []world.Key {
	var keys []world.Key
	for level := range 9 {
		for corner := range int64(8) {
			keys = append(keys, spot.Key(level).Offset(corner&1, corner>>1&1, corner>>2))
		}
	}
	for spot.Y = -30; spot.Y > -1100; spot.Y -= 130 {
		keys = append(keys, spot.Key(0))
	}
	return keys
}

// keysOfBuilding returns every fine chunk that a building may touch, and one chunk of each coarse level that may show it.
func keysOfBuilding(building terrain1.Building) []world.Key {
	var keys []world.Key
	lo, hi := building.Lo.Key(0), building.Hi.Key(0)
	for chunk := range pointsBetween(world.Pos{X: lo.X, Y: lo.Y, Z: lo.Z}, world.Pos{X: hi.X, Y: hi.Y, Z: hi.Z}) {
		keys = append(keys, world.Key{X: chunk.X, Y: chunk.Y, Z: chunk.Z})
	}
	for level := 1; level <= 4; level++ {
		keys = append(keys, building.Origin.Key(level))
	}
	return keys
}

// digest generates the sample chunks on some goroutines, forwards or backwards, and hashes them.
func digest(g *terrain1.Generator, workers int, backwards bool) uint64 {
	keys := sampleKeys()
	order := make(chan int, len(keys))
	for i := range keys {
		if backwards {
			order <- len(keys) - 1 - i
		} else {
			order <- i
		}
	}
	close(order)
	chunks := make([]*world.Chunk, len(keys))
	var group sync.WaitGroup
	for range workers {
		group.Go(func() {
			for i := range order {
				chunks[i] = g.Chunk(keys[i])
			}
		})
	}
	group.Wait()
	return hashChunks(chunks, g.Blocks(0))
}

// hashChunks hashes the states and the names of the blocks, since names are what saves go by.
func hashChunks(chunks []*world.Chunk, blocks *world.BlockTable) uint64 {
	nameHashes := make([]uint64, world.MaterialCount)
	for _, name := range append(terrain1.BlockNames(), "air") {
		material, _ := blocks.Find(name)
		hash := fnv.New64a()
		hash.Write([]byte(name))
		nameHashes[material] = hash.Sum64()
	}
	var sum uint64
	for _, chunk := range chunks {
		for i := range world.ChunkVolume {
			voxel := nameHashes[chunk.At(i)] ^ uint64(chunk.State(i))
			sum = (bits.RotateLeft64(sum, 5) ^ voxel) * 0x9e3779b97f4a7c15
		}
	}
	return sum
}

func TestTheWorldIsTheSameInAnyOrder(t *testing.T) {
	for _, workers := range []int{1, 8} {
		for _, backwards := range []bool{false, true} {
			if got := digest(newGenerator(1), workers, backwards); got != releasedDigest {
				t.Errorf("%d workers, backwards=%v: %#x; a released version must never change", workers, backwards, got)
			}
		}
	}
}

// A saved world holds only its edits, so the land under them must not move when the game's blocks change.
func TestOnlyTheNamesOfTheBlocksMatter(t *testing.T) {
	for _, change := range []struct {
		added   int
		allLike world.Block
	}{
		{added: 0, allLike: world.Block{Solid: true}},
		{added: 2, allLike: world.Block{Class: world.Cutout, Liquid: true}},
		// With this many, the terrain's materials no longer fit a byte.
		{added: 1000, allLike: world.Block{Class: world.Shaped, Shape: world.Cross}},
	} {
		names := terrain1.BlockNames()
		for i := range change.added {
			names = append(names, fmt.Sprint("new block ", i))
		}
		slices.Reverse(names)
		g := newGeneratorWith(1, blocksLike(t, change.allLike, names))
		if got := digest(g, 2, false); got != releasedDigest {
			t.Errorf("the digest is %#x after the change %+v", got, change)
		}
	}
}

func TestAMissingBlockIsNamed(t *testing.T) {
	names := slices.DeleteFunc(terrain1.BlockNames(), func(name string) bool { return name == "basalt" })
	_, err := terrain1.New(1, blocksLike(t, world.Block{}, names))
	if err == nil || err.Error() != `terrain 1 needs a block named "basalt"` {
		t.Errorf("the error is %v", err)
	}
}

// blocksLike returns a table of blocks that differ only in their names.
func blocksLike(t *testing.T, model world.Block, names []string) *world.BlockTable {
	t.Helper()
	var blocks []world.Block
	for _, name := range names {
		model.Name = name
		blocks = append(blocks, model)
	}
	table, err := world.NewBlockTable(blocks)
	if err != nil {
		t.Fatal(err)
	}
	return table
}

func goForArm64(args ...string) ([]byte, error) {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "GOARCH=arm64", "GOOS=linux", "CGO_ENABLED=0")
	return command.CombinedOutput()
}

func TestNoMultiplyIsFusedOnArm64(t *testing.T) {
	plainMultiply := regexp.MustCompile(`\bFMULS\b`)
	fusedMultiply := regexp.MustCompile(`(\w+\.go:\d+)\)\s+FN?M(ADD|SUB)[SD]\b`)
	assembly, err := goForArm64("build", "-gcflags=-S", "../...", "../../noise")
	if err != nil || !plainMultiply.Match(assembly) {
		t.Fatalf("no assembly: %v\n%.2000s", err, assembly)
	}
	var lines []string
	for _, match := range fusedMultiply.FindAllSubmatch(assembly, -1) {
		lines = append(lines, string(match[1]))
	}
	slices.Sort(lines)
	if len(lines) > 0 {
		t.Errorf("a product feeds a sum without a conversion at %v", slices.Compact(lines))
	}
}

func TestTheWorldIsTheSameOnArm64(t *testing.T) {
	if os.Getenv("VOXELCADE_SOAK") == "" || runtime.GOOS != "linux" {
		t.Skip("make soak runs this, on Linux")
	}
	if output, err := goForArm64("test", "-count=1", "-exec=qemu-aarch64", "-run=InAnyOrder", "."); err != nil {
		t.Errorf("%v\n%s", err, output)
	}
}
