package creatureview

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/games/sandbox/internal/rigging"
	"voxelcade/render/draw"
)

// largestMove returns how far any bone goes between two skeletons, as a share of the creature's size. It passes a NaN on.
func largestMove(from, to *skeleton) (largest float32) {
	r := from.rig
	tip := mgl32.Vec3{1, 1, 1}.Mul(r.hipHeight / 4)
	for i := range r.bones {
		voxels := to.transforms[i].Apply(tip).Sub(from.transforms[i].Apply(tip)).Len()
		largest = max(largest, voxels*r.voxelMetres/float32(max(r.Size[0], r.Size[1])))
	}
	return largest
}

// The quickest limbs, at a gallop, move an eighth of a creature's size in a quarter of a tick.
func TestPosesAreFiniteAndNeverPop(t *testing.T) {
	const framesPerTick = 4
	for _, r := range baseAssets().rigs {
		c := creatureOf(r.Species, 7)
		a := animatorOf(&c)
		last := skeletonOf(&a, 1)
		for _, doing := range activitiesOf(r.Species) {
			c.Action = doing.action
			c.Attack = doing.attack
			c.ActionTicks = 0
			c.ActionLength = doing.ticks
			var worst float32
			for range doing.ticks {
				advance(&c, doing.speed)
				a.tick(&c)
				for frame := range framesPerTick {
					now := skeletonOf(&a, float64(frame+1)/framesPerTick)
					worst = max(worst, largestMove(last, now))
					last = now
				}
			}
			if worst >= 0.16 || math.IsNaN(float64(worst)) {
				t.Errorf("%s in %+v: a bone moves %.2f of its size at once", r.Name, doing, worst)
			}
		}
	}
}

func TestEveryWindUpIsPlainToSee(t *testing.T) {
	for _, r := range baseAssets().rigs {
		for attackIndex, attack := range r.Attacks {
			c := creatureOf(r.Species, 7)
			calm := animatorOf(&c)
			c.Action = creatures.WindUp
			c.Attack = attackIndex
			c.ActionTicks = 30
			c.ActionLength = 40
			woundUp := animatorOf(&c)

			before := skeletonOf(&calm, 1)
			after := skeletonOf(&woundUp, 1)
			var furthestMetres float32
			for i := bodyBone; i < len(r.bones); i++ {
				_, hi := r.bones[i].Figure.Bounds()
				tip := rigging.VecOf(hi).Sub(r.bones[i].Pivot)
				moved := before.transforms[i].Apply(tip).Sub(after.transforms[i].Apply(tip))
				furthestMetres = max(furthestMetres, moved.Len()*r.voxelMetres)
			}
			if float64(furthestMetres) < 0.18*r.Size[1] {
				t.Errorf("%s moves only %.2f m before its %s", r.Name, furthestMetres, attack.Name)
			}
		}
	}
}

func TestAFootThatIsDownStaysPut(t *testing.T) {
	for _, r := range baseAssets().rigs {
		// A hare hops, and barely touches the ground.
		if r.Name == "hare" {
			continue
		}
		c := creatureOf(r.Species, 7)
		c.Yaw = 1
		a := animatorOf(&c)
		firstLeg := r.legs[slices.IndexFunc(r.legs[:], func(l *leg) bool { return l != nil })]
		shin := firstLeg.sole.Sub(r.bones[firstLeg.lowerBone].Pivot)
		groundMetres := float64((firstLeg.soleHeight + 0.015*r.hipHeight) * r.voxelMetres)

		var lastSole mgl64.Vec3
		var slid, walked float64
		for tick := range 4 * games.TickRate {
			advance(&c, r.Speed[0])
			a.tick(&c)
			soleVoxels := skeletonOf(&a, 1).transforms[firstLeg.lowerBone].Apply(shin)
			sole := c.Feet.Add(draw.Vec64(soleVoxels.Mul(r.voxelMetres)))
			if tick > games.TickRate && max(sole[1], lastSole[1]) < groundMetres {
				slid += sole.Sub(lastSole).Len()
				walked += r.Speed[0] * dt
			}
			lastSole = sole
		}
		if walked == 0 || slid > 0.15*walked {
			t.Errorf("a foot of the %s slides %.2f m while it walks %.2f m", r.Name, slid, walked)
		}
	}
}

func TestAnAnimatorKeepsToItsCreature(t *testing.T) {
	deer := contenttest.Species("deer")
	renderer := NewRenderer(baseAssets())
	before := snapshotOf(creatureOf(deer, 1), creatureOf(deer, 2), creatureOf(deer, 3))
	before.Events = []creatures.Event{{Kind: creatures.Wounded, Creature: 3, Species: deer}}
	renderer.Tick(before)
	renderer.Tick(snapshotOf(before.Crowd[2], creatureOf(deer, 4), before.Crowd[0]))
	for _, a := range renderer.crowd.animators {
		if flashes := a.current.hurtFlash > 0.5; flashes != (a.ID == 3) {
			t.Errorf("creature %d has a flash of %.2f", a.ID, a.current.hurtFlash)
		}
	}
}
