package vox

import (
	"cmp"
	"math"
	"slices"

	"github.com/lucasb-eyer/go-colorful"

	"voxelcade/world"
)

// bytePalette is a model's materials as a format with one byte a voxel needs them.
type bytePalette struct {
	// indexOf is indexed by the model's materials, and materials by its values. Air stays 0.
	indexOf   []byte
	materials []Material
}

// bytePalette keeps the model's own numbers if they fit. Otherwise it numbers
// the materials that are used, and if those are still too many, the most alike share a number.
func (m *Model) bytePalette() bytePalette {
	palette := bytePalette{indexOf: make([]byte, max(len(m.Materials), 1))}
	if len(m.Materials) <= colorIndices {
		for index := range palette.indexOf {
			palette.indexOf[index] = byte(index)
		}
		palette.materials = m.Materials
		return palette
	}
	palette.materials = make([]Material, 1, colorIndices)
	for _, cluster := range clusterSwatches(m.swatches(), colorIndices-1) {
		for _, member := range cluster.members {
			palette.indexOf[member.material] = byte(len(palette.materials))
		}
		palette.materials = append(palette.materials, cluster.blend(m.Materials))
	}
	return palette
}

// likeness is a point in a space in which materials that look alike are near: a colour in CIE L*a*b*, and then
// whether it is glass, metal or a light. Those three count for so much that they are the last to be mixed.
type likeness [6]float64

// swatch is a material that some voxel has.
type swatch struct {
	material world.Material
	likeness likeness
	// weight grows more slowly than the count of voxels, so that rock underground does not take every colour from a small house.
	weight float64
}

func (m *Model) swatches() []swatch {
	const kindWeight = 100
	counts := make([]int64, len(m.Materials))
	for _, chunk := range m.chunks {
		for index := range world.ChunkVolume {
			counts[chunk.at(index)]++
		}
	}
	var swatches []swatch
	for number := 1; number < len(counts); number++ {
		if counts[number] == 0 {
			continue
		}
		material := &m.Materials[number]
		s := swatch{material: world.Material(number), weight: math.Sqrt(float64(counts[number]))}
		s.likeness[0], s.likeness[1], s.likeness[2] = material.srgb().Lab()
		for i, isOfKind := range [...]bool{material.Glass(), material.Metal > 0, material.Emission > 0} {
			if isOfKind {
				s.likeness[3+i] = kindWeight
			}
		}
		swatches = append(swatches, s)
	}
	return swatches
}

// cluster is some swatches that are to share a colour.
type cluster struct {
	members []swatch
	mean    likeness
	// spread is the weighted sum of squared distances from the mean, along the axis on which that is greatest.
	spread float64
	axis   int
}

func newCluster(members []swatch) cluster {
	c := cluster{members: members}
	var weight float64
	for _, member := range members {
		weight += member.weight
	}
	for axis := range c.mean {
		for _, member := range members {
			c.mean[axis] += member.likeness[axis] * member.weight / weight
		}
		var spread float64
		for _, member := range members {
			distance := member.likeness[axis] - c.mean[axis]
			spread += member.weight * distance * distance
		}
		if spread > c.spread {
			c.spread = spread
			c.axis = axis
		}
	}
	if len(members) == 1 {
		// It cannot be split, whatever the rounding of its mean.
		c.spread = -1
	}
	return c
}

// clusterSwatches splits the cluster with the greatest spread at its mean, until there are enough or each has one member.
func clusterSwatches(swatches []swatch, most int) []cluster {
	if len(swatches) == 0 {
		return nil
	}
	clusters := []cluster{newCluster(swatches)}
	for len(clusters) < min(most, len(swatches)) {
		widest := 0
		for i := range clusters {
			if clusters[i].spread > clusters[widest].spread {
				widest = i
			}
		}
		lower, upper := clusters[widest].split()
		clusters[widest] = newCluster(lower)
		clusters = append(clusters, newCluster(upper))
	}
	return clusters
}

// split leaves at least one member on each side.
func (c *cluster) split() (lower, upper []swatch) {
	slices.SortStableFunc(c.members, func(a, b swatch) int { return cmp.Compare(a.likeness[c.axis], b.likeness[c.axis]) })
	firstUpper := 1
	for firstUpper < len(c.members)-1 && c.members[firstUpper].likeness[c.axis] <= c.mean[c.axis] {
		firstUpper++
	}
	return c.members[:firstUpper], c.members[firstUpper:]
}

// blend returns the commonest member's material in the mean colour.
func (c *cluster) blend(materials []Material) Material {
	commonest := slices.MaxFunc(c.members, func(a, b swatch) int { return cmp.Compare(a.weight, b.weight) })
	blended := materials[commonest.material]
	if len(c.members) > 1 {
		blended.Color = opaque(colorful.Lab(c.mean[0], c.mean[1], c.mean[2]).Clamped().RGB255())
	}
	return blended
}
