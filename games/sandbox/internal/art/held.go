package art

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/render/draw"
	"voxelcade/world"
)

// Hold is a way of holding an item.
type Hold uint8

const (
	// OnPalm is for a block.
	OnPalm Hold = iota
	// ByHandle is for what lies along the diagonal of its sprite.
	ByHandle
	// ByEdge is for anything else that is flat.
	ByEdge
)

// HoldOf returns how an item is held. The shape is that of its block.
func HoldOf(item *content.Item, shape world.Shape) Hold {
	switch {
	case item.Form != nil || item.Icon.Sprite == "stick" || shape == world.Post:
		return ByHandle
	case item.Icon.Sprite != "" || shape == world.Cross || shape == world.Panel:
		return ByEdge
	default:
		return OnPalm
	}
}

// DrawTorchFlame adds the glow at the tip of a torch that is held by its handle.
func DrawTorchFlame(f *draw.Frame, torch draw.Transform) {
	size := torch.Scale[0]
	toTip := torch.Rotation.Rotate(mgl32.Vec3{0.45, 0.55, 0}.Mul(size))
	flicker := 0.25 * float32(math.Sin(f.Time*13))
	f.Particles = append(f.Particles, draw.Particle{
		Position: torch.Position.Add(draw.Vec64(toTip)),
		Radius:   size * 0.3,
		Color:    draw.Hex(0xffa040).Scale(1.6 + flicker).Fade(0.6),
		Soft:     1,
		Additive: true,
		Forward:  0.02,
	})
}
