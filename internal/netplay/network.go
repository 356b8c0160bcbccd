package netplay

import "voxelcade/games/kit/link"

// commandNetwork hosts where the command line has asked, and keeps hold of what it returns so that the run can tell of it.
type commandNetwork struct {
	link.Network
	listen   string
	internet bool

	// These are the latest of each, or nil.
	host  link.Host
	visit link.Visit
}

func (n *commandNetwork) Host(config link.HostConfig) (link.Host, error) {
	config.Listen = n.listen
	if n.internet {
		config.Reach = link.Internet
	}
	host, err := n.Network.Host(config)
	if err != nil {
		return nil, err
	}
	n.host = host
	return withoutNotices{host}, nil
}

func (n *commandNetwork) Join(code string, config link.JoinConfig) (link.Visit, error) {
	visit, err := n.Network.Join(code, config)
	if err != nil {
		return nil, err
	}
	n.visit = visit
	return visit, nil
}

// withoutNotices keeps a host's notices from the game, which would drop them, for the run to print.
type withoutNotices struct{ link.Host }

func (withoutNotices) TakeNotices() []string { return nil }
