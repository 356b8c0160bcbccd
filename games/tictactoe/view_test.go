package tictactoe

import (
	"fmt"
	"hash/fnv"
	"maps"
	"slices"
	"testing"

	"voxelcade/games"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/scores"
	"voxelcade/games/kit/settings"
	"voxelcade/render/draw"
)

// fakeShell says only whether the edit panel is open.
type fakeShell struct {
	games.Shell
	editing bool
}

func (s fakeShell) Editing() bool { return s.editing }

func newScene(choices settings.Choices) *scene {
	return open(games.Start{
		Seed:     1,
		Settings: settings.NewLive(choices, true),
		Scores:   new(scores.Book),
		Sound:    audio.NewMixer(),
		Shell:    fakeShell{},
	}).(*scene)
}

func (s *scene) stillFrame() *draw.Frame {
	f := new(draw.Frame)
	f.Reset(1280, 720)
	s.Draw(f, games.Moment{Still: true})
	return f
}

// digestOfPreview sums up the models that edit mode shows with some settings.
func digestOfPreview(choices settings.Choices) uint64 {
	s := newScene(choices)
	s.Shell = fakeShell{editing: true}
	s.TickPaused()
	digest := fnv.New64()
	for _, instance := range s.stillFrame().Instances {
		vertices := instance.Model.Vertices
		fmt.Fprint(digest, len(vertices), vertices[:min(12, len(vertices))])
	}
	return digest.Sum64()
}

func TestEveryVisualChoiceShowsInThePreview(t *testing.T) {
	const visualFields = 5
	seen := map[uint64]string{}
	for _, field := range settingsGroup.Fields[:visualFields] {
		values := []string{"#ffee00"}
		if field.Kind != settings.ColorKind {
			values = field.Options[1:] // The first is the default, which looks the same for every field.
		}
		for _, value := range values {
			choice := field.Key + "=" + value
			digest := digestOfPreview(settings.Choices{field.Key: value})
			if other, same := seen[digest]; same {
				t.Errorf("%s looks like %s", choice, other)
			}
			seen[digest] = choice
		}
	}
}

func TestSymbolsAlwaysStandOut(t *testing.T) {
	if got := defaults.Visual.symbolColors(); got != [2]settings.Color{0x00f5ff, 0xff00ff} {
		t.Errorf("the defaults became %v", got)
	}
	offered := slices.Sorted(slices.Values(settingsGroup.Fields[0].Options))
	if !slices.Equal(offered, slices.Sorted(maps.Keys(palettes))) {
		t.Fatalf("the palettes are not %v", offered)
	}
	for name, p := range palettes {
		for _, chosen := range []settings.Color{0, 0xffffff, 0x0000ff, 0x808080, 0xff00ff, p.skyTop} {
			visual := visualOptions{Palette: name, XColor: chosen, OColor: chosen}
			colors := visual.symbolColors()
			x, o := colors[crosses], colors[noughts]
			shiftedTop := p.skyTop.RotateHue(hueShiftDegrees[2])
			leastContrast := min(x.Contrast(p.skyTop), o.Contrast(p.skyTop), x.Contrast(p.skyBottom), o.Contrast(shiftedTop))
			if leastContrast < 3 || x.Distance(o) < minSymbolDistance {
				t.Errorf("%s: %v became %v", name, chosen, colors)
			}
		}
	}
}

func TestTheHueShiftsEveryTenSecondsAndBetweenRounds(t *testing.T) {
	s := newScene(nil)
	first := s.stillFrame().Sky.Zenith
	s.listen(9.9)
	justBefore := s.stillFrame().Sky.Zenith
	s.listen(0.2)
	justAfter := s.stillFrame().Sky.Zenith
	s.startMatch(friend)
	s.finishTick(false)
	inNewRound := s.stillFrame().Sky.Zenith
	if first != draw.Hex(0x2d1b69) || justBefore != first || justAfter == first || inNewRound == justAfter {
		t.Errorf("%v, %v, %v, %v", first, justBefore, justAfter, inNewRound)
	}
}

func TestASymbolShrinksAndThenOvershoots(t *testing.T) {
	var sizes []float32
	for age := float32(0); age < 1; age += 0.01 {
		size, _ := landingPose(age)
		sizes = append(sizes, size)
	}
	first, last := sizes[0], sizes[len(sizes)-1]
	least, most := slices.Min(sizes), slices.Max(sizes)
	if least > first*0.6 || most < 1.08 || last != 1 {
		t.Errorf("from %v, by %v and %v, to %v", first, least, most, last)
	}
}
