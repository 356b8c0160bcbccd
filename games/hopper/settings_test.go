package hopper

import (
	"testing"

	"voxelcade/games/internal/contrast"
	"voxelcade/games/kit/settings"
)

// designOf returns the default design with some settings changed, each given as key=value.
func designOf(t testing.TB, assignments ...string) design {
	t.Helper()
	choices := settings.Choices{}
	for _, assignment := range assignments {
		if err := choices.Assign("hopper." + assignment); err != nil {
			t.Fatal(err)
		}
	}
	resolved := choices.Resolve(true)
	return settingsGroup.Of(&resolved).Design
}

func sharesAreValid(d design) bool {
	return d.Grass+d.Road+d.Water == 100 && d.Grass >= leastGrassPercent && d.Road >= 0 && d.Water >= 0
}

func TestSharesAlwaysAddUp(t *testing.T) {
	for _, key := range []string{"hopper.grass", "hopper.road", "hopper.water"} {
		live := settings.NewLive(nil, true)
		for _, value := range []string{"70", "30", "35", "65", "33"} {
			live.Set(key, value)
			d := settingsGroup.Of(&live.Settings).Design
			if !sharesAreValid(d) || live.Choices()[key] != value {
				t.Errorf("%s=%s gives %+v", key, value, d)
			}
		}
	}
}

func TestOtherSettingsMakeRoomForAChosenOne(t *testing.T) {
	d := designOf(t, "grass=100", "car_speed_min=5")
	if d.Road+d.Water != 0 || d.CarSpeedMax != 5 {
		t.Errorf("%+v", d)
	}
}

func TestChoicesThatConflictAreReportedAndStillGiveAValidDesign(t *testing.T) {
	for _, impossible := range []settings.Choices{
		{"hopper.road": "60", "hopper.water": "20"},
		{"hopper.grass": "50", "hopper.road": "10", "hopper.water": "10"},
		{"hopper.logs_min": "5", "hopper.logs_max": "2"},
	} {
		resolved := impossible.Resolve(true)
		d := settingsGroup.Of(&resolved).Design
		if impossible.Conflict() == nil || !sharesAreValid(d) || d.LogsMin > d.LogsMax {
			t.Errorf("%v gives %+v and %v", impossible, d, impossible.Conflict())
		}
	}
}

func TestColoursAreNudgedApartOnlyWhenTheyMustBe(t *testing.T) {
	if got := defaults.Palette.readable(); got != defaults.Palette {
		t.Errorf("the defaults became %v", got)
	}
	for _, c := range []settings.Color{0, 0x4caf50, 0x808080, 0xffffff, 0x795548} {
		p := palette{Player: c, Grass: c, Road: c, Water: c, Car1: c, Car2: c, Car3: c, Car4: c}.readable()
		neighbours := [][2]settings.Color{{p.Road, p.Grass}, {p.Water, p.Road}, {p.Water, p.Grass}, {p.Player, p.Grass}, {p.Car3, p.Road}}
		for _, pair := range neighbours {
			if pair[0].Distance(pair[1]) < contrast.MinDistance {
				t.Errorf("all %v became %v", c, p)
			}
		}
	}
}
