package vox

// transform is one of the 48 turns and mirrorings of a cube, and then a translation.
// Along each axis, it takes a point p to sign[axis]*p[sourceAxis[axis]] + translation[axis].
type transform struct {
	sourceAxis  [3]int8
	sign        [3]int8
	translation [3]int64
}

var identity = transform{sourceAxis: [3]int8{0, 1, 2}, sign: [3]int8{1, 1, 1}}

// zUpToYUp takes (x, y, z) to (x, z, -y). That is a turn; a bare swap would mirror the model.
var zUpToYUp = transform{sourceAxis: [3]int8{0, 2, 1}, sign: [3]int8{1, 1, -1}}

// after returns the transform that applies inner, and then t.
func (t *transform) after(inner transform) transform {
	var both transform
	for axis, source := range t.sourceAxis {
		both.sourceAxis[axis] = inner.sourceAxis[source]
		both.sign[axis] = t.sign[axis] * inner.sign[source]
		both.translation[axis] = int64(t.sign[axis])*inner.translation[source] + t.translation[axis]
	}
	return both
}

// coordinate returns where along an axis a voxel lands, given where it was along that axis's source.
// A voxel is named by its lowest corner, which mirroring makes its highest.
func (t *transform) coordinate(axis int, along int64) int64 {
	if t.sign[axis] < 0 {
		return t.translation[axis] - along - 1
	}
	return t.translation[axis] + along
}
