package rehearsal

import (
	"image"
	"testing"

	"voxelcade/render/draw"
	"voxelcade/render/pipeline"
	"voxelcade/shaders"
)

// everySampler takes each program to read all that its pass offers.
type everySampler struct{}

func (everySampler) HasSampler(*shaders.Program, string) bool { return true }

// A pass that no step turns on would compile its programs in the middle of play.
func TestTheStepsRunEveryPassOfBothPipelines(t *testing.T) {
	scene := image.Pt(32, 32)
	dimensions := pipeline.Dimensions{Scene: scene, Resolved: scene, Output: image.Pt(64, 64), ShadowEdge: 16, Samples: 4}
	for _, kind := range []pipeline.Kind{pipeline.Quick, pipeline.Full} {
		ran := map[string]bool{}
		for _, step := range Steps(^draw.Features(0)) {
			var f draw.Frame
			f.Reset(64, 64)
			step(&f)
			for _, fromSettings := range []pipeline.Conditions{0, pipeline.FromSettings} {
				var plan pipeline.Plan
				plan.Make(kind.Pipeline(), pipeline.ConditionsOf(&f)|fromSettings, dimensions, everySampler{})
				for _, pass := range plan.Steps {
					ran[pass.Name] = true
				}
			}
		}
		for _, pass := range kind.Pipeline().Passes {
			// A move has no program, and may not be needed at all.
			// The lens is photo mode's, where the game stands still.
			if !ran[pass.Name] && pass.Move == "" && !pass.When.Has(pipeline.HasLens) {
				t.Errorf("no step runs the pass %q of pipeline %d", pass.Name, kind)
			}
		}
	}
}
