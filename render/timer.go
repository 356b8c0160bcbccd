package render

import (
	"time"

	"github.com/go-gl/gl/v4.1-core/gl"

	"voxelcade/render/pipeline"
)

// Times is how long the passes of each phase took, summed over a frame and the pictures in it.
type Times [pipeline.Phases]time.Duration

// Total returns their sum.
func (t *Times) Total() (sum time.Duration) {
	for _, d := range t {
		sum += d
	}
	return sum
}

// Times returns how long the last frame's phases kept the calling thread, and how long
// they kept the GPU in the last frame that it has finished with TimeGPU set. It never waits.
func (r *Renderer) Times() (cpu, gpu Times) {
	r.timer.collect()
	return r.timer.cpu, r.timer.gpu
}

const (
	// framesInFlight is how far the GPU may fall behind before a frame goes untimed.
	framesInFlight = 5
	noPhase        = pipeline.Phases
)

// frameQueries is the GPU's timings of one frame, which come some frames later.
type frameQueries struct {
	ids []uint32
	// phases says what each query timed. It is empty once they have been read.
	phases []pipeline.Phase
	passes []string
}

// timer times the phases of a frame, and names them and their passes for a graphics debugger.
type timer struct {
	hasLabels, software  bool
	cpu, gpu             Times
	cpuByPass, gpuByPass PassTimes

	// These two are for the frame that is being drawn.
	timesGPU, timesPasses bool
	phase                 pipeline.Phase
	// pass is empty unless passes are timed.
	pass       string
	phaseStart time.Time

	ring [framesInFlight]frameQueries
	// next is the place in the ring of the frame that is being drawn, and so also of the oldest.
	next int
	// queryResult is kept here so that it is not allocated.
	queryResult uint64
}

func (t *timer) init(info *Info) {
	t.hasLabels = info.uses(debugExtension)
	t.software = info.Software()
}

func (t *timer) free() {
	for _, queries := range t.ring {
		if len(queries.ids) > 0 {
			release(gl.DeleteQueries, queries.ids...)
		}
	}
}

func (t *timer) startFrame(timeGPU, timePasses bool) {
	t.collect()
	t.cpu = Times{}
	t.cpuByPass = t.cpuByPass[:0]
	t.timesPasses = timePasses
	t.phase = noPhase
	t.timesGPU = timeGPU && len(t.ring[t.next].phases) == 0
	if t.timesGPU && t.software {
		gl.Finish()
		t.gpu = Times{}
		t.gpuByPass = t.gpuByPass[:0]
	}
}

func (t *timer) endFrame() {
	t.leave()
	if t.timesGPU {
		t.next = (t.next + 1) % framesInFlight
	}
}

// enter ends the phase that is running, and starts another.
func (t *timer) enter(phase pipeline.Phase) { t.enterPass(phase, phase.String()) }

// enterPass is enter, unless passes are timed one by one.
func (t *timer) enterPass(phase pipeline.Phase, pass string) {
	if !t.timesPasses {
		pass = ""
	}
	if phase == t.phase && pass == t.pass {
		return
	}
	t.leave()
	t.pass = pass
	t.phase = phase
	t.phaseStart = time.Now()
	t.pushLabel(phase.String())
	if t.timesGPU && !t.software {
		queries := &t.ring[t.next]
		if len(queries.phases) == len(queries.ids) {
			queries.ids = append(queries.ids, generate(gl.GenQueries))
		}
		gl.BeginQuery(gl.TIME_ELAPSED, queries.ids[len(queries.phases)])
		queries.phases = append(queries.phases, phase)
		queries.passes = append(queries.passes, pass)
	}
}

func (t *timer) leave() {
	if t.phase == noPhase {
		return
	}
	t.cpu[t.phase] += time.Since(t.phaseStart)
	t.cpuByPass.Add(t.pass, time.Since(t.phaseStart))
	if t.timesGPU && t.software {
		// A software driver draws every pass into one tile before the next tile, so its queries mean nothing.
		gl.Finish()
		t.gpu[t.phase] += time.Since(t.phaseStart)
		t.gpuByPass.Add(t.pass, time.Since(t.phaseStart))
	} else if t.timesGPU {
		gl.EndQuery(gl.TIME_ELAPSED)
	}
	t.phase = noPhase
	t.popLabel()
}

// pushLabel starts a group of calls that a graphics debugger shows under a name.
func (t *timer) pushLabel(name string) {
	if t.hasLabels {
		gl.PushDebugGroup(gl.DEBUG_SOURCE_APPLICATION, uint32(t.phase), int32(len(name)), bytesOf(name))
	}
}

func (t *timer) popLabel() {
	if t.hasLabels {
		gl.PopDebugGroup()
	}
}

// collect reads the queries that are ready, oldest first.
func (t *timer) collect() {
	for age := range framesInFlight {
		queries := &t.ring[(t.next+age)%framesInFlight]
		if len(queries.phases) == 0 {
			continue
		}
		last := queries.ids[len(queries.phases)-1]
		if t.query(last, gl.QUERY_RESULT_AVAILABLE) == gl.FALSE {
			return
		}
		t.gpu = Times{}
		t.gpuByPass = t.gpuByPass[:0]
		for i, phase := range queries.phases {
			took := time.Duration(t.query(queries.ids[i], gl.QUERY_RESULT))
			t.gpu[phase] += took
			t.gpuByPass.Add(queries.passes[i], took)
		}
		queries.phases = queries.phases[:0]
		queries.passes = queries.passes[:0]
	}
}

func (t *timer) query(id, what uint32) uint64 {
	gl.GetQueryObjectui64v(id, what, &t.queryResult)
	return t.queryResult
}
