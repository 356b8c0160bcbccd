package doctor

import (
	"time"

	"voxelcade/internal/app"
	"voxelcade/render"
	"voxelcade/render/pipeline"
)

// timing is how a scene's demo ran in the window. All but the slowest frame are means.
type timing struct {
	frames         int
	frame, slowest time.Duration
	quads          int
	cpu, gpu       render.Times
}

// timeFrames plays on for as long as a scale allows, and for one frame at least.
//
// Timing its passes slows a software driver, so there that is done on one more frame, which does not count.
func timeFrames(d *app.Display, sample *app.Sample, s *scale) timing {
	software := d.Info().Software()
	d.TimeGPU = !software
	var sum timing
	for sum.frames < s.frames && sum.frame < s.frameTime {
		sum.add(sample.Frame())
	}
	t := sum.mean()
	if software {
		d.TimeGPU = true
		t.gpu = sample.Frame().GPU
	}
	d.TimeGPU = false
	return t
}

func (t *timing) add(f app.FrameTime) {
	t.frames++
	t.frame += f.Total
	t.slowest = max(t.slowest, f.Total)
	t.quads += f.Quads
	for p := range pipeline.Phases {
		t.cpu[p] += f.CPU[p]
		t.gpu[p] += f.GPU[p]
	}
}

func (t timing) mean() timing {
	frames := time.Duration(t.frames)
	t.frame /= frames
	t.quads /= t.frames
	for p := range pipeline.Phases {
		t.cpu[p] /= frames
		t.gpu[p] /= frames
	}
	return t
}
