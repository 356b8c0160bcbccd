package sandbox

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/physics"
	"voxelcade/render/draw"
	"voxelcade/world"
)

// The player's body, in metres.
const (
	halfWidth   = 0.3
	bodyHeight  = 1.8
	eyeHeight   = 1.62
	crouchDrop  = 0.3
	stepHeight  = 0.55
	waistHeight = 0.9
	fullHealth  = 100
)

// Speeds in metres a second.
const (
	walkSpeed, sprintSpeed, crouchSpeed = 4.5, 7.2, 1.7
	swimSpeed, sinkSpeed                = 3.2, 0.8
	flySpeed, fastFlySpeed              = 14, 60
	jumpSpeed                           = 8.7 // clears a block and a quarter
	terminalSpeed                       = 60
	gravity                             = 28 // metres a second squared
)

// Grip is the share of the way to the wanted speed that is made up in a second, as a rate.
const groundGrip, airGrip, waterGrip, flightGrip = 16, 4, 5, 6

// graceTicks is how long after walking off an edge a jump still works.
const graceTicks = 5

// player is a body in the world. Its fields are exported so that it can be hashed as it is.
type player struct {
	Feet, Velocity mgl64.Vec3
	Yaw, Pitch     float64
	Health         int16
	Grace          int8

	Grounded, Flying, Swimming, Crouching, Sprinting bool
}

func (p *player) box() physics.Box {
	return physics.Box{Min: mgl64.Vec3{-halfWidth, 0, -halfWidth}, Max: mgl64.Vec3{halfWidth, bodyHeight, halfWidth}}.Moved(p.Feet)
}

// eye returns where the player looks from, and in which direction.
func (p *player) eye() (from, direction mgl64.Vec3) {
	from = p.Feet.Add(mgl64.Vec3{0, eyeHeight, 0})
	if p.Crouching {
		from[1] -= crouchDrop
	}
	_, _, direction = (&draw.Camera{Yaw: p.Yaw, Pitch: p.Pitch}).Basis()
	return from, direction
}

// approach moves v towards target at a rate, over one tick.
func approach(v, target, rate float64) float64 { return target + (v-target)*math.Exp(-rate*dt) }

// liquidAt returns the liquid some way above the player's feet, or air.
func (r *rules) liquidAt(height float64) world.Material {
	m := r.world.At(physics.BlockAt(r.player.Feet.Add(mgl64.Vec3{0, height, 0})))
	if r.content.Palette.Block(m).Liquid {
		return m
	}
	return world.Air
}

func (r *rules) move(want intent) {
	p := &r.player
	liquid := r.liquidAt(waistHeight)
	if liquid != world.Air && !p.Swimming && p.Velocity[1] < -swimSpeed {
		r.emit(event{splashed, p.Feet.Add(mgl64.Vec3{0, waistHeight, 0}), liquid, -p.Velocity[1]})
	}
	p.Swimming = liquid != world.Air
	p.Crouching = want.crouch && !p.Flying && !p.Swimming
	p.Sprinting = want.sprint && want.ahead > 0 && !p.Crouching
	p.steer(want)

	by := p.Velocity.Mul(dt)
	if p.Crouching && p.Grounded {
		by = r.keepToEdge(by)
	}
	var moved mgl64.Vec3
	if p.Grounded && by[1] <= 0 {
		moved = p.box().Climb(r.world, by, stepHeight)
	} else {
		moved = p.box().Slide(r.world, by)
	}
	for a := range moved {
		p.Feet[a] = min(max(p.Feet[a]+moved[a], -world.Limit), world.Limit)
	}
	r.collide(by, moved, want)
}

// steer sets the velocity for this tick.
func (p *player) steer(want intent) {
	sin, cos := math.Sincos(p.Yaw)
	heading := mgl64.Vec3{want.ahead*sin + want.aside*cos, 0, want.aside*sin - want.ahead*cos}
	if want.jump {
		heading[1]++
	}
	if want.crouch {
		heading[1]--
	}
	speed, grip := p.gait(want)
	for _, a := range [2]int{0, 2} {
		p.Velocity[a] = approach(p.Velocity[a], heading[a]*speed, grip)
	}
	switch rise := &p.Velocity[1]; {
	case p.Flying:
		*rise = approach(*rise, heading[1]*speed, grip)
	case p.Swimming:
		*rise = approach(*rise, (heading[1]+want.ahead*math.Sin(p.Pitch))*speed-sinkSpeed, grip)
	case want.jump && p.Grace > 0:
		*rise, p.Grace = jumpSpeed, 0
	default:
		*rise = max(*rise-gravity*dt, -terminalSpeed)
	}
}

func (p *player) gait(want intent) (speed, grip float64) {
	if grip = airGrip; p.Grounded {
		grip = groundGrip
	}
	switch {
	case p.Flying && want.sprint:
		return fastFlySpeed, flightGrip
	case p.Flying:
		return flySpeed, flightGrip
	case p.Swimming && p.Sprinting:
		return walkSpeed, waterGrip
	case p.Swimming:
		return swimSpeed, waterGrip
	case p.Crouching:
		return crouchSpeed, grip
	case p.Sprinting:
		return sprintSpeed, grip
	}
	return walkSpeed, grip
}

// keepToEdge drops the parts of a step that would leave nothing underfoot.
func (r *rules) keepToEdge(by mgl64.Vec3) mgl64.Vec3 {
	var step mgl64.Vec3
	for _, a := range [2]int{0, 2} {
		step[a] = by[a]
		if r.player.box().Moved(step).Sweep(r.world, 1, -stepHeight) == -stepHeight {
			step[a], r.player.Velocity[a] = 0, 0
		}
	}
	return mgl64.Vec3{step[0], by[1], step[2]}
}

// collide takes the consequences of having moved less far than was wanted.
func (r *rules) collide(by, moved mgl64.Vec3, want intent) {
	p := &r.player
	grounded := by[1] < 0 && moved[1] > by[1]
	if grounded && !p.Grounded {
		r.emit(event{landed, p.Feet, r.world.At(physics.BlockAt(p.Feet.Sub(mgl64.Vec3{0, 0.1, 0}))), -p.Velocity[1]})
	}
	if p.Grounded, p.Grace = grounded, max(p.Grace-1, 0); grounded {
		p.Grace, p.Flying = graceTicks, false
	}
	for a := range by {
		if moved[a] != by[a] {
			p.Velocity[a] = 0
		}
	}
	// Pushing against a bank with the head above water vaults out on to it.
	atBank := moved[0] != by[0] || moved[2] != by[2]
	if atBank && want.jump && r.liquidAt(0) != world.Air && r.liquidAt(eyeHeight) == world.Air {
		p.Velocity[1] = jumpSpeed
	}
}
