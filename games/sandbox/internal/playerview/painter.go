package playerview

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/rigging"
	"voxelcade/render/draw"
)

// minBonePixels is the size under which a bone is not drawn.
const minBonePixels = 3

// painter draws one player after another. The frame gets their bones when the batches are flushed.
type painter struct {
	assets  *Assets
	items   *art.Models
	batches rigging.Batches

	// The rest is that of the player who is being drawn.
	frame    *draw.Frame
	player   *Player
	state    animationState
	skeleton skeleton
	light    draw.Exposure
	// pixelMetres is how much one pixel covers where they are.
	pixelMetres float64
	// rodTip is where the tip of their rod has been drawn, if it has.
	rodTip *mgl64.Vec3
}

// paint draws a player in a state.
func (p *painter) paint(f *draw.Frame, player *Player, state *animationState, light draw.Exposure, pixelMetres float64) {
	p.frame = f
	p.player = player
	p.state = *state
	p.light = light
	p.pixelMetres = pixelMetres
	p.rodTip = nil
	p.skeleton.pose(p.assets, &p.state, uint64(player.ID))

	var hidden [maxBones]bool
	for _, worn := range player.Worn {
		o := p.assets.wardrobe.outfitOf(worn)
		if o == nil {
			continue
		}
		isOnBody := p.paintOutfit(o, worn)
		for i, hides := range o.hides {
			hidden[i] = hidden[i] || hides && isOnBody
		}
	}
	colors := &player.Colors
	bodyDyes := dyes{draw.White, colors.Skin, colors.Hair, colors.Shirt, colors.Trousers}
	for i, model := range p.assets.body() {
		if !hidden[i] {
			p.paintBone(i, model, &bodyDyes, 1)
		}
	}
	p.paintHeld()
}

// inWorld returns where a point of the skeleton is.
func (p *painter) inWorld(point mgl32.Vec3) mgl64.Vec3 {
	return p.state.at.Add(draw.Vec64(point).Mul(voxelMetres))
}

func (p *painter) paintBone(i int, model *dyedModel, colors *dyes, size float32) {
	posed := &p.skeleton.transforms[i]
	if model == nil || posed.Hidden() || size < 0.1 {
		return
	}
	p.paintModel(model, colors, draw.Transform{
		Position: p.inWorld(posed.Position),
		Pivot:    p.assets.bones[i].Pivot,
		Rotation: posed.Rotation,
		Scale:    mgl32.Vec3{posed.Girth, 1, posed.Girth}.Mul(size * posed.Size * voxelMetres),
	})
}

var (
	hurtColor = draw.Color{R: 1, G: 0.14, B: 0.08, A: 1}
	awayColor = draw.Hex(0x9098a8)
)

// paintModel draws a model in each of its dyes. A body blushes when it is hurt, and fades to grey while its player is away.
func (p *painter) paintModel(model *dyedModel, colors *dyes, transform draw.Transform) {
	size := float64(transform.Scale[1])
	if float64(model.diagonal)*size < minBonePixels*p.pixelMetres {
		return
	}
	hurt := float32(ease.Smooth(0.5, 1, p.state.weights[poseFlinch]))
	away := float32(p.state.weights[poseAway])
	instance := draw.Instance{Transform: transform, Glow: 0.4 * hurt, Exposure: p.light}
	for dye, part := range model.levels[rigging.LODFor(size, p.pixelMetres)] {
		instance.Tint = colors[dye].Mix(awayColor, 0.6*away).Mix(hurtColor, 0.5*hurt)
		p.batches.Add(part, &instance)
	}
}

// paintOutfit draws something that is worn. As a glider opens, it leaves the back for the hands.
// One who lies on their back has put it aside.
func (p *painter) paintOutfit(o *outfit, worn content.Stack) (isOnBody bool) {
	colors := outfitDyes(worn.Icon())
	models := o.models()
	size := float32(1)
	if models.wing != nil {
		size = float32(ease.Smooth(0.5, 0, p.state.weights[poseGlide]+p.state.weights[poseSleep]+p.state.weights[poseDead]))
		p.paintWing(models.wing, &colors)
	}
	for i, piece := range models.pieces {
		p.paintBone(i, piece, &colors, size)
	}
	return size > 0.5
}

// outfitDyes returns the colours of an icon. One that it lacks is a darker shade of the one before.
func outfitDyes(icon content.Icon) dyes {
	colors := dyes{draw.White}
	for i, tint := range icon.Tints {
		colors[i+1] = tint.Color
		if tint.A == 0 {
			colors[i+1] = colors[i].Scale(0.5)
		}
	}
	return colors
}

// paintWing draws a glider whose bar is in both hands. It spreads as it opens, and rocks a little in the wind.
func (p *painter) paintWing(wing *dyedModel, colors *dyes) {
	const wingVoxelMetres, noseUpRadians = 2 * voxelMetres, 0.26
	open := float32(p.state.weights[poseGlide])
	if open < 0.1 {
		return
	}
	bar := p.grip(left).Position.Add(p.grip(right).Position).Mul(0.5)
	rocking := rotation(zAxis, 0.02*math.Sin(p.state.seconds*5))
	p.paintModel(wing, colors, draw.Transform{
		Position: p.inWorld(bar),
		Pivot:    mgl32.Vec3{0, 0.5, 0.5},
		Rotation: p.skeleton.leaning().Mul(rotation(xAxis, -noseUpRadians)).Mul(rocking),
		Scale:    mgl32.Vec3{open * open, open, open}.Mul(wingVoxelMetres),
	})
}

// paintShadow darkens the ground under a body, which would seem to float where the renderer casts no shadows.
func (p *painter) paintShadow() {
	const aboveGroundMetres, radiusMetres, lyingMetres = 0.02, 0.42, 1
	body := &p.player.Body
	if !body.Grounded || p.player.Asleep {
		return
	}
	at := mgl64.Vec3{p.state.at[0], body.Feet[1] + aboveGroundMetres, p.state.at[2]}
	length := ease.Mix(radiusMetres, lyingMetres, float32(p.state.weights.lying()))
	p.batches.AddUnlit(rigging.Shadow, at, facing(p.state.yaw), mgl32.Vec3{radiusMetres, 1, length}, draw.White)
}
