package render

import (
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/render/draw"
	"voxelcade/shaders"
	"voxelcade/world"
)

// globeTextures holds the textures of every draw.Globe.
type globeTextures struct {
	maps   gpuCache[*draw.Map, surfaceMaps]
	fields gpuCache[*draw.Field, *fieldTexture]
	covers gpuCache[*draw.Cover, *coverTextures]
	// seaRanges is scratch memory.
	seaRanges []quadRange
	// Maps are read through crispFilter unless smooth is set.
	smooth      bool
	crispFilter uint32
}

func (g *globeTextures) init() {
	g.maps = newGPUCache(lingerFrames, newSurfaceMaps)
	// A field goes with its body, and so is freed at once.
	g.fields = newGPUCache(0, newFieldTexture)
	g.covers = newGPUCache(lingerFrames, newCoverTextures)
	g.crispFilter = newFilter(gl.NEAREST, gl.NEAREST)
	gl.Enable(gl.TEXTURE_CUBE_MAP_SEAMLESS)
}

func (g *globeTextures) free() {
	g.maps.free()
	g.fields.free()
	g.covers.free()
	release(gl.DeleteSamplers, g.crispFilter)
}

func (g *globeTextures) upload(frames []*draw.Frame, frameNumber uint64) {
	for _, f := range frames {
		for i := range f.Volumes {
			if globe := f.Volumes[i].Globe; globe != nil {
				g.maps.require(globe.Map, frameNumber)
				g.fields.require(globe.Field, frameNumber).update(globe.Field)
				g.covers.require(coverOf(globe), frameNumber).update(coverOf(globe))
			}
		}
	}
	g.maps.expire(frameNumber)
	g.fields.expire(frameNumber)
	g.covers.expire(frameNumber)
}

// provide makes a globe's textures the ones that shaders read.
func (g *globeTextures) provide(globe *draw.Globe, units *textureUnits) {
	var filter uint32
	if !g.smooth {
		filter = g.crispFilter
	}
	maps := g.maps.get(globe.Map)
	units.provide("uMapColors", texture{id: maps.colors, filter: filter})
	units.provide("uMapNormals", texture{id: maps.normals, filter: filter})
	units.provide("uField", texture{id: g.fields.get(globe.Field).id})
	units.provide("uMapLand", texture{id: maps.land})
	cover := g.covers.get(coverOf(globe))
	for i, id := range cover.ids {
		units.provide(coverSamplers[i], texture{id: id, filter: filter})
	}
	// The corners of the sea's quads lie between texels, and so are always blended.
	units.provide("uSeas", texture{id: cover.ids[0]})
}

// globeFlags returns what a globe adds to the flags of its programs. Dithering is not free, so only a near globe has it.
func (v *placedVolume) globeFlags() shaders.Flags {
	// shaders/skin_cover.glsl has this too.
	const furthestRadii = 2.6
	distance := v.toEye.Mul4x1(v.Globe.Centre.Vec4(1)).Vec3().Len()
	if distance < furthestRadii*v.Globe.Radius*v.toEye.Col(0).Len() {
		return shaders.Dithered
	}
	return 0
}

// setGlobeUniforms gives a program that is in use all that shaders/field.glsl and cover.glsl know of a globe, but its matrix.
func setGlobeUniforms(p *program, globe *draw.Globe) {
	var firstVoxel, perVoxel mgl32.Vec3
	for axis := range 3 {
		firstVoxel[axis] = float32(world.ChunkSize * globe.Field.First[axis])
		perVoxel[axis] = 1 / float32(world.ChunkSize*globe.Field.Size[axis])
	}
	p.setVec3("uFieldFirst", firstVoxel)
	p.setVec3("uFieldScale", perVoxel)
	p.setVec4("uGlobe", globe.Centre.Vec4(globe.Radius))
	p.setVec4("uAir", globe.Air.RGB().Vec4(globe.Air.A))
	setCoverUniforms(p, coverOf(globe))
}

// surfaceMaps is a draw.Map on the GPU.
type surfaceMaps struct{ colors, normals, land uint32 }

func newSurfaceMaps(source *draw.Map) surfaceMaps {
	return surfaceMaps{
		colors:  newCubeMap(source.Size, source.Colors),
		normals: newCubeMap(source.Size, source.Normals),
		land:    newCubeMap(source.Size, source.Land),
	}
}

func (m surfaceMaps) free() { release(gl.DeleteTextures, m.colors, m.normals, m.land) }

func newCubeMap(edge int, texels [][4]uint8) uint32 {
	id := newTexture(gl.TEXTURE_CUBE_MAP, gl.LINEAR, gl.LINEAR, gl.CLAMP_TO_EDGE)
	for side := range int(world.Faces) {
		target := gl.TEXTURE_CUBE_MAP_POSITIVE_X + uint32(side)
		first := unsafe.Pointer(&texels[side*edge*edge])
		gl.TexImage2D(target, 0, gl.RGBA8, int32(edge), int32(edge), 0, gl.RGBA, gl.UNSIGNED_BYTE, first)
	}
	return id
}

// fieldTexture is a draw.Field on the GPU.
type fieldTexture struct {
	id uint32
	// sentChanges has the count of changes of each brick, as it was last sent.
	sentChanges []uint32
}

func newFieldTexture(source *draw.Field) *fieldTexture {
	f := &fieldTexture{
		id:          newTexture(gl.TEXTURE_3D, gl.LINEAR, gl.LINEAR, gl.CLAMP_TO_BORDER),
		sentChanges: make([]uint32, len(source.Bricks)),
	}
	cells := func(axis int) int32 { return int32(draw.BrickSize * source.Size[axis]) }
	gl.TexImage3D(gl.TEXTURE_3D, 0, gl.RGBA8, cells(0), cells(1), cells(2), 0, gl.RGBA, gl.UNSIGNED_BYTE, nil)
	// Every brick starts out of date.
	for i := range f.sentChanges {
		f.sentChanges[i] = source.Bricks[i].Changes - 1
	}
	return f
}

// update sends the bricks that have changed.
func (f *fieldTexture) update(source *draw.Field) {
	const edge = draw.BrickSize
	bindTexture(scratchUnit, gl.TEXTURE_3D, f.id)
	width, height := source.Size[0], source.Size[1]
	for i := range f.sentChanges {
		brick := &source.Bricks[i]
		if brick.Changes == f.sentChanges[i] {
			continue
		}
		f.sentChanges[i] = brick.Changes
		x := int32(i % width * edge)
		y := int32(i / width % height * edge)
		z := int32(i / width / height * edge)
		gl.TexSubImage3D(gl.TEXTURE_3D, 0, x, y, z, edge, edge, edge, gl.RGBA, gl.UNSIGNED_BYTE, unsafe.Pointer(&brick.Cells))
	}
}

func (f *fieldTexture) free() { release(gl.DeleteTextures, f.id) }
