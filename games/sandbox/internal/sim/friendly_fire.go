package sim

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/message"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/physics"
	"voxelcade/world"
)

// A player whose blow is parried can do nothing with their hands for parriedTicks, and recoils at parriedSpeed metres a second.
const (
	parriedTicks = 3 * games.TickRate / 4
	parriedSpeed = 4
)

// canHurt reports whether the player's blows and arrows reach another.
func (p *Player) canHurt(other *Player) bool {
	isTarget := other != p && other.Vitals.Standing() && !other.Creative && !other.Away
	return p.world.rules.FriendlyFire && isTarget && !p.Visitor && !other.Visitor
}

// aimedPlayer returns the player whom a blow would hit, or nil. A creature in front shields them.
func (p *Player) aimedPlayer() (aimed *Player) {
	w := p.world
	from, direction := p.Body.Eye()
	margin := mgl64.Vec3{blowWidth, blowWidth, blowWidth}
	reach := BlowReach
	for _, other := range w.Players {
		if !p.canHurt(other) {
			continue
		}
		box := movement.BoxAt(p.seenFeetOf(other))
		grown := physics.Box{Min: box.Min.Sub(margin), Max: box.Max.Add(margin)}
		distance, meets := grown.Meets(from, direction)
		if meets && distance <= reach && creatures.IsClear(w.Blocks, from, from.Add(direction.Mul(distance))) {
			aimed = other
			reach = distance
		}
	}
	if aimed != nil && p.seenCrowd.Pick(w.Blocks, from, direction, reach, blowWidth) != nil {
		return nil
	}
	return aimed
}

// seenFeetOf returns where another player stood on this one's screen.
func (p *Player) seenFeetOf(other *Player) mgl64.Vec3 {
	if feet, known := other.trail.At(p.seenTick); known && p.seenTick > 0 {
		return feet
	}
	return other.Body.Feet
}

func (p *Player) strikePlayer(victim *Player) {
	// The impact may wear the weapon out.
	blow := p.blow()
	p.feelImpact(victim.Body.Above(movement.WaistHeight))
	if !p.world.isForecast {
		victim.receiveBlow(&creatures.Event{Kind: creatures.PlayerHit, Player: victim.ID, Blow: blow})
	}
}

// staggerParried throws back the player, if it is one, whose blow has been parried.
func (w *World) staggerParried(blow creatures.Blow) {
	attacker := w.Player(blow.Player)
	if attacker == nil || blow.Ranged || attacker.Hands.SwingTick == 0 {
		return
	}
	attacker.Hands.HitPauseTicks = parriedTicks
	attacker.Body.Velocity = attacker.Body.Velocity.Sub(attacker.Body.Forward().Mul(parriedSpeed))
}

// fateOf returns what a player is told if an attack kills them. One with no species is another player's.
func (w *World) fateOf(attack *creatures.Event) Fate {
	if attack.Species != nil {
		return killedBy(attack.Species)
	}
	if attacker := w.Player(attack.Blow.Player); attacker != nil {
		return fate("fate.player", message.Text("Player", attacker.Profile.Name))
	}
	return fate("fate.unknown")
}

// protectedFrom reports whether a test holds for any player whom this one could harm, and is not allowed to.
func (p *Player) protectedFrom(test func(other *Player) bool) bool {
	return !p.world.rules.FriendlyFire && slices.ContainsFunc(p.world.Players, func(other *Player) bool {
		return other != p && !other.Vitals.Dead() && !other.Creative && !other.Visitor && test(other)
	})
}

// wouldHurtFriend reports whether a block that wounds would be built where a friend stands.
func (p *Player) wouldHurtFriend(b placement) bool {
	role := p.world.Content.Rules(b.material).Role
	wounds := role == content.Spikes || role == content.Campfire || b.material == p.world.Content.Basics.Lava
	return wounds && p.protectedFrom(func(other *Player) bool { return other.Body.Box().Overlaps(physics.BoxOf(b.at, world.Cube)) })
}

// wouldDropFriend reports whether a block is underfoot for a friend, with a fall that wounds or something worse under it.
func (p *Player) wouldDropFriend(at world.Pos) bool {
	standsOnIt := func(other *Player) bool {
		soles := other.Body.Box().Moved(mgl64.Vec3{0, -0.1, 0})
		return other.Body.Grounded && other.Body.Feet[1] > float64(at.Y) && soles.Overlaps(physics.BoxOf(at, world.Cube))
	}
	return p.world.terrain.IsSolid(at) && p.protectedFrom(standsOnIt) && p.world.isPitUnder(at)
}

func (w *World) isPitUnder(at world.Pos) bool {
	for depth := int64(1); float64(depth) <= safeFallMetres; depth++ {
		below := at.Raised(-depth)
		switch material := w.Blocks.At(below); {
		case material == w.Content.Basics.Lava, w.terrain.RoleAt(below) == content.Spikes:
			return true
		case w.terrain.IsSolid(below), w.terrain.LiquidIn(below) == w.Content.Basics.Water:
			return false
		}
	}
	return true
}
