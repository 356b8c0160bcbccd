package creatureview

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/rigging"
	"voxelcade/render/draw"
)

// posedCreature is one creature as a frame shows it.
type posedCreature struct {
	*animator
	// The feet of the state are where the model is drawn.
	state    animationState
	skeleton skeleton
	// voxelMetres shrinks as it fades into the distance, and at the end of its death.
	voxelMetres float64
	flash       float32
	distance    float64
	light       draw.Exposure
}

// pose fills in how an animator's creature looks in this frame.
func (p *painter) pose(c *posedCreature, a *animator, distance float64, light draw.Exposure) {
	const (
		fadeMetres     = 6
		vanishingTicks = 12
		shudderMetres  = 0.03
		// The shudder's rate is in radians a second.
		shudderRate = 110
	)
	c.animator = a
	c.distance = distance
	c.state = a.previous.blend(&a.current, p.blend)
	c.state.feet = c.state.feet.Add(c.state.shift)
	if a.PausedTicks > 0 {
		c.state.feet = c.state.feet.Add(a.Facing().Mul(shudderMetres * math.Sin(p.frame.Time*shudderRate)))
	}
	c.skeleton.pose(a, &c.state)

	c.voxelMetres = a.fullVoxelMetres() * ease.Smooth(a.drawDistance(), a.drawDistance()-fadeMetres, distance)
	c.flash = float32(c.state.hurtFlash)
	if !a.Alive() {
		vanished := ease.Smooth(float64(a.ActionLength-vanishingTicks), float64(a.ActionLength), float64(a.ActionTicks)+p.blend)
		c.voxelMetres *= 1 - 0.6*vanished
		c.flash = max(c.flash, float32(vanished))
	}

	c.light = light
	sheenStrength := min(0.6+0.4*c.skeleton.transforms[rootBone].Glow, 1.2)
	for channel, sheen := range a.rig.sheen {
		c.light.Lamps[channel] = max(light.Lamps[channel], sheen*sheenStrength)
	}
}

// drawDistance returns the metres at which it has shrunk away, which is short of where creatures go to sleep.
func (a *animator) drawDistance() float64 { return min(36+40*a.height(), 86) }

// fullVoxelMetres returns the size of its voxels while it is neither fading nor vanishing.
func (a *animator) fullVoxelMetres() float64 { return float64(a.rig.voxelMetres) * a.Scale() }

// worldPoint returns where a point has gone that was modelled on a bone.
func (c *posedCreature) worldPoint(boneIndex int, modelled mgl32.Vec3) mgl64.Vec3 {
	posed := c.skeleton.transforms[boneIndex].Apply(modelled.Sub(c.rig.bones[boneIndex].Pivot))
	return c.state.feet.Add(draw.Vec64(posed).Mul(c.voxelMetres))
}

func (c *posedCreature) headPoint() mgl64.Vec3 {
	return c.worldPoint(c.rig.head, c.rig.bones[c.rig.head].Pivot)
}

func (p *painter) drawBones(c *posedCreature, pixelMetres float64) {
	// Of a bone that is smaller than this, only what glows is drawn.
	const minBonePixels = 3
	meshes := c.rig.meshes()
	lod := rigging.LODFor(c.fullVoxelMetres(), pixelMetres)
	// A dark coat needs a stronger tint to flash as brightly.
	flashColor := draw.Color{R: 1, G: 0.62, B: 0.5, A: 1}.Scale(0.9 / (meshes.bodyColor.G + 0.04))
	tint := draw.White.Mix(flashColor, c.flash)

	for i := bodyBone; i < len(c.rig.bones); i++ {
		posed := &c.skeleton.transforms[i]
		if posed.Hidden() {
			continue
		}
		mesh := &meshes.bones[i][lod]
		instance := draw.Instance{Transform: c.boneInWorld(i), Tint: tint, Glow: 0.85 * c.flash, Exposure: c.light}
		if i == bodyBone || float64(meshes.diagonals[i])*c.voxelMetres > minBonePixels*pixelMetres {
			p.batches.Add(mesh.lit, &instance)
		}
		instance.Tint = glowTint(posed.Glow)
		instance.Glow = 1
		p.batches.Add(mesh.glowing, &instance)
	}
}

func (c *posedCreature) boneInWorld(boneIndex int) draw.Transform {
	posed := &c.skeleton.transforms[boneIndex]
	swelling := mgl32.Vec3{posed.Girth, 1, ease.Mix(1, posed.Girth, 0.6)}
	return draw.Transform{
		Position: c.state.feet.Add(draw.Vec64(posed.Position).Mul(c.voxelMetres)),
		Pivot:    c.rig.bones[boneIndex].Pivot,
		Rotation: posed.Rotation,
		Scale:    swelling.Mul(posed.Size * float32(c.voxelMetres)),
	}
}

// glowTint returns the tint of what glows on a bone. Above a glow of 1, it brightens less quickly.
func glowTint(glow float32) draw.Color {
	return draw.White.Scale(0.04 + 1.1*min(glow, 0.55+0.45*glow))
}

// drawShadow darkens the ground under a creature, which would seem to float where the renderer casts no shadows.
// Across a step, half of the patch would hang in the air.
func (p *painter) drawShadow(c *posedCreature) {
	const aboveGroundMetres = 0.02
	if !c.Grounded || c.Swimming || !c.Alive() || math.Abs(c.state.slope) > maxSlopeRadians/2 {
		return
	}
	bodyVoxels := c.rig.bodyHi[2] - c.rig.bodyLo[2]
	width := float32(0.62 * c.rig.Size[0] * c.Scale())
	length := max(width, 0.8*bodyVoxels*c.rig.voxelMetres*float32(c.Scale()))
	at := mgl64.Vec3{c.state.feet[0], c.Feet[1] + aboveGroundMetres, c.state.feet[2]}
	rotation := mgl32.QuatRotate(float32(-c.state.yaw), yAxis)
	p.batches.AddUnlit(rigging.Shadow, at, rotation, mgl32.Vec3{width, 1, length}, draw.White)
}

// drawFumes draws what the creature's rig gives off.
func (p *painter) drawFumes(c *posedCreature) {
	darkness := 1 - 0.7*(1-c.light.Shade)*p.daylight()
	for i := range c.rig.fumes {
		f := &c.rig.fumes[i]
		posed := &c.skeleton.transforms[f.bone]
		if posed.Hidden() {
			continue
		}
		tint := draw.White
		if f.Color != 0 {
			tint = draw.Hex(f.Color)
		}
		tint = tint.Fade(min(posed.Glow, 1))
		if f.effect == halo {
			tint = tint.Scale(darkness * max(posed.Glow, 1))
		}
		p.drawStream(&emitter{
			effect: f.effect,
			at:     c.worldPoint(f.bone, f.At),
			size:   f.Size * c.Scale(),
			tint:   tint,
			seed:   c.ID + uint64(i),
		}, c.light)
	}
}

// drawBurning draws flames on the body and the head of a creature that is on fire, and embers above them.
func (p *painter) drawBurning(c *posedCreature) {
	const fadeTicks = 20
	if c.BurningTicks <= 0 {
		return
	}
	fire := emitter{
		effect: flames,
		size:   (0.45*c.rig.Size[0] + 0.14*c.rig.Size[1]) * c.Scale(),
		tint:   draw.White.Fade(ease.Clamp(float32(c.BurningTicks) / fadeTicks)),
	}
	for _, i := range [...]int{bodyBone, c.rig.head} {
		lo, hi := c.rig.bones[i].Figure.Bounds()
		fire.at = c.worldPoint(i, rigging.VecOf(lo).Add(rigging.VecOf(hi)).Mul(0.5))
		fire.seed = c.ID + uint64(i)
		p.drawStream(&fire, c.light)
		fire.size *= 0.6
	}
	fire.effect = embers
	fire.size *= 3
	p.drawStream(&fire, c.light)
}
