package hopper

import (
	"math"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
)

const (
	dt             = games.TickSeconds
	hopHeightCells = 0.5
	// The eagle swoops from swoopRows ahead of the player, in swoopSeconds.
	swoopRows    = 16
	swoopSeconds = 0.6
	// cameraFollowShare is how much of the way to the player the camera moves in a tick.
	cameraFollowShare = 0.1
)

// headings is the radians to the left of forward that each move faces.
var headings = [moveCount]float64{forward: 0, left: math.Pi / 2, right: -math.Pi / 2, back: math.Pi}

// pose is the moving parts of the view at one tick.
type pose struct {
	// seconds is the view's own time, and laneSeconds that of the lanes, which a power slows.
	seconds, laneSeconds float64

	// The player is drawn at column x and row z, and y cells above the water.
	x, y, z       float64
	heading, roll float64
	// squash makes the player flatter and wider above 0, and taller below it.
	squash float64
	// thinness is 1 for a pancake on the side of a car.
	thinness float64
	// size is 0 once the player has gone.
	size float64
	// flap is how far the wings are raised, from 0 to 1.
	flap           float64
	eagleRowsAhead float64

	cameraRow          float64
	zoom, shake, flash float64

	// A frame takes the remaining fields from the later pose, without blending.

	// shadowFloor is the height in the world that the player's shadow falls on.
	shadowFloor    float64
	squashVelocity float64
	// slideX is how many columns the player is drawn from where the rules have it, as it slides on to a log.
	slideX              float64
	secondsSinceLanding float64
	secondsSinceBlocked float64
}

func blendPoses(from, to *pose, share float64) pose {
	blended := *to
	fields := blended.blendedFields()
	for i, earlier := range from.blendedFields() {
		*fields[i] = ease.Mix(*earlier, *fields[i], share)
	}
	return blended
}

func (p *pose) blendedFields() [16]*float64 {
	return [...]*float64{
		&p.seconds, &p.laneSeconds, &p.x, &p.y, &p.z, &p.heading, &p.roll, &p.squash,
		&p.thinness, &p.size, &p.flap, &p.eagleRowsAhead, &p.cameraRow, &p.zoom, &p.shake, &p.flash,
	}
}

func restingPose(r *round) pose {
	return pose{
		laneSeconds:         r.player.clock.seconds(),
		x:                   r.player.x,
		y:                   standingHeights[r.playerRow().ground],
		z:                   r.playerZ(),
		heading:             headings[r.player.facing],
		size:                1,
		eagleRowsAhead:      swoopRows,
		cameraRow:           r.playerZ(),
		shadowFloor:         grassTop,
		secondsSinceLanding: 1,
		secondsSinceBlocked: 1,
	}
}

// animate moves the pose on by the tick that the round has just played.
func (p *pose) animate(r *round) {
	const landingSquashVelocity = 9
	p.seconds += dt
	p.laneSeconds = r.player.clock.seconds()
	p.secondsSinceLanding += dt
	p.secondsSinceBlocked += dt
	p.shake = ease.Toward(p.shake, 0, 9, dt)
	p.flash = max(p.flash-4*dt, 0)
	if r.events.has(landed) {
		p.secondsSinceLanding = 0
		p.squashVelocity = landingSquashVelocity
		p.slideX = r.player.hopToX - r.player.x
	}
	if r.events.has(hopBlocked) {
		p.secondsSinceBlocked = 0
	}
	p.shadowFloor = shadowFloorUnder(r)
	p.eagleRowsAhead = swoopRows
	if timeLeft, counting := r.player.timeUntilEagle(); counting {
		p.eagleRowsAhead = min(timeLeft.seconds()/swoopSeconds, 1) * swoopRows
	}

	if r.ended() {
		p.animateDeath(r)
	} else {
		p.animateHop(r)
		p.animateSquash(r)
	}
	if r.player.fate != takenByEagle {
		p.cameraRow += (p.z - p.cameraRow) * cameraFollowShare
	}
}

// shadowFloorUnder returns the height in the world of what the player stands on, or else of the ground below it.
func shadowFloorUnder(r *round) float64 {
	if !r.player.inAir() && !r.ended() {
		return worldPoint(0, standingHeights[r.playerRow().ground], 0)[1]
	}
	below := r.track.rowAt(r.player.nearestRow(r.track))
	return surfaceBlocks[below.ground]
}

// animateHop places a living player, whether it is standing or in the air.
func (p *pose) animateHop(r *round) {
	// A blocked hop is a short lunge towards whatever blocks it.
	const lungeCells, lungeSeconds = 0.16, 0.14
	const turnSharePerTick = 0.4
	hopper := &r.player
	progress := hopper.hopProgress(r.track)
	offset := moveOffsets[hopper.facing]
	lunge := lungeCells * ease.Arc(p.secondsSinceBlocked/lungeSeconds)
	p.slideX = ease.Toward(p.slideX, 0, 25, dt)
	p.x = hopper.x + p.slideX + lunge*float64(offset.columns)
	p.z = r.playerZ() + lunge*float64(offset.rows)

	from := r.playerRow()
	to := r.track.rowAt(hopper.targetRow())
	p.y = ease.Mix(standingHeights[from.ground], standingHeights[to.ground], progress) + hopHeightCells*ease.Arc(progress)
	if !hopper.inAir() && from.ground == river {
		log, _ := from.lane.touching(hopper.clock, hopper.x, logOverhang)
		p.y += p.logBob(log.variant) - p.logDip()
	}

	p.heading += math.Remainder(headings[hopper.facing]-p.heading, 2*math.Pi) * turnSharePerTick
	p.flap = ease.Toward(p.flap, ease.Arc(progress), 40, dt)
}

// animateSquash runs a spring that stretches the player in the air, crouches it under a held press, and otherwise lets it breathe.
func (p *pose) animateSquash(r *round) {
	const stiffness, damping = 900, 22
	var target float64
	switch {
	case r.player.inAir():
		target = -0.22 * math.Abs(1-2*r.player.hopProgress(r.track))
	case r.gesture.pending:
		target = 0.25
	default:
		target = 0.025 * math.Sin(4*p.seconds)
	}
	p.squashVelocity += ((target-p.squash)*stiffness - p.squashVelocity*damping) * dt
	p.squash += p.squashVelocity * dt
}

// logBob returns how many cells the swell lifts a log.
func (p *pose) logBob(v variant) float64 { return 0.022 * math.Sin(2.6*p.seconds+float64(v)) }

// logDip returns how many cells the player's landing presses its log down.
func (p *pose) logDip() float64 { return 0.13 * ease.Wobble(p.secondsSinceLanding/0.7, 1.5) }
