package viewer

import (
	"voxelcade/world"
	"voxelcade/world/light"
	"voxelcade/world/mesh"
	"voxelcade/world/vox"
)

// meshParts meshes a model with occlusion, the shade under its overhangs and the light of its glowing voxels.
func meshParts(m *vox.Model, mostQuads int) (parts []mesh.Part, fits bool) {
	palette := m.Palette()
	grid := newRoofed(m.Grid(palette))
	mesher := mesh.New()
	lighter := new(light.Lighter)
	hood := new(world.Hood)
	// Plain meshes cost far less than light. They show which chunks are buried, and most models that are too large.
	var seen []world.Key
	for i, left := 0, mostQuads; i < grid.Len(); i++ {
		hood.GatherSides(grid.Key(i), grid.Chunk)
		quads := mesher.Mesh(hood, palette, mesh.Options{}).Len()
		left -= quads
		if left < 0 {
			return nil, false
		}
		if quads > 0 {
			seen = append(seen, grid.Key(i))
		}
	}
	for _, k := range seen {
		hood.Gather(k, grid.Chunk)
		quads := mesher.Mesh(hood, palette, mesh.Options{Light: fill(lighter.Light(grid, k, hood, palette))})
		mostQuads -= quads.Len()
		if mostQuads < 0 {
			return nil, false
		}
		parts = append(parts, mesh.Part{Piece: quads.Keep(k)})
	}
	return parts, true
}

// filled returns what a level of the sky's light becomes, for a studio leaves no side of a model dark.
func filled(level uint8) uint8 {
	const least = 10
	return max((level+world.MaxLight)/2, least)
}

// fill applies filled to every voxel, a row at a time.
func fill(l *world.Lighting) *world.Lighting {
	l.Even[world.Sky] = filled(l.Even[world.Sky])
	if !l.Varies[world.Sky] {
		return l
	}
	planes := &l.Planes[world.Sky]
	for i := range world.PaddedSize * world.PaddedSize {
		y, z := i/world.PaddedSize, i%world.PaddedSize
		var row [world.LightBits]uint64
		for left := uint64(1)<<world.PaddedSize - 1; left != 0; {
			// Take the first voxel that is left, with all the others at its level.
			first, alike, level := left&-left, left, uint8(0)
			for bit := range row {
				if set := planes[bit][y][z]; set&first != 0 {
					alike = alike & set
					level = level | 1<<bit
				} else {
					alike &^= set
				}
			}
			for bit := range row {
				row[bit] |= alike * uint64(filled(level)>>bit&1)
			}
			left &^= alike
		}
		for bit, word := range row {
			planes[bit][y][z] = word
		}
	}
	return l
}

// roofed is a model's chunks as a light.Source.
type roofed struct {
	*vox.Grid
	tops map[[2]int64]int64 // by column
}

func newRoofed(g *vox.Grid) *roofed {
	r := &roofed{g, map[[2]int64]int64{}}
	for i := range g.Len() {
		k := g.Key(i)
		column := [2]int64{k.X, k.Z}
		r.tops[column] = max(r.tops[column], k.Y)
	}
	return r
}

// Roof leaves out what is so far overhead that it hides next to no sky.
func (r *roofed) Roof(k world.Key) int64 {
	const reach = 32 // chunks
	return min(r.tops[[2]int64{k.X, k.Z}], k.Y+reach)
}
