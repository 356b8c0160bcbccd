package relay

import (
	"errors"
	"net"
	"net/netip"
	"testing"
	"testing/synctest"
	"time"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/link/route"
	"voxelcade/games/kit/link/simnet"
)

// These tests run on a made-up network and clock, so minutes pass in no time.

func socketOf(t *testing.T, computer *simnet.Computer, address string) net.PacketConn {
	t.Helper()
	socket, err := computer.Machine().ListenPacket(netip.MustParseAddrPort(address))
	must(t, err)
	t.Cleanup(func() { socket.Close() })
	return socket
}

func simulatedRoom(t *testing.T, internet *simnet.Net, relay *testRelay) route.Room {
	t.Helper()
	socket := transportOver(t, socketOf(t, internet.Add("203.0.113.2/32"), "203.0.113.2:4000"))
	room := client.Register(socket, relay.address, newKey(), "K7M")
	t.Cleanup(room.Close)
	waitFor(t, "the registration", func() bool { return room.State() == link.Working })
	return room
}

func TestAGuestKeepsAPlaceOnlyWhileTheHostAnswers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		internet := &simnet.Net{Silent: true}
		relay := startRelayOn(t, socketOf(t, internet.Add("203.0.113.1/32"), "203.0.113.1:4000"), DefaultLimits)
		host := simulatedRoom(t, internet, relay).Carried()
		socket := transportOver(t, socketOf(t, internet.Add("203.0.113.3/32"), "203.0.113.3:4000"))
		meeting, err := client.Call(t.Context(), socket, relay.address, route.Target{FriendCode: "K7M"})
		must(t, err)
		guest := meeting.Carried()

		for range 4 {
			time.Sleep(unansweredTimeout / 2)
			write(t, guest, "ping", nil)
			write(t, host, "pong", expectNext(t, host, "ping"))
			expectNext(t, guest, "pong")
		}
		for range 3 {
			time.Sleep(unansweredTimeout / 2)
			write(t, guest, "ping", nil)
		}
		if _, _, err := guest.ReadFrom(nil); !errors.Is(err, net.ErrClosed) {
			t.Errorf("a guest who was ignored read %v", err)
		}
	})
}

func TestAHostAndARelayThatLoseEachOtherNoticeAndMeetAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		internet := &simnet.Net{Silent: true}
		rented := internet.Add("203.0.113.1/32")
		relay := startRelayOn(t, socketOf(t, rented, "203.0.113.1:4000"), DefaultLimits)
		room := simulatedRoom(t, internet, relay)
		expect := func(state link.RouteState, isListed bool) {
			t.Helper()
			if listed := relay.findRoom(message{FriendCode: "K7M"}) != nil; room.State() != state || listed != isListed {
				t.Errorf("the host's state is %d, and the relay lists it: %t", room.State(), listed)
			}
		}
		time.Sleep(time.Minute)
		expect(link.Working, true)
		rented.SetOffline(true)
		time.Sleep(keepAlive + idleTimeout + time.Second)
		expect(link.Failed, false)
		time.Sleep(2 * time.Minute)
		rented.SetOffline(false)
		time.Sleep(answerTimeout + longestRetry + time.Second)
		expect(link.Working, true)
	})
}
