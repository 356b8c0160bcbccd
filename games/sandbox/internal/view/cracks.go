package view

import (
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/internal/dice"
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/physics"
	"voxelcade/render/draw"
	"voxelcade/world"
)

const (
	crackStages   = 10
	cracksPerFace = 7
)

// crackModels returns the dark texels on a unit cube at each stage of breaking.
var crackModels = sync.OnceValue(func() (stages [crackStages]*draw.Model) {
	for stage := range stages {
		stages[stage] = &draw.Model{Sheer: true}
	}
	for face := range world.Faces {
		addCracks(stages[:], face)
	}
	return stages
})

// addCracks cracks one face. From stage to stage there are more cracks, and each creeps further from the middle.
func addCracks(stages []*draw.Model, face world.Face) {
	isCracked := map[[2]int]bool{}
	for stage := range stages {
		for crack := range min(3+stage, cracksPerFace) {
			for _, texel := range crackTexels(face, crack, stage+2-crack/3) {
				if isCracked[texel] {
					continue
				}
				isCracked[texel] = true
				for _, model := range stages[stage:] {
					addDarkTexel(model, face, texel)
				}
			}
		}
	}
}

// crackTexels returns those of a face that one crack crosses in its first steps. It takes the same path every time.
func crackTexels(face world.Face, crack, steps int) (texels [][2]int) {
	const stepTexels, radiansBetweenCracks, wanderRadians = 0.95, 2.7, 0.9
	wander := dice.New(0, int64(face), 0)
	wander.Skip(100 * crack)
	at := mgl32.Vec2{draw.BlockTexels / 2, draw.BlockTexels / 2}
	for range steps {
		heading := float64(crack)*radiansBetweenCracks + float64(face) + wander.Between(-wanderRadians, wanderRadians)
		at = at.Add(mgl32.Rotate2D(float32(heading)).Mul2x1(mgl32.Vec2{stepTexels, 0}))
		if min(at[0], at[1]) >= 0 && max(at[0], at[1]) < draw.BlockTexels {
			texels = append(texels, [2]int{int(at[0]), int(at[1])})
		}
	}
	return texels
}

func addDarkTexel(model *draw.Model, face world.Face, texel [2]int) {
	low := mgl32.Vec3{}
	high := mgl32.Vec3{1, 1, 1}
	for i, coordinate := range texel {
		axis := (face.Axis() + 1 + i) % 3
		low[axis] = float32(coordinate) / draw.BlockTexels
		high[axis] = float32(coordinate+1) / draw.BlockTexels
	}
	model.AddFace(low, high, face, draw.Color{A: 0.72})
}

// drawAllCracks draws those of the blocks that players dig, and of all that invaders batter.
func drawAllCracks(f *draw.Frame, r *client.Replica) {
	drawCracks(f, r.Blocks, r.Player.Hands.DigTarget, r.Player.Hands.DigProgress)
	for i := range r.Others {
		drawCracks(f, r.Blocks, r.Others[i].Hands.DigTarget, r.Others[i].Hands.DigProgress)
	}
	if invasion := &r.Creatures.Invasion; invasion.Active() {
		drawCracks(f, r.Blocks, invasion.Idol, 1-invasion.IdolHealth)
		for _, crack := range invasion.Cracks {
			drawCracks(f, r.Blocks, crack.At, crack.Progress)
		}
	}
}

// drawCracks draws those of a block that is some share of the way to breaking.
func drawCracks(f *draw.Frame, blocks physics.Blocks, at world.Pos, progress float64) {
	// The cracks are a little larger than the block, so that they do not flicker against it.
	const marginMetres = 0.012
	if progress <= 0 {
		return
	}
	block, shape := blocks.Block(at)
	if !block.Solid {
		return
	}
	box := physics.BoxOf(at, shape)
	stage := min(int(progress*crackStages), crackStages-1)
	f.Instances = append(f.Instances, draw.Instance{
		Model: crackModels()[stage],
		Transform: draw.Transform{
			Position: box.Min.Add(box.Max).Mul(0.5),
			Pivot:    uniform(0.5),
			Scale:    draw.Vec32(box.Max.Sub(box.Min)).Add(uniform(marginMetres)),
		},
		Tint:     draw.White,
		NoShadow: true,
	})
}
