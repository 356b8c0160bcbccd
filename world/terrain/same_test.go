package terrain_test

import (
	"hash/fnv"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"slices"
	"sync"
	"testing"

	"voxelcade/assets"
	"voxelcade/world"
	"voxelcade/world/terrain"
)

func generator(seed int64) *terrain.Generator {
	return terrain.New(seed, assets.Endless().Terrain, assets.Endless().Palette)
}

// region is chunks of every level and stratum, near the origin and a billion blocks from it.
func region() (keys []world.Key) {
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
	return keys
}

func digest(workers int, backwards bool) uint64 {
	g, keys := generator(1), region()
	chunks, order := make([]*world.Chunk, len(keys)), make(chan int, len(keys))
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
	sum := fnv.New64a()
	for _, c := range chunks {
		sum.Write(c.Voxels(new(world.Voxels)).Bytes()[:])
	}
	return sum.Sum64()
}

// Any change to the terrain or its tables changes this.
const regionDigest = 0x537bfc7aa2ff18ac

func TestTheWorldIsTheSameInAnyOrder(t *testing.T) {
	for _, workers := range []int{1, 8} {
		for _, backwards := range []bool{false, true} {
			if got := digest(workers, backwards); got != regionDigest {
				t.Errorf("%d workers, backwards=%v: %#x", workers, backwards, got)
			}
		}
	}
}

func onArm64(args ...string) *exec.Cmd {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "GOARCH=arm64", "GOOS=linux", "CGO_ENABLED=0")
	return cmd
}

func TestNoMultiplyIsFusedOnArm64(t *testing.T) {
	out, err := onArm64("build", "-gcflags=-S", ".", "../noise").CombinedOutput()
	if err != nil || !regexp.MustCompile(`\bFMULS\b`).Match(out) {
		t.Fatalf("no assembly: %v\n%.2000s", err, out)
	}
	var lines []string
	for _, match := range regexp.MustCompile(`(\w+\.go:\d+)\)\s+FN?M(ADD|SUB)[SD]\b`).FindAllSubmatch(out, -1) {
		lines = append(lines, string(match[1]))
	}
	if slices.Sort(lines); len(lines) > 0 {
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
