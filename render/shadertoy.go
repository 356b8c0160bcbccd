package render

import (
	"image"
	"slices"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/render/pipeline"
	"voxelcade/shaders/manifest"
)

// Desktop is what a shader from Shadertoy knows of the world outside the game. The zero value gives the same picture each time.
type Desktop struct {
	// Now is zero for a fixed date.
	Now time.Time
	// Dragged is where the pointer last was while its button was down, and Pressed is where that went down.
	// Both run from 0 at the bottom left of the window to 1.
	Dragged, Pressed    mgl32.Vec2
	IsDown, JustPressed bool
}

const (
	// shadertoyWrapSeconds is where iTime starts again, before a float grows too coarse for it.
	shadertoyWrapSeconds = 3600
	// usualFrameSeconds stands in where no time has passed, since shaders divide by it.
	usualFrameSeconds = 1.0 / 60
	sampleRateHertz   = 44100
)

var fixedDate = time.Date(2000, time.January, 1, 10, 10, 0, 0, time.UTC)

var (
	channelSamplers    = [manifest.Channels]string{"iChannel0", "iChannel1", "iChannel2", "iChannel3"}
	channelTimes       = [manifest.Channels]string{"iChannelTime[0]", "iChannelTime[1]", "iChannelTime[2]", "iChannelTime[3]"}
	channelResolutions = [manifest.Channels]string{
		"iChannelResolution[0]", "iChannelResolution[1]", "iChannelResolution[2]", "iChannelResolution[3]",
	}
)

// shadertoyTypes has the types that each uniform may have. Shaders that have been through other programs declare them in many ways.
var shadertoyTypes = map[string][]string{
	"iResolution":        {"vec3", "vec2"},
	"iTime":              {"float"},
	"iTimeDelta":         {"float"},
	"iFrameRate":         {"float"},
	"iFrame":             {"int", "float"},
	"iMouse":             {"vec4", "vec3", "vec2"},
	"iDate":              {"vec4"},
	"iSampleRate":        {"float"},
	"iChannelTime":       {"float"},
	"iChannelResolution": {"vec3"},
}

// shadertoyInputs is the values of those uniforms for the pass that is running.
type shadertoyInputs struct {
	desktop               Desktop
	seconds, frameSeconds float32
	frame                 int
	target                image.Point
	channels              [manifest.Channels]image.Point
}

func (s *shadertoyInputs) setFrame(c *currentFrame, desktop Desktop) {
	s.desktop = desktop
	s.seconds = wrap(c.Time, shadertoyWrapSeconds)
	s.frame = c.history.frames
	s.frameSeconds = float32(c.history.frameSeconds())
	if s.frameSeconds == 0 {
		s.frameSeconds = usualFrameSeconds
	}
}

func (s *shadertoyInputs) setPass(step pipeline.Step, buffers *planBuffers, textures *packTextures) {
	if step.Writes.Color != "" {
		s.target = buffers.plan.Storage(step.Writes.Color).Size
	}
	for _, read := range step.Reads {
		if i := slices.Index(channelSamplers[:], read.Sampler); i >= 0 {
			s.channels[i] = buffers.plan.Storage(read.Buffer).Size
		}
	}
	for _, read := range step.Textures {
		s.channels[slices.Index(channelSamplers[:], read.Sampler)] = textures.named[read.Texture].size
	}
}

// give sets those of the uniforms that the program in use has.
func (s *shadertoyInputs) give(p *program) {
	set := func(name string, v mgl32.Vec4) {
		if slices.Contains(p.shadertoyUniforms, name) {
			p.setByType(name, p.ownUniformTypes[name], v)
		}
	}
	set("iResolution", resolutionOf(s.target).Vec4(0))
	set("iTime", mgl32.Vec4{s.seconds})
	set("iTimeDelta", mgl32.Vec4{s.frameSeconds})
	set("iFrameRate", mgl32.Vec4{1 / s.frameSeconds})
	set("iFrame", mgl32.Vec4{float32(s.frame)})
	set("iMouse", s.mouse())
	set("iDate", s.date())
	set("iSampleRate", mgl32.Vec4{sampleRateHertz})
	for i, size := range s.channels {
		if slices.Contains(p.shadertoyUniforms, "iChannelTime") {
			p.setFloat(channelTimes[i], s.seconds)
		}
		if slices.Contains(p.shadertoyUniforms, "iChannelResolution") {
			p.setVec3(channelResolutions[i], resolutionOf(size))
		}
	}
}

// resolutionOf ends with the shape of a pixel, which is square.
func resolutionOf(size image.Point) mgl32.Vec3 {
	return mgl32.Vec3{float32(size.X), float32(size.Y), 1}
}

// mouse is in the target's pixels. Its z is negative once the button is up, and its w after the frame of the press.
func (s *shadertoyInputs) mouse() mgl32.Vec4 {
	d := &s.desktop
	size := resolutionOf(s.target)
	mouse := mgl32.Vec4{d.Dragged[0] * size[0], d.Dragged[1] * size[1], d.Pressed[0] * size[0], d.Pressed[1] * size[1]}
	if !d.IsDown {
		mouse[2] = -mouse[2]
	}
	if !d.JustPressed {
		mouse[3] = -mouse[3]
	}
	return mouse
}

// date is the year, the month from 0, the day from 1, and the seconds since midnight.
func (s *shadertoyInputs) date() mgl32.Vec4 {
	now := s.desktop.Now
	if now.IsZero() {
		now = fixedDate.Add(time.Duration(float64(s.seconds) * float64(time.Second)))
	}
	year, month, day := now.Date()
	hour, minute, second := now.Clock()
	seconds := float64((hour*60+minute)*60+second) + time.Duration(now.Nanosecond()).Seconds()
	return mgl32.Vec4{float32(year), float32(month - time.January), float32(day), float32(seconds)}
}
