package penalty

import (
	"encoding/json"
	"reflect"
	"slices"
	"testing"

	"voxelcade/games/internal/dice"
	"voxelcade/games/kit/scores"
	"voxelcade/games/kit/settings"
)

func openTournament(book *scores.Book) *testGame {
	return openWithScores(book, settings.Choices{"penalty.mode": tournamentMode})
}

func TestATournamentCanBeLeftAfterAnyKickAndResumed(t *testing.T) {
	book := new(scores.Book)
	g := openTournament(book)
	g.enterTournament(findNation("JPN"))
	for g.record.Tournament.nextTie() != nil {
		// The first tick passes on the bracket.
		g.step()
		g.menu = noMenu
		g.playDemoUntil(func() bool { return g.match.justJudged })

		left := g
		g = openTournament(book)
		if !reflect.DeepEqual(g.record, left.record) || g.menu != bracketMenu {
			t.Fatalf("%+v came back as %+v", left.record, g.record)
		}
		if left.match.isDecided() {
			continue
		}
		sameTie := *g.fixture == *left.fixture && g.match.kicks == left.match.kicks
		if !sameTie || g.match.kickingSide == left.match.kickingSide {
			t.Fatalf("the tie at %v came back at %v", left.match.kicks, g.match.kicks)
		}
	}
	if saved := g.record; saved.Tournament.champion() != "JPN" || saved.Cups != 1 || saved.Wins != len(roundNames) {
		t.Errorf("%+v, and %+v", saved, saved.Tournament)
	}
}

// tournamentWithBallInFlight plays the first tie until one side has just struck its first kick.
func tournamentWithBallInFlight(kicker side) *testGame {
	g := openTournament(new(scores.Book))
	g.playDemoUntil(func() bool { return g.match.kickingSide == kicker && g.match.phase == playing && g.match.kick.Struck() })
	return g
}

func TestAKickThatIsLeftInFlightStillCounts(t *testing.T) {
	changeMode := func(g *testGame) {
		g.Settings.Set("penalty.mode", twoPlayerMode)
		g.TickPaused()
	}
	waysToLeave := map[string]func(*testGame){"closing": (*testGame).Close, "restarting": (*testGame).Restart, "changing mode": changeMode}
	for _, kicker := range bothSides {
		stayed := tournamentWithBallInFlight(kicker)
		for stayed.match.phase == playing {
			stayed.step()
		}
		want := readRecord(stayed.Scores)
		for way, leave := range waysToLeave {
			left := tournamentWithBallInFlight(kicker)
			leave(left)
			if got := readRecord(left.Scores); !reflect.DeepEqual(got, want) || len(got.Tournament.Kicks[kicker]) != 1 {
				t.Errorf("%s in the kick of side %d saved %+v, want %+v", way, kicker, got.Tournament.Kicks, want.Tournament.Kicks)
			}
		}
	}
}

// expectAKnockout wants every nation in the first round, the winners of each round in the next, and the last as champion.
func expectAKnockout(t *testing.T, finished *tournament) {
	t.Helper()
	var stillIn []string
	for _, n := range allNations() {
		stillIn = append(stillIn, n.Code)
	}
	for _, ties := range finished.Rounds {
		var teams, winners []string
		for _, played := range ties {
			teams = append(teams, played.Teams[:]...)
			winners = append(winners, played.winner())
		}
		slices.Sort(teams)
		slices.Sort(stillIn)
		if !slices.Equal(teams, stillIn) {
			t.Fatalf("%v play, of %v", teams, stillIn)
		}
		stillIn = winners
	}
	if len(stillIn) != 1 || stillIn[0] != finished.champion() {
		t.Fatalf("%v are left", stillIn)
	}
}

func TestEveryDrawHasEachNationOnceAndEndsInAChampion(t *testing.T) {
	won := [2]marks{"+++", "---"}
	lost := [2]marks{"---", "+++"}
	outcomes := [][2]marks{won, won, lost}
	for seed := range int64(100) {
		random := dice.New(seed, 0, 0)
		playerNation := allNations()[random.Pick(len(allNations()))]
		played := newTournament(playerNation.Code, seed)
		for played.nextTie() != nil {
			played.finishTie(outcomes[random.Pick(len(outcomes))])
			if !played.isValid() {
				t.Fatalf("%+v", played)
			}
		}
		expectAKnockout(t, played)
	}
}

func TestADamagedTournamentCostsNothingElse(t *testing.T) {
	for name, damage := range map[string]func(*tournament){
		"an unknown nation":       func(saved *tournament) { saved.Nation = "XYZ" },
		"no rounds":               func(saved *tournament) { saved.Rounds = nil },
		"a missing tie":           func(saved *tournament) { saved.Rounds[0] = saved.Rounds[0][1:] },
		"a missing team":          func(saved *tournament) { saved.Rounds[0][3].Teams[0] = "" },
		"an unknown mark":         func(saved *tournament) { saved.Kicks = [2]marks{"+x", "+"} },
		"a kick out of turn":      func(saved *tournament) { saved.Kicks = [2]marks{"", "+"} },
		"kicks that decide a tie": func(saved *tournament) { saved.Kicks = [2]marks{"+++", "---"} },
		"nothing left to play":    func(saved *tournament) { saved.nextTie().Goals[0] = 1 },
	} {
		saved := newTournament("BRA", 1)
		damage(saved)
		page, err := json.Marshal(record{BestStreak: 9, Tournament: saved})
		if err != nil {
			t.Fatal(err)
		}
		g := openTournament(scores.NewBook(scores.Pages{gameName: page}))
		if g.record.BestStreak != 9 || g.menu != nationsMenu {
			t.Errorf("%s: %+v", name, g.record)
		}
	}
}
