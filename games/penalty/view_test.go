package penalty

import (
	"fmt"
	"hash/fnv"
	"math"
	"strings"
	"testing"

	"voxelcade/games"
	"voxelcade/games/internal/contrast"
	"voxelcade/games/internal/dice"
	"voxelcade/games/kit/settings"
	"voxelcade/games/penalty/internal/stadium"
	"voxelcade/render/draw"
)

func (g *testGame) frame() *draw.Frame {
	f := new(draw.Frame)
	f.Reset(1280, 720)
	g.Draw(f, games.Moment{Blend: 1})
	return f
}

func TestNoColourHidesTheBallOrAPlayer(t *testing.T) {
	const grass, awayShirt = stadium.LightGrass, 0xd92b35
	random := dice.New(1, 0, 0)
	awkward := func() settings.Color {
		choices := []settings.Color{grass, awayShirt, settings.Color(random.Pick(1 << 24))}
		return choices[random.Pick(len(choices))]
	}
	nations := allNations()
	for i := range 400 {
		chosen := visualOptions{
			BallColor:    awkward(),
			BallAccent:   awkward(),
			Jersey:       awkward(),
			JerseyTrim:   awkward(),
			KeeperJersey: awkward(),
		}
		// Every pair of nations comes first, and then matches outside a tournament.
		var teams [2]*nation
		if i < len(nations)*len(nations) {
			teams = [2]*nation{&nations[i%len(nations)], &nations[i/len(nations)]}
		}
		colors := distinctColors(chosen, teams)
		home := colors.kits[firstSide].shirt
		away := colors.kits[secondSide].shirt
		for _, pair := range [][2]settings.Color{
			{home, grass}, {away, grass}, {home, away},
			{colors.keeperShirt, grass}, {colors.keeperShirt, home},
			{colors.ball, grass}, {colors.ball, colors.ballAccent},
		} {
			if pair[0].Distance(pair[1]) < contrast.MinDistance {
				t.Fatalf("%+v, %v: %v are alike", chosen, teams, pair)
			}
		}
	}
}

// digestOfColors sums up the light of a frame, and the colours of its models.
func digestOfColors(f *draw.Frame) uint64 {
	digest := fnv.New64()
	fmt.Fprint(digest, f.Light)
	seen := map[*draw.Model]bool{}
	for _, instance := range f.Instances {
		if seen[instance.Model] {
			continue
		}
		seen[instance.Model] = true
		for i := 0; i < len(instance.Model.Vertices); i += 3 {
			fmt.Fprint(digest, instance.Model.Vertices[i].Color)
		}
	}
	return digest.Sum64()
}

func TestEveryLookChangesThePicture(t *testing.T) {
	seen := map[uint64]string{}
	for _, choice := range []string{
		"theme=day", "theme=sunset", "theme=night",
		"ball=stars", "ball=hoops", "ball=swirl", "ball_color=#ffff00", "ball_accent=#ff0000",
		"jersey=#ff00ff", "jersey_trim=#000000", "keeper_jersey=#ff8000",
	} {
		key, value, _ := strings.Cut(choice, "=")
		digest := digestOfColors(openGame(settings.Choices{gameName + "." + key: value}).frame())
		if other, same := seen[digest]; same {
			t.Errorf("%s looks like %s", choice, other)
		}
		seen[digest] = choice
	}
}

func TestAGoalBulgesTheNetLiftsTheCrowdAndIsReplayed(t *testing.T) {
	g := openGame(settings.Choices{"graphics.quality": "high"})
	if instances := len(g.frame().Instances); instances < 2000 {
		t.Errorf("only %d instances are in sight", instances)
	}
	var bulges [phaseCount]float64
	var moods [phaseCount]stadium.Mood
	g.playDemoUntil(func() bool {
		m := g.match
		if m.phase != reacting || m.scored() {
			bulges[m.phase] = max(bulges[m.phase], g.view.net.LargestBulge())
			moods[m.phase] = g.view.crowdMoods[firstSide]
		}
		return m.kicks[firstSide].goals() > 0 && m.phase == aiming
	})
	if bulges[charging] > 0.15 || bulges[reacting] < 0.25 || math.Abs(bulges[replaying]-bulges[reacting]) > 0.15 {
		t.Errorf("by phase, the net bulges by %v", bulges)
	}
	if moods[playing].Suspense < 0.9 || moods[reacting].Joy < 0.9 {
		t.Errorf("by phase, the crowd feels %+v", moods)
	}
}
