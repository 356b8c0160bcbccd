package playerview

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/rigging"
	"voxelcade/render/draw"
	"voxelcade/world"
)

// These are the widths in metres of the models of what is held, and the scale of a bow.
const (
	toolMetres  = 0.78
	stickMetres = 0.52
	flatMetres  = 0.42
	blockMetres = 0.25
	bowScale    = 0.72
)

// These turn a model into the space of a grip, whose z is along a handle and whose -y is away from the wrist.
var (
	// uprightInGrip takes y to z, and x to y.
	uprightInGrip = mgl32.QuatRotate(2*math.Pi/3, mgl32.Vec3{1, 1, 1}.Normalize())
	handleInGrip  = uprightInGrip.Mul(rotation(zAxis, math.Pi/4))
	// facingInGrip takes y to z, and z to -y.
	facingInGrip = rotation(xAxis, math.Pi/2)
	// bowInGrip takes y to z, and z to y.
	bowInGrip = facingInGrip.Mul(rotation(yAxis, math.Pi))
)

func (p *painter) grip(side int) *rigging.Transform {
	return &p.skeleton.transforms[p.assets.arms[side].grip]
}

// placeInGrip returns where a model of some width goes. It reports false if a pose has put it away, or it is too small to see.
func (p *painter) placeInGrip(side int, turn mgl32.Quat, metres float32) (placement art.Placement, shows bool) {
	const minPixels = 4
	grip := p.grip(side)
	metres *= min(grip.Size, 1) * float32(p.state.raised)
	placement.Transform = draw.Transform{
		Position: p.inWorld(grip.Position),
		Rotation: grip.Rotation.Mul(turn),
		Scale:    mgl32.Vec3{metres, metres, metres},
	}
	placement.Light = p.light
	return placement, !grip.Hidden() && float64(metres) > max(minPixels*p.pixelMetres, 0.01)
}

// paintHeld draws a bow in the left hand, and anything else in the right.
func (p *painter) paintHeld() {
	held := p.player.Held
	if held.Empty() || held.Item.Placeholder {
		return
	}
	if held.Tool().Shoots {
		p.paintBow()
		return
	}
	if held.IsRod() {
		p.paintRod()
		return
	}

	shape := p.assets.content.Block(held.Block()).Shape
	turn := facingInGrip
	metres := float32(blockMetres)
	pivot := mgl32.Vec3{0, -0.62, -0.15}
	switch art.HoldOf(held.Item, shape) {
	case art.ByHandle:
		turn = handleInGrip
		metres = stickMetres
		if held.IsTool() {
			metres = toolMetres
		}
		pivot = mgl32.Vec3{-0.29, -0.29, 0}
	case art.ByEdge:
		turn = facingInGrip.Mul(rotation(yAxis, -0.5))
		metres = flatMetres
		pivot = mgl32.Vec3{0, -0.36, 0}
	}
	placement, shows := p.placeInGrip(right, turn, metres)
	if !shows {
		return
	}
	placement.Pivot = pivot
	p.items.DrawItem(p.frame, held, placement)
	if shape == world.Post {
		art.DrawTorchFlame(p.frame, placement.Transform)
	}
}

// paintBow draws one that comes round to point along the look, with its string in the right hand while it is drawn.
func (p *painter) paintBow() {
	const cantRadians = -0.2
	placement, shows := p.placeInGrip(left, bowInGrip, bowScale)
	if !shows {
		return
	}
	state := &p.state
	aimed := facing(state.yaw - state.lookLeft).Mul(rotation(xAxis, state.lookDown)).Mul(rotation(yAxis, math.Pi))
	aimed = aimed.Mul(rotation(zAxis, cantRadians))
	placement.Rotation = rigging.BlendRotations(placement.Rotation, aimed, float32(state.weights.total(archery)))

	bow := art.Bow{Tool: p.player.Held, Pull: float32(state.weights[poseBow]), StringThickness: 0.014, Placement: placement}
	bow.Nock = mgl32.Vec3{0, 0, art.BowTipDepth(bow.Pull)}
	nocked := float32(state.weights[poseBowTell] + state.weights[poseBow])
	toHand := draw.Vec32(p.inWorld(p.grip(right).Position).Sub(placement.Position))
	hand := placement.Rotation.Conjugate().Rotate(toHand).Mul(1 / placement.Scale[0])
	bow.Nock = bow.Nock.Add(hand.Sub(bow.Nock).Mul(nocked * nocked))
	bow.Draw(p.frame)
	if nocked > 0.6 && p.player.Hands.BowDraw > 0 {
		bow.DrawArrow(p.frame, mgl32.Vec3{0, 0.12, 0})
	}
}
