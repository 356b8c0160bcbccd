package view

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/fishing"
	"voxelcade/games/sandbox/internal/rigging"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/render/draw"
)

const (
	rippleTicks = 75
	catchTicks  = 42
	// These are the most that are shown at once.
	maxRipples = 96
	maxCatches = 16
)

// rippleModel is a ring of light on water, with a radius of 1.
var rippleModel = rigging.Lathe(24, []rigging.Circle{
	{Radius: 0.78},
	{Radius: 0.94, Color: draw.White.Fade(0.4)},
	{Radius: 1},
})

// floats is the float and the line of everybody near who is fishing, with the rings on the water and the fish that they land.
type floats struct {
	replica *client.Replica
	models  *art.Models

	cast    []castFloat
	ripples []ripple
	catches []catch
}

type castFloat struct {
	angler      sim.PlayerID
	icon        content.Icon
	before, now mgl64.Vec3
	// sunk is the metres that a fish has pulled it under, and slack the share of its length by which the line sags.
	sunk, slack interpolated
	isOut       bool
}

type ripple struct {
	at       mgl64.Vec3
	metres   float64
	ageTicks int
}

// catch is a fish on its way from the water to an angler.
type catch struct {
	fish     content.Stack
	from, to mgl64.Vec3
	ageTicks int
}

func (fl *floats) find(angler sim.PlayerID) *castFloat {
	if i := slices.IndexFunc(fl.cast, func(c castFloat) bool { return c.angler == angler }); i >= 0 {
		return &fl.cast[i]
	}
	return nil
}

func (fl *floats) tick(fx *effects) {
	r := fl.replica
	for i := range fl.cast {
		fl.cast[i].isOut = false
	}
	fl.follow(r.Player.ID, &r.Player.Hands.Line, r.Player.Held(), fx)
	for i := range r.Others {
		fl.follow(r.Others[i].ID, &r.Others[i].Hands.Line, r.Others[i].Held, fx)
	}
	fl.cast = slices.DeleteFunc(fl.cast, func(c castFloat) bool { return !c.isOut })

	for i := range fl.ripples {
		fl.ripples[i].ageTicks++
	}
	fl.ripples = slices.DeleteFunc(fl.ripples, func(r ripple) bool { return r.ageTicks >= rippleTicks })
	for i := range fl.catches {
		fl.catches[i].ageTicks++
	}
	fl.catches = slices.DeleteFunc(fl.catches, func(c catch) bool { return c.ageTicks >= catchTicks })
}

// follow eases one angler's float towards where the rules have it, since news of a friend's comes only now and then.
func (fl *floats) follow(angler sim.PlayerID, line *fishing.Line, rod content.Stack, fx *effects) {
	const followShare, sinkRate, slackRate, ticksBetweenSplashes = 0.4, 9, 7, 7
	if !line.IsOut() || !rod.IsRod() {
		return
	}
	float := fl.find(angler)
	if float == nil {
		fl.cast = append(fl.cast, castFloat{angler: angler, icon: rod.Icon(), now: line.Float})
		float = &fl.cast[len(fl.cast)-1]
	}
	float.isOut = true
	float.before = float.now
	float.now = between(float.now, line.Float, followShare)

	sunk, slack := 0.0, 0.07
	if line.Phase >= fishing.Biting {
		sunk = 0.3
		slack = 0.05 * ease.Smooth(0.4, 0, line.Contest.Tension)
	}
	float.sunk.beginTick()
	float.slack.beginTick()
	approach(&float.sunk.now, sunk, sinkRate)
	approach(&float.slack.now, slack, slackRate)

	if line.Contest.Mood != fishing.Resting && fl.replica.Clock.Ticks%ticksBetweenSplashes == 0 {
		fl.splash(float.now, 0.6, fx)
	}
}

// splash throws up drops and starts a ring. A strength of 1 is that of a fish that breaks the surface.
func (fl *floats) splash(at mgl64.Vec3, strength float64, fx *effects) {
	drops := burst{count: int(20 * strength * strength), spread: 0.12, speed: 1 + 1.2*strength, size: 0.055}
	fx.addCrumbs(drops, at, draw.Hex(0xd8f0ff))
	if len(fl.ripples) < maxRipples {
		fl.ripples = append(fl.ripples, ripple{at: at, metres: 0.4 + 1.1*strength})
	}
}

// react takes anybody's event.
func (fl *floats) react(e *sim.Event, fx *effects) {
	const nibbleMetres = 0.16
	switch e.Kind {
	case sim.FloatLanded:
		fl.splash(e.At, 0.5, fx)
	case sim.FishNibbled:
		fl.splash(e.At, 0.15, fx)
		if float := fl.find(e.Player); float != nil {
			float.sunk.now = nibbleMetres
		}
	case sim.FishBit, sim.FishTurned, sim.FishLost, sim.LineSnapped:
		fl.splash(e.At, 1, fx)
	case sim.FishLanded:
		fl.splash(e.At, 1.3, fx)
		angler := &fl.replica.Player.Body
		if other := fl.replica.Other(e.Player); other != nil {
			angler = &other.Body
		}
		if !e.Stack.Empty() && len(fl.catches) < maxCatches {
			fl.catches = append(fl.catches, catch{fish: e.Stack, from: e.At, to: beforeFace(angler, 0.7, 0.5)})
		}
	}
}

// draw draws all but the lines.
func (fl *floats) draw(f *draw.Frame, blend float64, exposureAt func(mgl64.Vec3) draw.Exposure) {
	const aboveWaterMetres = 0.04
	for i := range fl.cast {
		fl.cast[i].draw(f, blend, exposureAt)
	}
	for _, r := range fl.ripples {
		age := (float64(r.ageTicks) + blend) / rippleTicks
		brightness := 0.04 + min(f.Light.Above.G, 0.5)*(1-exposureAt(r.at).Shade)
		f.Instances = append(f.Instances, draw.Instance{
			Model:     rippleModel,
			Transform: draw.Transform{Position: above(r.at, aboveWaterMetres), Scale: uniform(r.metres * (0.1 + ease.Out(age)))},
			Tint:      draw.White.Scale(brightness).Fade(float32((1 - age) * (1 - age))),
			Glow:      1,
			NoShadow:  true,
		})
	}
	for _, c := range fl.catches {
		const leapMetres, wrigglesPerSecond = 1.4, 5
		age := (float64(c.ageTicks) + blend) / catchTicks
		at := above(between(c.from, c.to, age), leapMetres*ease.Arc(age))
		wriggle := math.Sin(2 * math.Pi * wrigglesPerSecond * age * catchTicks * games.TickSeconds)
		turn := f.Camera.Rotation().Mul(rotation(zAxis, 1.2-2*age)).Mul(rotation(yAxis, 0.5*wriggle))
		transform := draw.Transform{Position: at, Rotation: turn, Scale: uniform(0.6 * ease.Smooth(1.02, 0.8, age))}
		fl.models.DrawItem(f, c.fish, art.Placement{Transform: transform, Light: exposureAt(at)})
	}
}

// placeAt returns where it is in a frame. It bobs on the water.
func (c *castFloat) placeAt(f *draw.Frame, blend float64) mgl64.Vec3 {
	return above(between(c.before, c.now, blend), 0.015*math.Sin(2.6*f.Time)-c.sunk.at(blend))
}

// draw draws it larger from afar, and with a little glow, so that a nibble can be seen at the end of a long cast by night.
func (c *castFloat) draw(f *draw.Frame, blend float64, exposureAt func(mgl64.Vec3) draw.Exposure) {
	at := c.placeAt(f, blend)
	metres := min(0.08+0.007*at.Sub(f.Camera.Eye).Len(), 0.22)
	for _, part := range [...]struct {
		rise  float64
		size  mgl32.Vec3
		color draw.Color
	}{
		{0, mgl32.Vec3{0.9, 0.7, 0.9}, draw.White},
		{0.65, mgl32.Vec3{1, 0.6, 1}, c.icon.Tints[2].Color},
		{1.35, mgl32.Vec3{0.3, 0.8, 0.3}, c.icon.Tints[2].Color},
	} {
		f.Instances = append(f.Instances, draw.Instance{
			Model:     draw.Cube,
			Transform: draw.Transform{Position: above(at, part.rise*metres), Scale: part.size.Mul(float32(metres))},
			Tint:      part.color,
			Glow:      0.2,
			Exposure:  exposureAt(above(c.now, 0.5)),
			NoShadow:  true,
		})
	}
}

// drawLine draws an angler's, if it is out, from the tip of their rod. It is a pixel or two wide at any distance.
func (fl *floats) drawLine(f *draw.Frame, angler sim.PlayerID, tip mgl64.Vec3, light draw.Exposure, blend float64) {
	const segments, widthPerMetre, widestMetres = 20, 0.0022, 0.04
	float := fl.find(angler)
	if float == nil {
		return
	}
	end := above(float.placeAt(f, blend), 0.1)
	// It never sags into the water.
	sag := min(float.slack.at(blend)*end.Sub(tip).Len(), math.Abs(tip[1]-end[1])/4)
	from := tip
	for segment := range segments {
		// The segments are shortest at the rod, where they are nearest to the eye.
		share := math.Pow(float64(segment+1)/segments, 2)
		to := above(between(tip, end, share), -4*sag*share*(1-share))
		along := draw.Vec32(to.Sub(from))
		middle := between(from, to, 0.5)
		from = to
		if along.Len() < rigging.MinScale {
			continue
		}
		width := float32(min(widthPerMetre*middle.Sub(f.Camera.Eye).Len(), widestMetres))
		turn := mgl32.QuatBetweenVectors(yAxis, along)
		f.Instances = append(f.Instances, draw.Instance{
			Model:     draw.Cube,
			Transform: draw.Transform{Position: middle, Rotation: turn, Scale: mgl32.Vec3{width, along.Len(), width}},
			Tint:      float.icon.Tints[1].Color,
			Glow:      0.08,
			Exposure:  light,
			NoShadow:  true,
		})
	}
}
