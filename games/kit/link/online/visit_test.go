package online

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/link/invite"
)

func TestADeadPathIsNoticedAndTheVisitResumes(t *testing.T) {
	inTown(t, func(town *town) {
		h := town.player("Ada").host()
		bob := town.player("Bob")
		first := bob.enter(h)
		time.Sleep(time.Minute)
		bob.SetOffline(true)
		time.Sleep(3 * time.Second)
		bob.SetOffline(false)
		time.Sleep(5 * time.Second)
		first.checkPlaying()

		bob.SetOffline(true)
		time.Sleep(8100 * time.Millisecond)
		isResuming := first.visit.Status().Stage == link.Resuming
		if !errors.Is(first.Peer.Err(), link.Lost) || !errors.Is(first.atGuest.Err(), link.Lost) || !isResuming {
			town.Errorf("the host says %v and the guest %v", first.Peer.Err(), first.atGuest.Err())
		}
		time.Sleep(2 * time.Minute)
		bob.Move("192.168.1.99/24")
		bob.SetOffline(false)
		connected(town.T, h, first.visit).checkPlaying()

		bob.SetOffline(true)
		time.Sleep(resumeTime)
		if failure := reachStage(town.T, first.visit, link.Ended).Failure; !errors.Is(failure, link.Lost) || len(failure.Lines) < 3 {
			town.Errorf("the visit ended with %q", failure)
		}
	})
}

func TestAVisitResumesSoonAfterItsServerIsKilledOrStoppedAndComesBack(t *testing.T) {
	inTown(t, func(town *town) {
		ada := town.player("Ada")
		h := ada.host()
		bob := town.player("Bob").enter(h)
		for _, stop := range []func(){ada.CloseSockets, func() { h.Close(link.Stopping) }} {
			time.Sleep(10 * time.Second)
			stop()
			time.Sleep(time.Second / 4)
			h = ada.host()
			start := time.Now()
			bob = connected(town.T, h, bob.visit)
			if taken := time.Since(start); taken > 2*time.Second {
				town.Errorf("resuming took %v", taken)
			}
			bob.checkPlaying()
		}
		h.Close(link.HostLeft)
		checkEnds(town.T, bob.visit, link.HostLeft)
	})
}

func TestARememberedServerIsFoundAtItsNewAddressAndAmongItsHostsOthers(t *testing.T) {
	inTown(t, func(town *town) {
		ada, bob := town.player("Ada"), town.player("Bob")
		h := ada.host()
		bob.enter(h).visit.Close()
		h.Close(link.HostLeft)

		ada.Move("192.168.1.77/24")
		other := ada.host(func(c *link.HostConfig) { c.GuestBook, c.Title = "other", "Another world" })
		h = ada.host()
		if inviteOf(other).Addresses[0].Port() != invite.UsualPort || inviteOf(h).Addresses[0].Port() == invite.UsualPort {
			town.Errorf("the two listen on %s and %s", other.Status().Address, h.Status().Address)
		}
		found := connected(town.T, h, bob.join(must(bob.Servers())[0].Code))
		if routes := found.visit.Status().Routes; routes[link.Discovered].State != link.Working {
			town.Errorf("the routes are %v", routes)
		}

		bob.enter(other)
		servers := must(bob.Servers())
		if len(servers) != 2 || servers[0].Title != "Another world" || servers[1].Code != h.Status().Invite || servers[1].Game != "wilds" {
			town.Fatalf("Bob remembers %+v", servers)
		}
		check(town.T, bob.Forget(servers[0]))
		if left := must(bob.Servers()); !slices.Equal(left, servers[1:]) {
			town.Errorf("Bob still remembers %+v", left)
		}
	})
}

func TestBrowsingListsTheLocalGamesByTheirFriendCodes(t *testing.T) {
	inTown(t, func(town *town) {
		h := town.player("Ada").host(func(c *link.HostConfig) { c.Title = "Ada's\n\x1bworld" })
		town.playerAt("Far away", "10.0.0.1/24").host()
		browser := town.player("Bob").Browse()
		defer browser.Close()
		check(town.T, h.Renew())
		want := []link.Server{{Game: "wilds", Title: "Ada's world", Code: h.Status().FriendCode}}
		waitUntil(town.T, "the list", func() bool { return slices.Equal(browser.Games(), want) })
		h.Close(link.HostLeft)
		if games := browser.Games(); len(games) > 0 {
			town.Errorf("%+v is still listed", games)
		}
	})
}

func TestAFailureSaysWhatWasTriedAndWhatToDo(t *testing.T) {
	at := func(address string) invite.Invite {
		return invite.Invite{Addresses: []invite.Address{{AddrPort: addrPortOf(udpAddress(address))}}}
	}
	inTown(t, func(town *town) {
		bob := town.player("Bob")
		for code, want := range map[string]string{
			at("127.0.0.1:9").String():     "failure.unreachable tried.direct advice.loopback",
			at("10.0.0.1:9").String():      "failure.unreachable tried.direct tried.discovered advice.local",
			at("[2001:db8::1]:9").String(): "failure.unreachable tried.discovered tried.ipv6 advice.set-relay",
			at("224.0.0.1:9").String():     "failure.unreachable tried.discovered advice.local",
			string(invite.NewFriendCode()): "failure.unknown-code tried.discovered advice.code-is-local",
		} {
			failure := reachStage(town.T, bob.join(code), link.Ended).Failure
			var keys []string
			for _, line := range failure.Lines {
				keys = append(keys, strings.TrimPrefix(line.Key, "link."))
			}
			if got := strings.Join(keys, " "); got != want || !strings.Contains(failure.Error(), "(tried ") {
				town.Errorf("got %s (%v), want %s", got, failure, want)
			}
		}
		_, err := bob.Join("vox3 04", link.JoinConfig{})
		if failure, ok := errors.AsType[*link.Failure](err); !ok || failure.Lines[0].Key != invite.CutOff.Message().Key {
			town.Errorf("a cut-off invite gave %v", err)
		}
	})
}
