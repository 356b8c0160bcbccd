package creatures

import (
	"maps"
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/physics"
	"voxelcade/world"
)

func atStart(t *testing.T, seed int64) *trial {
	w := newWorld(seed)
	start := w.Start()
	g := begin(t, w, seed, start, start)
	g.player().Look = heading(float64(w.Land().Outlook(start.X, start.Z)+3) * math.Pi / 6)
	g.PlaceFirstHerds(*g.player())
	return g
}

// diary is what the animals of a day were seen to do.
type diary struct {
	acts                        [ActionCount]int
	awakeAtNight, asleepAtNight int
	apart, together             int
	travelled                   float64 // by the herd that went furthest
}

func (g *trial) watchADay() (d diary) {
	began := map[uint64]mgl64.Vec3{}
	for _, c := range g.Crowd {
		began[c.ID] = c.Feet
	}
	for range int(g.day) {
		g.run(1)
		for i := range g.Crowd {
			c := &g.Crowd[i]
			if c.body().Blocked(g.world) {
				g.t.Fatalf("a %s is inside a block at %v", c.Species.Name, c.Feet)
			}
			if c.Species.Role != content.Animal || !c.Alive() {
				continue
			}
			d.acts[c.Action]++
			if night := g.hour() > 2 && g.hour() < 4; night && c.Action == Sleep {
				d.asleepAtNight++
			} else if night {
				d.awakeAtNight++
			}
			if lead := g.leader(c); lead != c && lead.Feet.Sub(c.Feet).Len() < 14 {
				d.together++
				d.travelled = max(d.travelled, c.Feet.Sub(began[c.ID]).Len())
			} else if lead != c {
				d.apart++
			}
		}
	}
	return d
}

func TestADayPassesWithNoPlayer(t *testing.T) {
	for _, seed := range seeds(1, 6) {
		g := atStart(t, seed)
		g.player().Absent = true
		if !soak {
			g.day = 8 * 60
		}
		d := g.watchADay()
		if d.acts[Graze] == 0 || d.acts[Play] == 0 || d.asleepAtNight < 9*d.awakeAtNight || d.asleepAtNight == 0 {
			t.Errorf("seed %d: animals should graze, play and sleep at night: %+v", seed, d)
		}
		if d.together < 19*d.apart || d.travelled < 25 {
			t.Errorf("seed %d: herds should move, and together: %+v", seed, d)
		}
		for _, e := range g.seen {
			if e.Kind == LootDropped {
				t.Errorf("seed %d: a %s died of a mishap at %v", seed, e.Species.Name, e.At)
			}
		}
	}
}

// herdOf adds some of a species as one herd.
func (g *trial) herdOf(name string, count int64, p world.Pos) {
	first := g.add(name, p)
	for i := range count - 1 {
		g.Crowd.Find(g.add(name, p.Add(at(2*i+2, 0, i%2)))).Herd = first
	}
}

func (g *trial) count(name string) (n int) {
	for i := range g.Crowd {
		if c := &g.Crowd[i]; c.Species.Name == name && c.Alive() {
			n++
		}
	}
	return n
}

func TestWolvesHuntAndSpareTheLastPairWhileTheHerdDrinks(t *testing.T) {
	g := arena(t, 45)
	g.fill(at(-45, 0, -45), at(45, 1, 45), "stone")
	g.fill(at(-44, 0, -44), at(44, 1, 44), "air")
	g.fill(at(8, -2, -4), at(16, -2, 4), "stone")
	g.fill(at(9, -1, -3), at(15, -1, 3), "water")
	g.player().Absent = true
	g.day = 4 * 60
	g.herdOf("deer", 4, at(-4, 0, 0))
	g.herdOf("wolf", 2, at(-20, 0, 20))
	var d diary
	for day := 0; day < 8 && (g.count("deer") > lastPair || day < 4); day++ {
		for act, n := range g.watchADay().acts {
			d.acts[act] += n
		}
	}
	if d.acts[Stalk] == 0 || d.acts[Drink] == 0 || !g.saw(Alarmed) {
		t.Errorf("wolves should stalk, and deer drink and take fright: %+v", d)
	}
	if g.count("deer") != lastPair || g.count("wolf") != 2 || g.saw(LootDropped) {
		t.Errorf("%d deer and %d wolves are left; a kill left something: %v", g.count("deer"), g.count("wolf"), g.saw(LootDropped))
	}
}

func TestEveryStartHasAnimalsInSightAndNothingDeadly(t *testing.T) {
	for _, seed := range seeds(5, 200) {
		g := atStart(t, seed)
		p, inSight := g.player(), 0
		for i := range g.Crowd {
			c := &g.Crowd[i]
			far := c.Feet.Sub(p.Feet).Len()
			if c.Species.Deadly() && far < HavenRadius-1 {
				t.Errorf("seed %d: a %s is %.0f m from the start", seed, c.Species.Name, far)
			}
			if c.Species.Role == content.Animal && far < 30 && g.clear(p.Eye, c.Centre()) {
				inSight++
			}
		}
		if inSight < 3 {
			t.Errorf("seed %d: %d animals are in sight", seed, inSight)
		}
	}
}

func (g *trial) census() map[uint64]string {
	all := map[uint64]string{}
	for _, c := range g.Crowd {
		all[c.ID] = c.Species.Name
	}
	return all
}

func TestEachStratumHasItsMonstersAndTheSeedAlonePlacesThem(t *testing.T) {
	for y, want := range map[int64]string{-60: "skitter", -160: "sporeling", -360: "shardback", -650: "cinderhound", -1000: "watcher"} {
		here := at(5000, y, 5000)
		g := begin(t, newWorld(2), 2, world.Pos{}, here)
		if g.count(want) == 0 {
			t.Errorf("no %s lives at %d: %v", want, y, g.census())
		}
		if y != -160 {
			continue
		}
		later := begin(t, newWorld(2), 2, world.Pos{}, here.Add(at(200, 40, -90)))
		*later.player() = *g.player()
		later.awake.Move(later.anchor, later.player().Feet)
		later.follow(math.MaxInt)
		if !maps.Equal(g.census(), later.census()) {
			t.Errorf("coming from elsewhere finds %v, not %v", later.census(), g.census())
		}
	}
}

func TestAClearedCaveStaysEmpty(t *testing.T) {
	here := at(5000, -160, 5000)
	g := begin(t, newWorld(2), 2, world.Pos{}, here)
	g.player().Absent = true
	if !soak {
		g.day = 10
	}
	near := func(g *trial) (n int) {
		for _, c := range g.Crowd {
			if c.Feet.Sub(physics.FloorOf(here)).Len() < 60 {
				n++
			}
		}
		return n
	}
	for i := range g.Crowd {
		if c := &g.Crowd[i]; c.Feet.Sub(physics.FloorOf(here)).Len() < 75 {
			g.Hit(c, Blow{Damage: 1000})
		}
	}
	if near(g) < 3 {
		t.Fatalf("only %d lived in the cave", near(g))
	}
	g.step()
	g = g.reload()
	survivors := g.census()
	for _, feet := range []mgl64.Vec3{physics.FloorOf(here).Add(mgl64.Vec3{600, 0, 0}), physics.FloorOf(here)} {
		g.stand(feet)
		g.run(5 * g.day)
	}
	g = g.reload()
	if near(g) > 0 {
		t.Errorf("%d are in the cave", near(g))
	}
	for id, name := range g.census() {
		if survivors[id] == "" && g.Crowd.Find(id).Feet.Sub(physics.FloorOf(here)).Len() < 75 {
			t.Errorf("a %s has appeared", name)
		}
	}
	if len(survivors) == 0 || len(g.Crowd) == 0 {
		t.Error("the caves about it should still be lived in")
	}
}

func TestACreatureIsKeptOnceWhereverItGoes(t *testing.T) {
	g := arena(t, 6)
	g.fill(at(100, -1, -2), at(124, -1, 2), "stone")
	id := g.add("yak", at(106, 0, 0))
	g.Crowd.Find(id).Health = 31
	g.step()
	g.Save()
	g.Crowd.Find(id).goTo(g.point(120, 0, 0), 1, 5)
	g.adopt(g.Crowd.Find(id), roaming, 20)
	if !g.until(20, func() bool { return g.Crowd.Find(id) == nil }) {
		t.Fatal("it should fall asleep as it leaves")
	}
	g.stand(g.point(60, 0, 0))
	g.run(1)
	again := g.reload()
	if c := again.Crowd.Find(id); again.count("yak") != 1 || c.Feet != g.Crowd.Find(id).Feet || c.Health != g.Crowd.Find(id).Health || c.Feet[0] < g.point(111, 0, 0)[0] {
		t.Errorf("there are %v", again.Crowd)
	}
}

// approach has the player walk up to the only creature, and returns how near they are when it reacts.
func (g *trial) approach(id uint64) float64 {
	c := g.Crowd.Find(id)
	yaw, feet := c.Yaw, c.Feet
	for g.player().Feet.Sub(feet).Len() > 1.5 && c.Alarm < WaryAlarm {
		g.stand(g.player().Feet.Add(level(feet.Sub(g.player().Feet)).Mul(2 * dt)))
		g.adopt(c, idling, 9)
		g.step()
		c = g.Crowd.Find(id)
		c.Yaw = yaw
	}
	return g.player().Feet.Sub(feet).Len()
}

func TestStealthGetsNearer(t *testing.T) {
	nearest := func(noise, show, turn float64, wall bool) float64 {
		g := arena(t, 32)
		id := g.add("deer", at(0, 0, -28))
		g.player().Noise, g.player().Visibility, g.Crowd.Find(id).Yaw = noise, show, g.Crowd.Find(id).Yaw+turn
		if wall {
			g.fill(at(-3, 0, -26), at(3, 2, -26), "stone")
		}
		return g.approach(id)
	}
	walking := nearest(1, 1, 0, false)
	hidden := nearest(1, 1, 0, true)
	crouched := nearest(0.12, 0.45, 0, false)
	behind := nearest(0.12, 0.45, math.Pi, false)
	if walking < 12 || hidden > 6 || crouched > walking/2 || behind > 2 {
		t.Errorf("noticed at %.1f m walking, %.1f behind a wall, %.1f crouched and %.1f crouched behind it", walking, hidden, crouched, behind)
	}
}

func TestNoAnimalIsPassive(t *testing.T) {
	for _, s := range contenttest.Base().Species {
		if s.Role != content.Animal {
			continue
		}
		g := arena(t, 30)
		id := g.add(s.Name, at(0, 0, -2))
		g.Crowd.Find(id).Alarm = WaryAlarm
		g.Hit(g.Crowd.Find(id), Blow{Damage: 1, From: g.player().Feet})
		fled := func() bool { return g.Crowd.Find(id).Feet.Sub(g.player().Feet).Len() > 14 }
		if !g.until(8, func() bool { return fled() || s.Temper == content.Bold && g.saw(PlayerHit) }) {
			t.Errorf("a %s neither fled nor fought", s.Name)
		}
	}
}

func TestBaitDrawsAnAnimalOnToSpikes(t *testing.T) {
	g := arena(t, 16)
	g.player().Absent = true
	g.fill(at(-1, 0, -1), at(1, 0, 1), "spikes")
	g.add("hare", at(3, 0, 0))
	if g.await(Wounded, 90) {
		t.Fatal("a calm hare should keep off spikes")
	}
	g.now.Baits = []Bait{{contenttest.Item("carrot"), g.point(0, 0.2, 0)}}
	if !g.await(LootDropped, 30) {
		t.Errorf("the trap caught nothing: %+v", g.Crowd)
	}
}

func TestTheTableMeetsItsOwnRules(t *testing.T) {
	var roles [content.Boss + 1]int
	var weaknesses [content.DamageKinds]int
	for _, s := range contenttest.Base().Species {
		roles[s.Role]++
		if s.Role == content.Monster {
			weaknesses[slices.Index(s.DamageFactors[0][:], slices.Max(s.DamageFactors[0][:]))]++
		}
	}
	if roles[content.Animal] < 5 || roles[content.Monster] < 5 || slices.Min(weaknesses[:]) == 0 {
		t.Errorf("roles %v, weaknesses %v", roles, weaknesses)
	}
}

func TestEachLairHasOneBossAndNoMonsters(t *testing.T) {
	w := newWorld(1)
	for _, p := range w.Land().Places(0, 0, 2000) {
		if p.Kind != "lair" {
			continue
		}
		g := begin(t, w, 1, world.Pos{}, p.At.Add(at(38, 0, 0)))
		g.player().Absent = true
		g.run(1)
		for _, c := range g.Crowd {
			if inside := c.Feet.Sub(physics.Corner(p.At)).Len() < 24; inside != (c.Species.Role == content.Boss) || inside && (c.Action != Sleep || c.body().Blocked(w)) {
				t.Errorf("a %s is at %v, and the lair at %v", c.Species.Name, c.Feet, p.At)
			}
		}
		if g.count("warden") != 1 {
			t.Errorf("the lair at %v has %d wardens", p.At, g.count("warden"))
		}
		return
	}
	t.Error("there is no lair")
}

func TestACreatureWhoseModIsMissingStaysInItsRecord(t *testing.T) {
	g := arena(t, 8)
	stranger := SavedCreature{Species: "zoo:okapi", ID: 7, Herd: 7, Feet: g.point(2, 0, 0), Health: 5}
	corner := chunkOf(stranger.Feet).Origin()
	g.records.Store(corner, []SavedCreature{stranger})
	g = g.reload()
	g.add("hare", at(-2, 0, 0))
	g.run(1)
	g.Save()
	if kept, _ := g.records.Load(corner); len(g.Crowd) != 1 || len(kept) != 2 || !slices.Contains(kept, stranger) {
		t.Errorf("%d creatures are awake, and the record holds %+v", len(g.Crowd), kept)
	}
}
