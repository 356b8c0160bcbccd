package partyhud

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/message"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/render/draw"
)

const (
	// A mark shows in the world for markTicks, and on the compass and the map for chartedTicks.
	markTicks    = 12 * games.TickRate
	chartedTicks = 60 * games.TickRate
	// It lands in landingTicks, and sends out a ring in each of its first few rippleTicks.
	landingTicks = 14
	rippleTicks  = 45
	ripples      = 3
	// Only the newest maxMarks are kept, so that a large party cannot fill the picture.
	maxMarks = 8
	// fallenSightMetres is how far off a downed friend has a marker.
	fallenSightMetres = 256
)

// mark is a place that a player has pointed at. Each player has one at the most.
type mark struct {
	player   sim.PlayerID
	name     string
	color    draw.Color
	at       mgl64.Vec3
	ageTicks int
}

func (h *HUD) addMark(e *sim.Event, name string) {
	h.marks = slices.DeleteFunc(h.marks, func(m mark) bool { return m.player == e.Player })
	h.marks = append(h.marks, mark{player: e.Player, name: name, color: h.colorOf(e.Player), at: e.At})
	h.marks = h.marks[max(len(h.marks)-maxMarks, 0):]
}

func (h *HUD) ageMarks() {
	for i := range h.marks {
		h.marks[i].ageTicks++
	}
	h.marks = slices.DeleteFunc(h.marks, func(m mark) bool { return m.ageTicks >= chartedTicks || h.muted[m.player] })
}

// wordDistance says how far a point is from the player.
func (h *HUD) wordDistance(point mgl64.Vec3) string {
	const furthestInMetres = 10_000
	metres := int64(math.Round(point.Sub(h.replica.Player.Body.Feet).Len()))
	if metres >= furthestInMetres {
		return h.word("party.kilometres", message.Number("Distance", metres/1000))
	}
	return h.word("party.metres", message.Number("Distance", metres))
}

// drawMarks draws the newest first, which then has the first claim on room for its label.
func (h *HUD) drawMarks(c *draw.Canvas, view *projection, blend float64, taken *crowding) {
	const radius = 10
	for _, m := range slices.Backward(h.marks) {
		age := float32(m.ageTicks) + float32(blend)
		if age >= markTicks {
			continue
		}
		at, outwards, inView := view.pin(m.at)
		art.Faded(c, ease.Smooth(markTicks, markTicks-fadeTicks, age), func() {
			swell := float32(1)
			if !h.settings.Interface.ReduceMotion {
				swell += 1.5 * (1 - ease.Out(age/landingTicks))
			}
			if age < ripples*rippleTicks {
				h.drawRipple(c, at, age, m.color)
			}
			drawDiamond(c, at, radius*swell, m.color)
			if !inView {
				drawEdgeArrow(c, at, outwards, m.color)
			}
			label := caption{at: at, outwards: outwards, name: m.name, detail: h.wordDistance(m.at), color: m.color}
			drawCaption(c, wholeOf(c), taken, label)
		})
	}
}

// drawFallen draws a marker to each downed friend. It gives way to the prompt once they can be helped.
func (h *HUD) drawFallen(c *draw.Canvas, view *projection, blend float64, taken *crowding) {
	const diameter, heightMetres = 24, 1.1
	player := &h.replica.Player
	for _, friend := range h.friends() {
		feet := h.feetOf(friend, blend)
		if !friend.Downed || friend.ID == player.Hands.FallenFriend || feet.Sub(player.Body.Feet).Len() > fallenSightMetres {
			continue
		}
		at, outwards, inView := view.pin(feet.Add(mgl64.Vec3{0, heightMetres, 0}))
		h.drawRipple(c, at, float32(h.ticks)+float32(blend), downedColor)
		drawFirstAid(c, at, diameter)
		if !inView {
			drawEdgeArrow(c, at, outwards, art.Bad)
		}
		label := caption{at: at, outwards: outwards, name: nameOf(friend), detail: h.wordDistance(feet), color: h.palette.of(&friend.Profile)}
		drawCaption(c, wholeOf(c), taken, label)
	}
}

func (h *HUD) drawRipple(c *draw.Canvas, at mgl32.Vec2, ageTicks float32, color draw.Color) {
	if h.settings.Interface.ReduceFlashing {
		return
	}
	spread := float32(math.Mod(float64(ageTicks), rippleTicks)) / rippleTicks
	diameter := 24 + 56*ease.Out(spread)
	c.Box(draw.Around(at, diameter, diameter), draw.Box{Color: color.Fade(0.9 * (1 - spread)), Radius: diameter, Border: 3})
}

// drawEdgeArrow draws a chevron beside a marker whose place is out of the picture.
func drawEdgeArrow(c *draw.Canvas, at, outwards mgl32.Vec2, color draw.Color) {
	tip := at.Add(outwards.Mul(32))
	aside := mgl32.Vec2{-outwards.Y(), outwards.X()}.Mul(9)
	base := at.Add(outwards.Mul(22))
	stroke := func(width float32, color draw.Color) {
		c.Line(base.Add(aside), tip, width, color)
		c.Line(base.Sub(aside), tip, width, color)
	}
	stroke(8, ui.Ink.Fade(0.85))
	stroke(4, color)
}

// caption says whose a marker is, and how far away.
type caption struct {
	// outwards is where the marker's arrow points, or zero.
	at, outwards mgl32.Vec2
	name, detail string
	color        draw.Color
}

// drawCaption draws one above its marker, or under it if an arrow or another caption is there. With no room, it is left out.
func drawCaption(c *draw.Canvas, area draw.Rect, taken *crowding, label caption) {
	const offset, height, padding, gap = 31, 22, 9, 7
	nameStyle := ui.Strong(14, art.AlignLeft, label.color)
	detailStyle := ui.Strong(14, art.AlignRight, ui.Paper)
	width := nameStyle.Width(label.name) + gap + detailStyle.Width(label.detail) + 2*padding
	sides := [2]float32{-offset, offset}
	if label.outwards.Y() < 0 || label.at.Y() < area.Y+2*offset {
		sides = [2]float32{offset, offset + height + 2}
	}
	for _, side := range sides {
		plate := draw.Around(label.at.Add(mgl32.Vec2{0, side}), width, height)
		plate.X = max(min(plate.X, area.X+area.W-width-4), area.X+4)
		if taken.claim(plate) {
			c.Box(plate, draw.Box{Color: ui.Ink.Fade(0.78), Radius: height / 2})
			c.Text(plate.X+padding, plate.Middle().Y(), label.name, nameStyle)
			c.Text(plate.X+plate.W-padding, plate.Middle().Y(), label.detail, detailStyle)
			return
		}
	}
}
