package creatureview

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/creatures"
)

const dt = games.TickSeconds

// These are the rates per second at which the parts of an animationState follow their targets.
const (
	signRate           = 12
	trailingHealthRate = 6
	hurtFlashRate      = 12
	stepUpRate         = 22
	yawRate            = 24
	lookRate           = 9
	movingRate         = 12
	runningRate        = 8
	leanRate           = 7
	strideLengthRate   = 10
	travelAngleRate    = 14
	terrainFitRate     = 10
)

// animator turns what the rules say of one creature into smooth movement.
type animator struct {
	// Creature is a copy from the last tick.
	creatures.Creature
	rig               *rig
	previous, current animationState

	// footing is what its model is easing towards, once it has been fitted to the terrain.
	footing         footing
	fittedToTerrain bool
	airborneTicks   int
	// These count down while it calls, and while its alarm is still shown.
	callTicks, startledTicks int
}

func newAnimator(c *creatures.Creature, r *rig) animator {
	a := animator{Creature: *c, rig: r}
	// Each starts at a time and a stride of its own, so that a herd does not move in unison.
	a.current = animationState{
		feet:           c.Feet,
		yaw:            c.Yaw,
		seconds:        100 * trait(c.ID, traitClock),
		strides:        trait(c.ID, traitStride),
		strideLength:   1,
		trailingHealth: c.Health / c.FullHealth(),
	}
	a.current.poseWeights = a.targetWeights()
	a.previous = a.current
	return a
}

// height returns that of its body, in metres.
func (a *animator) height() float64 { return a.rig.Size[1] * a.Scale() }

// actionProgress returns how far through its action it is, from 0 to 1, some share of a tick after the last.
func (a *animator) actionProgress(blend float64) float64 {
	return ease.Clamp((float64(a.ActionTicks) + blend) / float64(max(a.ActionLength, 1)))
}

func (a *animator) tick(c *creatures.Creature) {
	a.Creature = *c
	a.previous = a.current
	a.airborneTicks++
	if a.Grounded || a.Swimming {
		a.airborneTicks = 0
	}
	a.startledTicks = max(a.startledTicks-1, 0)
	a.callTicks = max(a.callTicks-1, 0)
	a.tickOverlays()
	a.followFeet()
	if a.PausedTicks > 0 {
		return
	}

	state := &a.current
	turn := math.Remainder(a.Yaw-state.yaw, 2*math.Pi)
	approach(&state.yaw, state.yaw+turn, yawRate)
	approach(&state.hurtFlash, 0, hurtFlashRate)
	a.followGaze()
	frozen := a.Action == creatures.Alert && a.rig.ShyOfEyes
	if !frozen {
		state.seconds += dt
		a.tickGait(turn)
	}
	a.tickPoseWeights()
}

// react shows an event that is about its creature.
func (a *animator) react(e *creatures.Event, own *voice) {
	const startleTicks = games.TickRate * 3 / 2
	switch e.Kind {
	case creatures.Wounded:
		a.previous.hurtFlash = 1
		a.current.hurtFlash = 1
	case creatures.Called:
		a.callTicks = int(own.Call.seconds() * games.TickRate)
	case creatures.Alarmed:
		a.startledTicks = startleTicks
		a.current.signShown = 0
	}
}

func (a *animator) tickOverlays() {
	const trailingDelayTicks = games.TickRate / 3
	state := &a.current
	if a.wantsSign() {
		approach(&state.signShown, 1, signRate)
	} else {
		approach(&state.signShown, 0, signRate)
	}
	if a.TicksSinceHurt > trailingDelayTicks {
		approach(&state.trailingHealth, a.Health/a.FullHealth(), trailingHealthRate)
	}
}

// wantsSign reports whether it should have a sign of suspicion or alarm over its head.
func (a *animator) wantsSign() bool {
	if a.rig.Role != content.Animal || a.Action >= creatures.WindUp {
		return false
	}
	suspicious := a.Alarm >= creatures.WaryAlarm && a.Alarm < 1 && a.Action == creatures.Alert
	return a.startledTicks > 0 || suspicious
}

// followFeet puts the model where the creature is, except that it takes a step up smoothly.
func (a *animator) followFeet() {
	const highestStepMetres = 2.5
	shownHeight := a.current.feet[1]
	a.current.feet = a.Feet
	rise := a.Feet[1] - shownHeight
	if a.Grounded && rise > 0 && rise < highestStepMetres {
		a.current.feet[1] = ease.Toward(shownHeight, a.Feet[1], stepUpRate, dt)
	}
}

func (a *animator) followGaze() {
	const (
		maxLeftRadians = 1.3
		maxDownRadians = 0.5
		// It gives up looking at what is further round than this.
		behindRadians = 2.4
		eyeShare      = 0.85
	)
	var left, down float64
	headIsFree := a.Action == creatures.Stand || a.Action == creatures.Alert || a.Action == creatures.Stalk
	if a.Gazing && headIsFree {
		toGaze := a.Gaze.Sub(a.Feet)
		angle := a.angleLeftTo(toGaze)
		left = within(angle, maxLeftRadians) * ease.Smooth(math.Pi, behindRadians, math.Abs(angle))
		drop := eyeShare*a.height() - toGaze[1]
		down = within(math.Atan2(drop, math.Hypot(toGaze[0], toGaze[2])), maxDownRadians)
	}
	approach(&a.current.lookLeft, left, lookRate)
	approach(&a.current.lookDown, down, lookRate)
}

// angleLeftTo returns how far it would have to turn left to face along a vector.
func (a *animator) angleLeftTo(direction mgl64.Vec3) float64 {
	return math.Remainder(a.current.yaw-math.Atan2(direction[0], -direction[2]), 2*math.Pi)
}
