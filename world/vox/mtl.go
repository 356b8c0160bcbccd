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

	"github.com/lucasb-eyer/go-colorful"

	"voxelcade/world/guard"
)

// mtlFile returns the file of materials for an OBJ file. Nobody named it, so it takes
// the place only of the one that was written for that OBJ file and has not been edited since.
func (m *Model) mtlFile(s *surface, objPath string) outputFile {
	folder, objName := filepath.Split(objPath)
	isOurs := func(content []byte) bool {
		_, body, _ := bytes.Cut(content, []byte("\n"))
		return bytes.HasPrefix(content, mtlHeading(objName, body))
	}
	var body bytes.Buffer
	for index := range s.sortedBatches() {
		writeMTLMaterial(&body, m.materialName(index), &m.Materials[index])
	}
	return outputFile{
		path: guard.FreeName(folder+mtlName(objName), isOurs),
		writeContent: func(w *bufio.Writer) {
			write(w, mtlHeading(objName, body.Bytes()))
			write(w, body.Bytes())
		},
	}
}

// mtlName leaves out what would end the name on an mtllib line: readers split that at spaces, and # starts a comment.
func mtlName(objName string) string {
	replaceUnsafe := func(r rune) rune {
		if unicode.IsSpace(r) || unicode.IsControl(r) || r == '#' || r == '\\' {
			return '_'
		}
		return r
	}
	return strings.Map(replaceUnsafe, withoutExtension(objName)) + ".mtl"
}

// mtlHeading returns an MTL file's first line, whose checksum covers the name of its OBJ file and the rest of its own lines.
func mtlHeading(objName string, body []byte) []byte {
	checksum := crc32.ChecksumIEEE([]byte(objName))
	checksum = crc32.Update(checksum, crc32.IEEETable, body)
	return fmt.Appendf(nil, "# Voxelcade: colours are sRGB (checksum %08x)\n", checksum)
}

const (
	// These are two of the format's illumination models.
	illumDiffuse = 1
	illumGlossy  = 2

	maxSpecularExponent = 1000
	// dielectricSpecular is the white highlight of a material that is wholly smooth and is not metal.
	dielectricSpecular = 0.5
)

// writeMTLMaterial writes one material. Colours are in sRGB, as most readers take them. Pr, Pm and Ke are
// the format's physically based extension, and Ks and Ns say the same to readers without it.
func writeMTLMaterial(w io.Writer, name string, m *Material) {
	color := m.srgb()
	smoothness := 1 - m.Roughness
	illumination := illumDiffuse
	if smoothness > 0 || m.Metal > 0 {
		illumination = illumGlossy
	}

	fmt.Fprintf(w, "\nnewmtl %s\n", name)
	writeMTLColor(w, "Kd", color, 1, 0)
	writeMTLColor(w, "Ks", color, m.Metal, dielectricSpecular*smoothness*(1-m.Metal))
	if m.Emission > 0 {
		writeMTLColor(w, "Ke", color, m.Emission, 0)
	}
	fmt.Fprintf(w, "Ns %.1f\n", maxSpecularExponent*smoothness*smoothness)
	fmt.Fprintf(w, "Ni %.4f\n", m.Refraction)
	fmt.Fprintf(w, "d %.4f\n", m.Opacity)
	fmt.Fprintf(w, "Pr %.4f\n", m.Roughness)
	fmt.Fprintf(w, "Pm %.4f\n", m.Metal)
	fmt.Fprintf(w, "illum %d\n", illumination)
}

// writeMTLColor writes a multiple of a colour, with some white added.
func writeMTLColor(w io.Writer, key string, color colorful.Color, scale, white float64) {
	fmt.Fprintf(w, "%s %.6f %.6f %.6f\n", key, color.R*scale+white, color.G*scale+white, color.B*scale+white)
}
