package relief

import (
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/field"
	"voxelcade/world/terrain/terrain2/internal/continent"
)

// outline is all that changes slowly enough at a point to be interpolated. Point explains the exported fields.
type outline struct {
	Height float32
	continent.Region
	Gully, Ice, Volcanic float32
	// upland is 0 on the floor of a river's valley, and 1 above its sides.
	upland float32
	// steepness is the rise over run of the large shapes.
	steepness float32
	// These are noises, which run from about -1 to 1.
	knolls, crags, shores, grove, knobs, trench float32
}

// blend sets the outline to the one that lies a share of the way between two others.
func (o *outline) blend(from, to *outline, share float32) {
	if share == 0 {
		*o = *from
		return
	}
	o.Height = exact.Lerp(from.Height, to.Height, share)
	o.upland = exact.Lerp(from.upland, to.upland, share)
	o.steepness = exact.Lerp(from.steepness, to.steepness, share)
	o.Gully = exact.Lerp(from.Gully, to.Gully, share)
	o.Ice = exact.Lerp(from.Ice, to.Ice, share)
	o.Volcanic = exact.Lerp(from.Volcanic, to.Volcanic, share)
	o.Warmth = exact.Lerp(from.Warmth, to.Warmth, share)
	o.Moisture = exact.Lerp(from.Moisture, to.Moisture, share)
	o.Rugged = exact.Lerp(from.Rugged, to.Rugged, share)
	o.Badlands = exact.Lerp(from.Badlands, to.Badlands, share)
	o.Tableland = exact.Lerp(from.Tableland, to.Tableland, share)
	o.SeaCliff = exact.Lerp(from.SeaCliff, to.SeaCliff, share)
	o.knolls = exact.Lerp(from.knolls, to.knolls, share)
	o.crags = exact.Lerp(from.crags, to.crags, share)
	o.shores = exact.Lerp(from.shores, to.shores, share)
	o.grove = exact.Lerp(from.grove, to.grove, share)
	o.knobs = exact.Lerp(from.knobs, to.knobs, share)
	o.trench = exact.Lerp(from.trench, to.trench, share)
}

// widthShare returns how much of its half width any water has at the point, which makes shores uneven.
func (o *outline) widthShare() float32 {
	return 0.74 + exact.Mul(exact.Max(exact.Min(o.shores, 1), -1), 0.26)
}

// outlineBatch is a run whose outlines are being worked out. Each step goes over the whole of it,
// so that the noise can use SIMD and the CPU can overlap the points.
type outlineBatch struct {
	run
	relief *Relief
	land   []outline
	// slopes is that of the large shapes, which the gullies follow.
	slopes [field.MaxBatch]continent.Point
}

// outline writes the outline at each point of a batch.
func (r *Relief) outline(points *field.Batch, outlines []outline) {
	b := outlineBatch{relief: r}
	for b.next(points) {
		b.land = outlines[b.first:][:b.points.Count]
		b.sampleNoise()
		if !b.isEroded() {
			layout := r.Continents.Layout(b.cell)
			b.readSketch(&layout)
			b.raiseVolcano(&layout)
			continue
		}
		c := r.Continents.Continent(b.cell)
		b.readContinent(c)
		b.findIce(c)
		b.raiseVolcano(&c.Layout)
		b.cutGullies()
		b.addKnolls()
		b.cutValleys(c)
	}
}

func (b *outlineBatch) sampleNoise() {
	r := b.relief
	knolls := r.knolls.Sum(&b.points)
	crags := r.crags.Sum(&b.points)
	shores := r.shores.Sum(&b.points)
	grove := r.grove.Sum(&b.points)
	knobs := r.knobs.Sum(&b.points)
	trenches := r.trenches.Sum(&b.points)
	for i := range b.land {
		b.land[i] = outline{knolls: knolls[i], crags: crags[i], shores: shores[i], grove: grove[i], knobs: knobs[i], trench: trenches[i]}
	}
}

func (b *outlineBatch) readContinent(c *continent.Continent) {
	for i := range b.land {
		at := b.local[i]
		surface := c.SurfaceAt(at.X, at.Z)
		b.slopes[i] = continent.Point{X: surface.SlopeX, Z: surface.SlopeZ}
		b.land[i].Height = surface.Height
		c.RegionAt(at.X, at.Z, &b.land[i].Region)
	}
}

// readSketch stands in for a continent at a level where a mountain is a few voxels high.
func (b *outlineBatch) readSketch(layout *continent.Layout) {
	var sketches [field.MaxBatch]continent.Sketch
	b.relief.Continents.Sketch(layout, &b.points, sketches[:])
	for i := range b.land {
		b.land[i].Height = sketches[i].Height()
		b.land[i].Region = sketches[i].Region
	}
}

// findIce marks the points that glaciers lie on or near.
func (b *outlineBatch) findIce(c *continent.Continent) {
	for number := range c.Glaciers {
		glacier := &c.Glaciers[number]
		if !glacier.Bounds.Overlaps(b.bounds) {
			continue
		}
		for i := range b.land {
			cover := exact.Mul(glacier.Cover(b.local[i]), 1+exact.Mul(b.land[i].shores, 0.15))
			b.land[i].Ice = exact.Max(b.land[i].Ice, exact.Min(cover, 1))
		}
	}
}

// addKnolls makes the ground uneven. Near the sea it also lowers it, which gives the coast its coves and points.
func (b *outlineBatch) addKnolls() {
	const plainKnolls, hillKnolls, coveDepth = 2.6, 26, 3.2
	for i := range b.land {
		p := &b.land[i]
		height := plainKnolls + exact.Mul(exact.Min(p.Rugged, 0.3), hillKnolls)
		onLand := exact.Mul(p.knolls+1, height)
		atSea := exact.Mul(p.knolls, coveDepth)
		p.Height += exact.Mul(exact.Lerp(atSea, onLand, exact.Smoothstep(1, 9, p.Height)), 1-exact.Mul(p.Ice, 0.7))
		p.steepness = b.slopes[i].Length()
	}
}
