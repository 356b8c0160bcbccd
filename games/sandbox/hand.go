package sandbox

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/physics"
	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/mesh"
)

const (
	swingSeconds = 0.22
	// handScale shrinks the hand towards the eye until it fits inside the player's body, where no wall can cut it.
	handScale = 0.16
)

// hand keeps the meshes of the blocks that have been held.
type hand struct {
	mesher *mesh.Mesher
	parts  [256][]mesh.Part
}

func (h *hand) meshOf(m world.Material, p *world.Palette) []mesh.Part {
	if h.mesher == nil {
		h.mesher = mesh.New()
	}
	if h.parts[m] == nil {
		h.parts[m] = h.mesher.Pieces(world.NewGrid(p, 1, 1, 1, func(_, _, _ int) world.Material { return m }), p, mesh.Options{})
	}
	return h.parts[m]
}

// drawHand draws the held block at the lower right.
func (v *view) drawHand(f *draw.Frame, at pose) {
	if v.holding == world.Air {
		return
	}
	right, up, forward := f.Camera.Basis()
	stroke, spread := math.Sin(math.Pi*at.swing*at.swing), math.Tan(f.Camera.FOV/2)
	across := min(float64(f.Canvas.Width/f.Canvas.Height), 2)*0.64 - 0.3*stroke + 0.022*at.pace*math.Cos(at.stride)
	down := 0.76 - 0.1*stroke + 0.6*(1-at.raised) + 0.03*at.pace*math.Abs(math.Sin(at.stride))
	place := forward.Mul(1 + 0.25*stroke).Add(right.Mul(across * spread)).Sub(up.Mul(down * spread))

	size, pivot, tilt := 0.31, mgl32.Vec3{0.5, 0.5, 0.5}, float32(0.05)
	switch v.content.Palette.Block(v.holding).Shape {
	case world.Post:
		size, pivot[1], tilt = 1, 0.3, -0.2
	case world.Cross:
		size, pivot[1] = 0.7, 0.3
	case world.Slab, world.Pad:
		pivot[1] = 0.15
	}
	scale := float32(size * spread * handScale)
	turn := mgl32.AnglesToQuat(tilt-0.7*float32(stroke), 0.35+0.3*float32(stroke), 0, mgl32.XYZ)
	f.Volumes = append(f.Volumes, draw.Volume{
		Parts: v.hand.meshOf(v.holding, v.content.Palette), Materials: v.materials, Exposure: v.exposure(), NoShadow: true,
		Transform: draw.Transform{
			Position: f.Camera.Eye.Add(place.Mul(handScale)), Pivot: pivot,
			Rotation: f.Camera.Rotation().Mul(turn), Scale: mgl32.Vec3{scale, scale, scale},
		},
	})
}

// drawOutline draws the edges of the aimed block, equally thick at any distance.
func (v *view) drawOutline(f *draw.Frame) {
	_, _, forward := f.Camera.Basis()
	hit, ok := physics.Cast(v.world, f.Camera.Eye, forward, reach)
	if !ok {
		return
	}
	_, shape := v.world.Block(hit.Block)
	box := physics.BoxOf(hit.Block, shape)
	size, thick := box.Max.Sub(box.Min), 0.003+0.0036*hit.Point.Sub(f.Camera.Eye).Len()
	for edge := range 12 {
		along, at := edge/4, box.Min
		u, w := (along+1)%3, (along+2)%3
		at[along], at[u], at[w] = at[along]+size[along]/2, at[u]+size[u]*float64(edge&1), at[w]+size[w]*float64(edge>>1&1)
		scale := mgl32.Vec3{1, 1, 1}.Mul(float32(thick))
		scale[along] += float32(size[along])
		f.Instances = append(f.Instances, draw.Instance{
			Model: draw.Cube, Transform: draw.Transform{Position: at, Scale: scale},
			Tint: lit(0xfff6dc, 0.8), Glow: 0.4, Exposure: v.exposure(), NoShadow: true,
		})
	}
}
