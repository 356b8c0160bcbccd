package render

// lingerFrames is how long a model, a table of materials or a buffer stays on the GPU unused.
const lingerFrames = 240

type gpuObject interface{ free() }

// gpuCache keeps the GPU's copy of each thing that frames list, and frees it once they have stopped.
type gpuCache[Source comparable, Object gpuObject] struct {
	entries map[Source]*cacheEntry[Object]
	upload  func(Source) Object
	// lingerFrames is how many frames an entry may go unused.
	lingerFrames uint64
}

type cacheEntry[Object gpuObject] struct {
	object        Object
	lastUsedFrame uint64
}

func newGPUCache[Source comparable, Object gpuObject](linger uint64, upload func(Source) Object) gpuCache[Source, Object] {
	return gpuCache[Source, Object]{entries: map[Source]*cacheEntry[Object]{}, upload: upload, lingerFrames: linger}
}

// require notes that a frame lists something, and uploads it if it is new.
func (c *gpuCache[Source, Object]) require(source Source, frameNumber uint64) Object {
	entry := c.entries[source]
	if entry == nil {
		entry = &cacheEntry[Object]{object: c.upload(source)}
		c.entries[source] = entry
	}
	entry.lastUsedFrame = frameNumber
	return entry.object
}

// get returns the copy of something that this frame has required.
func (c *gpuCache[Source, Object]) get(source Source) Object { return c.entries[source].object }

func (c *gpuCache[Source, Object]) count() int { return len(c.entries) }

func (c *gpuCache[Source, Object]) expire(frameNumber uint64) {
	for source, entry := range c.entries {
		if entry.lastUsedFrame+c.lingerFrames < frameNumber {
			entry.object.free()
			delete(c.entries, source)
		}
	}
}

func (c *gpuCache[Source, Object]) free() {
	for _, entry := range c.entries {
		entry.object.free()
	}
	clear(c.entries)
}
