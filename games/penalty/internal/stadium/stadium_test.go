package stadium

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/penalty/internal/kick"
	"voxelcade/render/draw"
	"voxelcade/world"
)

// seenFrom draws the stadium through a camera that looks at the middle of the goal.
func seenFrom(s *Stadium, o *Occasion, eye mgl64.Vec3) *draw.Frame {
	f := new(draw.Frame)
	way := mgl64.Vec3{0, 1, 0}.Sub(eye).Normalize()
	f.Reset(1280, 720)
	f.Camera = draw.Camera{Eye: eye, Yaw: math.Atan2(way[0], -way[2]), Pitch: math.Asin(way[1]), FOV: 0.75}
	s.Draw(f, o)
	return f
}

func occasion(theme string) *Occasion {
	team := func(c draw.Color) Team { return Team{Shirt: c, Trim: draw.White, Flag: Flag{{c, c}, {draw.White, c}}} }
	return &Occasion{Theme: theme, Teams: [2]Team{team(draw.Hex(0x0000ff)), team(draw.Hex(0xff0000))}}
}

// painted reports whether a point of the pitch lies under any triangle of the markings.
func painted(x, z float32) bool {
	m := markings()
	for corners := range slices.Chunk(m.Indices, 3) {
		var left, right bool
		for i, index := range corners {
			a := m.Vertices[index].Position
			b := m.Vertices[corners[(i+1)%3]].Position
			side := (b[0]-a[0])*(z-a[2]) - (b[2]-a[2])*(x-a[0])
			left = left || side > 0
			right = right || side < 0
		}
		if left != right {
			return true
		}
	}
	return false
}

// The lengths are those of the laws of the game, in yards from the goal line and from the middle of the goal.
func TestTheMarkingsAndTheGoalAreOfRegulationSize(t *testing.T) {
	const yard, inside = 0.9144, 0.06
	for name, p := range map[string][2]float32{
		"mark": {0, 12 * yard}, "goal area's front": {1, 6*yard - inside}, "goal area's side": {10*yard - inside, 3},
		"penalty area's front": {1, 18*yard - inside}, "penalty area's side": {-22*yard + inside, 9}, "arc": {0, 22*yard - inside},
	} {
		for _, z := range [2]float32{p[1], pitchLength - p[1]} {
			if !painted(p[0], z) || painted(p[0]+0.3, z+0.3) {
				t.Errorf("the %s is not at %v, %v", name, p[0], z)
			}
		}
	}
	half, height := float32(100), float32(100) // of the mouth, between the white bars
	for _, v := range goalFrame().Vertices {
		switch p := v.Position; {
		case v.Color != draw.White:
		case p[1] < 1:
			half = min(half, max(p[0], -p[0]))
		default:
			height = min(height, p[1])
		}
	}
	if math.Abs(float64(2*half-8*yard)) > 0.02 || math.Abs(float64(height-8*yard/3)) > 0.02 {
		t.Errorf("the goal is %v by %v", 2*half, height)
	}
}

func TestEverySpectatorStandsOnATerrace(t *testing.T) {
	for _, sparing := range [2]bool{false, true} {
		c, teams := crowd{sparing: sparing}, [2]int{}
		c.seat()
		for _, p := range c.people {
			s := &sidesOfTheBowl[p.side]
			off := turned(-s.yaw).Rotate(draw.Vec32(p.at.Sub(s.middle))).Mul(1 / standVoxel)
			out := int(-off[2] - 0.5)
			along := int(math.Floor(float64(off[0])))
			y := int(math.Round(float64(off[1])))
			if section(out, along, y-1) == world.Air || section(out, along, y) != world.Air {
				t.Fatalf("%+v is in the air, or in the concrete", p)
			}
			teams[p.outfit/outfits]++
		}
		if teams[1] < len(c.people)/4 || teams[0] <= teams[1] {
			t.Errorf("the teams have %v supporters", teams)
		}
	}
}

func TestEachTeamsSupportersShowItsMood(t *testing.T) {
	var c crowd
	c.seat()
	o, counts := occasion("day"), [2][len(stances)]int{}
	o.Moods = [2]Mood{{Joy: 1}, {Woe: 1}}
	for i := range c.people {
		stance, _, _ := c.people[i].move(o)
		counts[c.people[i].outfit/outfits][stance]++
	}
	if glad, sad := counts[0], counts[1]; glad[standing]+glad[aghast] > 0 || sad[cheering]+sad[scarfUp] > 0 || sad[aghast] < 2*sad[standing] {
		t.Errorf("by stance, the glad are %v and the sad %v", glad, sad)
	}
}

func TestOnlyWhatIsInSightIsDrawnAndTheQuickPipelineDrawsLess(t *testing.T) {
	var s Stadium
	o, eye := occasion("night"), mgl64.Vec3{0, 1.5, 15}
	full := seenFrom(&s, o, eye)
	behind := 0
	for i := range full.Instances {
		if full.Instances[i].Transform.Position[2] > eye[2]+10 {
			behind++
		}
	}
	const alwaysDrawn = 4 // the far goal, and the backs of three rows of boards
	o.Sparing = true
	if quick := seenFrom(&s, o, eye); behind > alwaysDrawn || len(quick.Instances) < 200 || len(quick.Instances) > len(full.Instances)/2 {
		t.Errorf("%d instances, of which %d are behind the camera, and %d in the quick pipeline", len(full.Instances), behind, len(quick.Instances))
	}
}

func TestNoCameraFlashesForAPlayerWhoWantsItSteady(t *testing.T) {
	var s Stadium
	o := occasion("night")
	o.Moods[0].Hush = 1
	flashing := len(seenFrom(&s, o, mgl64.Vec3{0, 1.5, 15}).Particles)
	o.Steady = true
	for _, p := range seenFrom(&s, o, mgl64.Vec3{0, 1.5, 15}).Particles {
		flashing--
		if p.Position[1] < roofHeight*standVoxel {
			t.Errorf("something under the floodlights glares at %v", p.Position)
		}
	}
	if flashing <= 0 {
		t.Error("none flashes for anyone else either")
	}
}

func TestTheNetGivesToTheBallAndComesBack(t *testing.T) {
	const step, pushed = 1.0 / 60, 0.4
	n := NewNet()
	hang := func(seconds float64, ball, wind mgl64.Vec3) float64 {
		for clock := 0.0; clock < seconds; clock += step {
			n.Step(step, clock, ball, ball[2] < 0, wind)
		}
		return n.Bulge()
	}
	sag := hang(3, kick.Spot, mgl64.Vec3{})
	if bulge := hang(0.2, mgl64.Vec3{1, 1, -kick.NetDepth - pushed}, mgl64.Vec3{}); sag > 0.1 || bulge < pushed+kick.BallRadius || bulge > 2*pushed {
		t.Errorf("it sags by %v, and bulges by %v", sag, bulge)
	}
	if after, blown := hang(4, kick.Spot, mgl64.Vec3{}), hang(4, kick.Spot, mgl64.Vec3{8, 0, 0}); math.Abs(after-sag) > 0.01 || blown > 0.2 {
		t.Errorf("it comes back to %v, and a strong wind takes it to %v", after, blown)
	}
}
