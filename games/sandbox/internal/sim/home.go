package sim

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/physics"
	"voxelcade/world"
)

const (
	// SleepTicks is how long a night takes. The clock moves on half way through.
	SleepTicks   = 4 * games.TickRate
	dusk, dawn   = 18.25, 6.25
	rememberBeds = 16
	packReach    = 2.2 // metres
	wakingEnergy = 60
)

// Night reports whether it is late enough to sleep.
func (g *Game) Night() bool { return g.Hour(0) > dusk || g.Hour(0) < dawn-1 }

// lieDown makes a bed the place to wake, and at night sleeps in it.
func (g *Game) lieDown(at world.Pos) {
	if other, _ := g.otherHalf(at); g.World.At(at) != content.Of(g.World.At(at)).Halves[0] {
		at = other
	}
	g.forgetBed(at)
	g.Beds = append(g.Beds[max(len(g.Beds)-rememberBeds+1, 0):], at)
	switch {
	case g.Night() && g.Threatened():
		g.refuse("You cannot sleep with enemies about")
	case g.Night() && g.Vitals.Burning == 0:
		g.Asleep = 1
		g.emit(Event{Kind: Rummaged})
	default:
		g.emit(Event{Kind: Told, Text: "You will wake here. At night you can sleep"})
	}
}

func (g *Game) forgetBed(at world.Pos) {
	g.Beds = slices.DeleteFunc(g.Beds, func(bed world.Pos) bool { return bed == at })
}

func (g *Game) sleep() {
	if g.Asleep == 0 {
		return
	}
	switch g.Asleep++; g.Asleep {
	case SleepTicks / 2:
		g.Hours += math.Mod(dawn+24-g.Hour(0), 24)
		g.tire(8)
		g.heal(Full)
	case SleepTicks:
		g.Asleep = 0
		g.emit(Event{Kind: Woke})
	}
}

// die leaves the pack where the player fell, or afloat above that.
func (g *Game) die(fate string) {
	g.Close()
	g.Vitals.Fate = fate
	g.Vitals.Burning = 0
	g.Hands = Hands{}
	g.emit(Event{Kind: Died, At: g.Player.Feet})
	if content.Slots(g.Pack[:]).Empty() {
		return
	}
	at := physics.BlockAt(g.Player.above(0.6))
	for fell := 0; fell < 256 && !g.block(at).Liquid && !g.block(at.Add(down)).Solid; fell++ {
		at = at.Add(down)
	}
	for g.block(at).Liquid && !g.block(at.Add(up)).Solid {
		at = at.Add(up)
	}
	g.write(packRecord, at, Encode(append(read[content.Slots](g, packRecord, at), g.Pack[:]...)))
	g.Pack = (Pack{})
	if !slices.Contains(g.Fallen, at) {
		g.Fallen = append(g.Fallen, at)
	}
}

// Respawn wakes a dead player by the last bed, or where the world began.
func (g *Game) Respawn() {
	if !g.Vitals.Dead() {
		return
	}
	g.Beds = slices.DeleteFunc(g.Beds, func(bed world.Pos) bool { return g.role(bed) != content.Bed })
	if len(g.Beds) > 0 {
		g.put(g.beside(g.Beds[len(g.Beds)-1]))
	} else {
		g.put(g.roomAbove(floorOf(g.World.Stand(g.Origin.X, g.Origin.Z))))
	}
	g.Vitals, g.Player.Pitch = fresh, 0
	g.Vitals.Energy = wakingEnergy
	g.survey()
	g.emit(Event{Kind: Woke})
}

// beside returns a place to stand on or next to a bed.
func (g *Game) beside(bed world.Pos) mgl64.Vec3 {
	for _, step := range [...]mgl64.Vec3{{0, 0.5, 0}, {1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}} {
		if feet := floorOf(bed).Add(step); !body.Moved(feet).Blocked(g.World) && body.Moved(feet).Sweep(g.World, 1, -1.5) > -1.5 {
			return feet
		}
	}
	return g.roomAbove(floorOf(bed.Add(up)))
}

// recoverPacks puts what a pack in reach holds back where it was, as far as there is room.
func (g *Game) recoverPacks() {
	if g.Vitals.Dead() || g.Ticks%10 != 0 {
		return
	}
	g.Fallen = slices.DeleteFunc(g.Fallen, func(at world.Pos) bool {
		if Centre(at).Sub(g.Player.above(waistHeight)).Len() > packReach {
			return false
		}
		left, taken := read[content.Slots](g, packRecord, at), 0
		for i := range left {
			if slot := i % len(g.Pack); g.Pack[slot].Empty() && slot != Cursor {
				taken += g.Pack[slot].Pour(&left[i], content.MostStacked)
			}
		}
		for i := range left {
			taken += g.Pack.Carried().Add(&left[i])
		}
		if left.Empty() {
			g.write(packRecord, at, nil)
			g.emit(Event{Kind: Found, At: Centre(at), Text: "You have your pack back"})
		} else if taken > 0 {
			g.write(packRecord, at, Encode(left))
			g.refuse("There is no room for the rest")
		}
		return left.Empty()
	})
}
