package creatures

import (
	"testing"

	"voxelcade/games/sandbox/internal/contenttest"
)

func TestOnlyALargePartyLetsADistantMonsterDoze(t *testing.T) {
	const metres = monsterDozeMetres + 12
	for _, players := range []int{fullAttentionPlayers, fullAttentionPlayers + 1} {
		tr := newArena(t, 0)
		tr.fill(at(metres-8, -1, -8), at(metres+8, -1, 8), "stone")
		for len(tr.env.now.Players) < players {
			friend := *tr.player()
			friend.ID = PlayerID(len(tr.env.now.Players) + 1)
			tr.env.now.Players = append(tr.env.now.Players, friend)
		}
		id := tr.spawn("skitter", at(metres, 0, 0))
		tr.run(15)
		before := tr.agent(id).Feet
		prowled := tr.runUntil(40, func() bool { return tr.agent(id).Feet != before })
		if want := players <= fullAttentionPlayers; prowled != want {
			t.Errorf("that it prowls among %d players should be %t", players, want)
		}

		tr.movePlayer(tr.point(metres-4, 0, 0))
		if !tr.await(PlayerHit, 10) {
			t.Errorf("among %d players, it ignores one who walks up to it", players)
		}
	}
}

func TestNothingDozesWithinRangeOfItsSenses(t *testing.T) {
	// This is the noise of a player who sprints.
	const loudest = 1.7
	for _, species := range contenttest.Base().Species {
		reach := max(species.Sight*sightOfLitPlayer, species.Hearing*loudest)
		if reach >= min(monsterDozeMetres, animalDozeMetres) {
			t.Errorf("a %s notices a player at %.0f m", species.ID, reach)
		}
	}
}
