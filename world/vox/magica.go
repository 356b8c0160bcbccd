package vox

import (
	"fmt"
	"image/color"
	"slices"
)

const magicaSignature = "VOX "

// These versions of the format are read, and those between.
const (
	oldestMagicaVersion = 150
	newestMagicaVersion = 200
)

// listedVoxelBytes is the size of a voxel in an XYZI chunk: a byte each for x, y, z and the colour index.
const listedVoxelBytes = 4

// magicaFile is the content of a MagicaVoxel file, in its own terms: Z is up, and nothing is placed yet.
type magicaFile struct {
	version int
	// The n-th size and the n-th list of tiles make the n-th model.
	modelSizes [][3]int
	modelTiles [][]tile
	// These count the cells and the voxels of all compressed models so far.
	expandedCells, expandedVoxels int64

	nodes        map[int]*node
	hiddenLayers map[int]bool

	// Colours and materials come in separate chunks, in any order, and are joined at the end.
	colors    [colorIndices]color.RGBA
	alphas    [colorIndices]uint8
	materials [colorIndices]Material
}

func readMagica(in source) (*Model, error) {
	data, err := in.readAll()
	if err != nil {
		return nil, err
	}
	file, err := parseMagica(data)
	if err != nil {
		return nil, err
	}
	placements, err := file.placements()
	if err != nil {
		return nil, err
	}
	return file.assemble(placements)
}

func newMagicaFile(version int) *magicaFile {
	file := &magicaFile{
		version:      version,
		nodes:        map[int]*node{},
		hiddenLayers: map[int]bool{},
		colors:       defaultMagicaColors(),
	}
	for i := range file.materials {
		file.materials[i] = Matte(color.RGBA{})
	}
	return file
}

// chunkHeader starts each chunk of the file. The chunk's own content follows it, and then its child chunks.
type chunkHeader struct {
	id           string
	contentBytes int
	childBytes   int
}

func (r *fieldReader) chunkHeader() chunkHeader {
	return chunkHeader{id: string(r.bytes(wordBytes)), contentBytes: r.int(), childBytes: r.int()}
}

// parseMagica reads a file, which is a signature, a version, and a MAIN chunk whose children are all the others.
func parseMagica(data []byte) (*magicaFile, error) {
	r := &fieldReader{rest: data[len(magicaSignature):]}
	version := r.int()
	main := r.chunkHeader()
	switch {
	case r.ranOut:
		return nil, errCutOff
	case version < oldestMagicaVersion || version > newestMagicaVersion:
		return nil, fmt.Errorf("is of MagicaVoxel's format %d, and only %d to %d are read; export it as one of those",
			version, oldestMagicaVersion, newestMagicaVersion)
	case main.id != "MAIN":
		return nil, damagedf("it does not start with a MAIN chunk")
	}
	r.bytes(main.contentBytes)
	if r.ranOut || main.childBytes < 0 || main.childBytes > len(r.rest) {
		return nil, errCutOff
	}
	if main.childBytes == 0 {
		// Some writers never come back to fill the length in.
		main.childBytes = len(r.rest)
	}

	file := newMagicaFile(version)
	bytesAfterMain := len(r.rest) - main.childBytes
	for len(r.rest) > bytesAfterMain {
		if err := file.readChunk(r); err != nil {
			return nil, err
		}
	}
	if len(file.modelSizes) != len(file.modelTiles) {
		return nil, damagedf("it has %d SIZE and %d XYZI chunks, which must pair up", len(file.modelSizes), len(file.modelTiles))
	}
	return file, nil
}

// readChunk takes in the next chunk, and skips its children.
func (f *magicaFile) readChunk(r *fieldReader) error {
	header := r.chunkHeader()
	content := fieldReader{rest: r.bytes(header.contentBytes)}
	r.bytes(header.childBytes)
	if r.ranOut {
		return errCutOff
	}
	err := f.readContent(header.id, &content)
	if content.ranOut {
		// This comes first, since any other error may be about the zeros that stood in for what is missing.
		return damagedf("a %s chunk is too short for what it lists", header.id)
	}
	if err != nil {
		return err
	}
	if max(len(f.modelSizes), len(f.modelTiles), len(f.nodes), len(f.hiddenLayers)) > maxNodes {
		return tooLargef("it has more than %d models, nodes or layers", maxNodes)
	}
	return nil
}

// readContent skips the chunks that do not change the picture, PACK and IMAP among them.
func (f *magicaFile) readContent(id string, r *fieldReader) error {
	switch id {
	case "SIZE":
		return f.readModelSize(r)
	case "XYZI":
		voxels := r.count(listedVoxelBytes)
		f.modelTiles = append(f.modelTiles, []tile{{voxelList: r.bytes(voxels * listedVoxelBytes)}})
	case "TDCZ":
		return f.readCompressedModel(r)
	case "RGBA":
		f.readColors(r)
	case "MATL":
		index := r.int()
		f.setMaterial(index, r.dict())
	case "MATT":
		index := r.int()
		f.setMaterial(index, readOldMaterial(r))
	case "LAYR":
		layer := r.int()
		f.hiddenLayers[layer] = r.dict().hidden()
	case "nTRN":
		return f.readNode(r, (*node).readTransform)
	case "nGRP":
		return f.readNode(r, (*node).readGroup)
	case "nSHP":
		return f.readNode(r, (*node).readShape)
	}
	return nil
}

func (f *magicaFile) readModelSize(r *fieldReader) error {
	size, err := r.modelSize()
	f.modelSizes = append(f.modelSizes, size)
	return err
}

func (r *fieldReader) modelSize() ([3]int, error) {
	size := [3]int{r.int(), r.int(), r.int()}
	if slices.Min(size[:]) < 0 {
		return size, damagedf("a model's size is negative")
	}
	if slices.Max(size[:]) > maxEdge {
		return size, tooLargef("a model is %dx%dx%d, more than %d voxels a side", size[0], size[1], size[2], maxEdge)
	}
	return size, nil
}

// readColors reads a palette, whose first entry is that of colour index 1.
func (f *magicaFile) readColors(r *fieldReader) {
	for index := 1; index < colorIndices; index++ {
		rgba := r.bytes(wordBytes)
		if rgba == nil {
			return
		}
		f.colors[index] = opaque(rgba[0], rgba[1], rgba[2])
		f.alphas[index] = rgba[3]
	}
}

// setMaterial notes a material. Its id is the colour index whether a file's ids start at 0 or at 1; 0 and 256 are air.
func (f *magicaFile) setMaterial(index int, properties dict) {
	if index > 0 && index < colorIndices {
		f.materials[index] = magicaMaterial(properties)
	}
}
