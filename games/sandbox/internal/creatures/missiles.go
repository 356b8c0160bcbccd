package creatures

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/content"
)

// Missile is something in flight. An arrow is a player's and hits creatures; the others hit players.
type Missile struct {
	Kind       content.MissileKind `json:"shot"`
	At         mgl64.Vec3          `json:"at"`
	Velocity   mgl64.Vec3          `json:"velocity"`
	From       mgl64.Vec3          `json:"from"`
	Damage     float64             `json:"points"`
	DamageKind content.DamageKind  `json:"harm"`
	Knockback  float64             `json:"knock"`
	// By is the ID of the species that threw it, and Archer is the player who shot an arrow.
	Thrower string   `json:"by"`
	Archer  PlayerID `json:"archer,omitempty"`
}

// missileGravity is how fast each kind gains speed downwards, in metres a second squared.
var missileGravity = [...]float64{content.Arrow: 12, content.Shard: 14, content.Fireball: 5}

// Lob returns the velocity that takes a shot from one point to another on the low arc, or as far as it can.
func LaunchVelocity(s content.MissileKind, from, to mgl64.Vec3, speed float64) mgl64.Vec3 {
	way, g, v2 := to.Sub(from), missileGravity[s], speed*speed
	far := across(way)
	sin, cos := math.Sincos(math.Atan2(v2-math.Sqrt(max(v2*v2-g*(g*far*far+2*way[1]*v2), 0)), g*far))
	return above(level(way).Mul(cos), sin).Mul(speed)
}

// Loose sets a missile flying.
func (l *Population) Launch(m Missile) {
	m.From = m.At
	l.Missiles = append(l.Missiles, m)
}

func (l *Population) fly() {
	for i := range l.Missiles {
		if m := &l.Missiles[i]; l.advance(m) {
			m.Damage = 0
		}
	}
	l.Missiles = slices.DeleteFunc(l.Missiles, func(m Missile) bool { return m.Damage <= 0 })
}

// advance moves a missile on by a tick, and reports whether its flight is over.
func (l *Population) advance(m *Missile) bool {
	const girth = 0.15 // metres
	m.Velocity[1] -= missileGravity[m.Kind] * dt / 2
	length := max(m.Velocity.Len()*dt, 1e-9)
	direction := m.Velocity.Mul(dt / length)
	m.Velocity[1] -= missileGravity[m.Kind] * dt / 2
	blow := Blow{Damage: m.Damage, DamageKind: m.DamageKind, Push: above(level(direction), lift).Mul(m.Knockback), From: m.From, Player: m.Archer, Ranged: true}
	to := m.At.Add(direction.Mul(length))
	hit, blocked := firstSolid(l.world, m.At, to)
	if blocked {
		to, length = hit.Point.Sub(direction.Mul(0.2)), hit.Point.Sub(m.At).Len()
	}
	if m.Kind == content.Arrow {
		if c := l.Crowd.Pick(l.world, m.At, direction, length, girth); c != nil {
			l.Hit(c, blow)
			return true
		}
	} else if p := l.playerOnRay(m.At, direction, length+girth); p != nil {
		// One that was saved in flight does nothing if its thrower's mod has gone since.
		if thrower, known := l.content.FindSpecies(m.Thrower); known {
			l.emit(Event{Kind: PlayerHit, At: m.At, Species: thrower, Player: p.ID, Missile: m.Kind, Blow: blow})
		}
		return true
	}
	m.At = to
	if over := blocked || !l.Covers(to); !over {
		return false
	}
	l.emit(Event{Kind: MissileLanded, At: to, Missile: m.Kind, Block: hit.Block})
	return true
}

// playerOnRay returns the first player whom a ray meets within reach, or nil.
func (l *Population) playerOnRay(from, direction mgl64.Vec3, reach float64) (first *Player) {
	for i := range l.now.Players {
		p := &l.now.Players[i]
		if distance, meets := p.Box.Meets(from, direction); meets && distance <= reach && !p.Absent {
			first = p
			reach = distance
		}
	}
	return first
}
