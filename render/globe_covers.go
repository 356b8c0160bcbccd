package render

import (
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/render/draw"
	"voxelcade/shaders"
	"voxelcade/world"
)

// coverSamplers names the textures of a draw.Cover. The first holds floats, and the rest bytes.
var coverSamplers = [...]string{"uSeas", "uSoils", "uFires", "uSkies", "uPaint", "uGlows"}

// coverInputs is all that shaders/cover.glsl reads besides what every globe has.
var coverInputs = append([]string{"uMapLand", "uCover", "uShockRings", "uStorms"}, coverSamplers[:]...)

// bareRock stands in for the cover of a globe that has none.
var bareRock = &draw.Cover{Cube: 1, Seas: make([][4]float32, world.Faces)}

// coverTextures is a draw.Cover on the GPU.
type coverTextures struct {
	ids         [len(coverSamplers)]uint32
	sentChanges uint32
	// directions has one for each texel.
	directions []mgl32.Vec3
}

func newCoverTextures(source *draw.Cover) *coverTextures {
	c := &coverTextures{sentChanges: source.Changes - 1, directions: make([]mgl32.Vec3, source.Cube.Texels())}
	for texel := range c.directions {
		c.directions[texel] = draw.Vec32(source.Cube.Direction(texel))
	}
	edge := int32(source.Cube)
	c.ids[0] = newTexture(gl.TEXTURE_CUBE_MAP, gl.LINEAR, gl.LINEAR, gl.CLAMP_TO_EDGE)
	for side := range uint32(world.Faces) {
		gl.TexImage2D(gl.TEXTURE_CUBE_MAP_POSITIVE_X+side, 0, gl.RGBA32F, edge, edge, 0, gl.RGBA, gl.FLOAT, nil)
	}
	blank := make([][4]uint8, len(c.directions))
	for i := 1; i < len(c.ids); i++ {
		c.ids[i] = newCubeMap(int(edge), blank)
	}
	return c
}

// update sends the texels, if they have changed. Those of the other pipeline may be missing.
func (c *coverTextures) update(source *draw.Cover) {
	if source.Changes == c.sentChanges {
		return
	}
	c.sentChanges = source.Changes
	sendCube(c.ids[0], int(source.Cube), gl.FLOAT, source.Seas)
	for i, texels := range [...][][4]uint8{source.Soils, source.Fires, source.Skies, source.Paint, source.Glows} {
		if len(texels) > 0 {
			sendCube(c.ids[1+i], int(source.Cube), gl.UNSIGNED_BYTE, texels)
		}
	}
}

func sendCube[Channel uint8 | float32](id uint32, edge int, channelType uint32, texels [][4]Channel) {
	bindTexture(scratchUnit, gl.TEXTURE_CUBE_MAP, id)
	for side := range int(world.Faces) {
		first := unsafe.Pointer(&texels[side*edge*edge])
		gl.TexSubImage2D(gl.TEXTURE_CUBE_MAP_POSITIVE_X+uint32(side), 0, 0, 0, int32(edge), int32(edge), gl.RGBA, channelType, first)
	}
}

func (c *coverTextures) free() { release(gl.DeleteTextures, c.ids[:]...) }

func coverOf(globe *draw.Globe) *draw.Cover {
	if globe.Cover == nil {
		return bareRock
	}
	return globe.Cover
}

// setCoverUniforms gives a program that is in use what shaders/cover.glsl knows besides its textures.
func setCoverUniforms(p *program, cover *draw.Cover) {
	var bands float32
	if cover.Bands {
		bands = 1
	}
	p.setVec4("uCover", mgl32.Vec4{float32(cover.Pieces), cover.Ash, cover.Steam, bands})
	p.setMatrix("uShockRings", packCircles(&cover.Rings))
	p.setMatrix("uStorms", packCircles(&cover.Storms))
}

// packCircles gives each a column, with its centre times its strength, and then its angle.
func packCircles(circles *[draw.MaxCircles]draw.Circle) (packed mgl32.Mat4) {
	for i, circle := range circles {
		packed.SetCol(i, circle.Centre.Mul(circle.Strength).Vec4(circle.Angle))
	}
	return packed
}

// useOnGlobe makes current a program that makes its own quads round a globe. It returns nil if that does not compile.
func (r *voxelRenderer) useOnGlobe(source *shaders.Program, volume *placedVolume, view *viewpoint) *program {
	r.globes.provide(volume.Globe, &r.device.textures)
	p := r.device.use(source, view.flags|volume.globeFlags(), view)
	if p != nil {
		setGlobeUniforms(p, volume.Globe)
		p.setMatrix("uModel", volume.toEye)
	}
	return p
}

// showsSeas reports whether a view of a volume draws the liquid of its cover. That casts no shadow, and debug views leave it out.
func (v *volumeView) showsSeas() bool {
	return v.Globe != nil && v.Globe.Cover != nil && !v.view.forShadows && !v.view.flags.HasAny(shaders.Inspect)
}

// drawSeas draws a quad over each column that has liquid and is not behind the horizon.
func (r *voxelRenderer) drawSeas(v *volumeView) {
	// No wave or pit shows from further beyond the horizon than the angle that has this sine.
	const marginSine = 0.12
	toEye := v.eye.Sub(v.Globe.Centre)
	horizon := v.Globe.Radius - marginSine*toEye.Len()
	directions := r.globes.covers.get(v.Globe.Cover).directions
	call := drawCall{ranges: r.globes.seaRanges[:0]}
	for texel, drawn := range v.Globe.Cover.Drawn {
		if up := &directions[texel]; drawn && up[0]*toEye[0]+up[1]*toEye[1]+up[2]*toEye[2] > horizon {
			call.addRange(quadRange{first: int32(texel), count: 1})
		}
	}
	r.globes.seaRanges = call.ranges
	if len(call.ranges) == 0 {
		return
	}
	if p := r.useOnGlobe(shaders.Sea, v.placedVolume, v.view); p != nil {
		p.setMatrix("uLastModel", v.lastToEye)
		r.device.quads.draw(call.ranges...)
		r.device.stats.Draws++
		r.device.stats.Quads += call.quadCount()
	}
}

// drawCloudShell draws the clouds of a globe that has a cover, unless it is a gas giant or the pipeline is the quick one.
func (r *voxelRenderer) drawCloudShell(volume *placedVolume, view *viewpoint) {
	// shaders/cloud_shell.vert has this too.
	const quadsAlongEdge = 20
	cover := volume.Globe.Cover
	if cover == nil || cover.Bands || view.flags.HasAny(shaders.Quick) {
		return
	}
	if r.useOnGlobe(shaders.CloudShell, volume, view) != nil {
		gl.Enable(gl.CULL_FACE)
		r.device.drawQuads(0, draw.EvenCube(quadsAlongEdge).Texels())
		gl.Disable(gl.CULL_FACE)
	}
}
