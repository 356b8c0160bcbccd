package render

import (
	"math"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/render/draw"
	"voxelcade/render/pipeline"
)

// Each uniform block has a binding point.
const (
	frameBinding = iota
	materialsBinding
	flashesBinding
	lanternsBinding
	viewBinding
)

type uniformBlock struct {
	name  string
	bytes uintptr
}

var uniformBlocks = [...]uniformBlock{
	frameBinding:     {"Frame", unsafe.Sizeof(frameBlock{})},
	materialsBinding: {"Materials", looksInBlock * unsafe.Sizeof(lookRows{})},
	flashesBinding:   {"Flashes", unsafe.Sizeof(flashBlock{})},
	lanternsBinding:  {"Lanterns", unsafe.Sizeof(lanternBlock{})},
	viewBinding:      {"View", unsafe.Sizeof(viewBlock{})},
}

// The GPU sees positions and time only modulo these. shaders/frame.glsl has them too.
const (
	worldWrapMetres = 16384
	timeWrapSeconds = 1024
)

// cloudWind is that of a sky which has none of its own, in metres a second along x and z.
var cloudWind = mgl64.Vec2{7, -2.5}

// frameBlock is the Frame block of shaders/frame.glsl, which says what each part means.
// Each vector and the float after it make one row of std140.
type frameBlock struct {
	eye            mgl32.Vec3
	time           float32
	lightDirection mgl32.Vec3
	pixelAngle     float32
	sunLight       mgl32.Vec3
	orthographic   float32
	lightAbove     mgl32.Vec3
	plantDistance  float32
	lightBelow     mgl32.Vec3
	exposure       float32
	caveLight      mgl32.Vec3
	filmic         float32
	lampLight      mgl32.Vec3
	lampRange      float32
	zenithColor    mgl32.Vec3
	bloom          float32
	horizonColor   mgl32.Vec3
	stars          float32
	sunDirection   mgl32.Vec3
	cloudCover     float32
	glowColor      mgl32.Vec3
	cloudSteps     float32
	cloudLight     mgl32.Vec3
	fogDensity     float32
	cloudShade     mgl32.Vec3
	fogThinning    float32
	fogColor       mgl32.Vec3
	fogOwnColor    float32
	cloudDrift     mgl32.Vec2
	fogEdge        float32
	underwater     float32
	right          mgl32.Vec3
	near           float32
	up             mgl32.Vec3
	depthSplit     float32
	forward        mgl32.Vec3
	far            float32
	cascadeTexel   [pipeline.ShadowCascades]float32
	cascades       [pipeline.ShadowCascades]mgl32.Mat4
}

func wrap(v, period float64) float32 { return float32(v - period*math.Floor(v/period)) }

// wrapEye returns a place in the world as shaders see it. Height matters within reach of the sea
// and the clouds, and wraps like the rest only past that.
func wrapEye(eye mgl64.Vec3) mgl32.Vec3 {
	const trueHeightMetres = 4 * worldWrapMetres
	height := float32(eye[1])
	if math.Abs(eye[1]) > trueHeightMetres {
		height = wrap(eye[1], worldWrapMetres) + float32(math.Copysign(trueHeightMetres, eye[1]))
	}
	return mgl32.Vec3{wrap(eye[0], worldWrapMetres), height, wrap(eye[2], worldWrapMetres)}
}

func (b *frameBlock) setCamera(camera *fittedCamera) {
	b.eye = wrapEye(camera.Eye)
	b.right = camera.right.Mul(camera.halfHeight * camera.aspect)
	b.up = camera.up.Mul(camera.halfHeight)
	b.forward = camera.forward
	b.near = float32(camera.Near)
	b.far = float32(camera.Far)
	b.depthSplit = camera.splitMetres
	b.pixelAngle = camera.pixelSize
	if camera.isOrthographic() {
		b.orthographic = 1
	}
}

func (b *frameBlock) setLight(light *draw.Light) {
	b.lightDirection = light.Direction
	b.sunLight = light.Sun.RGB()
	b.lightAbove = light.Above.RGB()
	b.lightBelow = light.Below.RGB()
	b.caveLight = light.Cave.RGB()
	b.lampLight = light.Lamp.RGB()
	b.lampRange = light.LampRange
}

func (b *frameBlock) setSky(sky *draw.Sky, seconds float64) {
	b.zenithColor = sky.Zenith.RGB()
	b.horizonColor = sky.Horizon.RGB()
	b.glowColor = sky.Glow.RGB()
	b.sunDirection = sky.Sun
	b.stars = sky.Stars
	b.cloudCover = sky.Clouds
	b.cloudLight = sky.CloudLight.RGB()
	b.cloudShade = sky.CloudShade.RGB()
	blown := sky.CloudsBlown
	if blown == (mgl64.Vec2{}) {
		blown = cloudWind.Mul(seconds)
	}
	for axis, metres := range blown {
		b.cloudDrift[axis] = wrap(-metres/worldWrapMetres, 1)
	}
}

func (b *frameBlock) setFog(fog *draw.Fog) {
	b.fogDensity = fog.Density
	b.fogEdge = fog.Edge
	b.fogColor = fog.Color.RGB()
	b.fogOwnColor = fog.Color.A
	if fog.Height > 0 {
		b.fogThinning = 1 / fog.Height
	}
	if fog.Underwater {
		b.underwater = 1
	}
}

func (b *frameBlock) setTone(tone *draw.Tone, hasBloom bool) {
	b.exposure = float32(math.Exp2(float64(tone.Stops)))
	if tone.Filmic {
		b.filmic = 1
	}
	if hasBloom {
		b.bloom = tone.Bloom
	}
}

// flashBlock is the Flashes block of shaders/flashes.glsl.
type flashBlock struct {
	flashes [draw.MaxFlashes]flashRows
	count   int32
	_       [3]int32
}

type flashRows struct {
	position mgl32.Vec3
	reach    float32
	color    mgl32.Vec3
	radius   float32
}

func (b *flashBlock) set(flashes []draw.Flash, eye mgl64.Vec3) {
	b.count = int32(min(len(flashes), draw.MaxFlashes))
	for i, flash := range flashes[:b.count] {
		b.flashes[i] = flashRows{
			position: draw.Vec32(flash.Position.Sub(eye)),
			reach:    flash.Reach,
			color:    flash.Color.RGB(),
			radius:   flash.Radius,
		}
	}
}

// lanternBlock is the Lanterns block of shaders/lighting.glsl.
type lanternBlock struct {
	// Each place ends with the range, and each colour with a float that is not used.
	places, colors [draw.MaxLanterns]mgl32.Vec4
	count          int32
	_              [3]int32
}

func (b *lanternBlock) set(light *draw.Light, eye mgl64.Vec3) {
	b.count = 0
	for i, lantern := range light.Lanterns {
		if lantern.Range <= 0 {
			return
		}
		b.places[i] = draw.Vec32(lantern.Position.Sub(eye)).Vec4(lantern.Range)
		b.colors[i] = lantern.Color.RGB().Vec4(0)
		b.count++
	}
}

// viewBlock is the View block of shaders/view_block.glsl, which says what each part means.
type viewBlock struct {
	cameras cameraUniforms
	effects effectUniforms
	air     airUniforms
	land    landUniforms
	weather weatherUniforms
}

func (b *viewBlock) set(c *currentFrame) {
	b.cameras.set(c)
	b.effects.set(&c.quality.Effects)
	b.air.set(c)
	b.land.set(c.Frame)
	b.weather.set(c.Frame)
}

// frameUniforms fills the uniform blocks that are the same for every pass of a frame.
type frameUniforms struct {
	// buffers has one for each binding point.
	buffers [len(uniformBlocks)]uint32
	// blocks is allocated apart, because cgo refuses a pointer into anything that holds Go pointers.
	*blocks
}

type blocks struct {
	frame    frameBlock
	flashes  flashBlock
	lanterns lanternBlock
	view     viewBlock
}

func (u *frameUniforms) init() {
	for binding, block := range uniformBlocks {
		u.buffers[binding] = generate(gl.GenBuffers)
		u.send(uint32(binding), gl.Ptr(make([]byte, block.bytes)))
	}
	u.blocks = new(blocks)
}

func (u *frameUniforms) free() {
	for _, buffer := range u.buffers {
		release(gl.DeleteBuffers, buffer)
	}
}

func (u *frameUniforms) upload(c *currentFrame) {
	u.frame = frameBlock{
		time:          wrap(c.Time, timeWrapSeconds),
		plantDistance: c.quality.plantDistance(),
		cloudSteps:    float32(c.quality.CloudSteps),
		cascadeTexel:  c.cascades.texelMetres,
		cascades:      c.cascades.matrices,
	}
	u.frame.setCamera(&c.camera)
	u.frame.setLight(&c.Light)
	u.frame.setSky(&c.Sky, c.Time)
	u.frame.setFog(&c.Fog)
	u.frame.setTone(&c.Tone, c.quality.Bloom)
	u.send(frameBinding, unsafe.Pointer(&u.frame))

	u.flashes.set(c.Flashes, c.Camera.Eye)
	u.send(flashesBinding, unsafe.Pointer(&u.flashes))

	u.lanterns.set(&c.Light, c.Camera.Eye)
	u.send(lanternsBinding, unsafe.Pointer(&u.lanterns))

	u.view.set(c)
	u.send(viewBinding, unsafe.Pointer(&u.view))

	// A block that a program declares needs a buffer even if it is not read. This one stands in until voxels bring their own.
	gl.BindBufferBase(gl.UNIFORM_BUFFER, materialsBinding, u.buffers[materialsBinding])
}

func (u *frameUniforms) send(binding uint32, block unsafe.Pointer) {
	gl.BindBufferBase(gl.UNIFORM_BUFFER, binding, u.buffers[binding])
	gl.BufferData(gl.UNIFORM_BUFFER, int(uniformBlocks[binding].bytes), block, gl.STREAM_DRAW)
}
