package relay

import (
	"bytes"
	"context"
	"crypto/tls"
	"errors"
	"io"
	"net"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/quic-go/quic-go"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/link/route"
)

func TestAHostIsFoundByItsKeyAndByItsLatestFriendCode(t *testing.T) {
	t.Parallel()
	relay := startRelay(t, DefaultLimits)
	host := relay.host(t, "OLD-234")
	relay.expectLeadsTo(t, host.name, host)
	relay.expectLeadsTo(t, route.Target{FriendCode: "OLD-234"}, host)
	relay.expectRefusal(t, route.Target{FriendCode: "NEW-567"}, route.ErrNotAtRelay)
	relay.expectRefusal(t, route.Target{}, route.ErrNotAtRelay)

	host.SetFriendCode("NEW-567")
	waitFor(t, "the new code", func() bool { return relay.findRoom(message{FriendCode: "NEW-567"}) != nil })
	relay.expectLeadsTo(t, route.Target{FriendCode: "NEW-567"}, host)
	relay.expectRefusal(t, route.Target{FriendCode: "OLD-234"}, route.ErrNotAtRelay)

	host.Close()
	waitFor(t, "the room to close", func() bool { return strings.Contains(relay.logged(), "room 1 closed") })
	relay.expectRefusal(t, host.name, route.ErrNotAtRelay)
	relay.expectRefusal(t, route.Target{FriendCode: "NEW-567"}, route.ErrNotAtRelay)
	if logged := relay.logged(); strings.Contains(logged, "OLD") || strings.Contains(logged, "NEW") {
		t.Errorf("the log has a code:\n%s", logged)
	}
}

func TestAGamesOwnConnectionRunsThroughTheRelay(t *testing.T) {
	t.Parallel()
	relay := startRelay(t, DefaultLimits)
	host := relay.host(t, "")
	certificate, err := selfSigned(host.key)
	must(t, err)
	config := &quic.Config{InitialPacketSize: 1200}
	secrecy := &tls.Config{Certificates: []tls.Certificate{certificate}, NextProtos: []string{"game"}, InsecureSkipVerify: true}
	listener, err := transportOver(t, host.Carried()).Listen(secrecy, config)
	must(t, err)
	guest, err := transportOver(t, relay.call(t, host.name).Carried()).Dial(t.Context(), &net.UDPAddr{}, secrecy, config)
	must(t, err)

	sent := bytes.Repeat([]byte("a heavily built world "), 5000)
	out, err := guest.OpenUniStream()
	must(t, err)
	go func() {
		_, _ = out.Write(sent)
		out.Close()
	}()
	accepted, err := listener.Accept(t.Context())
	must(t, err)
	in, err := accepted.AcceptUniStream(t.Context())
	must(t, err)
	got, err := io.ReadAll(in)
	if err != nil || !bytes.Equal(got, sent) || relay.Carried() < int64(len(sent)) {
		t.Errorf("of %d bytes, %d came and %d were carried: %v", len(sent), len(got), relay.Carried(), err)
	}
}

func TestAHostPunchesTowardsItsGuest(t *testing.T) {
	t.Parallel()
	relay := startRelay(t, DefaultLimits)
	host := relay.host(t, "")
	guest := newSocket(t)
	_, answer, err := client.ask(t.Context(), guest, relay.address, nil, message{Kind: call, Host: host.name.Host}, introduce)
	must(t, err)

	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	buffer := make([]byte, 100)
	n, from, err := guest.ReadNonQUICPacket(ctx, buffer)
	must(t, err)
	if !bytes.Equal(buffer[:n], answer.Token.packet()) || addrPortOf(from) != unpackAddress(answer.Address) {
		t.Errorf("%x came from %v, after the introduction %+v", buffer[:n], from, answer)
	}
}

func TestAHostRegistersAgainAfterTheRelayRestarts(t *testing.T) {
	t.Parallel()
	socket := listenOnLoopback(t)
	relay := startRelayOn(t, socket, DefaultLimits)
	host := relay.host(t, "K7M")
	cutOff := relay.call(t, host.name)
	relay.stop()
	if _, _, err := cutOff.Carried().ReadFrom(nil); !errors.Is(err, net.ErrClosed) {
		t.Errorf("a guest of a relay that has stopped read %v", err)
	}

	relay = startRelayOn(t, socket, DefaultLimits)
	waitFor(t, "the room to open again", func() bool { return relay.findRoom(message{FriendCode: "K7M"}) != nil })
	write(t, relay.call(t, host.name).Carried(), "back", nil)
	expectNext(t, host.Carried(), "back")
}

func TestNoOtherKeyCanTakeOverARoom(t *testing.T) {
	t.Parallel()
	relay := startRelay(t, DefaultLimits)
	host := relay.host(t, "K7M")

	rival := relay.host(t, "K7M")
	relay.expectLeadsTo(t, rival.name, rival)
	rival.Close()
	waitFor(t, "the rival to go", func() bool { return strings.Contains(relay.logged(), "room 2 closed") })

	forged, err := selfSigned(host.key)
	must(t, err)
	forged.PrivateKey = newKey()
	for _, certificates := range [][]tls.Certificate{{forged}, nil} {
		claim := message{Kind: register, Host: host.name.Host}
		if _, _, err := client.ask(t.Context(), newSocket(t), relay.address, certificates, claim, registered); err == nil {
			t.Errorf("a room was opened with %d certificates and no key", len(certificates))
		}
	}
	relay.expectLeadsTo(t, host.name, host)
	relay.expectLeadsTo(t, route.Target{FriendCode: "K7M"}, host)
}

func TestAHostThatIsStartedAgainHasItsRoomBackAtOnce(t *testing.T) {
	t.Parallel()
	limits := DefaultLimits
	limits.Rooms = 1
	relay := startRelay(t, limits)
	killed := relay.host(t, "K7M")
	killed.socket.Close()
	again := relay.register(t, killed.key, "K7M", link.Working)
	waitFor(t, "the old room to close", func() bool { return strings.Contains(relay.logged(), "room 1 closed") })
	relay.expectLeadsTo(t, route.Target{FriendCode: "K7M"}, again)
}

func TestPacketsGoOnlyBetweenAHostAndItsOwnGuests(t *testing.T) {
	t.Parallel()
	relay := startRelay(t, DefaultLimits)
	host, otherHost := relay.host(t, ""), relay.host(t, "")
	guest, othersGuest := relay.call(t, host.name).Carried(), relay.call(t, otherHost.name).Carried()
	bystander := listenOnLoopback(t)
	write(t, guest, "up", bystander.LocalAddr())
	guestAddress := expectNext(t, host.Carried(), "up")
	write(t, othersGuest, "up", nil)
	othersGuestAddress := expectNext(t, otherHost.Carried(), "up")

	write(t, host.Carried(), "stray", bystander.LocalAddr())
	write(t, host.Carried(), "stray", othersGuestAddress)
	write(t, host.Carried(), "down", guestAddress)
	expectNext(t, guest, "down")
	// The relay has now dealt with the strays, so each of these would come after them.
	write(t, otherHost.Carried(), "down", othersGuestAddress)
	expectNext(t, othersGuest, "down")
	write(t, bystander, "nothing came", bystander.LocalAddr())
	expectNext(t, bystander, "nothing came")
}

func TestAnAddressThatIsNotProvedGetsFarLessThanItSends(t *testing.T) {
	t.Parallel()
	relay := startRelay(t, DefaultLimits)
	to, err := net.ResolveUDPAddr("udp", relay.address)
	must(t, err)
	victim := listenOnLoopback(t)
	go client.Call(t.Context(), newSocket(t), victim.LocalAddr().String(), route.Target{}) //nolint:errcheck // Nothing answers it.
	hello := make([]byte, 1500)
	n, caller, err := victim.ReadFrom(hello)
	must(t, err)
	hello = hello[:n]

	unknownVersion := bytes.Clone(hello)
	unknownVersion[1] = 0x5a
	shortHeader := bytes.Repeat([]byte{0x41}, 100)
	for _, packet := range [][]byte{{0}, hello[:100], unknownVersion, shortHeader, hello} {
		write(t, victim, string(packet), to)
	}
	answered := 0
	must(t, victim.SetReadDeadline(time.Now().Add(patience)))
	for {
		n, from, err := victim.ReadFrom(make([]byte, 1500))
		if err != nil {
			break
		}
		if from.String() != caller.String() {
			answered += n
			must(t, victim.SetReadDeadline(time.Now().Add(500*time.Millisecond)))
		}
	}
	if answered == 0 || answered > len(hello)/5 {
		t.Errorf("a hello of %d bytes and some junk were answered with %d", len(hello), answered)
	}
}

func TestAClientThatSendsNonsenseOrNothingIsDropped(t *testing.T) {
	t.Parallel()
	relay := startRelay(t, DefaultLimits)
	var conns []*quic.Conn
	for _, sent := range []string{"", "\x00", "\x03abc", "\xff"} {
		conn, err := client.dial(t.Context(), newSocket(t), relay.address, nil)
		must(t, err)
		stream, err := conn.OpenStream()
		must(t, err)
		_, _ = io.WriteString(stream, sent)
		conns = append(conns, conn)
	}
	for _, conn := range conns {
		waitFor(t, "the drop", func() bool { return conn.Context().Err() != nil })
		closed, ok := errors.AsType[*quic.ApplicationError](context.Cause(conn.Context()))
		if !ok || closed.ErrorCode != closedNonsense {
			t.Errorf("it ended with %v", context.Cause(conn.Context()))
		}
	}
	host := relay.host(t, "")
	relay.expectLeadsTo(t, host.name, host)
}

func TestAFailedCallSaysWhy(t *testing.T) {
	t.Parallel()
	certificate, err := selfSigned(newKey())
	must(t, err)
	newer := newSocket(t)
	_, err = newer.Listen(&tls.Config{Certificates: []tls.Certificate{certificate}, NextProtos: []string{"voxelcade-relay/2"}}, nil)
	must(t, err)
	_, port, _ := net.SplitHostPort(startRelay(t, DefaultLimits).address)

	for address, want := range map[string]error{
		"Relay.Test:" + port:            route.ErrNotAtRelay,
		"unknown.test":                  route.ErrRelayUnreachable,
		"not an address":                route.ErrRelayAddress,
		newer.Conn.LocalAddr().String(): route.ErrRelayVersion,
	} {
		if _, err := client.Call(t.Context(), newSocket(t), address, route.Target{}); !errors.Is(err, want) {
			t.Errorf("%s gave %q, not %q", address, err, want)
		}
	}
}

func TestARelayOnTheInternetCannotAimAPlayerAtTheirOwnNetwork(t *testing.T) {
	public := netip.MustParseAddr("203.0.113.1")
	for other, want := range map[string]bool{
		"198.51.100.7:5000":    true,
		"[2001:db8::7]:5000":   true,
		"198.51.100.7:0":       false,
		"127.0.0.1:53":         false,
		"192.168.1.1:53":       false,
		"169.254.1.1:53":       false,
		"224.0.0.251:5353":     false,
		"255.255.255.255:5000": false,
		"[::]:5000":            false,
	} {
		if got := isWithinReach(netip.MustParseAddrPort(other), public); got != want {
			t.Errorf("%s: got %t", other, got)
		}
	}
}
