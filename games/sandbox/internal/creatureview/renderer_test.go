package creatureview

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/audio"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/render/draw"
)

func TestEachModelFitsItsBody(t *testing.T) {
	for _, r := range baseAssets().rigs {
		f := frameOf(creatureOf(r.Species, 1), 4)
		lo, hi := solidBounds(f)
		width := 2 * float64(max(hi[0], -lo[0])) / r.Size[0]
		height := float64(hi[1]) / r.Size[1]
		onGround := mgl32.Abs(lo[1]) <= 1.5*r.voxelMetres
		if !onGround || height < 0.85 || height > 1.45 || width < 0.55 || width > 2 {
			t.Errorf("%s stands at %.2f m, and is %.2f times as wide and %.2f times as tall as its body", r.Name, lo[1], width, height)
		}
		glows := slices.ContainsFunc(f.Instances, func(in draw.Instance) bool { return in.Glow >= 1 && !in.Model.Sheer })
		if r.Role != content.Animal && !glows {
			t.Errorf("%s cannot be seen in the dark", r.Name)
		}
	}
}

func TestOnlyWhatMayBeSeenIsDrawn(t *testing.T) {
	trianglesFrom := func(eyeZ float64) (count int) {
		for _, instance := range frameOf(creatureOf(contenttest.Species("deer"), 1), eyeZ).Instances {
			count += len(instance.Model.Indices) / 3
		}
		return count
	}
	near := trianglesFrom(5)
	far := trianglesFrom(62)
	if far == 0 || 5*far > 2*near {
		t.Errorf("it has %d triangles from near, and %d from afar", near, far)
	}
	if count := trianglesFrom(200); count > 0 {
		t.Errorf("it has %d triangles out of sight", count)
	}
	if count := trianglesFrom(-20); count > 0 {
		t.Errorf("it has %d triangles behind the eye", count)
	}
}

func TestTheWarningCoversWhatABurstWill(t *testing.T) {
	c := creatureOf(contenttest.Species("shardback"), 1)
	c.Action = creatures.WindUp
	c.ActionTicks = 25
	c.ActionLength = 50
	slam := &c.Species.Attacks[0]
	radii := map[*draw.Model]float64{}
	for _, instance := range frameOf(c, 6).Instances {
		if instance.Transform.Position.Sub(c.BurstCentre(slam)).Len() < 0.1 {
			radii[instance.Model] = float64(instance.Transform.Scale[0]) / slam.Radius
		}
	}
	rim := radii[baseAssets().props().warningRim]
	fill := radii[baseAssets().props().warningFill]
	if math.Abs(rim-1) > 1e-3 || math.Abs(fill-0.5) > 0.02 {
		t.Errorf("half way, the rim is at %.2f of the radius and the fill at %.2f", rim, fill)
	}
}

// crowdedSnapshot returns 200 creatures of all species ahead of the origin, in all actions, with all that may go on about them.
func crowdedSnapshot() *creatures.Snapshot {
	snapshot := new(creatures.Snapshot)
	allSpecies := contenttest.Base().Species
	for i := range 200 {
		species := allSpecies[i%len(allSpecies)]
		activities := activitiesOf(species)
		doing := activities[i%len(activities)]
		c := creatureOf(species, uint64(i+1))
		c.Feet = mgl64.Vec3{float64(i%20*3 - 30), 0, float64(-8 - i/20*6)}
		c.Yaw = float64(i)
		c.Young = i%7 == 0
		c.Stage = i % len(species.DamageFactors)
		c.Action = doing.action
		c.Attack = doing.attack
		c.ActionLength = 1 << 20
		c.Health = c.FullHealth() / 2
		c.TicksSinceHurt = i
		if i%9 == 8 {
			c.BurningTicks = 100
		}
		snapshot.Crowd = append(snapshot.Crowd, c)
	}
	for kind := range content.Fireball + 1 {
		missile := creatures.Missile{Kind: kind, At: mgl64.Vec3{0, 1, -5}, Velocity: mgl64.Vec3{0, -9, 0}}
		snapshot.Missiles = append(snapshot.Missiles, missile)
	}
	return snapshot
}

func eventsOfEveryKind(crowd creatures.Crowd) (events []creatures.Event) {
	for i, c := range crowd {
		if len(c.Species.Attacks) == 0 {
			continue
		}
		events = append(events, creatures.Event{
			Kind:          creatures.EventKind(i % int(creatures.InvasionLost+1)),
			At:            c.Centre(),
			Creature:      c.ID,
			Species:       c.Species,
			Effectiveness: creatures.Effectiveness(i % 3),
			Missile:       content.MissileKind(i % 3),
		})
	}
	return events
}

func TestEveryEventIsShownAndHeardWithoutAllocating(t *testing.T) {
	snapshot := crowdedSnapshot()
	snapshot.Events = eventsOfEveryKind(snapshot.Crowd)
	renderer := NewRenderer(baseAssets())
	voices := NewVoices(baseAssets(), audio.NewMixer())
	f := new(draw.Frame)
	playFrame := func() {
		renderer.Tick(snapshot)
		voices.Tick(snapshot, mgl64.Vec3{}, 0)
		drawInto(f, renderer, snapshot, mgl64.Vec3{0, 2, 0})
	}
	for range 2 * games.TickRate {
		playFrame()
	}
	if count := testing.AllocsPerRun(20, playFrame); count > 0 {
		t.Errorf("a frame allocates %g times", count)
	}
	if len(f.Instances) < 1000 || len(f.Particles) < 200 {
		t.Errorf("only %d instances and %d particles", len(f.Instances), len(f.Particles))
	}

	batchesOf := map[*draw.Model]int{}
	for i, instance := range f.Instances {
		if i == 0 || f.Instances[i-1].Model != instance.Model {
			batchesOf[instance.Model]++
		}
		matrix := instance.Transform.From(f.Camera.Eye)
		finite := mgl32.Abs(matrix.Det()) < 1e6
		if !finite || batchesOf[instance.Model] > 1 {
			t.Fatalf("instance %d is at %v, in batch %d of its model", i, matrix, batchesOf[instance.Model])
		}
	}
	for _, p := range f.Particles {
		if finite := p.Position.Len()+float64(p.Radius+p.Tail.Len()+p.Color.R) < 1e3; !finite {
			t.Fatalf("a particle is %+v", p)
		}
	}
}

func BenchmarkCrowd(b *testing.B) {
	snapshot := crowdedSnapshot()
	renderer := NewRenderer(baseAssets())
	f := new(draw.Frame)
	eye := mgl64.Vec3{0, 2, 0}
	drawInto(f, renderer, snapshot, eye)
	b.Run("tick", func(b *testing.B) {
		for b.Loop() {
			for i := range snapshot.Crowd {
				snapshot.Crowd[i].Yaw += 0.05
				advance(&snapshot.Crowd[i], 2)
			}
			renderer.Tick(snapshot)
		}
	})
	b.Run("draw", func(b *testing.B) {
		for b.Loop() {
			drawInto(f, renderer, snapshot, eye)
		}
	})
}
