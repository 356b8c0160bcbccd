package vox

import (
	"bufio"
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"voxelcade/world"
)

// maxSharedVertices is how many recent vertices are remembered for quads to share. It bounds the memory that a huge export takes.
const maxSharedVertices = 1 << 18

// writeOBJ writes a Wavefront OBJ file whose materials are in the named MTL file.
func (s *surface) writeOBJ(w *bufio.Writer, mtlName string) {
	fmt.Fprintln(w, "# Voxelcade: one unit a voxel, Y up")
	fmt.Fprintf(w, "mtllib %s\n", mtlName)
	fmt.Fprintf(w, "o %s\n", objectName(s.model.Name))
	for face := range world.Faces {
		normal := face.Normal()
		fmt.Fprintf(w, "vn %d %d %d\n", normal.X, normal.Y, normal.Z)
	}
	encoder := objEncoder{vertexNumbers: map[vertex]int64{}}
	for index, quads := range s.usedMaterials() {
		fmt.Fprintf(w, "usemtl %s\n", materialName(index))
		for _, q := range quads {
			lines := encoder.appendQuad(w.AvailableBuffer(), s.corners(q), q.face)
			if !write(w, lines) {
				return
			}
		}
	}
}

func objectName(modelName string) string {
	replaceUnsafe := func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '-' {
			return r
		}
		return '_'
	}
	return cmp.Or(strings.Map(replaceUnsafe, modelName), "model")
}

// objEncoder turns quads into lines. The format numbers vertices and normals from 1, in the order of their lines.
type objEncoder struct {
	vertexNumbers   map[vertex]int64
	verticesWritten int64
}

// appendQuad appends a line for each corner that is new, and then one for the quad.
func (e *objEncoder) appendQuad(lines []byte, corners [quadCorners]vertex, face world.Face) []byte {
	if len(e.vertexNumbers) > maxSharedVertices {
		clear(e.vertexNumbers)
	}
	var numbers [quadCorners]int64
	for i, corner := range corners {
		number, known := e.vertexNumbers[corner]
		if !known {
			e.verticesWritten++
			number = e.verticesWritten
			e.vertexNumbers[corner] = number
			lines = appendVertexLine(lines, corner)
		}
		numbers[i] = number
	}
	return appendFaceLine(lines, numbers, face)
}

func appendVertexLine(lines []byte, position vertex) []byte {
	lines = append(lines, 'v')
	for _, coordinate := range position {
		lines = append(lines, ' ')
		lines = strconv.AppendInt(lines, int64(coordinate), 10)
	}
	return append(lines, '\n')
}

func appendFaceLine(lines []byte, vertexNumbers [quadCorners]int64, face world.Face) []byte {
	normalNumber := '1' + byte(face)
	lines = append(lines, 'f')
	for _, number := range vertexNumbers {
		lines = append(lines, ' ')
		lines = strconv.AppendInt(lines, number, 10)
		lines = append(lines, '/', '/', normalNumber)
	}
	return append(lines, '\n')
}
