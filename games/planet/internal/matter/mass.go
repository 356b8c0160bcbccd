package matter

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/world"
)

// MassProperties describes a body as a whole.
type MassProperties struct {
	VoxelCount   int
	Mass         int64
	CentreOfMass mgl64.Vec3
	// MeanSquareDistance is that of the mass from its centre.
	MeanSquareDistance float64
	// No voxel lies further than FurthestDistance from the centre of mass.
	FurthestDistance float64
}

// MassProperties adds the chunks up, if they have changed.
func (b *Body) MassProperties() MassProperties {
	if !b.massIsValid {
		b.mass = sumMass(b.chunks)
		b.massIsValid = true
	}
	return b.mass
}

// sumMass moves each chunk's moments to the grid's origin by the parallel axis theorem, and adds them up.
func sumMass(chunks []*Chunk) MassProperties {
	// Even a single voxel has some size.
	const leastMeanSquare = 0.25
	var total MassProperties
	var firstMoment mgl64.Vec3
	var secondMoment float64
	for _, c := range chunks {
		mass := float64(c.mass)
		total.VoxelCount += c.VoxelCount
		total.Mass += c.mass
		secondMoment += float64(c.secondMoment)
		for axis := range 3 {
			offset := float64(c.At[axis]*world.ChunkSize) + 0.5
			local := float64(c.firstMoment[axis])
			firstMoment[axis] += local + offset*mass
			secondMoment += offset * (2*local + offset*mass)
		}
	}
	if total.Mass == 0 {
		return total
	}
	total.CentreOfMass = firstMoment.Mul(1 / float64(total.Mass))
	total.MeanSquareDistance = max(secondMoment/float64(total.Mass)-total.CentreOfMass.LenSqr(), leastMeanSquare)
	total.FurthestDistance = furthestCorner(chunks, total.CentreOfMass)
	return total
}

// furthestCorner returns the distance from a point to the furthest corner of any chunk's bounding box.
func furthestCorner(chunks []*Chunk, from mgl64.Vec3) float64 {
	furthestSquared := 0.0
	for _, c := range chunks {
		squared := 0.0
		for axis := range 3 {
			lo, hi := float64(c.boundsLo[axis]), float64(c.boundsHi[axis])
			reach := math.Abs(float64(c.At[axis]*world.ChunkSize)+(lo+hi)/2-from[axis]) + (hi-lo)/2
			squared += reach * reach
		}
		if squared > furthestSquared {
			furthestSquared = squared
		}
	}
	return math.Sqrt(furthestSquared)
}
