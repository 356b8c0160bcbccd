package mesh

import "voxelcade/world"

// voxelFace is one side of one voxel, and the group that it belongs in.
type voxelFace struct {
	position [3]int
	face     world.Face
	group    Group
}

// appearance is how a voxelFace should look.
type appearance struct {
	material world.Material
	shape    world.Shape
	corners  [4]Corner
}

func moved(position [3]int, axis, by int) [3]int {
	position[axis] += by
	return position
}

// naiveMesher meshes voxel by voxel, straight from the definitions.
type naiveMesher struct {
	chunks *world.Neighbourhood
	table  *world.BlockTable
	Options
}

func (n naiveMesher) at(p [3]int) world.Material { return n.chunks.At(p[0], p[1], p[2]) }

func (n naiveMesher) isOpaque(p [3]int) bool { return n.table.Has(n.at(p), world.IsOpaque) }

func (n naiveMesher) mesh() map[voxelFace]appearance {
	faces := map[voxelFace]appearance{}
	for i := range world.ChunkVolume {
		position := [3]int{i % size, i / (size * size), i / size % size}
		material := n.at(position)
		if material == world.Air {
			continue
		}
		shape := n.table.Block(material).ShapeIn(n.chunks.Centre().State(i))
		for face := range world.Faces {
			if group, corners, shows := n.meshFace(position, face, shape); shows {
				faces[voxelFace{position, face, group}] = appearance{material, shape, corners}
			}
			ahead := moved(position, face.Axis(), 1-2*int(face&1))
			liquid := n.table.LiquidIn(material)
			if liquid != material && !n.isOpaque(ahead) && n.table.LiquidIn(n.at(ahead)) != liquid {
				faces[voxelFace{position, face, Translucent + Group(face)}] = appearance{liquid, world.Cube, n.cubeCorners(ahead, face)}
			}
		}
	}
	return faces
}

func (n naiveMesher) meshFace(position [3]int, face world.Face, shape world.Shape) (group Group, corners [4]Corner, shows bool) {
	ahead := moved(position, face.Axis(), 1-2*int(face&1))
	class := n.table.Block(n.at(position)).Class
	switch {
	case shape == world.Cross:
		return Plants, n.shapeCorners(position), face == world.PosX || face == world.PosZ
	case class == world.Shaped:
		return Shaped, n.shapeCorners(position), shapeShows(shape, face, n.isOpaque(ahead))
	case !n.isOpaque(ahead) && n.table.LiquidIn(n.at(ahead)) != n.at(position):
		group = [...]Group{world.Opaque: Opaque, world.Cutout: Cutout, world.Translucent: Translucent}[class]
		return group + Group(face), n.cubeCorners(ahead, face), true
	default:
		isSkirt := n.Skirts && class == world.Opaque && position[face.Axis()] == borderSlice(face)
		return Skirt + Group(face), n.skirtCorners(), isSkirt
	}
}

func shapeShows(shape world.Shape, face world.Face, againstOpaque bool) bool {
	switch shape {
	case world.Pad:
		return face == world.PosY
	case world.Slab:
		return !againstOpaque || face == world.PosY
	case world.UpperSlab:
		return !againstOpaque || face == world.NegY
	default:
		return !againstOpaque || face != world.NegY
	}
}

func (n naiveMesher) shapeCorners(p [3]int) [4]Corner {
	if n.Light == nil {
		return [4]Corner{}
	}
	var c Corner
	for channel, level := range n.Light.At(p[0], p[1], p[2]) {
		c |= Corner(2*level) << (5 * channel)
	}
	return [4]Corner{c, c, c, c}
}

func (n naiveMesher) skirtCorners() [4]Corner {
	if n.Light == nil {
		return [4]Corner{}
	}
	c := Corner(30) << 15
	if !n.Light.Varies[world.Sky] {
		c = Corner(2*n.Light.Constant[world.Sky]) << 15
	}
	return [4]Corner{c, c, c, c}
}

func (n naiveMesher) cubeCorners(ahead [3]int, face world.Face) (corners [4]Corner) {
	if n.Light == nil {
		return corners
	}
	axes := quadAxes[face.Axis()]
	for k := range corners {
		du, dv := k%2*2-1, k/2*2-1
		besideU := moved(ahead, axes[0], du)
		besideV := moved(ahead, axes[1], dv)
		around := [][3]int{ahead, besideU, besideV, moved(besideU, axes[1], dv)}
		if n.isOpaque(besideU) && n.isOpaque(besideV) {
			around = around[:1]
		}
		var sum [world.Channels]int
		open := 0
		for _, p := range around {
			if n.isOpaque(p) {
				continue
			}
			open++
			for channel, level := range n.Light.At(p[0], p[1], p[2]) {
				sum[channel] += int(level)
			}
		}
		corners[k] = Corner(4-open) << 20
		for channel := range sum {
			corners[k] |= Corner((2*sum[channel]+open/2)/open) << (5 * channel)
		}
	}
	return corners
}
