package friends

import (
	"testing"

	"voxelcade/games/kit/link"
)

func TestAHostIsWarnedOnlyWhenFriendsMayNotGetIn(t *testing.T) {
	working := func(routes ...link.Route) (statuses []link.RouteStatus) {
		for _, route := range routes {
			statuses = append(statuses, link.RouteStatus{Route: route, State: link.Working})
		}
		return statuses
	}
	cases := map[string]struct {
		status link.HostStatus
		warned bool
	}{
		"announced":           {status: link.HostStatus{Routes: working(link.Direct, link.Discovered)}},
		"not announced":       {status: link.HostStatus{Routes: working(link.Direct)}, warned: true},
		"on loopback":         {status: link.HostStatus{Reach: link.Internet, Loopback: true}, warned: true},
		"behind a router":     {status: link.HostStatus{Reach: link.Internet, Routes: working(link.Direct, link.Discovered)}, warned: true},
		"with only IPv6":      {status: link.HostStatus{Reach: link.Internet, Routes: working(link.IPv6)}, warned: true},
		"with a mapped port":  {status: link.HostStatus{Reach: link.Internet, Routes: working(link.MappedPort)}},
		"at a relay":          {status: link.HostStatus{Reach: link.Internet, Routes: working(link.Relayed)}},
		"at a public address": {status: link.HostStatus{Reach: link.Internet, Public: true}},
	}
	for name, c := range cases {
		if advice, warned := adviseHost(c.status); warned {
			t.Errorf("%s, it says %s before the routes have settled", name, advice)
		}
		c.status.Settled = true
		if advice, warned := adviseHost(c.status); warned != c.warned {
			t.Errorf("%s, it says %s", name, advice)
		}
	}
}
