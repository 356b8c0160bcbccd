package sim

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/world"
)

const (
	ladderSpeed, scaleSpeed, mantleSpeed = 3.6, 2.3, 5 // metres a second
	catchSpeed                           = 14          // the fastest fall in which hands can take hold
	mantleReach                          = 1.45        // metres above the feet
	gripSeconds                          = 3.2         // on bare rock
	barkEase                             = 8           // times as long on a tree
	restSeconds                          = 1.2         // to get all of it back
)

func (g *Game) holdsLadder(want intent) (found bool) {
	p := &g.Player
	rungs := p.Box()
	rungs.Max[1] = rungs.Min[1] + waistHeight
	g.touching(rungs, func(at world.Pos) { found = found || g.role(at) == content.Ladder || g.role(at) == content.Vine })
	return found && (!p.Grounded || want.jump || want.ahead > 0 && p.Pitch > -0.6)
}

func (g *Game) holdsWall(want intent) bool {
	p := &g.Player
	return want.jump && g.Vitals.Grip > 0 && g.Vitals.Energy > 0 && p.Box().Moved(p.Wall.Mul(0.05)).Blocked(g.World)
}

// meetWall mantles or takes hold, if the player has gone into a wall off the ground and means to.
func (g *Game) meetWall(wall mgl64.Vec3, want intent) {
	p := &g.Player
	if p.Gait == Gliding {
		p.Airspeed = stallSpeed
	}
	if p.Gait == Flying || p.Gait == Mantling || p.Grounded || p.Velocity[1] < -catchSpeed {
		return
	}
	if climbing := p.Gait == OnLadder && p.Velocity[1] > 0; !want.jump && !climbing || p.heading(want).Dot(wall) < 0.5 {
		return
	}
	rising := max(p.Velocity[1], 0)
	switch rise, found := g.ledge(wall); {
	case found && (p.Gait != OnFoot || rise > rising*rising/(2*Gravity)): // the jump alone would not do
		g.setGait(Mantling)
		p.Wall = wall
		p.Ledge = p.Feet[1] + rise
		g.emit(Event{Kind: Mantled, At: p.Feet, Material: g.Underfoot()})
	case !found && p.Gait == OnFoot && rising < scaleSpeed && g.Vitals.Grip > 0 && g.Vitals.Energy > 0:
		p.Gait, p.Wall = Scaling, wall
	}
}

// ledge returns how far above the feet there is room on the wall, if that is within reach.
func (g *Game) ledge(wall mgl64.Vec3) (rise float64, found bool) {
	box, y := g.Player.Box(), g.Player.Feet[1]
	headroom := box.Sweep(g.World, 1, mantleReach)
	for rise = math.Floor(2*y+1)/2 - y; rise <= headroom; rise += 0.5 {
		if !box.Moved(wall.Mul(0.2).Add(mgl64.Vec3{0, rise, 0})).Blocked(g.World) {
			return rise, true
		}
	}
	return 0, false
}

func (g *Game) climb(want intent) {
	p := &g.Player
	switch heading := p.heading(want); p.Gait {
	case Mantling:
		p.Velocity = p.Wall.Mul(3)
		p.Velocity[1] = mantleSpeed
		if p.Ledge-p.Feet[1] < mantleSpeed*dt {
			p.Velocity[1] = (p.Ledge - p.Feet[1] + 0.01) / dt
			p.Gait = OnFoot
		}
	case Scaling:
		into := heading.Dot(p.Wall)
		p.drift(heading.Sub(p.Wall.Mul(into)).Mul(crouchSpeed).Add(p.Wall), groundTraction)
		p.Velocity[1] = approach(p.Velocity[1], into*scaleSpeed, groundTraction)
	default:
		rise := -ease.If[float64](!want.crouch)
		if want.jump || want.ahead > 0 && p.Pitch > -0.6 {
			rise = 1
		}
		p.drift(heading.Mul(crouchSpeed*1.4), groundTraction)
		p.Velocity[1] = approach(p.Velocity[1], rise*ladderSpeed, groundTraction)
	}
}

// tendGrip spends it on a wall, and gets it back wherever the hands can rest.
func (g *Game) tendGrip() {
	switch v, p := &g.Vitals, &g.Player; {
	case p.Gait == Scaling && !g.Creative:
		seconds := gripSeconds * g.effects[content.Grip]
		if content.Of(g.Underfoot()).Role == content.Log {
			seconds *= barkEase
		}
		v.Grip = max(v.Grip-dt/seconds, 0)
	case p.Grounded || p.Gait == OnLadder || p.Gait == Swimming:
		v.Grip = min(v.Grip+dt/restSeconds, 1)
	}
}
