package live

const (
	// cachedRecordBytes is the least that the cache may hold. Each anchor needs room for the records of its chunks.
	cachedRecordBytes          = 4 << 20
	cachedRecordBytesPerAnchor = 256 << 10
	// cacheEntryBytes is roughly what an entry takes besides its data.
	cacheEntryBytes = 128
)

// recordCache keeps the records that were used most recently. A nil *recordData stands for one that does not exist.
type recordCache struct {
	// Whatever is used goes in recent. When that has generationBytes, it takes the place of older, whose entries are dropped.
	recent, older   map[RecordKey]*recordData
	recentBytes     int
	generationBytes int
}

func newRecordCache() recordCache {
	return recordCache{
		recent:          map[RecordKey]*recordData{},
		older:           map[RecordKey]*recordData{},
		generationBytes: cachedRecordBytes / 2,
	}
}

func (c *recordCache) get(key RecordKey) (data *recordData, found bool) {
	data, found = c.recent[key]
	if found {
		return data, true
	}
	data, found = c.older[key]
	if found {
		c.put(key, data)
	}
	return data, found
}

func (c *recordCache) put(key RecordKey, data *recordData) {
	if old, found := c.recent[key]; found {
		c.recentBytes -= old.cacheBytes()
	}
	c.recentBytes += data.cacheBytes()
	if c.recentBytes > c.generationBytes {
		clear(c.older)
		c.recent, c.older = c.older, c.recent
		c.recentBytes = data.cacheBytes()
	}
	c.recent[key] = data
}
