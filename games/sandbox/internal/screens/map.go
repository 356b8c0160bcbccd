package screens

import (
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/physics"
	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/terrain"
)

// A pixel of the map is 2^level metres of the land, and pixelUnits of the canvas.
const (
	firstLevel, coarsestLevel = 1, 5
	pixelUnits                = 3
	panUnits                  = 11 // a tick
	ruinWidth                 = 48 // metres
)

var (
	nearerKeys  = input.Bind("equal", "pad-right-bumper", "pad-right-trigger")
	furtherKeys = input.Bind("minus", "pad-left-bumper", "pad-left-trigger")
	centreKeys  = input.Bind("space", "pad-a")

	marks = map[terrain.PlaceKind]content.Icon{
		terrain.Ruin: art.Symbol("tower", 0xc8c4b8, 0xffc860), terrain.GiantTree: art.Symbol("tree", 0x78c850, 0xa07840),
		terrain.SkyIsland: art.Symbol("island", 0xc8c0b0, 0x88d060), terrain.WindStone: art.Symbol("swirl", 0xb8fff0),
		terrain.Monument: art.Symbol("obelisk", 0x9890b8, 0xd078ff), terrain.Altar: art.Symbol("altar", 0xc8c4b8, 0xff8038),
	}
)

// chart is what part of the map is on show.
type chart struct {
	middle [2]float64 // x and z
	level  int
	view   draw.Rect
	held   bool       // the pointer is dragging it
	from   mgl32.Vec2 // where that was in the last tick
	survey survey
}

func (c *chart) metresAUnit() float64 { return float64(int(1)<<c.level) / pixelUnits }

func (c *chart) project(x, z float64) mgl32.Vec2 {
	return c.view.Middle().Add(mgl32.Vec2{float32((x - c.middle[0]) / c.metresAUnit()), float32((z - c.middle[1]) / c.metresAUnit())})
}

// eachSquare visits the corner of each square of 2^shift metres that is in view.
func (c *chart) eachSquare(shift int, visit func(x, z int64)) {
	w := float64(c.view.W/2) * c.metresAUnit()
	h := float64(c.view.H/2) * c.metresAUnit()
	for z := int64(math.Floor(c.middle[1]-h)) >> shift; z <= int64(c.middle[1]+h)>>shift; z++ {
		for x := int64(math.Floor(c.middle[0]-w)) >> shift; x <= int64(c.middle[0]+w)>>shift; x++ {
			visit(x<<shift, z<<shift)
		}
	}
}

func (s *Screens) showMap(u *ui.Context) {
	c := &s.chart
	u.Dim(0.45)
	u.Slide(0, 20)
	u.Fit(min(max(u.Width-80, 924), 1400), 660, func(card draw.Rect) {
		u.Panel(card)
		room := card.Grow(-20)
		title, footer := room.CutTop(46), room.CutBottom(22)
		room.CutBottom(12)
		c.view = room
		if s.closed(u, card, s.Options().Keys.Map) {
			return
		}
		if in := u.Input(); in != nil {
			s.steerMap(u, in)
		}
		if !u.Visible() {
			return
		}
		feet := s.Player.Body.Feet
		u.Text(title.X, title.Y+17, "Map", ui.Strong(25, 0, ui.Paper))
		u.Text(title.X+72, title.Y+19, fmt.Sprintf("%s  ·  %.0f, %.0f, %.0f", content.Capital(s.whereabouts()), math.Floor(feet[0]), math.Floor(feet[1]), math.Floor(feet[2])), ui.Body(16, ui.Muted))
		s.drawMap(u)
		legend(u, footer, control{"Drag", "Left stick", "Move"}, control{"Wheel", "Bumpers", "Zoom"}, control{"Space", "A", "Find yourself"}, control{u.Hint(s.Options().Keys.Map), "B", "Close"})
	})
}

func (s *Screens) whereabouts() string {
	land, feet := s.Blocks.Land(), s.Player.Body.Feet
	if s.Player.Depth() > 8 {
		return land.Stratum(int64(feet[1])).Name
	}
	return land.Biome(int64(feet[0]), int64(feet[2]))
}

func (s *Screens) steerMap(u *ui.Context, in *input.State) {
	c, keys := &s.chart, &s.Options().Keys
	held := func(b input.Binding) float64 { return ease.If[float64](in.Held(b)) }
	by := [2]float64{
		panUnits * (in.Sticks[input.LeftX] + held(keys.Right) - held(keys.Left)), panUnits * (in.Sticks[input.LeftY] + held(keys.Back) - held(keys.Forward)),
	}
	at, _ := u.Pointer()
	if c.held {
		by[0], by[1] = by[0]+float64(c.from[0]-at[0]), by[1]+float64(c.from[1]-at[1])
	}
	c.held = in.Down(leftButton) && (c.held || in.Pressed(leftButton) && c.view.Has(at))
	c.from = at
	for a := range by {
		c.middle[a] = min(max(c.middle[a]+by[a]*c.metresAUnit(), -world.Limit), world.Limit)
	}
	switch {
	case in.Scroll[1] > 0 || u.Pressed(nearerKeys):
		c.level = max(c.level-1, 0)
	case in.Scroll[1] < 0 || u.Pressed(furtherKeys):
		c.level = min(c.level+1, coarsestLevel)
	case u.Pressed(centreKeys):
		c.middle = [2]float64{s.Player.Body.Feet[0], s.Player.Body.Feet[2]}
	}
}

func (s *Screens) drawMap(u *ui.Context) {
	c, pen := &s.chart, u.Pen
	u.Box(c.view, draw.Box{Color: unseen})
	u.Clip(c.view)
	c.eachSquare(c.level+tileShift, func(x, z int64) {
		if t := c.survey.tiles[tileKey{x, z, c.level}]; t.picture != nil {
			at := c.project(float64(x), float64(z))
			u.Image(draw.Rect{X: at[0], Y: at[1], W: tilePixels * pixelUnits, H: tilePixels * pixelUnits}.Grow(0.5), 0, t.picture)
		}
	})
	inside := c.view.Grow(-20)
	c.eachSquare(sim.MapSheetShift, func(x, z int64) {
		all := s.MapSheet(x, z).Landmarks
		for _, m := range all {
			// An altar stands for its ruin, whose mark it would cover.
			covers := func(other sim.Landmark) bool {
				return m.Kind == terrain.Ruin && other.Kind == terrain.Altar && physics.CentreOf(other.At).Sub(physics.CentreOf(m.At)).Len() < ruinWidth
			}
			if !slices.Contains(s.Player.Leads, m) && !slices.ContainsFunc(all, covers) {
				s.mark(u, marks[m.Kind], m.At, content.Capital(string(m.Kind)), false)
			}
		}
	})
	for _, m := range s.Player.Leads {
		s.mark(u, marks[m.Kind], m.At, content.Capital(string(m.Kind)), true)
	}
	for i, bed := range s.Player.Beds {
		s.mark(u, s.Content.Item("bed").Icon, bed, "Bed", i == len(s.Player.Beds)-1)
	}
	for _, pack := range s.Player.LostPacks {
		s.mark(u, art.LostPackSymbol, pack, "Your pack", true)
	}
	drawArrow(u, keptIn(inside, c.project(s.Player.Body.Feet[0], s.Player.Body.Feet[2])), s.Player.Body.Yaw)

	metres := 50 << c.level
	end := mgl32.Vec2{inside.X + float32(float64(metres)/c.metresAUnit()), inside.Y + inside.H}
	u.Line(mgl32.Vec2{inside.X, end[1]}, end, 3, ui.Paper)
	u.Text(inside.X, end[1]-14, fmt.Sprintf("%d m", metres), art.HaloText(draw.Bold, 14, 0))
	u.Text(inside.Middle()[0], inside.Y, "N", art.HaloText(draw.Bold, 18, 0.5))
	u.Pen = pen
	u.Box(c.view.Grow(2), draw.Box{Color: ui.Slate, Radius: 5, Border: 3})
}

func keptIn(r draw.Rect, at mgl32.Vec2) mgl32.Vec2 {
	return mgl32.Vec2{min(max(at[0], r.X), r.X+r.W), min(max(at[1], r.Y), r.Y+r.H)}
}

// mark draws a place. One that matters keeps to the edge when it is off the map, and always has its label.
func (s *Screens) mark(u *ui.Context, icon content.Icon, place world.Pos, name string, matters bool) {
	c := &s.chart
	at := c.project(float64(place.X)+0.5, float64(place.Z)+0.5)
	if matters {
		at = keptIn(c.view.Grow(-44), at)
	}
	if icon.Sprite == "" || !c.view.Has(at) {
		return
	}
	s.art.DrawSymbol(u.Canvas, icon, at, 16)
	pointer, _ := u.Pointer()
	if u.Steered() {
		pointer = c.view.Middle()
	}
	if matters || pointer.Sub(at).Len() < 24 {
		off := physics.CentreOf(place).Sub(s.Player.Body.Feet)
		label := fmt.Sprintf("%s, %.0f m", name, math.Hypot(off[0], off[2]))
		if off[1] < -12 {
			label += fmt.Sprintf(", %.0f down", -off[1])
		} else if off[1] > 12 {
			label += fmt.Sprintf(", %.0f up", off[1])
		}
		style := art.HaloText(draw.Bold, 14, 0.5)
		half := style.Width(label)/2 + 6
		y := at[1] + 26
		arrow := c.project(s.Player.Body.Feet[0], s.Player.Body.Feet[2])
		if mgl32.Abs(arrow[1]-y) < 24 && mgl32.Abs(arrow[0]-at[0]) < half+12 { // the player's arrow would cover it
			y = at[1] - 26
		}
		u.Text(min(max(at[0], c.view.X+half), c.view.X+c.view.W-half), y, label, style)
	}
}

func drawArrow(u *ui.Context, at mgl32.Vec2, yaw float64) {
	turn := mgl32.Rotate2D(float32(yaw))
	points := [...]mgl32.Vec2{{0, -10}, {6.5, 8}, {0, 4}, {-6.5, 8}, {0, -10}, {0, 4}}
	pulse := float32(math.Mod(u.Seconds(), 1.6) / 1.6)
	u.Box(draw.Around(at, 20+44*pulse, 20+44*pulse), draw.Box{Color: ui.Paper.Fade(0.7 * (1 - pulse)), Radius: 40, Border: 2})
	for i, color := range [2]draw.Color{ui.Ink, ui.Gold} {
		for n := range points[1:] {
			u.Line(at.Add(turn.Mul2x1(points[n])), at.Add(turn.Mul2x1(points[n+1])), 8-4*float32(i), color)
		}
	}
}
