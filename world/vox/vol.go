package vox

import (
	"bufio"
	"bytes"
	"context"
	"encoding/binary"
	"fmt"
	"io"
	"iter"

	"voxelcade/world"
)

// VolHeaderBytes is the bytes that start a .vol file: three little-endian uint32 for X, Y and Z. The voxels follow.
const VolHeaderBytes = 12

// Volume is the content of a .vol file: a box of voxels with air all around it. Zero is air, and every other value is opaque.
type Volume struct {
	X, Y, Z int
	Voxels  []byte // x runs fastest, then z, then y
}

// Model returns what Load would make of the volume's file. It panics if Voxels is too short for the size.
func (v *Volume) Model(name string) *Model {
	m, err := readRows(bytes.NewReader(v.Voxels), v.size())
	if err != nil {
		panic("vox: a Volume has fewer voxels than its size calls for")
	}
	m.Name = name
	return m
}

func (v *Volume) size() world.Pos { return world.Pos{X: int64(v.X), Y: int64(v.Y), Z: int64(v.Z)} }

// Save writes the volume as a .vol file, whole or not at all.
func (v *Volume) Save(path string) error {
	if !fitsVol(v.size()) || len(v.Voxels) != v.X*v.Y*v.Z {
		return fmt.Errorf("cannot write %s: %d voxels are given as %dx%dx%d; %s", path, len(v.Voxels), v.X, v.Y, v.Z, volRule)
	}
	return replace(context.Background(), output{path, func(w *bufio.Writer) {
		writeVolHeader(w, v.size())
		put(w, v.Voxels)
	}})
}

var volRule = fmt.Sprintf("a .vol file has from 1 to %d voxels a side", maxEdge)

func fitsVol(size world.Pos) bool {
	return min(size.X, size.Y, size.Z) >= 1 && max(size.X, size.Y, size.Z) <= maxEdge
}

// volSize returns the size that a header states, if the file is as long as that calls for.
func volSize(head []byte, length int64) (world.Pos, error) {
	if len(head) < VolHeaderBytes {
		return world.Pos{}, errCutOff
	}
	edge := func(a int) int64 { return int64(binary.LittleEndian.Uint32(head[4*a:])) }
	size := world.Pos{X: edge(0), Y: edge(1), Z: edge(2)}
	if !fitsVol(size) {
		return size, fmt.Errorf("gives its size as %dx%dx%d; %s", size.X, size.Y, size.Z, volRule)
	}
	if want, have := size.X*size.Y*size.Z, length-VolHeaderBytes; have != want {
		fault := "is cut off"
		if have > want {
			fault = "is too long"
		}
		return size, fmt.Errorf("%s: %dx%dx%d calls for %d voxels, and it has %d; write it again", fault, size.X, size.Y, size.Z, want, have)
	}
	return size, nil
}

func readVol(head []byte, r io.Reader, length int64) (*Model, error) {
	size, err := volSize(head, length)
	if err != nil {
		return nil, err
	}
	return readRows(r, size)
}

// readRows cuts voxels into chunks as it reads them, a layer at a time.
func readRows(r io.Reader, size world.Pos) (*Model, error) {
	m := &Model{Format: "raw volume", Size: size, Materials: volMaterials(), voxels: map[world.Key]*world.ByteVoxels{}}
	layer := make([]byte, size.X*size.Z)
	var air [world.ChunkSize]byte
	for y := range size.Y {
		if err := readFull(r, layer); err != nil {
			return nil, err
		}
		for p, row := range chunkRows(layer, size, y) {
			if bytes.Equal(row, air[:len(row)]) {
				continue
			}
			v := m.voxels[p.Key(0)]
			if v == nil {
				v = new(world.ByteVoxels)
				m.voxels[p.Key(0)] = v
			}
			copy(v[p.Index():], row)
		}
	}
	m.Stored = m.Voxels()
	return m, nil
}

// chunkRows yields the runs of layer y that each lie in one chunk, and where they start.
func chunkRows(layer []byte, size world.Pos, y int64) iter.Seq2[world.Pos, []byte] {
	return func(yield func(world.Pos, []byte) bool) {
		for z := range size.Z {
			row := layer[z*size.X:][:size.X]
			for x := int64(0); x < size.X; x += world.ChunkSize {
				if !yield(world.Pos{X: x, Y: y, Z: z}, row[x:min(x+world.ChunkSize, size.X)]) {
					return
				}
			}
		}
	}
}

func writeVolHeader(w *bufio.Writer, size world.Pos) {
	put(w, appendWords(nil, uint32(size.X), uint32(size.Y), uint32(size.Z)))
}

// writeVol writes the box around a model, which must fit.
func (m *Model) writeVol(w *bufio.Writer) {
	writeVolHeader(w, m.Size)
	layer := make([]byte, m.Size.X*m.Size.Z)
	for y := range m.Size.Y {
		clear(layer)
		for p, row := range chunkRows(layer, m.Size, y) {
			if v := m.voxels[p.Key(0)]; v != nil {
				copy(row, v[p.Index():])
			}
		}
		put(w, layer)
	}
}
