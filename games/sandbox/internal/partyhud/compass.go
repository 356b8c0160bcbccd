package partyhud

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/protocol"
	"voxelcade/render/draw"
)

// These are in the units of the canvas.
const (
	compassWidth  = 360
	compassHeight = 26
	compassTop    = 14
	// bannerHeight is what a fight's banner takes of the top.
	bannerHeight = 100
)

const (
	// compassRadians is how far the strip reaches to each side.
	compassRadians = math.Pi / 2
	compassTicks   = 24
	// The friend who is nearest to straight ahead, and within facedRadians of it, is named.
	facedRadians = 0.14
)

var cardinalKeys = [...]string{"party.compass.north", "party.compass.east", "party.compass.south", "party.compass.west"}

// compass is a strip that shows the half of the horizon which a camera faces.
type compass struct {
	strip draw.Rect
	eye   mgl64.Vec3
	yaw   float64
}

// compassRect returns the middle of the top, under any banner.
func (h *HUD) compassRect(c *draw.Canvas) draw.Rect {
	strip := draw.Rect{X: (c.Width - compassWidth) / 2, Y: compassTop, W: compassWidth, H: compassHeight}
	if r := h.replica; r.Creatures.Invasion.Active() || r.InBattle() {
		strip.Y += bannerHeight
	}
	return strip
}

// turnTo returns the radians to the right that face a point.
func (s *compass) turnTo(point mgl64.Vec3) float64 {
	way := point.Sub(s.eye)
	return math.Remainder(math.Atan2(way[0], -way[2])-s.yaw, 2*math.Pi)
}

// place returns where a turn is on the strip. One that is beyond it keeps to the end.
func (s *compass) place(turn float64) mgl32.Vec2 {
	share := float32(mgl64.Clamp(turn/compassRadians, -1, 1))
	return s.strip.Middle().Add(mgl32.Vec2{share * (s.strip.W - s.strip.H) / 2, 0})
}

func (h *HUD) drawCompass(c *draw.Canvas, camera *draw.Camera) {
	friends := h.friends()
	if len(friends) == 0 {
		return
	}
	s := compass{strip: h.compassRect(c), eye: camera.Eye, yaw: camera.Yaw}
	c.Box(s.strip, draw.Box{Color: ui.Ink.Fade(0.66), Radius: compassHeight / 2})
	h.drawBearings(c, &s)
	for _, m := range h.marks {
		drawDiamond(c, s.place(s.turnTo(m.at)), 6, m.color)
	}

	var faced *protocol.Member
	var fallen []mgl32.Vec2
	leastTurn := facedRadians
	for _, friend := range friends {
		if friend.Dead {
			continue
		}
		turn := s.turnTo(h.feetOf(friend, 1))
		switch {
		case friend.Downed:
			fallen = append(fallen, s.place(turn))
		case math.Abs(turn) > compassRadians:
			drawDot(c, s.place(turn), 7, h.palette.of(&friend.Profile))
		default:
			drawDot(c, s.place(turn), 11, h.palette.of(&friend.Profile))
		}
		// One who is near enough to have a name tag needs no naming here.
		isFar := h.feetOf(friend, 1).Sub(s.eye).Len() > fadingTagMetres
		if isFar && math.Abs(turn) < leastTurn {
			faced = friend
			leastTurn = math.Abs(turn)
		}
	}
	// Nothing covers one who needs help.
	for _, at := range fallen {
		drawFirstAid(c, at, 15)
	}
	if faced != nil {
		feet := h.feetOf(faced, 1)
		label := caption{at: s.place(s.turnTo(feet)), name: nameOf(faced), detail: h.wordDistance(feet)}
		label.color = h.palette.of(&faced.Profile)
		label.outwards = mgl32.Vec2{0, -1}
		opacity := float32(ease.Smooth(facedRadians, facedRadians/2, leastTurn))
		art.Faded(c, opacity, func() { label.draw(c, label.place(wholeOf(c), new(crowding))) })
	}
}

func (h *HUD) drawBearings(c *draw.Canvas, s *compass) {
	const ticksPerCardinal = compassTicks / len(cardinalKeys)
	for tick := range compassTicks {
		turn := math.Remainder(2*math.Pi*float64(tick)/compassTicks-s.yaw, 2*math.Pi)
		opacity := float32(ease.Smooth(compassRadians, 0.8*compassRadians, math.Abs(turn)))
		if opacity == 0 {
			continue
		}
		at := s.place(turn)
		if tick%ticksPerCardinal == 0 {
			c.Text(at.X(), at.Y(), h.word(cardinalKeys[tick/ticksPerCardinal]), ui.Strong(15, art.AlignCentre, ui.Paper.Fade(opacity)))
		} else {
			c.Box(draw.Around(at, 1.5, 7), draw.Box{Color: ui.Paper.Fade(0.35 * opacity)})
		}
	}
}

// DrawOnMap draws the friends and the marks on a map that fills an area. What is beyond it keeps to its edge.
func (h *HUD) DrawOnMap(c *draw.Canvas, area draw.Rect, project func(mgl64.Vec3) mgl32.Vec2) {
	inside := area.Grow(-44)
	place := func(point mgl64.Vec3) mgl32.Vec2 {
		at := project(point)
		return mgl32.Vec2{mgl32.Clamp(at.X(), inside.X, inside.X+inside.W), mgl32.Clamp(at.Y(), inside.Y, inside.Y+inside.H)}
	}
	var captions []caption
	for _, friend := range h.friends() {
		feet := h.feetOf(friend, 1)
		label := caption{at: place(feet), name: nameOf(friend), detail: h.wordDistance(feet), color: h.palette.of(&friend.Profile)}
		switch {
		case friend.Downed:
			drawFirstAid(c, label.at, 18)
		case friend.Dead:
			drawDot(c, label.at, 16, ui.Slate)
			ui.Cross.Draw(c, label.at, 6, label.color)
		default:
			drawDot(c, label.at, 16, ui.Paper)
			drawDisc(c, label.at, 12, label.color)
		}
		captions = append(captions, label)
	}
	for _, m := range h.marks {
		drawDiamond(c, place(m.at), 9, m.color)
		captions = append(captions, caption{at: place(m.at), name: m.name, detail: h.wordDistance(m.at), color: m.color})
	}
	const symbolSize = 22
	taken := crowding{draw.Around(project(h.replica.Player.Body.Feet), symbolSize, symbolSize)}
	for _, label := range captions {
		taken = append(taken, draw.Around(label.at, symbolSize, symbolSize))
	}
	for _, label := range captions {
		label.draw(c, label.place(area, &taken))
	}
}
