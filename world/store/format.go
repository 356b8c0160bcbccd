package store

import (
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/klauspost/compress/zstd"

	"voxelcade/world"
	"voxelcade/world/terrain"
)

const (
	// Format is the version of the files that this release writes, and the newest that it reads.
	Format = 1
	// application marks a database as a world: "Vxcd".
	application = 0x56786364
	// maxBlob is the most bytes that a chunk or a record may hold.
	maxBlob = 64 << 20
)

var schema = fmt.Sprintf(`
PRAGMA application_id = %d;
PRAGMA user_version = %d;
CREATE TABLE world (
	seed INTEGER NOT NULL, creative INTEGER NOT NULL, generator INTEGER NOT NULL, created INTEGER NOT NULL, saved INTEGER NOT NULL,
	ticks INTEGER NOT NULL, chunks INTEGER NOT NULL, x INTEGER NOT NULL, y INTEGER NOT NULL, z INTEGER NOT NULL
) STRICT;
CREATE TABLE materials (id INTEGER PRIMARY KEY, name TEXT NOT NULL) STRICT;
CREATE TABLE chunks (level INTEGER, x INTEGER, z INTEGER, y INTEGER, voxels BLOB, PRIMARY KEY (level, x, z, y)) STRICT, WITHOUT ROWID;
CREATE TABLE records (name TEXT, x INTEGER, z INTEGER, y INTEGER, data BLOB NOT NULL, PRIMARY KEY (name, x, z, y)) STRICT, WITHOUT ROWID;
`, application, Format)

// Header is what a world says of itself.
type Header struct {
	Seed      int64
	Creative  bool
	Generator int // the version of the terrain under the edits
	Created   time.Time
	Saved     time.Time
	Ticks     int64     // played
	Chunks    int64     // edited, at level 0
	Centre    world.Pos // where the player was last
}

// querier is a database or a transaction.
type querier interface {
	Prepare(query string) (*sql.Stmt, error)
	Query(query string, args ...any) (*sql.Rows, error)
	QueryRow(query string, args ...any) *sql.Row
}

// readHeader also checks that this release understands the file.
func readHeader(q querier) (h Header, err error) {
	var id, format, created, saved int64
	switch err := q.QueryRow("SELECT * FROM pragma_application_id, pragma_user_version").Scan(&id, &format); {
	case err != nil:
		return h, err
	case id != application || format < 1:
		return h, flaw("it is not a world")
	case format > Format:
		return h, novelty(fmt.Sprintf("its format is %d, and this one reads up to %d", format, Format))
	}
	err = q.QueryRow("SELECT seed, creative, generator, created, saved, ticks, chunks, x, y, z FROM world").
		Scan(&h.Seed, &h.Creative, &h.Generator, &created, &saved, &h.Ticks, &h.Chunks, &h.Centre.X, &h.Centre.Y, &h.Centre.Z)
	h.Created, h.Saved = time.UnixMilli(created), time.UnixMilli(saved)
	switch {
	case errors.Is(err, sql.ErrNoRows):
		return h, flaw("its seed is missing")
	case err == nil && h.Generator < 1:
		return h, flaw("its terrain has no version")
	case err == nil && h.Generator > terrain.Version:
		return h, novelty(fmt.Sprintf("its terrain is version %d, and this one makes up to %d", h.Generator, terrain.Version))
	}
	return h, err
}

// materials maps a file's numbers to those of a palette, by name. A file numbers its materials as it first meets them.
type materials struct {
	palette *world.Palette
	byID    []world.Material
	ids     [256]int // one more than each material's number, or 0
}

func readMaterials(q querier, palette *world.Palette) (*materials, error) {
	m := &materials{palette: palette}
	rows, err := q.Query("SELECT id, name FROM materials ORDER BY id")
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var id int
		var name string
		if err := rows.Scan(&id, &name); err != nil {
			return nil, err
		}
		material, known := palette.Find(name)
		if !known {
			return nil, novelty(fmt.Sprintf("this one has no block called %q", name))
		}
		if m.ids[material] != 0 || int(m.id(material)) != id {
			return nil, flaw("its list of materials is out of order")
		}
	}
	return m, rows.Err()
}

// id returns the number of a material, and gives it one if need be.
func (m *materials) id(material world.Material) byte {
	if m.ids[material] == 0 {
		m.byID = append(m.byID, material)
		m.ids[material] = len(m.byID)
	}
	return byte(m.ids[material] - 1)
}

// encode writes the count, each gap between indices, each material, and then each state. Like runs compress best apart.
func (m *materials) encode(voxels []world.Voxel) []byte {
	if len(voxels) == 0 {
		return nil
	}
	raw, next := binary.AppendUvarint(make([]byte, 0, 3*len(voxels)+16), uint64(len(voxels))), uint16(0)
	for _, v := range voxels {
		raw, next = binary.AppendUvarint(raw, uint64(v.Index-next)), v.Index+1
	}
	for _, v := range voxels {
		raw = append(raw, m.id(v.Material))
	}
	for _, v := range voxels {
		raw = append(raw, byte(v.State))
	}
	return compress(raw)
}

func (m *materials) decode(blob []byte) ([]world.Voxel, error) {
	const garbled = flaw("a chunk is garbled")
	if len(blob) == 0 {
		return nil, nil
	}
	raw, err := expand(blob)
	count, size := binary.Uvarint(raw)
	if err != nil || size <= 0 || count > world.ChunkVolume {
		return nil, garbled
	}
	voxels, next := make([]world.Voxel, count), uint64(0)
	raw = raw[size:]
	for i := range voxels {
		gap, size := binary.Uvarint(raw)
		if size <= 0 || gap >= world.ChunkVolume-next {
			return nil, garbled
		}
		voxels[i].Index, next, raw = uint16(next+gap), next+gap+1, raw[size:]
	}
	if len(raw) != 2*len(voxels) {
		return nil, garbled
	}
	for i := range voxels {
		if int(raw[i]) >= len(m.byID) {
			return nil, garbled
		}
		voxels[i].Material, voxels[i].State = m.byID[raw[i]], world.State(raw[len(voxels)+i])
	}
	return voxels, nil
}

// The options are constant, so neither of these can fail. Every frame carries a checksum.
var (
	encoder = sync.OnceValue(func() *zstd.Encoder {
		e, _ := zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1), zstd.WithEncoderCRC(true), zstd.WithWindowSize(1<<18))
		return e
	})
	decoder = sync.OnceValue(func() *zstd.Decoder {
		d, _ := zstd.NewReader(nil, zstd.WithDecoderMaxMemory(maxBlob), zstd.WithDecoderConcurrency(0))
		return d
	})
)

func compress(raw []byte) []byte { return encoder().EncodeAll(raw, nil) }

func expand(blob []byte) ([]byte, error) {
	raw, err := decoder().DecodeAll(blob, nil)
	if err != nil || len(raw) == 0 {
		return nil, flaw("a record is garbled")
	}
	return raw, nil
}
