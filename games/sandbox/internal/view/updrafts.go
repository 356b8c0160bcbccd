package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/physics"
	"voxelcade/render/draw"
)

const (
	streaksPerUpdraft = 48
	// streakSpanMetres is the height of the stretch about the eye in which streaks are drawn.
	streakSpanMetres = 60.0
	// tallUpdraftMetres tells the air over a wind stone from that over a campfire.
	tallUpdraftMetres = 100
	// goldenFraction spreads a sequence evenly without a pattern.
	goldenFraction = 0.618034
)

// drawUpdrafts draws the rising air over wind stones, and any other that the player's glider rides.
func drawUpdrafts(f *draw.Frame, player *sim.PlayerState, terrain *movement.Terrain) {
	ridden := player.Body.Updraft
	if ridden.Height > 0 {
		drawUpdraft(f, ridden)
	}
	for _, at := range player.Near.AmbientSources {
		if updraft := terrain.UpdraftFrom(at); updraft.Height > tallUpdraftMetres && updraft != ridden {
			drawUpdraft(f, updraft)
		}
	}
}

// drawUpdraft draws streaks that spiral upwards. One that leaves the top of the span about the eye comes back at its bottom.
func drawUpdraft(f *draw.Frame, updraft movement.Updraft) {
	base := physics.CentreOf(updraft.From)
	for i := range streaksPerUpdraft {
		variation := float64(i) * goldenFraction
		risen := f.Time * updraft.Speed * (0.5 + 0.3*float64(i%4))
		overEye := math.Mod(variation*7*streakSpanMetres+risen-f.Camera.Eye[1]+base[1], streakSpanMetres)
		overEye -= streakSpanMetres * (math.Floor(overEye/streakSpanMetres) + 0.5)
		height := f.Camera.Eye[1] - base[1] + overEye

		withinUpdraft := ease.Smooth(0, 3, height) * ease.Smooth(updraft.Height, updraft.Height-8, height)
		opacity := withinUpdraft * ease.Smooth(streakSpanMetres/2, streakSpanMetres/4, math.Abs(overEye))
		if opacity <= 0 {
			continue
		}
		sin, cos := math.Sincos(variation*2*math.Pi + f.Time*0.6)
		radius := updraft.Radius * (0.3 + 0.1*float64(i%7))
		f.Particles = append(f.Particles, draw.Particle{
			Shape:    draw.Streak,
			Position: base.Add(mgl64.Vec3{radius * cos, height, radius * sin}),
			Tail:     mgl32.Vec3{0, -3, 0},
			Radius:   0.035,
			Color:    scaledHex(0xd8fff8, 1.2).Fade(float32(0.6 * opacity)),
			Soft:     1,
		})
	}
}
