package screens

import (
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/input"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/options"
	"voxelcade/physics"
	"voxelcade/render/draw"
)

// These are in the units of the canvas.
const (
	widestMapPanel = 1400
	mapPanelHeight = 660
	panPerTick     = 11
)

var (
	zoomInKeys  = input.Bind("equal", "pad-right-bumper", "pad-right-trigger")
	zoomOutKeys = input.Bind("minus", "pad-left-bumper", "pad-left-trigger")
	centreKeys  = input.Bind("space", "pad-a")
)

// mapScreen shows the land that the player has seen, from above.
type mapScreen struct {
	replica *client.Replica
	art     *art.Art

	viewport mapViewport
	tiles    mapTiles
	// overlay may be nil.
	overlay MapOverlay

	isDragged bool
	// lastPointer is where the pointer was in the last tick.
	lastPointer mgl32.Vec2
}

// MapOverlay draws more on a map that fills an area. Project says where on the canvas a point of the land is.
type MapOverlay func(c *draw.Canvas, area draw.Rect, project func(mgl64.Vec3) mgl32.Vec2)

// SetMapOverlay has the map show something over its markers, and under the player's arrow.
func (s *Screens) SetMapOverlay(overlay MapOverlay) { s.worldMap.overlay = overlay }

func newMapScreen(replica *client.Replica, pictures *art.Art) *mapScreen {
	return &mapScreen{replica: replica, art: pictures, viewport: mapViewport{level: firstMapLevel}}
}

func (m *mapScreen) run(u *ui.Context, keys *options.Keys) (closed bool) {
	width := min(max(u.Width-80, panelWidth), widestMapPanel)
	return runPanel(u, width, mapPanelHeight, keys.Map, func(panel draw.Rect) {
		area := panel.Grow(-panelPadding)
		title := area.CutTop(46)
		legend := area.CutBottom(legendHeight)
		area.CutBottom(12)
		m.viewport.rect = area

		if u.Input() != nil {
			m.pan(u, keys)
			m.zoomOrCentre(u)
		}
		if !u.Visible() {
			return
		}
		drawPanelTitle(u, title, "Map")
		u.Text(title.X+72, title.Y+19, describePosition(m.replica), ui.Body(16, ui.Muted))
		m.draw(u)
		drawLegend(u, legend,
			legendEntry{key: "Drag", padKey: "Left stick", action: "Move"},
			legendEntry{key: "Wheel", padKey: "Bumpers", action: "Zoom"},
			legendEntry{key: "Space", padKey: "A", action: "Find yourself"},
			closeEntry(u, keys.Map))
	})
}

// describePosition names the biome or the stratum that the player is in, and gives their coordinates.
func describePosition(r *client.Replica) string {
	const undergroundMetres = 8
	land := r.Blocks.Terrain()
	feet := r.Player.Body.Feet
	region := land.Biome(int64(feet[0]), int64(feet[2]))
	if r.Player.Depth() > undergroundMetres {
		region = land.Stratum(int64(feet[1])).Name
	}
	return fmt.Sprintf("%s  ·  %.0f, %.0f, %.0f", content.Capital(region), math.Floor(feet[0]), math.Floor(feet[1]), math.Floor(feet[2]))
}

// pan moves the map by the keys for walking, the left stick and dragging.
func (m *mapScreen) pan(u *ui.Context, keys *options.Keys) {
	in := u.Input()
	right := panPerTick * client.ReadAxis(in, keys.Right, keys.Left, in.Sticks[input.LeftX])
	down := panPerTick * client.ReadAxis(in, keys.Back, keys.Forward, in.Sticks[input.LeftY])
	pointer, _ := u.Pointer()
	if m.isDragged {
		dragged := m.lastPointer.Sub(pointer)
		right += float64(dragged[0])
		down += float64(dragged[1])
	}
	m.viewport.pan(right, down)

	isGrabbed := in.Pressed(leftButton) && m.viewport.rect.Has(pointer)
	m.isDragged = in.Down(leftButton) && (m.isDragged || isGrabbed)
	m.lastPointer = pointer
}

func (m *mapScreen) zoomOrCentre(u *ui.Context) {
	wheel := u.Input().Scroll[1]
	switch {
	case wheel > 0 || u.Pressed(zoomInKeys):
		m.viewport.zoomIn()
	case wheel < 0 || u.Pressed(zoomOutKeys):
		m.viewport.zoomOut()
	case u.Pressed(centreKeys):
		m.viewport.centreOn(m.replica.Player.Body.Feet)
	}
}

func (m *mapScreen) draw(u *ui.Context) {
	rect := m.viewport.rect
	inside := rect.Grow(-20)
	body := &m.replica.Player.Body
	playerAt := m.viewport.project(body.Feet)

	u.Box(rect, draw.Box{Color: unseenColor})
	unclipped := u.Pen
	u.Clip(rect)
	m.drawLand(u)
	for _, marker := range markersIn(m.replica, &m.viewport) {
		m.drawMarker(u, &marker, playerAt)
	}
	if m.overlay != nil {
		m.overlay(u.Canvas, rect, m.viewport.project)
	}
	drawPlayerArrow(u, keptInside(inside, playerAt), body.Yaw)
	drawScaleBar(u, inside, &m.viewport)
	u.Text(inside.Middle()[0], inside.Y, "N", art.HaloText(draw.Bold, 18, art.AlignCentre))
	u.Pen = unclipped
	u.Box(rect.Grow(2), draw.Box{Color: ui.Slate, Radius: 5, Border: 3})
}

func (m *mapScreen) drawLand(u *ui.Context) {
	for _, key := range m.viewport.tileKeys() {
		if picture := m.tiles.byKey[key].picture; picture != nil {
			corner := m.viewport.project(physics.Corner(key.corner))
			// Tiles overlap a little, so that no seam shows between them.
			u.Image(draw.Rect{X: corner[0], Y: corner[1], W: tileUnits, H: tileUnits}.Grow(0.5), 0, picture)
		}
	}
}

// drawScaleBar draws one at the bottom left of an area.
func drawScaleBar(u *ui.Context, area draw.Rect, viewport *mapViewport) {
	const lengthPixels = 50
	metres := lengthPixels << viewport.level
	start := mgl32.Vec2{area.X, area.Y + area.H}
	u.Line(start, start.Add(mgl32.Vec2{lengthPixels * unitsPerMapPixel, 0}), 3, ui.Paper)
	u.Text(start[0], start[1]-14, fmt.Sprintf("%d m", metres), art.HaloText(draw.Bold, 14, art.AlignLeft))
}
