package view

import (
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/physics"
	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/live"
)

// Title is what the game is called.
const Title = "Wilds"

// fillCanvas covers the whole picture with a colour.
func fillCanvas(c *draw.Canvas, color draw.Color) {
	c.Box(draw.Rect{W: c.Width, H: c.Height}.Grow(2), draw.Box{Color: color})
}

// loadingScreen hides the world behind the game's name until the ground underfoot has loaded.
type loadingScreen struct{ opacity interpolated }

func (s *loadingScreen) show() { s.opacity.jumpTo(1) }

func (s *loadingScreen) hide() { s.opacity.jumpTo(0) }

func (s *loadingScreen) covers() bool { return s.opacity.now > 0.5 }

// tick fades the screen away. Once that has begun, it goes on whatever has loaded.
func (s *loadingScreen) tick(groundHasLoaded bool) {
	const fadeSeconds = 1.1
	s.opacity.beginTick()
	if groundHasLoaded || s.opacity.now < 1 {
		s.opacity.now = max(s.opacity.now-games.TickSeconds/fadeSeconds, 0)
	}
}

// draw covers the picture. As they fade, the name rises and outlasts the dark behind it.
func (s *loadingScreen) draw(c *draw.Canvas, blend float64) {
	opacity := s.opacity.at(blend)
	if opacity == 0 {
		return
	}
	fillCanvas(c, ui.Ink.Fade(float32(ease.Smooth(0.2, 1, opacity))))
	style := art.HaloText(draw.Blocks, 84, art.AlignCentre)
	style.Color = art.Good
	rise := float32(24 * (1 - opacity) * (1 - opacity))
	art.Faded(c, float32(ease.Smooth(0, 0.5, opacity)), func() {
		c.Text(c.Width/2, c.Height*0.42-rise, Title, style)
	})
}

// drawSleep darkens the picture as the player falls asleep, and clears it as they wake.
func drawSleep(c *draw.Canvas, ticksAsleep int, blend float64) {
	if ticksAsleep == 0 {
		return
	}
	progress := (float64(ticksAsleep) + blend) / sim.SleepTicks
	darkness := ease.Smooth(0, 0.4, progress) * ease.Smooth(1, 0.6, progress)
	fillCanvas(c, ui.Ink.Fade(float32(darkness)))
}

// drawBurial covers the picture with the block that the eye is in. Buried faces are not meshed, so the caves beyond would show.
func drawBurial(f *draw.Frame, blocks *live.Replica, materials *draw.Materials) {
	const brightness = 0.12
	m, buried := buryingBlock(blocks, f.Camera.Eye)
	if !buried {
		return
	}
	color := materials.Look(m).Colors[draw.Top].Scale(brightness)
	color.A = 1
	fillCanvas(&f.Canvas, color)
}

// skipsHiddenLand reports whether the renderer may leave out what the land hides. From inside a block, rock hides nothing.
func (v *View) skipsHiddenLand(f *draw.Frame) bool {
	_, buried := buryingBlock(v.replica.Blocks, f.Camera.Eye)
	return v.settings.Graphics.SkipHidden && !buried
}

// buryingBlock returns a block that cannot be seen through, and that the eye or its near plane is in.
// Only a player who has been put inside the land has one.
func buryingBlock(blocks *live.Replica, eye mgl64.Vec3) (m world.Material, buried bool) {
	room := clearanceAbout(eye)
	low := physics.BlockAt(room.Min)
	high := physics.BlockAt(room.Max)
	for at := low; at.Y <= high.Y; at.Y++ {
		for at.Z = low.Z; at.Z <= high.Z; at.Z++ {
			for at.X = low.X; at.X <= high.X; at.X++ {
				block, shape := blocks.Block(at)
				hides := block.Solid && (block.Class == world.Opaque || block.Class == world.Shaped)
				if hides && room.Overlaps(physics.BoxOf(at, shape)) {
					return blocks.At(at), true
				}
			}
		}
	}
	return world.Air, false
}
