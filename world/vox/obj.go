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

// weldWindow is the most recent vertices that a quad may share. It bounds the memory that a huge export takes.
const weldWindow = 1 << 18

// objWriter returns what writes a Wavefront OBJ file whose materials are in the named library.
func (s *surface) objWriter(library string) func(*bufio.Writer) {
	return func(w *bufio.Writer) {
		name := strings.Map(func(r rune) rune {
			if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '-' {
				return r
			}
			return '_'
		}, s.Name)
		fmt.Fprintf(w, "# Voxelcade: one unit a voxel, Y up\nmtllib %s\no %s\n", library, cmp.Or(name, "model"))
		for f := range world.Faces {
			n := f.Normal()
			fmt.Fprintf(w, "vn %d %d %d\n", n.X, n.Y, n.Z)
		}
		numbers, vertices := map[[3]int32]int64{}, int64(0)
		var lines, face []byte
		for material, patches := range s.used() {
			fmt.Fprintf(w, "usemtl %s\n", materialName(material))
			for _, p := range patches {
				if len(numbers) > weldWindow {
					clear(numbers)
				}
				lines = lines[:0]
				face = append(face[:0], 'f')
				for _, c := range s.corners(p) {
					number := numbers[c]
					if number == 0 {
						vertices++
						number, numbers[c], lines = vertices, vertices, appendVertex(lines, c)
					}
					face = append(strconv.AppendInt(append(face, ' '), number, 10), '/', '/', '1'+byte(p.face))
				}
				lines = append(append(lines, face...), '\n')
				if !put(w, lines) {
					return
				}
			}
		}
	}
}

func appendVertex(line []byte, position [3]int32) []byte {
	line = append(line, 'v')
	for _, v := range position {
		line = strconv.AppendInt(append(line, ' '), int64(v), 10)
	}
	return append(line, '\n')
}
