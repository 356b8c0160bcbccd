package render

import (
	"time"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// Pass is one step of drawing a frame.
type Pass uint8

const (
	uploadPass Pass = iota
	shadowPass
	opaquePass
	skyPass
	translucentPass
	glowPass
	bloomPass
	finishPass
	effectPass
	canvasPass
	// Passes is how many there are.
	Passes
)

var passNames = [Passes]string{"upload", "shadows", "opaque", "sky", "translucent", "glow", "bloom", "finish", "effect", "canvas"}

func (p Pass) String() string { return passNames[p] }

// Times is how long each pass took, summed over a frame and the pictures in it.
type Times [Passes]time.Duration

// Total returns their sum.
func (t *Times) Total() (sum time.Duration) {
	for _, d := range t {
		sum += d
	}
	return sum
}

// Times returns how long the last frame's passes kept the calling thread, and how long
// they kept the GPU in the last frame that it has finished with TimeGPU set. It never waits.
func (r *Renderer) Times() (cpu, gpu Times) {
	r.timer.collect()
	return r.timer.cpu, r.timer.gpu
}

// queries is the GPU's timings of one frame, which come some frames later.
type queries struct {
	ids    []uint32
	passes []Pass // of as many of them as are in use
}

// timer times the passes, and names them for a graphics debugger.
type timer struct {
	labels, software bool
	cpu, gpu         Times

	timesGPU bool
	pass     Pass // or Passes, between frames
	since    time.Time
	frames   [5]queries // a ring
	next     int
	answer   uint64 // kept here so that it is not allocated
}

func (t *timer) start(timesGPU bool) {
	t.collect()
	t.cpu = Times{}
	t.pass = Passes
	t.timesGPU = timesGPU && len(t.frames[t.next].passes) == 0 // a GPU that is further behind than the ring misses a frame
	if t.timesGPU && t.software {
		gl.Finish()
		t.gpu = Times{}
	}
}

// enter ends the pass that is running, and starts another.
func (t *timer) enter(p Pass) {
	if p == t.pass {
		return
	}
	t.leave()
	t.pass, t.since = p, time.Now()
	if t.labels {
		gl.PushDebugGroup(gl.DEBUG_SOURCE_APPLICATION, uint32(p), int32(len(passNames[p])), bytesOf(passNames[p]))
	}
	if q := &t.frames[t.next]; t.timesGPU && !t.software {
		if len(q.passes) == len(q.ids) {
			q.ids = append(q.ids, generate(gl.GenQueries))
		}
		gl.BeginQuery(gl.TIME_ELAPSED, q.ids[len(q.passes)])
		q.passes = append(q.passes, p)
	}
}

func (t *timer) leave() {
	if t.pass == Passes {
		return
	}
	t.cpu[t.pass] += time.Since(t.since)
	switch {
	case !t.timesGPU:
	case t.software: // it draws every pass into one tile before the next tile, so its queries mean nothing
		gl.Finish()
		t.gpu[t.pass] += time.Since(t.since)
	default:
		gl.EndQuery(gl.TIME_ELAPSED)
	}
	t.pass = Passes
	if t.labels {
		gl.PopDebugGroup()
	}
}

func (t *timer) stop() {
	t.leave()
	if t.timesGPU {
		t.next = (t.next + 1) % len(t.frames)
	}
}

// collect reads the queries that are ready, oldest first.
func (t *timer) collect() {
	for age := range t.frames {
		q := &t.frames[(t.next+age)%len(t.frames)]
		if len(q.passes) == 0 {
			continue
		}
		if t.query(q.ids[len(q.passes)-1], gl.QUERY_RESULT_AVAILABLE) == gl.FALSE {
			return
		}
		t.gpu = Times{}
		for i, p := range q.passes {
			t.gpu[p] += time.Duration(t.query(q.ids[i], gl.QUERY_RESULT))
		}
		q.passes = q.passes[:0]
	}
}

func (t *timer) query(id, what uint32) uint64 {
	gl.GetQueryObjectui64v(id, what, &t.answer)
	return t.answer
}

func (t *timer) free() {
	for _, q := range t.frames {
		if len(q.ids) > 0 {
			release(gl.DeleteQueries, q.ids...)
		}
	}
}
