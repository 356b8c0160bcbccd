package sim

import (
	"slices"

	"voxelcade/games"
	"voxelcade/games/kit/message"
	"voxelcade/world"
)

const (
	// SleepTicks is how long a night takes. The clock moves on half way through, at deepSleepTick.
	SleepTicks    = 4 * games.TickRate
	deepSleepTick = SleepTicks / 2
	sleepEnergy   = 8
	// maxBeds is how many a player remembers.
	maxBeds = 16
)

// useBed makes a bed the place to wake, and at night lies down in it.
func (p *Player) useBed(at world.Pos) {
	w := p.world
	if foot := w.terrain.RulesAt(at).Halves[0]; w.Blocks.At(at) != foot {
		at, _ = w.otherHalf(at)
	}
	p.forgetBed(at)
	p.Beds = append(p.Beds, at)
	p.Beds = p.Beds[max(len(p.Beds)-maxBeds, 0):]

	night := w.Clock.Night()
	switch {
	case night && slices.ContainsFunc(w.Players, func(other *Player) bool { return other.sleepsIn(at) }):
		p.refuse(message.New("refusal.bed-taken"))
	case night && p.Threatened(w.Creatures.Crowd, &w.Creatures.Invasion):
		p.refuse(message.New("refusal.enemies-near"))
	case night && p.Vitals.BurningTicks == 0:
		p.TicksAsleep = 1
		p.emit(Event{Kind: ScreenOpened})
	default:
		p.emit(Event{Kind: MessageShown, Messages: say("bed-claimed")})
	}
}

func (p *Player) sleepsIn(bed world.Pos) bool {
	return p.TicksAsleep > 0 && len(p.Beds) > 0 && p.Beds[len(p.Beds)-1] == bed
}

// forgetBed also wakes a player who is asleep in it.
func (p *Player) forgetBed(at world.Pos) {
	if p.sleepsIn(at) {
		p.TicksAsleep = 0
	}
	p.Beds = slices.DeleteFunc(p.Beds, func(bed world.Pos) bool { return bed == at })
}

// WaitsForSleepers reports whether the player lies in bed until the others do too, one tick short of deep sleep.
func (s *PlayerState) WaitsForSleepers() bool { return s.TicksAsleep == deepSleepTick-1 }

// tickSleep passes the night once every player is fast asleep, but for the dead, visitors and those who are away.
func (w *World) tickSleep() {
	waitsForOthers := (*Player).WaitsForSleepers
	holdsUpNight := func(p *Player) bool { return !waitsForOthers(p) && !p.Vitals.Dead() && !p.Visitor && !p.Away }
	nightPasses := slices.ContainsFunc(w.Players, waitsForOthers) && !slices.ContainsFunc(w.Players, holdsUpNight)
	if nightPasses {
		w.Clock.skipToDawn()
	}
	for _, p := range w.Players {
		switch {
		case !waitsForOthers(p):
			p.sleepOn()
		case nightPasses:
			p.spendEnergy(sleepEnergy)
			p.heal(Full)
			p.sleepOn()
		case p.wantsToGetUp || !w.Clock.Night():
			// They skip the deep of the night, and so its rest.
			p.TicksAsleep = deepSleepTick
		}
	}
}

// sleepOn counts one more tick of sleep, if the player is asleep, and wakes them after the last.
func (p *Player) sleepOn() {
	if p.TicksAsleep == 0 {
		return
	}
	p.TicksAsleep++
	if p.TicksAsleep == SleepTicks {
		p.TicksAsleep = 0
		p.emit(Event{Kind: Woke})
	}
}
