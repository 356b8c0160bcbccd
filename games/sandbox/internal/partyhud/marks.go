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
	// markerSize is in the units of the canvas.
	markerSize = 24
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
	// The bare name would read as where the player is.
	label := h.word("party.mark", message.Text("Name", name))
	h.marks = append(h.marks, mark{player: e.Player, name: label, color: h.colorOf(e.Player), at: e.At})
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

// marker is a mark or a downed friend, as one frame shows it.
type marker struct {
	caption
	// plate is the room of its caption, which is empty if there is none.
	plate    draw.Rect
	isFallen bool
	ageTicks float32
}

// markers returns the downed friends and then the marks, the newest first. That is the order in which they get room.
// A friend's marker gives way to the prompt once they can be helped.
func (h *HUD) markers(view *projection, blend float64) (markers []marker) {
	const fallenHeightMetres = 1.1
	player := &h.replica.Player
	for _, friend := range h.friends() {
		feet := h.feetOf(friend, blend)
		if !friend.Downed || friend.ID == player.Hands.FallenFriend || feet.Sub(player.Body.Feet).Len() > fallenSightMetres {
			continue
		}
		label := caption{name: nameOf(friend), detail: h.wordDistance(feet), color: h.palette.of(&friend.Profile)}
		label.at, label.outwards = view.pin(feet.Add(mgl64.Vec3{0, fallenHeightMetres, 0}))
		markers = append(markers, marker{caption: label, isFallen: true, ageTicks: float32(h.ticks) + float32(blend)})
	}
	for _, m := range slices.Backward(h.marks) {
		if m.ageTicks < markTicks {
			label := caption{name: m.name, detail: h.wordDistance(m.at), color: m.color}
			label.at, label.outwards = view.pin(m.at)
			markers = append(markers, marker{caption: label, ageTicks: float32(m.ageTicks) + float32(blend)})
		}
	}
	return markers
}

// keepArrowsOutOf moves the markers of places that are out of the picture to below the chat, where they would lie on it.
// The chat's lowest plate is its first.
func keepArrowsOutOf(chatPlates crowding, markers []marker) {
	const reach, gap = 48, 84
	for i := range markers {
		m := &markers[i]
		if m.outwards != (mgl32.Vec2{}) && chatPlates.covers(draw.Around(m.at, 2*reach, 2*reach)) {
			m.at[1] = chatPlates[0].Y + chatPlates[0].H + gap
		}
	}
}

// claimForMarkers takes the room of their symbols, and then finds what room it can for their captions.
func (c *crowding) claimForMarkers(canvas *draw.Canvas, markers []marker) {
	for _, m := range markers {
		*c = append(*c, draw.Around(m.at, markerSize+6, markerSize+6))
	}
	for i := range markers {
		markers[i].plate = markers[i].place(wholeOf(canvas), c)
	}
}

func (h *HUD) drawMarkers(c *draw.Canvas, markers []marker) {
	for _, m := range slices.Backward(markers) {
		if m.isFallen {
			h.drawRipple(c, m.at, m.ageTicks, downedColor)
			drawFirstAid(c, m.at, markerSize)
			drawEdgeArrow(c, m.at, m.outwards, art.Bad)
			m.draw(c, m.plate)
			continue
		}
		art.Faded(c, ease.Smooth(markTicks, markTicks-fadeTicks, m.ageTicks), func() {
			radius := float32(0.42 * markerSize)
			if !h.settings.Interface.ReduceMotion {
				radius *= ease.Mix(2.5, 1, ease.Out(min(m.ageTicks/landingTicks, 1)))
			}
			if m.ageTicks < ripples*rippleTicks {
				h.drawRipple(c, m.at, m.ageTicks, m.color)
			}
			drawDiamond(c, m.at, radius, m.color)
			drawEdgeArrow(c, m.at, m.outwards, m.color)
			m.draw(c, m.plate)
		})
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
	if outwards == (mgl32.Vec2{}) {
		return
	}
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

// These are in the units of the canvas.
const captionHeight, captionPadding, captionTextSize = 22, 9, 14

// place claims room in an area: above the marker, or else under or beside it, but never on its arrow.
// With no room, it returns an empty rectangle.
func (l *caption) place(area draw.Rect, taken *crowding) draw.Rect {
	const offset, gap, margin = 30, 7, 4
	style := ui.Strong(captionTextSize, art.AlignLeft, l.color)
	width := style.Width(l.name) + gap + style.Width(l.detail) + 2*captionPadding
	beside := width/2 + 0.6*offset
	further := float32(offset + captionHeight + 2)
	for _, side := range [...]mgl32.Vec2{{0, -offset}, {0, offset}, {beside, 0}, {-beside, 0}, {0, -further}, {0, further}} {
		plate := draw.Around(l.at.Add(side), width, captionHeight)
		isOnArrow := side.Normalize().Dot(l.outwards) > 0.3
		if isOnArrow || plate.Y < area.Y || plate.Y+plate.H > area.Y+area.H {
			continue
		}
		plate.X = max(min(plate.X, area.X+area.W-width-margin), area.X+margin)
		if taken.claim(plate) {
			return plate
		}
	}
	return draw.Rect{}
}

func (l *caption) draw(c *draw.Canvas, plate draw.Rect) {
	if plate.W == 0 {
		return
	}
	y := plate.Middle().Y()
	c.Box(plate, draw.Box{Color: ui.Ink.Fade(0.82), Radius: captionHeight / 2})
	c.Text(plate.X+captionPadding, y, l.name, ui.Strong(captionTextSize, art.AlignLeft, l.color))
	c.Text(plate.X+plate.W-captionPadding, y, l.detail, ui.Strong(captionTextSize, art.AlignRight, ui.Paper))
}
