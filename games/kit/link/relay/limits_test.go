package relay

import (
	"net/netip"
	"strings"
	"testing"
	"time"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/link/route"
)

func TestAHostPastALimitIsRefusedUntilThereIsRoom(t *testing.T) {
	t.Parallel()
	for name, lower := range map[string]func(*Limits){
		"rooms":                        func(l *Limits) { l.Rooms = 1 },
		"rooms of one address":         func(l *Limits) { l.RoomsPerAddress = 1 },
		"connections":                  func(l *Limits) { l.Connections = 1 },
		"connections from one address": func(l *Limits) { l.ConnectionsPerAddress = 1 },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			limits := DefaultLimits
			lower(&limits)
			relay := startRelay(t, limits)
			first := relay.host(t, "")
			second := relay.register(t, newKey(), "", link.Failed)
			if want := "refused 127.0.0.1: at the limit on " + name + "\n"; !strings.Contains(relay.logged(), want) {
				t.Errorf("the log lacks %q:\n%s", want, relay.logged())
			}
			first.Close()
			waitFor(t, "the second host", func() bool { return second.State() == link.Working })
		})
	}
}

func TestAFullRoomIsBusyUntilAGuestLeaves(t *testing.T) {
	t.Parallel()
	limits := DefaultLimits
	limits.GuestsPerRoom = 1
	relay := startRelay(t, limits)
	host := relay.host(t, "")
	first := relay.call(t, host.name)
	relay.expectRefusal(t, host.name, route.ErrRelayBusy)
	first.Close()
	waitFor(t, "the place", func() bool {
		_, err := relay.tryCall(t, host.name)
		return err == nil
	})
}

func TestGuessingCodesIsSoonRefused(t *testing.T) {
	t.Parallel()
	limits := DefaultLimits
	limits.LookupsPerSecond = 1e-6
	relay := startRelay(t, limits)
	for range lookupBurst {
		relay.expectRefusal(t, route.Target{FriendCode: "GUESS"}, route.ErrNotAtRelay)
	}
	relay.expectRefusal(t, route.Target{FriendCode: "GUESS"}, route.ErrRelayBusy)
}

func TestLookupsAreCountedForEachSubscriberAndThenForgotten(t *testing.T) {
	door := &NewServer(DefaultLimits, nil).door
	now := time.Now()
	lookUp := func(address string) bool {
		from := netip.MustParseAddr(address)
		entered := door.enter(from, now) == ""
		if entered {
			door.leave(from)
		}
		return entered
	}
	for range lookupBurst {
		lookUp("2001:db8::1")
	}
	if lookUp("2001:db8::2") || !lookUp("2001:db8:0:1::1") {
		t.Error("a subscriber is not a /64")
	}
	now = now.Add(time.Second)
	if !lookUp("2001:db8::2") || lookUp("2001:db8::2") {
		t.Error("a second did not bring exactly one more look-up")
	}
	now = now.Add(time.Hour)
	lookUp("192.0.2.1")
	if len(door.subscribers) != 1 {
		t.Errorf("%d addresses are remembered", len(door.subscribers))
	}
}

func TestAFloodIsCutToTheRates(t *testing.T) {
	limits := Limits{PacketsPerSecond: 100, BytesPerSecond: 10_000}
	// Over ten seconds, a burst of one second's worth comes on top of each rate.
	for size, want := range map[int]int{10: 1100, 1000: 110} {
		flood := newThrottle(limits)
		start := time.Now()
		passed := 0
		for ms := range 10_001 {
			if flood.allow(size, start.Add(time.Duration(ms)*time.Millisecond)) {
				passed++
			}
		}
		if passed < want-1 || passed > want {
			t.Errorf("%d packets of %d bytes passed, not %d", passed, size, want)
		}
	}
}

func TestOnceTheDaysBytesAreSpentTheRelayOnlyIntroduces(t *testing.T) {
	t.Parallel()
	limits := DefaultLimits
	limits.BytesPerDay = 8
	relay := startRelay(t, limits)
	host := relay.host(t, "")
	guest := relay.call(t, host.name).Carried()
	write(t, guest, "first", nil)
	expectNext(t, host.Carried(), "first")
	write(t, guest, "second", nil)
	waitFor(t, "the log to say so", func() bool { return strings.Contains(relay.logged(), "only introduces") })
	relay.expectLeadsTo(t, host.name, host)
	if relay.Carried() != 5 {
		t.Errorf("%d bytes were carried", relay.Carried())
	}
	if allowed, _ := relay.allowance.spend(8, time.Now().Add(day)); !allowed {
		t.Error("the next day brought no more")
	}
}
