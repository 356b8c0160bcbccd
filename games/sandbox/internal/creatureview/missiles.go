package creatureview

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/render/draw"
)

// missileLooks is how each kind of missile is drawn.
var missileLooks = [...]struct {
	voxelMetres, trailMetres float64
	glow                     float32
	trailColor               draw.Color
}{
	content.Arrow:    {voxelMetres: 0.016, trailMetres: 0.02, trailColor: bright(0xffffff, 0.5)},
	content.Shard:    {voxelMetres: 0.05, trailMetres: 0.14, glow: 1.2, trailColor: violet},
	content.Fireball: {voxelMetres: 0.06, trailMetres: 0.26, glow: 1.4, trailColor: bright(0xff6018, 1.1)},
}

func (p *painter) drawMissile(m *creatures.Missile, exposureAt func(mgl64.Vec3) draw.Exposure) {
	const trailSeconds, flameLagSeconds = 0.09, 0.012
	look := &missileLooks[m.Kind]
	at := m.At.Sub(m.Velocity.Mul((1 - p.blend) * dt))
	light := exposureAt(at)
	p.batches.Add(p.props.missiles[m.Kind], &draw.Instance{
		Transform: draw.Transform{Position: at, Rotation: missileRotation(m.Velocity, p.frame.Time), Scale: uniformScale(look.voxelMetres)},
		Tint:      draw.White,
		Glow:      look.glow,
		Exposure:  light,
	})
	p.batches.AddParticle(draw.Particle{
		Shape:    draw.Streak,
		Position: at,
		Tail:     draw.Vec32(m.Velocity).Mul(-trailSeconds),
		Radius:   float32(look.trailMetres),
		Color:    look.trailColor,
		Soft:     1,
		Additive: true,
	})
	if look.glow > 0 {
		p.drawStream(&emitter{effect: halo, at: at, size: 2.5 * look.trailMetres, tint: look.trailColor.Scale(6)}, light)
	}
	if m.Kind == content.Fireball {
		behind := at.Sub(m.Velocity.Mul(flameLagSeconds))
		p.drawStream(&emitter{effect: flames, at: behind, size: 0.24, tint: draw.White}, light)
	}
}

// missileRotation points a missile along its velocity, and spins it about that.
func missileRotation(velocity mgl64.Vec3, seconds float64) mgl32.Quat {
	const spinRadiansPerSecond = 12
	yaw := float32(math.Atan2(velocity[0], velocity[2]))
	pitch := float32(math.Atan2(-velocity[1], math.Hypot(velocity[0], velocity[2])))
	spin := float32(math.Mod(seconds*spinRadiansPerSecond, 2*math.Pi))
	return mgl32.QuatRotate(yaw, yAxis).Mul(mgl32.QuatRotate(pitch, xAxis)).Mul(mgl32.QuatRotate(spin, zAxis))
}
