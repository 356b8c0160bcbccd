// Package friends is what every game shows of playing together: who the player is, joining, inviting and keeping order.
package friends

import (
	"errors"
	"fmt"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/link/invite"
	"voxelcade/games/kit/settings"
)

// The keys of the settings that are lines of text.
const (
	NameKey  = "player.name"
	RelayKey = "network.relay"
)

// Player is how the player shows to friends.
type Player struct {
	Name     string         `key:"name" line:"" tab:"Friends" label:"Name"`
	Skin     settings.Color `key:"skin_color" label:"Skin"`
	Hair     settings.Color `key:"hair_color" label:"Hair"`
	Shirt    settings.Color `key:"shirt_color" label:"Shirt"`
	Trousers settings.Color `key:"trousers_color" label:"Trousers"`
}

// Network is how friends are reached.
type Network struct {
	Relay string `key:"relay" line:"" tab:"Friends" label:"Relay"`
}

// These are the sections named player and network, with their defaults.
var (
	PlayerSettings  = settings.Register("player", Player{Skin: 0xffc08c, Hair: 0x5a3a22, Shirt: 0x4a78b0, Trousers: 0x4a4660})
	NetworkSettings = settings.Register("network", Network{})
)

// CheckLine checks a name.
func (Player) CheckLine(text string) (string, error) {
	name := cleanName(text)
	uncut := link.CleanLine(text, len(text), 2*len(text)+link.MaxNameBytes)
	if name == "" || name != uncut {
		return "", fmt.Errorf("a name of up to %d characters, with a letter, a digit or a mark in it", link.MaxNameLength)
	}
	return name, nil
}

// cleanName returns a name as the others would see it, or "" if nothing of it would show.
func cleanName(typed string) string {
	name := link.CleanLine(typed, link.MaxNameLength, link.MaxNameBytes)
	if name != link.CleanName(typed) {
		return ""
	}
	return name
}

// CheckLine checks the address of a relay.
func (Network) CheckLine(text string) (string, error) {
	address, err := invite.ParseRelay(text)
	if err != nil {
		return "", errors.New("a host name or an IP address, with a port or without, such as relay.example.org")
	}
	return address.String(), nil
}
