package cache

import (
	"sync"
	"sync/atomic"
	"testing"

	"voxelcade/world"
)

func TestItComputesOnceAndStaysSmall(t *testing.T) {
	var calls atomic.Int64
	c := New(16, func(k world.Key) int64 {
		calls.Add(1)
		return 2 * k.X
	})
	var all sync.WaitGroup
	for range 8 {
		all.Go(func() { c.Get(world.Key{X: -1}) })
	}
	all.Wait()
	for x := range int64(100) {
		if c.Get(world.Key{X: x}) != 2*x || c.Get(world.Key{X: -1}) != -2 {
			t.Fatalf("a wrong value at %d", x)
		}
	}
	if held := len(c.recent) + len(c.older); calls.Load() != 101 || held > 16 {
		t.Errorf("%d calls for 101 keys, and %d held", calls.Load(), held)
	}
}
