package hopper

import (
	"math"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
)

// move is a hop in one direction.
type move uint8

const (
	stay move = iota
	forward
	left
	right
	back
	moveCount
)

// moveOffsets is how far each move goes, rightwards and forwards.
var moveOffsets = [moveCount]struct{ columns, rows int }{
	forward: {0, 1},
	left:    {-1, 0},
	right:   {1, 0},
	back:    {0, -1},
}

// fate is how a run ended.
type fate uint8

const (
	alive fate = iota
	runOver
	hitSideOfCar
	hitByTrain
	drowned
	sweptAway
	takenByEagle
)

// fateNames is the causes that the replay command prints.
var fateNames = [...]string{
	alive:        "",
	runOver:      "flattened",
	hitSideOfCar: "plastered",
	hitByTrain:   "railroaded",
	drowned:      "drowned",
	sweptAway:    "swept",
	takenByEagle: "snatched",
}

// events is what happened in a tick, one bit each.
type events uint16

const (
	hopped events = 1 << iota
	hopBlocked
	landed
	scored
	died
	tookPower
	shieldBroke
	tookCoin
	eagleWarned
)

// has reports whether any of the wanted events happened.
func (e events) has(wanted events) bool { return e&wanted != 0 }

const (
	// playerHalfWidth is how far from its middle the player is hit, in cells. It is a little less than it looks.
	playerHalfWidth = 0.3
	// A landing up to logOverhang cells past the end of a log still holds, and slides to logMargin inside that end.
	logOverhang = 0.25
	logMargin   = 0.3
	// mostRowsBack is how far behind its furthest row a player can hop.
	mostRowsBack = 3
	// shieldGraceTicks is how long nothing hurts after the shield has broken.
	shieldGraceTicks = 3 * games.TickRate / 2
)

// player is all that staying alive depends on. It is a plain value, so the autopilot's search can copy it.
type player struct {
	// clock is the time of the lanes. It is here because the player's powers set its speed.
	clock halfTicks
	// x is in columns, and row is the one that the player stands on or has just left.
	x     float64
	row   int64
	fate  fate
	score int64

	// ticksInAir is 0 on the ground.
	ticksInAir       int
	facing           move
	hopFromX, hopToX float64
	// drift is the velocity, in cells a second, of the log or car that carries the player.
	drift       float64
	queuedMoves [2]move
	hasHopped   bool

	// idle is the time since the last new row. The eagle strikes when it reaches idleLimit, which is 0 until worked out.
	idle, idleLimit halfTicks

	powerTicksLeft [powerCount]int
	immuneTicks    int
	// lastPowerRow is the furthest row whose power has been taken.
	lastPowerRow int64
}

func (p *player) inAir() bool                { return p.ticksInAir > 0 }
func (p *player) hasPower(power pickup) bool { return p.powerTicksLeft[power] > 0 }

// queueMove takes a move if there is room for it. There is room for the hop that is under way or next, and for one more.
func (p *player) queueMove(m move) {
	if p.fate != alive {
		return
	}
	if p.queuedMoves[0] == stay {
		p.queuedMoves[0] = m
	} else if p.queuedMoves[1] == stay && !p.inAir() {
		p.queuedMoves[1] = m
	}
}

// hopProgress returns the share of the hop that is done, which is 0 on the ground.
func (p *player) hopProgress(t *track) float64 { return float64(p.ticksInAir) / float64(t.hopTicks()) }

// targetRow returns the row that the hop ends on.
func (p *player) targetRow() int64 {
	if !p.inAir() {
		return p.row
	}
	return p.row + int64(moveOffsets[p.facing].rows)
}

// nearestRow returns the row whose traffic can hit the player.
func (p *player) nearestRow(t *track) int64 {
	if p.hopProgress(t) < 0.5 {
		return p.row
	}
	return p.targetRow()
}

func (p *player) tick(t *track) events {
	elapsed := halfTicks(2)
	if p.hasPower(slowTime) {
		elapsed = 1
	}
	p.clock += elapsed
	if p.fate != alive {
		p.x += p.drift * elapsed.seconds()
		return 0
	}
	for power, ticks := range p.powerTicksLeft {
		p.powerTicksLeft[power] = max(ticks-1, 0)
	}

	rowBefore := p.nearestRow(t)
	happened := p.advance(t, elapsed)
	happened |= p.collideWithTraffic(t, rowBefore)
	if p.fate == alive && p.ticksInAir == t.hopTicks() {
		happened |= p.land(t)
	}
	if p.fate == alive && !p.inAir() && !t.contains(p.x) {
		p.fate = sweptAway
	}
	happened |= p.tickEagle(t, elapsed)

	if p.fate != alive {
		p.queuedMoves = [2]move{}
		p.powerTicksLeft = [powerCount]int{}
		p.immuneTicks = 0
		happened |= died
	}
	return happened
}

// advance starts the next queued hop if it can, and moves the player by a tick of its hop and its drift.
func (p *player) advance(t *track, elapsed halfTicks) events {
	var happened events
	if !p.inAir() && p.queuedMoves[0] != stay {
		happened = p.takeOff(t)
	}
	drifted := p.drift * elapsed.seconds()
	if !p.inAir() && !happened.has(hopped) {
		p.x += drifted
		return happened
	}
	p.ticksInAir++
	p.hopFromX += drifted
	p.hopToX += drifted
	p.x = ease.Mix(p.hopFromX, p.hopToX, p.hopProgress(t))
	return happened
}

// takeOff turns the player towards its next queued move, and starts that hop unless it is blocked.
func (p *player) takeOff(t *track) events {
	m := p.queuedMoves[0]
	p.queuedMoves = [2]move{p.queuedMoves[1], stay}
	p.facing = m

	toX := p.x + float64(moveOffsets[m].columns)
	toRow := p.row + int64(moveOffsets[m].rows)
	tooFarBack := toRow < max(p.score-mostRowsBack, 0) || (m == back && !t.isWild())
	if tooFarBack || !t.contains(toX) {
		return hopBlocked
	}
	// A hop lands in the middle of a column, except on a river.
	if target := t.rowAt(toRow); target.ground != river {
		column := min(max(int(math.Round(toX)), t.leftColumn()), t.rightColumn())
		if target.ground == grass && t.isOccupied(target, column) {
			return hopBlocked
		}
		toX = float64(column)
	}

	p.hopFromX = p.x
	p.hopToX = toX
	p.hasHopped = true
	if toRow != p.row {
		p.drift = 0
	}
	return hopped
}

// collideWithTraffic lets a vehicle or train hit the player, whose nearest row a tick ago was rowBefore.
func (p *player) collideWithTraffic(t *track, rowBefore int64) events {
	r := t.rowAt(p.nearestRow(t))
	p.immuneTicks = max(p.immuneTicks-1, 0)
	if !r.ground.hasTraffic() || p.immuneTicks > 0 {
		return 0
	}
	vehicle, hit := r.lane.touching(p.clock, p.x, playerHalfWidth)
	if !hit {
		return 0
	}
	if p.hasPower(shield) {
		p.powerTicksLeft[shield] = 0
		p.immuneTicks = shieldGraceTicks
		return shieldBroke
	}

	justEntered := rowBefore != p.nearestRow(t)
	alongside := math.Abs(p.x-vehicle.middle()) < vehicle.length/2
	switch {
	case r.ground == railway:
		p.fate = hitByTrain
	case justEntered && alongside:
		p.fate = hitSideOfCar
		p.drift = r.lane.velocity
	default:
		p.fate = runOver
	}
	return 0
}

func (p *player) land(t *track) events {
	p.row = p.targetRow()
	p.ticksInAir = 0
	p.drift = 0
	r := t.rowAt(p.row)
	if !p.findFooting(t, r) {
		p.fate = drowned
		return 0
	}

	happened := landed
	if p.row > p.score && t.contains(p.x) {
		p.score = p.row
		p.idle = 0
		p.idleLimit = 0
		happened |= scored
	}
	if r.pickup.isPower() && p.row > p.lastPowerRow && int(p.x) == r.pickupColumn {
		p.powerTicksLeft[r.pickup] = powerDurationTicks[r.pickup]
		p.lastPowerRow = p.row
		happened |= tookPower
	}
	return happened
}

// findFooting reports whether the player has landed on something that bears it. On a log, it starts to ride.
func (p *player) findFooting(t *track, r *row) bool {
	if r.ground == pond {
		return t.isOccupied(r, int(p.x))
	}
	if r.ground != river {
		return true
	}
	log, found := r.lane.touching(p.clock, p.x, logOverhang)
	if !found {
		return false
	}
	safeX := min(max(p.x, log.start+logMargin), log.end()-logMargin)
	if t.contains(safeX) {
		p.x = safeX
	}
	p.drift = r.lane.velocity
	return true
}
