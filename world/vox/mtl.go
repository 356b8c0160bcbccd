package vox

import (
	"bufio"
	"bytes"
	"fmt"
	"hash/crc32"
	"io"
	"path/filepath"
	"strings"
	"unicode"

	"voxelcade/world/guard"
)

// library returns the file of materials for an OBJ file. Nobody named it, so it takes
// the place only of the library that was written for that OBJ file and has not been edited since.
func (s *surface) library(objPath string) output {
	folder, obj := filepath.Split(objPath)
	ours := func(content []byte) bool {
		_, materials, _ := bytes.Cut(content, []byte("\n"))
		return bytes.HasPrefix(content, libraryHeading(obj, materials))
	}
	var materials bytes.Buffer
	s.writeMTL(&materials)
	return output{guard.FreeName(folder+libraryName(obj), ours), func(w *bufio.Writer) {
		put(w, libraryHeading(obj, materials.Bytes()))
		put(w, materials.Bytes())
	}}
}

// libraryName leaves out what would end the name on an mtllib line: readers split that at spaces, and # starts a comment.
func libraryName(obj string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.IsControl(r) || r == '#' || r == '\\' {
			return '_'
		}
		return r
	}, strings.TrimSuffix(obj, filepath.Ext(obj))) + ".mtl"
}

// libraryHeading returns a library's first line, whose checksum covers the rest of it and the name of its OBJ file.
func libraryHeading(obj string, materials []byte) []byte {
	sum := crc32.Update(crc32.ChecksumIEEE([]byte(obj)), crc32.IEEETable, materials)
	return fmt.Appendf(nil, "# Voxelcade: colours are sRGB (checksum %08x)\n", sum)
}

// writeMTL writes the materials. Colours are in sRGB, as most readers take them. Pr, Pm and Ke are
// the format's physically based extension, and Ks and Ns say the same to readers without it.
func (s *surface) writeMTL(w io.Writer) {
	const diffuse, glossy, sharpest, dielectric = 1, 2, 1000, 0.5
	for index := range s.used() {
		m := &s.Materials[index]
		c := m.srgb()
		tinted := func(key string, share, white float64) {
			fmt.Fprintf(w, "%s %.6f %.6f %.6f\n", key, c.R*share+white, c.G*share+white, c.B*share+white)
		}
		fmt.Fprintf(w, "\nnewmtl %s\n", materialName(index))
		tinted("Kd", 1, 0)
		model, smoothness := diffuse, 1-m.Roughness
		tinted("Ks", m.Metal, dielectric*smoothness*(1-m.Metal))
		if smoothness > 0 || m.Metal > 0 {
			model = glossy
		}
		if m.Emission > 0 {
			tinted("Ke", m.Emission, 0)
		}
		fmt.Fprintf(w, "Ns %.1f\nNi %.4f\nd %.4f\nPr %.4f\nPm %.4f\nillum %d\n", sharpest*smoothness*smoothness, m.Refraction, m.Opacity, m.Roughness, m.Metal, model)
	}
}
