package creatures

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/content"
)

// Missile is something in flight. An arrow is a player's and hits creatures, and under friendly fire other players.
// The other kinds hit only players.
type Missile struct {
	// ID tells it from the others until the world is closed. It is given in its first tick.
	ID       uint64              `json:"-"`
	Kind     content.MissileKind `json:"shot"`
	At       mgl64.Vec3          `json:"at"`
	Velocity mgl64.Vec3          `json:"velocity"`
	// From is where it was launched.
	From       mgl64.Vec3         `json:"from"`
	Damage     float64            `json:"points"`
	DamageKind content.DamageKind `json:"harm"`
	// Knockback is the metres a second that it gives to what it hits.
	Knockback float64 `json:"knock"`
	// Thrower is the ID of the species that threw it, and Archer is the player who shot an arrow.
	Thrower string   `json:"by"`
	Archer  PlayerID `json:"archer,omitempty"`
}

// missileGravity is how fast each kind gains speed downwards, in metres a second squared.
var missileGravity = [...]float64{content.Arrow: 12, content.Shard: 14, content.Fireball: 5}

const (
	missileRadiusMetres = 0.15
	// A missile lands this far short of the block that it hits, so that what it leaves is in the open.
	landingGapMetres = 0.2
)

// LaunchVelocity returns the velocity that takes a missile from one point to another on the low arc, or as far as it can.
func LaunchVelocity(kind content.MissileKind, from, to mgl64.Vec3, speed float64) mgl64.Vec3 {
	line := to.Sub(from)
	distance := horizontalLength(line)
	g := missileGravity[kind]
	speedSquared := speed * speed
	discriminant := speedSquared*speedSquared - g*(g*distance*distance+2*line[1]*speedSquared)
	elevation := math.Atan2(speedSquared-math.Sqrt(max(discriminant, 0)), g*distance)
	sin, cos := math.Sincos(elevation)
	return raised(horizontalDirection(line).Mul(cos), sin).Mul(speed)
}

func (env *environment) launch(missile Missile) {
	missile.From = missile.At
	env.state.Missiles = append(env.state.Missiles, missile)
}

func tickMissiles(env *environment) {
	flying := env.state.Missiles[:0]
	for _, missile := range env.state.Missiles {
		if missile.ID == 0 {
			env.missilesLaunched++
			missile.ID = env.missilesLaunched
		}
		if ended := missile.fly(env); !ended && missile.Damage > 0 {
			flying = append(flying, missile)
		}
	}
	env.state.Missiles = flying
}

// fly moves it on by a tick.
func (m *Missile) fly(env *environment) (ended bool) {
	// It moves at the velocity of the middle of the tick, which keeps it on the exact arc.
	m.Velocity[1] -= missileGravity[m.Kind] * dt / 2
	length := max(m.Velocity.Len()*dt, tiny)
	direction := m.Velocity.Mul(dt / length)
	m.Velocity[1] -= missileGravity[m.Kind] * dt / 2

	to := m.At.Add(direction.Mul(length))
	wall, blocked := firstBlock(env.solids, m.At, to)
	if blocked {
		to = wall.Point.Sub(direction.Mul(landingGapMetres))
		length = wall.Point.Sub(m.At).Len()
	}
	if m.hitBody(env, direction, length) {
		return true
	}
	m.At = to
	if !blocked && env.isAwake(chunkOf(to)) {
		return false
	}
	env.emit(Event{Kind: MissileLanded, At: to, Missile: m.Kind, Block: wall.Block})
	return true
}

// hitBody hits the first body within some metres that the missile is meant for, and reports whether there is one.
func (m *Missile) hitBody(env *environment, direction mgl64.Vec3, metres float64) bool {
	blow := Blow{
		Damage:     m.Damage,
		DamageKind: m.DamageKind,
		Push:       knockback(direction, m.Knockback),
		From:       m.From,
		Player:     m.Archer,
		Ranged:     true,
	}
	if m.Kind == content.Arrow {
		return m.hitWithArrow(env, blow, direction, metres)
	}
	player, _ := env.now.playerOnRay(m.At, direction, metres+missileRadiusMetres, 0)
	if player == nil {
		return false
	}
	// One that was saved in flight does nothing if its thrower's mod has gone since.
	if thrower, known := env.content.FindSpecies(m.Thrower); known {
		env.emit(Event{Kind: PlayerHit, At: m.At, Species: thrower, Player: player.ID, Missile: m.Kind, Blow: blow})
	}
	return true
}

// hitWithArrow hits the first creature within some metres, or under friendly fire a player who is nearer.
func (m *Missile) hitWithArrow(env *environment, blow Blow, direction mgl64.Vec3, metres float64) bool {
	var player *Player
	if env.now.FriendlyFire && m.Archer != 0 {
		player, metres = env.now.playerOnRay(m.At, direction, metres, m.Archer)
	}
	if victim := env.crowd.Pick(env.blocks, m.At, direction, metres, missileRadiusMetres); victim != nil {
		env.agent(victim).takePlayersBlow(blow)
		return true
	}
	if player != nil {
		env.emit(Event{Kind: PlayerShot, At: m.At.Add(direction.Mul(metres)), Player: player.ID, Missile: m.Kind, Blow: blow})
	}
	return player != nil
}
