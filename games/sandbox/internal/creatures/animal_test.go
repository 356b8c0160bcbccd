package creatures

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/world"
)

// diary counts what the animals were seen to do, once a second.
type diary struct {
	actions                     [ActionCount]int
	awakeAtNight, asleepAtNight int
	nearLeader, farFromLeader   int
	// furthestMetres is the longest way that a follower came with its leader.
	furthestMetres float64
}

func (tr *trial) watchADay(seen *diary) {
	began := map[uint64]mgl64.Vec3{}
	for _, c := range tr.Crowd {
		began[c.ID] = c.Feet
	}
	for range int(tr.daySeconds) {
		tr.run(1)
		for i := range tr.Crowd {
			c := &tr.Crowd[i]
			if c.collisionBox().Blocked(tr.env.blocks) {
				tr.t.Fatalf("a %s is inside a block at %v", c.Species.Name, c.Feet)
			}
			if c.Species.Role == content.Animal && c.Alive() {
				seen.noteAction(c, tr.env.hourOfDay())
				seen.noteHerding(c, tr.env.index.leaderOf(c), began[c.ID])
			}
		}
	}
}

func (d *diary) noteAction(c *Creature, hour float64) {
	d.actions[c.Action]++
	if hour <= 2 || hour >= 4 {
		return
	}
	if c.Action == Sleep {
		d.asleepAtNight++
	} else {
		d.awakeAtNight++
	}
}

func (d *diary) noteHerding(c, leader *Creature, began mgl64.Vec3) {
	if c == leader {
		return
	}
	if c.distanceTo(leader.Feet) >= 14 {
		d.farFromLeader++
		return
	}
	d.nearLeader++
	d.furthestMetres = max(d.furthestMetres, c.distanceTo(began))
}

func TestADayPassesWithNoPlayer(t *testing.T) {
	for _, seed := range seeds(1, 6) {
		tr := newWorldStart(t, 1, seed)
		tr.player().Absent = true
		if !soak {
			tr.daySeconds = 8 * 60
		}
		var seen diary
		tr.watchADay(&seen)
		mostlyAsleep := seen.asleepAtNight > 0 && seen.asleepAtNight >= 9*seen.awakeAtNight
		if seen.actions[Graze] == 0 || seen.actions[Play] == 0 || !mostlyAsleep {
			t.Errorf("seed %d: animals should graze, play and sleep at night: %+v", seed, seen)
		}
		if seen.nearLeader < 19*seen.farFromLeader || seen.furthestMetres < 25 {
			t.Errorf("seed %d: herds should move, and together: %+v", seed, seen)
		}
		if loot := firstOfKind(tr.history, LootDropped); loot != nil {
			t.Errorf("seed %d: a %s died of a mishap at %v", seed, loot.Species.Name, loot.At)
		}
	}
}

func (tr *trial) spawnHerd(speciesID string, count int64, place world.Pos) {
	leader := tr.spawn(speciesID, place)
	for i := range count - 1 {
		follower := tr.spawn(speciesID, place.Add(at(2*i+2, 0, i%2)))
		tr.agent(follower).Herd = leader
	}
}

func TestWolvesHuntAndSpareTheLastPairWhileTheHerdDrinks(t *testing.T) {
	tr := newArena(t, 45)
	tr.buildRing("stone", 45, 2)
	tr.fill(at(8, -2, -4), at(16, -2, 4), "stone")
	tr.fill(at(9, -1, -3), at(15, -1, 3), "water")
	tr.player().Absent = true
	tr.daySeconds = 4 * 60
	tr.spawnHerd("deer", 4, at(-4, 0, 0))
	tr.spawnHerd("wolf", 2, at(-20, 0, 20))
	var seen diary
	for day := 0; day < 4 || day < 8 && tr.countAlive("deer") > sparedPerHerd; day++ {
		tr.watchADay(&seen)
	}
	if seen.actions[Stalk] == 0 || seen.actions[Drink] == 0 || !tr.saw(Alarmed) {
		t.Errorf("wolves should stalk, and deer drink and take fright: %+v", seen)
	}
	if tr.countAlive("deer") != sparedPerHerd || tr.countAlive("wolf") != 2 {
		t.Errorf("%d deer and %d wolves are left", tr.countAlive("deer"), tr.countAlive("wolf"))
	}
	if tr.saw(LootDropped) {
		t.Error("a kill left something")
	}
}

// walkUpTo has the player walk up to a creature that stands still, and returns how near they are when it grows wary.
func (tr *trial) walkUpTo(id uint64) (metres float64) {
	const walkSpeed = 2
	yaw := tr.agent(id).Yaw
	feet := tr.agent(id).Feet
	player := tr.player()
	for player.Feet.Sub(feet).Len() > 1.5 && tr.agent(id).Alarm < WaryAlarm {
		tr.movePlayer(player.Feet.Add(horizontalDirection(feet.Sub(player.Feet)).Mul(walkSpeed * dt)))
		tr.agent(id).setIntent(idling, 9)
		tr.tick()
		tr.agent(id).Yaw = yaw
	}
	return player.Feet.Sub(feet).Len()
}

func TestStealthGetsNearer(t *testing.T) {
	type approach struct{ crouched, fromBehind, behindWall bool }
	noticedAt := func(how approach) float64 {
		tr := newArena(t, 32)
		deer := tr.spawn("deer", at(0, 0, -28))
		if how.crouched {
			tr.player().Noise = 0.12
			tr.player().Visibility = 0.45
		}
		if how.fromBehind {
			tr.agent(deer).Yaw += math.Pi
		}
		if how.behindWall {
			tr.fill(at(-3, 0, -26), at(3, 2, -26), "stone")
		}
		return tr.walkUpTo(deer)
	}
	walking := noticedAt(approach{})
	hidden := noticedAt(approach{behindWall: true})
	crouched := noticedAt(approach{crouched: true})
	behind := noticedAt(approach{crouched: true, fromBehind: true})
	if walking < 12 || hidden > 6 || crouched > walking/2 || behind > 2 {
		t.Errorf("noticed at %.1f m walking, %.1f behind a wall, %.1f crouched and %.1f crouched behind it",
			walking, hidden, crouched, behind)
	}
}

func TestNoAnimalIsPassive(t *testing.T) {
	for _, species := range contenttest.Base().Species {
		if species.Role != content.Animal {
			continue
		}
		tr := newArena(t, 30)
		id := tr.spawn(species.ID, at(0, 0, -2))
		tr.agent(id).Alarm = WaryAlarm
		tr.Hit(tr.Crowd.Find(id), Blow{Damage: 1, From: tr.player().Feet})
		reacted := tr.runUntil(8, func() bool {
			fled := tr.agent(id).distanceTo(tr.player().Feet) > 14
			return fled || species.Temper == content.Bold && tr.saw(PlayerHit)
		})
		if !reacted {
			t.Errorf("a %s neither fled nor fought", species.Name)
		}
	}
}

func TestBaitDrawsAnAnimalOnToSpikes(t *testing.T) {
	tr := newArena(t, 16)
	tr.player().Absent = true
	tr.fill(at(-1, 0, -1), at(1, 0, 1), "spikes")
	tr.spawn("hare", at(3, 0, 0))
	if tr.await(Wounded, 90) {
		t.Fatal("a calm hare should keep off spikes")
	}
	tr.env.now.Baits = []Bait{{Item: contenttest.Item("carrot"), At: tr.point(0, 0.2, 0)}}
	if !tr.await(LootDropped, 30) {
		t.Errorf("the trap caught nothing: %+v", tr.Crowd)
	}
}
