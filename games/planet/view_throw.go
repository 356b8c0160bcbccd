package planet

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/planet/internal/sim"
	"voxelcade/render/draw"
)

// fateLooks names each fate's wording, and colours its path.
var fateLooks = [sim.FateCount]struct {
	name  string
	color draw.Color
}{
	sim.Orbits:    {"orbits", draw.Hex(0x6fe8a8)},
	sim.Strikes:   {"strikes", draw.Hex(0xff6a4c)},
	sim.TornApart: {"torn-apart", draw.Hex(0xffc84d)},
	sim.Escapes:   {"escapes", draw.Hex(0x8fb8ff)},
}

// throwGuide shows where a moon would go. Only drawing uses it.
type throwGuide struct {
	shown bool
	fate  sim.Fate
	path  []mgl64.Vec3
}

// draw adds a ghost of the moon, its path as dashes that run along it, and the Roche limit as a faint circle.
func (g *throwGuide) draw(f *draw.Frame, space *sim.Space, throw *sim.Throw, seconds float64) {
	g.path, g.fate = space.Forecast(throw, g.path)
	color := fateLooks[g.fate].color
	// Lines keep their width in the picture from any distance.
	unit := f.Camera.Eye.Sub(space.Barycentre).Len() / 1000
	addGhost := func(at mgl64.Vec3, brightness float32) {
		ghost := draw.Particle{Shape: draw.Bubble, Position: at, Radius: float32(throw.Radius), Soft: 0.3, Additive: true}
		ghost.Color = color.Scale(brightness)
		f.Particles = append(f.Particles, ghost)
	}
	addGhost(throw.Position, 1.2)
	if g.fate == sim.Strikes && len(g.path) > 0 {
		addGhost(g.path[len(g.path)-1], 0.5)
	}
	g.drawDashes(f, color, unit, seconds)
	if len(space.Pieces) > 0 {
		drawDottedCircle(f, space.Pieces[0].Position, space.RocheLimit(), unit)
	}
}

func (g *throwGuide) drawDashes(f *draw.Frame, color draw.Color, unit, seconds float64) {
	const spacingUnits, dashShare, dashesPerSecond, mostDashes = 24, 0.55, 1.5, 220
	spacing := spacingUnits * unit
	nextDash := spacing * math.Mod(dashesPerSecond*seconds, 1)
	travelled, dashes := 0.0, 0
	for i := 1; i < len(g.path); i++ {
		way := g.path[i].Sub(g.path[i-1])
		length := way.Len()
		for ; nextDash < travelled+length && dashes < mostDashes; nextDash += spacing {
			// It fades along the way, which shows the direction.
			brightness := float32(1 - 0.55*float64(i)/float64(len(g.path)))
			f.Particles = append(f.Particles, draw.Particle{
				Shape:    draw.Streak,
				Position: g.path[i-1].Add(way.Mul((nextDash - travelled) / length)),
				Tail:     draw.Vec32(way.Mul(dashShare * spacing / length)),
				Radius:   float32(2.2 * unit),
				Color:    color.Scale(1.2).Fade(brightness),
			})
			dashes++
		}
		travelled += length
	}
}

// drawDottedCircle faces the camera.
func drawDottedCircle(f *draw.Frame, centre mgl64.Vec3, radius, unit float64) {
	const dots = 96
	right, up, _ := f.Camera.Basis()
	for i := range dots {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / dots)
		f.Particles = append(f.Particles, draw.Particle{
			Shape:    draw.Spot,
			Position: centre.Add(right.Mul(radius * cos)).Add(up.Mul(radius * sin)),
			Radius:   float32(1.6 * unit),
			Color:    fateLooks[sim.TornApart].color.Scale(0.3),
			Soft:     0.6,
			Additive: true,
		})
	}
}
