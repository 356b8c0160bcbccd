package hosting

import (
	"errors"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/link/linktest"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/protocol"
	"voxelcade/games/sandbox/internal/server"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/games/sandbox/internal/wire"
	"voxelcade/world"
	"voxelcade/world/live"
)

// door is a link.Network and its link.Host, at which guests arrive when the test says.
type door struct {
	link.Network
	hostAtDoor
}

type hostAtDoor struct {
	link.Host
	arrivals []link.Guest
	peers    []link.Peer
	book     []link.KnownGuest
}

func (d *door) Host(link.HostConfig) (link.Host, error) { return &d.hostAtDoor, nil }

func (h *hostAtDoor) Accept() (link.Guest, bool) {
	if len(h.arrivals) == 0 {
		return link.Guest{}, false
	}
	next := h.arrivals[0]
	h.arrivals = h.arrivals[1:]
	return next, true
}

func (h *hostAtDoor) TakeNotices() []string { return nil }

func (h *hostAtDoor) GuestBook() []link.KnownGuest { return h.book }

func (h *hostAtDoor) Close(why link.Reason) {
	for _, peer := range h.peers {
		peer.Close(why)
	}
}

type testParty struct {
	*Party
	door *door
	log  []string
}

func openParty(t *testing.T, withOwner bool) *testParty {
	base := contenttest.Base()
	w, err := sim.Open(sim.Config{
		Content: base,
		Blocks:  live.New(base.Blocks.NewTerrainOf(1, 1)),
		Seed:    1,
		Rules:   sim.Rules{Damage: 100, Appetite: 100, Digging: 100, DayMinutes: 24},
	})
	if err != nil {
		t.Fatal(err)
	}
	game := server.New(w)
	if withOwner {
		ownersEnd, _ := link.Pipe[*protocol.Update, *protocol.Input]()
		if _, err := game.Accept(ownersEnd, sim.Owner, sim.Arrival{}); err != nil {
			t.Fatal(err)
		}
	}
	p := &testParty{door: new(door)}
	p.Party = New(Config{Network: p.door, Server: game, Log: func(line string) { p.log = append(p.log, line) }})
	if err := p.Open(); err != nil {
		t.Fatal(err)
	}
	return p
}

func (p *testParty) tick() {
	p.Admit()
	p.config.Server.Tick()
	p.Report()
}

// arrive has a guest come in the next tick, and returns the host's end of their connection.
func (p *testParty) arrive(guest link.Guest) link.Peer {
	guest.Peer = linktest.NewLine(linktest.Conditions{}).Host
	p.door.arrivals = append(p.door.arrivals, guest)
	p.door.peers = append(p.door.peers, guest.Peer)
	p.door.book = slices.DeleteFunc(p.door.book, func(known link.KnownGuest) bool { return known.Key == guest.Key })
	p.door.book = slices.Insert(p.door.book, 0, link.KnownGuest{Key: guest.Key, Name: guest.Name})
	p.tick()
	return guest.Peer
}

// slowPeer takes a while over each answer.
type slowPeer struct {
	link.Peer
	answered atomic.Bool
}

func (p *slowPeer) Send(lane link.Lane, frame []byte) error {
	if lane == link.Bulk {
		time.Sleep(50 * time.Millisecond)
		p.answered.Store(true)
	}
	return p.Peer.Send(lane, frame)
}

func TestNothingReadsTheWorldForAGuestOnceThePartyIsShut(t *testing.T) {
	p := openParty(t, true)
	line := linktest.NewLine(linktest.Conditions{})
	peer := &slowPeer{Peer: line.Host}
	p.door.arrivals = []link.Guest{{Key: link.Key{1}, Name: "Bo", Peer: peer}}
	_ = line.Guest.Send(link.Bulk, wire.EncodeQuestions(protocol.Questions{Chunks: []world.Key{{}}}))
	p.tick()
	p.Shut()
	if !peer.answered.Load() {
		t.Error("an answer is still under way")
	}
}

func TestTheHostsOwnKeyIsTheOwnerUnlessTheOwnerIsPlaying(t *testing.T) {
	own := link.Guest{Key: link.Key{1}, Name: "Ada", IsHost: true}
	inTheWindow := openParty(t, true)
	if why := inTheWindow.arrive(own).Err(); !errors.Is(why, link.SamePlayer) || inTheWindow.Busy() {
		t.Errorf("beside the owner, the host's key got %v", why)
	}

	served := openParty(t, false)
	first := served.arrive(own)
	second := served.arrive(own)
	if served.world.Player(sim.Owner) == nil || len(served.world.Players) != 1 || !served.Busy() {
		t.Error("on a server, the host's key is not the owner")
	}
	if !errors.Is(first.Err(), link.Replaced) || second.Err() != nil {
		t.Errorf("the owner's two connections have %v and %v", first.Err(), second.Err())
	}
	for _, err := range []error{served.Ban(own.Key), served.SetVisitor(own.Key, true), served.Undo(own.Key, 1)} {
		if !errors.Is(err, errOwnKey) {
			t.Errorf("keeping the owner in order gave %v", err)
		}
	}
}

func TestEachKeyIsOnePlayerAndTheWorldGoesOnUntilAllHaveLeft(t *testing.T) {
	p := openParty(t, true)
	ada, twin := link.Guest{Key: link.Key{1}, Name: "Ada"}, link.Guest{Key: link.Key{2}, Name: "Ada"}
	p.arrive(ada)
	p.arrive(twin)
	p.arrive(ada)
	if err := p.SetVisitor(twin.Key, true); err != nil {
		t.Fatal(err)
	}
	p.Kick(twin.Key)
	p.tick()
	guests := p.Guests()
	if len(guests) != 2 || guests[0].Key != ada.Key || !guests[0].Present || guests[0].Visitor || guests[1].Present || !guests[1].Visitor {
		t.Errorf("the guests are %+v", guests)
	}

	if guests[1].Name != "Ada 2" {
		t.Errorf("the one who has left is listed as %q, and not as the others saw them", guests[1].Name)
	}

	p.Shut()
	if p.Host() != nil || !p.Busy() {
		t.Error("the guest's player has yet to leave, and the party is open or asks for no tick")
	}
	p.tick()
	if p.Busy() || len(p.world.Players) != 1 {
		t.Errorf("%d players are left", len(p.world.Players))
	}
	const want = `"Ada" (01000000) joined
"Ada" (02000000) joined
"Ada" (02000000) is now called "Ada 2"
"Ada" (01000000) connected again
"Ada 2" (02000000) is now a visitor
"Ada 2" (02000000) left: removed by the host
"Ada" (01000000) left: the host ended the game`
	if got := strings.Join(p.log, "\n"); got != want {
		t.Errorf("the log is:\n%s", got)
	}
}

func TestAFingerprintStandsForItsKeyInAReplay(t *testing.T) {
	key := link.Key{9}
	played, replayed := openParty(t, false), openParty(t, false)
	replayed.config.KeysAreFingerprints = true
	played.arrive(link.Guest{Key: key})
	replayed.arrive(link.Guest{Key: Fingerprint(key)})
	if played.world.Hash() != replayed.world.Hash() {
		t.Error("the two worlds differ")
	}
}
