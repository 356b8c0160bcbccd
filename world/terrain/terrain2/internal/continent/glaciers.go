package continent

import "voxelcade/world/terrain/internal/exact"

// Glacier is a straight length of a tongue of ice, from one node to the next.
type Glacier struct {
	Start, Along Point
	// HalfWidths holds those at its start and at its end.
	HalfWidths exact.Interval
	// Bounds holds all that lies within twice its half width.
	Bounds Rectangle
}

// Cover returns a number that is 1 on the middle line of the glacier, 0.5 at its edge, and 0 twice as far out.
func (g *Glacier) Cover(p Point) float32 {
	share, distance := nearestOnLine(p.Sub(g.Start), g.Along)
	return exact.Smoothstep(exact.Mul(g.HalfWidths.At(share), 2), 0, distance)
}

// findGlaciers gathers the snow of the cold heights, and lets it down the valleys until it has melted.
func (g *grid) findGlaciers() []Glacier {
	const snowLine, gainPerDegree, mostGain, mostMelt, leastIce, leastRugged = -0.55, 5, 1.5, 4, 2.4, 0.4
	var ice [nodeCount]float32
	for i := len(g.order) - 1; i >= 0; i-- {
		index := g.order[i]
		if g.sketches[index].Rugged < leastRugged {
			ice[index] = 0
			continue
		}
		warmth := g.sketches[index].Warmth - exact.Mul(g.nodes[index].height, Lapse)
		gain := exact.Clamp(exact.Mul(snowLine-warmth, gainPerDegree), -mostMelt, mostGain)
		ice[index] = exact.Max(ice[index]+gain, 0)
		ice[g.nodes[index].receiver] += ice[index]
		g.nodes[index].isGlacier = ice[index] >= leastIce
	}

	halfWidthAt := func(index int32) float32 { return exact.Min(45+exact.Mul(exact.Sqrt(ice[index]), 28), 190) }
	var glaciers []Glacier
	for _, index := range g.order {
		n := &g.nodes[index]
		n.isAboveGlacier = n.isGlacier || g.nodes[n.receiver].isAboveGlacier
		if !n.isGlacier {
			continue
		}
		glacier := Glacier{Start: n.at, Along: g.nodes[n.receiver].at.Sub(n.at)}
		glacier.HalfWidths = exact.Interval{halfWidthAt(index), halfWidthAt(n.receiver)}
		if !g.nodes[n.receiver].isGlacier {
			// The snout stops short of the spring that it feeds.
			glacier.Along = glacier.Along.scaled(0.7)
		}
		widest := max(glacier.HalfWidths[0], glacier.HalfWidths[1])
		glacier.Bounds = Around(n.at).Union(Around(n.at.add(glacier.Along))).Grown(exact.Mul(widest, 2))
		glaciers = append(glaciers, glacier)
	}
	return glaciers
}
