package planet

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/planet/internal/cover"
	"voxelcade/games/planet/internal/sim"
	"voxelcade/render/draw"
)

var (
	steam = &particleStyle{form: draw.Puff, growth: 3.4, drag: 0.55, softness: 0.7, ramp: []draw.Color{
		rgba(1.5, 1.2, 1, 0), rgba(1.35, 1.3, 1.3, 0.6), rgba(1.3, 1.3, 1.3, 0.42), rgba(1.3, 1.3, 1.3, 0.18), rgba(1.3, 1.3, 1.3, 0),
	}}
	smoke = &particleStyle{form: draw.Puff, growth: 3.2, drag: 0.5, softness: 0.6, ramp: []draw.Color{
		rgba(2.4, 0.6, 0.08, 0), rgba(0.16, 0.11, 0.08, 0.6), rgba(0.13, 0.11, 0.1, 0.45),
		rgba(0.14, 0.13, 0.12, 0.2), rgba(0.15, 0.14, 0.13, 0),
	}}
)

// showCover raises steam from boiling water, and smoke from fires and lava. It looks at a few columns in each step.
func (fx *effects) showCover() {
	const columnsPerStep, steamChance, smokeChance, hotSmokeChance, smokingHeat = 260, 0.5, 0.12, 0.1, 0.7
	// When the whole planet boils or burns, its plumes would hide it, so a step raises one at most.
	const ticksPerPlumeAtLowDetail = 8
	c := fx.space.Cover
	if !c.Disturbed() || fx.space.Globe.Kind.Bands {
		return
	}
	if fx.lowDetail && fx.space.Ticks%ticksPerPlumeAtLowDetail != 0 {
		return
	}
	for range columnsPerStep {
		i := fx.dice.Pick(len(c.Columns))
		column := &c.Columns[i]
		if column.Boil == 0 && column.Fire == 0 && column.RockHeat < smokingHeat {
			continue
		}
		roll := float32(fx.dice.Roll())
		switch {
		case roll < steamChance*column.Boil:
			fx.raisePlume(steam, i, 1)
		case roll < c.Air*smokeChance*column.Fire:
			fx.raisePlume(smoke, i, 0.45)
		case roll < c.Air*hotSmokeChance*(c.SurfaceHeat(i)-smokingHeat):
			fx.raisePlume(smoke, i, 1)
		default:
			continue
		}
		return
	}
}

// raisePlume starts a puff over a column. One from deep in a wound starts higher, or it would never show.
func (fx *effects) raisePlume(style *particleStyle, column int, scale float64) {
	const deepestStart, usualRadius, usualSpeed = -0.08, 0.026, 0.15
	space := fx.space
	site := &space.Cover.Sites[column]
	direction := mgl64.Vec3{float64(site.Up[0]), float64(site.Up[1]), float64(site.Up[2])}
	carrier := space.CarrierOf(column)
	if carrier == nil {
		return
	}
	top := space.Cover.LiquidTop(column, space.Cover.Columns[column].Ground)
	radii := 1 + max(float64(cover.HeightOf(top)), deepestStart)
	at := carrier.ToWorld(space.Globe.Centre.Add(direction.Mul(radii * space.Globe.Radius)))
	rising := carrier.Rotation.Rotate(direction).Add(fx.dice.Direction().Mul(0.2))
	shadow := shadowOf(space)
	fx.emit(style, emission{
		at:       at,
		velocity: carrier.Velocity.Add(rising.Mul(scale * usualSpeed * space.Radius() * fx.dice.Between(0.6, 1.5))),
		size:     scale * usualRadius * space.Radius() * fx.dice.Between(0.7, 1.3),
		life:     fx.dice.Between(2, 3.6),
		tint:     draw.White.Scale(0.07 + 0.93*shadow.daylightAt(at)),
	})
}

// daylightAt returns how brightly the sun lights vapour at a place. Near the ground that follows the time of day.
func (s *shadowSphere) daylightAt(at mgl64.Vec3) float32 {
	offset := at.Sub(s.centre)
	distance := offset.Len() + 1e-9
	sunHeight := offset.Dot(toSun) / distance
	return float32(ease.Smooth(-0.2, 0.55, sunHeight+max(distance/s.radius-1, 0)))
}

// drawGas shows the debris of a gas giant as plumes. Only some of it gets a puff, and always the same some.
func (v *view) drawGas(secondsAgo float64) {
	const puffsInTen, puffsInTenAtLowDetail, mostPuffs, mostPuffsAtLowDetail = 2.2, 0.6, 1600, 160
	const startRadius, swelling, swellingSeconds, thinningSeconds, scarColor = 0.036, 2.4, 1.6, 7, 0x6b4630
	const denseRadii, faintRadii = 1.2, 1.8
	space := v.space
	if !space.Globe.Kind.Bands {
		return
	}
	luckiest, puffsLeft := puffsInTen/10, mostPuffs
	if v.lowDetail() {
		luckiest, puffsLeft = puffsInTenAtLowDetail/10, mostPuffsAtLowDetail
	}
	shadow := shadowOf(space)
	isHeld := space.BlackHole.Active() || (space.Beam.Active() && space.Beam.Weapon == sim.GravityBeam)
	ramp := space.Globe.Kind.Ramp
	for i := len(space.Debris) - 1; i >= 0 && puffsLeft > 0; i-- {
		d := &space.Debris[i]
		luck := float64(d.Luck) / (1 << 16) / luckiest
		if luck >= 1 || !space.IsGas(d) {
			continue
		}
		puffsLeft--
		age := max(float64(space.Ticks-int(d.BornTick))*games.TickSeconds-secondsAgo, 0)
		at := d.Position.Sub(d.Velocity.Mul(secondsAgo))
		color := draw.Hex(ramp[int(d.Luck)%len(ramp)]).Mix(draw.Hex(scarColor), float32(ease.Smooth(0.5, 4, age)))
		color = color.Scale(0.1+1.7*shadow.daylightAt(at)).Mix(gasFireColor, ease.Smooth(0.35, 1.6, d.Heat))
		opacity := 0.45 * ease.Smooth(0, 0.15, age) * ease.Smooth(thinningSeconds, 1, age)
		if !isHeld {
			// The few puffs that fly far would look like lumps.
			opacity *= ease.Smooth(faintRadii, denseRadii, at.Sub(shadow.centre).Len()/space.Radius())
		}
		v.effects.addSprite(draw.Particle{
			Shape:    draw.Puff,
			Position: at,
			Radius:   float32(startRadius * space.Radius() * (0.6 + 0.8*luck) * (1 + swelling*(1-math.Exp(-age/swellingSeconds)))),
			Color:    color.Fade(float32(opacity)),
			Soft:     1,
			Turn:     float32(2*math.Pi*luck + 0.2*age),
			Luck:     float32(luck),
		})
	}
}

var gasFireColor = rgba(5, 1.6, 0.35, 1)
