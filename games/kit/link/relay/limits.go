package relay

import (
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// Limits bound what a relay does. Each must be above zero, but for BytesPerDay.
type Limits struct {
	Rooms, RoomsPerAddress, GuestsPerRoom int
	// These count hosts and guests alike, from the start of their handshakes.
	Connections, ConnectionsPerAddress int
	// LookupsPerSecond is for each address, and counts registrations too. An address may save up lookupBurst of them.
	LookupsPerSecond float64
	// These are for each guest in each direction. What passes them is dropped, and the game's connection then slows down.
	PacketsPerSecond, BytesPerSecond int
	// BytesPerDay is for the whole relay. Once they are spent it only introduces, until its day ends.
	BytesPerDay int64
}

// DefaultLimits suit the smallest machine that can be rented.
var DefaultLimits = Limits{
	Rooms:                 128,
	RoomsPerAddress:       4,
	GuestsPerRoom:         64,
	Connections:           1024,
	ConnectionsPerAddress: 32,
	LookupsPerSecond:      1,
	PacketsPerSecond:      1000,
	BytesPerSecond:        500_000,
	BytesPerDay:           20_000_000_000,
}

const (
	lookupBurst = 20
	// maxAddresses is how many addresses' recent look-ups are remembered at once.
	maxAddresses = 1 << 16
	// ipv6SubscriberBits is the prefix within which one subscriber can take any address.
	ipv6SubscriberBits = 64
	day                = 24 * time.Hour
)

// subscriberOf returns what counts as one address.
func subscriberOf(ip netip.Addr) netip.Prefix {
	if ip.Is4() {
		return netip.PrefixFrom(ip, ip.BitLen())
	}
	return netip.PrefixFrom(ip, ipv6SubscriberBits).Masked()
}

// doorkeeper counts connections and look-ups, by address.
type doorkeeper struct {
	limits Limits

	mu          sync.Mutex
	connections int
	subscribers map[netip.Prefix]*subscriber
	swept       time.Time
}

type subscriber struct {
	connections int
	lookups     *rate.Limiter
}

// enter counts a connection, which is one look-up too. If it may not come in, it returns the limit that it met.
func (d *doorkeeper) enter(from netip.Addr, now time.Time) (limitMet string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.forgetIdle(now)
	s := d.subscribers[subscriberOf(from)]
	if d.connections >= d.limits.Connections || (s == nil && len(d.subscribers) >= maxAddresses) {
		return "connections"
	}
	if s == nil {
		s = &subscriber{lookups: rate.NewLimiter(rate.Limit(d.limits.LookupsPerSecond), lookupBurst)}
		d.subscribers[subscriberOf(from)] = s
	}
	if s.connections >= d.limits.ConnectionsPerAddress {
		return "connections from one address"
	}
	if !s.lookups.AllowN(now, 1) {
		return "look-ups"
	}
	s.connections++
	d.connections++
	return ""
}

func (d *doorkeeper) leave(from netip.Addr) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.subscribers[subscriberOf(from)].connections--
	d.connections--
}

// forgetIdle drops the addresses that would be no different if they were new.
func (d *doorkeeper) forgetIdle(now time.Time) {
	if now.Sub(d.swept) < time.Minute {
		return
	}
	d.swept = now
	for prefix, s := range d.subscribers {
		if s.connections == 0 && s.lookups.TokensAt(now) >= lookupBurst {
			delete(d.subscribers, prefix)
		}
	}
}

// throttle limits one direction of one guest's packets. It allows a burst of one second's worth.
type throttle struct{ packets, bytes *rate.Limiter }

func newThrottle(limits Limits) throttle {
	return throttle{
		packets: rate.NewLimiter(rate.Limit(limits.PacketsPerSecond), limits.PacketsPerSecond),
		bytes:   rate.NewLimiter(rate.Limit(limits.BytesPerSecond), max(limits.BytesPerSecond, packetBytes)),
	}
}

func (t throttle) allow(bytes int, now time.Time) bool {
	return t.packets.AllowN(now, 1) && t.bytes.AllowN(now, bytes)
}

// allowance is the bytes that a relay may carry in each day since it started.
type allowance struct {
	perDay int64

	mu       sync.Mutex
	dayBegan time.Time
	spent    int64
	usedUp   bool
}

// spend also reports whether this was the day's first refusal.
func (a *allowance) spend(bytes int, now time.Time) (allowed, justUsedUp bool) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if passed := now.Sub(a.dayBegan); passed >= day {
		a.dayBegan = a.dayBegan.Add(passed.Truncate(day))
		a.spent = 0
		a.usedUp = false
	}
	if a.usedUp {
		return false, false
	}
	if a.spent+int64(bytes) > a.perDay {
		a.usedUp = true
		return false, true
	}
	a.spent += int64(bytes)
	return true, false
}
