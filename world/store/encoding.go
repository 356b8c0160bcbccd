package store

import (
	"encoding/binary"
	"fmt"
	"slices"
	"sync"

	"github.com/klauspost/compress/zstd"

	"voxelcade/world"
)

// materials maps a file's numbers to those of a palette, by name. A file numbers its materials as it first meets them.
type materials struct {
	palette *world.Palette
	byID    []world.Material
	ids     [256]int // one more than each material's number, or 0
}

// findMaterials looks up a file's list of names in a palette.
func findMaterials(names []string, palette *world.Palette) (*materials, error) {
	m := &materials{palette: palette}
	for _, name := range names {
		material, known := palette.Find(name)
		if !known {
			return nil, novelty(fmt.Sprintf("this one has no block called %q", name))
		}
		if m.ids[material] != 0 {
			return nil, flaw("it lists a material twice")
		}
		m.id(material)
	}
	return m, nil
}

func (m *materials) names() []string {
	names := make([]string, len(m.byID))
	for id, material := range m.byID {
		names[id] = m.palette.Block(material).Name
	}
	return names
}

// clone returns a list that can grow while other goroutines read this one.
func (m *materials) clone() *materials {
	return &materials{palette: m.palette, byID: slices.Clone(m.byID), ids: m.ids}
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
	raw := binary.AppendUvarint(make([]byte, 0, 3*len(voxels)+16), uint64(len(voxels)))
	var next uint16
	for _, v := range voxels {
		raw = binary.AppendUvarint(raw, uint64(v.Index-next))
		next = v.Index + 1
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
		voxels[i].Index = uint16(next + gap)
		next += gap + 1
		raw = raw[size:]
	}
	if len(raw) != 2*len(voxels) {
		return nil, garbled
	}
	for i := range voxels {
		if int(raw[i]) >= len(m.byID) {
			return nil, garbled
		}
		voxels[i].Material = m.byID[raw[i]]
		voxels[i].State = world.State(raw[len(voxels)+i])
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
