package linktest

import (
	"crypto/ed25519"
	"crypto/sha256"
	"fmt"
	"sync"
	"time"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/link/online"
	"voxelcade/games/kit/link/simnet"
)

const (
	// lookupTime is how long a friend code that nobody has is looked for.
	lookupTime   = 300 * time.Millisecond
	longestPause = 100 * time.Millisecond
	// anyRate is for a test's ticks, which follow each other far faster than the clock's.
	anyRate = 100 << 20
)

// Network is a local network of made-up players. Each runs the real link.Network, on packets that stay in memory.
// So things happen in goroutines, a moment after they are asked for, and a test waits for them.
type Network struct {
	net     simnet.Net
	mu      sync.Mutex
	players map[string]*Player
}

// NewNetwork returns one with nobody on it.
func NewNetwork() *Network { return &Network{players: map[string]*Player{}} }

// Player returns the same one for each name. Their key follows from it, and their guest books and servers last as long as they do.
func (n *Network) Player(name string) *Player {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.players[name] == nil {
		number := len(n.players)
		computer := n.net.Add(fmt.Sprintf("192.168.%d.%d/16", 1+number/200, 10+number%200))
		seed := sha256.Sum256([]byte(name))
		key := ed25519.NewKeyFromSeed(seed[:])
		n.players[name] = &Player{
			Network:  online.New(online.Config{Key: key, Machine: computer.Machine(), LookupTime: lookupTime, LongestPause: longestPause}),
			key:      link.Key(key.Public().(ed25519.PublicKey)),
			computer: computer,
		}
	}
	return n.players[name]
}

// Player is a link.Network that drops nobody for sending too fast.
type Player struct {
	*online.Network
	key      link.Key
	computer *simnet.Computer
}

// Key returns the one that hosts know the player by.
func (p *Player) Key() link.Key { return p.key }

// Host starts to let guests in.
func (p *Player) Host(config link.HostConfig) (link.Host, error) {
	config.Protocol = withoutRates(config.Protocol)
	return p.Network.Host(config)
}

// Join starts to look for a host.
func (p *Player) Join(code string, config link.JoinConfig) (link.Visit, error) {
	protocols := make([]link.Protocol, len(config.Protocols))
	for i, protocol := range config.Protocols {
		protocols[i] = withoutRates(protocol)
	}
	config.Protocols = protocols
	return p.Network.Join(code, config)
}

func withoutRates(protocol link.Protocol) link.Protocol {
	for _, limits := range []*link.Limits{&protocol.FromGuest, &protocol.FromHost} {
		limits.BytesPerSecond = anyRate
		limits.FramesPerSecond = anyRate
	}
	return protocol
}

// Cut loses the player's connections without a word. A guest's visit then resumes. A host is as if killed: it answers no more.
func (p *Player) Cut() { p.computer.CloseSockets() }

// SetOffline says whether the player is off the network. Each end loses their connection with the next packet that it sends.
func (p *Player) SetOffline(offline bool) { p.computer.SetOffline(offline) }

// Opened returns how many sockets, announcements and listings the player has ever opened.
func (p *Player) Opened() int { return p.computer.Opened() }
