package stadium

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/internal/dice"
	"voxelcade/games/kit/ease"
	"voxelcade/render/draw"
	"voxelcade/world"
)

const (
	outfitsPerTeam     = 16
	spectatorVoxelSize = 0.08
	seatWidth          = 0.66
	// The quick pipeline draws a group of this many as one flat model.
	groupSize = 5
)

// SkinColors and HairColors are those that people come in.
var (
	SkinColors = [...]uint32{0xf0c8a0, 0xd9a06e, 0xb07848, 0x6e452c}
	HairColors = [...]uint32{0x20160f, 0x4a2c18, 0x14110f, 0xb98a3e, 0x8c8c8c}
)

// crowd is everyone in the stands.
type crowd struct {
	spectators []spectator
	batches    [2 * outfitsPerTeam][stanceCount]crowdBatch
	// The seating and the models were made for these.
	quickPipeline bool
	teamColors    [2][2]draw.Color
}

// crowdBatch is the spectators of one outfit in one stance, who take one draw call.
type crowdBatch struct {
	// model is made when the first of them is seen.
	model     *draw.Model
	instances []draw.Instance
}

// teamAt returns whose supporter stands some way along a stand, given a roll from 0 to 1.
// The first team has most of the end behind the goal.
func teamAt(standIndex int, along, roll float64) int {
	secondTeamShares := [...]float64{
		nearEnd:   0.04 + 0.9*ease.Smooth(13, 21, along),
		farEnd:    0.9,
		leftSide:  0.15,
		rightSide: 0.6,
	}
	if roll < secondTeamShares[standIndex] {
		return 1
	}
	return 0
}

// seatSpectators fills the stands, with groups for the quick pipeline. Single spectators leave the aisles and a few seats free.
func seatSpectators(inGroups bool) []spectator {
	const seed, shareOfSeatsTaken = 5, 0.97
	random := dice.New(seed, 0, 0)
	spacing := seatWidth
	if inGroups {
		spacing *= groupSize
	}
	var spectators []spectator
	for standIndex := range stands {
		s := &stands[standIndex]
		for row := range 2 * rowsPerTier {
			out := rowFront(row)
			height := float64(floorHeight(out)) * standVoxelSize
			// The rows get longer as the bowl widens.
			end := s.halfLength + float64(out)*standVoxelSize - spacing/2
			for along := -end + random.Roll()*seatWidth; along < end; along += spacing {
				if !inGroups && (isAisle(int(math.Floor(along/standVoxelSize))) || random.Roll() >= shareOfSeatsTaken) {
					continue
				}
				team := teamAt(standIndex, along, random.Roll())
				spectators = append(spectators, spectator{
					position:    s.point(along, height, float64(out+1)*standVoxelSize),
					stand:       standIndex,
					row:         row,
					outfit:      outfitsPerTeam*team + random.Pick(outfitsPerTeam),
					temperament: random.Roll(),
				})
			}
		}
	}
	return spectators
}

// supporterColors returns the colours of someone who supports a team, by the names that the figures use.
func supporterColors(team *Team, random *dice.Dice) map[string]draw.Color {
	// The second chance includes the first.
	const trimShirtChance, otherShirtChance = 0.2, 0.42
	otherShirts := [...]uint32{0xf2f2f2, 0x23252e, 0xd8d0bc, 0x5a6478, 0xd94a3c, 0xf2c14e}
	pick := func(colors []uint32) draw.Color { return draw.Hex(colors[random.Pick(len(colors))]) }

	shirt := team.Shirt.Scale(float32(random.Between(0.55, 1.05)))
	if roll := random.Roll(); roll < trimShirtChance {
		shirt = team.Trim
	} else if roll < otherShirtChance {
		shirt = pick(otherShirts[:])
	}
	return map[string]draw.Color{"shirt": shirt, "trim": team.Trim, "skin": pick(SkinColors[:]), "hair": pick(HairColors[:])}
}

func newSpectatorModel(state *State, outfit int, pose stance) *draw.Model {
	const seed = 6
	team := &state.Teams[outfit/outfitsPerTeam]
	random := dice.New(seed, int64(outfit), 0)
	if state.QuickPipeline {
		return newGroupModel(team, pose, &random)
	}
	return FigureModel(stanceFigures[pose], supporterColors(team, &random))
}

// newGroupModel returns a row of flat people, in the voxels of a spectator. Each is a body, a head and perhaps a raised arm.
func newGroupModel(team *Team, pose stance, random *dice.Dice) *draw.Model {
	m := new(draw.Model)
	for person := range groupSize {
		colors := supporterColors(team, random)
		x := float32(person-groupSize/2)*seatWidth/spectatorVoxelSize + float32(random.Between(-1, 1))
		y := float32(random.Between(-1, 1))
		addRectangle := func(left, right, bottom, top float32, color draw.Color) {
			m.AddFace(mgl32.Vec3{x + left, y + bottom, 0}, mgl32.Vec3{x + right, y + top, 1}, world.PosZ, color)
		}
		addRectangle(-3.3, 3.3, 3, 10, colors["shirt"])
		addRectangle(-1.9, 1.9, 10, 14, colors["skin"])
		if pose != standing {
			armLeft := float32(person%2*7 - 4)
			addRectangle(armLeft, armLeft+1+0.3, 10, 17, colors["skin"])
		}
	}
	return m
}

// refresh seats the crowd again, or drops its models, if they no longer suit the state.
func (c *crowd) refresh(state *State) {
	if c.spectators == nil || c.quickPipeline != state.QuickPipeline {
		*c = crowd{spectators: seatSpectators(state.QuickPipeline), quickPipeline: state.QuickPipeline}
	}
	first, second := &state.Teams[0], &state.Teams[1]
	teamColors := [2][2]draw.Color{{first.Shirt, first.Trim}, {second.Shirt, second.Trim}}
	if teamColors != c.teamColors {
		c.teamColors = teamColors
		clear(c.batches[:])
	}
}

func (c *crowd) draw(f *draw.Frame, state *State, view *frustum, t *theme) {
	const cullingRadius = 2.2
	c.refresh(state)
	var rotations [len(stands)]mgl32.Quat
	for i := range stands {
		rotations[i] = yawRotation(stands[i].yaw)
	}
	flashesShow := !state.ReduceFlashing && t.floodlights > 0.5
	for i := range c.spectators {
		s := &c.spectators[i]
		if !view.sees(s.position, cullingRadius) {
			continue
		}
		pose := s.pose(state)
		batch := &c.batches[s.outfit][pose.stance]
		if batch.model == nil {
			batch.model = newSpectatorModel(state, s.outfit, pose.stance)
		}
		batch.instances = append(batch.instances, draw.Instance{
			Model:     batch.model,
			Transform: s.transform(pose, rotations[s.stand]),
			Tint:      draw.White.Scale(s.brightness(t)),
			NoShadow:  true,
		})
		if flashesShow && s.isTakingPhoto(state) {
			drawCameraFlash(f, s.position)
		}
	}
	c.flushBatches(f)
}

func (c *crowd) flushBatches(f *draw.Frame) {
	for outfit := range c.batches {
		for pose := range stanceCount {
			batch := &c.batches[outfit][pose]
			f.Instances = append(f.Instances, batch.instances...)
			batch.instances = batch.instances[:0]
		}
	}
}

func (s *spectator) transform(pose spectatorPose, rotation mgl32.Quat) draw.Transform {
	size := float32(spectatorVoxelSize * (0.94 + 0.14*s.temperament))
	return draw.Transform{
		Position: s.position.Add(mgl64.Vec3{0, pose.rise, 0}),
		Pivot:    mgl32.Vec3{float32(pose.sway / spectatorVoxelSize), 0, 0},
		Rotation: rotation,
		Scale:    mgl32.Vec3{size, size, size},
	}
}

// brightness stands in for shadows, which the stands do not have. It is darker under the roof.
func (s *spectator) brightness(t *theme) float32 {
	underRoof := ease.Smooth(rowsPerTier, 2*rowsPerTier, float32(s.row))
	variation := float32(0.8 + 0.3*math.Mod(31*s.temperament, 1))
	return (0.62 - 0.26*underRoof) * (1 - 1.4*t.standShade) * variation
}

func drawCameraFlash(f *draw.Frame, feet mgl64.Vec3) {
	f.Particles = append(f.Particles, draw.Particle{
		Shape:    draw.Glare,
		Position: feet.Add(mgl64.Vec3{0, 1.1, 0}),
		Radius:   0.9,
		Color:    draw.White.Scale(14),
		Additive: true,
		Forward:  1,
	})
}
