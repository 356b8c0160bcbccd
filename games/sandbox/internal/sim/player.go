package sim

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/physics"
	"voxelcade/render/draw"
	"voxelcade/world"
)

// The player's body, in metres.
const (
	eyeHeight   = 1.62
	crouchDrop  = 0.3
	stepHeight  = 0.55
	vaultHeight = 1.05 // the step of one who sprints
	waistHeight = 0.9
)

var body = physics.Box{Min: mgl64.Vec3{-0.3, 0, -0.3}, Max: mgl64.Vec3{0.3, 1.8, 0.3}}

// Speeds in metres a second.
const (
	WalkSpeed            = 4.5
	SprintSpeed          = 7.2
	crouchSpeed          = 1.7
	swimSpeed, sinkSpeed = 3.2, 0.8
	FlySpeed             = 14
	FastFlySpeed         = 60
	JumpSpeed            = 8.7 // clears a block and a quarter
	terminalSpeed        = 60
	Gravity              = 28 // metres a second squared
)

// Traction is the share of the way to the wanted speed that is made up in a second, as a rate.
const groundTraction, airTraction, waterTraction, flightTraction, dodgeTraction = 16, 4, 5, 6, 1.5

// graceTicks is how long after walking off an edge a jump still works.
const graceTicks = 5

// Gait is how the player is getting about.
type Gait string

// The gaits.
const (
	OnFoot   Gait = "" // or in the air
	Swimming Gait = "swimming"
	Flying   Gait = "flying"
	OnLadder Gait = "ladder"
	Scaling  Gait = "scaling" // a bare wall
	Mantling Gait = "mantling"
	Gliding  Gait = "gliding"
)

// Player is a body in the world.
type Player struct {
	Feet      mgl64.Vec3 `json:"feet"`
	Velocity  mgl64.Vec3 `json:"velocity"`
	Yaw       float64    `json:"yaw"`
	Pitch     float64    `json:"pitch"`
	Gait      Gait       `json:"gait"`
	Grounded  bool       `json:"grounded"`
	Crouching bool       `json:"crouching"`
	Sprinting bool       `json:"sprinting"`
	RunOn     bool       `json:"run_on"` // a click of a stick sprints until the player stops
	Grace     int        `json:"grace"`
	Wall      mgl64.Vec3 `json:"wall"`     // the direction of the one that is being climbed
	Ledge     float64    `json:"ledge"`    // the height that a mantle ends at
	Airspeed  float64    `json:"airspeed"` // of the glider
	Lift      Lift       `json:"lift"`
	Dodge     int        `json:"dodge"` // ticks until the next can be made
}

// Box returns the room that the player takes up.
func (p *Player) Box() physics.Box { return body.Moved(p.Feet) }

func (p *Player) above(height float64) mgl64.Vec3 { return p.Feet.Add(mgl64.Vec3{0, height, 0}) }

// Eye returns where the player looks from, and in which direction.
func (p *Player) Eye() (from, direction mgl64.Vec3) {
	_, _, direction = (&draw.Camera{Yaw: p.Yaw, Pitch: p.Pitch}).Basis()
	return p.above(eyeHeight - crouchDrop*ease.If[float64](p.Crouching)), direction
}

// heading returns where the player wants to go on the level.
func (p *Player) heading(want intent) mgl64.Vec3 {
	sin, cos := math.Sincos(p.Yaw)
	return mgl64.Vec3{want.ahead*sin + want.aside*cos, 0, want.aside*sin - want.ahead*cos}
}

// drift brings the level part of the velocity towards a target.
func (p *Player) drift(target mgl64.Vec3, rate float64) {
	p.Velocity[0], p.Velocity[2] = approach(p.Velocity[0], target[0], rate), approach(p.Velocity[2], target[2], rate)
}

// approach moves v towards target at a rate, over one tick.
func approach(v, target, rate float64) float64 { return ease.Toward(v, target, rate, dt) }

// LiquidAt returns the liquid some way above the player's feet, or air.
func (g *Game) LiquidAt(height float64) world.Material {
	point := g.Player.above(height)
	at := physics.BlockAt(point)
	if !g.block(at).Liquid {
		return world.Air
	}
	if surface := 1 - float64(g.World.State(at).Drop())/(world.MaxDrop+1); point[1]-float64(at.Y) > surface && !g.block(at.Add(up)).Liquid {
		return world.Air
	}
	return g.World.At(at)
}

// Underfoot returns what the player stands on, or climbs.
func (g *Game) Underfoot() world.Material {
	p := &g.Player
	switch p.Gait {
	case Scaling, Mantling:
		return g.World.At(physics.BlockAt(p.above(0.5).Add(p.Wall.Mul(0.6))))
	case OnLadder:
		return g.World.At(physics.BlockAt(p.above(0.1)))
	}
	found := world.Air
	g.touching(p.Box().Moved(mgl64.Vec3{0, -0.1, 0}), func(at world.Pos) {
		if found == world.Air && g.block(at).Solid {
			found = g.World.At(at)
		}
	})
	return found
}

// touching visits the blocks that a box reaches into, from the bottom up.
func (g *Game) touching(b physics.Box, visit func(world.Pos)) {
	skin := mgl64.Vec3{1e-3, 1e-3, 1e-3}
	each(physics.BlockAt(b.Min.Add(skin)), physics.BlockAt(b.Max.Sub(skin)), visit)
}

func each(lo, hi world.Pos, visit func(world.Pos)) {
	for p := lo; p.Y <= hi.Y; p.Y++ {
		for p.Z = lo.Z; p.Z <= hi.Z; p.Z++ {
			for p.X = lo.X; p.X <= hi.X; p.X++ {
				visit(p)
			}
		}
	}
}

func (g *Game) move(want intent) {
	p := &g.Player
	g.chooseGait(want)
	g.dodge(want)
	p.Crouching = want.crouch && p.Gait == OnFoot
	p.RunOn = want.runOn || p.RunOn && p.Sprinting
	p.Sprinting = (want.sprint || p.RunOn) && want.ahead > 0 && !p.Crouching && g.Vitals.Energy > 0 && !g.Hands.full()
	switch p.Gait {
	case Swimming, Flying:
		g.float(want)
	case OnLadder, Scaling, Mantling:
		g.climb(want)
	case Gliding:
		g.glide(want)
	default:
		g.walk(want)
	}

	by := p.Velocity.Mul(dt)
	if !g.Creative {
		by = g.Fauna.Deflect(p.Box(), by)
	}
	if p.Crouching && p.Grounded {
		by = g.keepToEdge(by)
	}
	var moved mgl64.Vec3
	if p.Grounded && by[1] <= 0 {
		moved = p.Box().Climb(g.World, by, stepHeight)
		if short := moved[0] != by[0] || moved[2] != by[2]; short && !p.Crouching && (p.Sprinting || g.Options().Rules.AutoStep) {
			moved = p.Box().Climb(g.World, by, vaultHeight)
		}
	} else {
		moved = p.Box().Slide(g.World, by)
	}
	for a := range moved {
		p.Feet[a] = min(max(p.Feet[a]+moved[a], -world.Limit), world.Limit)
	}
	g.collide(by, moved, want)
}

func (g *Game) chooseGait(want intent) {
	p, liquid := &g.Player, g.LiquidAt(waistHeight)
	if liquid != world.Air && p.Gait != Swimming && p.Velocity[1] < -swimSpeed {
		g.emit(Event{Kind: Splashed, At: p.above(waistHeight), Material: liquid, Strength: -p.Velocity[1]})
	}
	switch was := p.Gait; {
	case g.Creative && want.dodge != (was == Flying):
		g.setGait(Flying)
	case was == Mantling && p.Feet[1] < p.Ledge:
	case liquid != world.Air:
		g.setGait(Swimming)
	case g.glides(want):
		g.setGait(Gliding)
	case g.holdsLadder(want):
		g.setGait(OnLadder)
	case was != Scaling || !g.holdsWall(want):
		g.setGait(OnFoot)
	}
}

func (g *Game) setGait(to Gait) {
	switch p := &g.Player; {
	case to == p.Gait:
	case to == Gliding:
		p.Airspeed = max(math.Hypot(p.Velocity[0], p.Velocity[2]), stallSpeed)
		g.emit(Event{Kind: Spread})
	case p.Gait == Gliding:
		g.emit(Event{Kind: Furled})
	}
	g.Player.Gait = to
}

func (g *Game) walk(want intent) {
	p := &g.Player
	speed := WalkSpeed
	traction := float64(airTraction)
	if p.Dodging() {
		traction = dodgeTraction
	} else if p.Grounded {
		traction = groundTraction
	}
	if p.Crouching {
		speed = crouchSpeed
	} else if p.Sprinting {
		speed = SprintSpeed
	}
	if g.Hands.full() {
		speed /= 2
	}
	p.drift(p.heading(want).Mul(speed*g.effects[content.Pace]), traction)
	if want.jump && p.Grace > 0 {
		p.Velocity[1], p.Grace = JumpSpeed, 0
	} else {
		p.Velocity[1] = max(p.Velocity[1]-Gravity*dt, -terminalSpeed)
	}
}

// float swims or flies.
func (g *Game) float(want intent) {
	p := &g.Player
	rise := ease.If[float64](want.jump) - ease.If[float64](want.crouch)
	speed := ease.Mix(FlySpeed, FastFlySpeed, ease.If[float64](want.sprint))
	traction := float64(flightTraction)
	sink := 0.0
	if p.Gait == Swimming {
		speed = ease.Mix(swimSpeed, WalkSpeed, ease.If[float64](p.Sprinting)) * g.effects[content.Swimming]
		traction = waterTraction
		sink = sinkSpeed
		rise += want.ahead * math.Sin(p.Pitch)
	}
	p.drift(p.heading(want).Mul(speed), traction)
	p.Velocity[1] = approach(p.Velocity[1], rise*speed-sink, traction)
}

// keepToEdge drops the parts of a step that would leave nothing underfoot.
func (g *Game) keepToEdge(by mgl64.Vec3) mgl64.Vec3 {
	var step mgl64.Vec3
	for _, a := range [2]int{0, 2} {
		step[a] = by[a]
		if g.Player.Box().Moved(step).Sweep(g.World, 1, -stepHeight) == -stepHeight {
			step[a], g.Player.Velocity[a] = 0, 0
		}
	}
	return mgl64.Vec3{step[0], by[1], step[2]}
}

// collide takes the consequences of having moved less far than was wanted.
func (g *Game) collide(by, moved mgl64.Vec3, want intent) {
	p := &g.Player
	grounded := by[1] < 0 && moved[1] > by[1]
	if grounded && !p.Grounded {
		g.land(-p.Velocity[1])
	}
	p.Grounded = grounded
	p.Grace = max(p.Grace-1, 0)
	if grounded {
		p.Grace = graceTicks
		p.Lift = Lift{}
	}
	if grounded && p.Gait == Flying || p.Gait == Mantling && moved[1] < by[1] {
		p.Gait = OnFoot
	}
	for a := range by {
		if moved[a] == by[a] {
			continue
		}
		p.Velocity[a] = 0
		if a != 1 {
			var wall mgl64.Vec3
			wall[a] = math.Copysign(1, by[a])
			g.meetWall(wall, want)
		}
	}
}
