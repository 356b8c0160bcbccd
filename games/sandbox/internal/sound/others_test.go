package sound

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/settings"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/creatureview"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/games/sandbox/internal/protocol"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/games/sandbox/internal/solo/solotest"
)

// loudness returns the peak in each ear over a third of a second.
func loudness(mixer *audio.Mixer) (left, right float64) {
	samples := make([][2]float64, int(audio.SampleRate)/3)
	mixer.Stream(samples)
	for _, sample := range samples {
		left = max(left, math.Abs(sample[0]))
		right = max(right, math.Abs(sample[1]))
	}
	return left, right
}

func TestAFriendIsHeardFromWhereTheyAre(t *testing.T) {
	const friend = sim.Owner + 1
	game := solotest.Open(t, games.Start{Seed: 1, Look: []float64{0, 0}, Settings: settings.NewLive(nil, true)})
	r := game.Client.Replica
	creatureAssets, err := creatureview.Load(contenttest.Base())
	if err != nil {
		t.Fatal(err)
	}
	hear := func(metresEast float64, act func(l *Listener, body *movement.Body)) (left, right float64) {
		mixer := newStreamingMixer()
		r.Events = nil
		r.Others = []protocol.OtherPlayer{{ID: friend}}
		body := &r.Others[0].Body
		*body = movement.Body{Feet: r.Player.Body.Feet.Add(mgl64.Vec3{metresEast, 0, 0}), Grounded: true}
		act(New(r, creatureAssets, mixer), body)
		return loudness(mixer)
	}
	expectPlaced := func(what sim.EventKind, act func(l *Listener, body *movement.Body)) {
		t.Helper()
		if left, right := hear(6, act); right < 0.003 || right < 1.5*left {
			t.Errorf("event %d, 6 m to the right, peaks at %.3f on the left and %.3f on the right", what, left, right)
		}
		if _, right := hear(60, act); right > 1e-4 {
			t.Errorf("event %d is heard from 60 m", what)
		}
	}

	for kind := range sim.EventKinds {
		if event := (sim.Event{Kind: kind, Player: friend, Strength: 20}); event.OfBody() {
			expectPlaced(kind, func(l *Listener, body *movement.Body) {
				event.At = body.Feet
				r.Events = []sim.Event{event}
				l.playEvents()
				l.playOthers()
			})
		}
	}
	// A walk has no event.
	expectPlaced(sim.EventKinds, func(l *Listener, body *movement.Body) {
		for range 30 {
			body.Feet[2] -= movement.WalkSpeed * games.TickSeconds
			l.playOthers()
		}
	})
}
