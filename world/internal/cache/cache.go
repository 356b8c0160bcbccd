// Package cache keeps the most recently used results of a function of a chunk's key.
package cache

import (
	"sync"

	"voxelcade/world"
)

// Cache is safe for any number of goroutines. When two ask for the same key at
// once, one computes it and the other waits.
type Cache[V any] struct {
	compute func(world.Key) V

	mu             sync.Mutex
	generationSize int
	// Whatever is used goes in recent. When that is full, it takes the place of older, whose entries are dropped.
	recent, older map[world.Key]*entry[V]
}

type entry[V any] struct {
	once  sync.Once
	value V
}

// New returns a cache of at most size results of compute.
func New[V any](size int, compute func(world.Key) V) *Cache[V] {
	return &Cache[V]{
		compute:        compute,
		generationSize: size / 2,
		recent:         map[world.Key]*entry[V]{},
		older:          map[world.Key]*entry[V]{},
	}
}

// Resize changes how many results are kept. Any that are too many go as new ones come.
func (c *Cache[V]) Resize(size int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.generationSize = size / 2
}

// Get returns the result for k.
func (c *Cache[V]) Get(k world.Key) V {
	c.mu.Lock()
	e := c.recent[k]
	if e == nil {
		e = c.older[k]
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
	e.once.Do(func() {}) // This keeps Get from computing the value.
	c.mu.Lock()
	defer c.mu.Unlock()
	c.add(k, e)
}

// Forget drops the result for k, so that the next Get computes it again.
func (c *Cache[V]) Forget(k world.Key) {
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.recent, k)
	delete(c.older, k)
}

func (c *Cache[V]) add(k world.Key, e *entry[V]) {
	if len(c.recent) >= c.generationSize {
		clear(c.older)
		c.recent, c.older = c.older, c.recent
	}
	c.recent[k] = e
}
