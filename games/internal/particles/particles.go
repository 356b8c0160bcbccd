// Package particles keeps the short-lived things that events leave behind: dust, sparks and confetti.
// It moves and ages them. What pushes them, and how they look, is left to each game.
package particles

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// MaxCount is how many particles one list holds.
const MaxCount = 2400

// Particle is one moving speck. Its lengths are in its game's own units.
type Particle[Look any] struct {
	Look         Look
	At, Velocity mgl64.Vec3
	// Age and Life are in seconds.
	Age, Life float64
	// Random is a random number from 0 to 1, so that no two need be alike.
	Random float64

	previousAt mgl64.Vec3
}

// Place returns where it is some share of the way from the tick before last to the last.
func (p *Particle[Look]) Place(blend float64) mgl64.Vec3 {
	return p.previousAt.Add(p.At.Sub(p.previousAt).Mul(blend))
}

// SecondsLeft returns the seconds that it has yet to live.
func (p *Particle[Look]) SecondsLeft() float64 { return p.Life - p.Age }

// List is particles, oldest first. The zero value is empty.
type List[Look any] []Particle[Look]

// Add starts a particle, unless the list is full.
func (l *List[Look]) Add(p Particle[Look]) {
	p.previousAt = p.At
	if len(*l) < MaxCount {
		*l = append(*l, p)
	}
}

// Tick moves the particles on by some seconds, and drops those whose life is over.
// Push, unless it is nil, first acts on each.
func (l *List[Look]) Tick(seconds float64, push func(*Particle[Look])) {
	for i := range *l {
		p := &(*l)[i]
		p.previousAt = p.At
		if push != nil {
			push(p)
		}
		p.At = p.At.Add(p.Velocity.Mul(seconds))
		p.Age += seconds
	}
	*l = slices.DeleteFunc(*l, func(p Particle[Look]) bool { return p.Age >= p.Life })
}

// Hold takes the place of Tick while time stands still,
// so that no particle shivers between its last two places.
func (l *List[Look]) Hold() {
	for i := range *l {
		(*l)[i].previousAt = (*l)[i].At
	}
}

// Clear drops every particle.
func (l *List[Look]) Clear() { *l = (*l)[:0] }
