package penalty

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/penalty/internal/kick"
	"voxelcade/render/draw"
)

// icosahedronVertices returns the twelve corners of an icosahedron whose edges are 2 long.
func icosahedronVertices() []mgl64.Vec3 {
	var vertices []mgl64.Vec3
	for axis := range 3 {
		for _, short := range [2]float64{1, -1} {
			for _, long := range [2]float64{math.Phi, -math.Phi} {
				var vertex mgl64.Vec3
				vertex[axis] = short
				vertex[(axis+1)%3] = long
				vertices = append(vertices, vertex)
			}
		}
	}
	return vertices
}

// ballPanel is a pentagon or a hexagon on the unit sphere. Its corners go anticlockwise from outside.
type ballPanel struct {
	middle  mgl64.Vec3
	corners []mgl64.Vec3
}

// newBallPanel takes the corners in any order.
func newBallPanel(corners ...mgl64.Vec3) ballPanel {
	var sum mgl64.Vec3
	for _, corner := range corners {
		sum = sum.Add(corner)
	}
	middle := sum.Normalize()
	reference := corners[0].Sub(middle)
	angleOf := func(corner mgl64.Vec3) float64 {
		return math.Atan2(middle.Dot(reference.Cross(corner)), reference.Dot(corner.Sub(middle)))
	}
	slices.SortFunc(corners, func(a, b mgl64.Vec3) int { return cmp.Compare(angleOf(a), angleOf(b)) })
	return ballPanel{middle: middle, corners: corners}
}

func (p *ballPanel) isPentagon() bool { return len(p.corners) == 5 }

// ballPanels cuts the corners off an icosahedron, a third of the way along each edge.
// Each of its twelve corners leaves a pentagon, and each of its twenty faces a hexagon.
func ballPanels() []ballPanel {
	vertices := icosahedronVertices()
	shareEdge := func(a, b int) bool { return a != b && vertices[a].Sub(vertices[b]).Len() < 2.1 }
	cut := func(near, far int) mgl64.Vec3 { return vertices[near].Mul(2).Add(vertices[far]).Normalize() }

	var panels []ballPanel
	for a := range vertices {
		for b := a + 1; b < len(vertices); b++ {
			for c := b + 1; c < len(vertices); c++ {
				if shareEdge(a, b) && shareEdge(b, c) && shareEdge(c, a) {
					panels = append(panels, newBallPanel(cut(a, b), cut(b, a), cut(b, c), cut(c, b), cut(c, a), cut(a, c)))
				}
			}
		}
		var pentagon []mgl64.Vec3
		for b := range vertices {
			if shareEdge(a, b) {
				pentagon = append(pentagon, cut(a, b))
			}
		}
		panels = append(panels, newBallPanel(pentagon...))
	}
	return panels
}

// wedgeStyle colours the slice of a panel that lies between its middle and one edge. The slices of a panel make
// a star, with a notch in it at each edge.
type wedgeStyle struct {
	star, notch draw.Color
	// notchAt is how far from the middle to the edge the notch begins.
	notchAt float64
}

func styleWedge(pattern string, panel *ballPanel, edge int, color, accent draw.Color) wedgeStyle {
	const usualNotch, deepNotch, hoopsPerRadius = 0.6, 0.42, 3.4
	var accented bool
	switch pattern {
	case "classic":
		accented = panel.isPentagon()
	case "hoops":
		accented = int(hoopsPerRadius*(panel.middle.Y()+1))%2 == 1
	case "swirl":
		accented = !panel.isPentagon() && edge%2 == 0
	case "stars":
		if panel.isPentagon() {
			return wedgeStyle{star: accent, notch: color, notchAt: deepNotch}
		}
		return wedgeStyle{star: color, notch: color.Mix(accent, 0.08), notchAt: usualNotch}
	}
	if accented {
		color = accent
	}
	return wedgeStyle{star: color, notch: color, notchAt: usualNotch}
}

// newBallModel returns a ball of radius 1, with a dark seam around each panel.
func newBallModel(pattern string, color, accent draw.Color) *draw.Model {
	const seamAt = 0.93
	seamColor := color.Mix(accent, 0.5).Scale(0.45)
	m := new(draw.Model)
	for _, panel := range ballPanels() {
		for edge, from := range panel.corners {
			to := panel.corners[(edge+1)%len(panel.corners)]
			style := styleWedge(pattern, &panel, edge, color, accent)
			innerFrom := kick.Lerp(panel.middle, from, seamAt)
			innerTo := kick.Lerp(panel.middle, to, seamAt)
			notch := kick.Lerp(panel.middle, from.Add(to).Mul(0.5), style.notchAt)

			addSphereTriangle(m, style.star, panel.middle, innerFrom, notch)
			addSphereTriangle(m, style.star, panel.middle, notch, innerTo)
			addSphereTriangle(m, style.notch, innerFrom, innerTo, notch)
			addSphereTriangle(m, seamColor, innerFrom, from, to)
			addSphereTriangle(m, seamColor, innerFrom, to, innerTo)
		}
	}
	return m
}

// addSphereTriangle pushes three corners out to the unit sphere.
func addSphereTriangle(m *draw.Model, color draw.Color, a, b, c mgl64.Vec3) {
	for _, corner := range [3]mgl64.Vec3{a, b, c} {
		onSphere := draw.Vec32(corner.Normalize())
		m.Indices = append(m.Indices, uint32(len(m.Vertices)))
		m.Vertices = append(m.Vertices, draw.Vertex{Position: onSphere, Normal: onSphere, Color: color})
	}
}
