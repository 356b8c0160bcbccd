package creatureview

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/audio"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/creatures"
)

// recording is what a mixer has made.
type recording [][2]float64

func record(seconds float64, play func(*audio.Mixer)) recording {
	m := audio.NewMixer()
	r := make(recording, int(seconds*audio.SampleRate))
	m.Stream(r[:0])
	play(m)
	m.Stream(r)
	return r
}

// peak returns the largest sample, in decibels.
func (r recording) peak() (most float64) {
	for _, s := range r {
		most = max(most, math.Abs(s[0]), math.Abs(s[1]))
	}
	return 20 * math.Log10(most)
}

// loudness returns the level of a channel's loudest tenth of a second, in decibels. Like the ear, it makes little of the bass.
func (r recording) loudness(channel int) float64 {
	const windowSamples = audio.SampleRate / 10
	const bassHertz = 150
	energySoFar := make([]float64, len(r)+1)
	var bass, loudest float64
	for i, sample := range r {
		bass += (sample[channel] - bass) * (2 * math.Pi * bassHertz / audio.SampleRate)
		treble := sample[channel] - bass
		energySoFar[i+1] = energySoFar[i] + treble*treble
		loudest = max(loudest, energySoFar[i+1]-energySoFar[max(i+1-windowSamples, 0)])
	}
	return 10 * math.Log10(loudest/windowSamples)
}

// allSounds returns every sound of the base game, by its row and its key.
func allSounds() map[string]*soundEffect {
	all := map[string]*soundEffect{}
	for key, slot := range baseAssets().fight.byKey() {
		all["fight."+key] = *slot
	}
	for _, species := range contenttest.Base().Species {
		v := baseAssets().voiceOf(species)
		row := species.ID
		all[row+".call"] = v.Call
		all[row+".alarm"] = v.Alarm
		all[row+".tell"] = v.Tell
		all[row+".hurt"] = v.Hurt
		all[row+".death"] = v.Death
		if v.Step != nil {
			all[row+".step"] = v.Step
		}
		for attack, sound := range v.Strikes {
			all[row+".strikes."+attack] = sound
		}
	}
	for id, bird := range baseAssets().birds {
		all[id+".flight"] = bird.Alarm
		for i, song := range bird.Songs {
			all[fmt.Sprint(id, ".song.", i)] = song
		}
	}
	return all
}

// wantedLoudness returns how loud a sound should be, in decibels.
func wantedLoudness(name string) float64 {
	row, key, _ := strings.Cut(name, ".")
	const usual, birdsong = -21, -28
	if strings.HasPrefix(key, "song") {
		return birdsong
	}
	byKey := map[string]float64{
		"call": -3, "step": -11, "swish": -7, "vanish": -6, "nibble": -12, "draw": -9,
		"dodge": -6, "release": -3, "arrow": -3, "resisted": -2, "weak": 2, "flight": -5,
	}
	bySpecies := map[string]float64{"hare": -4, "crab": -5, "skitter": -3, "fox": -2, "warden": 3}
	return usual + byKey[key] + bySpecies[row]
}

func TestEverySoundIsThereAndEvenlyLoud(t *testing.T) {
	for name, sound := range allSounds() {
		r := record(sound.seconds()+0.1, func(m *audio.Mixer) { m.Play(sound.notes, audio.Placement{}) })
		if off := r.loudness(0) - wantedLoudness(name); math.Abs(off) > 1.5 || r.peak() > -2 || len(sound.notes) > 32 {
			t.Errorf("%s is %+.1f dB off, with a peak of %.1f dB and %d notes", name, off, r.peak(), len(sound.notes))
		}
	}
}

func TestASoundComesFromItsCreature(t *testing.T) {
	hear := func(yaw float64, places ...mgl64.Vec3) recording {
		snapshot := new(creatures.Snapshot)
		for _, at := range places {
			alarm := creatures.Event{Kind: creatures.Alarmed, Species: contenttest.Species("deer"), At: at, Creature: 1}
			snapshot.Events = append(snapshot.Events, alarm)
		}
		return record(0.3, func(m *audio.Mixer) { NewVoices(baseAssets(), m).Tick(snapshot, mgl64.Vec3{}, yaw) })
	}
	east := mgl64.Vec3{6, 0, 0}
	one := hear(0, east)
	turned := hear(math.Pi, east)
	if one.loudness(1) < one.loudness(0)+6 || turned.loudness(0) < turned.loudness(1)+6 {
		t.Error("a cry to the east is not on the right when facing north, and on the left when facing south")
	}
	if distant := hear(0, east.Mul(5)); distant.peak() > one.peak()-6 || distant.peak() < -60 {
		t.Errorf("it peaks at %.1f dB from 6 m and %.1f dB from 30 m", one.peak(), distant.peak())
	}
	if peak := hear(0, east.Mul(30)).peak(); peak > -120 {
		t.Errorf("it peaks at %.1f dB from 180 m", peak)
	}
	if herd := hear(0, east.Mul(3), east, east, east, east); math.Abs(herd.loudness(1)-one.loudness(1)) > 1.5 {
		t.Errorf("a herd is at %.1f dB, and its nearest at %.1f dB", herd.loudness(1), one.loudness(1))
	}
}

func TestStepsAreHeardOnlyOnTheMove(t *testing.T) {
	for _, speed := range []float64{0, 1.6} {
		snapshot := snapshotOf(creatureOf(contenttest.Species("warden"), 1))
		r := record(0.2, func(m *audio.Mixer) {
			v := NewVoices(baseAssets(), m)
			for range 2 * games.TickRate {
				advance(&snapshot.Crowd[0], speed)
				v.Tick(snapshot, mgl64.Vec3{}, 0)
			}
		})
		if heard := r.peak() > -60; heard != (speed > 0) {
			t.Errorf("at %g m/s it peaks at %.1f dB", speed, r.peak())
		}
	}
}

func TestABadSoundIsRefused(t *testing.T) {
	for _, text := range []string{
		"", "bark 0 1 60", "0dB purr 0 1 60", "0dB bark 0 0 60", "0dB bark 0 1",
		"0dB bark 0 1 1/2/3/4", "0dB bark 0 1 C4", "0dB bark 0 1 60 x3",
	} {
		if new(soundEffect).UnmarshalText([]byte(text)) == nil {
			t.Errorf("%q is accepted", text)
		}
	}
	var sound soundEffect
	if err := sound.UnmarshalText([]byte("0dB bubble 1 0.5 50/60/55 x2:0.25:3")); err != nil {
		t.Fatal(err)
	}
	if n := sound.notes[1]; fmt.Sprint(n.At, n.Pitch, n.Bend, n.Glide) != "1.25 63 -10 -10" {
		t.Errorf("the second note is %+v of %+v", n, *n.Patch)
	}
}
