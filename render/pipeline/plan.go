package pipeline

import "slices"

// Plan is the passes that one frame runs and the buffers that they need.
// It is made anew for each frame, and keeps its memory so that this allocates nothing.
type Plan struct {
	// Passes are in the order in which they run.
	Passes []*Pass
	// Buffers is those that need memory of their own.
	Buffers []Buffer

	pipeline   *Pipeline
	dimensions Dimensions
	// needed is the buffers whose contents reach Output.
	needed []BufferName
	shared []sharing
}

// sharing says that a buffer lives in the memory of another.
type sharing struct{ buffer, home BufferName }

// Make plans a frame of a pipeline that has passed its Check.
//
// It leaves out the passes whose conditions do not hold, those whose results nothing uses, and the moves between
// buffers that can share their memory. In the quick pipeline that often leaves no buffer but Output.
func (p *Plan) Make(pipeline *Pipeline, frame Conditions, dimensions Dimensions) {
	p.pipeline = pipeline
	p.dimensions = dimensions
	p.choosePasses(frame)
	p.shared = p.shared[:0]
	for i := len(p.Passes) - 1; i >= 0; i-- {
		if p.shareInsteadOfMoving(p.Passes[i]) {
			p.Passes = slices.Delete(p.Passes, i, i+1)
		}
	}
	p.listBuffers()
}

// choosePasses works back from Output, so that it knows what is needed by the time that it meets a pass.
func (p *Plan) choosePasses(frame Conditions) {
	p.Passes = p.Passes[:0]
	p.needed = append(p.needed[:0], Output)
	for i := len(p.pipeline.Passes) - 1; i >= 0; i-- {
		pass := &p.pipeline.Passes[i]
		if !pass.runsWith(frame) || !slices.ContainsFunc(p.needed, pass.Writes.has) {
			continue
		}
		p.Passes = append(p.Passes, pass)
		p.need(pass.Source())
		p.need(pass.Writes.Color)
		p.need(pass.Writes.Depth)
		for _, read := range pass.Reads {
			p.need(read.Buffer)
			p.need(read.Otherwise)
		}
	}
	slices.Reverse(p.Passes)
}

func (p *Plan) need(name BufferName) {
	if name != "" && !slices.Contains(p.needed, name) {
		p.needed = append(p.needed, name)
	}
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
	for _, pass := range p.Passes {
		if pass.Writes.Color != color {
			continue
		}
		// Samples resolve only into a buffer of the same format, and that of a window is the system's choice.
		if pass.Source() != "" && p.Storage(pass.Source()).Samples > 1 {
			return false
		}
		if pass.Writes.Depth != "" {
			depth = pass.Writes.Depth
		}
	}
	if slices.ContainsFunc(p.Passes, func(pass *Pass) bool { return needsOwnMemory(pass, color, depth) }) {
		return false
	}
	if depth != "" {
		p.shared = append(p.shared, sharing{depth, Output})
	}
	return true
}

// needsOwnMemory reports whether a pass does something with a colour buffer, or with its depth, that Output does not allow.
func needsOwnMemory(pass *Pass, color, depth BufferName) bool {
	pair := Target{Color: color, Depth: depth}
	for _, read := range pass.Reads {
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
		if p.Home(b.Name) == b.Name && p.isWritten(b.Name, p.Passes) {
			p.Buffers = append(p.Buffers, b)
		}
	}
}

// isWritten reports whether one of some passes writes the memory of a buffer, under any name.
func (p *Plan) isWritten(name BufferName, passes []*Pass) bool {
	home := p.Home(name)
	return slices.ContainsFunc(passes, func(pass *Pass) bool {
		return p.Home(pass.Writes.Color) == home || p.Home(pass.Writes.Depth) == home
	})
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
	earlier := p.Passes[:slices.Index(p.Passes, pass)]
	if read.Otherwise == "" || p.isWritten(read.Buffer, earlier) {
		return p.Home(read.Buffer)
	}
	return p.Home(read.Otherwise)
}

// Draws reports whether one of the plan's passes draws some geometry.
func (p *Plan) Draws(g Geometry) bool {
	return slices.ContainsFunc(p.Passes, func(pass *Pass) bool { return pass.Draw == g })
}
