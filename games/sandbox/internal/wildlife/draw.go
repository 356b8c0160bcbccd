package wildlife

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/rigging"
	"voxelcade/render/draw"
)

// An animal shrinks away over the last fadeShare of the distance at which it can be seen.
const fadeShare = 0.3

// Draw adds all that is in sight to a frame whose camera is set. Each bone of each kind takes one call.
// Blend is how far the frame is from the tick before the last to the last.
func (l *Life) Draw(f *draw.Frame, blend float64, exposureAt func(mgl64.Vec3) draw.Exposure) {
	culler := rigging.NewCuller(f, 0, draw.Exposure{})
	for _, g := range l.groups {
		sight := spreads[g.cell.habit].sightMetres
		for i := range g.animals {
			a := &g.animals[i]
			if a.now.presence == 0 {
				continue
			}
			p := a.before.blend(&a.now, blend)
			// The life is about the player, and the camera may have left them.
			size := ease.Smooth(0, 1, p.presence) * ease.Smooth(sight, (1-fadeShare)*sight, p.at.Sub(l.now.Eye).Len())
			distance, seen := culler.Sees(p.at, g.kind.Length)
			if !seen || size < 0.02 {
				continue
			}
			if g.kind.Habit == glowing {
				l.drawGlow(g.kind, a, &p, size, f.Time)
			}
			if g.kind.Length*size > 1.5*culler.PixelMetres*distance {
				l.drawBody(g, a, &p, size, exposureAt(p.at))
			}
		}
	}
	l.batches.Flush(f)
}

// drawGlow draws a firefly's light, which swells and dies every few seconds.
func (l *Life) drawGlow(kind *Kind, a *animal, p *pose, size, seconds float64) {
	brightness := float32(size * (0.06 + ease.Smooth(0, 0.8, math.Sin(seconds*(1.1+a.quirk)+40*a.quirk))))
	light := draw.Particle{Position: p.at, Radius: 0.05, Color: kind.Glow.Scale(5).Fade(min(brightness, 1)), Soft: 1, Additive: true}
	// Its own dark body would otherwise hide the middle of the light.
	light.Forward = float32(kind.Length)
	l.batches.AddParticle(light)
	light.Radius = 0.2
	light.Color = kind.Glow.Scale(0.3).Fade(min(brightness, 1))
	l.batches.AddParticle(light)
}

func (l *Life) drawBody(g *group, a *animal, p *pose, size float64, light draw.Exposure) {
	const floatingMetres, bobMetres = 0.12, 0.015
	b := g.kind.body
	at := p.at
	if a.perch == onWater && a.activity == sitting {
		// Its legs are under the surface, which is drawn lower than its block's top.
		at[1] += p.folded * (0.75*b.room.Min[1] - floatingMetres + bobMetres*math.Sin(float64(g.ticks)*dt*2+9*a.quirk))
	}
	voxelMetres := b.voxelMetres * size

	var posed [maxBones]rigging.Transform
	whole := rigging.Joint{
		rigging.ChannelYaw:   float32(math.Pi - math.Mod(p.yaw, 2*math.Pi)),
		rigging.ChannelPitch: float32(-p.pitch),
		rigging.ChannelRoll:  float32(p.roll),
	}
	posed[0] = rigging.Transform{Rotation: whole.Rotation(), Size: 1}
	for i, model := range b.models() {
		if model == nil {
			continue
		}
		bone := &b.bones[i]
		joint := jointOf(g.kind, b.parts[i], p)
		if bone.Mirrored {
			joint[rigging.ChannelYaw] *= -1
			joint[rigging.ChannelRoll] *= -1
		}
		posed[i] = posed[bone.Parent].Child(bone.Pivot.Sub(b.bones[bone.Parent].Pivot), &joint)
		if posed[i].Hidden() {
			continue
		}
		l.batches.Add(model, &draw.Instance{
			Transform: draw.Transform{
				Position: at.Add(draw.Vec64(posed[i].Position).Mul(voxelMetres)),
				Pivot:    bone.Pivot,
				Rotation: posed[i].Rotation,
				Scale:    mgl32.Vec3{1, 1, 1}.Mul(posed[i].Size * float32(voxelMetres)),
			},
			Tint:     a.tint,
			Exposure: light,
			// Each shadow takes a call for each cascade, so only a sitting bird's trunk casts one, which ties it to its perch.
			NoShadow: !g.kind.IsBird() || b.parts[i] != trunk || a.activity != sitting,
		})
	}
}

// jointOf returns how a part is bent. Of a pair, that is the left half, which lies along +x.
func jointOf(kind *Kind, bone part, p *pose) (j rigging.Joint) {
	// stroke swings from -1 to 1 at full effort, some share of a stroke late.
	stroke := func(late float64) float32 { return float32(p.effort * math.Sin(2*math.Pi*(p.strokes-late))) }
	closed := float32(p.folded)
	switch {
	case kind.Habit == shoaling && bone == trunk:
		j[rigging.ChannelYaw] = -0.13 * stroke(0)
	case kind.Habit == shoaling && bone == tail:
		j[rigging.ChannelYaw] = 0.65 * stroke(0.1)
	case bone == head:
		j[rigging.ChannelYaw] = float32(p.lookLeft)
		j[rigging.ChannelPitch] = float32(p.lookDown)
	case bone == wing && !kind.IsBird():
		j[rigging.ChannelRoll] = 0.1 + 0.45*float32(p.effort) + 0.85*stroke(0) + 1.3*closed
	case bone == wing:
		j[rigging.ChannelRoll] = 0.16 + 0.8*stroke(0)
		j[rigging.ChannelYaw] = 1.2 * closed
		j[rigging.ChannelSize] = -ease.Smooth(0.3, 0.9, closed)
	case bone == wingTip:
		j[rigging.ChannelRoll] = -0.22 + 0.55*stroke(0.2)
	case bone == folded:
		j[rigging.ChannelSize] = -ease.Smooth(0.7, 0.3, closed)
	}
	return j
}
