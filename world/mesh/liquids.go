package mesh

import "voxelcade/world"

// A translucent liquid with a Drop is shallow. Its faces never merge, because its surface slopes.
func isShallowLiquid(table *world.BlockTable, voxel world.Voxel) bool {
	return voxel.State.Drop() > 0 && table.Has(voxel.Material, world.IsTranslucent) && table.Block(voxel.Material).Liquid
}

func (m *Mesher) leaveOutShallowLiquids(chunk *world.Chunk, table *world.BlockTable) {
	for _, voxel := range chunk.States() {
		if !isShallowLiquid(table, voxel) {
			continue
		}
		x, y, z := world.Coordinates(int(voxel.Index))
		m.seeThrough[axisX][x][y] &^= 1 << z
		m.seeThrough[axisY][y][z] &^= 1 << x
		m.seeThrough[axisZ][z][y] &^= 1 << x
	}
}

// markContainedLiquids gives the shape world.Contained to each side of a liquid that looks into a translucent block at both its ends.
func markContainedLiquids(quads []uint64, chunks *world.Neighbourhood, table *world.BlockTable, face world.Face) {
	if face.Axis() == axisY {
		return
	}
	isWalled := func(position [3]int) bool {
		return table.Has(materialAhead(chunks, position, face), world.IsTranslucent)
	}
	for i, word := range quads {
		quad := Quad(word)
		first := quad.Voxel(0, 0)
		if !table.Block(chunks.At(first[0], first[1], first[2])).Liquid {
			continue
		}
		width, height := quad.Size()
		if isWalled(first) && isWalled(quad.Voxel(width-1, height-1)) {
			quads[i] |= uint64(world.Contained) << shapeShift
		}
	}
}

// addShallowLiquids adds one face of each, wherever it shows.
func (m *Mesher) addShallowLiquids(chunks *world.Neighbourhood, table *world.BlockTable, face world.Face) {
	for _, voxel := range chunks.Centre().States() {
		if !isShallowLiquid(table, voxel) {
			continue
		}
		position := positionOf(int(voxel.Index))
		ahead := materialAhead(chunks, position, face)
		// The surface lies below the top of its voxel, so a block above does not hide it.
		isCovered := face != world.PosY && table.Has(ahead, world.IsOpaque)
		if table.LiquidIn(ahead) == voxel.Material || isCovered {
			continue
		}
		quad := unitQuad(position, face, world.Tilted, m.job.voxels[voxel.Index])
		for corner := range 4 {
			tilt := tiltAt(chunks, table, voxel.Material, position[0]+corner%2, position[1], position[2]+corner/2)
			quad |= uint64(tilt) << (widthShift + tiltBits*corner)
		}
		m.addQuad(quad)
	}
}

// tiltAt returns how many quarters a liquid's surface sinks at the corner of voxel (x, y, z) with the lowest x and z.
// It stands as high as the deepest of that liquid in the four voxels around, so that the surface has no gaps.
func tiltAt(chunks *world.Neighbourhood, table *world.BlockTable, liquid world.Material, x, y, z int) int {
	drop := world.MaxDrop
	for around := range 4 {
		aroundX, aroundZ := x-around%2, z-around/2
		if table.LiquidIn(chunks.At(aroundX, y, aroundZ)) != liquid {
			continue
		}
		if table.LiquidIn(chunks.At(aroundX, y+1, aroundZ)) == liquid {
			return 0
		}
		drop = min(drop, chunks.State(aroundX, y, aroundZ).Drop())
	}
	return min((drop+1)/2, maxTilt)
}
