package store

import (
	"encoding/binary"
	"slices"
	"sync"

	"github.com/klauspost/compress/zstd"

	"voxelcade/world"
)

const errGarbledChunk = flaw("a chunk is garbled")

// encode writes the count, each gap between indices, the low byte of each block's number, each state,
// and then the high byte of each number unless those are all 0. Like runs compress best apart.
func (l *materialList) encode(voxels []world.Voxel) []byte {
	if len(voxels) == 0 {
		return nil
	}
	raw := binary.AppendUvarint(make([]byte, 0, 3*len(voxels)+16), uint64(len(voxels)))
	var next uint16
	for _, voxel := range voxels {
		raw = binary.AppendUvarint(raw, uint64(voxel.Index-next))
		next = voxel.Index + 1
	}
	highBytes := make([]byte, len(voxels))
	var number uint16
	for i, voxel := range voxels {
		if i == 0 || voxel.Material != voxels[i-1].Material {
			number = l.number(voxel.Material)
		}
		raw = append(raw, byte(number))
		highBytes[i] = byte(number >> 8)
	}
	for _, voxel := range voxels {
		raw = append(raw, byte(voxel.State))
	}
	if slices.Max(highBytes) != 0 {
		raw = append(raw, highBytes...)
	}
	return compress(raw)
}

func (l *materialList) decode(blob []byte) ([]world.Voxel, error) {
	if len(blob) == 0 {
		return nil, nil
	}
	raw, err := expand(blob)
	if err != nil {
		return nil, errGarbledChunk
	}
	voxels, rest, err := decodeIndices(raw)
	if err != nil {
		return nil, err
	}
	count := len(voxels)
	if len(rest) != 2*count && len(rest) != 3*count {
		return nil, errGarbledChunk
	}
	lowBytes := rest[:count]
	states := rest[count : 2*count]
	highBytes := rest[2*count:]
	for i := range voxels {
		number := int(lowBytes[i])
		if len(highBytes) > 0 {
			number |= int(highBytes[i]) << 8
		}
		if number >= len(l.materials) {
			return nil, errGarbledChunk
		}
		voxels[i].Material = l.materials[number]
		voxels[i].State = world.State(states[i])
	}
	return voxels, nil
}

// decodeIndices returns voxels that have only their Index, and the bytes that follow the last gap.
func decodeIndices(raw []byte) (voxels []world.Voxel, rest []byte, err error) {
	count, size := binary.Uvarint(raw)
	if size <= 0 || count > world.ChunkVolume {
		return nil, nil, errGarbledChunk
	}
	rest = raw[size:]
	voxels = make([]world.Voxel, count)
	var next uint64
	for i := range voxels {
		gap, size := binary.Uvarint(rest)
		if size <= 0 || gap >= world.ChunkVolume-next {
			return nil, nil, errGarbledChunk
		}
		voxels[i].Index = uint16(next + gap)
		next += gap + 1
		rest = rest[size:]
	}
	return voxels, rest, nil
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
