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

// VolHeaderBytes is the length of what starts a .vol file: three little-endian uint32 for X, Y and Z. The voxels follow.
const VolHeaderBytes = 12

// Volume is the content of a .vol file: a box of voxels with air all around it. Zero is air, and every other value is opaque.
type Volume struct {
	X, Y, Z int
	// In Voxels, x runs fastest, then z, then y.
	Voxels []byte
}

// Model returns what Load would make of the volume's file. It panics if Voxels is too short for the size.
func (v *Volume) Model(name string) *Model {
	model, err := readVolVoxels(bytes.NewReader(v.Voxels), v.size())
	if err != nil {
		panic("vox: a Volume has fewer voxels than its size calls for")
	}
	model.Name = name
	return model
}

func (v *Volume) size() world.Pos { return world.Pos{X: int64(v.X), Y: int64(v.Y), Z: int64(v.Z)} }

// Save writes the volume as a .vol file, whole or not at all.
func (v *Volume) Save(path string) error {
	if !fitsVol(v.size()) || len(v.Voxels) != v.X*v.Y*v.Z {
		return fmt.Errorf("cannot write %s: %d voxels are given as %dx%dx%d; %s", path, len(v.Voxels), v.X, v.Y, v.Z, volSizeRule)
	}
	writeContent := func(w *bufio.Writer) {
		writeVolHeader(w, v.size())
		write(w, v.Voxels)
	}
	return replaceFiles(context.Background(), outputFile{path, writeContent})
}

var volSizeRule = fmt.Sprintf("a .vol file has from 1 to %d voxels a side", maxEdge)

func fitsVol(size world.Pos) bool {
	return min(size.X, size.Y, size.Z) >= 1 && max(size.X, size.Y, size.Z) <= maxEdge
}

// parseVolHeader returns the size that a header states, if the file is as long as that calls for.
func parseVolHeader(header []byte, fileBytes int64) (world.Pos, error) {
	if len(header) < VolHeaderBytes {
		return world.Pos{}, errCutOff
	}
	edge := func(axis int) int64 { return int64(binary.LittleEndian.Uint32(header[wordBytes*axis:])) }
	size := world.Pos{X: edge(0), Y: edge(1), Z: edge(2)}
	if !fitsVol(size) {
		return size, fmt.Errorf("gives its size as %dx%dx%d; %s", size.X, size.Y, size.Z, volSizeRule)
	}
	needed := size.X * size.Y * size.Z
	present := fileBytes - VolHeaderBytes
	if present == needed {
		return size, nil
	}
	fault := "is cut off"
	if present > needed {
		fault = "is too long"
	}
	return size, fmt.Errorf("%s: %dx%dx%d calls for %d voxels, and it has %d; write it again",
		fault, size.X, size.Y, size.Z, needed, present)
}

// readVolVoxels cuts voxels into chunks as it reads them, a layer at a time.
func readVolVoxels(r io.Reader, size world.Pos) (*Model, error) {
	model := &Model{
		Format:    "raw volume",
		Size:      size,
		Materials: volMaterials(),
		chunks:    map[world.Key]voxelChunk{},
	}
	layer := make([]byte, size.X*size.Z)
	var air [world.ChunkSize]byte
	for y := range size.Y {
		if err := readFull(r, layer); err != nil {
			return nil, err
		}
		for start, row := range chunkRows(layer, size, y) {
			if bytes.Equal(row, air[:len(row)]) {
				continue
			}
			voxels, exists := model.chunks[start.Key(0)]
			if !exists {
				voxels = newVoxelChunk()
				model.chunks[start.Key(0)] = voxels
			}
			copy(voxels.low[start.Index():], row)
		}
	}
	model.Stored = model.Voxels()
	return model, nil
}

// chunkRows cuts the rows of layer y at the borders of chunks. It yields where each piece starts, and the piece.
func chunkRows(layer []byte, size world.Pos, y int64) iter.Seq2[world.Pos, []byte] {
	return func(yield func(world.Pos, []byte) bool) {
		for z := range size.Z {
			row := layer[z*size.X:][:size.X]
			for x := int64(0); x < size.X; x += world.ChunkSize {
				end := min(x+world.ChunkSize, size.X)
				if !yield(world.Pos{X: x, Y: y, Z: z}, row[x:end]) {
					return
				}
			}
		}
	}
}

func writeVolHeader(w *bufio.Writer, size world.Pos) {
	write(w, appendWords(nil, uint32(size.X), uint32(size.Y), uint32(size.Z)))
}

// Volume returns the box around the model as bytes. If it has more materials than a byte holds, the most alike share one.
func (m *Model) Volume() (*Volume, error) {
	if !fitsVol(m.Size) {
		return nil, fmt.Errorf("%s is %dx%dx%d, and %s; cut a smaller box", m.Name, m.Size.X, m.Size.Y, m.Size.Z, volSizeRule)
	}
	volume := &Volume{X: int(m.Size.X), Y: int(m.Size.Y), Z: int(m.Size.Z)}
	volume.Voxels = make([]byte, 0, volume.X*volume.Y*volume.Z)
	for layer := range m.byteLayers() {
		volume.Voxels = append(volume.Voxels, layer...)
	}
	return volume, nil
}

// writeVol writes the box around a model, which must fit the format.
func (m *Model) writeVol(w *bufio.Writer) {
	writeVolHeader(w, m.Size)
	for layer := range m.byteLayers() {
		if !write(w, layer) {
			return
		}
	}
}

// byteLayers yields the layers of the box around a model, from the bottom up. Each is valid until the next.
func (m *Model) byteLayers() iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		palette := m.bytePalette()
		layer := make([]byte, m.Size.X*m.Size.Z)
		for y := range m.Size.Y {
			clear(layer)
			for start, row := range chunkRows(layer, m.Size, y) {
				voxels, exists := m.chunks[start.Key(0)]
				if !exists {
					continue
				}
				for x := range row {
					row[x] = palette.indexOf[voxels.at(start.Index()+x)]
				}
			}
			if !yield(layer) {
				return
			}
		}
	}
}

func readVol(in source, size world.Pos) (*Model, error) {
	return readVolVoxels(io.NewSectionReader(in, VolHeaderBytes, in.Size()), size)
}
