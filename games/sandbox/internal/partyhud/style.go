package partyhud

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/protocol"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/render/draw"
)

const (
	// nameBackground is about the lightest that a name is read against, and nameContrast what it must keep.
	nameBackground = settings.Color(0x323b61)
	nameContrast   = 4.5
	maxPalette     = 256
)

var (
	downedColor = draw.Hex(0xe8453c)
	sleepColor  = draw.Hex(0xa8b8ff)

	firstAidIcon = slices.Concat(ui.Path(0.46, -0.55, 0, 0.55, 0), ui.Path(0.46, 0, -0.55, 0, 0.55))
)

// palette remembers the colour in which each shirt's wearer is named.
type palette map[uint32]draw.Color

// of returns the colour of a player's shirt, made light enough to read.
func (p palette) of(profile *sim.Profile) draw.Color {
	shirt := profile.Colors.Shirt
	if color, known := p[shirt]; known {
		return color
	}
	if len(p) >= maxPalette {
		clear(p)
	}
	p[shirt] = settings.Color(shirt).Nudge(func(c settings.Color) bool { return c.Contrast(nameBackground) >= nameContrast }).Linear()
	return p[shirt]
}

// colorOf returns gold for somebody who has left.
func (h *HUD) colorOf(id sim.PlayerID) draw.Color {
	if member := h.replica.Member(id); member != nil {
		return h.palette.of(&member.Profile)
	}
	return ui.Gold
}

// nameOf cleans the name again, since a client trusts no server.
func nameOf(member *protocol.Member) string { return link.CleanName(member.Profile.Name) }

// friends returns everybody in the world but the player.
func (h *HUD) friends() (friends []*protocol.Member) {
	for i := range h.replica.Party {
		if member := &h.replica.Party[i]; member.ID != h.replica.Player.ID {
			friends = append(friends, member)
		}
	}
	return friends
}

func wholeOf(c *draw.Canvas) draw.Rect { return draw.Rect{W: c.Width, H: c.Height} }

func drawDisc(c *draw.Canvas, at mgl32.Vec2, diameter float32, color draw.Color) {
	c.Box(draw.Around(at, diameter, diameter), draw.Box{Color: color, Radius: diameter})
}

// drawDot draws a disc with a dark edge, which stands for a player.
func drawDot(c *draw.Canvas, at mgl32.Vec2, diameter float32, color draw.Color) {
	drawDisc(c, at, diameter+4, ui.Ink.Fade(0.9))
	drawDisc(c, at, diameter, color)
}

// drawFirstAid draws a white cross on red, which stands for a downed player.
func drawFirstAid(c *draw.Canvas, at mgl32.Vec2, diameter float32) {
	drawDot(c, at, diameter, downedColor)
	firstAidIcon.Draw(c, at, 0.4*diameter, ui.Paper)
}

// drawDiamond draws what stands for a place that was pointed at.
func drawDiamond(c *draw.Canvas, at mgl32.Vec2, radius float32, color draw.Color) {
	corners := [...]mgl32.Vec2{{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}}
	stroke := func(width float32, color draw.Color) {
		for i := 1; i < len(corners); i++ {
			c.Line(at.Add(corners[i-1].Mul(radius)), at.Add(corners[i].Mul(radius)), width, color)
		}
	}
	stroke(0.3*radius+3.5, ui.Ink.Fade(0.85))
	stroke(0.3*radius, color)
	drawDot(c, at, 0.3*radius, ui.Paper)
}

// legendEntry says what a key does. One with no key on the device in use is left out.
type legendEntry struct{ key, action string }

// drawLegend draws some entries on a dark plate, which lies about x as a text of that alignment would.
func drawLegend(u *ui.Context, x, y, align float32, entries ...legendEntry) {
	const gap = 16
	style := ui.Strong(15, art.AlignLeft, ui.Paper)
	entries = slices.DeleteFunc(entries, func(e legendEntry) bool { return e.key == "" })
	if len(entries) == 0 {
		return
	}
	width := float32(-gap)
	for _, e := range entries {
		width += ui.KeyWidth(e.key) + art.KeyLabelGap + style.Width(e.action) + gap
	}
	x -= align * width
	u.Box(draw.Rect{X: x - 5, Y: y - 17, W: width + 15, H: 35}, draw.Box{Color: ui.Ink.Fade(0.66), Radius: 10})
	for _, e := range entries {
		x = art.DrawLabelledKey(u, x, y, e.key, e.action, style) + gap
	}
}

// crowding is the room on the canvas that labels have taken.
type crowding []draw.Rect

func (c *crowding) covers(r draw.Rect) bool {
	return slices.ContainsFunc(*c, func(taken draw.Rect) bool {
		shared := taken.Overlap(r)
		return shared.W > 0 && shared.H > 0
	})
}

// claim takes the room for a label, unless some of it is taken.
func (c *crowding) claim(r draw.Rect) bool {
	if c.covers(r) {
		return false
	}
	*c = append(*c, r)
	return true
}
