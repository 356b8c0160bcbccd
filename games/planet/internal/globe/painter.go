package globe

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/internal/dice"
	"voxelcade/games/kit/ease"
	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/noise"
)

// spot is the surface in one direction.
type spot struct {
	height, cloud, gloss float64
	color                draw.Color
	cover                world.Material
}

type crater struct {
	at     mgl64.Vec3
	radius float64
}

// painter works a surface out from noise.
type painter struct {
	*Kind
	noise   noise.Noise
	craters []crater
}

func newPainter(k *Kind, seed int64) *painter {
	p := &painter{Kind: k, noise: noise.New(seed)}
	d := dice.New(seed, 0, 0)
	for i := range k.Craters {
		p.craters = append(p.craters, crater{d.Direction(), 0.3 * math.Pow(float64(i+2), -0.52)})
	}
	return p
}

// octaves sums ever finer noise. Each field number gives another pattern.
func (p *painter) octaves(at mgl64.Vec3, field, frequency float64, count int) (sum float64) {
	for weight := 0.62; count > 0; count, weight, frequency = count-1, weight*0.54, frequency*2.13 {
		sum += weight * p.noise.Eval3(at[0]*frequency+17.3*field, at[1]*frequency, at[2]*frequency)
	}
	return sum
}

func along(ramp []uint32, t float64) draw.Color {
	t = ease.Clamp(t) * float64(len(ramp)-1)
	i := min(int(t), len(ramp)-2)
	return draw.Hex(ramp[i]).Mix(draw.Hex(ramp[i+1]), float32(t)-float32(i))
}

func (p *painter) spot(at mgl64.Vec3) (s spot) {
	swirl := mgl64.Vec3{p.octaves(at, 1, 1.7, 1), p.octaves(at, 2, 1.7, 1), p.octaves(at, 3, 1.7, 1)}
	if p.Bands {
		return p.weather(at, swirl)
	}
	bent := at.Add(swirl.Mul(0.2))
	broad := p.octaves(bent, 4, 0.95, 6)
	rough := p.octaves(at, 5, 4.5, 4)
	ridge := max(1-2.2*math.Abs(rough), 0)
	s.height = broad + p.Mountains*ridge*ridge*ease.Smooth(0.1, 0.6, broad)
	pits, rays := p.pitted(at.Add(swirl.Mul(0.02)))
	s.height = min(max(s.height+pits, -1.3), 1.3)

	damp := p.octaves(bent, 6, 1.8, 3) + 0.25*rough
	lowest := max(p.Sea, -0.9)
	s.cover, s.gloss = Land, p.Gloss
	s.color = along(p.Ramp, math.Pow(ease.Clamp((s.height-lowest)/(1.15-lowest)), 0.5+0.5*ease.If[float64](p.Seas == nil)))
	patch := ease.Smooth(-0.25, 0.25, damp+p.Patch.Cover-0.25-0.6*math.Abs(at[1])) * ease.Smooth(1.0, 0.6, s.height)
	s.color = s.color.Mix(draw.Hex(p.Patch.Color), float32(0.8*patch)).Scale(float32(1 + 0.3*rough + rays))
	if p.Fissures != 0 {
		line := max(ease.Smooth(0.035, 0, math.Abs(p.octaves(bent, 7, 1.3, 2))), 0.6*ease.Smooth(0.035, 0, math.Abs(p.octaves(bent, 8, 3.4, 2))))
		s.height, s.color = s.height-0.35*line, s.color.Mix(draw.Hex(p.Fissures), float32(0.9*line))
	}
	if s.height < p.Sea {
		s.cover, s.gloss, s.color = Water, 1, along(p.Seas, math.Sqrt((p.Sea-s.height)/0.55))
	}
	if frost := ease.Smooth(-0.012, 0.012, math.Abs(at[1])+0.06*rough+0.05*damp-p.Caps); frost > 0 {
		s.color = s.color.Mix(draw.Hex(0xeef4fa), float32(frost))
		s.gloss = ease.Mix(s.gloss, 0.4, frost)
		if frost > 0.5 {
			s.cover = Ice
		}
	}
	if p.Clouds > 0 {
		blown := mgl64.Vec3{at[0], at[1] * 1.9, at[2]}.Add(swirl.Mul(0.42))
		s.cloud = ease.Smooth(0, 0.5, p.octaves(blown, 9, 1.7, 5)+p.Clouds-0.45) * min(0.3+1.6*p.Clouds, 1)
	}
	return s
}

// pitted returns what craters add to the height, and to the brightness.
func (p *painter) pitted(at mgl64.Vec3) (height, bright float64) {
	at = at.Normalize()
	for i := range p.craters {
		c := &p.craters[i]
		if squared := 2 - 2*(at[0]*c.at[0]+at[1]*c.at[1]+at[2]*c.at[2]); squared < 4*c.radius*c.radius {
			d := math.Sqrt(max(squared, 0)) / c.radius
			bowl := ease.Smooth(1, 0.55, d)
			rim := ease.Smooth(0.7, 1, d) * ease.Smooth(1.7, 1, d) * ease.Smooth(1.7, 1, d)
			height += math.Sqrt(c.radius) * (0.7*rim - 1.5*bowl + 0.9*ease.Smooth(0.2, 0, d))
			bright += 0.25*rim - 0.1*bowl
		}
	}
	return height, bright
}

// weather is belts of cloud, which curl at their edges and round one storm.
func (p *painter) weather(at, swirl mgl64.Vec3) spot {
	eye := mgl64.Vec3{0.2, -0.33, 0.92}.Normalize()
	off := at.Sub(eye)
	storm := math.Hypot(math.Hypot(off[0], off[2])*0.6, off[1]) / 0.13
	if storm < 2.2 {
		at = mgl64.QuatRotate(5*math.Pow(ease.Smooth(2.2, 0, storm), 2), eye).Rotate(at)
	}
	drawn := mgl64.Vec3{at[0], at[1] * 3.2, at[2]}.Add(swirl.Mul(0.25))
	curl := p.octaves(drawn, 4, 2.6, 5)
	belt := p.octaves(mgl64.Vec3{0, at[1] + 0.06*curl, 0}, 5, 3.4, 4)
	color := along(p.Ramp, 0.5+1.0*belt+0.25*curl).Mix(draw.Hex(p.Patch.Color).Scale(float32(1+belt)), float32(0.85*ease.Smooth(1.05, 0.65, storm)))
	return spot{cover: Land, color: color.Mix(draw.Hex(0x6f7480), float32(0.6*ease.Smooth(0.75, 1, math.Abs(at[1]))))}
}
