package sim

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/physics"
	"voxelcade/world"
)

const (
	stallSpeed, cruiseSpeed = 7, 14 // metres a second; a glider goes furthest at the second
	glideGravity            = 16
	leastDrop               = 1.6 // metres of air that it needs below to open
	liftReach               = 20  // metres above its source at which rising air can be joined
)

// Lift is a column of rising air. The zero value is none.
type Lift struct {
	From   world.Pos `json:"from"`
	Radius float64   `json:"radius"`
	Height float64   `json:"height"`
	Speed  float64   `json:"speed"`
}

var lifts = map[content.Role]Lift{content.Updraft: {Radius: 5.5, Height: 640, Speed: 28}, content.Campfire: {Radius: 2, Height: 18, Speed: 7}}

// LiftOf returns the air that rises from a block.
func (g *Game) LiftOf(at world.Pos) Lift {
	l := lifts[g.role(at)]
	l.From = at
	return l
}

// Holds reports whether a point is in the column.
func (l Lift) Holds(p mgl64.Vec3) bool {
	off := p.Sub(floorOf(l.From))
	return math.Hypot(off[0], off[2]) < l.Radius && off[1] > -3 && off[1] < l.Height
}

// findLift looks for rising air about the player, who keeps it in mind for the rest of the flight.
func (g *Game) findLift() bool {
	const side = 5
	p := &g.Player
	at := physics.BlockAt(p.Feet)
	each(at.Add(world.Pos{X: -side, Y: -liftReach, Z: -side}), at.Add(world.Pos{X: side, Y: 2, Z: side}), func(from world.Pos) {
		if role := g.role(from); role == content.Updraft || role == content.Campfire {
			if l := g.LiftOf(from); l.Holds(p.Feet) && (!p.Lift.Holds(p.Feet) || l.Height > p.Lift.Height) {
				p.Lift = l
			}
		}
	})
	return p.Lift.Holds(p.Feet)
}

// glides reports whether the glider is to be open. A jump in the air opens or closes it.
func (g *Game) glides(want intent) bool {
	switch p := &g.Player; {
	case g.Pack[Back].Empty() || p.Grounded || want.crouch:
		return false
	case p.Gait == Gliding:
		return !want.leap
	default:
		return want.leap && p.Gait == OnFoot && p.Grace == 0 && (p.Box().Sweep(g.World, 1, -leastDrop) == -leastDrop || g.findLift())
	}
}

// glide flies where the player looks. A dive trades height for speed, and pulling up trades some of it back.
func (g *Game) glide(want intent) {
	const follow = 4 // the rate at which the path turns to the view
	p, ratio := &g.Player, g.Pack[Back].Item.Item().Glide
	g.wear(Back, dt)
	if g.Ticks%6 == 0 {
		g.findLift()
	}
	if p.Lift.Holds(p.Feet) {
		p.drift(p.heading(want).Mul(2*WalkSpeed).Add(floorOf(p.Lift.From).Sub(p.Feet)), follow)
		p.Velocity[1] = approach(p.Velocity[1], p.Lift.Speed, 1.5)
		p.Airspeed = cruiseSpeed
		return
	}
	slope := min(max(p.Pitch, -1.1), 0.6) - math.Atan(1/ratio)
	slope = ease.Mix(min(slope, -0.45), slope, ease.Smooth(stallSpeed, cruiseSpeed-3, p.Airspeed))
	sin, cos := math.Sincos(slope)
	share := p.Airspeed * p.Airspeed / (cruiseSpeed * cruiseSpeed)
	drag := (share+1/share)/2/math.Hypot(1, ratio) + max(-want.ahead, 0)*0.6
	p.Airspeed = max(p.Airspeed-glideGravity*(sin+drag)*dt, stallSpeed)
	p.drift(p.heading(intent{ahead: cos * p.Airspeed, aside: want.aside * 3}), follow)
	p.Velocity[1] = approach(p.Velocity[1], sin*p.Airspeed, follow)
}
