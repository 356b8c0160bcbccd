package render

import (
	"image"
	"math"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/render/pipeline"
	"voxelcade/shaders/manifest"
)

// BufferView shows a buffer in place of the picture, as it is at the end of a frame. It counts only in the Normal view.
type BufferView struct {
	// Name is one of Buffers, or empty.
	Name pipeline.BufferName
	// Channel is 0 for the mapping that suits the buffer, or 1 to 4 for the plain numbers of red, green, blue or alpha.
	Channel int
	// Stops doubles the numbers so many times.
	Stops float64
}

// Mapping is how the numbers of a buffer are shown. shaders/buffers.frag has the same list.
type Mapping uint8

// The mappings.
const (
	AsColor Mapping = iota
	AsLight
	AsNumber
	AsDepth
	AsMetres
	AsNormals
	AsMotion
	AsShadows
)

// Buffers lists those that can be shown, with the pack's first.
func (r *Renderer) Buffers() []pipeline.BufferName {
	var own, builtIn []pipeline.BufferName
	for _, b := range r.pack.pipeline(pipelineKey{kind: pipeline.Full, running: pipeline.EveryPass}).Buffers {
		if b.Name.IsPacks() {
			own = append(own, b.Name)
		} else {
			builtIn = append(builtIn, b.Name)
		}
	}
	return slices.Concat(own, builtIn)
}

// shownBuffer returns nothing if the pack in use no longer has the one that was chosen.
func (r *Renderer) shownBuffer() pipeline.BufferName {
	if r.Buffer.Name == "" || !r.pack.hasBuffer(pipeline.Full, r.Buffer.Name) {
		return ""
	}
	return r.Buffer.Name
}

// ShownBuffer describes the buffer that a frame showed.
type ShownBuffer struct {
	Mapping Mapping
	Format  pipeline.Format
	// Size is zero if no pass drew it.
	Size image.Point
}

// ShownBuffer describes the buffer that the last frame showed, and reports whether it showed one.
func (r *Renderer) ShownBuffer() (ShownBuffer, bool) {
	return r.shown, r.View == Normal && r.shownBuffer() != ""
}

// prepareBufferView follows the plan of a frame.
func (r *Renderer) prepareBufferView() {
	name := r.shownBuffer()
	if name == "" || r.View != Normal {
		return
	}
	plan := &r.current.plan
	storage := plan.Storage(name)
	r.shown = ShownBuffer{Mapping: mappingOf(name, storage.Format, r.pack.Manifest), Format: storage.Format}
	if slices.ContainsFunc(plan.Steps, func(step pipeline.Step) bool { return plan.Writes(step.Pass, plan.Home(name)) }) {
		r.shown.Size = storage.Size
	}
	r.device.shownAs = mgl32.Vec3{float32(r.shown.Mapping), float32(r.Buffer.Channel), float32(math.Exp2(r.Buffer.Stops))}
}

func mappingOf(name pipeline.BufferName, format pipeline.Format, declared *manifest.Manifest) Mapping {
	switch {
	case format == pipeline.ShadowDepth:
		return AsShadows
	case format == pipeline.DepthStencil:
		return AsDepth
	case name == pipeline.Surfaces:
		return AsNormals
	case name == pipeline.Motion:
		return AsMotion
	case format == pipeline.Red8 || format == pipeline.Red16F || format == pipeline.Red32F:
		if strings.HasSuffix(string(name), "depth") {
			return AsMetres
		}
		return AsNumber
	case name.IsPacks():
		firstWriter := declared.FirstWriter(strings.TrimPrefix(string(name), pipeline.PackPrefix))
		if declared.Passes[firstWriter].After != manifest.AfterTone {
			return AsLight
		}
	case format == pipeline.Color16F && name != pipeline.Shifts:
		return AsLight
	}
	return AsColor
}
