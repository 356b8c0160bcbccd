package creatureview

import (
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/audio"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/creatures"
)

// recording is what a mixer has made.
type recording [][2]float64

func record(seconds float64, play func(*audio.Mixer)) recording {
	m := audio.NewMixer()
	r := make(recording, int(seconds*audio.Rate))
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
	const window, follow = audio.Rate / 10, 2 * math.Pi * 150 / audio.Rate
	sums, bass, most := make([]float64, len(r)+1), 0.0, 0.0
	for i, s := range r {
		bass += (s[channel] - bass) * follow
		sums[i+1] = sums[i] + (s[channel]-bass)*(s[channel]-bass)
		most = max(most, sums[i+1]-sums[max(i+1-window, 0)])
	}
	return 10 * math.Log10(most/window)
}

// criesOf lists the sounds of a row by their keys.
func criesOf[T any](row *T, prefix string, into map[string]cry) {
	for field, value := range reflect.ValueOf(row).Elem().Fields() {
		if c, is := reflect.TypeAssert[cry](value); is && (c.sound != nil || field.Name != "Step") {
			into[prefix+"."+strings.ToLower(field.Name)] = c
		}
	}
}

// wantedLoudness returns how loud a sound should be, in decibels.
func wantedLoudness(name string) float64 {
	row, key, _ := strings.Cut(name, ".")
	under := map[string]float64{"call": 3, "step": 11, "swish": 7, "vanish": 6, "nibble": 12, "draw": 9, "dodge": 6, "release": 3, "arrow": 3, "resisted": 2, "weak": -2}[key]
	return -21 - under + map[string]float64{"hare": -4, "crab": -5, "skitter": -3, "fox": -2, "warden": 3}[row]
}

func TestEverySoundIsThereAndEvenlyLoud(t *testing.T) {
	all := map[string]cry{}
	criesOf(&theScore().Fight, "fight", all)
	for name, v := range theScore().Voices {
		criesOf(v, name, all)
		for attack, c := range v.Strikes {
			all[name+".strikes."+attack] = c
			if !hasAttack(speciesNamed(t, name), attack) {
				t.Errorf("%s has a sound for %s, which is not one of its attacks", name, attack)
			}
		}
	}
	if len(theScore().Voices) != len(contenttest.Base().Species) {
		t.Errorf("%d voices for %d species", len(theScore().Voices), len(contenttest.Base().Species))
	}
	for name, c := range all {
		r := record(c.seconds()+0.1, func(m *audio.Mixer) { m.Play(c.sound, audio.Where{}) })
		if off := r.loudness(0) - wantedLoudness(name); math.Abs(off) > 1.5 || r.peak() > -2 || len(c.sound) > 32 {
			t.Errorf("%s is %+.1f dB off, with a peak of %.1f dB and %d notes", name, off, r.peak(), len(c.sound))
		}
	}
}

func hasAttack(s *content.Species, name string) bool {
	for _, a := range s.Attacks {
		if a.Name == name {
			return true
		}
	}
	return false
}

func TestACryComesFromItsCreature(t *testing.T) {
	hear := func(yaw float64, places ...mgl64.Vec3) recording {
		land := new(creatures.Snapshot)
		for _, at := range places {
			land.Events = append(land.Events, creatures.Event{Kind: creatures.Alarmed, Species: contenttest.Species("deer"), At: at, Creature: 1})
		}
		return record(0.3, func(m *audio.Mixer) { NewVoices(m).Tick(land, mgl64.Vec3{}, yaw) })
	}
	east := mgl64.Vec3{6, 0, 0}
	one, turned := hear(0, east), hear(math.Pi, east)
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
		land := landOf(creatureOf(speciesNamed(t, "warden"), 1))
		r := record(0.2, func(m *audio.Mixer) {
			v := NewVoices(m)
			for range 2 * games.TickRate {
				advance(&land.Crowd[0], speed)
				v.Tick(land, mgl64.Vec3{}, 0)
			}
		})
		if heard := r.peak() > -60; heard != (speed > 0) {
			t.Errorf("at %g m/s it peaks at %.1f dB", speed, r.peak())
		}
	}
}

func TestABadSoundIsRefused(t *testing.T) {
	for _, text := range []string{"", "bark 0 1 60", "0dB purr 0 1 60", "0dB bark 0 0 60", "0dB bark 0 1", "0dB bark 0 1 1/2/3/4", "0dB bark 0 1 C4", "0dB bark 0 1 60 x3"} {
		if new(cry).UnmarshalText([]byte(text)) == nil {
			t.Errorf("%q is accepted", text)
		}
	}
	var c cry
	if err := c.UnmarshalText([]byte("0dB bubble 1 0.5 50/60/55 x2:0.25:3")); err != nil {
		t.Fatal(err)
	}
	if n := c.sound[1]; fmt.Sprint(n.At, n.Pitch, n.Bend, n.Glide) != "1.25 63 -10 -10" {
		t.Errorf("the second note is %+v of %+v", n, *n.Patch)
	}
}
