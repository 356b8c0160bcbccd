package store

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"hash/crc32"

	"voxelcade/world"
	"voxelcade/world/live"
)

const (
	// Format is the version of the files that this release writes, and the newest that it reads.
	Format = 2
	// application marks a database as a world: "Vxcd".
	application = 0x56786364
	// maxBlob is the most bytes that a chunk or a record may hold.
	maxBlob = 64 << 20
)

// The store itself knows of these records.
var (
	// Thumbnail holds a small JPEG of the player's last view.
	Thumbnail = live.RecordKey{Name: "thumbnail"}
	// Player is in every world that has been played, so one without it is damaged.
	Player = live.RecordKey{Name: "player"}
)

// A checksum cannot show that a row is gone, as it is once a bit of its key has flipped. So each
// table has an index that lists its keys and sums a second time, and every look-up asks both.
var schema = fmt.Sprintf(`
PRAGMA application_id = %d;
PRAGMA user_version = %d;
CREATE TABLE world (
	copy INTEGER PRIMARY KEY, id TEXT NOT NULL, seed INTEGER NOT NULL, creative INTEGER NOT NULL, generator INTEGER NOT NULL,
	created INTEGER NOT NULL, saved INTEGER NOT NULL, ticks INTEGER NOT NULL, chunks INTEGER NOT NULL,
	x INTEGER NOT NULL, y INTEGER NOT NULL, z INTEGER NOT NULL, materials TEXT NOT NULL, sum INTEGER NOT NULL
) STRICT;
CREATE TABLE chunks (
	level INTEGER, x INTEGER, z INTEGER, y INTEGER, sum INTEGER NOT NULL, voxels BLOB, PRIMARY KEY (level, x, z, y)
) STRICT, WITHOUT ROWID;
CREATE TABLE records (
	name TEXT, x INTEGER, z INTEGER, y INTEGER, sum INTEGER NOT NULL, data BLOB NOT NULL, PRIMARY KEY (name, x, z, y)
) STRICT, WITHOUT ROWID;
CREATE INDEX chunks_sums ON chunks (level, x, z, y, sum);
CREATE INDEX records_sums ON records (name, x, z, y, sum);
`, application, Format)

// table is one of the two that hold rows.
type table uint8

const (
	chunksTable table = iota
	recordsTable
)

// tables gives the SQL names of each. The column called first is followed in the key by x, z and y.
var tables = [...]struct{ name, first, blob, levelAndName string }{
	chunksTable:  {"chunks", "level", "voxels", "level, ''"},
	recordsTable: {"records", "name", "data", "0, name"},
}

// rowKey names a chunk or a record.
type rowKey struct {
	table table
	// Only a chunk has a level, and only a record has a name.
	level   int
	name    string
	x, y, z int64
}

func chunkKey(k world.Key) rowKey {
	return rowKey{table: chunksTable, level: k.Level, x: k.X, y: k.Y, z: k.Z}
}

func recordKey(k live.RecordKey) rowKey {
	return rowKey{table: recordsTable, name: k.Name, x: k.At.X, y: k.At.Y, z: k.At.Z}
}

func (k rowKey) chunk() world.Key { return world.Key{X: k.x, Y: k.y, Z: k.z, Level: k.level} }

// isBlocks reports whether the row is a chunk of level 0. Coarser chunks are derived from those.
func (k rowKey) isBlocks() bool { return k.table == chunksTable && k.level == 0 }

// columns returns the key as the arguments of a statement.
func (k rowKey) columns() []any {
	if k.table == chunksTable {
		return []any{k.level, k.x, k.z, k.y}
	}
	return []any{k.name, k.x, k.z, k.y}
}

func (k rowKey) String() string {
	if k.table == chunksTable {
		return fmt.Sprintf("the chunk %d,%d,%d of level %d", k.x, k.y, k.z, k.level)
	}
	return fmt.Sprintf("the record %.40q at %d,%d,%d", k.name, k.x, k.y, k.z)
}

// compareKeys gives the order of the file, in which writing is quickest.
func compareKeys(a, b rowKey) int {
	return cmp.Or(
		cmp.Compare(a.table, b.table), cmp.Compare(a.level, b.level), cmp.Compare(a.name, b.name),
		cmp.Compare(a.x, b.x), cmp.Compare(a.z, b.z), cmp.Compare(a.y, b.y),
	)
}

// rowSet holds compressed rows. A chunk with no blob only marks that edits are near, and a record with none is deleted.
type rowSet map[rowKey][]byte

// exists reports whether a key with this blob is a row of the file.
func (k rowKey) exists(blob []byte) bool { return k.table == chunksTable || len(blob) > 0 }

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

// checksum covers the world's identity too, so that a row of another world is never taken for one of its own.
func checksum(id ID, key rowKey, blob []byte) int64 {
	head := make([]byte, 0, 96)
	head = append(head, id[:]...)
	for _, n := range [...]int64{int64(key.level), key.x, key.y, key.z} {
		head = binary.LittleEndian.AppendUint64(head, uint64(n))
	}
	head = append(head, key.name...)
	sum := crc32.Checksum(head, castagnoli)
	return int64(crc32.Update(sum, castagnoli, blob))
}

// encodeChanges compresses a commit. It adds to the materials any that are new.
func encodeChanges(c *live.Changes, m *materialList) (rowSet, error) {
	rows := make(rowSet, len(c.Chunks)+len(c.Records))
	for key, voxels := range c.Chunks {
		rows[chunkKey(key)] = m.encode(voxels)
	}
	for key, data := range c.Records {
		switch {
		case len(data) > maxBlob:
			return nil, fmt.Errorf("%s is too large", recordKey(key))
		case len(data) == 0:
			rows[recordKey(key)] = nil
		default:
			rows[recordKey(key)] = compress(data)
		}
	}
	return rows, nil
}
