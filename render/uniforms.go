package render

import (
	"math"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/render/draw"
)

// The GPU sees positions and time only modulo these. shaders/frame.glsl has them too.
const worldWrap, timeWrap = 16384, 1024

// cloudWind is in metres a second, along x and z.
var cloudWind = [2]float64{-7, 2.5}

// row is one row of a std140 block: a vec3 and a float.
type row struct {
	mgl32.Vec3
	w float32
}

// frameBlock is the Frame block of shaders/frame.glsl, which names each part.
type frameBlock struct {
	rows         [18]row
	cascadeTexel [cascades]float32
	cascades     [cascades]mgl32.Mat4
}

type uniforms struct {
	buffer uint32
	block  *frameBlock
}

func (u *uniforms) init() {
	u.buffer = generate(gl.GenBuffers)
	u.block = new(frameBlock)
}

func (u *uniforms) free() { release(gl.DeleteBuffers, u.buffer) }

func wrap(v, period float64) float32 { return float32(v - period*math.Floor(v/period)) }

func boolean(b bool) float32 {
	if b {
		return 1
	}
	return 0
}

func (u *uniforms) fill(f *draw.Frame, l *lens, q Quality, s *shadows) {
	light, sky, fog := &f.Light, &f.Sky, &f.Fog
	// Height matters only within reach of the sea and the clouds; past that it wraps like the rest.
	height := float32(l.Eye[1])
	if math.Abs(l.Eye[1]) > 4*worldWrap {
		height = wrap(l.Eye[1], worldWrap) + float32(math.Copysign(4*worldWrap, l.Eye[1]))
	}
	thinning, bloom := float32(0), f.Tone.Bloom*boolean(q.Bloom)
	if fog.Height > 0 {
		thinning = 1 / fog.Height
	}
	u.block.rows = [...]row{
		{mgl32.Vec3{wrap(l.Eye[0], worldWrap), height, wrap(l.Eye[2], worldWrap)}, wrap(f.Time, timeWrap)},
		{light.Direction, l.pixel},
		{light.Sun.RGB(), boolean(l.orthographic())},
		{light.Above.RGB(), q.plantDistance()},
		{light.Below.RGB(), float32(math.Exp2(float64(f.Tone.Stops)))},
		{light.Cave.RGB(), boolean(f.Tone.Filmic)},
		{light.Lamp.RGB(), light.LampRange},
		{sky.Zenith.RGB(), bloom},
		{sky.Horizon.RGB(), sky.Stars},
		{sky.Sun, sky.Clouds},
		{sky.Glow.RGB(), float32(q.CloudSteps)},
		{sky.CloudLight.RGB(), fog.Density},
		{sky.CloudShade.RGB(), thinning},
		{fog.Color.RGB(), fog.Color.A},
		{mgl32.Vec3{wrap(f.Time*cloudWind[0]/worldWrap, 1), wrap(f.Time*cloudWind[1]/worldWrap, 1), fog.Edge}, boolean(fog.Underwater)},
		{l.right.Mul(l.halfHeight * l.aspect), float32(l.Near)},
		{l.up.Mul(l.halfHeight), l.split},
		{l.forward, float32(l.Far)},
	}
	u.block.cascadeTexel = s.texel
	u.block.cascades = s.matrix
	gl.BindBufferBase(gl.UNIFORM_BUFFER, blockFrame, u.buffer)
	gl.BufferData(gl.UNIFORM_BUFFER, int(unsafe.Sizeof(*u.block)), unsafe.Pointer(u.block), gl.STREAM_DRAW)
}

func (q Quality) plantDistance() float32 {
	if q.PlantDistance == 0 {
		return 1e9
	}
	return float32(q.PlantDistance)
}
