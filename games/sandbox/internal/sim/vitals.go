package sim

import (
	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/world"
)

// Full is the most health or energy.
const Full = 100

// Energy spent in a second.
const restingCost, sprintCost, swimCost, scaleCost = 0.035, 0.13, 0.05, 0.4

const (
	// Weary is the energy under which wounds do not heal.
	Weary = 20
	// Each second heals this much health, for this much energy a point, once the player has been unhurt for a while.
	healRate, healCost, healAfter = 0.7, 0.3, 5 * games.TickRate
	wasteRate, wastedHealth       = 0.25, 20 // with no energy, health falls this fast, to this
	breathSeconds                 = 16
	safeFall, fallDamage          = 4.2, 5.5 // metres, and points for each one more
)

// Vitals is how the player is.
type Vitals struct {
	Health  float64 `json:"health"`
	Energy  float64 `json:"energy"`
	Breath  float64 `json:"breath"`  // 0 to 1
	Grip    float64 `json:"grip"`    // 0 to 1
	Burning int     `json:"burning"` // ticks left
	Unhurt  int     `json:"unhurt"`  // ticks since the last wound
	Fate    string  `json:"fate"`    // what killed the player, or "" while alive
}

var fresh = Vitals{Health: Full, Energy: Full, Breath: 1, Grip: 1}

// Dead reports whether the player is.
func (v *Vitals) Dead() bool { return v.Fate != "" }

// Wound is damage on its way to the player.
type Wound struct {
	Points float64
	Harm   content.Harm
	Fate   string // what the player is told if it kills
	Inward bool   // no armour helps
}

// Hurt wounds the player. Armour stops a share and wears by it, and nothing stops it all.
func (g *Game) Hurt(w Wound) {
	v := &g.Vitals
	if g.Creative || v.Dead() || w.Points <= 0 {
		return
	}
	points := w.Points * g.effects[content.Wounds] * float64(g.Options().Rules.Damage) / 100
	if !w.Inward {
		if w.Harm == content.Fire {
			points *= g.effects[content.Burns]
		}
		stopped := g.Pack.Guard()[w.Harm]
		for slot := Head; slot <= Feet; slot++ {
			if g.Pack[slot].Item.Item().Guard[w.Harm] > 0 {
				g.wear(slot, min(points, Full)/2)
			}
		}
		points *= 1 - stopped
	}
	v.Health = max(v.Health-points, 0)
	v.Unhurt = 0
	g.Asleep = 0
	g.emit(Event{Kind: Hurt, At: g.Player.Feet, Strength: points})
	if v.Health == 0 {
		g.die(w.Fate)
	}
}

// wear uses up what is in a slot of the pack.
func (g *Game) wear(slot int, by float64) {
	if was := g.Pack[slot]; !g.Creative && g.Pack[slot].Wear(by) {
		g.emit(Event{Kind: Broke, Stack: was, Text: "Your " + was.Name() + " broke"})
	}
}

// tire spends energy.
func (g *Game) tire(energy float64) {
	if v := &g.Vitals; !g.Creative {
		v.Energy = max(v.Energy-energy*g.effects[content.Appetite]*float64(g.Options().Rules.Appetite)/100, 0)
	}
}

// land takes a fall that ends at some speed. Water or a bed breaks it.
func (g *Game) land(speed float64) {
	under := g.Underfoot()
	g.emit(Event{Kind: Landed, At: g.Player.Feet, Material: under, Strength: speed})
	points := (speed*speed/(2*Gravity) - safeFall) * fallDamage * g.effects[content.Falls]
	if stuff := content.Of(under).Stuff; stuff == content.Cloth || stuff == content.Leaves || stuff == content.Snow {
		points /= 2
	}
	if g.LiquidAt(0.5) == world.Air && g.Player.Gait != Flying && points >= 1 {
		g.Hurt(Wound{Points: points, Harm: content.Blunt, Fate: "You fell too far."})
	}
}

// live is one tick of breathing, tiring and healing.
func (g *Game) live() {
	v, p := &g.Vitals, &g.Player
	g.tendGrip()
	if v.Dead() || g.Creative {
		return
	}
	g.tire(dt * (restingCost + sprintCost*ease.If[float64](p.Sprinting && p.Gait != Gliding) + swimCost*ease.If[float64](p.Gait == Swimming) + scaleCost*ease.If[float64](p.Gait == Scaling)))
	v.Unhurt++
	if v.Unhurt > healAfter {
		g.heal(dt * healRate * g.effects[content.Healing])
	}
	if v.Energy == 0 && v.Health > wastedHealth {
		v.Health -= dt * wasteRate
	}
	if g.LiquidAt(eyeHeight) == world.Air {
		v.Breath = min(v.Breath+dt/2, 1)
	} else if v.Breath = max(v.Breath-dt/(breathSeconds*g.effects[content.Breath]), 0); v.Breath == 0 && g.Ticks%games.TickRate == 0 {
		g.Hurt(Wound{Points: 12, Fate: "You drowned.", Inward: true})
	}
}

// heal turns energy into health.
func (g *Game) heal(points float64) {
	if v := &g.Vitals; v.Energy > Weary && v.Health < Full {
		points = min(points, Full-v.Health, (v.Energy-Weary)/healCost+dt)
		v.Health += points
		g.tire(points * healCost)
	}
}

const eatTicks, biteTicks = 54, 14

// eat goes on with what is in the hand, if it would do any good.
func (g *Game) eat(pressed bool) {
	v, held := &g.Vitals, *g.Held()
	food := held.Item.Item()
	if g.Hands.Eating == 0 && (food.Energy <= 0 || v.Energy > Full-1) && (food.Health <= 0 || v.Health == Full) {
		if pressed {
			g.refuse("You do not need that now")
		}
		return
	}
	g.Hands.Eating++
	if g.Hands.Eating < eatTicks {
		if g.Hands.Eating%biteTicks == biteTicks/2 {
			g.emit(Event{Kind: Chewed, Stack: held})
		}
		return
	}
	g.useOne()
	g.Hands.Eating = 0
	g.Hands.Wait = repeatTicks
	v.Energy = min(max(v.Energy+food.Energy, 0), Full)
	v.Health = min(v.Health+max(food.Health, 0), Full)
	g.emit(Event{Kind: Ate, Stack: held})
	g.Hurt(Wound{Points: -food.Health, Fate: "You ate a " + food.Name + ".", Inward: true})
}
