package globe

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/internal/dice"
	"voxelcade/games/kit/ease"
	"voxelcade/render/draw"
	"voxelcade/world/noise"
)

// greatestHeight bounds the ground, both upwards and downwards.
const greatestHeight = 1.3

// sample is the surface in one direction.
type sample struct {
	height, cloud, gloss float64
	// land is the colour of the ground, and color is that with its seas and ice.
	land, color              draw.Color
	coldness, plants, cities float64
}

// crater lies on the unit sphere.
type crater struct {
	centre mgl64.Vec3
	radius float64
}

// landscape works a surface out from noise. Its methods take points of the unit sphere, whose y is the sine of the latitude.
type landscape struct {
	kind    *Kind
	noise   noise.Noise
	craters []crater
}

func newLandscape(kind *Kind, seed int64) *landscape {
	l := &landscape{kind: kind, noise: noise.New(seed)}
	d := dice.New(seed, 0, 0)
	for i := range kind.Craters {
		// A power law gives a few large craters and many small ones.
		l.craters = append(l.craters, crater{centre: d.Direction(), radius: 0.3 * math.Pow(float64(i+2), -0.52)})
	}
	return l
}

// noiseField picks one of several unrelated patterns out of the same noise.
type noiseField float64

const (
	swirlFieldX noiseField = 1 + iota
	swirlFieldY
	swirlFieldZ
	broadField
	roughField
	moistureField
	longFissureField
	shortFissureField
	cloudField
	cityField
)

// fractal sums octaves of ever finer noise.
func (l *landscape) fractal(at mgl64.Vec3, field noiseField, frequency float64, octaves int) float64 {
	const firstWeight, persistence, lacunarity, fieldSpacing = 0.62, 0.54, 2.13, 17.3
	sum := 0.0
	weight := firstWeight
	for range octaves {
		sum += weight * l.noise.Eval3(at[0]*frequency+fieldSpacing*float64(field), at[1]*frequency, at[2]*frequency)
		weight *= persistence
		frequency *= lacunarity
	}
	return sum
}

// rampColor returns the colour a share of the way along a ramp.
func rampColor(ramp []uint32, share float64) draw.Color {
	position := ease.Clamp(share) * float64(len(ramp)-1)
	stop := min(int(position), len(ramp)-2)
	return draw.Hex(ramp[stop]).Mix(draw.Hex(ramp[stop+1]), float32(position)-float32(stop))
}

func (l *landscape) sampleAt(at mgl64.Vec3) sample {
	// The swirl warps the other fields, so that their shapes curl.
	const swirlFrequency = 1.7
	swirl := mgl64.Vec3{
		l.fractal(at, swirlFieldX, swirlFrequency, 1),
		l.fractal(at, swirlFieldY, swirlFrequency, 1),
		l.fractal(at, swirlFieldZ, swirlFrequency, 1),
	}
	if l.kind.Bands {
		belts := l.cloudBeltColor(at, swirl)
		return sample{height: -1, land: belts, color: belts}
	}

	warped := at.Add(swirl.Mul(0.2))
	roughness := l.fractal(at, roughField, 4.5, 4)
	moisture := l.fractal(warped, moistureField, 1.8, 3) + 0.25*roughness
	craterHeight, craterBrightness := l.cratersAt(at.Add(swirl.Mul(0.02)))
	height := l.continentHeight(warped, roughness) + craterHeight

	s := sample{gloss: l.kind.Gloss, height: min(max(height, -greatestHeight), greatestHeight)}
	s.color = l.landColor(at, s.height, moisture).Scale(float32(1 + 0.3*roughness + craterBrightness))
	l.addFissures(&s, warped)
	s.land = s.color
	s.coldness = math.Abs(at[1]) + 0.06*roughness + 0.05*moisture
	l.addLife(&s, at)
	l.addSea(&s)
	l.addIceCap(&s)
	s.cloud = l.cloudCover(at, swirl)
	return s
}

// continentHeight is broad hills, with ridges on the higher ones.
func (l *landscape) continentHeight(warped mgl64.Vec3, roughness float64) float64 {
	broad := l.fractal(warped, broadField, 0.95, 6)
	ridge := max(1-2.2*math.Abs(roughness), 0)
	return broad + l.kind.Mountains*ridge*ridge*ease.Smooth(0.1, 0.6, broad)
}

// cratersAt returns what craters add to the height, and to the brightness.
func (l *landscape) cratersAt(at mgl64.Vec3) (height, brightness float64) {
	at = at.Normalize()
	for i := range l.craters {
		c := &l.craters[i]
		distanceSquared := 2 - 2*(at[0]*c.centre[0]+at[1]*c.centre[1]+at[2]*c.centre[2])
		if distanceSquared >= 4*c.radius*c.radius {
			continue
		}
		radii := math.Sqrt(max(distanceSquared, 0)) / c.radius
		bowl := ease.Smooth(1, 0.55, radii)
		outerSlope := ease.Smooth(1.7, 1, radii)
		rim := ease.Smooth(0.7, 1, radii) * outerSlope * outerSlope
		centralPeak := ease.Smooth(0.2, 0, radii)
		height += math.Sqrt(c.radius) * (0.7*rim - 1.5*bowl + 0.9*centralPeak)
		brightness += 0.25*rim - 0.1*bowl
	}
	return height, brightness
}

// landColor follows the ramp by height. Patches of the second colour lie on low ground, mostly near the equator.
func (l *landscape) landColor(at mgl64.Vec3, height, moisture float64) draw.Color {
	const topOfRamp = 1.15
	lowest := max(l.kind.Sea, -0.9)
	share := ease.Clamp((height - lowest) / (topOfRamp - lowest))
	if l.kind.Seas != nil {
		// This keeps the beaches narrow.
		share = math.Sqrt(share)
	}
	patchiness := moisture + l.kind.Patch.Cover - 0.25 - 0.6*math.Abs(at[1])
	patch := ease.Smooth(-0.25, 0.25, patchiness) * ease.Smooth(1.0, 0.6, height)
	return rampColor(l.kind.Ramp, share).Mix(draw.Hex(l.kind.Patch.Color), float32(0.8*patch))
}

// addFissures cuts lines where two fields of noise cross zero.
func (l *landscape) addFissures(s *sample, warped mgl64.Vec3) {
	const halfWidth, depth = 0.035, 0.35
	if l.kind.Fissures == 0 {
		return
	}
	long := ease.Smooth(halfWidth, 0, math.Abs(l.fractal(warped, longFissureField, 1.3, 2)))
	short := ease.Smooth(halfWidth, 0, math.Abs(l.fractal(warped, shortFissureField, 3.4, 2)))
	fissure := max(long, 0.6*short)
	s.height -= depth * fissure
	s.color = s.color.Mix(draw.Hex(l.kind.Fissures), float32(0.9*fissure))
}

// addLife finds plants where the land is green, and puts cities on low ground that is not too cold.
func (l *landscape) addLife(s *sample, at mgl64.Vec3) {
	altitude := s.height - l.kind.Sea
	if !l.kind.Inhabited || altitude < 0 {
		return
	}
	mildness := ease.Smooth(l.kind.Caps, l.kind.Caps-0.05, s.coldness)
	s.plants = mildness * ease.Smooth(0.62, 1.15, float64(s.land.G/s.land.R))
	settled := ease.Smooth(-0.3, 0.35, l.fractal(at, cityField, 7, 2))
	s.cities = settled * (0.4 + 0.6*s.plants) * ease.Smooth(0.6, 0.1, altitude) * ease.Smooth(l.kind.Caps, l.kind.Caps-0.15, s.coldness)
}

func (l *landscape) addSea(s *sample) {
	const darkestDepth, bedColor, darkestBedColor = 0.55, 0xb5a67e, 0x4d463e
	if s.height < l.kind.Sea {
		s.land = rampColor([]uint32{bedColor, 0x7d705a, darkestBedColor}, math.Sqrt((l.kind.Sea-s.height)/darkestDepth))
		s.gloss = 1
		s.color = rampColor(l.kind.Seas, math.Sqrt((l.kind.Sea-s.height)/darkestDepth))
	}
}

// addIceCap freezes the land and the sea where the coldness, which is about the sine of the latitude, passes the kind's limit.
func (l *landscape) addIceCap(s *sample) {
	const iceColor, iceGloss, edgeHalfWidth = 0xeef4fa, 0.4, 0.012
	frost := ease.Smooth(-edgeHalfWidth, edgeHalfWidth, s.coldness-l.kind.Caps)
	if frost > 0 {
		s.color = s.color.Mix(draw.Hex(iceColor), float32(frost))
		s.gloss = ease.Mix(s.gloss, iceGloss, frost)
	}
}

func (l *landscape) cloudCover(at, swirl mgl64.Vec3) float64 {
	if l.kind.Clouds <= 0 {
		return 0
	}
	// Squeezing the noise from north to south draws the clouds out along the wind.
	stretched := mgl64.Vec3{at[0], at[1] * 1.9, at[2]}.Add(swirl.Mul(0.42))
	density := l.fractal(stretched, cloudField, 1.7, 5) + l.kind.Clouds - 0.45
	opacity := min(0.3+1.6*l.kind.Clouds, 1)
	return ease.Smooth(0, 0.5, density) * opacity
}

// cloudBeltColor paints a gas giant: belts of cloud, which curl at their edges and round one storm.
func (l *landscape) cloudBeltColor(at, swirl mgl64.Vec3) draw.Color {
	const stormRadius, twistedRadii, twistRadians, poleColor = 0.13, 2.2, 5, 0x6f7480
	eye := mgl64.Vec3{0.2, -0.33, 0.92}.Normalize()
	fromEye := at.Sub(eye)
	stormRadii := math.Hypot(math.Hypot(fromEye[0], fromEye[2])*0.6, fromEye[1]) / stormRadius
	if stormRadii < twistedRadii {
		twist := twistRadians * math.Pow(ease.Smooth(twistedRadii, 0, stormRadii), 2)
		at = mgl64.QuatRotate(twist, eye).Rotate(at)
	}

	stretched := mgl64.Vec3{at[0], at[1] * 3.2, at[2]}.Add(swirl.Mul(0.25))
	curl := l.fractal(stretched, broadField, 2.6, 5)
	belt := l.fractal(mgl64.Vec3{0, at[1] + 0.06*curl, 0}, roughField, 3.4, 4)
	color := rampColor(l.kind.Ramp, 0.5+belt+0.25*curl)

	stormColor := draw.Hex(l.kind.Patch.Color).Scale(float32(1 + belt))
	color = color.Mix(stormColor, float32(0.85*ease.Smooth(1.05, 0.65, stormRadii)))
	return color.Mix(draw.Hex(poleColor), float32(0.6*ease.Smooth(0.75, 1, math.Abs(at[1]))))
}
