package sim

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/message"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/world"
)

const (
	// BlowReach is how far a blow carries from the eye, and blowWidth by how much it may miss, in metres.
	BlowReach = 3.1
	blowWidth = 0.3
	// An attack takes longer than a swing at a block.
	attackSeconds, attackSecondsPerKilogram = 0.36, 0.085
	// These are the metres a second that a blow gives to what it hits.
	knockback, knockbackPerKilogram, knockUpwards = 4, 1.7, 3.5

	wearPerBlow = 1.5
	torchDamage = 4
)

const (
	// ParryTicks is how lately a guard must have gone up to be a parry.
	ParryTicks = 12
	// parryCooldownTicks is how long after a guard comes down another cannot parry.
	parryCooldownTicks = 24
	// These are the shares of a blow that get through a guard and through a parry.
	guardedShare, parriedShare = 0.35, 0.15
	// guardCosine is that of the widest angle from straight ahead that a guard covers.
	guardCosine = 0.2
	// Each point of a guarded blow costs guardEnergy, and every guardPointsPerWear of them wear the tool by one.
	guardEnergy        = 0.06
	guardPointsPerWear = 5
	// A guarded blow pushes this many times its share as hard, along the ground.
	guardedPush = 1.5
	// momentumKept is the share of their velocity that a player keeps when hit.
	momentumKept = 0.3
)

// facesCreature reports whether a swing is meant for a creature: one is in reach, or an enemy is just beyond it.
func (p *Player) facesCreature() bool {
	w := p.world
	if p.AimedCreature(w.Blocks, p.seenCrowd) != nil || p.aimedPlayer() != nil {
		return true
	}
	from, direction := p.Body.Eye()
	ahead := p.seenCrowd.Pick(w.Blocks, from, direction, Reach, 3*blowWidth)
	return ahead != nil && ahead.Hostile()
}

// weapon returns what the hand holds, as something to hit with. A bow is no better than a fist, and a torch burns.
func (p *Player) weapon() content.Tool {
	tool := p.Held().Tool()
	if tool.Shoots {
		return content.BareHand()
	}
	block := p.world.Content.Block(p.Held().Block())
	if block.Shape == world.Post && creatures.IsBrightLight(block) {
		tool.Damage = torchDamage
		tool.DamageKind = content.Fire
	}
	return tool
}

// damageFactor multiplies the player's blows and arrows.
func (p *Player) damageFactor() float64 {
	if p.Vitals.Energy == 0 {
		return p.modifiers[content.DamageDealt] * exhaustedFactor
	}
	return p.modifiers[content.DamageDealt]
}

// startAttack begins a blow, unless a swing is under way.
func (p *Player) startAttack() {
	weapon := p.weapon()
	if !p.startSwing(weapon) {
		return
	}
	p.Hands.Attacking = true
	p.Hands.SwingLength = int((attackSeconds + attackSecondsPerKilogram*weapon.Weight) * games.TickRate)
	p.emit(Event{Kind: Swung})
}

// landBlow hits whatever player or creature is there, half way through an attack.
func (p *Player) landBlow() {
	w := p.world
	if victim := p.aimedPlayer(); victim != nil {
		p.strikePlayer(victim)
		return
	}
	if target := p.AimedCreature(w.Blocks, p.seenCrowd); target != nil {
		w.hitCreature(target.ID, p.blow())
		p.feelImpact(target.Centre())
	}
}

// blow returns what a strike of the player's deals.
func (p *Player) blow() creatures.Blow {
	weapon := p.weapon()
	push := p.Body.Forward().Mul(knockback + knockbackPerKilogram*weapon.Weight)
	return creatures.Blow{
		Player:     p.ID,
		Damage:     weapon.Damage * p.damageFactor(),
		DamageKind: weapon.DamageKind,
		Push:       push.Add(mgl64.Vec3{0, knockUpwards, 0}),
		From:       p.Body.Feet,
	}
}

// feelImpact holds the swing of a blow that has landed at a point, and wears the weapon.
func (p *Player) feelImpact(at mgl64.Vec3) {
	weapon := p.weapon()
	p.Hands.HitPauseTicks = creatures.HitPauseTicks
	p.emit(Event{Kind: PlayerHit, At: at, Strength: weapon.Weight})
	if weapon.Durability > 0 {
		p.wearTool(wearPerBlow)
	}
}

// hitCreature deals a blow to a creature, unless it has died since the player saw it.
func (w *World) hitCreature(id uint64, blow creatures.Blow) {
	if c := w.Creatures.Crowd.Find(id); c != nil && c.Alive() && !w.isForecast {
		w.Creatures.Hit(c, blow)
	}
}

// guardOrDraw is one tick of holding a tool up as a guard, or of drawing a bow.
func (p *Player) guardOrDraw(pressed bool) {
	hands := &p.Hands
	if hands.SwingTick > 0 {
		return
	}
	if p.Held().Tool().Shoots {
		p.drawBow(pressed)
		return
	}
	tooSoonToParry := hands.GuardTicks == 0 && hands.ParryCooldown > 0
	if tooSoonToParry {
		hands.GuardTicks = ParryTicks
	}
	hands.GuardTicks = min(hands.GuardTicks+1, ParryTicks+1)
	hands.ParryCooldown = parryCooldownTicks
}

// takeBlow wounds the player by a creature's attack, or another player's.
func (p *Player) takeBlow(attack *creatures.Event) {
	blow := attack.Blow
	if p.guardsAgainst(blow) {
		blow = p.guardBlow(blow, attack.Creature)
	}
	if p.Body.Gait == movement.Scaling {
		p.Body.Gait = movement.OnFoot
	}
	p.Body.Velocity = p.Body.Velocity.Mul(momentumKept).Add(blow.Push)
	p.emit(Event{Kind: CreatureHit, At: blow.From})
	p.Hurt(Wound{Points: blow.Damage, Kind: blow.DamageKind, Fate: p.world.fateOf(attack)})
}

func (p *Player) guardsAgainst(blow creatures.Blow) bool {
	towards := blow.From.Sub(p.Body.Feet)
	faces := towards.Dot(p.Body.Forward()) >= guardCosine*math.Hypot(towards[0], towards[2])
	return p.Hands.GuardTicks > 0 && faces && p.Vitals.Energy > 0
}

// guardBlow returns what gets through the player's guard, which stops most of a blow and never all.
func (p *Player) guardBlow(blow creatures.Blow, attacker uint64) creatures.Blow {
	kind := Blocked
	share := guardedShare
	if p.Hands.GuardTicks <= ParryTicks {
		kind = Parried
		share = parriedShare
		p.world.Creatures.Parry(attacker)
		p.world.staggerParried(blow)
	}
	p.spendEnergy(guardEnergy * blow.Damage)
	p.wearTool(blow.Damage / guardPointsPerWear)
	p.emit(Event{Kind: kind, At: blow.From, Strength: blow.Damage})

	blow.Damage *= share
	blow.Push[1] = 0
	blow.Push = blow.Push.Mul(guardedPush * share)
	return blow
}

func killedBy(species *content.Species) Fate {
	if species.Role == content.Boss {
		return fate("fate.boss", message.Phrase("Boss", species.TitleLabel()))
	}
	return fate("fate.creature", message.Phrase("Creature", species.Label()))
}
