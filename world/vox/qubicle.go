package vox

import (
	"slices"

	"voxelcade/world"
)

const (
	// maxQubicleEdge is the most voxels along a matrix.
	maxQubicleEdge = 1 << 14

	// In a compressed matrix, these two words stand where a colour could. As colours they would have no alpha.
	qubicleRun        = 2
	qubicleEndOfSlice = 6
)

// qubicleFile is a Qubicle Binary file, .qb: a header, and named boxes of true colours that it calls matrices. Y is up.
type qubicleFile struct {
	blueFirst, rightHanded, compressed bool
	matrices                           []qubicleMatrix
	colors                             *trueColors
}

type qubicleMatrix struct {
	name           string
	size, position world.Pos
	// voxels is the rest of the file from the matrix's first voxel. X runs fastest, then y, then z.
	voxels []byte
}

// startsLikeQubicle looks for a version, four flags of 0 or 1, and a count of matrices.
func startsLikeQubicle(head []byte) bool {
	r := fieldReader{rest: head}
	version := r.int()
	flags := []int{r.int(), r.int(), r.int(), r.int()}
	matrices := r.int()
	// A size that a .vol file could start with is no version but for 1.1.
	const usualVersion = 0x0101
	isVersion := version == usualVersion || version > maxEdge
	return !r.ranOut && isVersion && slices.Min(flags) >= 0 && slices.Max(flags) <= 1 && matrices > 0
}

func readQubicle(in source, options *Options) (*Model, error) {
	data, err := in.readAll()
	if err != nil {
		return nil, err
	}
	file, err := parseQubicle(data)
	if err != nil {
		return nil, err
	}
	voxels := newBuilder(options.Box.bounds())
	var parts []part
	for i, matrix := range file.matrices {
		offset := matrix.position
		if !file.rightHanded {
			offset.Z = -offset.Z
		}
		if err := file.fill(voxels, &matrix, offset); err != nil {
			return nil, err
		}
		parts = append(parts, newPart(matrix.name, offset, func(b *builder) error { return file.fill(b, &matrix, world.Pos{}) }))
		options.report(int64(i+1), int64(len(file.matrices)))
	}
	model, err := voxels.finish("Qubicle", file.colors.materials.list)
	if err != nil {
		return nil, err
	}
	model.keepParts(parts, options)
	if file.colors.rounded {
		model.note(RoundedColors, maxExactColors)
	}
	return model, nil
}

// parseQubicle goes through the whole file, so that one that is cut off or too large is refused before any voxel is kept.
func parseQubicle(data []byte) (*qubicleFile, error) {
	const maxMatrices = 1 << 16
	r := &fieldReader{rest: data[wordBytes:]}
	file := &qubicleFile{blueFirst: r.int() == 1, rightHanded: r.int() == 1, compressed: r.int() == 1, colors: newTrueColors()}
	// This flag says that an alpha is a mask of the sides that show. Either way, only an alpha of 0 is air.
	r.int()
	matrices := r.int()
	if matrices > maxMatrices {
		return nil, tooLargef("it has more than %d matrices", maxMatrices)
	}
	var chunks float64
	for range matrices {
		matrix := readQubicleMatrix(r)
		size := matrix.size
		switch {
		case r.ranOut:
			return nil, errCutOff
		case min(size.X, size.Y, size.Z) < 0 || max(size.X, size.Y, size.Z) > maxQubicleEdge:
			return nil, tooLargef("a matrix is more than %d voxels a side", maxQubicleEdge)
		}
		chunks += chunksToCover(size)
		if chunks > maxChunks {
			return nil, tooLargef("its matrices cover more than %d chunks of %d a side", maxChunks, world.ChunkSize)
		}
		if err := file.readRuns(r, size, func(qubicleVoxels) {}); err != nil {
			return nil, err
		}
		file.matrices = append(file.matrices, matrix)
	}
	return file, nil
}

func readQubicleMatrix(r *fieldReader) qubicleMatrix {
	readPos := func() world.Pos { return world.Pos{X: int64(r.int()), Y: int64(r.int()), Z: int64(r.int())} }
	var matrix qubicleMatrix
	if nameBytes := r.bytes(1); nameBytes != nil {
		matrix.name = string(r.bytes(int(nameBytes[0])))
	}
	matrix.size = readPos()
	matrix.position = readPos()
	matrix.voxels = r.rest
	return matrix
}

// qubicleVoxels is a run of one colour in the slice at z, from the cell first.
type qubicleVoxels struct {
	z, first, count int64
	color           uint32
}

// readRuns reads a matrix's voxels, and passes on those that are not air.
func (f *qubicleFile) readRuns(r *fieldReader, size world.Pos, take func(qubicleVoxels)) error {
	sliceCells := size.X * size.Y
	if sliceCells == 0 && !f.compressed {
		return nil
	}
	for z := range size.Z {
		for cell := int64(0); f.compressed || cell < sliceCells; {
			run := qubicleVoxels{z: z, first: cell, count: 1, color: uint32(r.int())}
			if f.compressed && run.color == qubicleEndOfSlice {
				break
			}
			if f.compressed && run.color == qubicleRun {
				run.count = int64(uint32(r.int()))
				run.color = uint32(r.int())
			}
			cell += run.count
			if r.ranOut {
				return errCutOff
			}
			if cell > sliceCells {
				return damagedf("a matrix has more voxels than its size")
			}
			if alpha := run.color >> 24; alpha != 0 {
				take(run)
			}
		}
	}
	return nil
}

// fill sets the voxels of a matrix, moved by an offset. A left-handed file is mirrored along Z, so that it looks as it was made.
func (f *qubicleFile) fill(voxels *builder, matrix *qubicleMatrix, offset world.Pos) error {
	width := matrix.size.X
	row := make([]world.Material, 0, width)
	err := f.readRuns(&fieldReader{rest: matrix.voxels}, matrix.size, func(run qubicleVoxels) {
		material := f.materialOf(run.color)
		z := run.z
		if !f.rightHanded {
			z = -z - 1
		}
		end := run.first + run.count
		for cell := run.first; cell < end; cell += int64(len(row)) {
			start := world.Pos{X: cell % width, Y: cell / width, Z: z}
			row = row[:min(width-start.X, end-cell)]
			for x := range row {
				row[x] = material
			}
			voxels.setRow(start.Add(offset), row)
		}
	})
	if err != nil {
		return err
	}
	return voxels.err
}

func (f *qubicleFile) materialOf(word uint32) world.Material {
	color := opaque(uint8(word), uint8(word>>8), uint8(word>>16))
	if f.blueFirst {
		color.R, color.B = color.B, color.R
	}
	return f.colors.materialOf(color)
}
