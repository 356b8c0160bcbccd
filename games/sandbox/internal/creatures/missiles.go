package creatures

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/content"
)

// Missile is something in flight. An arrow is the player's and hits creatures; the others hit the player.
type Missile struct {
	Shot     Shot         `json:"shot"`
	At       mgl64.Vec3   `json:"at"`
	Velocity mgl64.Vec3   `json:"velocity"`
	From     mgl64.Vec3   `json:"from"`
	Points   float64      `json:"points"`
	Harm     content.Harm `json:"harm"`
	Knock    float64      `json:"knock"`
	By       Kind         `json:"by"` // of one that is not an arrow
}

// MarshalText gives a missile's name.
func (s Shot) MarshalText() ([]byte, error) {
	return []byte([...]string{"arrow", "shard", "fireball"}[s]), nil
}

// fall returns how fast it gains speed downwards.
func (s Shot) fall() float64 { return [...]float64{Arrow: 12, Shard: 14, Fireball: 5}[s] }

// Lob returns the velocity that takes a shot from one point to another on the low arc, or as far as it can.
func Lob(s Shot, from, to mgl64.Vec3, speed float64) mgl64.Vec3 {
	way, g, v2 := to.Sub(from), s.fall(), speed*speed
	far := across(way)
	sin, cos := math.Sincos(math.Atan2(v2-math.Sqrt(max(v2*v2-g*(g*far*far+2*way[1]*v2), 0)), g*far))
	return above(level(way).Mul(cos), sin).Mul(speed)
}

// Loose sets a missile flying.
func (l *Land) Loose(m Missile) {
	m.From = m.At
	l.Missiles = append(l.Missiles, m)
}

func (l *Land) fly() {
	for i := range l.Missiles {
		if m := &l.Missiles[i]; l.advance(m) {
			m.Points = 0
		}
	}
	l.Missiles = slices.DeleteFunc(l.Missiles, func(m Missile) bool { return m.Points <= 0 })
}

// advance moves a missile on by a tick, and reports whether its flight is over.
func (l *Land) advance(m *Missile) bool {
	const girth = 0.15 // metres
	m.Velocity[1] -= m.Shot.fall() * dt / 2
	length := max(m.Velocity.Len()*dt, 1e-9)
	direction := m.Velocity.Mul(dt / length)
	m.Velocity[1] -= m.Shot.fall() * dt / 2
	blow := Blow{Points: m.Points, Harm: m.Harm, Push: above(level(direction), lift).Mul(m.Knock), From: m.From, Ranged: true}
	to := m.At.Add(direction.Mul(length))
	hit, blocked := l.between(m.At, to)
	if blocked {
		to, length = hit.Point.Sub(direction.Mul(0.2)), hit.Point.Sub(m.At).Len()
	}
	if p := &l.now.Player; m.Shot == Arrow {
		if c, _ := l.Pick(m.At, direction, length, girth); c != nil {
			l.Hit(c, blow)
			return true
		}
	} else if distance, ok := p.Box.Meets(m.At, direction); ok && distance <= length+girth && !p.Absent {
		l.emit(Event{What: Reached, At: m.At, Kind: m.By, Shot: m.Shot, Blow: blow})
		return true
	}
	m.At = to
	if over := blocked || !l.Covers(to); !over {
		return false
	}
	l.emit(Event{What: Landed, At: to, Shot: m.Shot, Block: hit.Block})
	return true
}
