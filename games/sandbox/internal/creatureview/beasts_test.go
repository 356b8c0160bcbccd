package creatureview

import (
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/assets"
	"voxelcade/games"
	"voxelcade/games/kit/audio"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/render/draw"
)

func speciesNamed(t *testing.T, name string) *content.Species {
	t.Helper()
	return contenttest.Species(name)
}

func creatureOf(s *content.Species, id uint64) creatures.Creature {
	return creatures.Creature{ID: id, Species: s, Health: s.Health, Grounded: true, TicksSinceHurt: 60 * games.TickRate}
}

func landOf(members ...creatures.Creature) *creatures.Snapshot {
	return &creatures.Snapshot{Crowd: members}
}

// advance moves a creature on by a tick, as the rules would.
func advance(c *creatures.Creature, speed float64) {
	c.Velocity = c.Facing().Mul(speed)
	c.Feet = c.Feet.Add(c.Velocity.Mul(dt))
	c.ActionTicks = c.ActionTicks + 1
}

func openAir(mgl64.Vec3) draw.Exposure { return draw.Exposure{} }

// picture draws a land from an eye that looks along -Z.
func picture(f *draw.Frame, s *Renderer, land *creatures.Snapshot, eye mgl64.Vec3) {
	f.Reset(1280, 720)
	f.Camera = draw.Camera{Eye: eye, FOV: 1.2}
	s.Draw(f, land, 0.5, openAir)
}

func posed(a *actor, blend float64) *skeleton {
	b, s := a.before.blend(&a.now, blend), new(skeleton)
	s.pose(a, &b)
	return s
}

func TestEachModelFitsItsBody(t *testing.T) {
	for _, r := range rigs() {
		f, land := new(draw.Frame), landOf(creatureOf(r.Species, 1))
		picture(f, New(), land, mgl64.Vec3{0, 1, 4})
		low := float32(math.Inf(1))
		high := float32(0)
		wide := float32(0)
		for _, in := range f.Instances {
			m := in.Transform.From(mgl64.Vec3{})
			for _, v := range in.Model.Vertices {
				if at := mgl32.TransformCoordinate(v.Position, m); !in.Model.Sheer {
					low, high, wide = min(low, at[1]), max(high, at[1]), max(wide, 2*mgl32.Abs(at[0]))
				}
			}
		}
		if w, h := float64(wide)/r.Size[0], float64(high)/r.Size[1]; mgl32.Abs(low) > 1.5*r.voxel || h < 0.85 || h > 1.45 || w < 0.55 || w > 2 {
			t.Errorf("%s stands at %.2f m, and is %.2f times as wide and %.2f times as tall as its body", r.Name, low, w, h)
		}
		glows := slices.ContainsFunc(f.Instances, func(in draw.Instance) bool { return in.Glow >= 1 && !in.Model.Sheer })
		if r.Role != content.Animal && !glows {
			t.Errorf("%s cannot be seen in the dark", r.Name)
		}
	}
}

// scene is a stretch of one act.
type scene struct {
	act           creatures.Action
	attack, ticks int
	speed         float64
}

// lifeOf returns every act of a species, in the order and at the pace in which they might come.
func lifeOf(s *content.Species) (life []scene) {
	life = []scene{{creatures.Stand, 0, 60, s.Speed[0]}, {creatures.Stand, 0, 60, s.Speed[1]}}
	for act := range creatures.WindUp {
		life = append(life, scene{act, 0, 85, 0})
	}
	for i, a := range s.Attacks {
		for stage, seconds := range a.Seconds {
			life = append(life, scene{creatures.WindUp + creatures.Action(stage), i, int(seconds * games.TickRate), 0})
		}
	}
	for act := creatures.Flinch; act < creatures.ActionCount; act++ {
		life = append(life, scene{act, 0, 40, 0})
	}
	return life
}

// The quickest limbs, at a gallop, move an eighth of a creature's size in a quarter of a tick.
func TestPosesAreFiniteAndNeverPop(t *testing.T) {
	const frames = 4 // in a tick
	for _, r := range rigs() {
		c := creatureOf(r.Species, 7)
		a := newActor(&c)
		last := posed(&a, 1)
		for _, s := range lifeOf(r.Species) {
			c.Action = s.act
			c.Attack = s.attack
			c.ActionTicks = 0
			c.ActionLength = s.ticks
			worst, name := float32(0), ""
			for range s.ticks {
				advance(&c, s.speed)
				a.follow(&c)
				for frame := range frames {
					now := posed(&a, float64(frame+1)/frames)
					for i, b := range r.bones {
						tip := func(s *skeleton) mgl32.Vec3 { return s.places[i].carry(mgl32.Vec3{1, 1, 1}.Mul(r.hip / 4)) }
						if move := tip(now).Sub(tip(last)).Len() * r.voxel / float32(max(r.Size[0], r.Size[1])); !(move <= worst) {
							worst, name = move, b.name
						}
					}
					last = now
				}
			}
			if !(worst < 0.16) {
				t.Errorf("%s in %+v: its %s moves %.2f of its size at once", r.Name, s, name, worst)
			}
		}
	}
}

func TestEveryWindUpIsPlainToSee(t *testing.T) {
	for _, r := range rigs() {
		for i, attack := range r.Attacks {
			c := creatureOf(r.Species, 7)
			calm := newActor(&c)
			c.Action = creatures.WindUp
			c.Attack = i
			c.ActionTicks = 30
			c.ActionLength = 40
			wound := newActor(&c)
			before := posed(&calm, 1)
			after := posed(&wound, 1)
			most := float32(0)
			for at, b := range r.bones[body:] {
				_, hi := b.figure.Bounds()
				tip := corner(hi).Sub(b.pivot)
				most = max(most, before.places[body+at].carry(tip).Sub(after.places[body+at].carry(tip)).Len()*r.voxel)
			}
			if float64(most) < 0.18*r.Size[1] {
				t.Errorf("%s moves only %.2f m before its %s", r.Name, most, attack.Name)
			}
		}
	}
}

func TestAFootThatIsDownStaysPut(t *testing.T) {
	for _, r := range rigs() {
		if r.Name == "hare" { // it hops, and barely touches the ground
			continue
		}
		c := creatureOf(r.Species, 7)
		c.Yaw = 1
		a := newActor(&c)
		l := r.bones[slices.IndexFunc(r.bones, func(b bone) bool { return b.leg != nil })].leg
		var last mgl64.Vec3
		var slid, gone float64
		for tick := range 4 * games.TickRate {
			advance(&c, r.Speed[0])
			a.follow(&c)
			sole := c.Feet.Add(draw.Vec64(posed(&a, 1).places[l.lower].carry(l.sole.Sub(r.bones[l.lower].pivot)).Mul(r.voxel)))
			if ground := float64((l.stands + 0.015*r.hip) * r.voxel); tick > games.TickRate && max(sole[1], last[1]) < ground {
				slid = slid + sole.Sub(last).Len()
				gone = gone + r.Speed[0]*dt
			}
			last = sole
		}
		if gone == 0 || slid > 0.15*gone {
			t.Errorf("a foot of the %s slides %.2f m while it walks %.2f m", r.Name, slid, gone)
		}
	}
}

func TestOnlyWhatMayBeSeenIsDrawn(t *testing.T) {
	land := landOf(creatureOf(speciesNamed(t, "deer"), 1))
	f := new(draw.Frame)
	triangles := func(z float64) (n int) {
		picture(f, New(), land, mgl64.Vec3{0, 1, z})
		for _, in := range f.Instances {
			n += len(in.Model.Indices) / 3
		}
		return n
	}
	if by, distant, beyond, behind := triangles(5), triangles(62), triangles(200), triangles(-20); distant == 0 || 5*distant > 2*by || beyond+behind > 0 {
		t.Errorf("triangles: %d near, %d far, %d out of sight and %d behind the eye", by, distant, beyond, behind)
	}
}

func TestAnActorKeepsToItsCreature(t *testing.T) {
	deer := speciesNamed(t, "deer")
	s := New()
	land := landOf(creatureOf(deer, 1), creatureOf(deer, 2), creatureOf(deer, 3))
	land.Events = []creatures.Event{{Kind: creatures.Wounded, Creature: 3, Species: deer}}
	s.Tick(land)
	land.Events, land.Crowd = nil, []creatures.Creature{land.Crowd[2], creatureOf(deer, 4), land.Crowd[0]}
	s.Tick(land)
	for _, a := range s.actors {
		if flashes := a.now.of[flash] > 0.5; flashes != (a.ID == 3) {
			t.Errorf("creature %d has a flash of %.2f", a.ID, a.now.of[flash])
		}
	}
}

func TestTheRingCoversWhatABurstWill(t *testing.T) {
	c := creatureOf(speciesNamed(t, "shardback"), 1)
	c.Action = creatures.WindUp
	c.ActionTicks = 25
	c.ActionLength = 50
	f := new(draw.Frame)
	slam := &c.Species.Attacks[0]
	radii := map[*draw.Model]float64{}
	picture(f, New(), landOf(c), mgl64.Vec3{0, 1, 6})
	for _, in := range f.Instances {
		if in.Transform.Position.Sub(c.BurstCentre(slam)).Len() < 0.1 {
			radii[in.Model] = float64(in.Transform.Scale[0]) / slam.Radius
		}
	}
	if rim, fill := radii[props().rim], radii[props().fill]; math.Abs(rim-1) > 1e-3 || math.Abs(fill-0.5) > 0.02 {
		t.Errorf("half way, the rim is at %.2f of the radius and the fill at %.2f", rim, fill)
	}
}

// crowd returns 200 creatures of all kinds ahead of the origin, in all acts, with all that may go on about them.
func crowd() *creatures.Snapshot {
	land := new(creatures.Snapshot)
	for i := range 200 {
		s := contenttest.Base().Species[i%len(contenttest.Base().Species)]
		c, life := creatureOf(s, uint64(i+1)), lifeOf(s)
		now := life[i%len(life)]
		c.Feet = mgl64.Vec3{float64(i%20*3 - 30), 0, float64(-8 - i/20*6)}
		c.Yaw = float64(i)
		c.Young = i%7 == 0
		c.Stage = i % len(s.DamageFactors)
		c.Action, c.Attack, c.ActionLength, c.BurningTicks, c.Health, c.TicksSinceHurt = now.act, now.attack, 1<<20, i%9/8*100, c.FullHealth()/2, i
		land.Crowd = append(land.Crowd, c)
	}
	for shot := range content.Fireball + 1 {
		land.Missiles = append(land.Missiles, creatures.Missile{Kind: shot, At: mgl64.Vec3{0, 1, -5}, Velocity: mgl64.Vec3{0, -9, 0}})
	}
	return land
}

func TestEveryEventIsShownAndHeardWithoutAllocating(t *testing.T) {
	land := crowd()
	s := New()
	v := NewVoices(audio.NewMixer())
	f := new(draw.Frame)
	for i, c := range land.Crowd {
		if what := creatures.EventKind(i % int(creatures.InvasionLost+1)); len(c.Species.Attacks) > 0 {
			land.Events = append(land.Events, creatures.Event{Kind: what, At: c.Centre(), Creature: c.ID, Species: c.Species, Effectiveness: creatures.Effectiveness(i % 3), Missile: content.MissileKind(i % 3)})
		}
	}
	frame := func() {
		s.Tick(land)
		v.Tick(land, mgl64.Vec3{}, 0)
		picture(f, s, land, mgl64.Vec3{0, 2, 0})
	}
	for range 2 * games.TickRate {
		frame()
	}
	if n := testing.AllocsPerRun(20, frame); n > 0 {
		t.Errorf("a frame allocates %g times", n)
	}
	runs := map[*draw.Model]int{}
	for i, in := range f.Instances {
		if i == 0 || f.Instances[i-1].Model != in.Model {
			runs[in.Model]++
		}
		if m := in.Transform.From(f.Camera.Eye); !(mgl32.Abs(m.Det()) < 1e6) || runs[in.Model] > 1 {
			t.Fatalf("instance %d is at %v, in run %d of its model", i, m, runs[in.Model])
		}
	}
	for _, p := range f.Particles {
		if !(p.Position.Len()+float64(p.Radius+p.Tail.Len()+p.Color.R) < 1e3) {
			t.Fatalf("a particle is %+v", p)
		}
	}
	if len(f.Instances) < 1000 || len(f.Particles) < 200 {
		t.Errorf("only %d instances and %d particles", len(f.Instances), len(f.Particles))
	}
}

func TestABadRigIsRefused(t *testing.T) {
	rows := assets.Table[map[string]rigRow]("wilds/rigs")
	figures := assets.LoadFigures("wilds/deer")
	for want, spoil := range map[string]func(*rigRow){
		`"bird" is missing`:         func(r *rigRow) { r.Like = "bird" },
		"like itself":               func(r *rigRow) { r.Like = "deer" },
		"needs a voxel":             func(r *rigRow) { r.Voxel = 0 },
		"the leg tail":              func(r *rigRow) { r.Legs = []legRow{{Bone: "tail"}} },
		`no fume "fog"`:             func(r *rigRow) { r.Fumes = []fumeRow{{Bone: "head", Kind: "fog"}} },
		`no bone is named "wing"`:   func(r *rigRow) { r.Poses["run"] = "wing x5" },
		`run: "q5" is not a term`:   func(r *rigRow) { r.Poses["run"] = "head q5" },
		"dance is neither":          func(r *rigRow) { r.Poses["dance"] = "head x5" },
		"it needs the pose kick-te": func(r *rigRow) { delete(r.Poses, "kick-tell") },
	} {
		spoilt, deer := maps.Clone(rows), rows["deer"]
		deer.Poses = maps.Clone(deer.Poses)
		spoil(&deer)
		spoilt["deer"] = deer
		if _, err := newRig(speciesNamed(t, "deer"), figures, spoilt); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v does not say %s", err, want)
		}
	}
}

func BenchmarkCrowd(b *testing.B) {
	land, s, f := crowd(), New(), new(draw.Frame)
	picture(f, s, land, mgl64.Vec3{0, 2, 0})
	b.Run("tick", func(b *testing.B) {
		for b.Loop() {
			for i := range land.Crowd {
				land.Crowd[i].Yaw += 0.05
				advance(&land.Crowd[i], 2)
			}
			s.Tick(land)
		}
	})
	b.Run("draw", func(b *testing.B) {
		for b.Loop() {
			picture(f, s, land, mgl64.Vec3{0, 2, 0})
		}
	})
}
