package fishing

import (
	"testing"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
)

// angler says whether the button is down, given each mood that the fish has had so far.
type angler func(moods []Mood) bool

// watchful reels while the fish rests, and sees everything some ticks late.
func watchful(lateTicks int) angler {
	return func(moods []Mood) bool { return moods[max(len(moods)-1-lateTicks, 0)] == Resting }
}

// blind holds the button for some ticks and lets it go for some, whatever the fish does.
func blind(downTicks, upTicks int) angler {
	return func(moods []Mood) bool { return len(moods)%(downTicks+upTicks) < downTicks }
}

// tryOn returns the share of some contests that an angler wins, and their mean length in seconds.
func tryOn(fish *content.Fish, reels angler, contests int) (won, seconds float64) {
	for luck := range uint32(contests) {
		line := Line{Luck: luck}
		line.Hook()
		var moods []Mood
		outcome := Undecided
		for outcome == Undecided {
			moods = append(moods, line.Contest.Mood)
			line.Age()
			outcome = line.Fight(fish, reels(moods))
		}
		if outcome == Landed {
			won++
		}
		seconds += float64(line.Ticks) * games.TickSeconds
	}
	return won / float64(contests), seconds / float64(contests)
}

func TestAnAnglerWhoWatchesTheFishLandsItInAShortContest(t *testing.T) {
	const usualReactionTicks = 21
	for _, fish := range contenttest.Base().Fish {
		won, seconds := tryOn(fish, watchful(usualReactionTicks), 100)
		slowWon, _ := tryOn(fish, watchful(2*usualReactionTicks), 100)
		t.Logf("%s: %.0f%% in %.1f s, and %.0f%% at half the speed", fish.ID, 100*won, seconds, 100*slowWon)
		if won < 0.9 || seconds < 4 || seconds > 20 {
			t.Errorf("%.0f%% of %s are landed, in %.1f s", 100*won, fish.ID, seconds)
		}
	}
}

func TestHoldingMashingOrDoingNothingLandsNoFish(t *testing.T) {
	weakest := &content.Fish{Strength: 1, Stamina: 1}
	cheats := map[[2]int]angler{{1, 0}: blind(1, 0), {0, 1}: blind(0, 1)}
	for down := 1; down <= 22; down += 3 {
		for up := 1; up <= 22; up += 3 {
			cheats[[2]int{down, up}] = blind(down, up)
		}
	}
	for rhythm, reels := range cheats {
		if won, _ := tryOn(weakest, reels, 40); won > 0 {
			t.Errorf("down for %d ticks and up for %d lands %.0f%%", rhythm[0], rhythm[1], 100*won)
		}
	}
}

func TestNoSlowRhythmComesNearToWatching(t *testing.T) {
	weakest := &content.Fish{Strength: 1, Stamina: 1}
	best := 0.0
	for down := 30; down <= 150; down += 15 {
		for up := 30; up <= 150; up += 20 {
			won, _ := tryOn(weakest, blind(down, up), 50)
			best = max(best, won)
		}
	}
	t.Logf("the best lands %.0f%%", 100*best)
	if best > 0.4 {
		t.Errorf("one lands %.0f%% of the weakest fish", 100*best)
	}
}
