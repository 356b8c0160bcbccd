package routetest

import (
	"strings"
	"testing"
	"time"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/link/invite"
)

var (
	openToAll     = link.HostConfig{Reach: link.Internet}
	openWithRelay = link.HostConfig{Reach: link.Internet, Relay: relayAddress}
)

func inviteOf(t *testing.T, status link.HostStatus) invite.Invite {
	t.Helper()
	code, err := invite.Parse(status.Invite)
	must(t, err)
	return *code.Invite
}

func TestALocalNetworkListsAGameAndJoinsItByCodeOrInvite(t *testing.T) {
	t.Parallel()
	for name, starts := range map[string][2]string{"IPv4": {"192.168.1.", ""}, "IPv6 alone": {"", "fd00::"}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			lan := newNetwork(t, starts[0], starts[1])
			guest := lan.newComputer()
			hosted := lan.newComputer().host(link.HostConfig{Title: "Zoë's 世界"})
			status := hosted.await(link.Discovered, link.Working)

			listed := guest.awaitList("Zoë's 世界")[0]
			if listed.Game != echo.Game || listed.Code != status.FriendCode {
				t.Errorf("the list has %+v", listed)
			}
			guest.join(joining{Code: status.FriendCode}, link.Discovered)
			guest.join(joining{Code: status.Invite}, link.Direct, link.Discovered)

			call[none](hosted.machine, "Renew", hosted.number)
			renewed := hosted.status().FriendCode
			waitFor(t, "the new code", func() bool { return guest.awaitList("Zoë's 世界")[0].Code == renewed })
			hosted.close()
			guest.expectEnd(link.HostLeft.Error())
			guest.awaitList()
		})
	}
}

func TestTwoGamesOnOneMachineAreListedOnEachOfItsNetworks(t *testing.T) {
	t.Parallel()
	cable, wifi := newNetwork(t, "192.168.1.", ""), newNetwork(t, "10.0.0.", "")
	both := newMachine(t)
	cable.plug(both, "eth0")
	wifi.plug(both, "wlan0")
	both.host(link.HostConfig{Title: "First", GuestBook: "first"})
	both.host(link.HostConfig{Title: "Second", GuestBook: "second"})
	both.host(link.HostConfig{Title: "Wired", GuestBook: "wired", Listen: "192.168.1.2:0"})

	both.awaitList("First", "Second", "Wired")
	cable.awaitList("First", "Second", "Wired")
	wifi.join(joining{Code: wifi.awaitList("First", "Second")[1].Code}, link.Discovered)
	both.kill()
	wifi.awaitList()
}

func TestAMachineOnNoNetworkSaysSoAndFollowsOneThatComes(t *testing.T) {
	t.Parallel()
	alone := newMachine(t)
	hosted := alone.host(link.HostConfig{Title: "Late", Reach: link.Internet})
	hosted.await(link.MappedPort, link.Unavailable)
	before := hosted.await(link.Discovered, link.Unavailable)
	alone.awaitList()
	alone.join(joining{Code: before.Invite}, link.Direct)

	lan := newNetwork(t, "192.168.1.", "")
	lan.plug(alone, "eth0")
	hosted.await(link.Discovered, link.Working)
	lan.awaitList("Late")
}

func TestAnInviteFindsAHostWhoseAddressHasChanged(t *testing.T) {
	t.Parallel()
	lan := newNetwork(t, "192.168.1.", "")
	hosted := lan.newComputer().host(link.HostConfig{})
	status := hosted.await(link.Discovered, link.Working)
	hosted.run(ip("address del 192.168.1.2/24 dev eth0", "address add 192.168.1.99/24 dev eth0"))
	lan.join(joining{Code: status.Invite}, link.Discovered)
}

func TestAGuestComesByIPv6WhereIPv4IsBehindNAT(t *testing.T) {
	t.Parallel()
	internet := newNetwork(t, publicIPv4, "2001:db8::")
	home := internet.newHomeWith(randomPorts, "192.168.1.", "2001:db8:1::")
	home.run(nft("add rule inet filter forward meta nfproto ipv6 accept"))
	status := home.newComputer().host(openToAll).await(link.IPv6, link.Working)
	internet.newHomeWith(randomPorts, "192.168.2.", "2001:db8:2::").newComputer().join(joining{Code: status.Invite}, link.IPv6)
}

func TestARouterMapsAPortOnlyWhileTheGameIsOpenToTheInternet(t *testing.T) {
	t.Parallel()
	for name, protocol := range map[string]string{"UPnP": onlyUPnP, "NAT-PMP": onlyNATPMP} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			internet := newNetwork(t, unreservedIPv4, "")
			home := internet.newHome(randomPorts)
			home.startMiniupnpd(protocol)
			expectMappings := func(want int, when string) {
				t.Helper()
				if got := home.mappings(); got != want {
					t.Errorf("%s the router has %d mappings, not %d", when, got, want)
				}
			}
			hosted := home.newComputer().host(link.HostConfig{})
			hosted.await(link.MappedPort, link.Unavailable)
			expectMappings(0, "at first")

			hosted.setReach(link.Internet, "")
			guest := internet.newComputer()
			guest.join(joining{Code: hosted.await(link.MappedPort, link.Working).Invite}, link.MappedPort)

			// The second host wishes for the same outer port as the first.
			sibling := home.newComputer().host(openToAll)
			siblingsGuest := internet.machine
			siblingsGuest.join(joining{Code: sibling.await(link.MappedPort, link.Working).Invite}, link.MappedPort)
			expectMappings(2, "with two hosts")
			sibling.close()
			expectMappings(1, "after one has closed")
			siblingsGuest.expectEnd(link.HostLeft.Error())
			guest.expectEcho()

			hosted.setReach(link.LocalNetwork, "")
			hosted.await(link.MappedPort, link.Unavailable)
			expectMappings(0, "back on the local network")
			guest.expectEnd(link.HostLeft.Error())
		})
	}
}

func TestAKilledGamesMappingLapsesWhileALiveOnesIsRenewed(t *testing.T) {
	t.Parallel()
	skipUnlessSoaking(t, "it waits for a lease to end,")
	for name, protocol := range map[string]string{"UPnP": onlyUPnP, "NAT-PMP": onlyNATPMP} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			internet := newNetwork(t, unreservedIPv4, "")
			home := internet.newHome(randomPorts)
			home.startMiniupnpd(protocol)
			live := home.newComputer().host(openToAll).await(link.MappedPort, link.Working)
			killed := home.newComputer().host(openToAll)
			killed.await(link.MappedPort, link.Working)
			killed.kill()

			const lease = 2 * time.Minute
			time.Sleep(lease)
			waitFor(t, "the lease to end", func() bool { return home.mappings() == 1 })
			internet.join(joining{Code: live.Invite}, link.MappedPort)
		})
	}
}

func TestARouterBehindAnotherIsReportedAsFailed(t *testing.T) {
	t.Parallel()
	carrier := newNetwork(t, "100.64.0.", "")
	home := carrier.newHome(keepsPorts)
	home.startMiniupnpd(onlyUPnP + "\nenable_natpmp=yes")
	status := home.newComputer().host(openToAll).await(link.MappedPort, link.Failed)
	if addresses := inviteOf(t, status).Addresses; len(addresses) != 1 || addresses[0].Mapped || home.mappings() > 0 {
		t.Errorf("the invite has %v, and the router %d mappings", addresses, home.mappings())
	}
}

func TestTwoNATsArePunchedAndTheRelayCarriesNothing(t *testing.T) {
	t.Parallel()
	internet := newInternet(t)
	hosted := internet.newHome(keepsPorts).newComputer().host(openWithRelay)
	guest := internet.newHome(keepsPorts).newComputer()
	status := hosted.await(link.Punched, link.Working)

	guest.join(joining{Code: status.Invite}, link.Punched)
	guest.join(joining{Code: status.FriendCode, Relay: " udp://" + relayAddress + ":24817/ "}, link.Punched)
	if carried := internet.carried(); carried != 0 {
		t.Errorf("the relay carried %d bytes", carried)
	}
	call[none](internet.machine, "StartRelay", true)
	guest.expectEcho()
}

func TestAGuestDialsThePortThatTheHostsPunchCameFrom(t *testing.T) {
	t.Parallel()
	internet := newInternet(t)
	hosted := internet.newHome(randomPorts).newComputer().host(openWithRelay)
	internet.newComputer().join(joining{Code: hosted.await(link.Punched, link.Working).Invite}, link.Punched)
}

func TestTwoNATsThatCannotBePunchedUseTheRelayEvenAcrossItsRestart(t *testing.T) {
	t.Parallel()
	internet := newInternet(t)
	hosted := internet.newHome(randomPorts).newComputer().host(link.HostConfig{Reach: link.Internet, Relay: "UDP://" + relayAddress + "/"})
	guest := internet.newHome(randomPorts).newComputer()
	status := hosted.await(link.Relayed, link.Working)

	guest.join(joining{Code: status.FriendCode, Relay: relayAddress}, link.Relayed)
	guest.join(joining{Code: status.Invite}, link.Relayed)
	if carried := internet.carried(); carried < 4*echoBytes {
		t.Errorf("the relay carried only %d bytes", carried)
	}

	call[none](internet.machine, "StartRelay", true)
	guest.awaitStage(link.Resuming)
	guest.awaitStage(link.Connected)
	guest.expectEcho()
	hosted.close()
	guest.expectEnd(link.HostLeft.Error())
}

func TestTheRelayCarriesAGameOverALineThatLosesPackets(t *testing.T) {
	t.Parallel()
	internet := newInternet(t)
	home := internet.newHome(randomPorts)
	home.run(nft("insert rule inet filter forward numgen inc mod 20 == 19 drop"))
	hosted := home.newComputer().host(openWithRelay)
	guest := internet.newHome(randomPorts).newComputer()
	guest.join(joining{Code: hosted.await(link.Relayed, link.Working).Invite}, link.Relayed)
}

func TestGoingBackToTheLocalNetworkSendsAwayThoseAtTheRelay(t *testing.T) {
	t.Parallel()
	internet := newInternet(t)
	hosted := internet.newHome(randomPorts).newComputer().host(openWithRelay)
	guest := internet.newHome(randomPorts).newComputer()
	guest.join(joining{Code: hosted.await(link.Relayed, link.Working).Invite}, link.Relayed)
	hosted.setReach(link.LocalNetwork, relayAddress)
	guest.expectEnd(link.HostLeft.Error())
	if relay := inviteOf(t, hosted.await(link.Relayed, link.Unavailable)).Relay; relay != "" {
		t.Errorf("the invite still names the relay %s", relay)
	}
}

func TestAFailureNamesTheRoutesThatWereTried(t *testing.T) {
	t.Parallel()
	internet := newNetwork(t, publicIPv4, "")
	hosted := internet.newHome(keepsPorts).newComputer().host(openWithRelay)
	guest := internet.newHomeWith(keepsPorts, "192.168.2.", "").newComputer()
	call[none](guest, "Join", joining{Code: hosted.status().Invite})
	hosted.await(link.MappedPort, link.Failed)
	hosted.await(link.Relayed, link.Failed)
	guest.expectEnd("the host's own address", "the local network", "the relay", "the relay does not answer")
}

func TestAHostOnTheLocalNetworkSendsNothingBeyondIt(t *testing.T) {
	t.Parallel()
	internet := newInternet(t)
	home := internet.newHome(keepsPorts)
	home.run(nft(`table inet watch {
		chain in { type filter hook prerouting priority 0; iifname "lan" meta l4proto { udp, tcp } th dport != 5353 counter; }
	}`))
	hosted := home.newComputer().host(link.HostConfig{Title: "Home", Relay: relayAddress})
	hosted.await(link.Discovered, link.Working)
	home.awaitList("Home")
	hosted.close()
	if counted := home.run(nft("list table inet watch")); !strings.Contains(counted, "counter packets 0 ") {
		t.Errorf("the router heard more than announcements:\n%s", counted)
	}
}
