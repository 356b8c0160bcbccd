package screens

import (
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/physics"
	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/terrain"
)

var landmarkSymbols = map[terrain.PlaceKind]content.Icon{
	terrain.Ruin:         art.Symbol("tower", 0xc8c4b8, 0xffc860),
	terrain.GiantTree:    art.Symbol("tree", 0x78c850, 0xa07840),
	terrain.SkyIsland:    art.Symbol("island", 0xc8c0b0, 0x88d060),
	terrain.WindStone:    art.Symbol("swirl", 0xb8fff0),
	terrain.Monument:     art.Symbol("obelisk", 0x9890b8, 0xd078ff),
	terrain.Altar:        art.Symbol("altar", 0xc8c4b8, 0xff8038),
	terrain.Wonder:       art.Symbol("marvel", 0xffd860, 0xb8fff0),
	terrain.Volcano:      art.Symbol("volcano", 0x948888, 0xff6820),
	terrain.Wreck:        art.Symbol("anchor", 0xd8e0e8, 0xb07e48),
	terrain.SunkenShrine: art.Symbol("marvel", 0x78d0ff, 0xf4f0ff),
}

// marker is a place on the map.
type marker struct {
	symbol content.Icon
	at     world.Pos
	name   string
	// pinned says that it keeps to the edge when it is out of view, and always has its label.
	pinned bool
}

func landmarkMarker(landmark sim.Landmark) marker {
	return marker{symbol: landmarkSymbols[landmark.Kind], at: landmark.At, name: content.Capital(string(landmark.Kind))}
}

// markersIn returns the landmarks near a viewport and then the player's own places, in the order to draw them in.
func markersIn(r *client.Replica, viewport *mapViewport) (markers []marker) {
	player := &r.Player
	for corner := range viewport.squares(sim.MapSheetShift) {
		landmarks := r.MapSheet(corner.X, corner.Z).Landmarks
		for _, landmark := range landmarks {
			if !slices.Contains(player.Leads, landmark) && !isRuinOfAltar(landmark, landmarks) {
				markers = append(markers, landmarkMarker(landmark))
			}
		}
	}
	for _, landmark := range player.Leads {
		lead := landmarkMarker(landmark)
		lead.pinned = true
		markers = append(markers, lead)
	}
	for i, bed := range player.Beds {
		isLatest := i == len(player.Beds)-1
		markers = append(markers, marker{symbol: r.Content.Item("bed").Icon, at: bed, name: "Bed", pinned: isLatest})
	}
	for _, at := range player.LostPacks {
		markers = append(markers, marker{symbol: art.LostPackSymbol, at: at, name: "Your pack", pinned: true})
	}
	return markers
}

// isRuinOfAltar reports whether a landmark is the ruin about one of some others, an altar, whose marker then stands for both.
func isRuinOfAltar(landmark sim.Landmark, others []sim.Landmark) bool {
	const ruinWidthMetres = 48
	if landmark.Kind != terrain.Ruin {
		return false
	}
	return slices.ContainsFunc(others, func(other sim.Landmark) bool {
		distance := physics.CentreOf(other.At).Sub(physics.CentreOf(landmark.At)).Len()
		return other.Kind == terrain.Altar && distance < ruinWidthMetres
	})
}

func keptInside(area draw.Rect, point mgl32.Vec2) mgl32.Vec2 {
	return mgl32.Vec2{mgl32.Clamp(point[0], area.X, area.X+area.W), mgl32.Clamp(point[1], area.Y, area.Y+area.H)}
}

// drawMarker draws its symbol, and its label if it is pinned or pointed at. Without a pointer, the middle of the map points.
func (m *mapScreen) drawMarker(u *ui.Context, mark *marker, playerAt mgl32.Vec2) {
	const pointingDistance = 24
	rect := m.viewport.rect
	place := physics.CentreOf(mark.at)
	at := m.viewport.project(place)
	if mark.pinned {
		at = keptInside(rect.Grow(-44), at)
	}
	if mark.symbol.Sprite == "" || !rect.Has(at) {
		return
	}
	m.art.DrawSymbol(u.Canvas, mark.symbol, at, 16)

	pointer, _ := u.Pointer()
	if u.UsingKeys() {
		pointer = rect.Middle()
	}
	if mark.pinned || pointer.Sub(at).Len() < pointingDistance {
		label := markerLabel(mark.name, place.Sub(m.replica.Player.Body.Feet))
		drawMarkerLabel(u, label, at, playerAt, rect)
	}
}

// markerLabel says how far off a place is, and how far up or down unless it is about level.
func markerLabel(name string, fromPlayer mgl64.Vec3) string {
	const levelMetres = 12
	label := fmt.Sprintf("%s, %.0f m", name, math.Hypot(fromPlayer[0], fromPlayer[2]))
	rise := fromPlayer[1]
	if rise < -levelMetres {
		return label + fmt.Sprintf(", %.0f down", -rise)
	}
	if rise > levelMetres {
		return label + fmt.Sprintf(", %.0f up", rise)
	}
	return label
}

// drawMarkerLabel writes it inside an area and under its marker, or over that if the player's arrow would cover it.
func drawMarkerLabel(u *ui.Context, label string, markerAt, playerAt mgl32.Vec2, area draw.Rect) {
	const offset = 26
	style := art.HaloText(draw.Bold, 14, art.AlignCentre)
	halfWidth := style.Width(label)/2 + 6
	y := markerAt[1] + offset
	isUnderArrow := mgl32.Abs(playerAt[1]-y) < 24 && mgl32.Abs(playerAt[0]-markerAt[0]) < halfWidth+12
	if isUnderArrow {
		y = markerAt[1] - offset
	}
	x := mgl32.Clamp(markerAt[0], area.X+halfWidth, area.X+area.W-halfWidth)
	u.Text(x, y, label, style)
}

// drawPlayerArrow draws a gold arrow with a dark edge, in a ring that ripples outwards.
func drawPlayerArrow(u *ui.Context, at mgl32.Vec2, yaw float64) {
	const rippleSeconds = 1.6
	ripple := float32(math.Mod(u.Seconds(), rippleSeconds) / rippleSeconds)
	diameter := 20 + 44*ripple
	u.Box(draw.Around(at, diameter, diameter), draw.Box{Color: ui.Paper.Fade(0.7 * (1 - ripple)), Radius: 40, Border: 2})

	turn := mgl32.Rotate2D(float32(yaw))
	path := [...]mgl32.Vec2{{0, -10}, {6.5, 8}, {0, 4}, {-6.5, 8}, {0, -10}, {0, 4}}
	stroke := func(thickness float32, color draw.Color) {
		for i := 1; i < len(path); i++ {
			u.Line(at.Add(turn.Mul2x1(path[i-1])), at.Add(turn.Mul2x1(path[i])), thickness, color)
		}
	}
	stroke(8, ui.Ink)
	stroke(4, ui.Gold)
}
