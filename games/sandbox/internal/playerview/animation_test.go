package playerview

import (
	"math"
	"os"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/render/draw"
)

// points is where the pivot of each bone is, in metres from the point between the feet.
type points [maxBones]mgl64.Vec3

func pointsOf(state *animationState) (posed points) {
	var s skeleton
	s.pose(baseAssets(), state, 1)
	for i := range s.bones {
		posed[i] = draw.Vec64(s.transforms[i].Position).Mul(voxelMetres)
	}
	return posed
}

// farthest returns the most that any bone has moved from one pose to another, and that bone's name.
func (p *points) farthest(to *points) (metres float64, bone string) {
	for i, b := range baseAssets().bones {
		if distance := p[i].Sub(to[i]).Len(); !(distance <= metres) {
			metres = distance
			bone = b.Name
		}
	}
	return metres, bone
}

func TestEveryPoseIsWrittenAndIsUsed(t *testing.T) {
	var used poseWeights
	crawl := doing{ticks: 30, velocity: mgl64.Vec3{0, 0, -0.8}, also: func(p *Player, _ int) { p.Downed = true }}
	for _, d := range append(slices.Clone(doings), crawl) {
		a := standingAnimator()
		d.perform(a, func() {
			for id, weight := range a.current.weights {
				used[id] = max(used[id], weight)
			}
		})
	}
	for id, name := range poseNames {
		if len(baseAssets().poses[id].Pose) == 0 {
			t.Errorf("pose %d, %q, is not in the table", id, name)
		}
		if poseID(id) < poseLookLeft && used[id] < 0.5 {
			t.Errorf("nothing shows more than %.2f of the pose %s", used[id], name)
		}
	}
}

func TestEachThingThatAPlayerDoesLooksDifferent(t *testing.T) {
	const leastMetres = 0.06
	poses := make([]points, len(doings))
	for i, d := range doings {
		a := standingAnimator()
		d.perform(a, func() {})
		a.current.seconds = 0
		poses[i] = pointsOf(&a.current)
		for earlier := range i {
			if metres, _ := poses[i].farthest(&poses[earlier]); metres < leastMetres {
				t.Errorf("%s is within %.3f m of %s", d.name, metres, doings[earlier].name)
			}
		}
	}
}

func TestNoBoneJumpsAsOneThingGivesWayToAnother(t *testing.T) {
	// A hand at the height of a blow covers about half a metre in a tick.
	const mostMetresInATick = 0.55
	// Each doing is followed by a spread of the others, or in a soak by all of them.
	spread := 16
	if os.Getenv("VOXELCADE_SOAK") != "" {
		spread = 1
	}
	for i := range doings {
		for next := i % spread; next < len(doings); next += spread {
			a := standingAnimator()
			last := pointsOf(&a.current)
			check := func() {
				start := pointsOf(new(a.previous.blend(&a.current, 0)))
				end := pointsOf(&a.current)
				if metres, bone := last.farthest(&start); !(metres < 1e-3) {
					t.Fatalf("from %s to %s, %s jumps %.3f m between ticks", doings[i].name, doings[next].name, bone, metres)
				}
				if metres, bone := start.farthest(&end); !(metres < mostMetresInATick) {
					t.Errorf("from %s to %s, %s moves %.2f m in a tick", doings[i].name, doings[next].name, bone, metres)
				}
				last = end
			}
			doings[i].perform(a, check)
			begun := doings[next]
			begun.ticks = 10
			begun.perform(a, check)
		}
	}
}

func TestAFootThatIsDownStaysWhereItIs(t *testing.T) {
	const mostSlipMetres, leastSteps = 0.015, 5
	for _, speed := range []float64{0.8, 1.7, movement.WalkSpeed, movement.SprintSpeed} {
		for _, heading := range []float64{0, 0.8, math.Pi / 2, -2.4, math.Pi} {
			a := standingAnimator()
			walk := doing{ticks: 40, velocity: mgl64.Vec3{math.Sin(heading), 0, -math.Cos(heading)}.Mul(speed)}
			walk.perform(a, func() {})

			var last [sides]mgl64.Vec3
			var wasDown [sides]bool
			steps := 0
			walk.ticks = 120
			walk.perform(a, func() {
				posed := pointsOf(&a.current)
				for side, l := range baseAssets().legs {
					ankle := a.current.at.Add(posed[l.foot])
					isDown := !a.walker.feet[side].swinging
					if slip := ankle.Sub(last[side]).Len(); isDown && wasDown[side] && slip > mostSlipMetres {
						t.Errorf("at %.1f m/s on heading %.1f, a foot slips %.3f m in a tick", speed, heading, slip)
					}
					if isDown && !wasDown[side] {
						steps++
					}
					last[side] = ankle
					wasDown[side] = isDown
				}
			})
			if steps < leastSteps {
				t.Errorf("at %.1f m/s on heading %.1f, there are %d steps in two seconds", speed, heading, steps)
			}
		}
	}
}

func TestTheHeadFollowsTheLookAndTheBodyFollowsLate(t *testing.T) {
	lookAt := func(a *animator, yaw float64, ticks int) (headYaw float64) {
		turn := doing{ticks: ticks, also: func(p *Player, _ int) { p.Body.Yaw = yaw }}
		turn.perform(a, func() {})
		var s skeleton
		s.pose(baseAssets(), &a.current, 1)
		return yawOf(draw.Vec64(s.transforms[s.bones.Find("head")].Rotation.Rotate(zAxis)))
	}
	a := standingAnimator()
	if head := lookAt(a, 0.6, 30); math.Abs(head-0.6) > 0.1 || a.current.yaw != 0 {
		t.Errorf("after a glance of 0.6, the head is at %.2f and the body at %.2f", head, a.current.yaw)
	}
	if head := lookAt(a, 2, 6); head < a.current.yaw+0.4 {
		t.Errorf("early in a turn, the head at %.2f does not lead the body at %.2f", head, a.current.yaw)
	}
	lookAt(a, 2, 90)
	if math.Abs(a.current.yaw-2) > 0.1 || !a.walker.settled(a.current.yaw) {
		t.Errorf("after a turn of 2, the body is at %.2f, or its feet have not followed", a.current.yaw)
	}
}
