// Package friends is what every game shows of playing together: who the player is, joining, inviting and keeping order.
package friends

import "voxelcade/games/kit/settings"

// Player is how the player shows to friends.
type Player struct {
	Name     string         `key:"name" tab:"Friends" label:"Name"`
	Skin     settings.Color `key:"skin_color" label:"Skin"`
	Hair     settings.Color `key:"hair_color" label:"Hair"`
	Shirt    settings.Color `key:"shirt_color" label:"Shirt"`
	Trousers settings.Color `key:"trousers_color" label:"Trousers"`
}

// Network is how friends are reached.
type Network struct {
	Relay string `key:"relay" tab:"Friends" label:"Relay" hint:"The address of a relay that you or a friend run. With none, no relay is used."`
}

// These are the sections named player and network, with their defaults.
var (
	PlayerSettings  = settings.Register("player", Player{Skin: 0xe0ac82, Hair: 0x5a3a22, Shirt: 0x3f8f6b, Trousers: 0x4a4660})
	NetworkSettings = settings.Register("network", Network{})
)
