// Package stadium draws the ground of Road to Final: pitch, goal, stands, crowd and sky.
package stadium

import (
	"math"
	"sync"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/assets"
	"voxelcade/render/draw"
)

// Figures is the game's voxel models.
var Figures = sync.OnceValue(func() *assets.Figures { return assets.LoadFigures("penalty") })

// Team is the colours of one side's supporters.
type Team struct {
	Shirt, Trim draw.Color
	Flag        Flag
}

// Occasion is all that changes in the stadium from frame to frame.
type Occasion struct {
	Seconds float64
	Theme   string
	Teams   [2]Team
	Moods   [2]Mood
	Wind    mgl64.Vec3
	Goal    float64 // from 0 to 1: the boards shout it
	// Sparing is for the quick pipeline, and Steady for a player who wants nothing to flash.
	Sparing, Steady bool
}

// Stadium holds what has been built.
type Stadium struct {
	crowd crowd
	theme *theme
	stand *draw.Materials
}

// theme is a time of day.
type theme struct {
	light draw.Light
	sky   draw.Sky
	tone  draw.Tone
	haze  float32
	lamps float32 // how brightly the floodlights burn
	seats [2]uint32
	shade float32 // in the stands
}

func lit(rgb uint32, strength float32) draw.Color { return draw.Hex(rgb).Scale(strength) }

func way(x, y, z float32) mgl32.Vec3 { return mgl32.Vec3{x, y, z}.Normalize() }

var themes = map[string]*theme{
	"day": {
		draw.Light{Direction: way(0.5, 0.72, 0.48), Sun: lit(0xfff4de, 1.15), Above: lit(0xb4d0ff, 0.62), Below: lit(0x9cb088, 0.6)},
		draw.Sky{Zenith: draw.Hex(0x3d97e8), Horizon: draw.Hex(0xa8dcf5), Glow: lit(0xd0f0f0, 0.3), Sun: way(0.5, 0.72, 0.48), Clouds: 0.4, CloudLight: lit(0xffffff, 2), CloudShade: draw.Hex(0xa0b8dc)},
		draw.Tone{Filmic: true, Bloom: 0.045, Stops: 0.2}, 0.0024, 0.25, [2]uint32{0x2f7d4a, 0xe6e9ee}, 0.08,
	},
	"sunset": {
		draw.Light{Direction: way(-0.8, 0.38, 0.42), Sun: lit(0xffbe78, 1.65), Above: lit(0xc4b8dc, 0.8), Below: lit(0x98786c, 0.45)},
		draw.Sky{Zenith: draw.Hex(0x4a4c9c), Horizon: draw.Hex(0xf59a72), Glow: lit(0xff7028, 1.2), Sun: way(-0.8, 0.1, -0.1), Clouds: 0.46, CloudLight: lit(0xff9c6c, 1.3), CloudShade: draw.Hex(0x705688)},
		draw.Tone{Filmic: true, Bloom: 0.07, Stops: 0.3}, 0.0022, 0.7, [2]uint32{0xc8502c, 0xf2c063}, 0.1,
	},
	"night": {
		draw.Light{Direction: way(-0.3, 0.86, 0.42), Sun: lit(0xeaf2ff, 1.1), Above: lit(0xb0c0e8, 0.5), Below: lit(0xa8b8b0, 0.62)},
		draw.Sky{Zenith: draw.Hex(0x050a22), Horizon: draw.Hex(0x16244e), Stars: 0.45, Clouds: 0.3, CloudLight: lit(0x5a6c9c, 0.35), CloudShade: draw.Hex(0x141c34)},
		draw.Tone{Filmic: true, Bloom: 0.085, Stops: 0.15}, 0.004, 1, [2]uint32{0x2442a8, 0x8fa6e0}, 0.25,
	},
}

// Draw lights a frame and adds everything but the players, the ball and the net. The camera must be set.
func (s *Stadium) Draw(f *draw.Frame, o *Occasion) {
	if t := themes[o.Theme]; t != s.theme {
		s.theme, s.stand = t, standMaterials(t)
	}
	f.Time = o.Seconds
	f.Light = s.theme.light
	f.Sky = s.theme.sky
	f.Tone = s.theme.tone
	f.Fog = draw.Fog{Density: s.theme.haze}
	f.Light.Shadows = true
	f.Light.Stage = draw.Stage{Middle: mgl64.Vec3{0, 1, 6}, Half: mgl64.Vec3{11, 2.5, 11}, Level: true}
	f.Volumes = append(f.Volumes, turf(), draw.Volume{Parts: stands(), Materials: s.stand, Transform: standPlace, NoShadow: true, Exposure: draw.Exposure{Shade: s.theme.shade}})
	f.Instances = append(f.Instances,
		draw.Instance{Model: markings(), Tint: draw.White, NoShadow: true},
		draw.Instance{Model: goalFrame(), Tint: draw.White},
		draw.Instance{Model: goalFrame(), Tint: draw.White, NoShadow: true, Transform: draw.Transform{Position: mgl64.Vec3{0, 0, pitchLength}, Rotation: turned(math.Pi)}})
	if !o.Sparing {
		f.Instances = append(f.Instances, draw.Instance{Model: blades(), Tint: draw.White, NoShadow: true})
	}
	sight := newSight(f)
	drawBoards(f, o, &sight)
	s.drawFloodlights(f, &sight)
	drawFlags(f, o, &sight)
	s.crowd.draw(f, o, &sight, s.theme)
}

func turned(yaw float64) mgl32.Quat { return mgl32.QuatRotate(float32(yaw), mgl32.Vec3{0, 1, 0}) }

// sight is what a camera can see.
type sight struct {
	eye, right, up, forward mgl64.Vec3
	wide, high              float64 // half the picture at a distance of 1
}

func newSight(f *draw.Frame) sight {
	s := sight{eye: f.Camera.Eye, high: math.Tan(f.Camera.FOV / 2)}
	s.right, s.up, s.forward = f.Camera.Basis()
	s.wide = s.high * float64(f.Canvas.Width/f.Canvas.Height)
	return s
}

// sees reports whether any of a sphere may be in the picture.
func (s *sight) sees(at mgl64.Vec3, radius float64) bool {
	off := at.Sub(s.eye)
	ahead := off.Dot(s.forward) + radius
	return ahead > 0 && math.Abs(off.Dot(s.right))-radius < ahead*s.wide && math.Abs(off.Dot(s.up))-radius < ahead*s.high
}
