package view

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/internal/dice"
	"voxelcade/games/kit/ease"
	"voxelcade/render/draw"
	"voxelcade/world/weather"
)

const (
	// lightningReachMetres is how far off a strike is seen.
	lightningReachMetres = 7000
	// boltSeconds is how long one lasts. With flashing reduced it takes gentleBoltSeconds, and fades in and out once.
	boltSeconds, gentleBoltSeconds = 0.6, 1.8
	// boltSteps is how many straight pieces the main channel has.
	boltSteps = 56
	// maxBolts is how many show at once.
	maxBolts = 6
)

// bolt is a strike that is on show.
type bolt struct {
	weather.Strike
	// began is the frames' time at which it struck.
	began float64
}

// lightning is the strikes of the last moments.
type lightning struct {
	bolts []bolt
	// seenUntil is the weather's time up to which strikes have been asked for.
	seenUntil float64
}

// follow moves on to a time of the weather and of the frames. A guest's clock may slip back a little, which repeats no strike.
func (l *lightning) follow(sky *weather.Sky, eye mgl64.Vec3, weatherSeconds, frameSeconds float64) {
	l.bolts = slices.DeleteFunc(l.bolts, func(b bolt) bool { return math.Abs(frameSeconds-b.began) > gentleBoltSeconds })
	if math.Abs(weatherSeconds-l.seenUntil) > gentleBoltSeconds {
		l.seenUntil = weatherSeconds - gentleBoltSeconds
	}
	if weatherSeconds <= l.seenUntil {
		return
	}
	for _, strike := range sky.Strikes(eye, lightningReachMetres, l.seenUntil, weatherSeconds) {
		if len(l.bolts) < maxBolts {
			l.bolts = append(l.bolts, bolt{Strike: strike, began: frameSeconds - (weatherSeconds - strike.Seconds)})
		}
	}
	l.seenUntil = weatherSeconds
}

// brightness is at most 1. A strike is two or three strokes down one channel, each of which dies away quickly.
func (b *bolt) brightness(frameSeconds float64, reduceFlashing bool) float64 {
	const strokeSeconds, gentleBrightness = 0.07, 0.25
	age := frameSeconds - b.began
	if reduceFlashing {
		return gentleBrightness * ease.Smooth(0, 0.4, age/gentleBoltSeconds) * ease.Smooth(1, 0.4, age/gentleBoltSeconds)
	}
	chance := dice.New(int64(b.Seed), 0, 0)
	brightness := 0.0
	for _, start := range [...]float64{0, chance.Between(0.1, 0.18), chance.Between(0.24, 0.7)} {
		if age >= start {
			brightness = max(brightness, math.Exp((start-age)/strokeSeconds)*(1-start))
		}
	}
	return brightness * ease.Smooth(boltSeconds, 0.8*boltSeconds, age)
}

// flash returns how brightly the brightest strike lights the clouds, and where. With flashing reduced, none does.
func (l *lightning) flash(frameSeconds float64, reduceFlashing bool) (brightness float32, at mgl64.Vec3) {
	if reduceFlashing {
		return 0, mgl64.Vec3{}
	}
	for i := range l.bolts {
		if own := float32(l.bolts[i].brightness(frameSeconds, false)); own > brightness {
			brightness = own
			at = l.bolts[i].At
		}
	}
	return brightness, at
}

// nearnessOfFlash returns the share of a flash that lights the land round an eye which is some metres from it.
func nearnessOfFlash(metres float64) float32 {
	const halvingMetres, nearest = 1200, 0.9
	return float32(nearest / (1 + metres*metres/(halvingMetres*halvingMetres)))
}

// draw adds the bolts to a frame whose sky is set.
func (l *lightning) draw(f *draw.Frame, reduceFlashing bool) {
	// The clouds stay at least this far above the eye.
	const cloudClearance = 700
	const fadingMetres = 3000
	top := max(float64(f.Sky.CloudBase), draw.UsualCloudBase, f.Camera.Eye[1]+cloudClearance)
	for i := range l.bolts {
		b := &l.bolts[i]
		brightness := b.brightness(f.Time, reduceFlashing) * math.Exp(-b.At.Sub(f.Camera.Eye).Len()/fadingMetres)
		if brightness < faintWeather/10 || b.At[1] > top {
			continue
		}
		shape := boltShape{frame: f, dice: dice.New(int64(b.Seed), 0, 1), top: top, stepMetres: (top - b.At[1]) / boltSteps}
		shape.addChannel(b.At, brightness)
	}
}

// boltShape draws one bolt. The same dice give the same shape in each frame.
type boltShape struct {
	frame           *draw.Frame
	dice            dice.Dice
	top, stepMetres float64
}

// wander returns a level offset of up to some steps each way.
func (s *boltShape) wander(steps float64) mgl64.Vec3 {
	return mgl64.Vec3{s.dice.Between(-1, 1), 0, s.dice.Between(-1, 1)}.Mul(steps * s.stepMetres)
}

// addChannel climbs from the ground, so that it ends exactly there. Its forks point downwards.
func (s *boltShape) addChannel(at mgl64.Vec3, brightness float64) {
	const forkChance, lowestFork = 0.2, 8
	var lean mgl64.Vec3
	for step := range boltSteps + 2 {
		lean = lean.Mul(0.75).Add(s.wander(0.4))
		next := above(at.Add(lean).Add(s.wander(0.55)), s.stepMetres)
		s.addPiece(at, next, brightness, 1)
		if step > lowestFork && s.dice.Roll() < forkChance {
			s.addFork(next, min(step-2, 5+s.dice.Pick(16)), brightness*0.12)
		}
		at = next
	}
}

func (s *boltShape) addFork(at mgl64.Vec3, steps int, brightness float64) {
	const forkChance = 0.14
	lean := s.wander(0.9)
	for left := steps; left > 0; left-- {
		next := above(at.Add(lean).Add(s.wander(0.6)), -s.stepMetres*s.dice.Between(0.3, 1))
		fading := float64(left) / float64(steps)
		s.addPiece(at, next, brightness*fading, 0.55)
		if left > 4 && s.dice.Roll() < forkChance {
			s.addFork(next, left/2, brightness*fading*0.6)
		}
		at = next
	}
}

// addPiece adds a straight piece, with some share of the main channel's width. It fades as it enters the clouds.
func (s *boltShape) addPiece(from, to mgl64.Vec3, brightness, width float64) {
	const coreRadians, leastMetres, light = 0.0028, 0.5, 45
	radius := max(from.Sub(s.frame.Camera.Eye).Len()*coreRadians*s.frame.Camera.FOV, leastMetres)
	brightness *= ease.Smooth(s.top+2*s.stepMetres, s.top-6*s.stepMetres, to[1])
	s.frame.Particles = append(s.frame.Particles, draw.Particle{
		Shape:    draw.Streak,
		Position: from,
		Tail:     draw.Vec32(to.Sub(from)),
		Radius:   float32(radius * width),
		Color:    lightningColor.Scale(light).Fade(float32(brightness)),
		Additive: true,
	})
}
