package hopper

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/stream"
)

const (
	// restartWipeTicks is the length of the wipe that a new course appears behind.
	restartWipeTicks = 18
	// hazeHeight is how far down the canvas the rows ahead fade into the sky.
	hazeHeight = 64
)

var (
	daySky   = draw.Sky{Kind: draw.Gradient, Zenith: draw.Hex(0x87ceeb), Horizon: draw.Hex(0xe0f7fa)}
	daylight = newDaylight()
)

// newDaylight returns a sun on the left at 45 degrees. With the sky's light it sums to white on a face turned up.
func newDaylight() draw.Light {
	skylight := draw.Color{R: 0.43, G: 0.47, B: 0.6, A: 1}
	restOfWhite := draw.Color{R: 1 - skylight.R, G: 1 - skylight.G, B: 1 - skylight.B, A: 1}
	return draw.Light{
		Direction:       mgl32.Vec3{-1, 1, 0}.Normalize(),
		Sun:             restOfWhite.Scale(math.Sqrt2),
		Above:           skylight,
		Below:           draw.Color{R: 0.95, G: 0.9, B: 0.8},
		Shadows:         true,
		Faceted:         true,
		OcclusionMetres: 0.5 * blocksPerCell,
	}
}

// view draws a round. Nothing in it feeds back into the rules.
type view struct {
	round       *round
	settings    *settings.Settings
	character   *character
	scoreToBeat int64

	art    *art
	stream *stream.Stream
	// A frame blends the poses of the last two ticks.
	previous, current pose
	particles         particleSystem
	// sparkledRows is the rows whose taken coins have had their sparkle.
	sparkledRows  takenRows
	wipeTicksLeft int
}

func newView(r *round, s *settings.Settings) *view {
	v := &view{settings: s, character: hen}
	v.setRound(r)
	return v
}

// setRound starts afresh if the round is not the one on show.
func (v *view) setRound(r *round) {
	if r == v.round {
		return
	}
	if v.round != nil && v.round.track.seed != r.track.seed {
		v.wipeTicksLeft = restartWipeTicks
	}
	v.close()
	v.particles.list.Clear()
	v.round = r
	v.sparkledRows = r.takenRows
	v.current = restingPose(r)
	v.previous = v.current
	v.updateArt()
}

// updateArt follows the colours that the player has chosen.
func (v *view) updateArt() {
	chosen := settingsGroup.Of(v.settings).Palette
	if v.art == nil || v.art.chosen != chosen {
		v.art = newArt(chosen)
	}
}

func (v *view) close() {
	if v.stream != nil {
		v.stream.Close()
		v.stream = nil
	}
}

func (v *view) tick(r *round) {
	v.beginTick(r)
	v.current.animate(r)
	v.startEffects()
	v.particles.tick()
}

// rest takes the place of tick while the round stands still.
func (v *view) rest(r *round) {
	v.beginTick(r)
	v.particles.list.Hold()
}

func (v *view) beginTick(r *round) {
	v.setRound(r)
	v.wipeTicksLeft = max(v.wipeTicksLeft-1, 0)
	v.previous = v.current
}

func (v *view) draw(f *draw.Frame, r *round, m games.Moment) {
	v.setRound(r)
	v.updateArt()
	now := blendPoses(&v.previous, &v.current, m.Blend)
	visible := placeCamera(f, &r.track.course, now.cameraRow, m.Covered)
	if !v.settings.Interface.ReduceMotion {
		shakeAndZoom(&f.Camera, &now)
	}

	focus := worldPoint(visible.focusX, 0, visible.focusRow)
	halfSize := mgl64.Vec3{visible.rightX - visible.focusX, 2, float64(visible.lastRow-visible.firstRow) / 2}
	f.Light = daylight
	f.Light.ShadowBox = draw.ShadowBox{Middle: focus, Half: halfSize.Mul(blocksPerCell), Level: true}
	f.Crisp = true
	f.Sky = daySky
	v.drawTerrain(f, focus, math.Hypot(halfSize[0], halfSize[2]), m.Still)
	if v.terrainFillsPicture(f) {
		f.Sky.Kind = draw.NoSky
	}
	v.drawCourse(f, &now, visible, m.Blend)
	v.drawOverlays(&f.Canvas, &now, m)
}

// drawTerrain streams and draws the ground within some cells of a point in the world.
func (v *view) drawTerrain(f *draw.Frame, focus mgl64.Vec3, radiusCells float64, waitForAll bool) {
	// The range moves in whole chunks, because a new one starts the stream afresh.
	reach := world.ChunkSize * math.Ceil(radiusCells*blocksPerCell/world.ChunkSize+0.5)
	streamRange := stream.Range{Horizon: reach, Detail: reach, Coarse: 1}
	if v.stream == nil {
		source := &terrain{course: v.round.track.course}
		v.stream = stream.New(source, stream.Options{Range: streamRange, Workers: 2, Flat: true})
	}
	v.stream.SetRange(streamRange)
	if waitForAll || !v.stream.Shows(world.Pos{X: int64(focus[0]), Z: int64(focus[2])}) {
		v.stream.Settle(focus)
	} else {
		v.stream.Update(focus)
	}
	f.Volumes = append(f.Volumes, draw.Volume{Parts: v.stream.Parts(), Materials: v.art.terrainMaterials, Floor: grassTop})
}

// terrainFillsPicture reports whether the ground has loaded under every corner of the picture.
func (v *view) terrainFillsPicture(f *draw.Frame) bool {
	rightward, upward, ahead := f.Camera.Basis()
	halfHeight := f.Camera.OrthoHeight / 2
	toTop := upward.Mul(halfHeight)
	toSide := rightward.Mul(halfHeight * aspectOf(f))
	for _, corner := range [...]mgl64.Vec2{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}} {
		rayStart := f.Camera.Eye.Add(toSide.Mul(corner[0])).Add(toTop.Mul(corner[1]))
		onGround := rayStart.Sub(ahead.Mul(rayStart[1] / ahead[1]))
		if !v.stream.Shows(world.Pos{X: int64(math.Floor(onGround[0])), Z: int64(math.Floor(onGround[2]))}) {
			return false
		}
	}
	return true
}

// drawCourse adds everything that stands or moves on the terrain.
func (v *view) drawCourse(f *draw.Frame, now *pose, visible region, blend float64) {
	for index := visible.firstRow; index <= visible.lastRow; index++ {
		painter := v.rowPainter(f, now, visible, index)
		painter.drawProps()
	}
	for index := visible.firstRow; index <= visible.lastRow; index++ {
		painter := v.rowPainter(f, now, visible, index)
		painter.drawWater()
	}
	v.drawBestScoreLine(f, visible)
	v.drawPlayer(f, now)
	v.drawEagle(f, now)
	v.particles.draw(f, blend)
}

// drawOverlays adds the haze at the top, the flash of a crash and the wipe of a restart.
func (v *view) drawOverlays(c *draw.Canvas, now *pose, m games.Moment) {
	haze := draw.Box{Color: daySky.Zenith.Fade(0.9), Slope: draw.Down, To: daySky.Horizon.Fade(0)}
	c.SceneryBox(draw.Rect{W: c.Width, H: hazeHeight}.Grow(1), haze)
	if !v.settings.Interface.ReduceFlashing {
		c.SceneryBox(draw.Rect{W: c.Width, H: c.Height}.Grow(1), draw.Box{Color: draw.White.Fade(float32(now.flash))})
	}
	if !m.Still && v.wipeTicksLeft > 0 {
		// A wipe covers the picture from 0 to 1, and uncovers it from 1 to 2.
		shareLeft := (float32(v.wipeTicksLeft) - float32(m.Blend)) / restartWipeTicks
		ui.Wipe(c, 2-shareLeft, daySky.Zenith, v.settings.Interface.ReduceMotion)
	}
}
