package creatureview

import (
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/games/sandbox/internal/rigging"
	"voxelcade/physics"
	"voxelcade/render/draw"
)

// effectRangeMetres is how far off particles, shadows and signs are drawn, and models are fitted to the terrain.
const effectRangeMetres = 48

// Renderer draws the creatures of one game, with their missiles and the effects of a fight.
type Renderer struct {
	// HideSigns leaves out health bars and the signs over heads, as for a picture without the heads-up display.
	HideSigns bool
	// Detail is the graphics setting of that name, in metres. With more, creatures keep their finest models further off.
	Detail float64
	// Blocks is what creatures stand on and keep off. Without it, all ground is level and open.
	Blocks physics.Blocks

	assets  *Assets
	crowd   animatorSet
	bursts  bursts
	painter painter
	// eye is where the camera was in the last frame.
	eye mgl64.Vec3
}

// painter is what drawing one frame takes.
type painter struct {
	frame *draw.Frame
	// blend is how far the frame is from the tick before the last to the last.
	blend   float64
	props   *propModels
	batches rigging.Batches
}

// NewRenderer returns one that shows no creature yet.
func NewRenderer(assets *Assets) *Renderer {
	everySpecies := func(*content.Species) bool { return true }
	return &Renderer{
		assets: assets,
		crowd:  animatorSet{assets: assets, includes: everySpecies},
		bursts: bursts{assets: assets},
	}
}

// Tick follows the creatures by one tick. Call it once after each of theirs.
func (r *Renderer) Tick(snapshot *creatures.Snapshot) {
	r.crowd.tick(snapshot.Crowd)
	r.bursts.tick()
	for i := range snapshot.Events {
		r.react(&snapshot.Events[i])
	}
	for i := range r.crowd.animators {
		a := &r.crowd.animators[i]
		r.bursts.showBossDeath(a)
		r.bursts.showChargeDust(a)
		if r.Blocks != nil && r.inEffectRange(a.Feet) {
			a.fitToTerrain(r.Blocks)
		}
	}
}

func (r *Renderer) react(e *creatures.Event) {
	if i := r.crowd.indexOf(e.Creature, 0); i >= 0 {
		a := &r.crowd.animators[i]
		a.react(e, r.assets.voiceOf(a.Species))
	}
	r.bursts.showEvent(e)
}

func (r *Renderer) inEffectRange(at mgl64.Vec3) bool {
	return at.Sub(r.eye).LenSqr() < effectRangeMetres*effectRangeMetres
}

// Draw adds the creatures and all that goes with them to a frame whose camera, time and light are set.
// Blend is how far it is from the tick before the last to the last.
func (r *Renderer) Draw(f *draw.Frame, snapshot *creatures.Snapshot, blend float64, exposureAt func(mgl64.Vec3) draw.Exposure) {
	// A frame may come before the first tick.
	if len(r.crowd.animators) != len(snapshot.Crowd) {
		r.crowd.sync(snapshot.Crowd)
	}
	r.eye = f.Camera.Eye
	p := &r.painter
	p.frame = f
	p.blend = blend
	p.props = r.assets.props()

	r.drawCrowd(exposureAt)
	for i := range snapshot.Missiles {
		p.drawMissile(&snapshot.Missiles[i], exposureAt)
	}
	for i := range r.bursts.active {
		if burst := &r.bursts.active[i]; r.inEffectRange(burst.at) {
			p.drawBurst(burst, exposureAt(burst.at))
		}
	}
	p.batches.Flush(f)
	p.frame = nil
}

func (r *Renderer) drawCrowd(exposureAt func(mgl64.Vec3) draw.Exposure) {
	p := &r.painter
	culler := rigging.NewCuller(p.frame, r.Detail, exposureAt(r.eye))
	var posed posedCreature
	for i := range r.crowd.animators {
		a := &r.crowd.animators[i]
		p.drawBurstWarning(a)
		distance, seen := culler.Sees(a.Centre(), a.height())
		if !seen || distance >= a.drawDistance() {
			continue
		}
		light := exposureAt(a.Centre())
		if culler.HiddenInCave(light, distance) {
			continue
		}
		if r.Blocks != nil && !a.fittedToTerrain {
			a.fitToTerrain(r.Blocks)
		}
		p.pose(&posed, a, distance, light)
		r.drawCreature(&posed, culler.PixelMetres*distance)
	}
}

// drawCreature draws one at whose distance a pixel covers some metres.
func (r *Renderer) drawCreature(c *posedCreature, pixelMetres float64) {
	if c.voxelMetres < rigging.MinScale {
		return
	}
	p := &r.painter
	p.drawBones(c, pixelMetres)
	if c.distance >= effectRangeMetres {
		return
	}
	p.drawShadow(c)
	p.drawFumes(c)
	p.drawBurning(c)
	p.drawStrikeGlint(c)
	if !r.HideSigns && c.Alive() {
		p.drawSigns(c)
	}
}
