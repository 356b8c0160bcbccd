package particles

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
)

func TestAParticleFallsAsAStoneDoesAndGoesAtTheEndOfItsLife(t *testing.T) {
	const step, gravity = 1.0 / 64, 10
	var l List[string]
	l.Add(Particle[string]{Look: "brief", Life: 0.5})
	l.Add(Particle[string]{Look: "stone", Velocity: mgl64.Vec3{3, 0, 0}, Life: 2})
	for range 64 {
		l.Tick(step, func(p *Particle[string]) { p.Velocity[1] -= gravity * step })
	}
	if len(l) != 1 || l[0].Look != "stone" || l[0].SecondsLeft() != 1 || l[0].At[0] != 3 || math.Abs(l[0].At[1]+gravity/2) > 0.1 {
		t.Fatalf("after a second: %+v", l)
	}
	if x := l[0].Place(0.5)[0]; x != 3-1.5*step {
		t.Errorf("half a tick ago it was at %v", x)
	}
	l.Hold()
	if l[0].Place(0) != l[0].At {
		t.Error("it moves between frames while it is held")
	}
}

func TestANewParticleStandsAtItsStartAndAFullListTakesNoMore(t *testing.T) {
	var l List[int]
	for n := range MaxCount + 5 {
		l.Add(Particle[int]{Look: n, At: mgl64.Vec3{7, 8, 9}, Life: 1})
	}
	if last := &l[len(l)-1]; len(l) != MaxCount || last.Look != MaxCount-1 || last.Place(0) != last.At {
		t.Errorf("the last of %d is %+v", len(l), last)
	}
}
