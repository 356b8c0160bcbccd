package draw

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// ParticleShape is the shape of a particle. Those of one shape that are listed together take one draw call.
type ParticleShape uint8

const (
	// Spot goes from a crisp square to a blurred disc as it gets softer.
	Spot ParticleShape = iota
	// Puff is fire or smoke. It goes from lumpy to wispy.
	Puff
	// Bubble is a shell. It goes from thin to thick.
	Bubble
	// Glare is that of a bright light. It loses its rays as it gets softer.
	Glare
	// Streak is a line to the Tail. It goes from even to fading towards there.
	Streak
)

// Particle is a small shape that faces the camera and takes no light.
type Particle struct {
	Shape    ParticleShape
	Position mgl64.Vec3
	// Radius is in metres.
	Radius float32
	Color  Color
	// Soft runs from 0 to 1. Each shape says what that does to it.
	Soft float32
	// Additive says that it only brightens what lies behind it.
	Additive bool
	// Tail is measured from its position.
	Tail mgl32.Vec3
	// Turn is in radians.
	Turn float32
	// Luck is a random number that picks the lumps of a Puff.
	Luck float32
	// Forward is the metres that it is drawn nearer the eye, at the same size, to keep it clear of the ground.
	Forward float32
}
