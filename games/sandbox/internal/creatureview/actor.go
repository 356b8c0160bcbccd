package creatureview

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/creatures"
)

const dt = games.Tick

// quantity is one of an actor's eased numbers.
type quantity uint8

const (
	clock   quantity = iota // seconds, which stop while it is held still
	heading                 // its yaw, unwound
	strides                 // how many it has taken
	span                    // the length of one, in hip heights
	moving                  // how far it has gone over from standing
	gallop                  // and from walking
	course                  // the way that it goes, in radians to the left of where it faces
	lean                    // into a turn, in radians
	slope                   // of the ground under it, in radians up towards its head
	hoist                   // metres by which that raises its middle, or water lowers it
	asideX                  // metres by which it keeps off walls
	asideZ
	lookLeft // radians
	lookDown
	flash  // 1 just after a wound
	health // the share that its bar has caught up with
	sign   // how far the one over its head has appeared
	quantities
)

// bearing is an actor at one tick. A frame blends the last two.
type bearing struct {
	feet    mgl64.Vec3
	of      [quantities]float64
	weights [poses]float32
}

func (b *bearing) blend(to *bearing, t float64) (mixed bearing) {
	mixed.feet = b.feet.Mul(1 - t).Add(to.feet.Mul(t))
	for q, v := range b.of {
		mixed.of[q] = ease.Mix(v, to.of[q], t)
	}
	for p, w := range b.weights {
		mixed.weights[p] = ease.Smooth(0, 1, ease.Mix(w, to.weights[p], float32(t)))
	}
	return mixed
}

// actor plays the part of one creature.
type actor struct {
	creatures.Creature
	rig         *rig
	before, now bearing
	fitted      bool // to the blocks about it
	aloft       int  // ticks since it was on the ground or in water
	calling     int  // ticks for which it goes on doing so
	startled    int  // ticks for which its alarm is still shown
}

func newActor(c *creatures.Creature) actor {
	a := actor{Creature: *c, rig: rigs()[c.Species.Index]}
	a.now.feet = c.Feet
	a.now.of = [quantities]float64{clock: 100 * chance(c.ID, 0, 0), heading: c.Yaw, strides: chance(c.ID, 0, 1), span: 1, health: c.Health / c.FullHealth()}
	a.now.weights = a.wanted()
	a.before = a.now
	return a
}

// progress returns how far through its act it is, from 0 to 1.
func (a *actor) progress(blend float64) float64 {
	return ease.Clamp((float64(a.ActionTicks) + blend) / float64(max(a.ActionLength, 1)))
}

// wanted returns the weights that it is heading for.
func (a *actor) wanted() (w [poses]float32) {
	const hop = 7 // ticks off the ground that are only a step
	is := ease.If[float32]
	w[resting], w[idling] = 1, is(a.Alive() && a.Action != creatures.Sleep)
	w[young], w[grown], w[stage1], w[stage2] = is(a.Young), is(!a.Young), is(a.Stage >= 1), is(a.Stage >= 2)
	w[male] = is(!a.Young && chance(a.ID, 0, 2) < 0.4)
	w[female] = w[grown] - w[male]
	calm := a.Action < creatures.WindUp
	w[swimming], w[flying] = is(a.Swimming && a.Alive()), is(a.aloft > hop && calm)
	w[calling] = is(a.calling > 0 && calm && a.Action != creatures.Sleep)
	switch tell, done := attacking+2*a.Attack, float32(a.progress(0)); a.Action {
	case creatures.WindUp:
		w[tell] = ease.Out(done * 1.15)
	case creatures.Strike:
		w[tell+1] = 1
	case creatures.Recover:
		w[tell+1] = ease.Clamp(1.15 - 1.4*done)
	case creatures.Stand:
		w[a.Action] = float32(1-a.now.of[moving]) * is(!a.Gazing)
	default:
		w[a.Action] = 1
	}
	if w[calling] > 0 { // it lifts its head from whatever it was at
		w[a.Action] = 0
	}
	return w
}

// changeSeconds is how long it takes to get into each act.
var changeSeconds = [creatures.ActionCount]float32{
	creatures.Stand: 0.4, creatures.Graze: 0.7, creatures.Drink: 0.8, creatures.Sleep: 1.3, creatures.Play: 0.4, creatures.Alert: 0.25, creatures.Stalk: 0.45,
	creatures.WindUp: 0.2, creatures.Strike: 0.1, creatures.Recover: 0.2, creatures.Flinch: 0.1, creatures.Stunned: 0.35, creatures.Roar: 0.6, creatures.Dying: 0.45,
}

// follow moves it on by one tick.
func (a *actor) follow(c *creatures.Creature) {
	a.Creature = *c
	a.before = a.now
	n := &a.now
	a.aloft++
	if c.Grounded || c.Swimming {
		a.aloft = 0
	}
	a.startled = max(a.startled-1, 0)
	a.calling = max(a.calling-1, 0)
	a.approach(sign, ease.If[float64](a.signed()), 12)
	if c.TicksSinceHurt > games.TickRate/3 {
		a.approach(health, c.Health/c.FullHealth(), 6)
	}
	n.feet[0], n.feet[2] = c.Feet[0], c.Feet[2]
	if rise := c.Feet[1] - n.feet[1]; c.Grounded && rise > 0 && rise < 2.5 { // it takes a step up smoothly
		n.feet[1] = ease.Toward(n.feet[1], c.Feet[1], 22, dt)
	} else {
		n.feet[1] = c.Feet[1]
	}
	if c.PausedTicks > 0 {
		return
	}
	turn := math.Remainder(c.Yaw-n.of[heading], 2*math.Pi)
	a.approach(heading, n.of[heading]+turn, 24)
	a.approach(flash, 0, 12)
	a.look()
	if frozen := c.Action == creatures.Alert && a.rig.ShyOfEyes; !frozen {
		n.of[clock] += dt
		a.step(turn)
	}
	most := dt / changeSeconds[c.Action]
	if !c.Alive() { // the tall take longer to fall
		most /= float32(max(math.Sqrt(a.height()/1.5), 1))
	}
	for p, want := range a.wanted() {
		n.weights[p] += min(max(want-n.weights[p], -most), most)
	}
}

func (a *actor) approach(q quantity, target, rate float64) {
	a.now.of[q] += (target - a.now.of[q]) * rate * dt / (1 + rate*dt/2)
}

// step keeps its gait in time with the ground that it covers.
func (a *actor) step(turn float64) {
	const gravity, fastest = 9.8, 5.5 // and strides a second
	n := &a.now
	way := n.feet.Sub(a.before.feet)
	speed := min(math.Hypot(way[0], way[2])/dt, 20)
	if a.Action == creatures.Flinch || !a.Alive() { // it is thrown, and does not walk
		speed = 0
	}
	hip := float64(a.rig.hip*a.rig.voxel) * a.Scale()
	shuffle := max(speed, min(math.Abs(turn)*6, 1)*hip) // it steps round on the spot
	a.approach(moving, ease.Smooth(0.05, 0.5, shuffle/math.Sqrt(hip)), 12)
	a.approach(lean, min(max(turn*speed*0.25, -0.25), 0.25), 7)
	if shuffle < 0.02 {
		return
	}
	// Animals of all sizes take strides of about this length, for their Froude number.
	length := max(a.rig.stride*2.1*math.Pow(shuffle*shuffle/(gravity*hip), 0.3), 1, shuffle/fastest/hip)
	a.approach(span, length, 10)
	a.approach(gallop, ease.Smooth(a.rig.Speed[0]*1.2, ease.Mix(a.rig.Speed[0], a.rig.Speed[1], 0.6), speed), 8)
	n.of[strides] += min(shuffle/(n.of[span]*hip), fastest) * dt
	if speed > 0.1 {
		a.approach(course, n.of[course]+math.Remainder(a.leftOf(way)-n.of[course], 2*math.Pi), 14)
	}
}

// stepped reports whether a foot came down in the last tick.
func (a *actor) stepped() bool {
	return a.Grounded && a.now.of[moving] > 0.5 && int(2*a.now.of[strides]) != int(2*a.before.of[strides])
}

// leftOf returns how far it would have to turn left to face along a vector.
func (a *actor) leftOf(way mgl64.Vec3) float64 {
	return math.Remainder(a.now.of[heading]-math.Atan2(way[0], -way[2]), 2*math.Pi)
}

func (a *actor) look() {
	const mostLeft, mostDown = 1.3, 0.5 // radians
	var left, down float64
	if a.Gazing && (a.Action == creatures.Stand || a.Action == creatures.Alert || a.Action == creatures.Stalk) {
		way := a.Gaze.Sub(a.Feet)
		left = a.leftOf(way)
		left = min(max(left, -mostLeft), mostLeft) * ease.Smooth(math.Pi, 2.4, math.Abs(left))
		down = min(max(math.Atan2(0.85*a.height()-way[1], math.Hypot(way[0], way[2])), -mostDown), mostDown)
	}
	a.approach(lookLeft, left, 9)
	a.approach(lookDown, down, 9)
}

// height returns that of its body, in metres.
func (a *actor) height() float64 { return a.rig.Size[1] * a.Scale() }

// signed reports whether it has a sign of suspicion or alarm over its head.
func (a *actor) signed() bool {
	return a.rig.Role == content.Animal && a.Action < creatures.WindUp && (a.startled > 0 || a.Alarm >= creatures.WaryAlarm && a.Alarm < 1 && a.Action == creatures.Alert)
}
