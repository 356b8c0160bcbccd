package friends

import (
	"voxelcade/games/kit/link"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

const routeRowHeight, routeColumns = 26, 2

// These are the keys of the wordings.
var (
	routeKeys = [link.Routes]string{
		link.Direct:     "route.direct",
		link.Discovered: "route.discovered",
		link.IPv6:       "route.ipv6",
		link.MappedPort: "route.mapped",
		link.Punched:    "route.punched",
		link.Relayed:    "route.relayed",
	}
	routeStateKeys = [...]string{
		link.Unavailable: "route-state.unavailable",
		link.Trying:      "route-state.trying",
		link.Working:     "route-state.working",
		link.Failed:      "route-state.failed",
	}
)

func routesHeight(routes []link.RouteStatus) float32 {
	return float32((len(routes)+routeColumns-1)/routeColumns) * routeRowHeight
}

// paintRoutes lists how each route stands, and takes routesHeight from the top of the room.
func paintRoutes(u *ui.Context, room *draw.Rect, routes []link.RouteStatus) {
	var row draw.Rect
	for i, status := range routes {
		if i%routeColumns == 0 {
			row = room.CutTop(routeRowHeight)
		}
		paintRoute(u, row.Column(i%routeColumns, routeColumns, 2*gap), status)
	}
}

// paintRoute tells the states apart by shape and by word, as well as by colour.
func paintRoute(u *ui.Context, cell draw.Rect, status link.RouteStatus) {
	mark := cell.CutLeft(20).Middle()
	cell.CutLeft(6)
	nameColor, stateColor := ui.Paper, ui.Muted
	switch status.State {
	case link.Trying:
		paintSpinner(u, mark, ui.Paper)
	case link.Working:
		stateColor = green
		ui.Check.Draw(u.Canvas, mark, 9, green)
	case link.Failed:
		stateColor = red
		ui.Cross.Draw(u.Canvas, mark, 8, red)
	default:
		nameColor = ui.Muted
		u.Box(draw.Around(mark, 10, 2.5), draw.Box{Color: ui.Muted, Radius: 2})
	}
	paintLine(u, cell.CutRight(cell.W*0.34), say(routeStateKeys[status.State]), draw.Text{Size: 14, Align: 1, Color: stateColor})
	paintLine(u, cell, say(routeKeys[status.Route]), ui.Body(15, nameColor))
}

// stateOf returns Unavailable for a route that is not listed.
func stateOf(routes []link.RouteStatus, route link.Route) link.RouteState {
	for _, status := range routes {
		if status.Route == route {
			return status.State
		}
	}
	return link.Unavailable
}

// adviseHost returns the key of what a host should know about its routes, and whether that is bad news.
func adviseHost(status link.HostStatus) (key string, bad bool) {
	works := func(route link.Route) bool { return stateOf(status.Routes, route) == link.Working }
	local := status.Reach == link.LocalNetwork
	switch {
	case !status.Settled:
		return "advice.wait", false
	case status.Loopback:
		return "advice.loopback", true
	case local && works(link.Discovered):
		return "advice.local", false
	case local:
		return "advice.not-announced", true
	case works(link.Relayed):
		return "advice.relayed", false
	case works(link.MappedPort) || status.Public:
		return "advice.mapped", false
	case stateOf(status.Routes, link.Relayed) == link.Failed:
		return "advice.relay-failed", true
	case works(link.IPv6):
		return "advice.only-ipv6", true
	default:
		return "advice.unreachable", true
	}
}
