package wildlife

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
)

// landingTicks is how long a bird tries for one seat.
const landingTicks = 12 * games.TickRate

// sit is one tick of a bird on its perch. It looks about, pecks and hops, or at roost keeps its head tucked in.
func (f flock) sit(bird *animal) {
	const turnRate, lookRate, foldRate = 9, 22, 14
	pose := &bird.now
	if f.isAloft && bird.waitTicks <= 0 || f.ticks%10 == 0 && !f.stillHasPerch(bird) {
		bird.activity = cruising
		bird.velocity[1] = max(bird.velocity[1], 0.4*f.kind.Speed)
		return
	}
	if bird.waitTicks <= 0 {
		f.fidget(bird)
	}
	pose.yaw += math.Remainder(bird.restingYaw-pose.yaw, 2*math.Pi) * turnRate * dt
	approach(&pose.lookLeft, bird.wantedLookLeft, lookRate)
	approach(&pose.lookDown, bird.wantedLookDown, lookRate)
	approach(&pose.pitch, -0.55*max(bird.wantedLookDown, 0)+0.1, lookRate)
	approach(&pose.roll, 0, foldRate)
	approach(&pose.effort, 0, foldRate)
	approach(&pose.folded, 1, foldRate)
}

func (f flock) fidget(bird *animal) {
	const peckChance, turnChance, hopChance, hopMetres = 0.4, 0.15, 0.1, 1.2
	bird.waitTicks = f.rollTicks(0.3, 1.6)
	wasPecking := bird.wantedLookDown > 0
	bird.wantedLookLeft = f.dice.Between(-1.1, 1.1)
	bird.wantedLookDown = 0
	switch {
	case f.isAtRoost:
		bird.wantedLookLeft = math.Copysign(2.3, bird.quirk-0.5)
		bird.wantedLookDown = 0.2
	case bird.perch == onGround && !wasPecking && f.dice.Roll() < peckChance:
		bird.wantedLookLeft = 0
		bird.wantedLookDown = 0.9
		bird.waitTicks = f.rollTicks(0.15, 0.3)
	case f.dice.Roll() < turnChance:
		bird.restingYaw += f.dice.Between(-2, 2)
	case bird.perch != onWater && f.cell.habit == flocking && f.dice.Roll() < hopChance:
		if seat, found := f.seatNear(bird.now.at, hopMetres, bird); found {
			bird.makeFor(seat, f.perch)
			bird.velocity = up.Mul(2)
		}
	}
}

func (a *animal) makeFor(seat mgl64.Vec3, perch Perch) {
	a.perch = perch
	a.activity = landing
	a.goal = seat
	a.waitTicks = landingTicks
}

// cruise is one tick of flying with the flock. Once that has landed, the bird looks for a seat beside the others, or else one of its own.
func (f flock) cruise(bird *animal) {
	const steeringRate, leastSpacingMetres, strayChance = 2.6, 1.1, 0.3
	if !f.isAloft && bird.waitTicks <= 0 {
		bird.waitTicks = f.rollTicks(0.3, 1)
		if seat, found := f.seatNear(f.centre, seatingMetres*f.dice.Between(0.5, 2), bird); found {
			bird.makeFor(seat, f.perch)
		} else if seat, perch, found := f.chooseSite(f.isAtRoost); found && f.dice.Roll() < strayChance && !f.isTaken(seat, bird) {
			bird.makeFor(seat, perch)
		}
	}
	spacing := max(leastSpacingMetres, 3.5*f.kind.Length)
	// Each weaves about a place of its own in the flock.
	sin, cos := math.Sincos(2*math.Pi*bird.quirk + 0.7*float64(f.ticks)*dt)
	place := f.aim.Add(mgl64.Vec3{cos, 0.5 * sin * cos, sin}.Mul(spacing))
	wanted := atMost(place.Sub(bird.now.at).Mul(1.2), f.kind.Speed).Add(f.together(bird, spacing))
	f.fly(bird, f.clearOfBlocks(bird, atMost(wanted, f.kind.Speed)), steeringRate)
	f.escapeIfShutIn(bird, f.aim)
}

// glideIn is one tick of coming down to a seat, from above, since that is the side which is known to be open.
func (f flock) glideIn(bird *animal) {
	const steeringRate, slopeShare, highestMetres, arrivedMetres, lastMetres = 7, 0.6, 5, 0.06, 3
	toSeat := bird.goal.Sub(bird.now.at)
	if toSeat.Len() < arrivedMetres {
		bird.velocity = toSeat.Mul(1 / dt)
		f.move(bird, f.life.air)
		bird.velocity = mgl64.Vec3{}
		bird.activity = sitting
		bird.restingYaw = bird.now.yaw
		bird.waitTicks = 0
		return
	}
	if bird.waitTicks <= 0 {
		bird.activity = cruising
		bird.waitTicks = f.rollTicks(1, 2)
	}

	metres := level(toSeat).Len()
	way := toSeat.Add(up.Mul(min(slopeShare*metres, highestMetres)))
	wanted := withLength(way, min(f.kind.Speed, 0.7+1.8*toSeat.Len()))
	if metres > lastMetres || toSeat[1] > 0 {
		wanted = f.clearOfBlocks(bird, wanted)
	}
	f.fly(bird, wanted, steeringRate)
	f.escapeIfShutIn(bird, bird.goal)
}

// escapeIfShutIn has a bird look for a way out if it has a ceiling just over it, and wants to be higher.
func (f flock) escapeIfShutIn(bird *animal, goal mgl64.Vec3) {
	const ticksBetweenLooks, headroomMetres = 10, 2
	if f.ticks%ticksBetweenLooks != 0 || goal[1] <= bird.now.at[1] {
		return
	}
	if f.kind.body.room.Moved(bird.now.at).Sweep(f.life.air, 1, headroomMetres) < headroomMetres {
		bird.activity = escaping
		bird.waitTicks = 0
	}
}

// escape is one tick of flying level, one way and then another, until it can climb through open sky to above what covered it.
func (f flock) escape(bird *animal) {
	const steeringRate, openMetres, clearMetres, speedShare = 6, 6, 3, 0.7
	if bird.waitTicks <= 0 {
		bird.goal = bird.now.at.Add(withLength(f.rollOffset(1), 2*spreads[f.cell.habit].roamMetres))
		bird.waitTicks = f.rollTicks(4, 7)
	}
	way := level(bird.goal.Sub(bird.now.at))
	if f.kind.body.room.Moved(bird.now.at).Sweep(f.life.air, 1, openMetres) == openMetres {
		way = withLength(way, 0.2).Add(up)
	}
	if bird.now.at[1] > bird.goal[1]+clearMetres {
		bird.activity = cruising
		bird.waitTicks = 0
	}
	f.fly(bird, f.clearOfBlocks(bird, withLength(way, speedShare*f.kind.Speed)), steeringRate)
}

// clearOfBlocks returns a velocity, or else the nearest to it that has open air ahead: over what is in the way, round it, or back.
func (f flock) clearOfBlocks(bird *animal, wanted mgl64.Vec3) mgl64.Vec3 {
	const aheadSeconds = 0.35
	isOpen := func(velocity mgl64.Vec3) bool {
		way := velocity.Mul(aheadSeconds)
		return f.fits(bird.now.at.Add(way.Mul(0.4)), f.life.air) && f.fits(bird.now.at.Add(way), f.life.air)
	}
	if isOpen(wanted) {
		return wanted
	}
	speed := wanted.Len()
	ahead := withLength(level(wanted), speed)
	aside := mgl64.Vec3{-ahead[2], 0, ahead[0]}.Mul(math.Copysign(1, bird.quirk-0.5))
	for _, way := range [...]mgl64.Vec3{ahead, ahead.Add(up.Mul(speed)), up, aside, aside.Mul(-1), ahead.Mul(-1)} {
		if velocity := withLength(way, speed); isOpen(velocity) {
			return velocity
		}
	}
	return wanted
}

// fly moves a bird, which banks into its turns. It beats its wings to climb and to hover, and otherwise by spells.
func (f flock) fly(bird *animal, wanted mgl64.Vec3, steeringRate float64) {
	const (
		turnRate, wingRate     = 10, 12
		bankPerTurn, steepest  = 0.09, 0.8
		spellSeconds           = 9
		climbSpeed, hoverShare = 1.5, 0.35
	)
	pose := &bird.now
	bird.steer(wanted, steeringRate)
	f.move(bird, f.life.air)
	speed := bird.velocity.Len()
	turning := bird.face(bird.velocity, turnRate)
	approach(&pose.roll, within(bankPerTurn*turning*speed, steepest), 4)

	isHovering := speed < hoverShare*f.kind.Speed
	if isHovering {
		approach(&pose.pitch, 0.9, turnRate)
	}
	// The quicker its beat, the shorter its spells.
	_, spell := math.Modf(bird.quirk + float64(f.ticks)*dt*f.kind.Beats/spellSeconds)
	effort := 0.0
	if isHovering || bird.velocity[1] > climbSpeed || spell > f.kind.Glides {
		effort = 1
	}
	approach(&pose.effort, effort, wingRate)
	approach(&pose.folded, 0, 2*wingRate)
	approach(&pose.lookLeft, 0, wingRate)
	approach(&pose.lookDown, 0.7*pose.pitch, wingRate)
	pose.strokes += f.kind.Beats * dt
}
