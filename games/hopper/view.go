package hopper

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/stream"
)

// The camera.
const (
	tilt, turn   = -math.Pi / 4, -math.Pi / 12
	smoothing    = 0.1   // of the way to the player in a tick
	viewHeight   = 8.6   // cells, which shows about eight rows ahead
	viewMargin   = 3     // columns beyond the course that a narrow window still shows
	leadShare    = 0.235 // rows from the player to the middle of the picture, for each cell of its height
	furthestSeen = 28    // cells, however oddly the window is shaped
	unveilTicks  = 18
)

var (
	skyTop, skyBottom = draw.Hex(0x87ceeb), draw.Hex(0xe0f7fa)
	// daylight comes from the left at 45 degrees. With the sky's it sums to white on a face turned up.
	daylight = func() draw.Light {
		above := draw.Color{R: 0.43, G: 0.47, B: 0.6, A: 1}
		sun := draw.Color{R: 1 - above.R, G: 1 - above.G, B: 1 - above.B, A: 1}.Scale(math.Sqrt2)
		return draw.Light{Direction: mgl32.Vec3{-1, 1, 0}.Normalize(), Sun: sun, Above: above, Below: draw.Color{R: 0.95, G: 0.9, B: 0.8}, Shadows: true, Faceted: true}
	}()
)

// view draws a round. Nothing in it feeds back into the rules.
type view struct {
	*round
	settings *settings.Settings
	cast     int
	toBeat   int64

	looks       *looks
	stream      *stream.Stream
	before, now pose
	effects     effects
	coinsSeen   [len(state{}.emptied)]int64
	veil        int // ticks left of the wipe that a restart begins with
}

// bounds is the part of a course that is drawn.
type bounds struct {
	lo, hi      float64 // columns
	first, last int64   // rows
	// The picture is a turned rectangle inside those: its middle, and the cells from there to its side and its top.
	x, row, across, along float64
	island                bool // there is nothing beyond it, so things shrink away at its edges
}

// narrowed returns the bounds of one row, leaving out what neither shows nor casts a shadow that does.
func (b bounds) narrowed(i int64) bounds {
	const margin = 1.3 // cells
	if sin, cos := math.Sincos(-turn); !b.island {
		ahead := float64(i) - b.row
		b.lo = max(b.x-(b.across+margin+ahead*sin)/cos, b.x+(ahead*cos-b.along-0.6)/sin)
		b.hi = min(b.x+(b.across+margin-ahead*sin)/cos, b.x+(ahead*cos+b.along+margin)/sin)
	}
	return b
}

func newView(r *round, s *settings.Settings) *view {
	v := &view{settings: s}
	v.attach(r)
	return v
}

// attach starts on a round, if it is a new one.
func (v *view) attach(r *round) {
	if r == v.round {
		return
	}
	if v.round != nil && v.seed != r.seed {
		v.veil = unveilTicks
	}
	v.close()
	v.effects.bits.Clear()
	v.round, v.coinsSeen = r, r.emptied
	v.now = v.restingPose()
	v.before = v.now
	v.refresh()
}

func (v *view) refresh() {
	if p := group.Of(v.settings).Palette; v.looks == nil || v.looks.palette != p {
		v.looks = newLooks(p)
	}
}

func (v *view) close() {
	if v.stream != nil {
		v.stream.Close()
		v.stream = nil
	}
}

func (v *view) tick(r *round) {
	v.attach(r)
	v.veil = max(v.veil-1, 0)
	v.before = v.now
	v.animate()
	v.react()
	v.effects.tick()
}

func (v *view) rest(r *round) {
	v.attach(r)
	v.veil = max(v.veil-1, 0)
	v.before = v.now
	v.effects.bits.Hold()
}

func (v *view) draw(f *draw.Frame, r *round, m games.Moment) {
	v.attach(r)
	v.refresh()
	at := v.before.blend(&v.now, m.Blend)
	calm := v.settings.Interface.ReduceMotion
	b := v.aim(f, &at, m.Covered, calm)
	focus := place(b.x, 0, b.row)
	seen := mgl64.Vec3{b.hi - b.x, 2, float64(b.last-b.first) / 2}
	f.Light = daylight
	f.Sky = draw.Sky{Kind: draw.Gradient, Zenith: skyTop, Horizon: skyBottom}

	f.Light.Stage = draw.Stage{Middle: focus, Half: seen.Mul(cell), Level: true}
	v.drawLand(f, focus, seen, m.Still)
	if v.covers(f) {
		f.Sky.Kind = draw.NoSky
	}
	v.drawCourse(f, &at, b, m.Blend)

	c := &f.Canvas
	c.Box(draw.Rect{W: c.Width, H: hazeHeight}.Grow(1), draw.Box{Color: skyTop.Fade(0.9), Slope: draw.Down, To: skyBottom.Fade(0)})
	if !v.settings.Interface.ReduceFlashing {
		c.Box(draw.Rect{W: c.Width, H: c.Height}.Grow(1), draw.Box{Color: draw.White.Fade(float32(at.flash))})
	}
	if !m.Still && v.veil > 0 {
		ui.Wipe(c, 2-(float32(v.veil)-float32(m.Blend))/unveilTicks, skyTop, calm)
	}
}

// hazeHeight is how far down the canvas the rows ahead fade into the sky.
const hazeHeight = 64

// aim sets the camera. It returns what can be seen.
func (v *view) aim(f *draw.Frame, at *pose, covered float32, calm bool) bounds {
	wide := float64(f.Canvas.Width / f.Canvas.Height)
	height := min(max(viewHeight, float64(v.Width+viewMargin)/wide), 1.7*furthestSeen/wide, furthestSeen)
	f.Camera = draw.Camera{Yaw: turn, Pitch: tilt, OrthoHeight: height * cell, Near: 1, Far: 4 * furthestSeen * cell}
	right, up, _ := f.Camera.Basis()
	// The course leans with the camera's turn, so the middle is moved to keep the player's row central.
	lead := leadShare * height
	focus := place(v.middle()+lead*math.Tan(turn)/2, 0, at.camera+lead).Sub(right.Mul(float64(covered/2/f.Canvas.Height) * height * cell))

	b := bounds{x: focus[0] / cell, row: -focus[2] / cell, across: height * wide / 2, along: height / 2 / math.Sin(-tilt)}
	sin, cos := math.Sincos(-turn)
	columns := b.across*cos + b.along*sin + 1
	rows := int64(b.across*sin+b.along*cos) + 2
	b.lo = b.x - columns
	b.hi = b.x + columns
	b.first = int64(b.row) - rows
	b.last = int64(b.row) + rows
	f.Camera.Face(focus, 2*furthestSeen*cell)
	if !calm {
		jolt := right.Mul(math.Sin(61 * at.seconds)).Add(up.Mul(math.Cos(47 * at.seconds)))
		f.Camera.Eye = f.Camera.Eye.Add(jolt.Mul(at.shake * cell))
		f.Camera.OrthoHeight = f.Camera.OrthoHeight * (1 - 0.07*ease.Clamp(at.zoom))
	}
	return b
}

func (v *view) drawLand(f *draw.Frame, focus, seen mgl64.Vec3, still bool) {
	// The range moves in whole chunks, because a new one starts the stream afresh.
	reach := world.ChunkSize * math.Ceil(math.Hypot(seen[0], seen[2])*cell/world.ChunkSize+0.5)
	r := stream.Range{Horizon: reach, Detail: reach, Coarse: 1}
	if v.stream == nil {
		v.stream = stream.New(&land{course: v.course}, stream.Options{Range: r, Workers: 2, Flat: true})
	}
	v.stream.SetRange(r)
	if still || !v.stream.Shows(world.Pos{X: int64(focus[0]), Z: int64(focus[2])}) {
		v.stream.Settle(focus)
	} else {
		v.stream.Update(focus)
	}
	f.Volumes = append(f.Volumes, draw.Volume{Parts: v.stream.Parts(), Materials: v.looks.land, Floor: grassLayers})
}

// covers reports whether the land has come in under every corner of the picture.
func (v *view) covers(f *draw.Frame) bool {
	right, up, ahead := f.Camera.Basis()
	up, right = up.Mul(f.Camera.OrthoHeight/2), right.Mul(f.Camera.OrthoHeight/2*float64(f.Canvas.Width/f.Canvas.Height))
	for corner := range 4 {
		from := f.Camera.Eye.Add(right.Mul(float64(corner&1*2 - 1))).Add(up.Mul(float64(corner&2 - 1)))
		at := from.Sub(ahead.Mul(from[1] / ahead[1]))
		if !v.stream.Shows(world.Pos{X: int64(math.Floor(at[0])), Z: int64(math.Floor(at[2]))}) {
			return false
		}
	}
	return true
}

func (v *view) drawCourse(f *draw.Frame, at *pose, b bounds, blend float64) {
	for i := b.first; i <= b.last; i++ {
		v.drawRow(f, i, at, b.narrowed(i))
	}
	for i := b.first; i <= b.last; i++ {
		v.drawWater(f, i, at, b.narrowed(i))
	}
	v.drawRecord(f, b)
	v.drawPlayer(f, at)
	v.drawEagle(f, at)
	v.effects.draw(f, blend)
}
