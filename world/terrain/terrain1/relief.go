package terrain1

import (
	"voxelcade/world"
	"voxelcade/world/noise"
)

// fields is every noise that the surface is made from.
type fields struct {
	continent, uplift, peaks, hills, river, lake field
	brook                                        field
	warmth, moisture, mottle, plateau            field
	grove, crag, coast                           field
}

func newFields(seed int64) fields {
	next := int64(0)
	f := func(wavelength float64, octaves int, gain float32) field {
		made := field{wavelength: wavelength, gain: gain}
		for range octaves {
			next++
			made.octaves = append(made.octaves, noise.New(int64(noise.Hash(uint64(seed), next, 0, 0))))
		}
		return made
	}
	return fields{
		continent: f(15000, 5, 0.5), uplift: f(11000, 3, 0.3), peaks: f(5200, 9, 0.48), hills: f(900, 5, 0.4),
		river: f(10500, 6, 0.43), brook: f(3100, 4, 0.42), lake: f(1500, 2, 0.4),
		warmth: f(7800, 2, 0.4), moisture: f(4300, 2, 0.45), mottle: f(64, 3, 0.6), plateau: f(820, 4, 0.42),
		grove: f(330, 2, 0.55), crag: f(260, 1, 0), coast: f(90, 3, 0.5),
	}
}

// place is the land at one point of the map.
type place struct {
	height           float32 // of the ground, in metres
	warmth, moisture float32
	mesa             bool
	crag             float32 // how far overhangs move the surface, in metres
	mouth            bool    // tunnels may break through here
	grove            float32 // how thickly trees stand, about 0 to 1.6
	mottle           float32 // small-scale noise, for ragged borders
}

// The heights that shape the land, in metres.
const (
	peakHeight  = 1050
	oceanDepth  = 70
	riverDepth  = 5
	brookDepth  = 3
	lakeDepth   = 9
	terrace     = 26
	maxCrag     = 15
	lapseHeight = 640 // climbing this far takes 1 from the warmth
)

// foothills rises from a river's banks to 1, with no steep part.
func foothills(valley float32) float32 {
	t := smaller(mul(larger(valley-0.02, 0), 1.35), 1)
	return mul(t*(2-t), ramp(-0.08, 0.3, t))
}

// sink lowers land some of the way to a bed, if it lies above it.
func sink(height, bed, share float32) float32 {
	if share == 0 || height <= bed {
		return height
	}
	return lerp(height, bed, share)
}

// survey fills out with the land along a strip.
func (f *fields) survey(s *strip, out []place) {
	continent := f.continent.sum(s)
	uplift := f.uplift.sum(s)
	hills := f.hills.sum(s)
	river := f.river.sum(s)
	lake := f.lake.sum(s)
	warmth := f.warmth.sum(s)
	moisture := f.moisture.sum(s)
	mottle := f.mottle.sum(s)
	grove := f.grove.sum(s)
	crag := f.crag.sum(s)
	brook := f.brook.sum(s)
	// These two cost many octaves and matter in few places.
	var peaks, plateau values
	var havePeaks, havePlateau bool

	for i := range s.n {
		inland := continent[i] + 0.28
		shore, valley := ramp(0, 0.3, inland), abs(river[i])
		mountain := mul(ramp(-0.12, 0.8, uplift[i]), ramp(-0.12, 0.72, inland)*foothills(valley))
		// Brooks wind between the hills, and dry up where the land begins to climb.
		gully := abs(brook[i]) + mul(ramp(0, 0.05, mountain), 0.3) + mul(ramp(0.1, -0.45, moisture[i]), 0.06)
		rolling := mul(ramp(0.014, 0.14, valley)*ramp(0.005, 0.36, gully), shore)

		h := mul(ramp(-0.03, 0.05, inland), 7) - 4 - mul(ramp(0, -0.4, inland), oceanDepth)
		h += mul(hills[i], 2) + mul(rolling, 36+mul(hills[i], 18+mul(24, ramp(-0.6, 0.3, uplift[i]))))
		if mountain > 0 {
			if !havePeaks {
				peaks = f.peaks.ridges(s)
				havePeaks = true
			}
			h += mul(mountain, mul(peaks[i], peakHeight*0.6)+peakHeight*0.16)
		}

		arid := mul(ramp(0.28, 0.5, warmth[i]), ramp(-0.05, -0.3, moisture[i]))
		badlands := mul(arid*rolling, ramp(-0.55, -0.25, uplift[i])*ramp(0.25, 0.02, mountain))
		if badlands > 0 {
			if !havePlateau {
				plateau = f.plateau.sum(s)
				havePlateau = true
			}
			rise := mul(plateau[i]+0.8, badlands) - 0.8
			h += mul(terrace, mul(ramp(0.02, 0.07, rise), 1.3)+ramp(0.24, 0.29, rise)+mul(ramp(0.5, 0.54, rise), 0.9)+mul(ramp(-0.4, 0.05, rise), 0.5))
		}

		lowland := ramp(0.1, 0, mountain)
		marsh := mul(ramp(0.48, 0.72, moisture[i]), ramp(-0.3, -0.1, warmth[i])*ramp(0.15, -0.25, uplift[i])*ramp(-0.02, 0.06, inland))
		h = lerp(h, 0.5+mul(mottle[i], 1.5), marsh)
		h = sink(h, -lakeDepth, mul(ramp(0.5, 1.05, lake[i]), lowland*(1-arid)))
		h = sink(h, -riverDepth, ramp(0.026, 0.004, valley))
		h = sink(h, -brookDepth, ramp(0.03, 0.002, gully))

		rugged := larger(ramp(0.06, 0.25, mountain), mul(ramp(0.5, 0.9, hills[i]), rolling*0.6))
		out[i] = place{
			height:   h,
			warmth:   warmth[i] + mul(mottle[i], 0.035) - float32(larger(h, 0)/lapseHeight),
			moisture: moisture[i] + mul(mottle[i], 0.04) + mul(grove[i], 0.03),
			mesa:     badlands+mul(mottle[i], 0.1) > 0.4,
			crag:     mul(ramp(0.3, 0.7, crag[i]), rugged*ramp(18, 40, h)*maxCrag),
			mouth:    crag[i] < -0.55 && h > 9,
			grove:    mul(ramp(-0.75, 0.35, grove[i]), 1.45),
			mottle:   mottle[i],
		}
	}
}

// at returns the land at the centre of one column of blocks.
func (f *fields) at(x, z int64) place {
	s, found := strip{step: 1}, [1]place{}
	s.addBlock(x, z)
	f.survey(&s, found[:])
	return found[0]
}

// atEach returns the land at many columns of blocks, which is quicker than one at a time.
func (f *fields) atEach(columns []world.Pos) []place {
	places := make([]place, len(columns))
	for first := 0; first < len(columns); first += stripLength {
		s := strip{step: 1}
		for _, p := range columns[first:min(first+stripLength, len(columns))] {
			s.addBlock(p.X, p.Z)
		}
		f.survey(&s, places[first:])
	}
	return places
}
