package online

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/link/invite"
	"voxelcade/games/kit/link/route"
)

const (
	serversFile = "servers.json"
	// maxServers is how many are remembered, and how many of those on the local network are listed.
	maxServers = 50
)

// serverList is the file of remembered servers, the latest first.
type serverList struct {
	Version int           `json:"version"`
	Servers []knownServer `json:"servers"`
}

type knownServer struct {
	Game       string    `json:"game"`
	Title      string    `json:"title"`
	Code       string    `json:"invite"`
	LastPlayed time.Time `json:"last_played"`
}

// Servers returns the games that this player has been in, the latest first.
func (n *Network) Servers() ([]link.Server, error) {
	stored, err := n.files.read(serversFile)
	if err != nil {
		return nil, err
	}
	list, err := n.decodeServers(stored)
	var servers []link.Server
	for _, known := range list.Servers {
		known.Game = cleanTitle(known.Game)
		known.Title = cleanTitle(known.Title)
		servers = append(servers, link.Server(known))
	}
	return servers, err
}

func (n *Network) decodeServers(stored []byte) (serverList, error) {
	list := serverList{Version: fileVersion}
	if stored == nil {
		return list, nil
	}
	err := json.Unmarshal(stored, &list)
	if list.Version > fileVersion {
		return serverList{}, newerFileError(n.files.path(serversFile))
	}
	if err != nil {
		return serverList{}, fmt.Errorf("the list of servers in %s is damaged; restore it, or move it away to start a new one",
			n.files.path(serversFile))
	}
	return list, nil
}

// Forget takes a server off the list.
func (n *Network) Forget(server link.Server) error { return n.replaceServer(server.Code, nil) }

func (n *Network) remember(server link.Server) error {
	return n.replaceServer(server.Code, []knownServer{knownServer(server)})
}

// replaceServer removes the server that an invite leads to, however old the invite, and puts some others first.
func (n *Network) replaceServer(code string, first []knownServer) error {
	host := hostOf(code)
	return n.files.update(serversFile, func(stored []byte) ([]byte, error) {
		list, err := n.decodeServers(stored)
		if err != nil {
			return nil, err
		}
		others := slices.DeleteFunc(list.Servers, func(known knownServer) bool { return hostOf(known.Code) == host })
		list.Servers = slices.Concat(first, others[:min(len(others), maxServers-len(first))])
		return append(must(json.MarshalIndent(list, "", "  ")), '\n'), nil
	})
}

// hostOf returns the zero value for what is not an invite.
func hostOf(text string) invite.Fingerprint {
	code, _ := invite.Parse(text)
	if code.Invite == nil {
		return invite.Fingerprint{}
	}
	return code.Invite.Host
}

// Browse starts to list the games on the local network.
func (n *Network) Browse() link.Browser {
	if n.config.Machine.Discovery == nil {
		return browser{}
	}
	return browser{listing: n.config.Machine.Discovery.Browse()}
}

// browser lists nothing if it has no listing.
type browser struct{ listing route.Listing }

func (b browser) Games() []link.Server {
	if b.listing == nil {
		return nil
	}
	var games []link.Server
	for _, found := range b.listing.Games() {
		code, _ := invite.Parse(string(found.FriendCode))
		if code.Friend != "" && len(games) < maxServers {
			games = append(games, link.Server{Game: cleanTitle(found.Game.Game), Title: cleanTitle(found.Title), Code: string(code.Friend)})
		}
	}
	slices.SortFunc(games, func(a, b link.Server) int { return cmp.Or(cmp.Compare(a.Title, b.Title), cmp.Compare(a.Code, b.Code)) })
	return slices.Compact(games)
}

func (b browser) Offline() bool { return b.listing != nil && b.listing.State() == link.Unavailable }

func (b browser) Close() {
	if b.listing != nil {
		b.listing.Close()
	}
}
