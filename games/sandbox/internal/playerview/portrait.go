package playerview

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/games/sandbox/internal/protocol"
	"voxelcade/render/draw"
)

// Portrait draws one player standing alone, for a menu. One goroutine owns it.
type Portrait struct {
	painter painter
	// gaze is where the head is turned, and bodyGaze is where the body is. Both ease from the time of the last frame.
	gaze, bodyGaze mgl32.Vec2
	lastSeconds    float64
}

// NewPortrait returns one that looks at the viewer.
func NewPortrait(assets *Assets, items *art.Models) *Portrait {
	return &Portrait{painter: painter{assets: assets, items: items}, lastSeconds: math.Inf(-1)}
}

// Draw fills a frame with a player in some colours, wearing and holding what they do.
// They turn towards a gaze, which runs from -1 to 1, to the right and down.
func (p *Portrait) Draw(f *draw.Frame, seen *protocol.OtherPlayer, colors Colors, gaze mgl32.Vec2, seconds float64) {
	// These are in radians. At rest, the body is turned a little aside, which shows its depth.
	const restingTurn, bodyTurn, headTurn, headTilt = 0.2, 0.5, 0.85, 0.6
	p.follow(gaze, seconds)
	player := Player{OtherPlayer: protocol.OtherPlayer{Held: seen.Held, Worn: seen.Worn}, Colors: colors}
	player.Body = movement.Body{Grounded: true, Yaw: math.Pi - restingTurn - bodyTurn*float64(p.bodyGaze[0])}
	a := newAnimator(&player, p.painter.assets.content, nil)
	state := &a.current
	state.seconds = max(seconds, 0)
	state.lookLeft = state.yaw - math.Pi + headTurn*float64(p.gaze[0])
	state.lookDown = headTilt * float64(p.gaze[1])

	setStudio(f, seconds)
	p.painter.paint(f, &player, state, draw.Exposure{}, 0)
	p.painter.paintShadow()
	p.painter.batches.Flush(f)
}

func (p *Portrait) follow(gaze mgl32.Vec2, seconds float64) {
	const headRate, bodyRate = 14, 5
	elapsed := float32(math.Abs(seconds - p.lastSeconds))
	p.lastSeconds = seconds
	for axis, target := range gaze {
		target = mgl32.Clamp(target, -1, 1)
		p.gaze[axis] = ease.Toward(p.gaze[axis], target, headRate, elapsed)
		p.bodyGaze[axis] = ease.Toward(p.bodyGaze[axis], target, bodyRate, elapsed)
	}
}

// setStudio frames and lights a figure that stands at the origin and faces +z.
func setStudio(f *draw.Frame, seconds float64) {
	const tallMetres, wideMetres, fieldOfView = 2.4, 1.15, 0.35
	aspect := float64(f.Canvas.Width / max(f.Canvas.Height, 1))
	distance := max(tallMetres, wideMetres/aspect) / 2 / math.Tan(fieldOfView/2)
	f.Time = seconds
	f.Camera = draw.Camera{Pitch: -0.12, FOV: fieldOfView, Near: distance / 2, Far: 2 * distance}
	f.Camera.Face(mgl64.Vec3{0, 0.98, 0}, distance)
	f.Light = draw.Light{
		Direction: mgl32.Vec3{-0.45, 0.6, 0.66}.Normalize(),
		Sun:       draw.Hex(0xfff0dc).Scale(0.66),
		Above:     draw.Hex(0xdce4ff).Scale(0.62),
		Below:     draw.Hex(0xc8b8b0).Scale(0.5),
	}
	f.Sky = draw.Sky{Kind: draw.Gradient, Zenith: draw.Hex(0x1c2140), Horizon: draw.Hex(0x39416c), Glow: draw.Hex(0x343c60)}
}
