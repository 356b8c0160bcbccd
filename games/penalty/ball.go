package penalty

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/render/draw"
)

// panels returns the corners of the twelve pentagons and twenty hexagons of a truncated icosahedron, on the unit sphere.
func panels() (all [][]mgl64.Vec3) {
	var tips []mgl64.Vec3
	for i := range 12 {
		var v mgl64.Vec3
		v[i/4], v[(i/4+1)%3] = float64(1-i&2), math.Phi*float64(1-i%2*2)
		tips = append(tips, v)
	}
	joined := func(a, b int) bool { return a != b && tips[a].Sub(tips[b]).Len() < 2.1 }
	cut := func(a, b int) mgl64.Vec3 { return tips[a].Mul(2).Add(tips[b]).Normalize() }
	for a := range tips {
		var pentagon []mgl64.Vec3
		for b := range tips {
			if !joined(a, b) {
				continue
			}
			pentagon = append(pentagon, cut(a, b))
			for c := b + 1; c < len(tips) && a < b; c++ {
				if joined(a, c) && joined(b, c) {
					all = append(all, []mgl64.Vec3{cut(a, b), cut(b, a), cut(b, c), cut(c, b), cut(c, a), cut(a, c)})
				}
			}
		}
		all = append(all, pentagon)
	}
	return all
}

// ballModel returns a ball of radius 1 in a design. Each panel is a fan inside a band, and then a seam.
func ballModel(design string, color, accent draw.Color) *draw.Model {
	m := new(draw.Model)
	triangle := func(c draw.Color, corners ...mgl64.Vec3) {
		for _, p := range corners {
			at := draw.Vec32(p.Normalize())
			m.Indices = append(m.Indices, uint32(len(m.Vertices)))
			m.Vertices = append(m.Vertices, draw.Vertex{Position: at, Normal: at, Color: c})
		}
	}
	for _, corners := range panels() {
		var middle mgl64.Vec3
		for _, c := range corners {
			middle = middle.Add(c)
		}
		middle = middle.Normalize()
		first := corners[0].Sub(middle)
		angle := func(p mgl64.Vec3) float64 { return math.Atan2(middle.Dot(first.Cross(p)), first.Dot(p.Sub(middle))) }
		slices.SortFunc(corners, func(a, b mgl64.Vec3) int { return cmp.Compare(angle(a), angle(b)) })
		in := func(p mgl64.Vec3, share float64) mgl64.Vec3 { return middle.Add(p.Sub(middle).Mul(share)) }
		for i, a := range corners {
			b := corners[(i+1)%len(corners)]
			pentagon := len(corners) == 5
			fan, band, notch := color, color, 0.6
			switch {
			case design == "classic" && pentagon, design == "hoops" && int(3.4*(middle[1]+1))%2 == 1, design == "swirl" && i%2 == 0 && !pentagon:
				fan, band = accent, accent
			case design == "stars" && pentagon:
				fan, notch = accent, 0.42
			case design == "stars":
				band = color.Mix(accent, 0.08)
			}
			const seam = 0.93
			between := in(a.Add(b).Mul(0.5), notch)
			triangle(fan, middle, in(a, seam), between, middle, between, in(b, seam))
			triangle(band, in(a, seam), in(b, seam), between)
			triangle(color.Mix(accent, 0.5).Scale(0.45), in(a, seam), a, b, in(a, seam), b, in(b, seam))
		}
	}
	return m
}
