package sim

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/physics"
)

// addFriend has another player join at a place that is measured from the origin, facing -Z.
func (g *testGame) addFriend(id PlayerID, name string, x, z float64) *testGame {
	g.t.Helper()
	feet := physics.FloorOf(g.origin).Add(mgl64.Vec3{x, 0, z})
	p, err := g.world.Join(id, Arrival{At: feet[:], Look: []float64{0, 0}})
	if err != nil {
		g.t.Fatal(err)
	}
	p.SetProfile(Profile{Name: name})
	return &testGame{Player: p, t: g.t, origin: g.origin}
}

// newPair returns Ada, who owns the world, and Bo, who stands two metres behind her and faces her.
func newPair(t *testing.T) (ada, bo *testGame) {
	ada = newGame(t)
	ada.SetProfile(Profile{Name: "Ada"})
	bo = ada.addFriend(2, "Bo", 0, 2)
	bo.Vitals.TicksSinceHurt = healDelayTicks
	ada.run(1)
	return ada, bo
}

// send carries out some actions as a client's command would, with all that the rules check.
func (g *testGame) send(actions ...Action) {
	g.world.Tick(map[PlayerID]Command{g.ID: {Actions: actions}})
	g.events = append(g.events, g.world.Events...)
}

// knockOut takes all of the player's health.
func (g *testGame) knockOut() {
	g.Hurt(Wound{Points: g.Vitals.Health, Fate: fate("fate.fall"), IgnoresArmour: true})
}

func (g *testGame) count(kind EventKind) (count int) {
	for _, e := range g.events {
		if e.Kind == kind {
			count++
		}
	}
	return count
}

// last returns the latest event of a kind, and ends the test if there is none.
func (g *testGame) last(kind EventKind) Event {
	g.t.Helper()
	for _, e := range slices.Backward(g.events) {
		if e.Kind == kind {
			return e
		}
	}
	g.t.Fatalf("there has been no event of kind %d", kind)
	return Event{}
}

func (g *testGame) expectState(want string) {
	g.t.Helper()
	state := "standing"
	if g.Vitals.Downed() {
		state = "downed"
	}
	if g.Vitals.Dead() {
		state = "dead"
	}
	if state != want {
		g.t.Fatalf("%s is %s, want %s", g.Profile.Name, state, want)
	}
}

func (g *testGame) allowFriendlyFire() {
	rules := usualRules
	rules.FriendlyFire = true
	g.world.SetRules(rules)
}
