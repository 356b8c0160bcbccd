package sandbox

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/physics"
	"voxelcade/render/draw"
	"voxelcade/world/terrain"
)

// duel is a bot in a generated lair, in iron armour, with its choice of weapon.
type duel struct {
	*bot
	middle mgl64.Vec3 // of the hall's floor
	dealt  float64    // by the bot's own blows and arrows
	stages int
}

func newDuel(t *testing.T, seed int64, weapon string) *duel {
	places := landOf(seed).Places(0, 0, 2500)
	middle := physics.CentreOf(places[slices.IndexFunc(places, func(p terrain.Place) bool { return p.Kind == terrain.Lair })].At)
	d := &duel{bot: newBot(t, games.Start{Seed: seed, At: []float64{middle[0], middle[1], middle[2] + 8}}), middle: middle}
	pack := &d.game.Inventory
	for slot, name := range map[int]string{sim.HeadSlot: "iron helm", sim.BodySlot: "iron mail", sim.FeetSlot: "iron boots"} {
		pack[slot] = content.Stack{Item: contenttest.Item(name), Count: 1}
	}
	if weapon != "" {
		pack[0] = contenttest.Tool("iron", weapon)
		pack[1], pack[2] = content.Stack{Item: contenttest.Item("arrow"), Count: 60}, content.Stack{Item: contenttest.Item("arrow"), Count: 60}
	}
	return d
}

// fight asks a tactic for the keys of each tick until the boss is dead, and picks up the reward.
func (d *duel) fight(tactic func(boss *creatures.Creature) []string) {
	for {
		i := slices.IndexFunc(d.game.world.Creatures.Crowd, func(c creatures.Creature) bool { return c.Species.Role == content.Boss })
		boss := &d.game.world.Creatures.Crowd[i]
		if d.game.Vitals.Dead() || d.game.world.Clock.Ticks > 10*60*games.TickRate {
			d.fail("the boss has %.0f health, and the bot %.0f", boss.Health, d.game.Vitals.Health)
		}
		d.stages = boss.Stage + 1
		if !boss.Alive() {
			break
		}
		d.tick(tactic(boss)...)
		for _, e := range d.game.world.Creatures.Events {
			if e.Kind == creatures.Wounded && e.Blow.Player == sim.Owner {
				d.dealt += e.Blow.Damage
			}
		}
	}
	d.t.Logf("won in %d s with %.0f health, having dealt %.0f", d.game.world.Clock.Ticks/games.TickRate, d.game.Vitals.Health, d.dealt)
	if d.game.holdings()["kiln heart"] != 1 || d.stages != 3 {
		d.fail("it should have gone through three stages, and left its heart")
	}
}

// steer looks at a point, and returns the keys that walk most nearly in a direction, with a jump at a step.
func (d *duel) steer(look, way mgl64.Vec3) (keys []string) {
	p := &d.game.Body
	d.face(look)
	ahead := flat(look.Sub(p.Feet))
	along := way.Dot(ahead)
	aside := way.Dot(mgl64.Vec3{-ahead[2], 0, ahead[0]})
	for key, share := range map[string]float64{"w": along, "s": -along, "d": aside, "a": -aside} {
		if share > 0.38*way.Len() {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	if len(keys) > 0 && p.Box().Moved(flat(way).Mul(0.4)).Blocked(d.game.world.Blocks) && p.Grounded {
		keys = append(keys, "space")
	}
	return keys
}

func flat(v mgl64.Vec3) mgl64.Vec3 {
	return mgl64.Vec3{v[0], 0, v[2]}.Mul(1 / max(math.Hypot(v[0], v[2]), 1e-9))
}

// open returns the direction nearest to one that it wants in which neither a wall nor the boss is in the way.
func (d *duel) open(want mgl64.Vec3) mgl64.Vec3 {
	for _, turn := range []float64{0, 0.6, -0.6, 1.2, -1.2, 1.5, -1.5, 1.8, -1.8, 2.1, -2.1} {
		way := mgl64.Rotate3DY(turn).Mul3x1(want)
		feet := d.game.Body.Feet
		if d.game.world.Creatures.Crowd.Deflect(d.game.Body.Box(), way).Dot(way) < 0.5 {
			continue
		}
		body := physics.Box{Min: mgl64.Vec3{-0.4, 1.1, -0.4}, Max: mgl64.Vec3{0.4, 1.8, 0.4}}.Moved(feet)
		if !body.Moved(way.Mul(1.2)).Blocked(d.game.world.Blocks) && !body.Moved(way.Mul(2.4)).Blocked(d.game.world.Blocks) && feet.Add(way.Mul(2.4)).Sub(d.middle).Len() < 15.5 {
			return way
		}
	}
	return flat(d.middle.Sub(d.game.Body.Feet))
}

// evade returns the keys that get out of the way of an attack, if one is coming.
func (d *duel) evade(boss *creatures.Creature) (keys []string, coming bool) {
	if len(d.game.world.Creatures.Missiles) > 0 {
		return append(d.steer(boss.Centre(), mgl64.Vec3{}), "mouse-right"), true
	}
	if boss.Action != creatures.WindUp && boss.Action != creatures.Strike {
		return nil, false
	}
	a := &boss.Species.Attacks[boss.Attack]
	off := d.game.Body.Feet.Sub(boss.Feet)
	way := flat(off)
	side := mgl64.Vec3{-boss.Facing()[2], 0, boss.Facing()[0]}
	late := boss.Action == creatures.Strike || boss.ActionLength-boss.ActionTicks < 15
	switch {
	case a.Form == content.Throw:
		return append(d.steer(boss.Centre(), d.open(way)), "mouse-right"), true
	case a.Form == content.Rush && !late:
		return d.steer(boss.Centre(), mgl64.Vec3{}), true
	case a.Form == content.Rush:
		way = side.Mul(math.Copysign(1, d.middle.Sub(boss.Feet).Dot(side)))
		if math.Abs(off.Dot(side)) > 0.6 {
			way = side.Mul(math.Copysign(1, off.Dot(side)))
		}
		if math.Abs(off.Dot(side)) > 3 {
			return d.steer(boss.Centre(), mgl64.Vec3{}), true
		}
	case boss.Action == creatures.Strike:
		return nil, false
	}
	keys = d.steer(boss.Centre(), d.open(way))
	if late && d.game.world.Clock.Ticks%2 == 0 && (a.Form == content.Rush || off.Len() < 6) {
		keys = append(keys, "f")
	}
	return keys, true
}

// keepOff returns the keys that keep about some metres from the boss.
func (d *duel) keepOff(boss *creatures.Creature, metres float64, look mgl64.Vec3) []string {
	switch off := d.game.Body.Feet.Sub(boss.Feet); {
	case off.Len() < metres-0.5:
		return d.steer(look, d.open(flat(off)))
	case off.Len() > metres+0.5:
		return d.steer(look, d.open(flat(off).Mul(-1)))
	}
	return d.steer(look, mgl64.Vec3{})
}

// cornered reports whether backing away from the boss would soon meet the wall.
func (d *duel) cornered(boss *creatures.Creature) bool {
	feet := d.game.Body.Feet
	return feet.Sub(boss.Feet).Len() < 5 && feet.Add(flat(feet.Sub(boss.Feet)).Mul(4)).Sub(d.middle).Len() > 14
}

// circle returns the keys that go round the boss, towards the middle of the hall.
func (d *duel) circle(boss *creatures.Creature) []string {
	away := flat(d.game.Body.Feet.Sub(boss.Feet))
	side := mgl64.Vec3{-away[2], 0, away[0]}
	return d.steer(boss.Centre(), d.open(side.Mul(math.Copysign(1, d.middle.Sub(boss.Feet).Dot(side)))))
}

func TestABotBeatsTheBossWithAHammer(t *testing.T) {
	for _, seed := range seeds(1, 6) {
		d := newDuel(t, seed, "hammer")
		d.fight(func(boss *creatures.Creature) []string {
			if keys, coming := d.evade(boss); coming {
				return keys
			}
			keys := d.keepOff(boss, 3.2, boss.Centre())
			if d.cornered(boss) {
				keys = d.circle(boss)
			}
			if d.scene.replica.AimedCreature() != nil {
				keys = append(keys, "mouse-left")
			}
			return keys
		})
	}
}

func TestABotBeatsTheBossWithoutABlowByLuringItIntoPillars(t *testing.T) {
	for _, seed := range seeds(1, 6) {
		d := newDuel(t, seed, "shovel") // to guard with
		d.fight(func(boss *creatures.Creature) []string {
			if keys, coming := d.evade(boss); coming {
				return keys
			}
			return d.keepOff(boss, 9, boss.Centre())
		})
		if d.dealt > 0 {
			t.Errorf("it dealt %.0f", d.dealt)
		}
	}
}

func TestABotBeatsTheBossWithABow(t *testing.T) {
	for _, seed := range seeds(1, 6) {
		d := newDuel(t, seed, "bow")
		d.fight(func(boss *creatures.Creature) []string {
			if keys, coming := d.evade(boss); coming {
				return slices.DeleteFunc(keys, func(key string) bool { return key == "mouse-right" }) // a bow is no guard
			}
			eye, _ := d.game.Body.Eye()
			keys := d.keepOff(boss, 9, eye.Add(creatures.LaunchVelocity(content.Arrow, eye, boss.Centre(), sim.ArrowSpeed(1))))
			if d.game.Hands.BowDraw < 1 {
				keys = append(keys, "mouse-right")
			}
			return keys
		})
		if d.dealt < 400 {
			t.Errorf("its arrows dealt only %.0f", d.dealt)
		}
	}
}

func TestTheBossKillsOneWhoOnlyStandsAndSwings(t *testing.T) {
	d := newDuel(t, 1, "hammer")
	for !d.game.Vitals.Dead() {
		if boss := d.game.world.Creatures.Crowd.FightingBoss(); boss == nil {
			d.wait(1)
		} else if d.tick(append(d.keepOff(boss, 3.2, boss.Centre()), "mouse-left")...); d.game.holdings()["kiln heart"] > 0 {
			d.fail("it won, with %.0f health", d.game.Vitals.Health)
		}
	}
	d.wait(40 * games.TickRate)
	if i := slices.IndexFunc(d.game.world.Creatures.Crowd, func(c creatures.Creature) bool { return c.Species.Role == content.Boss }); d.game.world.Creatures.Crowd[i].Action != creatures.Sleep {
		t.Errorf("it should go back to sleep: %+v", d.game.world.Creatures.Crowd[i])
	}
}

func TestAStillShowsTheBossBar(t *testing.T) {
	d := newDuel(t, 1, "")
	d.scene.settings.Graphics.Horizon = 64
	for d.game.world.Creatures.Crowd.FightingBoss() == nil {
		d.tick()
	}
	var f draw.Frame
	f.Reset(800, 600)
	d.scene.Draw(&f, games.Moment{Blend: 1, Still: true})
	if !slices.ContainsFunc(f.Canvas.Vertices, func(v draw.CanvasVertex) bool {
		return v.Kind == draw.KindGlyph && v.Position[1] < 60 && math.Abs(float64(v.Position[0]-f.Canvas.Width/2)) < 40
	}) {
		t.Error("no name is written across the top")
	}
}
