package cli

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/signal"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/alecthomas/kong"

	"voxelcade/games/kit/link/invite"
	"voxelcade/games/kit/link/relay"
)

const (
	kilobyte = 1000
	gigabyte = 1e9
	// maxRelayLimit is more than any flag has use for, and keeps each from overflowing.
	maxRelayLimit = 1_000_000
)

type relayCommand struct {
	Listen string `placeholder:"ADDR" help:"Listen here; by default, at UDP port ${relay_port} of every interface."`

	Rooms                 int     `default:"${relay_rooms}" help:"The most games that may be registered."`
	RoomsPerAddress       int     `default:"${relay_rooms_per_address}" help:"The most games that one address may register."`
	GuestsPerRoom         int     `default:"${relay_guests}" help:"The most guests who may call or be carried to one game."`
	Connections           int     `default:"${relay_connections}" help:"The most hosts and guests at once."`
	ConnectionsPerAddress int     `default:"${relay_connections_per_address}" help:"The most hosts and guests from one address."`
	LookupsPerSecond      float64 `default:"${relay_lookups}" help:"How often one address may look up or register a game."`
	PacketsPerSecond      int     `default:"${relay_packets}" help:"The most packets carried for one guest, each way."`
	KBPerSecond           int     `name:"kb-per-second" default:"${relay_kb}" help:"The most kilobytes carried for one guest, each way."`
	GBPerDay              float64 `name:"gb-per-day" default:"${relay_gb}" help:"The most gigabytes carried in all; 0 to only introduce."`
}

// relayDefaults gives the flags the relay's own defaults.
func relayDefaults() kong.Vars {
	limits := relay.DefaultLimits
	return kong.Vars{
		"relay_port":                    fmt.Sprint(invite.UsualRelayPort),
		"relay_rooms":                   fmt.Sprint(limits.Rooms),
		"relay_rooms_per_address":       fmt.Sprint(limits.RoomsPerAddress),
		"relay_guests":                  fmt.Sprint(limits.GuestsPerRoom),
		"relay_connections":             fmt.Sprint(limits.Connections),
		"relay_connections_per_address": fmt.Sprint(limits.ConnectionsPerAddress),
		"relay_lookups":                 fmt.Sprint(limits.LookupsPerSecond),
		"relay_packets":                 fmt.Sprint(limits.PacketsPerSecond),
		"relay_kb":                      fmt.Sprint(limits.BytesPerSecond / kilobyte),
		"relay_gb":                      fmt.Sprint(float64(limits.BytesPerDay) / gigabyte),
	}
}

func (c *relayCommand) limits() (relay.Limits, error) {
	for _, flag := range []struct {
		name         string
		value, least float64
	}{
		{"rooms", float64(c.Rooms), 1},
		{"rooms-per-address", float64(c.RoomsPerAddress), 1},
		{"guests-per-room", float64(c.GuestsPerRoom), 1},
		{"connections", float64(c.Connections), 1},
		{"connections-per-address", float64(c.ConnectionsPerAddress), 1},
		{"lookups-per-second", c.LookupsPerSecond, 0.01},
		{"packets-per-second", float64(c.PacketsPerSecond), 1},
		{"kb-per-second", float64(c.KBPerSecond), 1},
		{"gb-per-day", c.GBPerDay, 0},
	} {
		inRange := flag.value >= flag.least && flag.value <= maxRelayLimit
		if !inRange {
			return relay.Limits{}, usageError{fmt.Errorf("--%s takes a number from %v to %d", flag.name, flag.least, maxRelayLimit)}
		}
	}
	return relay.Limits{
		Rooms:                 c.Rooms,
		RoomsPerAddress:       c.RoomsPerAddress,
		GuestsPerRoom:         c.GuestsPerRoom,
		Connections:           c.Connections,
		ConnectionsPerAddress: c.ConnectionsPerAddress,
		LookupsPerSecond:      c.LookupsPerSecond,
		PacketsPerSecond:      c.PacketsPerSecond,
		BytesPerSecond:        c.KBPerSecond * kilobyte,
		BytesPerDay:           int64(c.GBPerDay * gigabyte),
	}, nil
}

// relayListenAddress reads the value of --listen: a port, a host, or both.
func relayListenAddress(given string) (string, error) {
	host, port, err := net.SplitHostPort(given)
	switch {
	case err == nil:
	case given != "" && strings.Trim(given, "-0123456789") == "":
		port = given
	default:
		host = strings.Trim(given, "[]")
		port = strconv.Itoa(invite.UsualRelayPort)
	}
	if _, err := strconv.ParseUint(port, 10, 16); err != nil {
		return "", usageError{fmt.Errorf("--listen takes a port or HOST:PORT, such as 0.0.0.0:%d, not %q", invite.UsualRelayPort, given)}
	}
	return net.JoinHostPort(host, port), nil
}

func (c *relayCommand) Run(env *environment) error {
	limits, err := c.limits()
	if err != nil {
		return err
	}
	address, err := relayListenAddress(c.Listen)
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	outliveTerminal()

	socket, err := net.ListenPacket("udp", address)
	if failure, ok := errors.AsType[*net.OpError](err); ok {
		err = failure.Err
	}
	if err != nil {
		return fmt.Errorf("cannot listen on %s: %w; give --listen another address", address, err)
	}
	defer socket.Close()
	fmt.Fprintln(env.out, "listening:", socket.LocalAddr())

	lines := newLineQueue(env.log)
	defer lines.close()
	log := func(line string) { lines.add(time.Now().Format(time.DateTime) + " " + line) }
	server := relay.NewServer(limits, log)
	if err := server.Serve(ctx, socket); err != nil {
		return fmt.Errorf("the relay has stopped: %w", err)
	}
	log(fmt.Sprintf("stopped, having carried %d bytes", server.Carried()))
	return nil
}
