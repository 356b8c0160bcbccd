package vox

import (
	"bufio"
	"encoding/binary"
	"encoding/json"
	"errors"
	"math"

	"voxelcade/world"
)

const (
	glbVersion          = 2
	glbHeaderBytes      = 12
	glbChunkHeaderBytes = 8
)

// glbExport is a binary glTF file that is ready to be written: a header, a chunk of JSON, and a chunk with the buffer that it describes.
type glbExport struct {
	description *gltf
	text        []byte
	// primitives is in the order of the buffer.
	primitives []*primitive
	// colors holds each material's colour as the bytes of a vertex.
	colors [][]byte
}

// primitive is the quads of one mesh that have one kind of surface. Each has vertices of its own, for its normal and its colour.
type primitive struct {
	surface             *surface
	quads               []quad
	vertices, triangles int
	bounds              box
}

func newPrimitive(s *surface, quads []quad) *primitive {
	p := &primitive{surface: s, quads: quads, bounds: emptyBox}
	for o := range s.outlines(quads) {
		p.vertices += len(o.vertices)
		p.triangles += len(o.vertices) - 2
		p.bounds.includePos(posOf(s.placed(o.vertices[0])))
		p.bounds.includePos(posOf(s.placed(o.vertices[o.highest])))
	}
	return p
}

// indexBytes is 2 if 16 bits number the vertices. The highest such number is reserved.
func (p *primitive) indexBytes() int {
	if p.vertices <= math.MaxUint16 {
		return 2
	}
	return wordBytes
}

func newGLBExport(model *Model, options ExportOptions) (*glbExport, error) {
	scene := newGLTFScene(model, options)
	if err := scene.addModel(); err != nil {
		return nil, err
	}
	text, err := json.Marshal(scene.description)
	if err != nil {
		// It is plain data and every number is finite, so this is a programmer's mistake.
		panic(err)
	}
	for len(text)%wordBytes != 0 {
		text = append(text, ' ')
	}
	export := &glbExport{description: scene.description, text: text, primitives: scene.primitives}
	if export.fileBytes() > math.MaxUint32 {
		return nil, errors.New("it would be past the 4 GiB that binary glTF holds; cut a smaller box with --from and --to")
	}
	for i := range model.Materials {
		export.colors = append(export.colors, vertexColor(&model.Materials[i]))
	}
	return export, nil
}

// vertexColor returns linear red, green, blue and alpha in 16 bits each. It is white for a material that has the colour itself.
func vertexColor(material *Material) []byte {
	channels := [4]float64{1, 1, 1, 1}
	if material.Emission == 0 {
		channels[0], channels[1], channels[2] = material.srgb().LinearRgb()
	}
	var data []byte
	for _, channel := range channels {
		data = binary.LittleEndian.AppendUint16(data, uint16(math.Round(channel*math.MaxUint16)))
	}
	return data
}

func (e *glbExport) fileBytes() int64 {
	return glbHeaderBytes + 2*glbChunkHeaderBytes + int64(len(e.text)) + e.description.Buffers[0].Length
}

func (e *glbExport) write(w *bufio.Writer) {
	write(w, appendWords([]byte("glTF"), glbVersion, uint32(e.fileBytes())))
	write(w, glbChunkHeader("JSON", uint32(len(e.text))))
	write(w, e.text)
	write(w, glbChunkHeader("BIN\x00", uint32(e.description.Buffers[0].Length)))

	appendNormal := func(data []byte, o *outline, _ vertex) []byte { return appendVector(data, o.face.Normal()) }
	appendColor := func(data []byte, o *outline, _ vertex) []byte { return append(data, e.colors[o.material]...) }
	for _, p := range e.primitives {
		appendPosition := func(data []byte, _ *outline, v vertex) []byte { return appendVector(data, posOf(p.surface.placed(v))) }
		ok := p.writeVertices(w, appendPosition) && p.writeVertices(w, appendNormal) && p.writeVertices(w, appendColor)
		if !ok || !p.writeIndices(w) {
			return
		}
	}
}

func glbChunkHeader(id string, length uint32) []byte { return append(appendWords(nil, length), id...) }

func (p *primitive) writeVertices(w *bufio.Writer, appendAttribute func([]byte, *outline, vertex) []byte) (ok bool) {
	for o := range p.surface.outlines(p.quads) {
		data := w.AvailableBuffer()
		for _, v := range o.vertices {
			data = appendAttribute(data, o, v)
		}
		if !write(w, data) {
			return false
		}
	}
	return true
}

func (p *primitive) writeIndices(w *bufio.Writer) (ok bool) {
	first := 0
	for o := range p.surface.outlines(p.quads) {
		data := w.AvailableBuffer()
		for triangle := range o.triangles() {
			for _, place := range triangle {
				// A short index is the first half of a long one.
				data = appendWords(data, uint32(first+place))[:len(data)+p.indexBytes()]
			}
		}
		if !write(w, data) {
			return false
		}
		first += len(o.vertices)
	}
	return write(w, make([]byte, paddingAfter(int64(3*p.triangles*p.indexBytes()))))
}

// paddingAfter returns how many bytes make a length up to whole words.
func paddingAfter(length int64) int64 { return -length & (wordBytes - 1) }

func appendVector(data []byte, v world.Pos) []byte {
	return appendWords(data, math.Float32bits(float32(v.X)), math.Float32bits(float32(v.Y)), math.Float32bits(float32(v.Z)))
}

func appendWords(data []byte, words ...uint32) []byte {
	for _, word := range words {
		data = binary.LittleEndian.AppendUint32(data, word)
	}
	return data
}
