package terraintest

import (
	"hash/fnv"
	"math/bits"
	"os"
	"os/exec"
	"runtime"
	"sync"
	"testing"

	"voxelcade/world"
	"voxelcade/world/terrain"
)

// KeysAtAndUnder returns eight chunks of each level at a point of the surface, and chunks of every stratum under it.
func KeysAtAndUnder(spot world.Pos) []world.Key {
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

// Digest generates some chunks on a number of goroutines, forwards or backwards, and hashes them.
func Digest(g terrain.Generator, keys []world.Key, workers int, backwards bool) uint64 {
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
	for material := range world.Material(blocks.Len()) {
		hash := fnv.New64a()
		hash.Write([]byte(blocks.Block(material).Name))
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

// CheckDigest fails a test unless some chunks of seed 1 have a digest, in whatever order they are made.
func CheckDigest(t *testing.T, version int, keys []world.Key, want uint64) {
	t.Helper()
	for _, workers := range []int{1, 8} {
		backwards := workers > 1
		if got := Digest(Open(version, 1), keys, workers, backwards); got != want {
			t.Errorf("%d workers, backwards=%v: %#x; a released version must never change", workers, backwards, got)
		}
	}
}

// GoForArm64 runs the go command for Linux on arm64, and returns what it printed.
func GoForArm64(args ...string) ([]byte, error) {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "GOARCH=arm64", "GOOS=linux", "CGO_ENABLED=0")
	return command.CombinedOutput()
}

// CheckDigestOnArm64 runs the calling package's test of its digest under an emulator. Only a soak does.
func CheckDigestOnArm64(t *testing.T) {
	t.Helper()
	if !IsSoak() || runtime.GOOS != "linux" {
		t.Skip("make soak runs this, on Linux")
	}
	if output, err := GoForArm64("test", "-count=1", "-exec=qemu-aarch64", "-run=InAnyOrder", "."); err != nil {
		t.Errorf("%v\n%s", err, output)
	}
}
