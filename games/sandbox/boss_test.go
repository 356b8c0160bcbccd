package sandbox

import (
	"math"
	"slices"
	"testing"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/render/draw"
)

// The bot keeps this far from the boss to hit it with a hammer, and to stay out of its reach.
const (
	hammerMetres     = 3.2
	outOfReachMetres = 9
)

func TestABotBeatsTheBossWithAHammer(t *testing.T) {
	for _, seed := range seeds(1, 6) {
		d := newDuel(t, seed, "hammer")
		d.fight(func(boss *creatures.Creature) []string {
			if keys, isAttacked := d.evade(boss); isAttacked {
				return keys
			}
			keys := d.keepDistance(boss, hammerMetres, boss.Centre())
			if d.isCornered(boss) {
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
		// The shovel is only to guard with.
		d := newDuel(t, seed, "shovel")
		d.fight(func(boss *creatures.Creature) []string {
			if keys, isAttacked := d.evade(boss); isAttacked {
				return keys
			}
			return d.keepDistance(boss, outOfReachMetres, boss.Centre())
		})
		if d.damageDealt > 0 {
			t.Errorf("seed %d: the bot itself dealt %.0f", seed, d.damageDealt)
		}
	}
}

func TestABotBeatsTheBossWithABow(t *testing.T) {
	for _, seed := range seeds(1, 6) {
		d := newDuel(t, seed, "bow")
		d.fight(func(boss *creatures.Creature) []string {
			if keys, isAttacked := d.evade(boss); isAttacked {
				// With a bow, the button that would guard draws instead.
				return slices.DeleteFunc(keys, func(key string) bool { return key == "mouse-right" })
			}
			eye, _ := d.Body.Eye()
			shot := creatures.LaunchVelocity(content.Arrow, eye, boss.Centre(), sim.ArrowSpeed(1))
			keys := d.keepDistance(boss, outOfReachMetres, eye.Add(shot))
			// Letting go at a full draw shoots.
			if d.Hands.BowDraw < 1 {
				keys = append(keys, "mouse-right")
			}
			return keys
		})
		if d.damageDealt < 400 {
			t.Errorf("seed %d: the arrows dealt only %.0f", seed, d.damageDealt)
		}
	}
}

func TestTheBossKillsOneWhoOnlyStandsAndSwings(t *testing.T) {
	d := newDuel(t, 1, "hammer")
	for !d.Vitals.Dead() {
		var keys []string
		if boss := d.world.Creatures.Crowd.FightingBoss(); boss != nil {
			keys = d.keepDistance(boss, hammerMetres, boss.Centre())
			keys = append(keys, "mouse-left")
		}
		d.tick(keys...)
		if d.hasReward() {
			d.fatalf("the bot won, with %.0f health", d.Vitals.Health)
		}
	}
	d.wait(40 * games.TickRate)
	if d.boss().Action != creatures.Sleep {
		t.Errorf("the boss has not gone back to sleep: %+v", *d.boss())
	}
}

func TestAStillShowsTheBossBar(t *testing.T) {
	d := newDuel(t, 1, "")
	d.scene.settings.Graphics.Horizon = 64
	for d.world.Creatures.Crowd.FightingBoss() == nil {
		d.tick()
	}
	var frame draw.Frame
	frame.Reset(800, 600)
	d.scene.Draw(&frame, games.Moment{Blend: 1, Still: true})

	isLetterAtTopMiddle := func(v draw.CanvasVertex) bool {
		fromMiddle := math.Abs(float64(v.Position[0] - frame.Canvas.Width/2))
		return v.Kind == draw.KindGlyph && v.Position[1] < 60 && fromMiddle < 40
	}
	if !slices.ContainsFunc(frame.Canvas.Vertices, isLetterAtTopMiddle) {
		t.Error("no name is written across the top")
	}
}
