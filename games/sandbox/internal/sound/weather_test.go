package sound

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/settings"
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/solo"
	"voxelcade/games/sandbox/internal/solo/solotest"
	"voxelcade/world"
	"voxelcade/world/weather"
)

// recording is some seconds of the mix.
type recording struct {
	// decibels is the mean power against full scale, and brightness is as measure gives it.
	decibels, peak, brightness float64
}

// record calls a function in each tick of some seconds, and measures what it plays.
func record(seconds float64, tick func(*audio.Mixer)) recording {
	mixer := newStreamingMixer()
	samples := make([][2]float64, audio.SampleRate/games.TickRate)
	var power, roughness, previous, peak float64
	ticks := int(seconds * games.TickRate)
	for range ticks {
		tick(mixer)
		mixer.Tick(games.TickSeconds)
		mixer.Stream(samples)
		for _, sample := range samples {
			peak = max(peak, math.Abs(sample[0]), math.Abs(sample[1]))
			power += sample[0] * sample[0]
			roughness += (sample[0] - previous) * (sample[0] - previous)
			previous = sample[0]
		}
	}
	return recording{
		decibels:   10 * math.Log10(power/float64(ticks*len(samples))),
		peak:       peak,
		brightness: math.Sqrt(roughness/power) * audio.SampleRate / (2 * math.Pi),
	}
}

// recordWeather plays nothing but the weather where the player of a replica is.
func recordWeather(r *client.Replica, kind weather.Kind) recording {
	r.Sky.Fix(kind)
	l := &Listener{replica: r}
	return record(1.5, func(mixer *audio.Mixer) {
		l.shelter.tick(r)
		around := surroundingsOf(r, l.shelter.shelter)
		playWeather(mixer, &l.dice, &around)
	})
}

// openOnPlatform stands the player on a floor just above the land, under walls and a roof of a material.
func openOnPlatform(t *testing.T, depth int64, building string) *client.Replica {
	game := solotest.Open(t, games.Start{Seed: 1, Terrain: 1, Settings: settings.NewLive(nil, true)})
	owner := game.Owner()
	feet := game.Server.World.Origin.Raised(-depth)
	fill(game, feet.Add(world.Pos{X: -3, Y: -1, Z: -3}), feet.Add(world.Pos{X: 3, Y: 3, Z: 3}), building)
	fill(game, feet.Add(world.Pos{X: -2, Z: -2}), feet.Add(world.Pos{X: 2, Y: 2, Z: 2}), "air")
	fill(game, feet.Raised(-1), feet.Raised(-1), "stone")
	owner.Teleport(mgl64.Vec3{float64(feet.X) + 0.5, float64(feet.Y), float64(feet.Z) + 0.5})
	for range 30 {
		game.Server.Tick()
		game.Client.Receive()
	}
	return game.Client.Replica
}

func fill(game *solo.Game, lo, hi world.Pos, name string) {
	blocks := game.Server.World.Blocks
	material, _ := contenttest.Base().Blocks.Table.Find(name)
	blocks.Batch(func() {
		for at := range world.Between(lo, hi) {
			blocks.Set(at, material, 0)
		}
	})
}

func TestWeatherIsMuffledIndoorsAndGoneDeepDown(t *testing.T) {
	outdoors, indoors, deep := openOnPlatform(t, 0, "air"), openOnPlatform(t, 0, "planks"), openOnPlatform(t, 40, "stone")
	heard := map[weather.Kind]recording{}
	for _, kind := range []weather.Kind{weather.Rain, weather.Storm, weather.Snow, weather.Sandstorm} {
		out, in := recordWeather(outdoors, kind), recordWeather(indoors, kind)
		heard[kind] = out
		t.Logf("%v: outdoors %+.3v, indoors %+.3v", kind, out, in)
		if out.decibels < -55 || out.peak > audio.Ceiling/2 {
			t.Errorf("%v is too soft or too loud", kind)
		}
		if in.decibels > out.decibels-3 || in.brightness > out.brightness/3 {
			t.Errorf("%v is not muffled indoors", kind)
		}
		if peak := recordWeather(deep, kind).peak; peak > 1e-9 {
			t.Errorf("40 m down, %v peaks at %v", kind, peak)
		}
	}
	if heard[weather.Storm].decibels < heard[weather.Rain].decibels+4 || heard[weather.Snow].decibels > heard[weather.Rain].decibels-8 {
		t.Error("a storm should be louder than rain, and snow far softer")
	}
	if underLeaves := measureShelter(openOnPlatform(t, 0, "oak leaves")); underLeaves != measureShelter(outdoors) {
		t.Errorf("leaves give %+v", underLeaves)
	}
}

func TestThunderComesLateAndDullByItsDistance(t *testing.T) {
	r := openOnPlatform(t, 0, "air")
	r.Sky.Fix(weather.Storm)
	ear := r.Player.Body.Feet
	var listener thunder
	heard := map[uint64]bool{}
	for range 100 * games.TickRate {
		r.Clock.Hours += r.Clock.HoursPerTick
		for _, p := range listener.tick(r, ear) {
			late, want := r.Clock.WeatherSeconds(0)-p.strike.Seconds, p.strike.At.Sub(ear).Len()/soundSpeed
			if math.Abs(late-want) > 0.05 || heard[p.strike.Seed] {
				t.Errorf("thunder is heard twice, or after %.2f s in place of %.2f", late, want)
			}
			heard[p.strike.Seed] = true
		}
	}
	if len(heard) < 20 {
		t.Errorf("only %d peals were heard", len(heard))
	}

	hear := func(metres, direct float64) recording {
		sound := peal{strike: weather.Strike{Seed: 1}, metres: metres}.sound(direct)
		return record(2, func(mixer *audio.Mixer) {
			mixer.Play(sound, audio.Placement{})
			sound = nil
		})
	}
	near, far, indoors := hear(100, 1), hear(3000, 1), hear(100, 0)
	t.Logf("near %+.3v, far %+.3v, indoors %+.3v", near, far, indoors)
	if near.peak >= audio.Ceiling || far.brightness > near.brightness/3 || indoors.brightness > near.brightness/3 {
		t.Error("thunder reaches the limiter, or is not duller from afar and indoors")
	}
}
