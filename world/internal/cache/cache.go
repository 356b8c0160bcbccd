// Package cache keeps the most recently used results of a function of a chunk's key.
package cache

import (
	"sync"

	"voxelcade/world"
)

// Cache is safe for any number of goroutines. When two ask for the same key at
// once, one computes it and the other waits.
type Cache[V any] struct {
	compute  func(world.Key) V
	half     int
	mu       sync.Mutex
	hot, old map[world.Key]*entry[V]
}

type entry[V any] struct {
	once  sync.Once
	value V
}

// New returns a cache of at most size results of compute.
func New[V any](size int, compute func(world.Key) V) *Cache[V] {
	return &Cache[V]{compute: compute, half: size / 2, hot: map[world.Key]*entry[V]{}, old: map[world.Key]*entry[V]{}}
}

// Get returns the result for k.
func (c *Cache[V]) Get(k world.Key) V {
	c.mu.Lock()
	e := c.hot[k]
	if e == nil {
		e = c.old[k]
		if e == nil {
			e = new(entry[V])
		}
		c.add(k, e)
	}
	c.mu.Unlock()
	e.once.Do(func() { e.value = c.compute(k) })
	return e.value
}

// Put replaces the result for k. A Get that is under way may still return the old one.
func (c *Cache[V]) Put(k world.Key, value V) {
	e := &entry[V]{value: value}
	e.once.Do(func() {})
	c.mu.Lock()
	defer c.mu.Unlock()
	c.add(k, e)
}

// Forget drops the result for k, so that the next Get computes it again.
func (c *Cache[V]) Forget(k world.Key) {
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.hot, k)
	delete(c.old, k)
}

func (c *Cache[V]) add(k world.Key, e *entry[V]) {
	if len(c.hot) >= c.half {
		clear(c.old)
		c.hot, c.old = c.old, c.hot
	}
	c.hot[k] = e
}
