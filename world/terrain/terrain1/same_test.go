package terrain1_test

import (
	"hash/fnv"
	"math/bits"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"slices"
	"sync"
	"testing"

	"voxelcade/assets"
	"voxelcade/world"
	"voxelcade/world/terrain/terrain1"
)

func generator(seed int64) *terrain1.Generator {
	return generatorWith(seed, assets.Endless().Palette)
}

func generatorWith(seed int64, palette *world.BlockTable) *terrain1.Generator {
	g, err := terrain1.New(seed, palette)
	if err != nil {
		panic(err)
	}
	return g.(*terrain1.Generator)
}

// region is chunks of every level and stratum, near the origin and a billion blocks from it, and of every plan.
var region = sync.OnceValue(func() (keys []world.Key) {
	g := generator(1)
	x, z := g.Start()
	for _, home := range []world.Pos{{X: x, Z: z}, {X: 100, Z: -150}, {X: 4750, Z: -7000}, {X: 1e9, Z: -1e9}} {
		home.Y = g.Ground(home.X, home.Z)
		for level := range 9 {
			for i := range int64(8) {
				keys = append(keys, home.Key(level).Offset(i&1, i>>1&1, i>>2))
			}
		}
		for home.Y = -30; home.Y > -1100; home.Y -= 130 {
			keys = append(keys, home.Key(0))
		}
	}
	for _, b := range examples(g, 1, append(landmarks, "flight", "foot", "hall", "gallery", "porch")...) {
		lo, hi := b.Lo.Key(0), b.Hi.Key(0)
		each(world.Pos{X: lo.X, Y: lo.Y, Z: lo.Z}, world.Pos{X: hi.X, Y: hi.Y, Z: hi.Z}, func(p world.Pos) { keys = append(keys, world.Key{X: p.X, Y: p.Y, Z: p.Z}) })
		for level := 1; level <= 4; level++ {
			keys = append(keys, b.At.Key(level))
		}
	}
	for i := range int64(150) { // for vaults and perils
		keys = append(keys, world.Key{X: i, Y: -8 - i%25})
	}
	return keys
})

func digest(g *terrain1.Generator, workers int, backwards bool) uint64 {
	keys := region()
	chunks := make([]*world.Chunk, len(keys))
	order := make(chan int, len(keys))
	for i := range keys {
		if backwards {
			i = len(keys) - 1 - i
		}
		order <- i
	}
	close(order)
	var all sync.WaitGroup
	for range workers {
		all.Go(func() {
			for i := range order {
				chunks[i] = g.Chunk(keys[i])
			}
		})
	}
	all.Wait()
	return digestOf(chunks, g.Palette(0))
}

// digestOf hashes states and the names of blocks, which saves go by.
func digestOf(chunks []*world.Chunk, palette *world.BlockTable) (sum uint64) {
	var names [256]uint64
	for m := range names {
		name := fnv.New64a()
		name.Write([]byte(palette.Block(world.Material(m)).Name))
		names[m] = name.Sum64()
	}
	for _, c := range chunks {
		for i := range world.ChunkVolume {
			m := c.At(i)
			sum = (bits.RotateLeft64(sum, 5) ^ names[m] ^ uint64(c.State(i))) * 0x9e3779b97f4a7c15
		}
	}
	return sum
}

// pinned is the digest of the region. Any change to the terrain or its tables changes it.
const pinned uint64 = 0xae6c833f65b4ee16

func TestTheWorldIsTheSameInAnyOrder(t *testing.T) {
	for _, workers := range []int{1, 8} {
		for _, backwards := range []bool{false, true} {
			if got := digest(generator(1), workers, backwards); got != pinned {
				t.Errorf("%d workers, backwards=%v: %#x; a released version must never change", workers, backwards, got)
			}
		}
	}
}

// A saved world holds only its edits, so the land under them must not move when the game's blocks change.
func TestOnlyTheNamesOfTheBlocksMatter(t *testing.T) {
	names := append(terrain1.BlockNames(), "a new block", "another new block")
	slices.Reverse(names)
	for _, model := range []world.Block{
		{Solid: true},
		{Class: world.Cutout, Liquid: true},
		{Class: world.Shaped, Shape: world.Cross},
	} {
		if got := digest(generatorWith(1, paletteOf(t, names, model)), 2, false); got != pinned {
			t.Errorf("the digest is %#x when every block is like %+v", got, model)
		}
	}
}

func TestAMissingBlockIsNamed(t *testing.T) {
	names := slices.DeleteFunc(terrain1.BlockNames(), func(name string) bool { return name == "basalt" })
	_, err := terrain1.New(1, paletteOf(t, names, world.Block{}))
	if err == nil || err.Error() != `terrain 1 needs a block named "basalt"` {
		t.Errorf("the error is %v", err)
	}
}

// paletteOf returns a palette of blocks that differ only in their names.
func paletteOf(t *testing.T, names []string, model world.Block) *world.BlockTable {
	t.Helper()
	var blocks []world.Block
	for _, name := range names {
		model.Name = name
		blocks = append(blocks, model)
	}
	palette, err := world.NewBlockTable(blocks)
	if err != nil {
		t.Fatal(err)
	}
	return palette
}

func onArm64(args ...string) *exec.Cmd {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "GOARCH=arm64", "GOOS=linux", "CGO_ENABLED=0")
	return cmd
}

func TestNoMultiplyIsFusedOnArm64(t *testing.T) {
	out, err := onArm64("build", "-gcflags=-S", ".", "../../noise").CombinedOutput()
	if err != nil || !regexp.MustCompile(`\bFMULS\b`).Match(out) {
		t.Fatalf("no assembly: %v\n%.2000s", err, out)
	}
	var lines []string
	for _, match := range regexp.MustCompile(`(\w+\.go:\d+)\)\s+FN?M(ADD|SUB)[SD]\b`).FindAllSubmatch(out, -1) {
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
	if out, err := onArm64("test", "-count=1", "-exec=qemu-aarch64", "-run=InAnyOrder", ".").CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, out)
	}
}
