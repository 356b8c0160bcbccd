package wire

import (
	"bytes"
	"errors"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/assets"
	"voxelcade/games/kit/link"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/games/sandbox/internal/protocol"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/world"
)

func TestADifferenceGivesBackTheNewBytes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	someBytes := func() []byte {
		data := make([]byte, random.IntN(12))
		for i := range data {
			data[i] = byte(random.IntN(3))
		}
		return data
	}
	for range 2000 {
		old, data := someBytes(), someBytes()
		writer := newWriter(nil)
		writeDifference(writer, old, data)
		reader := newReader(nil, writer.data)
		if got := readDifference(reader, old); !bytes.Equal(got, data) || reader.finish() != nil {
			t.Fatalf("from %v to %v gave %v and %v", old, data, got, reader.finish())
		}
	}
}

func TestAPlayerAtTheEdgeOfTheWorldCrossesExactly(t *testing.T) {
	for _, edge := range []float64{-world.Limit, world.Limit - 0.123456} {
		sent := &protocol.Update{Welcome: &protocol.Welcome{Seed: math.MinInt64}}
		sent.Player.Body.Feet = mgl64.Vec3{edge, edge, -edge}
		sent.Others = []protocol.OtherPlayer{{ID: math.MaxUint64}}
		sent.Others[0].Body.Feet = sent.Player.Body.Feet.Add(mgl64.Vec3{100.3, 0, 0})
		frame, _ := NewUpdateEncoder(contenttest.Base()).Encode(sent)
		got, sightings, err := NewUpdateDecoder(contenttest.Base()).DecodeFrame(frame)
		if err != nil {
			t.Fatal(err)
		}
		otherMiss := sightings.Others.Bodies[0].Body.Feet.Sub(sent.Others[0].Body.Feet).Len()
		if got.Player.Body != sent.Player.Body || got.Welcome.Seed != math.MinInt64 || otherMiss > pointStep {
			t.Errorf("it came as %+v, and the other %.3f m off", got.Player.Body, otherMiss)
		}
	}
}

func TestWhatIsOutOfRangeOnTheServerIsSentAsWhatIsInRange(t *testing.T) {
	sent := fullUpdate()
	sent.Player.Vitals.Health = math.NaN()
	sent.Player.Inventory[0] = contenttest.Base().One(contenttest.Base().Item("gone:thing"))
	sent.Events[0].At = mgl64.Vec3{math.Inf(1), 0, 0}
	sent.Events[0].Text = "\x1b[2J" + strings.Repeat("é", 1000)
	frame, _ := NewUpdateEncoder(contenttest.Base()).Encode(sent)
	got, _, err := NewUpdateDecoder(contenttest.Base()).DecodeFrame(frame)
	if err != nil {
		t.Fatal(err)
	}
	if text := got.Events[0].Text; !strings.HasPrefix(text, "[2Jé") || len(text) > sim.MaxChatBytes {
		t.Errorf("the text came as %q", text)
	}
	if got.Player.Vitals.Health != 0 || !got.Player.Inventory[0].Item.Placeholder {
		t.Errorf("the player came as %+v", got.Player)
	}
}

func TestAServerWithOtherContentIsRefusedByName(t *testing.T) {
	layer := fstest.MapFS{
		"blocks.toml":                 {Data: []byte(`blocks = [{ name = "quarry:marble", look = "rock #e8e4dc #b0a8c0" }]`)},
		"tables/wilds/gathering.toml": {Data: []byte(`ground = [{ blocks = ["quarry:marble"], stuff = "rock", seconds = 4 }]`)},
	}
	other, err := content.Load(assets.Base, layer)
	if err != nil {
		t.Fatal(err)
	}
	frame, _ := NewUpdateEncoder(other).Encode(&protocol.Update{Welcome: new(protocol.Welcome)})
	if _, _, err := NewUpdateDecoder(contenttest.Base()).DecodeFrame(frame); !errors.Is(err, ErrOtherContent) {
		t.Errorf("the error is %v", err)
	}
}

func TestBodiesCostBytesByHowNearTheyAreAndWhetherTheyMove(t *testing.T) {
	const updates = 160
	update := &protocol.Update{Welcome: new(protocol.Welcome)}
	for i, metres := range []float64{5, 40, 100, 5} {
		creature := creatures.Creature{ID: uint64(i), Species: contenttest.Base().Species[0], Feet: mgl64.Vec3{metres, 0, 0}}
		creature.TicksSinceHurt = longestTicks
		update.Creatures.Crowd = append(update.Creatures.Crowd, creature)
	}
	encoder, decoder := NewUpdateEncoder(contenttest.Base()), NewUpdateDecoder(contenttest.Base())
	var sightings [4]int
	for range updates + 1 {
		update.Clock.Ticks += protocol.UpdateTicks
		for i := range update.Creatures.Crowd {
			update.Creatures.Crowd[i].ActionTicks += protocol.UpdateTicks
		}
		for i := range 3 {
			update.Creatures.Crowd[i].Feet[2] += 0.05
		}
		frame, datagram := encoder.Encode(update)
		if _, _, err := decoder.DecodeFrame(frame); err != nil {
			t.Fatal(err)
		}
		if datagram == nil {
			continue
		}
		sighted, err := decoder.DecodeDatagram(datagram)
		if err != nil {
			t.Fatal(err)
		}
		for _, creature := range sighted.Creatures.Bodies {
			sightings[creature.ID]++
		}
	}
	if want := [4]int{updates, updates / 2, updates / 8, 6}; sightings != want {
		t.Errorf("they were sent %v times, want %v", sightings, want)
	}
}

func TestACrowdTooLargeForADatagramTakesTurns(t *testing.T) {
	update := &protocol.Update{Welcome: new(protocol.Welcome)}
	for i := range 300 {
		update.Creatures.Crowd = append(update.Creatures.Crowd, *filled[creatures.Creature]())
		update.Creatures.Crowd[i].ID = uint64(i)
		update.Creatures.Crowd[i].Intent = creatures.IntentCount - 1
		update.Creatures.Crowd[i].Foe = 0
	}
	encoder, decoder := NewUpdateEncoder(contenttest.Base()), NewUpdateDecoder(contenttest.Base())
	frame, _ := encoder.Encode(update)
	if _, _, err := decoder.DecodeFrame(frame); err != nil {
		t.Fatal(err)
	}
	seen := map[uint64]bool{}
	for range 8 {
		update.Clock.Ticks++
		_, datagram := encoder.Encode(update)
		sighted, err := decoder.DecodeDatagram(datagram)
		if err != nil || len(datagram) > link.MaxDatagram {
			t.Fatalf("a datagram of %d bytes gave %v", len(datagram), err)
		}
		for _, creature := range sighted.Creatures.Bodies {
			seen[creature.ID] = true
		}
	}
	if len(seen) != 300 {
		t.Errorf("only %d were sent", len(seen))
	}
}

func TestAFrameThatIsCutShortOrGoesOnIsNonsense(t *testing.T) {
	frame, _ := NewUpdateEncoder(contenttest.Base()).Encode(fullUpdate())
	inputs := EncodeInputs([]protocol.Input{{Sequence: 1, Command: sim.Command{Actions: everyAction()}}})
	for length := range len(frame) + 2 {
		_, _, err := NewUpdateDecoder(contenttest.Base()).DecodeFrame(append(frame, 0)[:length])
		if errors.Is(err, link.Nonsense) == (length == len(frame)) {
			t.Errorf("%d of a frame's %d bytes gave %v", length, len(frame), err)
		}
	}
	for length := range len(inputs) + 2 {
		_, err := DecodeInputs(append(inputs, 0)[:length])
		if errors.Is(err, link.Nonsense) == (length == len(inputs)) {
			t.Errorf("%d of an input's %d bytes gave %v", length, len(inputs), err)
		}
	}
}

func TestAnswersThatExpandPastTheLimitAreRefused(t *testing.T) {
	bomb := compressor().EncodeAll(make([]byte, 2*maxAnswerBytes), nil)
	if _, err := DecodeAnswers(bomb); !errors.Is(err, link.Nonsense) {
		t.Errorf("the error is %v", err)
	}
}
