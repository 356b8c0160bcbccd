package planet

import "voxelcade/render/draw"

// rgba returns a linear colour, which may be far brighter than 1.
func rgba(r, g, b, a float32) draw.Color { return draw.Color{R: r, G: g, B: b, A: a} }

var (
	flameColor       = rgba(1, 0.52, 0.16, 1)
	laserColor       = rgba(0.08, 0.75, 1, 1)
	blackHoleColor   = rgba(0.62, 0.3, 1, 1)
	gravityBeamColor = rgba(0.12, 1, 0.5, 1)
	antimatterColor  = rgba(1, 0.25, 0.75, 1)
	solarFlareColor  = rgba(1, 0.3, 0.04, 1)
)

// particleStyle is a kind of particle.
type particleStyle struct {
	form draw.ParticleShape
	// ramp is its colours over its life, which each particle multiplies by a tint of its own.
	ramp []draw.Color
	// growth is its last size, as a multiple of its first.
	growth float64
	// drag is the share of its speed that it loses in a second.
	drag     float64
	softness float32
	additive bool
	// A blinding style is toned down for a player who has asked for less flashing.
	blinding bool
}

// colorAt returns the ramp's colour at a share of a particle's life.
func (s *particleStyle) colorAt(progress float64) draw.Color {
	position := progress * float64(len(s.ramp)-1)
	stop := min(int(position), len(s.ramp)-2)
	return s.ramp[stop].Mix(s.ramp[stop+1], float32(position)-float32(stop))
}

var (
	fireball = &particleStyle{form: draw.Puff, growth: 2.3, drag: 1.9, softness: 0.15, ramp: []draw.Color{
		rgba(9, 7, 4, 1), rgba(4, 1.8, 0.35, 1), rgba(1.9, 0.45, 0.05, 1), rgba(0.5, 0.08, 0.015, 0.95),
		rgba(0.08, 0.035, 0.025, 0.8), rgba(0.04, 0.035, 0.035, 0.45), rgba(0.04, 0.04, 0.04, 0),
	}}
	dust = &particleStyle{form: draw.Puff, growth: 2.8, drag: 1.3, softness: 0.6, ramp: []draw.Color{
		rgba(2, 1.3, 0.8, 0), rgba(1.2, 1, 0.9, 0.7), rgba(1, 1, 1, 0.5), rgba(1, 1, 1, 0.28), rgba(1, 1, 1, 0.1), rgba(1, 1, 1, 0),
	}}
	plasma = &particleStyle{form: draw.Puff, growth: 2.2, drag: 0.9, softness: 1, additive: true, ramp: []draw.Color{
		rgba(3, 3, 3, 0), rgba(2.2, 2, 2, 1), rgba(1.2, 0.8, 0.9, 0.7), rgba(0.7, 0.3, 0.5, 0.35), rgba(0.4, 0.1, 0.3, 0),
	}}
	solarWind = &particleStyle{form: draw.Puff, growth: 1.25, softness: 1, additive: true, ramp: []draw.Color{
		rgba(1.4, 1.4, 1.4, 0), rgba(1.3, 1.2, 1.1, 1), rgba(1.1, 0.9, 0.7, 1), rgba(1, 0.7, 0.5, 1), rgba(0.9, 0.4, 0.3, 0),
	}}
	spark = &particleStyle{form: draw.Streak, growth: 0.5, drag: 1.4, softness: 1, additive: true, ramp: []draw.Color{
		rgba(7, 7, 7, 1), rgba(3.5, 2.8, 2.4, 1), rgba(1.6, 0.9, 0.7, 0.8), rgba(0.8, 0.3, 0.2, 0),
	}}
	wisp = &particleStyle{form: draw.Streak, growth: 1, softness: 1, additive: true, ramp: []draw.Color{
		rgba(1, 1, 1, 0), rgba(1.5, 1.5, 1.5, 1), rgba(2.5, 2.5, 2.5, 1), rgba(3, 3, 3, 0),
	}}
	flash = &particleStyle{form: draw.Glare, growth: 1.25, additive: true, blinding: true, ramp: []draw.Color{
		rgba(60, 60, 60, 1), rgba(12, 11, 9, 1), rgba(4, 3, 2, 1), rgba(1.8, 1.1, 0.6, 1), rgba(0.9, 0.4, 0.2, 1), rgba(0.5, 0.2, 0.1, 0),
	}}
	ember = &particleStyle{form: draw.Glare, growth: 1.4, softness: 1, additive: true, ramp: []draw.Color{
		rgba(16, 14, 12, 1), rgba(6, 3.5, 2, 1), rgba(2, 0.7, 0.3, 0),
	}}
	bubble = &particleStyle{form: draw.Bubble, growth: 14, softness: 0.55, additive: true, ramp: []draw.Color{
		rgba(5, 5, 5, 1), rgba(1.5, 1.5, 1.5, 0.8), rgba(0.6, 0.6, 0.6, 0.5), rgba(0.3, 0.3, 0.3, 0),
	}}
)
