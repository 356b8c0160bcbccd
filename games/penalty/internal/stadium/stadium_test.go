package stadium

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/penalty/internal/kick"
	"voxelcade/render/draw"
	"voxelcade/world"
)

var behindTheBall = mgl64.Vec3{0, 1.5, 15}

// drawFromBehindTheBall draws the stadium through a camera that looks at the middle of the goal.
func drawFromBehindTheBall(s *Stadium, state *State) *draw.Frame {
	forward := mgl64.Vec3{0, 1, 0}.Sub(behindTheBall).Normalize()
	f := new(draw.Frame)
	f.Reset(1280, 720)
	f.Camera = draw.Camera{Eye: behindTheBall, Pitch: math.Asin(forward.Y()), FOV: 0.75}
	s.Draw(f, state)
	return f
}

func newState(theme string) *State {
	teamIn := func(shirt draw.Color) Team {
		return Team{Shirt: shirt, Trim: draw.White, Flag: Flag{{shirt, shirt}, {draw.White, shirt}}}
	}
	return &State{Theme: theme, Teams: [2]Team{teamIn(draw.Hex(0x0000ff)), teamIn(draw.Hex(0xff0000))}}
}

// isChalked reports whether a point of the pitch lies under any triangle of the markings.
func isChalked(x, z float32) bool {
	m := markings()
	for corners := range slices.Chunk(m.Indices, 3) {
		var leftOfAnEdge, rightOfAnEdge bool
		for i, corner := range corners {
			from := m.Vertices[corner].Position
			edge := m.Vertices[corners[(i+1)%3]].Position.Sub(from)
			side := edge.X()*(z-from.Z()) - edge.Z()*(x-from.X())
			leftOfAnEdge = leftOfAnEdge || side > 0
			rightOfAnEdge = rightOfAnEdge || side < 0
		}
		if leftOfAnEdge != rightOfAnEdge {
			return true
		}
	}
	return false
}

// The Laws of the Game give their lengths in yards.
const yard = 0.9144

func TestTheMarkingsAreOfRegulationSize(t *testing.T) {
	const halfALine, besideTheLine = 0.06, 0.3
	// Each point is from the middle of the goal, and from the goal line.
	for name, point := range map[string]mgl32.Vec2{
		"mark":                 {0, 12 * yard},
		"goal area's front":    {1, 6*yard - halfALine},
		"goal area's side":     {10*yard - halfALine, 3},
		"penalty area's front": {1, 18*yard - halfALine},
		"penalty area's side":  {-22*yard + halfALine, 9},
		"arc":                  {0, 22*yard - halfALine},
	} {
		x, fromGoalLine := point.Elem()
		for _, z := range [2]float32{fromGoalLine, pitchLength - fromGoalLine} {
			if !isChalked(x, z) || isChalked(x+besideTheLine, z+besideTheLine) {
				t.Errorf("the %s is not at %v, %v", name, x, z)
			}
		}
	}
}

func TestTheGoalIsOfRegulationSize(t *testing.T) {
	// The mouth reaches to the nearest white vertex at the foot of a post, and to the lowest of the bar.
	var width, height float32 = 100, 100
	for _, vertex := range goalFrame().Vertices {
		if vertex.Color != draw.White {
			continue
		}
		if x, y, _ := vertex.Position.Elem(); y < 1 {
			width = min(width, 2*mgl32.Abs(x))
		} else {
			height = min(height, y)
		}
	}
	if mgl32.Abs(width-8*yard) > 0.02 || mgl32.Abs(height-8*yard/3) > 0.02 {
		t.Errorf("the goal is %v by %v", width, height)
	}
}

func TestEverySpectatorStandsOnATerrace(t *testing.T) {
	for _, inGroups := range [2]bool{false, true} {
		spectators := seatSpectators(inGroups)
		var supporters [2]int
		for _, person := range spectators {
			s := &stands[person.stand]
			inVoxels := yawRotation(-s.yaw).Rotate(draw.Vec32(person.position.Sub(s.middle))).Mul(1 / standVoxelSize)
			out := int(-inVoxels.Z() - 0.5)
			along := int(math.Floor(float64(inVoxels.X())))
			y := int(math.Round(float64(inVoxels.Y())))
			if standMaterial(out, along, y-1) == world.Air || standMaterial(out, along, y) != world.Air {
				t.Fatalf("%+v is in the air, or in the concrete", person)
			}
			supporters[person.team()]++
		}
		if supporters[1] < len(spectators)/4 || supporters[0] <= supporters[1] {
			t.Errorf("the teams have %v supporters", supporters)
		}
	}
}

func TestEachTeamsSupportersShowItsMood(t *testing.T) {
	state := newState("day")
	state.Moods = [2]Mood{{Joy: 1}, {Sorrow: 1}}
	var counts [2][stanceCount]int
	for _, person := range seatSpectators(false) {
		counts[person.team()][person.pose(state).stance]++
	}
	glad, sad := counts[0], counts[1]
	if glad[standing]+glad[aghast] > 0 {
		t.Errorf("by stance, the glad are %v", glad)
	}
	if sad[cheering]+sad[holdingScarf] > 0 || sad[aghast] < 2*sad[standing] {
		t.Errorf("by stance, the sad are %v", sad)
	}
}

func TestOnlyWhatIsInSightIsDrawnAndTheQuickPipelineDrawsLess(t *testing.T) {
	// The far goal and the backs of three rows of boards are never culled.
	const alwaysDrawn = 4
	var s Stadium
	state := newState("night")
	full := drawFromBehindTheBall(&s, state).Instances
	behindCamera := 0
	for _, instance := range full {
		if instance.Transform.Position.Z() > behindTheBall.Z()+10 {
			behindCamera++
		}
	}
	if behindCamera > alwaysDrawn {
		t.Errorf("%d instances are behind the camera", behindCamera)
	}

	state.QuickPipeline = true
	if quick := drawFromBehindTheBall(&s, state).Instances; len(quick) < 200 || len(quick) > len(full)/2 {
		t.Errorf("the quick pipeline draws %d instances, and the other %d", len(quick), len(full))
	}
}

func TestNoCameraFlashesForAPlayerWhoWantsItSteady(t *testing.T) {
	var s Stadium
	state := newState("night")
	state.Moods[0].Suspense = 1
	usual := drawFromBehindTheBall(&s, state).Particles
	state.ReduceFlashing = true
	steady := drawFromBehindTheBall(&s, state).Particles
	for _, glare := range steady {
		if glare.Position.Y() < roofY*standVoxelSize {
			t.Errorf("something under the floodlights glares at %v", glare.Position)
		}
	}
	if len(usual) <= len(steady) {
		t.Error("none flashes for anyone else either")
	}
}

func TestTheNetGivesToTheBallAndComesBack(t *testing.T) {
	const tick, pushed = 1.0 / 60, 0.4
	var calm mgl64.Vec3
	net := NewNet()
	bulgeAfter := func(seconds float64, ball, wind mgl64.Vec3) float64 {
		for clock := 0.0; clock < seconds; clock += tick {
			net.Step(tick, clock, ball, ball.Z() < 0, wind)
		}
		return net.LargestBulge()
	}
	sag := bulgeAfter(3, kick.Spot, calm)
	if sag > 0.1 {
		t.Errorf("it sags by %v", sag)
	}
	bulge := bulgeAfter(0.2, mgl64.Vec3{1, 1, -kick.NetDepth - pushed}, calm)
	if bulge < pushed+kick.BallRadius || bulge > 2*pushed {
		t.Errorf("it bulges by %v", bulge)
	}
	if settled := bulgeAfter(4, kick.Spot, calm); math.Abs(settled-sag) > 0.01 {
		t.Errorf("it comes back to %v, and not to %v", settled, sag)
	}
	if blown := bulgeAfter(4, kick.Spot, mgl64.Vec3{8, 0, 0}); blown > 0.2 {
		t.Errorf("a strong wind takes it to %v", blown)
	}
}
