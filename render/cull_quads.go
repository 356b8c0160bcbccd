package render

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/mesh"
)

// quadCuller tests the quads of one chunk, in that chunk's voxel units.
//
// A driver that draws in software spends about a microsecond on every quad, seen or not.
// So the quick pipeline tests each quad first, for a small part of that.
type quadCuller struct {
	chunk *placedChunk
	eye   mgl32.Vec3
	// planes starts with those of the frustum that cut the chunk. No other can hide any of it.
	planes     frustum
	planeCount int
	// occlusion is nil until the nearest chunks have been drawn.
	occlusion *occlusionBuffer
	// These give a point's coordinates in clip space, for the occlusion buffer.
	clipX, clipY, clipW mgl32.Vec4
	swayVoxels          float32
	plantDistance       float32
}

func (c *quadCuller) fit(chunk *placedChunk, v *volumeView, occlusion *occlusionBuffer, plantDistance float32) {
	voxelWidth := chunk.voxelWidth
	inChunk := func(plane mgl32.Vec4) mgl32.Vec4 {
		return plane.Vec3().Mul(voxelWidth).Vec4(plane[3] + plane.Vec3().Dot(chunk.origin))
	}
	*c = quadCuller{
		chunk:         chunk,
		eye:           v.eye.Sub(chunk.origin).Mul(1 / voxelWidth),
		swayVoxels:    (maxSwayMetres + sinkingMetres(voxelWidth)) / voxelWidth,
		plantDistance: plantDistance,
	}
	for i := range v.frustum {
		if chunk.bounds.lowest(&v.frustum[i]) < 0 {
			c.planes[c.planeCount] = inChunk(v.frustum[i])
			c.planeCount++
		}
	}
	if occlusion.isFilled {
		c.occlusion = occlusion
		c.clipX = inChunk(v.toClip.Row(0))
		c.clipY = inChunk(v.toClip.Row(1))
		c.clipW = inChunk(v.toClip.Row(3))
	}
}

// cullQuads appends the indices of the quads of one group that may be seen.
func (c *quadCuller) cullQuads(indices []uint32, group mesh.Group) []uint32 {
	chunk := c.chunk
	// Water, glass and shaped blocks may be seen from behind, and the shader moves them.
	isSolid := group < mesh.Translucent
	first, count := chunk.Range(group)
	for i := first; i < first+count; i++ {
		if chunk.hidesUnlit && chunk.Unlit(i) {
			continue
		}
		quad := chunk.Quad(i)
		var bounds box
		bounds.setToQuad(quad)
		if isSolid {
			if !facesEye(quad.Face(), &bounds, &c.eye) {
				continue
			}
			bounds.flattenTo(quad.Face())
		} else {
			if group == mesh.Plants && !c.showsPlant(quad, &bounds) {
				continue
			}
			bounds.grow(c.swayVoxels)
		}
		if c.isInView(&bounds) {
			indices = appendQuad(indices, uint32(chunk.firstQuad)+uint32(i))
		}
	}
	return indices
}

// showsPlant keeps only one of a near plant's two quads, which the quick shader turns to the eye.
func (c *quadCuller) showsPlant(quad mesh.Quad, voxel *box) bool {
	return quad.Face().Axis() == 0 && voxel.min.Sub(c.eye).LenSqr() < c.plantDistance*c.plantDistance
}

func (c *quadCuller) isInView(bounds *box) bool {
	for i := range c.planeCount {
		if bounds.highest(&c.planes[i]) < 0 {
			return false
		}
	}
	if c.occlusion == nil {
		return true
	}
	x := interval{bounds.lowest(&c.clipX), bounds.highest(&c.clipX)}
	y := interval{bounds.lowest(&c.clipY), bounds.highest(&c.clipY)}
	w := interval{bounds.lowest(&c.clipW), bounds.highest(&c.clipW)}
	return !c.occlusion.hides(x, y, w)
}

// cullGlobeQuads appends the indices of a globe's opaque quads that have one direction and may be seen. It drops
// those that are turned away, and those of the planet's surface that lie beyond its horizon or under its seas.
func (v *volumeView) cullGlobeQuads(indices []uint32, chunk *placedChunk, face world.Face) []uint32 {
	// No hill shows from further beyond the horizon than the angle that has this sine.
	const hillSine = 0.17
	eye := v.eye.Sub(chunk.origin)
	centre := v.Globe.Centre.Sub(chunk.origin)
	toEye := eye.Sub(centre)
	// This plane goes through the centre, and faces the eye. It comes to horizon at the furthest hills.
	nearSide := toEye.Vec4(-toEye.Dot(centre))
	horizon := v.Globe.Radius * (v.Globe.Radius - hillSine*toEye.Len())
	showsSeas := v.showsSeas()

	first, count := chunk.Range(mesh.Opaque + mesh.Group(face))
	for i := first; i < first+count; i++ {
		quad := chunk.Quad(i)
		var bounds box
		bounds.setToQuad(quad)
		if !facesEye(face, &bounds, &eye) {
			continue
		}
		isPlanetSurface := v.HasAtmosphere() && v.Materials.Surface(quad.Material()) == draw.Mapped
		if isPlanetSurface && bounds.highest(&nearSide) < horizon {
			continue
		}
		if isPlanetSurface && showsSeas && isSunken(v.Globe.Cover, &bounds, &centre) {
			continue
		}
		indices = appendQuad(indices, uint32(chunk.firstQuad)+uint32(i))
	}
	return indices
}

// isSunken reports whether a few voxels lie under liquid that hides them. They are measured from the same place as the centre.
func isSunken(cover *draw.Cover, voxels *box, centre *mgl32.Vec3) bool {
	const widestVoxels = 5
	width, height, depth := voxels.max[0]-voxels.min[0], voxels.max[1]-voxels.min[1], voxels.max[2]-voxels.min[2]
	if width > widestVoxels || height > widestVoxels || depth > widestVoxels {
		return false
	}
	texel := cover.Cube.Texel(voxels.min[0]+width/2-centre[0], voxels.min[1]+height/2-centre[1], voxels.min[2]+depth/2-centre[2])
	return cover.Sunken[texel]
}

// facesEye reports whether the eye is in front of one side of some voxels.
func facesEye(face world.Face, voxels *box, eye *mgl32.Vec3) bool {
	axis := face.Axis()
	if face.Positive() {
		return eye[axis] > voxels.max[axis]
	}
	return eye[axis] < voxels.min[axis]
}

// setToQuad makes the box that of the voxels of which a quad is a face.
func (b *box) setToQuad(quad mesh.Quad) {
	// Quad.Box gives the same in arrays of bytes, which are slow to read back.
	u, v, slice := quad.First()
	width, height := quad.Size()
	x, y, z := int(u), int(v), int(slice)
	sizeX, sizeY, sizeZ := width, height, 1
	switch quad.Face() {
	case world.PosX, world.NegX:
		x, z = z, x
		sizeX, sizeZ = 1, width
	case world.PosY, world.NegY:
		y, z = z, y
		sizeY, sizeZ = 1, height
	}
	b.min[0], b.min[1], b.min[2] = float32(x), float32(y), float32(z)
	b.max[0], b.max[1], b.max[2] = float32(x+sizeX), float32(y+sizeY), float32(z+sizeZ)
}

// flattenTo shrinks the box to one of its sides.
func (b *box) flattenTo(face world.Face) {
	if axis := face.Axis(); face.Positive() {
		b.min[axis] = b.max[axis]
	} else {
		b.max[axis] = b.min[axis]
	}
}

func (b *box) grow(margin float32) {
	for axis := range 3 {
		b.min[axis] -= margin
		b.max[axis] += margin
	}
}
