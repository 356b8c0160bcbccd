package vox

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"voxelcade/world"
)

const binvoxSignature = "#binvox"

// binvoxClay is the colour of a file of version 1, whose voxels are only there or not.
var binvoxClay = opaque(0xc8, 0xb8, 0xa0)

// binvoxFile is some lines of text, and then runs: a byte for the value and one for the length.
// In those, y runs fastest, then z, then x. Y is up.
type binvoxFile struct {
	version int
	size    world.Pos
	runs    []byte
}

func readBinvox(in source, options *Options) (*Model, error) {
	data, err := in.readAll()
	if err != nil {
		return nil, err
	}
	file, err := parseBinvox(data)
	if err != nil {
		return nil, err
	}
	voxels := newBuilder(options.Box.bounds())
	file.fill(voxels, options)
	// The values of version 2 are labels.
	materials := volMaterials()
	if file.version == 1 {
		materials[1] = Matte(binvoxClay)
	}
	return voxels.finish(fmt.Sprint("binvox ", file.version), materials)
}

func parseBinvox(data []byte) (*binvoxFile, error) {
	const maxHeaderBytes = 4096
	file := new(binvoxFile)
	headerBytes := 0
	for line := range bytes.Lines(data[:min(len(data), maxHeaderBytes)]) {
		headerBytes += len(line)
		keyword, values, _ := strings.Cut(strings.TrimSpace(string(line)), " ")
		// A value that cannot be read stays 0, which check refuses.
		switch keyword {
		case binvoxSignature:
			_, _ = fmt.Sscan(values, &file.version)
		case "dim":
			_, _ = fmt.Sscan(values, &file.size.X, &file.size.Z, &file.size.Y)
		case "data":
			file.runs = data[headerBytes:]
			return file, file.check()
		}
	}
	if len(data) < maxHeaderBytes {
		return nil, errCutOff
	}
	return nil, damagedf("its header does not end in a line that says data")
}

// check also drops whatever follows the last run.
func (f *binvoxFile) check() error {
	size := f.size
	switch {
	case f.version != 1 && f.version != 2:
		return fmt.Errorf("is of binvox's version %d, and only 1 and 2 are read; export it as one of those", f.version)
	case min(size.X, size.Y, size.Z) < 1:
		return damagedf("its header gives no size")
	case !fitsVol(size):
		return tooLargef("it is %dx%dx%d, more than %d voxels a side", size.X, size.Y, size.Z, maxEdge)
	}
	missing := size.X * size.Y * size.Z
	for end := 2; end <= len(f.runs); end += 2 {
		missing -= int64(f.runs[end-1])
		if missing < 0 {
			return damagedf("it has more voxels than its size")
		}
		if missing == 0 {
			f.runs = f.runs[:end]
			return nil
		}
	}
	return errCutOff
}

// fill expands the runs into a slab that is one chunk thick along X, and turns each full slab into rows.
func (f *binvoxFile) fill(voxels *builder, options *Options) {
	planeCells := f.size.Y * f.size.Z
	slab := make([]byte, 0, planeCells*world.ChunkSize+0xff)
	row := make([]world.Material, world.ChunkSize)
	firstX := int64(0)
	for run := range slices.Chunk(f.runs, 2) {
		value, length := run[0], run[1]
		for range length {
			slab = append(slab, value)
		}
		for firstX < f.size.X {
			planes := min(world.ChunkSize, f.size.X-firstX)
			if int64(len(slab)) < planes*planeCells {
				break
			}
			for cell := range planeCells {
				for x := range planes {
					row[x] = world.Material(slab[x*planeCells+cell])
				}
				voxels.setRow(world.Pos{X: firstX, Y: cell % f.size.Y, Z: cell / f.size.Y}, row[:planes])
			}
			slab = slices.Delete(slab, 0, int(planes*planeCells))
			firstX += planes
			options.report(firstX, f.size.X)
		}
	}
}
