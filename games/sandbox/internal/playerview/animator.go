package playerview

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/games/sandbox/internal/protocol"
	"voxelcade/games/sandbox/internal/rigging"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/world/live"
)

// These are the rates per second at which a body eases.
const (
	stanceRate   = 12
	lieDownRate  = 6
	gaitRate     = 11
	carryRate    = 12
	actionRate   = 15
	swingRate    = 30
	reactionRate = 26
	lookRate     = 24
	leanRate     = 8
	stepUpRate   = 14
	bedRate      = 6
	raiseRate    = 16
)

// Player is all that shows of one.
type Player struct {
	protocol.OtherPlayer
	Colors Colors
	Away   bool
	// Lamp is the red, green and blue levels of the light that they carry.
	Lamp [3]uint8
}

// animationState is how a body stands at one moment. A frame blends those of the last two ticks.
type animationState struct {
	// at is the point between the feet, where the body is drawn.
	at mgl64.Vec3
	// Angles are in radians. The yaw is that of the hips, and does not wrap. The look and the lean are measured from it.
	yaw, lookLeft, lookDown float64
	leanAhead, leanRight    float64
	footOffsets             [sides]mgl64.Vec3
	footYaws                [sides]float64
	// These are the clocks of the poses.
	seconds, strides, climbs float64

	weights poseWeights
	// raised is 0 just after a change of what is held, and grows to 1.
	raised float64
}

func between(from, to mgl64.Vec3, share float64) mgl64.Vec3 { return from.Add(to.Sub(from).Mul(share)) }

func (s *animationState) blend(to *animationState, share float64) animationState {
	blended := animationState{
		at:        between(s.at, to.at, share),
		yaw:       ease.Mix(s.yaw, to.yaw, share),
		lookLeft:  ease.Mix(s.lookLeft, to.lookLeft, share),
		lookDown:  ease.Mix(s.lookDown, to.lookDown, share),
		leanAhead: ease.Mix(s.leanAhead, to.leanAhead, share),
		leanRight: ease.Mix(s.leanRight, to.leanRight, share),
		seconds:   ease.Mix(s.seconds, to.seconds, share),
		strides:   ease.Mix(s.strides, to.strides, share),
		climbs:    ease.Mix(s.climbs, to.climbs, share),
		raised:    ease.Mix(s.raised, to.raised, share),
	}
	for side := range sides {
		blended.footOffsets[side] = between(s.footOffsets[side], to.footOffsets[side], share)
		blended.footYaws[side] = ease.Mix(s.footYaws[side], to.footYaws[side], share)
	}
	for i := range blended.weights {
		blended.weights[i] = ease.Mix(s.weights[i], to.weights[i], share)
	}
	return blended
}

// animator follows one player from tick to tick.
type animator struct {
	Player
	content *content.Content
	// blocks is nil for a figure that stands in no world.
	blocks *live.Replica

	previous, current animationState
	leadingWeights    poseWeights
	walker            Walker
	cues              cues
	// turning says that a standing body is catching up with its head.
	turning bool
	// stepSink is how many metres the body still is below feet that have stepped up.
	stepSink float64
	// bed is where a sleeper lies, and bedShift is how far the body has moved towards that.
	bed      bed
	bedShift mgl64.Vec3
	// airTicks is how long the feet have been off the ground.
	airTicks int
}

// newAnimator returns one that has already settled into what the player is doing.
func newAnimator(p *Player, c *content.Content, blocks *live.Replica) animator {
	const clockSpreadSeconds = 100
	a := animator{Player: *p, content: c, blocks: blocks, cues: noCues(), airTicks: longAgo}
	if p.Asleep {
		a.bed = findBed(c, blocks, &p.Body)
		a.bedShift = a.bed.shiftFrom(p.Body.Feet)
	}
	state := &a.current
	state.yaw = p.Body.Yaw
	if fixed, isFixed := a.fixedYaw(); isFixed {
		state.yaw = fixed
	}
	a.walker = NewWalker(&p.Body)
	a.walker.standSquare(state.yaw)
	state.at = p.Body.Feet.Add(a.bedShift)
	state.lookLeft, state.lookDown = a.look()
	state.seconds = clockSpreadSeconds * rigging.HashedRandom(uint64(p.ID), 0, 0)
	state.weights = a.targetWeights()
	a.leadingWeights = state.weights
	state.raised = 1
	a.copyFeet()
	a.previous = a.current
	return a
}

func approach(value *float64, target, rate float64) { *value = ease.Toward(*value, target, rate, dt) }

// tick moves on by one, in which the player has come to be as given and has had some events.
func (a *animator) tick(p *Player, events []sim.Event) {
	moved := p.Body.Feet.Sub(a.Body.Feet)
	if moved.Len() > teleportMetres {
		*a = newAnimator(p, a.content, a.blocks)
		return
	}
	a.previous = a.current
	state := &a.current
	if p.Held != a.Held {
		a.previous.raised = 0
		state.raised = 0
	}
	if p.Asleep && !a.Asleep {
		a.bed = findBed(a.content, a.blocks, &p.Body)
	}
	wasGrounded := a.Body.Grounded
	a.Player = *p
	a.cues.tick(p, events)
	a.airTicks++
	if p.Body.Grounded {
		a.airTicks = 0
	}

	state.seconds += dt
	approach(&state.raised, 1, raiseRate)
	a.followPlace(moved, wasGrounded)
	turned := a.turn()
	a.walker.Tick(a.steppingBody(), state.yaw)
	a.copyFeet()
	a.followLook()
	a.lean(turned)
	a.easeWeights()
}

// steppingBody returns the body as the walker should take it. A friend's dodge is known only from its event.
func (a *animator) steppingBody() *movement.Body {
	body := a.Body
	body.Grounded = body.Grounded && !a.dodging()
	return &body
}

func (a *animator) dodging() bool { return a.Body.Dodging() || a.cues.sinceDodge < dodgeTicks }

func (a *animator) followPlace(moved mgl64.Vec3, wasGrounded bool) {
	const highestStep, metresPerClimb = 1.1, 1.5
	if wasGrounded && a.Body.Grounded && moved[1] > 0 {
		a.stepSink = min(a.stepSink+moved[1], highestStep)
	}
	approach(&a.stepSink, 0, stepUpRate)

	var shift mgl64.Vec3
	if a.Asleep {
		shift = a.bed.shiftFrom(a.Body.Feet)
	}
	a.bedShift = toward(a.bedShift, shift, bedRate)
	a.current.at = a.Body.Above(-a.stepSink).Add(a.bedShift)
	if a.Body.Gait == movement.OnLadder || a.Body.Gait == movement.Scaling {
		a.current.climbs += math.Copysign(moved.Len(), moved[1]) / metresPerClimb
		// The clock of a pose must not go below 0.
		if a.current.climbs < 0 {
			a.current.climbs++
			a.previous.climbs++
		}
	}
}

func (a *animator) copyFeet() {
	a.current.strides = a.walker.strides
	for side, f := range a.walker.feet {
		a.current.footOffsets[side] = f.offset
		a.current.footYaws[side] = f.yaw
	}
}

func (a *animator) easeWeights() {
	targets := a.targetWeights()
	weights := &a.current.weights
	easeGroup := func(group poseGroup, rate float64) { a.easeGroup(group, &targets, rate) }
	easeGroup(basics, stanceRate)
	if max(targets.lying(), weights.lying()) > 0.1 {
		easeGroup(stances, lieDownRate)
	} else {
		easeGroup(stances, stanceRate)
	}
	easeGroup(gaits, gaitRate)
	easeGroup(carries, carryRate)
	if a.cues.isQuick(&a.Player) {
		easeGroup(actions, swingRate)
	} else {
		easeGroup(actions, actionRate)
	}
	easeGroup(reactions, reactionRate)
}

// easeGroup moves some weights one tick towards their targets. They follow by way of the leading weights, so that a
// change starts gently as well as ends so. All of a group move in step, which keeps their total as it should be.
func (a *animator) easeGroup(group poseGroup, targets *poseWeights, rate float64) {
	// A pose that has all but gone is dropped, so that it costs nothing.
	const mostChangeInATick, negligible = 0.22, 1e-3
	weights := &a.current.weights
	share := ease.Toward(0, 1, 2*rate, dt)
	widestGap := negligible
	for id := group.first; id <= group.last; id++ {
		a.leadingWeights[id] = ease.Mix(a.leadingWeights[id], targets[id], share)
		widestGap = max(widestGap, math.Abs(a.leadingWeights[id]-weights[id]))
	}
	share = min(share, mostChangeInATick/widestGap)
	for id := group.first; id <= group.last; id++ {
		weights[id] = ease.Mix(weights[id], a.leadingWeights[id], share)
		if targets[id] == 0 && weights[id] < negligible {
			weights[id] = 0
		}
	}
}
