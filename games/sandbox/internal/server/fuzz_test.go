package server_test

import (
	"testing"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/link/linktest"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/games/sandbox/internal/protocol"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/games/sandbox/internal/wire"
	"voxelcade/physics"
	"voxelcade/world"
)

// FuzzNoFrameOfAGuestsHarmsTheWorld has a guest who owns nothing send anything at all, beside an owner who has some coal.
func FuzzNoFrameOfAGuestsHarmsTheWorld(f *testing.F) {
	actions := []sim.Action{sim.ClickSlot{Slot: 3}, sim.TakeFromCatalogue{Item: "coal"}, sim.Craft{Times: 9}, sim.Say{Text: "hello"}}
	controls := sim.Controls{Move: movement.Input{Ahead: 1, DodgePressed: true}, Dig: sim.Button{Held: true}}
	inputs := []protocol.Input{{Sequence: 1, Command: sim.Command{Actions: actions}}, {Command: sim.Command{Controls: controls}}}
	questions := protocol.Questions{Chunks: []world.Key{camp.Key(0), camp.Key(9)}, Sheets: []world.Pos{camp}}
	f.Add(wire.EncodeInputs(inputs), wire.EncodeQuestions(questions))

	f.Fuzz(func(t *testing.T, inputs, questions []byte) {
		p := newParty(t, newBlocks())
		p.layFloor(camp)
		p.join(sim.Owner, camp.Add(world.Pos{X: 1}), contenttest.Stack(5, "coal"))
		line := linktest.NewLine(linktest.Conditions{})
		if err := p.server.AcceptPeer(line.Host, guest, "Guest"); err != nil {
			t.Fatal(err)
		}
		player := p.server.World.Player(guest)
		player.Teleport(physics.FloorOf(camp))
		_ = line.Guest.Send(link.Ordered, inputs)
		p.run(20)
		_ = line.Guest.Send(link.Bulk, questions)
		p.run(4)

		p.expectCensus("afterwards", map[string]int{"coal": 5})
		if way := player.Body.Feet.Sub(physics.FloorOf(camp)).Len(); !player.Body.Possible() || way > 6 {
			t.Errorf("the guest has gone %.1f m, and is %+v", way, player.Body)
		}
	})
}
