package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/physics"
	"voxelcade/render/draw"
	"voxelcade/world"
)

var lostPackColor = draw.Hex(0xffb050)

// drawBeacon draws a shaft of light. It grows with distance, so that it can be seen from anywhere.
func drawBeacon(f *draw.Frame, foot mgl64.Vec3, color draw.Color) {
	distance := foot.Sub(f.Camera.Eye).Len()
	f.Particles = append(f.Particles, draw.Particle{
		Shape:    draw.Streak,
		Position: foot,
		Tail:     mgl32.Vec3{0, float32(30 + distance/3), 0},
		Radius:   float32(0.1 + distance/260),
		Color:    color.Scale(2).Fade(0.75),
		Soft:     1,
		Additive: true,
	})
}

// drawLostPacks draws a sack under a beacon wherever the player has died and left what they carried.
func drawLostPacks(f *draw.Frame, places []world.Pos, models *art.Models) {
	const sackSightMetres = 64
	for _, at := range places {
		middle := above(physics.CentreOf(at), 0.06*math.Sin(f.Time*2))
		drawBeacon(f, above(middle, 0.5), lostPackColor)
		if middle.Sub(f.Camera.Eye).Len() < sackSightMetres {
			models.DrawSymbol(f, art.LostPackSymbol, art.Placement{
				Transform: draw.Transform{Position: middle, Rotation: rotation(yAxis, f.Time), Scale: mgl32.Vec3{1, 1, 3}},
				Light:     draw.Exposure{Lamps: uniform(0.8)},
			})
		}
	}
}

// drawLastInvaders stands a beacon on each invader, once few are left of the last wave or the idol is withering.
func drawLastInvaders(f *draw.Frame, seen *creatures.Snapshot, plan *content.Invasion) {
	const fewInvaders = 3
	invasion := &seen.Invasion
	fewAreLeft := invasion.Wave >= len(plan.Waves) && invasion.InvadersLeft <= fewInvaders
	if !fewAreLeft && !invasion.Withering(plan) {
		return
	}
	for i := range seen.Crowd {
		if creature := &seen.Crowd[i]; creature.Species.Role == content.Invader && creature.Alive() {
			drawBeacon(f, above(creature.Feet, creature.Species.Size[1]+0.5), invasionColor)
		}
	}
}
