package sound

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/audio"
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/games/sandbox/internal/rivers"
	"voxelcade/world"
	"voxelcade/world/terrain"
)

// canal is a straight river that runs along +Z about x = 0, with a fall at z = 0 unless its height is 0.
type canal struct {
	terrain.Generator
	halfWidth, fallHeight int64
	current               terrain.Current
}

func (c canal) Current(x, _ int64) terrain.Current {
	if max(x, -x) > c.halfWidth {
		return terrain.Current{}
	}
	return c.current
}

func (c canal) WaterLevel(_, z int64) int64 {
	if z <= 0 {
		return c.fallHeight
	}
	return 0
}

func (c canal) Ground(x, z int64) int64 { return c.WaterLevel(x, z) + max(x, -x) - c.halfWidth - 1 }

func (c canal) Places(_, _, _ int64, _ ...terrain.PlaceKind) []terrain.Place {
	if c.fallHeight == 0 {
		return nil
	}
	return []terrain.Place{{Kind: terrain.Waterfall, At: world.Pos{Y: c.fallHeight}, Size: c.fallHeight}}
}

// recordWater stands some metres east of a canal's middle, facing north.
func recordWater(c canal, metres float64, sheltered shelter) (recording, runningWater) {
	l := &Listener{replica: new(client.Replica), rivers: rivers.NewSurvey(c)}
	player := &l.replica.Player
	player.Body.Feet = mgl64.Vec3{metres, 0, 2}
	l.rivers.Finish(player.Body.Feet)
	heard := record(0.7, func(mixer *audio.Mixer) {
		l.mixer = mixer
		l.shelter.ticks++
		l.playWater(&surroundings{player: player, shelter: sheltered})
	})
	return heard, l.water
}

func TestRunningWaterIsHeardByItsSizeAndDistance(t *testing.T) {
	open, indoors := shelter{direct: 1, muffled: 1}, shelter{muffled: 1}
	brook := canal{halfWidth: 1, current: terrain.Current{Z: 1}}
	rapids := canal{halfWidth: 3, current: terrain.Current{Z: 3, Turbulence: 1}}
	smallFall := canal{halfWidth: 1, fallHeight: 5, current: brook.current}
	greatFall := canal{halfWidth: 4, fallHeight: 50, current: brook.current}
	hear := func(what string, c canal, metres float64, sheltered shelter) recording {
		heard, _ := recordWater(c, metres, sheltered)
		t.Logf("%s from %v m: %+.3v", what, metres, heard)
		if heard.peak > audio.Ceiling/2 {
			t.Errorf("%s is too loud", what)
		}
		return heard
	}
	expectLouder := func(a, b recording) {
		t.Helper()
		if a.decibels < b.decibels+4 {
			t.Errorf("%.1f dB should be well over %.1f dB", a.decibels, b.decibels)
		}
	}
	byBrook, byFall := hear("a brook", brook, 3, open), hear("a great fall", greatFall, 8, open)
	expectLouder(byBrook, hear("a brook", brook, 25, open))
	expectLouder(hear("rapids", rapids, 5, open), byBrook)
	expectLouder(byFall, hear("a small fall", smallFall, 8, open))
	far, inside := hear("a great fall", greatFall, 150, open), hear("a great fall, indoors", greatFall, 8, indoors)
	expectLouder(byFall, far)
	expectLouder(byFall, inside)
	if far.decibels < -55 || far.brightness > byFall.brightness/2 || inside.brightness > byFall.brightness/2 {
		t.Error("a fall should be heard as a dull roar from afar and indoors")
	}
	if _, water := recordWater(greatFall, 30, open); water.fallRoar.pan() > -0.5 {
		t.Errorf("a fall on the left is panned to %.1f", water.fallRoar.pan())
	}
}
