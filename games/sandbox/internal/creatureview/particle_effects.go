package creatureview

import "voxelcade/render/draw"

// particleEffect is a kind of effect. Its lengths are shares of the size of its emitter.
type particleEffect struct {
	form  draw.ParticleShape
	count int
	// seconds is how long a particle lives, or 0 for a single one that stays.
	seconds float64

	// These say how far from the emitter its particles begin and end.
	startSpread, endSpread float64
	rise                   float64
	alongGround            bool
	// A particle ends with its radius multiplied by growth.
	radius, growth float64

	startColor, endColor draw.Color
	softness             float32
	lighting             particleLighting
}

type particleLighting uint8

const (
	addsLight particleLighting = iota
	// takesLight is for what is lit by the sky and by lamps.
	takesLight
	// glowsOpaquely is for what gives light, but hides what is behind it.
	glowsOpaquely
)

func bright(rgb uint32, strength float32) draw.Color { return draw.Hex(rgb).Scale(strength) }

var (
	amber     = draw.Hex(0xffb838)
	steel     = draw.Hex(0x90b0d8)
	violet    = draw.Hex(0xb088ff)
	dustColor = bright(0xc8b8a0, 1).Fade(0.8)
)

// fumeEffects holds the streams that rigs.toml may name.
var fumeEffects = map[string]*particleEffect{"halo": halo, "embers": embers, "flames": flames, "smoke": smoke, "motes": motes}

// These are drawn as streams.
var (
	halo = &particleEffect{
		count:  1,
		radius: 1, growth: 1,
		startColor: bright(0xffffff, 0.035), endColor: bright(0xffffff, 0.035),
		softness: 1,
	}
	embers = &particleEffect{
		count: 6, seconds: 1.3,
		startSpread: 0.3, endSpread: 0.8, rise: 2, radius: 0.035, growth: 0.4,
		startColor: bright(0xffb040, 4), endColor: bright(0xff4010, 2),
	}
	flames = &particleEffect{
		form: draw.Puff, count: 8, seconds: 0.55,
		startSpread: 0.45, endSpread: 0.3, rise: 2, radius: 0.7, growth: 0.45,
		startColor: bright(0xff9828, 2.2), endColor: bright(0xe02808, 1),
		softness: 0.4, lighting: glowsOpaquely,
	}
	smoke = &particleEffect{
		form: draw.Puff, count: 5, seconds: 2.2,
		endSpread: 0.7, rise: 4, radius: 0.5, growth: 3,
		startColor: bright(0x383438, 1).Fade(0.6), endColor: bright(0x707078, 1).Fade(0.25),
		softness: 0.5, lighting: takesLight,
	}
	motes = &particleEffect{
		count: 7, seconds: 2.6,
		startSpread: 0.6, endSpread: 1.2, rise: -0.9, radius: 0.06, growth: 0.6,
		startColor: bright(0xffffff, 2), endColor: bright(0xffffff, 1),
		softness: 1,
	}
)

// These are drawn as bursts.
var (
	sparks = &particleEffect{
		form: draw.Streak, count: 12, seconds: 0.3,
		startSpread: 0.1, endSpread: 1, rise: -0.2, radius: 0.035, growth: 0.4,
		startColor: bright(0xffffff, 4), endColor: bright(0xffffff, 1.5),
		softness: 1,
	}
	glare = &particleEffect{
		form: draw.Glare, count: 1, seconds: 0.22,
		radius: 1.6, growth: 1.5,
		startColor: bright(0xffffff, 7), endColor: bright(0xffffff, 2),
	}
	shock = &particleEffect{
		form: draw.Bubble, count: 1, seconds: 0.26,
		radius: 0.2, growth: 5,
		startColor: bright(0xffffff, 2), endColor: bright(0xffffff, 0.6),
		softness: 0.25,
	}
	chips = &particleEffect{
		count: 12, seconds: 0.55,
		startSpread: 0.15, endSpread: 1, rise: -0.7, radius: 0.04, growth: 0.6,
		startColor: draw.White, endColor: draw.White,
		lighting: takesLight,
	}
	cloud = &particleEffect{
		form: draw.Puff, count: 12, seconds: 0.8,
		startSpread: 0.3, endSpread: 0.9, rise: 0.5, radius: 0.4, growth: 1.6,
		startColor: draw.White.Fade(0.9), endColor: draw.White.Fade(0.5),
		softness: 0.3, lighting: takesLight,
	}
	dust = &particleEffect{
		form: draw.Puff, count: 22, seconds: 0.8,
		startSpread: 0.25, endSpread: 1, rise: 0.12, alongGround: true, radius: 0.13, growth: 2,
		startColor: dustColor, endColor: bright(0xc8b8a0, 1).Fade(0.35),
		softness: 0.5, lighting: takesLight,
	}
	scuff = &particleEffect{
		form: draw.Puff, count: 2, seconds: 0.6,
		startSpread: 0.2, endSpread: 0.6, rise: 0.4, alongGround: true, radius: 0.3, growth: 2.2,
		startColor: dustColor, endColor: dust.endColor,
		softness: 0.6, lighting: takesLight,
	}
	spores = &particleEffect{
		form: draw.Puff, count: 26, seconds: 1.3,
		startSpread: 0.1, endSpread: 0.92, rise: 0.16, alongGround: true, radius: 0.1, growth: 2.6,
		startColor: bright(0xa0f040, 0.8).Fade(0.85), endColor: bright(0x8050c0, 0.4).Fade(0.6),
		softness: 0.5, lighting: glowsOpaquely,
	}
	specks = &particleEffect{
		count: 30, seconds: 1.6,
		startSpread: 0.1, endSpread: 0.9, rise: 0.2, radius: 0.022, growth: 0.6,
		startColor: bright(0xffffff, 3), endColor: bright(0xffffff, 1),
		softness: 1,
	}
	blaze = &particleEffect{
		form: draw.Puff, count: 12, seconds: 0.5,
		startSpread: 0.1, endSpread: 0.8, rise: 0.6, radius: 0.35, growth: 1.5,
		startColor: bright(0xff9020, 2.4), endColor: bright(0xd02808, 0.8),
		softness: 0.4, lighting: glowsOpaquely,
	}
)
