package creatureview

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/render/draw"
)

// drawBurstWarning marks the ground that a burst attack will cover, and fills the mark as the time runs out.
func (p *painter) drawBurstWarning(a *animator) {
	const aboveGroundMetres = 0.04
	if a.Action != creatures.WindUp || a.rig.Attacks[a.Attack].Form != content.Burst {
		return
	}
	attack := &a.rig.Attacks[a.Attack]
	progress := a.actionProgress(p.blend)
	at := a.BurstCentre(attack).Add(mgl64.Vec3{0, aboveGroundMetres, 0})
	brightness := float32(1 + ease.Smooth(0.75, 1, progress))
	opacity := float32(ease.Smooth(0, 0.12, progress))
	tint := draw.White.Scale(brightness).Fade(opacity)
	rim := float32(attack.Radius)
	filled := float32(attack.Radius * progress)
	p.batches.AddUnlit(p.props.warningFill, at, mgl32.QuatIdent(), mgl32.Vec3{filled, 1, filled}, tint)
	p.batches.AddUnlit(p.props.warningRim, at, mgl32.QuatIdent(), mgl32.Vec3{rim, 1, rim}, tint)
}

// drawStrikeGlint flashes at a creature's head just before it strikes.
func (p *painter) drawStrikeGlint(c *posedCreature) {
	const glintTicks = 16
	ticksLeft := float64(c.ActionLength-c.ActionTicks) - p.blend
	if c.Action != creatures.WindUp || ticksLeft >= glintTicks {
		return
	}
	p.batches.AddParticle(draw.Particle{
		Shape:    draw.Glare,
		Position: c.headPoint(),
		Radius:   float32(ease.Arc(ticksLeft/glintTicks) * (0.7 + 0.2*c.height())),
		Color:    bright(0xffd8b0, 7),
		Additive: true,
		Turn:     float32(ticksLeft / 20),
		Forward:  float32(c.rig.Size[0]),
	})
}

// signLayout is how the signs about one creature are set out.
type signLayout struct {
	head, overhead mgl64.Vec3
	facingCamera   mgl32.Quat
	// voxelMetres grows with distance, so that signs shrink less than the world does.
	voxelMetres float64
}

// swirlCount is how many signs rise from a sleeper, and how many stars circle one that is stunned.
const swirlCount = 3

// drawSigns draws what floats about a creature's head.
func (p *painter) drawSigns(c *posedCreature) {
	const healthBarVoxels = 5
	layout := signLayout{
		head:         c.headPoint(),
		overhead:     c.state.feet.Add(mgl64.Vec3{0, 1.12*c.height() + 0.15, 0}),
		facingCamera: p.frame.Camera.Rotation(),
		voxelMetres:  0.018 + 0.0013*c.distance,
	}
	if shown := p.healthBarShown(c); shown > 0 {
		p.drawHealthBar(c, &layout, shown)
		layout.overhead[1] += healthBarVoxels * layout.voxelMetres
	}
	p.drawAlarmSign(c, &layout)
	for i := range swirlCount {
		offset := float64(i) / swirlCount
		_, cycle := math.Modf(c.state.seconds*0.3 + offset)
		if c.rig.Role != content.Boss {
			p.drawSleepSign(c, &layout, cycle)
		}
		p.drawStunStar(c, &layout, offset, cycle)
	}
}

// healthBarShown returns how much of its bar a creature has that was hurt a moment ago. A boss's is left to the heads-up display.
func (p *painter) healthBarShown(c *posedCreature) float64 {
	const shownSeconds, fadeSeconds = 4, 0.25
	if c.Health/c.FullHealth() >= 1 || c.rig.Role == content.Boss {
		return 0
	}
	secondsSinceHurt := (float64(c.TicksSinceHurt) + p.blend) / games.TickRate
	return ease.Smooth(shownSeconds, shownSeconds-fadeSeconds, secondsSinceHurt)
}

func (p *painter) drawHealthBar(c *posedCreature, layout *signLayout, shown float64) {
	voxel := layout.voxelMetres
	health := c.Health / c.FullHealth()
	healthColor := draw.Hex(0xff3828).Mix(draw.Hex(0x70e048), float32(ease.Smooth(0.25, 0.8, health)))
	width := voxel * (16 + 8*c.height())
	backToFront := [...]struct {
		share, border float64
		color         draw.Color
	}{
		{share: 1, border: voxel, color: draw.Hex(0x141018)},
		{share: max(c.state.trailingHealth, health), color: draw.Hex(0xfff0c8)},
		{share: health, color: healthColor},
	}
	for depth, bar := range backToFront {
		offset := draw.Vec32(mgl64.Vec3{width * (bar.share - 1) / 2, 0, 0.3 * voxel * float64(depth)})
		centre := layout.overhead.Add(draw.Vec64(layout.facingCamera.Rotate(offset)))
		size := draw.Vec32(mgl64.Vec3{width*bar.share + bar.border, (1.8*voxel + bar.border) * shown, 0.001})
		p.batches.AddUnlit(draw.Cube, centre, layout.facingCamera, size, bar.color)
	}
}

func (p *painter) drawAlarmSign(c *posedCreature, layout *signLayout) {
	if c.state.signShown <= 0.02 {
		return
	}
	model := p.props.suspicious
	tint := bright(0xffd840, 1.3)
	if c.Alarm >= 1 || c.startledTicks > 0 {
		model = p.props.alarmed
		tint = bright(0xff4830, 1.3)
	}
	scale := layout.voxelMetres * ease.Overshoot(c.state.signShown)
	p.batches.AddUnlit(model, layout.overhead, layout.facingCamera, uniformScale(scale), tint)
}

// drawSleepSign draws one that has risen some share of its way from a sleeper's head.
func (p *painter) drawSleepSign(c *posedCreature, layout *signLayout, risen float64) {
	const rangeMetres, fadeMetres = 20, 4
	asleep := float64(c.state.poseWeights[creatures.Sleep]) * ease.Smooth(rangeMetres, rangeMetres-fadeMetres, c.distance)
	right, _, _ := p.frame.Camera.Basis()
	drift := right.Mul(0.25*risen + 0.05*math.Sin(9*risen))
	at := layout.head.Add(drift).Add(mgl64.Vec3{0, 0.25 + 0.7*risen, 0})
	scale := asleep * layout.voxelMetres * (0.4 + 0.6*risen) * ease.Smooth(0, 0.15, risen) * ease.Smooth(1, 0.8, risen)
	p.batches.AddUnlit(p.props.asleep, at, layout.facingCamera, uniformScale(scale), bright(0xd0e0ff, 0.9))
}

// drawStunStar draws one that is some share of a turn ahead of the first, and some share of the way through its tumbling.
func (p *painter) drawStunStar(c *posedCreature, layout *signLayout, offset, tumbled float64) {
	stunned := float64(c.state.poseWeights[creatures.Stunned])
	sin, cos := math.Sincos(2 * math.Pi * (c.state.seconds + offset))
	orbit := mgl64.Vec3{0.65 * cos, 0.85 + 0.1*sin, 0.65 * sin}.Mul(0.5 + 0.16*c.height())
	rotation := mgl32.QuatRotate(float32(12*math.Pi*tumbled), mgl32.Vec3{0.6, 0, 0.8})
	scale := uniformScale(stunned * 3 * layout.voxelMetres)
	p.batches.AddUnlit(draw.Cube, layout.head.Add(orbit), rotation, scale, bright(0xffe060, 2))
}
