package vox

import (
	"bufio"
	"encoding/binary"
	"encoding/json"
	"math"
)

const (
	glbVersion          = 2
	glbHeaderBytes      = 12
	glbChunkHeaderBytes = 8
)

// quadTriangles lists the corners of the two triangles that make a quad.
var quadTriangles = [...]uint32{0, 1, 2, 0, 2, 3}

// fitsShortIndices reports whether 16 bits number the corners of some quads. The highest such number is reserved.
func fitsShortIndices(quads int) bool { return quadCorners*quads <= math.MaxUint16 }

// writeGLB writes binary glTF: a header, a chunk of JSON, and a chunk with the buffer that the JSON describes.
func (s *surface) writeGLB(w *bufio.Writer) {
	description := s.describeGLTF()
	text, err := json.Marshal(description)
	if err != nil {
		// It is plain data and every number is finite, so this is a programmer's mistake.
		panic(err)
	}
	for len(text)%wordBytes != 0 {
		text = append(text, ' ')
	}
	textBytes := uint32(len(text))
	bufferBytes := uint32(description.Buffers[0].Length)
	fileBytes := glbHeaderBytes + 2*glbChunkHeaderBytes + textBytes + bufferBytes

	write(w, appendWords([]byte("glTF"), glbVersion, fileBytes))
	write(w, glbChunkHeader("JSON", textBytes))
	write(w, text)
	write(w, glbChunkHeader("BIN\x00", bufferBytes))
	for _, quads := range s.usedMaterials() {
		if !s.writePositions(w, quads) || !writeNormals(w, quads) || !writeIndices(w, len(quads)) {
			return
		}
	}
}

func glbChunkHeader(id string, length uint32) []byte { return append(appendWords(nil, length), id...) }

func (s *surface) writePositions(w *bufio.Writer, quads []quad) (ok bool) {
	for _, q := range quads {
		data := w.AvailableBuffer()
		for _, corner := range s.corners(q) {
			data = appendVector(data, float32(corner[0]), float32(corner[1]), float32(corner[2]))
		}
		if !write(w, data) {
			return false
		}
	}
	return true
}

func writeNormals(w *bufio.Writer, quads []quad) (ok bool) {
	for _, q := range quads {
		normal := q.face.Normal()
		data := w.AvailableBuffer()
		for range quadCorners {
			data = appendVector(data, float32(normal.X), float32(normal.Y), float32(normal.Z))
		}
		if !write(w, data) {
			return false
		}
	}
	return true
}

func writeIndices(w *bufio.Writer, quads int) (ok bool) {
	short := fitsShortIndices(quads)
	for i := range uint32(quads) {
		data := w.AvailableBuffer()
		for _, corner := range quadTriangles {
			index := quadCorners*i + corner
			if short {
				data = binary.LittleEndian.AppendUint16(data, uint16(index))
			} else {
				data = appendWords(data, index)
			}
		}
		if !write(w, data) {
			return false
		}
	}
	return true
}

func appendVector(data []byte, x, y, z float32) []byte {
	return appendWords(data, math.Float32bits(x), math.Float32bits(y), math.Float32bits(z))
}

func appendWords(data []byte, words ...uint32) []byte {
	for _, word := range words {
		data = binary.LittleEndian.AppendUint32(data, word)
	}
	return data
}
