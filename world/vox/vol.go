// Package vox reads voxel files.
package vox

import (
	"encoding/binary"
	"fmt"
	"io"
	"os"

	"voxelcade/world"
)

// MaxEdge is the most voxels that a volume may have along an axis.
const MaxEdge = 1024

// Volume is a box of voxels with air all around it. Zero is air, and every other value is opaque.
type Volume struct {
	X, Y, Z int
	Voxels  []byte // x runs fastest, then z, then y
}

// Grid cuts the volume into chunks.
func (v *Volume) Grid(p *world.Palette) *world.Grid {
	return world.NewGrid(p, v.X, v.Y, v.Z, func(x, y, z int) world.Material { return world.Material(v.Voxels[(y*v.Z+z)*v.X+x]) })
}

// LoadVol reads a .vol file: three little-endian uint32 for X, Y and Z, then the voxels.
func LoadVol(path string) (*Volume, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	var size [3]uint32
	if binary.Read(f, binary.LittleEndian, &size) != nil {
		return nil, fmt.Errorf("%s is not a .vol file, which starts with three 32-bit sizes", path)
	}
	if min(size[0], size[1], size[2]) < 1 || max(size[0], size[1], size[2]) > MaxEdge {
		return nil, fmt.Errorf("%s gives its size as %dx%dx%d; a .vol file has from 1 to %d voxels a side", path, size[0], size[1], size[2], MaxEdge)
	}
	v := &Volume{X: int(size[0]), Y: int(size[1]), Z: int(size[2])}
	want := v.X * v.Y * v.Z
	if v.Voxels, err = io.ReadAll(io.LimitReader(f, int64(want)+1)); err != nil {
		return nil, err
	}
	if len(v.Voxels) != want {
		return nil, fmt.Errorf("%s does not hold exactly the %d voxels that its size of %dx%dx%d calls for; write it again", path, want, v.X, v.Y, v.Z)
	}
	return v, nil
}
