package stadium

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/internal/dice"
	"voxelcade/games/kit/ease"
	"voxelcade/render/draw"
	"voxelcade/world"
)

// Mood is how one team's supporters feel. Each part runs from 0 to 1.
type Mood struct{ Hush, Joy, Woe float64 }

const (
	outfits   = 16   // for each team
	fanVoxel  = 0.08 // metres
	elbowRoom = 0.66
	// The quick pipeline draws a run of this many as one flat model.
	runLength = 5
)

// The stances, by figure.
var stances = [...]string{"fan", "fan-cheering", "fan-with-scarf", "fan-aghast"}

const standing, cheering, scarfUp, aghast = 0, 1, 2, 3

// Skins and Hairs are the colours that people come in.
var (
	Skins = [...]uint32{0xf0c8a0, 0xd9a06e, 0xb07848, 0x6e452c}
	Hairs = [...]uint32{0x20160f, 0x4a2c18, 0x14110f, 0xb98a3e, 0x8c8c8c}
)

// spectator is one of the crowd, or a run of them.
type spectator struct {
	at                mgl64.Vec3
	side, outfit, row int // the outfit counts on through the second team's
	luck              float64
}

// crowd is everyone in the stands.
type crowd struct {
	people  []spectator
	models  [2 * outfits][len(stances)]*draw.Model
	sorted  [2 * outfits][len(stances)][]draw.Instance
	colors  [2][2]draw.Color
	sparing bool
}

// teamAt returns whose supporter stands at a place. The first team has most of the end behind the goal.
func teamAt(side int, along, luck float64) int {
	return int(ease.If[float64](luck < [...]float64{0.04 + 0.9*ease.Smooth(13, 21, along), 0.9, 0.15, 0.6}[side]))
}

func (c *crowd) seat() {
	c.people = c.people[:0]
	d, room := dice.New(5, 0, 0), elbowRoom
	if c.sparing {
		room *= runLength
	}
	for i := range sidesOfTheBowl {
		side := &sidesOfTheBowl[i]
		for row := range 2 * tierRows {
			out := 1 + row*tread
			if row >= tierRows {
				out = upperTier + (row-tierRows)*tread
			}
			end := side.half + float64(out)*standVoxel - room/2
			for along := -end + d.Roll()*elbowRoom; along < end; along += room {
				if at := side.place(along, float64(floorAt(out))*standVoxel, float64(out+1)*standVoxel); c.sparing || !isAisle(int(math.Floor(along/standVoxel))) && d.Roll() < 0.97 {
					c.people = append(c.people, spectator{at, i, outfits*teamAt(i, along, d.Roll()) + d.Pick(outfits), row, d.Roll()})
				}
			}
		}
	}
}

// dress returns the colours of someone who supports a team.
func dress(t *Team, d *dice.Dice) map[string]draw.Color {
	others := [...]uint32{0xf2f2f2, 0x23252e, 0xd8d0bc, 0x5a6478, 0xd94a3c, 0xf2c14e}
	shirt := t.Shirt.Scale(float32(d.Between(0.55, 1.05)))
	if luck := d.Roll(); luck < 0.2 {
		shirt = t.Trim
	} else if luck < 0.42 {
		shirt = draw.Hex(others[d.Pick(len(others))])
	}
	return map[string]draw.Color{"shirt": shirt, "trim": t.Trim, "skin": draw.Hex(Skins[d.Pick(len(Skins))]), "hair": draw.Hex(Hairs[d.Pick(len(Hairs))])}
}

// model makes an outfit in a stance when it is first seen.
func (c *crowd) model(o *Occasion, outfit, stance int) *draw.Model {
	if c.models[outfit][stance] != nil {
		return c.models[outfit][stance]
	}
	team := &o.Teams[outfit/outfits]
	d := dice.New(6, int64(outfit), 0)
	m := new(draw.Model)
	if !c.sparing {
		m = Figures().Figure(stances[stance]).Model(Figures().Colors(dress(team, &d)))
	}
	for i := 0; c.sparing && i < runLength; i++ {
		colors := dress(team, &d)
		x := float32(i-runLength/2)*elbowRoom/fanVoxel + float32(d.Between(-1, 1))
		y := float32(d.Between(-1, 1))
		flat := func(left, right, bottom, top float32, color string) {
			m.AddFace(mgl32.Vec3{x + left, y + bottom, 0}, mgl32.Vec3{x + right, y + top, 1}, world.PosZ, colors[color])
		}
		flat(-3.3, 3.3, 3, 10, "shirt")
		flat(-1.9, 1.9, 10, 14, "skin")
		if stance != standing {
			flat(float32(i%2*7-4), float32(i%2*7-3)+0.3, 10, 17, "skin")
		}
	}
	c.models[outfit][stance] = m
	return m
}

func (c *crowd) draw(f *draw.Frame, o *Occasion, sight *sight, t *theme) {
	colors := [2][2]draw.Color{{o.Teams[0].Shirt, o.Teams[0].Trim}, {o.Teams[1].Shirt, o.Teams[1].Trim}}
	if reseat := c.people == nil || c.sparing != o.Sparing; reseat || colors != c.colors {
		c.colors, c.sparing, c.models = colors, o.Sparing, [2 * outfits][len(stances)]*draw.Model{}
		if reseat {
			c.seat()
		}
	}
	var yaws [len(sidesOfTheBowl)]mgl32.Quat
	for i := range yaws {
		yaws[i] = turned(sidesOfTheBowl[i].yaw)
	}
	for i := range c.people {
		p := &c.people[i]
		if !sight.sees(p.at, 2.2) {
			continue
		}
		stance, rise, sway := p.move(o)
		size := float32(fanVoxel * (0.94 + 0.14*p.luck))
		covered := 0.26 * ease.Smooth(tierRows, 2*tierRows, float32(p.row))
		c.sorted[p.outfit][stance] = append(c.sorted[p.outfit][stance], draw.Instance{
			Tint: draw.White.Scale((0.62 - covered) * (1 - 1.4*t.shade) * float32(0.8+0.3*math.Mod(31*p.luck, 1))), NoShadow: true,
			Transform: draw.Transform{Position: p.at.Add(mgl64.Vec3{0, rise, 0}), Pivot: mgl32.Vec3{float32(sway / fanVoxel), 0, 0}, Rotation: yaws[p.side], Scale: mgl32.Vec3{size, size, size}},
		})
		// Cameras flash, most of all as the kick is taken.
		if since := math.Mod(o.Seconds+977*p.luck, 190/(1+5*o.Moods[0].Hush+3*o.Moods[0].Joy)); since < 0.09 && !o.Steady && t.lamps > 0.5 {
			f.Particles = append(f.Particles, draw.Particle{Form: draw.Glare, Position: p.at.Add(mgl64.Vec3{0, 1.1, 0}), Radius: 0.9, Color: draw.White.Scale(14), Additive: true, Forward: 1})
		}
	}
	for outfit := range c.sorted {
		for stance, copies := range &c.sorted[outfit] {
			for i := range copies {
				copies[i].Model = c.model(o, outfit, stance)
			}
			f.Instances = append(f.Instances, copies...)
			c.sorted[outfit][stance] = copies[:0]
		}
	}
}

// move returns a spectator's stance, and how far they have risen and swayed.
func (p *spectator) move(o *Occasion) (stance int, rise, sway float64) {
	mood, t := &o.Moods[p.outfit/outfits], o.Seconds
	joy := ease.Smooth(0, 0.4, mood.Joy-0.6*p.luck)
	woe := ease.Smooth(0, 0.4, mood.Woe-0.6*p.luck)
	idle := (1 - mood.Hush) * (1 - woe)
	// Rows sway together, each against the next, and now and then a wave goes by.
	sway = 0.09 * idle * math.Sin(2.4*t+math.Pi*float64(p.row)+0.8*p.luck)
	wave := idle * ease.Smooth(5, 0, math.Abs(math.Mod(13*t, 260)-130-p.at[0])) * ease.If[float64](p.side < 2)
	rise = 0.05*idle*math.Abs(math.Sin(4.8*t+3*p.luck)) + 0.42*joy*math.Abs(math.Sin((4.5+2*p.luck)*t+40*p.luck)) + 0.4*wave - 0.14*woe - 0.07*mood.Hush
	switch habit := math.Mod(53*p.luck, 1); {
	case woe > 0.5 && habit < 0.75 || mood.Hush > 0.5+0.5*p.luck && habit > 0.85:
		stance = aghast
	case (joy > 0.5 || idle > p.luck) && habit < 0.1:
		stance = scarfUp
	case joy > 0.5 || wave > 0.4 || idle > 0.6 && math.Sin(0.5*t+90*p.luck) > 0.96:
		stance = cheering
	}
	return stance, rise, sway
}
