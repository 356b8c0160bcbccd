package playerview

import (
	"sync"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/fishing"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/games/sandbox/internal/sim"
)

var baseAssets = sync.OnceValue(func() *Assets {
	loaded, err := Load(contenttest.Base())
	if err != nil {
		panic(err)
	}
	return loaded
})

var baseArt = sync.OnceValue(func() *art.Art {
	loaded, err := art.Load(contenttest.Base())
	if err != nil {
		panic(err)
	}
	return loaded
})

func one(id string) content.Stack {
	if id == "" {
		return content.Stack{}
	}
	return contenttest.Base().One(contenttest.Base().Item(id))
}

// doing is something that a player does, as a client is told of it. They face -z.
type doing struct {
	name string
	// ticks is how long it takes to show.
	ticks    int
	held     string
	gait     movement.Gait
	velocity mgl64.Vec3
	airborne bool
	// event happens in the first tick, if it has a strength.
	event sim.Event
	also  func(p *Player, tick int)
}

func happens(kind sim.EventKind) sim.Event { return sim.Event{Kind: kind, Strength: 20} }

func swinging(attacking bool) func(*Player, int) {
	return func(p *Player, tick int) {
		p.Hands.SwingLength = 18
		p.Hands.SwingTick = (tick + 1) % p.Hands.SwingLength
		p.Hands.Attacking = attacking
	}
}

func drawingBow(p *Player, tick int) { p.Hands.BowDraw = min(float64(tick+1)/40, 1) }

func angling(phase fishing.Phase) func(*Player, int) {
	return func(p *Player, _ int) {
		p.Hands.Line = fishing.Line{Phase: phase, Contest: fishing.Contest{Tension: 0.9}}
	}
}

func gliding(p *Player, _ int) { p.Worn[len(p.Worn)-1] = one("glider") }

func onWall(p *Player, _ int) { p.Body.Wall = mgl64.Vec3{0, 0, -1} }

var doings = []doing{
	{name: "stand", ticks: 30},
	{name: "stroll", ticks: 38, velocity: mgl64.Vec3{0, 0, -1.5}},
	{name: "walk", ticks: 45, velocity: mgl64.Vec3{0, 0, -movement.WalkSpeed}},
	{name: "strafe", ticks: 45, velocity: mgl64.Vec3{movement.WalkSpeed, 0, 0}},
	{name: "walk back", ticks: 45, velocity: mgl64.Vec3{0, 0, movement.WalkSpeed}},
	{name: "sprint", ticks: 52, velocity: mgl64.Vec3{0, 0, -movement.SprintSpeed}},
	{name: "crouch", ticks: 30, also: func(p *Player, _ int) { p.Body.Crouching = true }},
	{name: "sneak", ticks: 38, velocity: mgl64.Vec3{0, 0, -1.7}, also: func(p *Player, _ int) { p.Body.Crouching = true }},
	{name: "jump", ticks: 14, airborne: true, velocity: mgl64.Vec3{0, 4, 0}},
	{name: "fall", ticks: 40, airborne: true, velocity: mgl64.Vec3{0, -20, 0}},
	{name: "land", ticks: 6, event: happens(sim.Landed)},
	{name: "dodge", ticks: 9, velocity: mgl64.Vec3{10, 0, 0}, event: happens(sim.Dodged)},
	{name: "tread water", ticks: 30, airborne: true, gait: movement.Swimming},
	{name: "swim", ticks: 30, airborne: true, gait: movement.Swimming, velocity: mgl64.Vec3{0, 0, -3.2}},
	{name: "ladder", ticks: 31, airborne: true, gait: movement.OnLadder, velocity: mgl64.Vec3{0, 3.6, 0}},
	{name: "climb a wall", ticks: 30, airborne: true, gait: movement.Scaling, velocity: mgl64.Vec3{0, 2.3, 0}, also: onWall},
	{name: "mantle", ticks: 14, airborne: true, gait: movement.Mantling, velocity: mgl64.Vec3{0, 5, 0}, also: onWall},
	{name: "glide", ticks: 40, airborne: true, gait: movement.Gliding, velocity: mgl64.Vec3{0, -2, -14}, also: gliding},
	{name: "hover", ticks: 30, airborne: true, gait: movement.Flying},
	{name: "fly", ticks: 30, airborne: true, gait: movement.Flying, velocity: mgl64.Vec3{0, 0, -movement.FlySpeed}},
	{name: "carry a tool", ticks: 30, held: "axe"},
	{name: "carry a torch", ticks: 30, held: "torch"},
	{name: "carry a block", ticks: 30, held: "planks"},
	{name: "carry a bow", ticks: 30, held: "bow"},
	{name: "raise a pick", ticks: 23, held: "pick", also: swinging(false)},
	{name: "dig", ticks: 28, held: "pick", also: swinging(false)},
	{name: "raise a sword", ticks: 23, held: "sword", also: swinging(true)},
	{name: "strike", ticks: 28, held: "sword", also: swinging(true)},
	{name: "place", ticks: 10, held: "planks", event: happens(sim.BlockPlaced), also: swinging(false)},
	{name: "guard", ticks: 30, held: "sword", also: func(p *Player, _ int) { p.Hands.GuardTicks = 1 }},
	{name: "parry", ticks: 8, held: "sword", event: happens(sim.Parried)},
	{name: "nock", ticks: 12, held: "bow", also: drawingBow},
	{name: "draw", ticks: 60, held: "bow", also: drawingBow},
	{name: "loose", ticks: 10, held: "bow", event: happens(sim.ArrowShot)},
	{name: "wind up a cast", ticks: 30, held: "fishing rod", also: angling(fishing.WindingUp)},
	{name: "wait for a bite", ticks: 30, held: "fishing rod", also: angling(fishing.Waiting)},
	{name: "fight a fish", ticks: 30, held: "fishing rod", also: angling(fishing.Fighting)},
	{name: "eat", ticks: 30, held: "apple", also: func(p *Player, _ int) { p.Hands.EatingTicks = 1 }},
	{name: "throw", ticks: 12, event: happens(sim.ItemDropped)},
	{name: "point", ticks: 30, event: happens(sim.Pointed)},
	{name: "rummage", ticks: 30, also: func(p *Player, _ int) { p.Screen = sim.InventoryScreen }},
	{name: "read the map", ticks: 30, also: func(p *Player, _ int) { p.Screen = sim.MapScreen }},
	{name: "sleep", ticks: 60, also: func(p *Player, _ int) { p.Asleep = true }},
	{name: "burn", ticks: 30, also: func(p *Player, _ int) { p.Burning = true }},
	{name: "flinch", ticks: 6, event: happens(sim.Hurt)},
	{name: "downed", ticks: 60, also: func(p *Player, _ int) { p.Downed = true }},
	{name: "be helped up", ticks: 60, also: func(p *Player, tick int) {
		p.Downed = true
		p.HelpProgress = min(float64(tick)/40, 1)
	}},
	{name: "help up", ticks: 30, also: func(p *Player, _ int) { p.Hands.Helping = true }},
	{name: "dead", ticks: 60, also: func(p *Player, _ int) { p.Dead = true }},
	{name: "away", ticks: 30, also: func(p *Player, _ int) { p.Away = true }},
	{name: "look up and aside", ticks: 30, also: func(p *Player, _ int) {
		p.Body.Yaw = 0.7
		p.Body.Pitch = 0.6
	}},
}

func standingPlayer() Player {
	p := Player{Colors: DefaultColors()}
	p.ID = 2
	p.Body.Grounded = true
	return p
}

func standingAnimator() *animator {
	return new(newAnimator(new(standingPlayer()), contenttest.Base(), nil))
}

// perform has an animator follow the doing, and calls a function after each tick.
func (d *doing) perform(a *animator, afterTick func()) {
	for tick := range d.ticks {
		p := standingPlayer()
		p.Held = one(d.held)
		p.Body = movement.Body{Feet: a.Body.Feet.Add(d.velocity.Mul(dt)), Velocity: d.velocity, Gait: d.gait, Grounded: !d.airborne}
		if d.also != nil {
			d.also(&p, tick)
		}
		var events []sim.Event
		if tick == 0 && d.event.Strength > 0 {
			events = []sim.Event{d.event}
			events[0].Player = p.ID
		}
		a.tick(&p, events)
		afterTick()
	}
}
