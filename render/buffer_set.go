package render

import (
	"slices"

	"github.com/go-gl/gl/v4.1-core/gl"

	"voxelcade/render/pipeline"
)

// namedBuffer is the memory behind a pipeline.Buffer.
type namedBuffer struct {
	// Passes draw into current. If the buffer has history, the two change places at the start of each frame.
	current, previous *buffer
	// snapshot is a copy of current with one sample, for a pass that cannot read current itself. It is made on demand.
	snapshot         *buffer
	hasFreshSnapshot bool
	// wasDrawn says that current was drawn into during the last frame of its set.
	wasDrawn bool
	// lastUsedFrame counts as device.frameNumber does.
	lastUsedFrame uint64
}

// noteDrawn must follow each change to current.
func (b *namedBuffer) noteDrawn() {
	b.hasFreshSnapshot = false
	b.current.hasStaleMipmaps = true
	b.wasDrawn = true
}

// bufferSet keeps buffers from frame to frame, with a framebuffer for each way in which they have been drawn into.
// The zero value is empty.
type bufferSet struct {
	buffers  map[pipeline.BufferName]*namedBuffer
	surfaces map[attachments]surface
}

// require makes a buffer ready for a new frame. It keeps the one of that name, if that has the right storage.
func (s *bufferSet) require(declared pipeline.Buffer, storage pipeline.Storage, frameNumber uint64) {
	if s.buffers == nil {
		s.buffers = map[pipeline.BufferName]*namedBuffer{}
		s.surfaces = map[attachments]surface{}
	}
	b := s.buffers[declared.Name]
	if b == nil || b.current.storage != storage {
		s.remove(declared.Name)
		b = &namedBuffer{current: newBuffer(storage)}
		s.buffers[declared.Name] = b
	}
	b.lastUsedFrame = frameNumber
	if declared.History {
		s.turnOver(b)
	}
}

// turnOver makes what a buffer holds its last frame. If that frame did not draw it, the history starts from zeros.
func (s *bufferSet) turnOver(b *namedBuffer) {
	if b.previous == nil {
		b.previous = newBuffer(b.current.storage)
		s.clear(b.previous)
	}
	b.current, b.previous = b.previous, b.current
	if !b.wasDrawn {
		s.clear(b.previous)
		s.clear(b.current)
	}
}

// zeros is what a buffer is cleared to. It is a variable of its own, because cgo would have a local one allocated.
var zeros [4]float32

func (s *bufferSet) clear(b *buffer) {
	s.surfaceOf(attachmentsOf(b)).bind()
	setDrawState(&plainState)
	gl.ClearBufferfv(gl.COLOR, 0, &zeros[0])
	b.hasStaleMipmaps = true
}

// forgetLastFrame has every history that the next frame asks for start from zeros, unless it is drawn before then.
func (s *bufferSet) forgetLastFrame() {
	for _, b := range s.buffers {
		b.wasDrawn = false
	}
}

// expire frees the buffers that no plan has had for a while. One that comes and goes, such as a black hole's, stays.
func (s *bufferSet) expire(frameNumber uint64) {
	for name, b := range s.buffers {
		if b.lastUsedFrame+lingerFrames < frameNumber {
			s.remove(name)
		}
	}
}

func (s *bufferSet) remove(name pipeline.BufferName) {
	named := s.buffers[name]
	if named == nil {
		return
	}
	for _, b := range [...]*buffer{named.current, named.previous, named.snapshot} {
		if b != nil {
			s.freeWithSurfaces(b)
		}
	}
	delete(s.buffers, name)
}

func (s *bufferSet) freeWithSurfaces(b *buffer) {
	for parts, surface := range s.surfaces {
		if parts.depth == b || slices.Contains(parts.colors[:], b) {
			surface.free()
			delete(s.surfaces, parts)
		}
	}
	b.free()
}

func (s *bufferSet) free() {
	for name := range s.buffers {
		s.remove(name)
	}
}

func (s *bufferSet) surfaceOf(parts attachments) surface {
	if _, made := s.surfaces[parts]; !made {
		s.surfaces[parts] = newSurface(parts)
	}
	return s.surfaces[parts]
}
