package rigging

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/render/draw"
)

// Batches sorts what a frame draws, so that all the instances of a model, and all the particles of a form, take one call.
type Batches struct {
	instances [][]draw.Instance
	// indexOf holds each model's place in instances.
	indexOf   map[*draw.Model]int
	particles [draw.Streak + 1][]draw.Particle
}

// Add queues an instance of a model, unless the model is nil.
func (b *Batches) Add(model *draw.Model, instance *draw.Instance) {
	if model == nil {
		return
	}
	index, known := b.indexOf[model]
	if !known {
		if b.indexOf == nil {
			b.indexOf = map[*draw.Model]int{}
		}
		index = len(b.instances)
		b.indexOf[model] = index
		b.instances = append(b.instances, nil)
	}
	instance.Model = model
	b.instances[index] = append(b.instances[index], *instance)
}

// AddUnlit queues a model that takes no light and casts no shadow, unless it has shrunk away.
func (b *Batches) AddUnlit(model *draw.Model, at mgl64.Vec3, rotation mgl32.Quat, scale mgl32.Vec3, tint draw.Color) {
	if min(scale[0], scale[1], scale[2]) > MinScale {
		transform := draw.Transform{Position: at, Rotation: rotation, Scale: scale}
		b.Add(model, &draw.Instance{Transform: transform, Tint: tint, Glow: 1, NoShadow: true})
	}
}

// AddParticle queues one.
func (b *Batches) AddParticle(particle draw.Particle) {
	b.particles[particle.Shape] = append(b.particles[particle.Shape], particle)
}

// Flush moves all that is queued into a frame.
func (b *Batches) Flush(f *draw.Frame) {
	for i, queue := range b.instances {
		f.Instances = append(f.Instances, queue...)
		b.instances[i] = queue[:0]
	}
	for form, queue := range b.particles {
		f.Particles = append(f.Particles, queue...)
		b.particles[form] = queue[:0]
	}
}

// MinScale is the scale below which a model is not drawn.
const MinScale = 1e-4
