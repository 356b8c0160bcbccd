package view

import (
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/internal/dice"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/physics"
	"voxelcade/render/draw"
	"voxelcade/world"
)

const crackStages = 10

// cracks is a unit cube's faces at each stage of breaking. Lines of texels creep out from the middle of each.
var cracks = sync.OnceValue(func() (stages [crackStages]*draw.Model) {
	const texels, lines = draw.BlockTexels, 7
	for stage := range stages {
		stages[stage] = &draw.Model{Sheer: true}
	}
	for face := range world.Faces {
		d, cracked := dice.New(0, int64(face), 0), map[[2]int]bool{}
		u, w := (face.Axis()+1)%3, (face.Axis()+2)%3
		for stage := range crackStages {
			for line := range min(3+stage, lines) {
				d := d
				d.Skip(100 * line)
				at := mgl32.Vec2{texels / 2, texels / 2}
				for range stage + 2 - line/3 {
					at = at.Add(mgl32.Rotate2D(float32(float64(line)*2.7 + float64(face) + d.Between(-0.9, 0.9))).Mul2x1(mgl32.Vec2{0.95, 0}))
					texel := [2]int{int(at[0]), int(at[1])}
					if cracked[texel] || min(at[0], at[1]) < 0 || max(at[0], at[1]) >= texels {
						continue
					}
					cracked[texel] = true
					lo, hi := mgl32.Vec3{}, mgl32.Vec3{1, 1, 1}
					lo[u], hi[u], lo[w], hi[w] = float32(texel[0])/texels, float32(texel[0]+1)/texels, float32(texel[1])/texels, float32(texel[1]+1)/texels
					for _, model := range stages[stage:] {
						model.AddFace(lo, hi, face, draw.Color{A: 0.72})
					}
				}
			}
		}
	}
	return stages
})

func (v *View) boxAt(at world.Pos) physics.Box {
	_, shape := v.Blocks.Block(at)
	return physics.BoxOf(at, shape)
}

func (v *View) drawCracks(f *draw.Frame, at world.Pos, progress float64) {
	if block, _ := v.Blocks.Block(at); progress > 0 && block.Solid {
		box := v.boxAt(at)
		f.Instances = append(f.Instances, draw.Instance{
			Model: cracks()[min(int(progress*crackStages), crackStages-1)], Tint: draw.White, NoShadow: true,
			Transform: draw.Transform{Position: box.Min.Add(box.Max).Mul(0.5), Pivot: even(0.5), Scale: draw.Vec32(box.Max.Sub(box.Min)).Add(even(0.012))},
		})
	}
}

// drawAim draws the cracks in the blocks being dug or battered, and the edges of the aimed one, equally thick at any distance.
func (v *View) drawAim(f *draw.Frame) {
	v.drawCracks(f, v.Player.Hands.DigTarget, v.Player.Hands.DigProgress)
	if raid := &v.Creatures.Invasion; raid.Active() {
		v.drawCracks(f, raid.Idol, 1-raid.IdolHealth)
		for _, crack := range raid.Cracks {
			v.drawCracks(f, crack.At, crack.Progress)
		}
	}
	_, _, forward := f.Camera.Basis()
	hit, ok := physics.Cast(v.Blocks, f.Camera.Eye, forward, sim.Reach)
	if !ok || v.Player.Busy() || v.Player.Body.Gait == movement.Gliding || v.onWall() || v.Player.Hands.BowDraw > 0 || v.AimedCreature() != nil || v.Content.Rules(v.Blocks.At(hit.Block)).Role == content.Weed {
		return
	}
	box := v.boxAt(hit.Block)
	size := box.Max.Sub(box.Min)
	thick := 0.003 + 0.0036*hit.Point.Sub(f.Camera.Eye).Len()
	for edge := range 12 {
		along, at := edge/4, box.Min
		u, w := (along+1)%3, (along+2)%3
		at[along], at[u], at[w] = at[along]+size[along]/2, at[u]+size[u]*float64(edge&1), at[w]+size[w]*float64(edge>>1&1)
		scale := even(thick)
		scale[along] += float32(size[along])
		f.Instances = append(f.Instances, draw.Instance{
			Model: draw.Cube, Transform: draw.Transform{Position: at, Scale: scale},
			Tint: lit(0xfff6dc, 0.8), Glow: 0.4, Exposure: v.exposure(), NoShadow: true,
		})
	}
}
