package pipeline

import (
	"slices"

	"voxelcade/shaders"
)

// Plan is the passes that one frame runs and the buffers that they need.
// It is made anew for each frame, and keeps its memory so that this allocates nothing.
type Plan struct {
	// Steps are in the order in which they run.
	Steps []Step
	// Buffers is those that need memory of their own. One has History only if a step reads its last frame.
	Buffers []Buffer

	pipeline   *Pipeline
	dimensions Dimensions
	// needed is the buffers whose contents reach Output, and kept is those of them that reach it in the next frame.
	needed, kept []BufferName
	shared       []sharing
	// inputs is the memory behind the Inputs of the steps.
	inputs []Read
}

// Step is a pass of a plan.
type Step struct {
	*Pass
	// Inputs is those of its Reads that it uses.
	Inputs []Read
}

// Samplers says which inputs programs use, so that nothing is drawn or kept for the others.
type Samplers interface {
	HasSampler(program *shaders.Program, name string) bool
}

// sharing says that a buffer lives in the memory of another.
type sharing struct{ buffer, home BufferName }

// Make plans a frame of a pipeline that has passed its Check.
//
// It leaves out the passes whose conditions do not hold, those whose results nothing uses, and the moves between
// buffers that can share their memory. In the quick pipeline that often leaves no buffer but Output.
func (p *Plan) Make(pipeline *Pipeline, frame Conditions, dimensions Dimensions, samplers Samplers) {
	p.pipeline = pipeline
	p.dimensions = dimensions
	// A pass that reads a last frame makes the later passes that write it needed, and those may read last frames too.
	p.kept = p.kept[:0]
	for known := -1; known < len(p.kept); {
		known = len(p.kept)
		p.choosePasses(frame, samplers)
	}
	p.shared = p.shared[:0]
	for i := len(p.Steps) - 1; i >= 0; i-- {
		if p.shareInsteadOfMoving(p.Steps[i].Pass) {
			p.Steps = slices.Delete(p.Steps, i, i+1)
		}
	}
	p.listBuffers()
}

// choosePasses works back from Output, so that it knows what is needed by the time that it meets a pass.
func (p *Plan) choosePasses(frame Conditions, samplers Samplers) {
	p.Steps = p.Steps[:0]
	p.inputs = p.inputs[:0]
	p.needed = append(p.needed[:0], Output)
	p.needed = append(p.needed, p.kept...)
	for i := len(p.pipeline.Passes) - 1; i >= 0; i-- {
		pass := &p.pipeline.Passes[i]
		if !pass.runsWith(frame) || !slices.ContainsFunc(p.needed, pass.Writes.has) {
			continue
		}
		step := Step{Pass: pass, Inputs: p.inputsOf(pass, samplers)}
		p.Steps = append(p.Steps, step)
		p.needed = with(p.needed, pass.Source())
		for _, name := range pass.Writes.Names() {
			p.needed = with(p.needed, name)
		}
		for _, read := range step.Inputs {
			if read.Previous {
				p.kept = with(p.kept, read.Buffer)
				continue
			}
			p.needed = with(p.needed, read.Buffer)
			p.needed = with(p.needed, read.Otherwise)
		}
	}
	slices.Reverse(p.Steps)
}

// inputsOf returns the reads that a pass uses. Geometry has many programs, so it is given them all.
func (p *Plan) inputsOf(pass *Pass, samplers Samplers) []Read {
	if pass.Program == nil {
		return pass.Reads
	}
	first := len(p.inputs)
	for _, read := range pass.Reads {
		if samplers.HasSampler(pass.Program, read.Sampler) {
			p.inputs = append(p.inputs, read)
		}
	}
	return p.inputs[first:]
}

// with returns a set of names with one more, unless that is "".
func with(names []BufferName, name BufferName) []BufferName {
	if name == "" || slices.Contains(names, name) {
		return names
	}
	return append(names, name)
}

// shareInsteadOfMoving has the source of a move live in its target, and reports whether that could be done.
func (p *Plan) shareInsteadOfMoving(pass *Pass) bool {
	if pass.Move == "" || p.Home(pass.Move) != pass.Move {
		return false
	}
	home := p.Home(pass.Writes.only())
	if p.Storage(pass.Move) != p.Storage(home) {
		return false
	}
	if home == Output && !p.drawIntoOutput(pass.Move) {
		return false
	}
	p.shared = append(p.shared, sharing{pass.Move, home})
	return true
}

// drawIntoOutput reports whether a colour buffer can live in Output. If so, it has the depth buffer that goes with it live there too.
func (p *Plan) drawIntoOutput(color BufferName) bool {
	var depth BufferName
	for _, pass := range p.Steps {
		if !pass.Writes.has(color) {
			continue
		}
		if pass.Writes.HasMore() {
			return false
		}
		// Samples resolve only into a buffer of the same format, and that of a window is the system's choice.
		if pass.Source() != "" && p.Storage(pass.Source()).Samples > 1 {
			return false
		}
		if pass.Writes.Depth != "" {
			depth = pass.Writes.Depth
		}
	}
	if slices.ContainsFunc(p.Steps, func(step Step) bool { return needsOwnMemory(step, color, depth) }) {
		return false
	}
	if depth != "" {
		p.shared = append(p.shared, sharing{depth, Output})
	}
	return true
}

// needsOwnMemory reports whether a pass does something with a colour buffer, or with its depth, that Output does not allow.
func needsOwnMemory(pass Step, color, depth BufferName) bool {
	pair := Target{Color: color, Depth: depth}
	for _, read := range pass.Inputs {
		if pair.has(read.Buffer) || pair.has(read.Otherwise) {
			return true
		}
	}
	if depth == "" {
		return false
	}
	drawsOneWithAnother := pass.Writes.Depth != "" && pass.Writes != pair && (pass.Writes.has(color) || pass.Writes.has(depth))
	return pass.Source() == depth || drawsOneWithAnother
}

func (p *Plan) listBuffers() {
	p.Buffers = p.Buffers[:0]
	for _, b := range p.pipeline.Buffers {
		if p.Home(b.Name) != b.Name {
			continue
		}
		b.History = slices.ContainsFunc(p.kept, func(name BufferName) bool { return p.Home(name) == b.Name })
		if b.History || p.isWritten(b.Name, p.Steps) {
			p.Buffers = append(p.Buffers, b)
		}
	}
}

// isWritten reports whether one of some steps writes the memory of a buffer, under any name.
func (p *Plan) isWritten(name BufferName, steps []Step) bool {
	home := p.Home(name)
	return slices.ContainsFunc(steps, func(step Step) bool { return p.Writes(step.Pass, home) })
}

// Writes reports whether a pass writes the memory of a buffer that is its own home.
func (p *Plan) Writes(pass *Pass, home BufferName) bool {
	for _, name := range pass.Writes.Names() {
		if name != "" && p.Home(name) == home {
			return true
		}
	}
	return false
}

// Home returns the buffer in whose memory a buffer lives. That is mostly the buffer itself.
func (p *Plan) Home(name BufferName) BufferName {
	for _, s := range p.shared {
		if s.buffer == name {
			return s.home
		}
	}
	return name
}

// Storage returns the memory that a buffer takes in this frame.
func (p *Plan) Storage(name BufferName) Storage {
	b, _ := p.pipeline.Buffer(name)
	return b.Storage(p.dimensions)
}

// Input returns the home of the buffer that a read of one of the plan's passes gets, or Blank.
func (p *Plan) Input(pass *Pass, read Read) BufferName {
	if read.Otherwise == "" {
		return p.Home(read.Buffer)
	}
	index := slices.IndexFunc(p.Steps, func(step Step) bool { return step.Pass == pass })
	if p.isWritten(read.Buffer, p.Steps[:index]) {
		return p.Home(read.Buffer)
	}
	return p.Home(read.Otherwise)
}

// Draws reports whether one of the plan's passes draws some geometry.
func (p *Plan) Draws(g Geometry) bool {
	return slices.ContainsFunc(p.Steps, func(step Step) bool { return step.Draw == g })
}

// KeepsHistory reports whether the picture depends on the frame before.
func (p *Plan) KeepsHistory() bool { return len(p.kept) > 0 }
