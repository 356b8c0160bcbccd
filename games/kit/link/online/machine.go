package online

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"slices"
	"strings"

	"voxelcade/games/kit/link/lan"
	"voxelcade/games/kit/link/portmap"
	"voxelcade/games/kit/link/relay"
	"voxelcade/games/kit/link/route"
)

var ipv4Loopback = netip.AddrFrom4([4]byte{127, 0, 0, 1})

// ThisMachine returns the real network.
func ThisMachine() *route.Machine {
	return &route.Machine{
		ListenPacket: listenUDP,
		Addresses:    interfaceAddresses,
		Resolve:      resolve,
		Discovery:    lan.Discovery{},
		Router:       portmap.Router{},
		Relays:       relay.Client{Resolve: resolve},
	}
}

// Loopback returns a machine with real sockets and no other interface than loopback.
func Loopback() *route.Machine {
	errOnlyLoopback := errors.New("only loopback may be used here")
	return &route.Machine{
		ListenPacket: func(address netip.AddrPort) (net.PacketConn, error) {
			if address.Addr().IsUnspecified() {
				address = netip.AddrPortFrom(ipv4Loopback, address.Port())
			}
			if !address.Addr().IsLoopback() {
				return nil, errOnlyLoopback
			}
			return listenUDP(address)
		},
		Addresses: func() []netip.Prefix { return nil },
		Resolve:   func(context.Context, string) ([]netip.Addr, error) { return nil, errOnlyLoopback },
	}
}

func resolve(ctx context.Context, name string) ([]netip.Addr, error) {
	return net.DefaultResolver.LookupNetIP(ctx, "ip", name)
}

func listenUDP(address netip.AddrPort) (net.PacketConn, error) {
	local := net.UDPAddrFromAddrPort(address)
	if address.Addr().IsUnspecified() {
		local.IP = nil
	}
	socket, err := net.ListenUDP("udp", local)
	if err != nil {
		return nil, err
	}
	return socket, nil
}

// virtualInterfaces start the names of those that lead only to containers and virtual machines.
var virtualInterfaces = []string{"docker", "br-", "virbr", "vmnet", "vboxnet", "vEthernet", "lxc", "lxd", "cni", "podman"}

// interfaceAddresses lists the virtual interfaces last, since an invite has room for only a few addresses.
func interfaceAddresses() []netip.Prefix {
	var physical, virtual []netip.Prefix
	interfaces, _ := net.Interfaces()
	for _, each := range interfaces {
		if each.Flags&net.FlagUp == 0 || each.Flags&net.FlagLoopback != 0 {
			continue
		}
		isVirtual := slices.ContainsFunc(virtualInterfaces, func(start string) bool { return strings.HasPrefix(each.Name, start) })
		addresses, _ := each.Addrs()
		for _, address := range addresses {
			prefix, err := netip.ParsePrefix(address.String())
			switch {
			case err != nil:
			case !isVirtual:
				physical = append(physical, prefix)
			case each.Flags&net.FlagRunning != 0:
				virtual = append(virtual, prefix)
			}
		}
	}
	return append(physical, virtual...)
}
