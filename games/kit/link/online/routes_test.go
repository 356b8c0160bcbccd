package online

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/link/invite"
	"voxelcade/games/kit/link/relay"
	"voxelcade/games/kit/link/route"
)

// fakeRouter maps a port a second after it is asked to.
type fakeRouter struct {
	open    atomic.Int32
	readyAt time.Time
}

var outerAddress = netip.MustParseAddrPort("203.0.113.1:41000")

func (r *fakeRouter) Map(netip.AddrPort) route.Mapping {
	r.open.Add(1)
	r.readyAt = time.Now().Add(time.Second)
	return r
}

func (r *fakeRouter) Status() (netip.AddrPort, link.RouteState) {
	if time.Now().Before(r.readyAt) {
		return netip.AddrPort{}, link.Trying
	}
	return outerAddress, link.Working
}

func (r *fakeRouter) Close() { r.open.Add(-1) }

func behind(router route.Router) func(*Config) { return func(c *Config) { c.Machine.Router = router } }

func withRelays(c *Config) { c.Machine.Relays = relay.Client{Resolve: c.Machine.Resolve} }

const relayAddress = "198.51.100.1:7000"

func (t *town) runRelay() *relay.Server {
	socket := must(t.net.Add("198.51.100.1/32").Machine().ListenPacket(netip.MustParseAddrPort(relayAddress)))
	server := relay.NewServer(relay.DefaultLimits, func(string) {})
	ctx, stop := context.WithCancel(context.Background())
	done := make(chan struct{})
	go func() {
		defer close(done)
		_ = server.Serve(ctx, socket)
	}()
	t.Cleanup(func() {
		stop()
		<-done
		socket.Close()
	})
	return server
}

func settle(t *testing.T, h link.Host) link.HostStatus {
	waitUntil(t, "the routes to settle", func() bool { return h.Status().Settled })
	return h.Status()
}

func TestNothingIsOpenedUntilItIsAskedFor(t *testing.T) {
	inTown(t, func(town *town) {
		bob := town.player("Bob")
		must(bob.Key())
		must(bob.Servers())
		check(town.T, bob.Forget(link.Server{}))
		if _, err := bob.Join("nonsense", link.JoinConfig{}); err == nil || bob.Opened() > 0 {
			town.Errorf("joining gave %v, and %d things were opened", err, bob.Opened())
		}
	})
}

func TestLoopbackTouchesNothingElse(t *testing.T) {
	inTown(t, func(town *town) {
		town.net.Capture = func(_, to netip.AddrPort, _ []byte) {
			if !to.Addr().IsLoopback() {
				town.Errorf("a packet went to %v", to)
			}
		}
		router := new(fakeRouter)
		ada, bob := town.player("Ada", behind(router), withRelays), town.player("Bob", withRelays)
		h := ada.host(func(c *link.HostConfig) {
			c.Listen, c.Reach, c.Relay, c.PublicAddress = "localhost:0", link.Internet, relayAddress, "play.example.org"
		})
		config := link.JoinConfig{Protocols: []link.Protocol{testProtocol}, Relay: relayAddress}
		connected(town.T, h, must(bob.Join(h.Status().Invite, config))).checkPlaying()
		if !inviteOf(h).LoopbackOnly() || !h.Status().Settled || ada.Opened() != 1 || bob.Opened() != 1 || router.open.Load() > 0 {
			town.Errorf("the invite is %+v; the host opened %d things and the guest %d", inviteOf(h), ada.Opened(), bob.Opened())
		}
	})
}

func TestTheInternetHearsNothingUntilTheHostChoosesIt(t *testing.T) {
	inTown(t, func(town *town) {
		var packetsOut atomic.Int32
		town.net.Capture = func(from, to netip.AddrPort, _ []byte) {
			if from.Port() == invite.UsualPort && isPublic(to.Addr()) {
				packetsOut.Add(1)
			}
		}
		town.runRelay()
		router := new(fakeRouter)
		h := town.player("Ada", behind(router), withRelays).host(func(c *link.HostConfig) { c.Relay = relayAddress })
		neighbour, abroad := town.player("Bob"), town.playerAt("Carol", "203.0.113.50/24")
		near := neighbour.enter(h)
		reachStage(town.T, abroad.join(h.Status().Invite), link.Ended)
		if packetsOut.Load() > 0 || router.open.Load() > 0 || inviteOf(h).Relay != "" {
			town.Errorf("%d packets went out and %d ports are mapped, for %+v", packetsOut.Load(), router.open.Load(), inviteOf(h))
		}

		h.SetReach(link.Internet, " UDP://"+relayAddress)
		if h.Status().Settled {
			town.Error("the invite counts as complete before the router has answered")
		}
		status := settle(town.T, h)
		mapped := invite.Address{AddrPort: outerAddress, Mapped: true}
		wider := inviteOf(h)
		if !slices.Contains(wider.Addresses, mapped) || wider.Relay != relayAddress || status.Routes[link.Relayed].State != link.Working {
			town.Errorf("the invite is %+v, and the routes %v", inviteOf(h), status.Routes)
		}
		waitUntil(town.T, "the wider invite", func() bool { return must(neighbour.Servers())[0].Code == status.Invite })
		far := abroad.enter(h)

		h.SetReach(link.LocalNetwork, relayAddress)
		checkEnds(town.T, far.visit, link.HostLeft)
		settle(town.T, h)
		near.checkPlaying()
		if router.open.Load() > 0 {
			town.Error("the port stays mapped on the local network")
		}
		h.SetReach(link.Internet, "")
		settle(town.T, h)
		h.Close(link.HostLeft)
		if router.open.Load() != 0 {
			town.Error("the port stays mapped after the game")
		}
	})
}

func TestARentedMachineIsReachedWithoutAskingARouter(t *testing.T) {
	inTown(t, func(town *town) {
		router := new(fakeRouter)
		bob := town.playerAt("Bob", "203.0.113.50/24", func(c *Config) {
			c.Machine.Resolve = func(_ context.Context, name string) ([]netip.Addr, error) {
				if name != "play.example.org" {
					return nil, errors.New("no such name")
				}
				return []netip.Addr{netip.MustParseAddr("10.0.0.5")}, nil
			}
		})
		for address, configure := range map[string]func(*link.HostConfig){
			"198.51.100.7/24": func(c *link.HostConfig) { c.Reach = link.Internet },
			"198.51.100.8/24": func(c *link.HostConfig) { c.Listen = "198.51.100.8" },
			"10.0.0.4/24":     func(c *link.HostConfig) { c.Reach, c.NoPortMapping = link.Internet, true },
			"10.0.0.5/24":     func(c *link.HostConfig) { c.Reach, c.PublicAddress = link.Internet, "play.example.org" },
		} {
			h := town.playerAt("Server", address, behind(router)).host(configure)
			code := inviteOf(h)
			if code.Name != "" {
				code.Addresses = nil
			}
			connected(town.T, h, bob.join(code.String())).checkPlaying()
			if router.open.Load() > 0 {
				town.Errorf("%s asked a router", address)
			}
		}
	})
}

// walled is a socket that hears only the relay, as behind a router that cannot be punched.
func walled(c *Config) {
	c.Wrap = func(socket net.PacketConn) net.PacketConn {
		return guardSocket(socket, func(from net.Addr) bool { return from.String() == relayAddress })
	}
}

func TestTheRelayCarriesAGameOnlyWhereNothingElseDoes(t *testing.T) {
	inTown(t, func(town *town) {
		server := town.runRelay()
		ada := town.playerAt("Ada", "203.0.113.1/32", withRelays)
		h := ada.host(func(c *link.HostConfig) { c.Reach, c.Relay = link.Internet, relayAddress })
		settle(town.T, h)
		direct := town.playerAt("Bob", "203.0.113.2/32", withRelays).enter(h)
		direct.checkPlaying()
		if server.Carried() > 0 {
			town.Errorf("the relay carried %d bytes for the routes %v", server.Carried(), direct.visit.Status().Routes)
		}

		carol := town.playerAt("Carol", "203.0.113.3/32", withRelays, walled)
		v := must(carol.Join(h.Status().FriendCode, link.JoinConfig{Protocols: []link.Protocol{testProtocol}, Relay: relayAddress}))
		waitUntil(town.T, "the request", func() bool { return h.Answer(carol.publicKey(), true) == nil })
		connected(town.T, h, v).checkPlaying()
		carol.CloseSockets()
		relayed := connected(town.T, h, v)
		check(town.T, relayed.Peer.Send(link.Unreliable, make([]byte, link.MaxDatagram)))
		receive(town.T, relayed.atGuest, link.Unreliable)
		if routes := v.Status().Routes; routes[link.Relayed].State != link.Working || server.Carried() == 0 {
			town.Errorf("the routes are %v", routes)
		}
		h.Close(link.Kicked)
		checkEnds(town.T, v, link.Kicked)
	})
}

func TestAnAddressThatCannotBeUsedSaysSoAndLeavesNothingOpen(t *testing.T) {
	inTown(t, func(town *town) {
		ada := town.player("Ada")
		for _, config := range []link.HostConfig{
			{Listen: "nowhere:1"}, {Listen: ":99999"}, {Listen: "10.9.9.9:1"}, {PublicAddress: "a b"}, {PublicAddress: "example.org:0"},
		} {
			if _, err := ada.Host(config); err == nil {
				town.Fatalf("%+v was taken", config)
			}
		}
		ada.host(func(c *link.HostConfig) { c.Listen = ":24816" })
		if _, err := ada.Host(link.HostConfig{Listen: ":24816"}); err == nil {
			town.Error("a port that was asked for, and is taken, was swapped for another")
		}
	})
}
