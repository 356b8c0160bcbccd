package creatures

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/physics"
	"voxelcade/world"
	"voxelcade/world/live"
	"voxelcade/world/terrain"
)

const (
	// MusterTicks is the time between setting off an invasion and its first wave, and lullTicks that between waves.
	MusterTicks, lullTicks = 20 * games.TickRate, 8 * games.TickRate
	musterRadius           = 30    // metres from the idol at which a wave comes
	idolPoints             = 450   // of damage that it takes
	blockPoints            = 45    // that a block takes, for each of its seconds
	lampReach              = 4     // blocks
	grudgeReach            = 7     // metres within which an invader turns on the player
	witherRate             = 0.003 // the share of an idol that each invader takes in a second, once time is up
	mostCracks             = 32
)

// Raid is the invasion, which makes for an idol.
type Invasion struct {
	Idol         world.Pos `json:"idol"`
	IdolHealth   float64   `json:"whole"` // how much of the idol is, from 1; 0 while there is no invasion
	Wave         int       `json:"wave"`  // how many have come
	WaitTicks    int       `json:"wait"`  // ticks until the next, or after the last until the idol withers
	InvadersLeft int       `json:"left"`  // invaders
	Cracks       []Crack   `json:"cracks"`
}

// Crack is a block that invaders have been at.
type Crack struct {
	At       world.Pos `json:"at"`
	Progress float64   `json:"progress"`
}

// On reports whether there is an invasion.
func (r *Invasion) Active() bool { return r.IdolHealth > 0 }

// Cracked returns how near a block is to breaking.
func (r *Invasion) CrackProgress(at world.Pos) float64 {
	if i := slices.IndexFunc(r.Cracks, func(c Crack) bool { return c.At == at }); i >= 0 {
		return r.Cracks[i].Progress
	}
	return 0
}

// Invade sets off an invasion.
func (l *Population) StartInvasion(idol world.Pos) {
	l.Invasion = Invasion{Idol: idol, IdolHealth: 1, WaitTicks: MusterTicks}
}

// Besieges reports whether there is an invasion, and a player who stands somewhere is near enough to be in it.
func (r *Invasion) Besieges(feet mgl64.Vec3) bool {
	// Within this many metres, all who come are awake.
	const nearEnough = 56
	return r.Active() && physics.FloorOf(r.Idol).Sub(feet).Len() < nearEnough
}

// besieged reports whether there is an invasion, and any player is near enough for it to go on.
func (l *Population) besieged() bool {
	return slices.ContainsFunc(l.now.Players, func(p Player) bool { return l.Invasion.Besieges(p.Feet) })
}

func (l *Population) invade() {
	r := &l.Invasion
	if !l.besieged() {
		return
	}
	r.InvadersLeft = 0
	for i := range l.Crowd {
		if c := &l.Crowd[i]; c.Species.Role == content.Invader && c.Alive() {
			r.InvadersLeft++
		}
	}
	r.Cracks = slices.DeleteFunc(r.Cracks, func(c Crack) bool { return l.terrainAt(c.At) < firm })
	last := r.Wave >= len(l.content.Invasion.Waves)
	slain := r.Wave > 0 && r.InvadersLeft == 0 && l.awakeAbout(r.Idol)
	r.WaitTicks = max(r.WaitTicks-1, 0)
	if slain {
		r.WaitTicks = min(r.WaitTicks, lullTicks)
		if last {
			r.WaitTicks = min(r.WaitTicks, games.TickRate)
		}
	}
	switch {
	case r.WaitTicks > 0:
	case !last:
		l.muster(&l.content.Invasion.Waves[r.Wave])
	case slain:
		l.endRaid(InvasionWon)
	default: // walls buy time, and win nothing by themselves
		l.chipIdol(witherRate * float64(r.InvadersLeft) * dt)
	}
}

// Withering reports whether the invaders have outlasted the last wave's time, and so wear the idol away from wherever they are.
func (r *Invasion) Withering(invasion *content.Invasion) bool {
	return r.Wave >= len(invasion.Waves) && r.WaitTicks == 0 && r.InvadersLeft > 0
}

// awakeAbout reports whether no chunk near an idol is still to be woken, so that no invader can have been missed.
// Chunks that wake about a player who is far away do not hold the invasion up.
func (l *Population) awakeAbout(idol world.Pos) bool {
	const nearChunks = 2 * live.Radius
	middle := idol.Key(0)
	return !slices.ContainsFunc(l.region.waiting, func(k world.Key) bool {
		return max(k.X-middle.X, middle.X-k.X, k.Y-middle.Y, middle.Y-k.Y, k.Z-middle.Z, middle.Z-k.Z) <= nearChunks
	})
}

func (l *Population) chipIdol(share float64) {
	l.Invasion.IdolHealth -= share
	if l.Invasion.IdolHealth <= 0 {
		l.endRaid(InvasionLost)
	}
}

func (l *Population) endRaid(how EventKind) {
	l.emit(Event{Kind: how, At: above(physics.FloorOf(l.Invasion.Idol), 0.5), Block: l.Invasion.Idol})
	l.Invasion = Invasion{}
}

// muster brings a wave over dark, untouched ground on one side. Without any, it comes from wherever it can stand.
func (l *Population) muster(w *content.Wave) {
	const tries = 120
	r := &l.Invasion
	d := l.diceAt(l.Invasion.Idol.Raised(int64(l.Invasion.Wave)+l.now.Ticks), saltRaid)
	side := d.Between(0, 2*math.Pi)
	came := Event{Kind: WaveArrived, At: physics.FloorOf(r.Idol)}
	for _, kind := range w.Invaders {
		for try := range tries {
			share := float64(try) / tries
			at := physics.BlockAt(physics.FloorOf(r.Idol).Add(heading(side + d.Between(-1, 1)*(0.35+2*math.Pi*share)).Mul(musterRadius * d.Between(0.85-0.7*share, 1))))
			at.Y = terrain.Surface(l.world.Land(), at.X, at.Z)
			if math.Abs(float64(at.Y-r.Idol.Y)) > musterRadius/2 {
				at.Y = r.Idol.Y
			}
			spot, found := l.footing(at, kind)
			if last := try == tries-1; last || found && (share > 0.5 || !l.lamplit(spot) && !l.world.Edited(spot.Raised(-1))) {
				l.Add(l.born(&d, kind, spot))
				came.At = physics.FloorOf(spot)
				break
			}
		}
	}
	r.Wave, r.WaitTicks, r.InvadersLeft = r.Wave+1, ticks(w.Seconds), r.InvadersLeft+len(w.Invaders)
	l.emit(came)
}

// Bright reports whether a block is a torch, a lamp or a fire, and no mere glow.
func IsBrightLight(b *world.Block) bool { return max(b.Glow[0], b.Glow[1], b.Glow[2]) >= 13 }

// lamplit reports whether a bright light shines on a place.
func (l *Population) lamplit(at world.Pos) bool {
	for y := int64(-1); y < lampReach; y++ {
		for z := int64(-lampReach); z <= lampReach; z++ {
			for x := int64(-lampReach); x <= lampReach; x++ {
				p := at.Add(world.Pos{X: x, Y: y, Z: z})
				if b, _ := l.world.Block(p); IsBrightLight(b) {
					if hit, blocked := firstSolid(l.world, above(physics.FloorOf(at), 1.5), above(physics.FloorOf(p), 0.5)); !blocked || hit.Block == p {
						return true
					}
				}
			}
		}
	}
	return false
}

// thinkAsInvader makes for the idol, and turns on a player who is close. With no invasion, it falls apart.
func (l *Population) thinkAsInvader(c *Creature) {
	r := &l.Invasion
	if !r.Active() || physics.FloorOf(r.Idol).Sub(c.Feet).Len() > 4*musterRadius {
		l.kill(c, nobody)
		return
	}
	if l.due(c, 3*thinkTicks) {
		c.Dazzled = l.lamplit(c.cell())
	}
	idol := physics.BoxOf(r.Idol, world.Cube)
	foe, lives := l.foeOf(c)
	c.Intent = fighting
	switch {
	case !l.besieged():
		c.halt()
	case lives && c.Alarm >= 1 && c.gap(foe) < grudgeReach && !c.lost && l.exposed(c, foe):
		l.press(c, foe)
	case c.gap(idol) <= c.Species.Attacks[0].Range[1] && l.batterTowards(c, middleOf(idol)):
	case !c.lost || l.due(c, 12*thinkTicks):
		c.Gazing = false
		c.goTo(physics.FloorOf(r.Idol), 1.2, c.Species.Speed[1])
	}
}

// batterTowards goes for the first block on the way to a point, if that is the idol or can be broken.
func (l *Population) batterTowards(c *Creature, to mgl64.Vec3) bool {
	block := l.Invasion.Idol
	if hit, blocked := firstSolid(l.world, c.Centre(), to); blocked {
		block = hit.Block
	}
	if block != l.Invasion.Idol && !l.yields(block, c.Species.Breaks) {
		return false
	}
	c.halt()
	l.batter(c, block)
	return true
}

func (l *Population) batter(c *Creature, block world.Pos) {
	c.route.found = l.now.Ticks
	if l.now.Ticks >= c.ready[0] {
		c.block = block
		l.windUp(c, 0, above(physics.FloorOf(block), 0.5), true)
	}
}

// damageBlock lands its attack on the block that it is battering.
func (l *Population) damageBlock(c *Creature) {
	r := &l.Invasion
	e := c.event(BlockHit)
	points := c.attack().Damage
	e.Block, e.At = c.block, c.target
	if c.Dazzled {
		points *= dazzledPace
	}
	switch {
	case !r.Active():
	case c.block == r.Idol:
		l.emit(e)
		l.chipIdol(points / idolPoints)
	case l.yields(c.block, c.Species.Breaks):
		progress := r.CrackProgress(c.block) + points/(blockPoints*l.content.Rules(l.world.At(c.block)).Seconds)
		r.Cracks = slices.DeleteFunc(r.Cracks, func(crack Crack) bool { return crack.At == c.block })
		if progress >= 1 {
			e.Kind = BlockBroken
		} else {
			r.Cracks = append(r.Cracks[max(len(r.Cracks)-mostCracks+1, 0):], Crack{c.block, progress})
		}
		l.emit(e)
	}
}
