package planet

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/games/planet/internal/sim"
	"voxelcade/render/draw"
)

// The map of a ring runs between these multiples of the planet's radius.
const ringStartRadii, ringEndRadii = 1.05, 3.3

// Gaps round a ring are found in zones of bandsPerZone bands, since a single band has too little debris to show them.
const (
	bandsPerZone = 16
	ringZones    = draw.RingBands / bandsPerZone
)

// ringCensus counts the debris that lies in the plane of the ring. Each stands for a cloud of dust, which is drawn as a sheet.
type ringCensus struct {
	// These are the ring's own x, y and z.
	east, axis, south mgl64.Vec3
	total, heat       float32
	// bands has the sum of the colours in each, and then the count.
	bands [draw.RingBands + 1][4]float32
	zones [ringZones + 1][draw.RingSectors]float32
}

// drawRing adds the sheet of dust, once enough debris has settled to make one.
func (v *view) drawRing(f *draw.Frame, secondsAgo float64) {
	const leastCapShare, fullCapShare = 0.025, 0.07
	space := v.space
	least := float32(leastCapShare * float64(space.DebrisCap()))
	if len(space.Pieces) == 0 || float32(len(space.Debris)) < least {
		return
	}
	planet := space.Pieces[0]
	// A planet that has shrunk can have a ring where its ground was.
	radius := math.Min(space.Radius(), 1.1*planet.RoundRadius())
	start, end := ringStartRadii*radius, ringEndRadii*radius
	census := newRingCensus(space.RingAxis())
	census.count(space, v.palette, start, end)
	if census.total <= least {
		return
	}
	if v.ringMap == nil {
		v.ringMap = new(draw.RingMap)
	}
	strength := ease.Smooth(leastCapShare, fullCapShare, float64(census.total)/float64(space.DebrisCap()))
	first, last := census.fill(v.ringMap, float32(strength)/float32(space.DebrisCap()))
	if first > last {
		return
	}
	f.Ring = draw.Ring{
		Map:          v.ringMap,
		Centre:       planet.Position.Sub(planet.Velocity.Mul(secondsAgo)),
		Axis:         draw.Vec32(census.axis),
		East:         draw.Vec32(census.east),
		PlanetRadius: float32(planet.RoundRadius()),
		MapStart:     float32(start),
		MapEnd:       float32(end),
		Inner:        float32(ease.Mix(start, end, float64(first-1)/draw.RingBands)),
		Outer:        float32(ease.Mix(start, end, float64(last+2)/draw.RingBands)),
		Heat:         census.heat / census.total,
	}
}

func newRingCensus(axis mgl64.Vec3) ringCensus {
	// Any direction that is not along the axis serves to start from.
	from := mgl64.Vec3{0, 0, 1}
	if math.Abs(axis[2]) > 0.9 {
		from = mgl64.Vec3{0, 1, 0}
	}
	east := axis.Cross(from).Normalize()
	return ringCensus{east: east, axis: axis, south: east.Cross(axis)}
}

// along returns the part along a direction of the way from one vector to another.
func along(direction, from, to *mgl64.Vec3) float64 {
	return (to[0]-from[0])*direction[0] + (to[1]-from[1])*direction[1] + (to[2]-from[2])*direction[2]
}

func (c *ringCensus) count(space *sim.Space, colors *palette, start, end float64) {
	// Debris counts for less the further it is from the plane, and the faster it crosses that or moves in and out.
	const halfThicknessRadii, fastestStray = 0.2, 30
	planet := space.Pieces[0]
	perHeight := 1 / (halfThicknessRadii * space.Radius())
	bandsPerUnit := draw.RingBands / (end - start)
	for i := range space.Debris {
		d := &space.Debris[i]
		height := along(&c.axis, &planet.Position, &d.Position) * perHeight
		if height*height >= 1 {
			continue
		}
		x := along(&c.east, &planet.Position, &d.Position)
		z := along(&c.south, &planet.Position, &d.Position)
		distance := math.Sqrt(x*x + z*z)
		band := (distance-start)*bandsPerUnit - 0.5
		if band < 0 || band >= draw.RingBands {
			continue
		}
		climb := along(&c.axis, &planet.Velocity, &d.Velocity)
		outward := (x*along(&c.east, &planet.Velocity, &d.Velocity) + z*along(&c.south, &planet.Velocity, &d.Velocity)) / distance
		weight := float32(1 - height*height - (climb*climb+outward*outward)/(fastestStray*fastestStray))
		if weight > 0 {
			c.add(band, draw.RingBearing(x, z), weight, &colors.debris[d.Material])
			c.heat += weight * d.Heat
		}
	}
}

// add shares one debris between the nearest bands, zones and sectors, so that nothing flickers as it moves.
func (c *ringCensus) add(band, bearing float64, weight float32, color *draw.Color) {
	c.total += weight
	beyond := float32(band - math.Floor(band))
	for i, share := range [2]float32{weight * (1 - beyond), weight * beyond} {
		sums := &c.bands[int(band)+i]
		sums[0] += share * color.R
		sums[1] += share * color.G
		sums[2] += share * color.B
		sums[3] += share
	}
	zone := band / bandsPerZone
	further := float32(zone - math.Floor(zone))
	sector := bearing*draw.RingSectors + draw.RingSectors - 0.5
	onward := float32(sector - math.Floor(sector))
	for i, share := range [2]float32{weight * (1 - further), weight * further} {
		sectors := &c.zones[int(zone)+i]
		sectors[int(sector)%draw.RingSectors] += share * (1 - onward)
		sectors[(int(sector)+1)%draw.RingSectors] += share * onward
	}
}

// evenness returns, for each sector of a zone, 1 if it has its share of the debris, and less where there is a gap.
func (c *ringCensus) evenness(zone int) (shares [draw.RingSectors]float32) {
	const emptyShare, fullShare = 0.08, 0.6
	sectors := &c.zones[zone]
	var sum float32
	for _, count := range sectors {
		sum += count
	}
	var covered float32
	for i := range shares {
		around := sectors[(i+draw.RingSectors-1)%draw.RingSectors] + 2*sectors[i] + sectors[(i+1)%draw.RingSectors]
		shares[i] = float32(ease.Smooth(emptyShare, fullShare, float64(around/4*draw.RingSectors/(sum+1e-6))))
		covered += shares[i] / draw.RingSectors
	}
	// A clump is no sheet, until it has been drawn out into an arc.
	const clumpShare, arcShare = 0.17, 0.4
	for i := range shares {
		shares[i] *= float32(ease.Smooth(clumpShare, arcShare, float64(covered)))
	}
	return shares
}

// fill makes the map, given the share of the debris cap that one debris is. It returns the first and the last band that show.
func (c *ringCensus) fill(m *draw.RingMap, capShare float32) (first, last int) {
	// depthPerDensity is the optical depth where the whole cap of debris would lie within a square radius of the planet.
	const depthPerDensity, faintest, dustBrightness = 15, 0.012, 0.06
	const bandWidth = (ringEndRadii - ringStartRadii) / draw.RingBands
	var evenness [ringZones + 1][draw.RingSectors]float32
	for zone := range evenness {
		evenness[zone] = c.evenness(zone)
	}
	first = draw.RingBands
	for band := range draw.RingBands {
		var sums [4]float32
		for i := range sums {
			sums[i] = (c.bands[max(band-1, 0)][i] + 2*c.bands[band][i] + c.bands[band+1][i]) / 4
		}
		area := 2 * math.Pi * (ringStartRadii + bandWidth*(float32(band)+0.5)) * bandWidth
		depth := max(depthPerDensity*sums[3]*capShare/area-faintest, 0)
		if depth > 0 {
			first = min(first, band)
			last = band
		}
		// Dust is paler than the rock that it came from.
		perCount := (1 - dustBrightness) / (sums[3] + 1e-6)
		texel := [4]float32{sums[0]*perCount + dustBrightness, sums[1]*perCount + dustBrightness, sums[2]*perCount + dustBrightness}
		inner, outer := &evenness[band/bandsPerZone], &evenness[band/bandsPerZone+1]
		further := float32(band%bandsPerZone) / bandsPerZone
		for sector := range m {
			texel[3] = depth * (inner[sector] + (outer[sector]-inner[sector])*further)
			m[sector][band] = texel
		}
	}
	return first, last
}
