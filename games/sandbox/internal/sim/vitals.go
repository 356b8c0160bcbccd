package sim

import (
	"voxelcade/games"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/world"
)

// Full is the most health or energy.
const Full = 100

// These are the energy spent in a second.
const (
	restingEnergy  = 0.035
	sprintEnergy   = 0.13
	swimmingEnergy = 0.05
	scalingEnergy  = 0.4
)

const (
	// Weary is the energy under which wounds do not heal.
	Weary = 20
	// After healDelayTicks unhurt, each second heals healRate points, for healEnergy a point.
	healDelayTicks = 5 * games.TickRate
	healRate       = 0.7
	healEnergy     = 0.3
	// With no energy, health falls by starveRate a second, down to starvedHealth.
	starveRate    = 0.25
	starvedHealth = 20
)

const (
	// A breath lasts for breathSeconds, and comes back in breathRecoverySeconds.
	breathSeconds         = 16
	breathRecoverySeconds = 2
	// drowningDamage is taken in each second without breath.
	drowningDamage = 12

	// A grip lasts for gripSeconds on bare rock, and barkGripFactor times as long on a tree.
	gripSeconds         = 3.2
	barkGripFactor      = 8
	gripRecoverySeconds = 1.2
)

// Vitals is how a player is. Its keys must stay.
type Vitals struct {
	Health float64 `json:"health"`
	Energy float64 `json:"energy"`
	// Breath and Grip run down from 1 to 0.
	Breath float64 `json:"breath"`
	Grip   float64 `json:"grip"`

	// BurningTicks is how much longer the player is on fire.
	BurningTicks   int  `json:"burning"`
	TicksSinceHurt int  `json:"unhurt"`
	Fate           Fate `json:"fate"`

	// DownedTicks is how much longer a fallen player can be helped up, and HelpProgress rises from 0 to 1 as a friend does so.
	DownedTicks  int     `json:"downed,omitempty"`
	HelpProgress float64 `json:"helped,omitempty"`
	// Falls is how many times in a row they have been downed.
	Falls int `json:"falls,omitempty"`
}

func freshVitals() Vitals { return Vitals{Health: Full, Energy: Full, Breath: 1, Grip: 1} }

// Dead reports whether something has killed the player.
func (v *Vitals) Dead() bool { return v.Fate.Key != "" }

// Downed reports whether the player lies waiting for a friend's help.
func (v *Vitals) Downed() bool { return v.DownedTicks > 0 }

// tickVitals is one tick of gripping, tiring, healing and breathing.
func (p *Player) tickVitals() {
	if !p.waiting {
		p.tickGrip()
	}
	vitals := &p.Vitals
	if vitals.Dead() || p.Away || p.Creative {
		return
	}
	if vitals.Downed() {
		p.breathe()
		return
	}
	p.spendEnergy(dt * p.energyPerSecond())
	vitals.TicksSinceHurt++
	if vitals.TicksSinceHurt > healDelayTicks {
		p.heal(dt * healRate * p.modifiers[content.Healing])
	}
	if vitals.Energy == 0 && vitals.Health > starvedHealth {
		vitals.Health -= dt * starveRate
	}
	p.breathe()
}

func (p *Player) energyPerSecond() float64 {
	rate := restingEnergy
	if p.Body.Sprinting && p.Body.Gait != movement.Gliding {
		rate += sprintEnergy
	}
	switch p.Body.Gait {
	case movement.Swimming:
		rate += swimmingEnergy
	case movement.Scaling:
		rate += scalingEnergy
	}
	return rate
}

// energyCost returns what some effort costs this player, under the world's rules.
func (p *Player) energyCost(effort float64) float64 {
	return effort * p.modifiers[content.EnergySpent] * float64(p.world.rules.Appetite) / 100
}

func (p *Player) spendEnergy(effort float64) {
	if !p.Creative {
		p.Vitals.Energy = max(p.Vitals.Energy-p.energyCost(effort), 0)
	}
}

// heal turns energy into up to some points of health.
func (p *Player) heal(points float64) {
	vitals := &p.Vitals
	if vitals.Energy <= Weary || vitals.Health >= Full {
		return
	}
	affordable := (vitals.Energy-Weary)/healEnergy + dt
	points = min(points, Full-vitals.Health, affordable)
	vitals.Health += points
	p.spendEnergy(points * healEnergy)
}

func (p *Player) breathe() {
	vitals := &p.Vitals
	if p.world.terrain.LiquidAt(p.Body.Above(movement.EyeHeight)) == world.Air {
		vitals.Breath = min(vitals.Breath+dt/breathRecoverySeconds, 1)
		return
	}
	vitals.Breath = max(vitals.Breath-dt/(breathSeconds*p.modifiers[content.Breath]), 0)
	if vitals.Breath == 0 && p.world.Clock.every(games.TickRate) {
		p.Hurt(Wound{Points: drowningDamage, Fate: fate("fate.drowned"), IgnoresArmour: true})
	}
}

// tickGrip spends grip on a wall, and gets it back wherever the hands can rest.
func (p *Player) tickGrip() {
	body := &p.Body
	if body.Gait == movement.Scaling && !p.Creative {
		seconds := gripSeconds * p.modifiers[content.Grip]
		if p.world.Content.Rules(p.world.terrain.Underfoot(body)).Role == content.Log {
			seconds *= barkGripFactor
		}
		p.Vitals.Grip = max(p.Vitals.Grip-dt/seconds, 0)
		return
	}
	if body.Grounded || body.Gait == movement.OnLadder || body.Gait == movement.Swimming {
		p.Vitals.Grip = min(p.Vitals.Grip+dt/gripRecoverySeconds, 1)
	}
}
