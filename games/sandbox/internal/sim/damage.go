package sim

import (
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/movement"
)

const (
	// A fall of up to safeFallMetres does no harm, and each metre more does fallDamagePerMetre.
	safeFallMetres     = 4.2
	fallDamagePerMetre = 5.5
	// armourWearShare is how much of a wound each piece that resists it takes as wear.
	armourWearShare = 0.5
)

// Wound is damage on its way to a player.
type Wound struct {
	Points float64
	Kind   content.DamageKind
	// Fate is what the player is told if it kills them.
	Fate          Fate
	IgnoresArmour bool
}

// Hurt wounds the player, which wakes them, and may kill them.
func (p *Player) Hurt(wound Wound) {
	if p.Creative || p.Away || p.world.isForecast || p.Vitals.Dead() || wound.Points <= 0 {
		return
	}
	damage := wound.Points * p.modifiers[content.DamageTaken] * float64(p.world.rules.Damage) / 100
	if !wound.IgnoresArmour {
		damage = p.absorb(damage, wound.Kind)
	}
	p.Vitals.Health = max(p.Vitals.Health-damage, 0)
	p.Vitals.TicksSinceHurt = 0
	p.TicksAsleep = 0
	p.emit(Event{Kind: Hurt, At: p.Body.Feet, Strength: damage})
	if p.Vitals.Health == 0 {
		p.fall(wound.Fate, damage)
	}
}

// absorb wears the armour by some damage, and returns what gets through. Nothing stops it all.
func (p *Player) absorb(damage float64, kind content.DamageKind) float64 {
	if kind == content.Fire {
		damage *= p.modifiers[content.FireDamage]
	}
	stopped := p.Inventory.Protection()[kind]
	for slot := HeadSlot; slot <= FeetSlot; slot++ {
		if armour := p.Inventory[slot]; !armour.Empty() && armour.Item.Protection[kind] > 0 {
			p.wearItem(slot, min(damage, Full)*armourWearShare)
		}
	}
	return damage * (1 - stopped)
}

// takeFall wounds a player who has landed too fast. Cloth, leaves and snow halve it.
func (p *Player) takeFall(landing movement.Contact) {
	metres := landing.Speed * landing.Speed / (2 * movement.Gravity)
	points := (metres - safeFallMetres) * fallDamagePerMetre * p.modifiers[content.FallDamage]
	switch p.world.Content.Rules(landing.Material).Substance {
	case content.Cloth, content.Leaves, content.Snow:
		points /= 2
	}
	if points >= 1 {
		p.Hurt(Wound{Points: points, Kind: content.Blunt, Fate: fate("fate.fall")})
	}
}
