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

// writeOBJ writes a Wavefront OBJ file whose materials are in the named MTL file. Each vertex is written once.
func (m *Model) writeOBJ(w *bufio.Writer, s *surface, mtlName string) {
	fmt.Fprintln(w, "# Voxelcade: one unit a voxel, Y up")
	fmt.Fprintf(w, "mtllib %s\n", mtlName)
	fmt.Fprintf(w, "o %s\n", objectName(m.Name))
	for v := range s.corners.number() {
		if !write(w, appendVertexLine(w.AvailableBuffer(), s.placed(v))) {
			return
		}
	}
	for face := range world.Faces {
		normal := face.Normal()
		fmt.Fprintf(w, "vn %d %d %d\n", normal.X, normal.Y, normal.Z)
	}
	for material, quads := range s.sortedBatches() {
		fmt.Fprintf(w, "usemtl %s\n", m.materialName(material))
		for o := range s.outlines(quads) {
			if !write(w, s.appendFaces(w.AvailableBuffer(), o)) {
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

func appendVertexLine(lines []byte, position vertex) []byte {
	lines = append(lines, 'v')
	for _, coordinate := range position {
		lines = append(lines, ' ')
		lines = strconv.AppendInt(lines, coordinate, 10)
	}
	return append(lines, '\n')
}

// appendFaces writes a quad with split edges as triangles, because readers cut a polygon with straight angles into flat ones.
func (s *surface) appendFaces(lines []byte, o *outline) []byte {
	if len(o.vertices) == quadCorners {
		return s.appendFaceLine(lines, o.face, o.vertices...)
	}
	for places := range o.triangles() {
		lines = s.appendFaceLine(lines, o.face, o.vertices[places[0]], o.vertices[places[1]], o.vertices[places[2]])
	}
	return lines
}

// appendFaceLine appends a polygon. The format numbers vertices and normals from 1, in the order of their lines.
func (s *surface) appendFaceLine(lines []byte, face world.Face, vertices ...vertex) []byte {
	normalNumber := '1' + byte(face)
	lines = append(lines, 'f')
	for _, v := range vertices {
		lines = append(lines, ' ')
		lines = strconv.AppendUint(lines, uint64(s.corners.numberOf(v))+1, 10)
		lines = append(lines, '/', '/', normalNumber)
	}
	return append(lines, '\n')
}
