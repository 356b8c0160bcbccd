package render

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/render/draw"
)

const (
	// searchWidth is how many places to each side of the expected one a thing is looked for, among its kind in the last frame.
	searchWidth = 12
	// Between two frames a thing moves at most this share of its distance from the eye. Past that, it is another thing.
	maxStepShare = 0.35
	// sameMetres is the step below which a match is taken without looking further.
	sameMetres = 1e-3
)

// tracker finds where the things of a frame were in the frame before, which gives their motion.
//
// A frame lists its things afresh and names none of them. But things of one kind keep roughly their order, and each
// moves little. So each is matched with the nearest of those that had about its place in the list. The zero value is empty.
type tracker[Kind comparable] struct {
	kinds map[Kind]*trackedKind
	// eyeShift is how far the eye has moved since the last frame.
	eyeShift mgl32.Vec3
}

// trackedKind is the matrices of the things of one kind, each into the space of its own frame's eye.
type trackedKind struct {
	last, now []mgl32.Mat4
	// expected is the index in last that the next thing most likely had.
	expected int
}

// forget has the next frame match nothing.
func (t *tracker[Kind]) forget() { clear(t.kinds) }

// begin starts a frame, whose eye has moved some way since the last.
func (t *tracker[Kind]) begin(eyeShift mgl32.Vec3) {
	if t.kinds == nil {
		t.kinds = map[Kind]*trackedKind{}
	}
	t.eyeShift = eyeShift
	for kind, tracked := range t.kinds {
		if len(tracked.now) == 0 {
			delete(t.kinds, kind)
			continue
		}
		tracked.last, tracked.now = tracked.now, tracked.last[:0]
		tracked.expected = 0
	}
}

// recall takes the matrix of the frame's next thing, and returns the one that it had in the last frame.
// A thing that is new is taken to have stood where it is.
func (t *tracker[Kind]) recall(kind Kind, toEye mgl32.Mat4) mgl32.Mat4 {
	tracked := t.kinds[kind]
	if tracked == nil {
		tracked = new(trackedKind)
		t.kinds[kind] = tracked
	}
	tracked.now = append(tracked.now, toEye)
	if index, found := tracked.match(&toEye, t.eyeShift); found {
		tracked.expected = index + 1
		return tracked.last[index]
	}
	return mgl32.Translate3D(t.eyeShift.Elem()).Mul4(toEye)
}

// match returns the index in the last frame of the thing that is most like one of this frame.
func (k *trackedKind) match(toEye *mgl32.Mat4, eyeShift mgl32.Vec3) (index int, found bool) {
	if k.expected < len(k.last) && step(&k.last[k.expected], toEye, eyeShift) < sameMetres {
		return k.expected, true
	}
	least := maxStepShare * toEye.Col(3).Vec3().Len()
	for i := max(k.expected-searchWidth, 0); i < min(k.expected+searchWidth+1, len(k.last)); i++ {
		if metres := step(&k.last[i], toEye, eyeShift); metres < least {
			least = metres
			index = i
			found = true
		}
	}
	return index, found
}

// step returns about how far a thing would have moved between two matrices. That is measured
// against the world or against the eye, whichever is less, because a hand goes along with the eye.
func step(last, now *mgl32.Mat4, eyeShift mgl32.Vec3) float32 {
	change := now.Sub(*last)
	againstEye := change.Col(3).Vec3()
	againstWorld := againstEye.Add(eyeShift)
	// Turning and growing tell apart the things that share an origin, such as the bones of one body.
	turned := change.Col(0).Len() + change.Col(1).Len() + change.Col(2).Len()
	return min(againstEye.Len(), againstWorld.Len()) + turned/3
}

// recallTransforms sends the GPU the matrix that each instance of a frame had in the last one.
func (r *modelRenderer) recallTransforms(tracked *tracker[*draw.Model], c *currentFrame) {
	r.lastToEye = r.lastToEye[:0]
	if !c.hasMotion() || len(c.Instances) == 0 {
		tracked.forget()
		return
	}
	tracked.begin(draw.Vec32(c.history.eyeShift()))
	for i := range c.Instances {
		r.lastToEye = append(r.lastToEye, tracked.recall(c.Instances[i].Model, r.instances[r.firstInstance+i].toEye))
	}
	r.uploadLastTransforms()
}

// recallTransforms gives each moved volume of a frame the matrix that it had in the last one.
func (r *voxelRenderer) recallTransforms(tracked *tracker[*draw.Materials], c *currentFrame) {
	if !c.hasMotion() {
		tracked.forget()
		return
	}
	tracked.begin(draw.Vec32(c.history.eyeShift()))
	for i := range r.volumes {
		if volume := &r.volumes[i]; volume.isMoved {
			volume.lastToEye = tracked.recall(volume.Materials, volume.toEye)
		}
	}
}
