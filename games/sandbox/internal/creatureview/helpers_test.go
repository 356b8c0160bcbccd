package creatureview

import (
	"math"
	"sync"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/render/draw"
)

var baseAssets = sync.OnceValue(func() *Assets {
	loaded, err := Load(contenttest.Base())
	if err != nil {
		panic(err)
	}
	return loaded
})

func creatureOf(species *content.Species, id uint64) creatures.Creature {
	return creatures.Creature{ID: id, Species: species, Health: species.Health, Grounded: true, TicksSinceHurt: 60 * games.TickRate}
}

func snapshotOf(crowd ...creatures.Creature) *creatures.Snapshot {
	return &creatures.Snapshot{Crowd: crowd}
}

func animatorOf(c *creatures.Creature) animator { return newAnimator(c, baseAssets().rigOf(c.Species)) }

// advance moves a creature on by a tick, as the rules would.
func advance(c *creatures.Creature, speed float64) {
	c.Velocity = c.Facing().Mul(speed)
	c.Feet = c.Feet.Add(c.Velocity.Mul(dt))
	c.ActionTicks++
}

func skeletonOf(a *animator, blend float64) *skeleton {
	state := a.previous.blend(&a.current, blend)
	posed := new(skeleton)
	posed.pose(a, &state)
	return posed
}

func openAir(mgl64.Vec3) draw.Exposure { return draw.Exposure{} }

// drawInto draws a snapshot from an eye that looks along -Z.
func drawInto(f *draw.Frame, r *Renderer, snapshot *creatures.Snapshot, eye mgl64.Vec3) {
	f.Reset(1280, 720)
	f.Camera = draw.Camera{Eye: eye, FOV: 1.2}
	r.Draw(f, snapshot, 0.5, openAir)
}

// frameOf draws one creature from an eye that is some metres along Z.
func frameOf(c creatures.Creature, eyeZ float64) *draw.Frame {
	f := new(draw.Frame)
	drawInto(f, NewRenderer(baseAssets()), snapshotOf(c), mgl64.Vec3{0, 1, eyeZ})
	return f
}

// solidBounds returns the corners of the box about all in a frame that is not translucent.
func solidBounds(f *draw.Frame) (lo, hi mgl32.Vec3) {
	const huge = math.MaxFloat32
	lo = mgl32.Vec3{huge, huge, huge}
	hi = lo.Mul(-1)
	for _, instance := range f.Instances {
		if instance.Model.Sheer {
			continue
		}
		matrix := instance.Transform.From(mgl64.Vec3{})
		for _, vertex := range instance.Model.Vertices {
			for axis, coordinate := range mgl32.TransformCoordinate(vertex.Position, matrix) {
				lo[axis] = min(lo[axis], coordinate)
				hi[axis] = max(hi[axis], coordinate)
			}
		}
	}
	return lo, hi
}

// activity is a stretch of one action.
type activity struct {
	action        creatures.Action
	attack, ticks int
	speed         float64
}

// activitiesOf returns every action of a species, in the order and at the pace in which they might come.
func activitiesOf(species *content.Species) (all []activity) {
	for _, speed := range species.Speed {
		all = append(all, activity{action: creatures.Stand, ticks: 60, speed: speed})
	}
	for action := range creatures.WindUp {
		all = append(all, activity{action: action, ticks: 85})
	}
	for i, attack := range species.Attacks {
		for phase, seconds := range attack.Seconds {
			all = append(all, activity{action: creatures.WindUp + creatures.Action(phase), attack: i, ticks: int(seconds * games.TickRate)})
		}
	}
	for action := creatures.Flinch; action < creatures.ActionCount; action++ {
		all = append(all, activity{action: action, ticks: 40})
	}
	return all
}
