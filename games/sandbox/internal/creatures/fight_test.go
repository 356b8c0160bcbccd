package creatures

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
)

// response is what a player does as an attack winds up.
type response string

const (
	stands response = "stands"
	runs   response = "runs"
	hides  response = "hides behind a new wall"
)

// isHit has a creature use an attack on a player some metres in front of it.
func isHit(t *testing.T, species *content.Species, attackIndex int, metres float64, player response) bool {
	const sprintSpeed, reactionTicks = 7.2, 10
	attack := &species.Attacks[attackIndex]
	tr := newArena(t, 32)
	id := tr.spawn(species.ID, at(0, 0, -int64(math.Ceil(metres))))
	tr.movePlayer(tr.agent(id).Feet.Add(mgl64.Vec3{0, 0, metres}))
	tr.tick()
	// An invader would fall apart without one.
	tr.StartInvasion(tr.middle.Add(at(0, -1, 20)))
	attacker{tr.agent(id)}.windUp(attackIndex, boxCentre(tr.player().Box))

	if player == hides {
		z := int64(math.Floor(tr.player().Feet[2])) - tr.middle.Z - 1
		tr.fill(at(-9, 0, z), at(9, 6, z), "stone")
	}
	escape := mgl64.Vec3{0, 0, 1}
	if attack.Form == content.Rush || attack.Form == content.Throw {
		escape = mgl64.Vec3{1, 0, 0}
	}
	for tick := 0; tick < ticksIn(attack.Seconds[0]+attack.Seconds[1]) || len(tr.Missiles) > 0; tick++ {
		if player == runs && tick > reactionTicks {
			tr.movePlayer(tr.player().Feet.Add(escape.Mul(sprintSpeed * dt)))
		}
		tr.tick()
	}
	return tr.saw(PlayerHit)
}

func TestEveryAttackHitsOneWhoStandsAndCanBeEscaped(t *testing.T) {
	const playerRadiusMetres, roomForWallMetres = 0.3, 2
	for _, species := range contenttest.Base().Species {
		for i, attack := range species.Attacks {
			wellInRange := (attack.Range[0] + 3*attack.Range[1]) / 4
			metres := species.Size[0]/2 + playerRadiusMetres + wellInRange
			for _, player := range []response{stands, runs, hides} {
				if player == hides && metres < roomForWallMetres {
					continue
				}
				if hit := isHit(t, species, i, metres, player); hit != (player == stands) {
					t.Errorf("a %s's %s, on one who %s: hit is %v", species.Name, attack.Name, player, hit)
				}
			}
		}
	}
}

func TestEveryMonsterFindsAndAttacksAPlayer(t *testing.T) {
	for _, species := range contenttest.Base().Species {
		if species.Role != content.Monster && species.Role != content.Boss {
			continue
		}
		tr := newArena(t, 16)
		tr.player().Look = directionOf(math.Pi)
		tr.spawn(species.ID, at(1, 0, -7))
		if !tr.await(PlayerHit, 12) || !tr.saw(WoundUp) {
			t.Errorf("a %s did nothing", species.Name)
		}
	}
}

func TestAWatcherMovesOnlyUnseen(t *testing.T) {
	tr := newArena(t, 20)
	id := tr.spawn("watcher", at(0, 0, -14))
	tr.run(6)
	if watcher := tr.agent(id); watcher.distanceTo(tr.point(0, 0, -14)) > 0.5 {
		t.Errorf("it moved to %v while it was watched", watcher.Feet)
	}
	tr.player().Look = directionOf(2)
	if !tr.await(PlayerHit, 4) {
		t.Error("it did not come")
	}
}

func TestABlowSuitsItsTarget(t *testing.T) {
	tr := newArena(t, 8)
	c := tr.Crowd.Find(tr.spawn("shardback", at(0, 0, -3)))
	for _, want := range []struct {
		kind          content.DamageKind
		damage        float64
		effectiveness Effectiveness
	}{
		{content.Sharp, 4 * unawareDamageFactor, Resisted},
		{content.Sharp, 4, Resisted},
		{content.Blunt, 16, Weak},
	} {
		healthBefore := c.Health
		tr.history = nil
		tr.Hit(c, Blow{Damage: 10, DamageKind: want.kind, Push: mgl64.Vec3{0, 2, -8}})
		tr.run(0.3)
		taken := healthBefore - c.Health
		wound := firstOfKind(tr.history, Wounded)
		if math.Abs(taken-want.damage) > 1e-9 || wound.Effectiveness != want.effectiveness {
			t.Errorf("it took %v with effectiveness %d, want %+v", taken, wound.Effectiveness, want)
		}
	}
	if c.Feet[2] > tr.point(0, 0, -3.5)[2] {
		t.Errorf("it was not knocked back: %v", c.Feet)
	}
}

func TestAMissileLandsWhereItIsAimed(t *testing.T) {
	tr := newArena(t, 40)
	from := tr.point(0, 1.5, 0)
	target := tr.point(20, 0, -30)
	tr.Launch(Missile{Kind: content.Arrow, Damage: 1, At: from, Velocity: LaunchVelocity(content.Arrow, from, target, 30)})
	if !tr.await(MissileLanded, 5) || tr.Events[0].At.Sub(target).Len() > 0.3 {
		t.Errorf("it came to %+v", tr.Events)
	}
}
