package relief

import (
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/terrain2/internal/continent"
)

const (
	volcanoHeight = 1150
	// The crater's wall runs from its rim down to its level floor, which has lava in the middle.
	craterRim   = 250
	craterFloor = 130
	// LavaRadius is about that of the lake in the crater.
	LavaRadius = 85
	// LavaLevel is the y of the first block above that lake.
	LavaLevel = 850
	// craterVolcanic is how Volcanic the top of the cone is.
	craterVolcanic = 0.8
)

// raiseVolcano adds a cone whose sides steepen towards its top, and which the gullies then furrow.
func (b *outlineBatch) raiseVolcano(layout *continent.Layout) {
	if !layout.HasVolcano || !b.bounds.Grown(continent.VolcanoRadius).Overlaps(continent.Around(layout.Volcano)) {
		return
	}
	const straightShare, rugged = 0.25, 0.3
	for i := range b.land {
		outwards := b.local[i].Sub(layout.Volcano)
		climb := 1 - exact.Mul(outwards.Length(), 1.0/continent.VolcanoRadius)
		if climb <= 0 {
			continue
		}
		p := &b.land[i]
		p.Volcanic = climb
		p.Height += exact.Mul(climb*volcanoHeight, exact.Lerp(climb, exact.Smoothstep(0, 0.3, climb), straightShare))
		p.Rugged = exact.Lerp(p.Rugged, rugged, exact.Smoothstep(0, 0.4, climb))
		slope := exact.Mul(climb, -2.0*volcanoHeight/continent.VolcanoRadius)
		b.slopes[i].X += exact.Mul(outwards.Unit().X, slope)
		b.slopes[i].Z += exact.Mul(outwards.Unit().Z, slope)
	}
}

// streakVolcano draws noise out from the summit, in lines that wind a little.
func (b *batch) streakVolcano(layout *continent.Layout) {
	// The mottle is read round a circle of this radius, with only its coarsest octave.
	const circle, coarsest = 190, 1000
	for i := range b.land {
		p := &b.land[i]
		if p.Volcanic == 0 {
			continue
		}
		outwards := b.local[i].Sub(layout.Volcano)
		winding := exact.Mul(b.outlines[i].shores, 26) + exact.Mul(p.Mottle, 5)
		aside := outwards.Unit().Across()
		bearing := continent.Point{X: outwards.X + exact.Mul(aside.X, winding), Z: outwards.Z + exact.Mul(aside.Z, winding)}.Unit()
		p.Streak = b.relief.Mottle.SumAt(float64(exact.Mul(bearing.X, circle)), float64(exact.Mul(bearing.Z, circle)), coarsest)
	}
}

// sinkCrater opens the top of the cone. The floor is exactly level, and so holds its lava.
func (b *batch) sinkCrater(layout *continent.Layout) {
	for i := range b.land {
		p := &b.land[i]
		if p.Volcanic < craterVolcanic {
			continue
		}
		distance := layout.FromVolcano(b.local[i]) + exact.Mul(b.outlines[i].shores, 18) + exact.Mul(p.Mottle, 5)
		outside := steps(exact.Smoothstep(craterFloor, craterRim, distance))
		p.Height = exact.Lerp(LavaLevel, p.Height, outside)
		p.Overhang = exact.Mul(p.Overhang, outside)
		p.Outcrop = exact.Mul(p.Outcrop, outside)
		p.Lava = distance < LavaRadius
	}
}
