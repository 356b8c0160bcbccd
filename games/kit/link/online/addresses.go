package online

import (
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strconv"
	"strings"

	"voxelcade/games/kit/link/invite"
)

// sharedSpace is where carriers' NATs and many VPNs put their machines.
var sharedSpace = netip.MustParsePrefix("100.64.0.0/10")

func isPublic(ip netip.Addr) bool {
	return ip.IsGlobalUnicast() && !ip.IsPrivate() && !sharedSpace.Contains(ip)
}

// isLocal reports whether an address is on the local network of a machine with some interfaces, or on a VPN of its.
func isLocal(ip netip.Addr, interfaces []netip.Prefix) bool {
	if ip.IsLoopback() || ip.IsPrivate() || ip.IsLinkLocalUnicast() {
		return true
	}
	return slices.ContainsFunc(interfaces, func(own netip.Prefix) bool {
		return own.Contains(ip) || sharedSpace.Contains(own.Addr()) && sharedSpace.Contains(ip)
	})
}

// addrPortOf returns the zero value for an address that is not UDP's.
func addrPortOf(address net.Addr) netip.AddrPort {
	udp, ok := address.(*net.UDPAddr)
	if !ok {
		return netip.AddrPort{}
	}
	both := udp.AddrPort()
	return netip.AddrPortFrom(both.Addr().Unmap(), both.Port())
}

// splitAddress reads a host with a port or without, which stands for the usual one.
func splitAddress(text string) (host string, port uint16, ok bool) {
	text = strings.TrimSpace(text)
	host, portText, err := net.SplitHostPort(text)
	if err != nil {
		return strings.Trim(text, "[]"), invite.UsualPort, true
	}
	number, err := strconv.ParseUint(portText, 10, 16)
	return host, uint16(number), err == nil
}

// tidyRelay returns a relay's address as an invite holds it. What is no address stays as it is, for its route to fail on.
func tidyRelay(typed string) string {
	if address, err := invite.ParseRelay(typed); err == nil {
		return address.String()
	}
	return strings.TrimSpace(typed)
}

// parseListen reads HostConfig.Listen.
func parseListen(text string) (netip.AddrPort, error) {
	host, port, ok := splitAddress(text)
	ip, err := netip.ParseAddr(host)
	switch {
	case ok && host == "":
		return netip.AddrPortFrom(netip.IPv6Unspecified(), port), nil
	case ok && strings.EqualFold(host, "localhost"):
		return netip.AddrPortFrom(ipv4Loopback, port), nil
	case ok && err == nil:
		return netip.AddrPortFrom(ip.Unmap(), port), nil
	default:
		return netip.AddrPort{}, fmt.Errorf("cannot listen on %.80q; give one of this machine's addresses, such as :%d or 127.0.0.1:0",
			text, invite.UsualPort)
	}
}

// parsePublic reads HostConfig.PublicAddress into the part of an invite that holds it. With no port, it has the host's own.
func parsePublic(text string, ownPort uint16) (part invite.Invite, err error) {
	text = strings.TrimSpace(text)
	if text == "" {
		return part, nil
	}
	host, port, ok := splitAddress(text)
	if _, _, err := net.SplitHostPort(text); err != nil {
		port = ownPort
	}
	name := net.JoinHostPort(host, strconv.Itoa(int(port)))
	ip, notIP := netip.ParseAddr(host)
	switch {
	case !ok || port == 0 || host == "" || !invite.IsAddressText(name):
		return part, fmt.Errorf("%.80q is no public address; give a host name or an address, such as play.example.org:%d", text, ownPort)
	case notIP == nil:
		part.Addresses = []invite.Address{{AddrPort: netip.AddrPortFrom(ip.Unmap(), port)}}
	default:
		part.Name = name
	}
	return part, nil
}

// maxOwnIPv4 is how many of a machine's IPv4 addresses go into an invite: enough for a cable, Wi-Fi and a VPN.
const maxOwnIPv4 = 3

// ownAddresses chooses those for the invite of a host that listens on an address.
func ownAddresses(listening netip.AddrPort, interfaces []netip.Prefix, forInternet bool) []invite.Address {
	if !listening.Addr().IsUnspecified() {
		return []invite.Address{{AddrPort: listening}}
	}
	var ipv4, publicIPv6, privateIPv6 []netip.Addr
	for _, own := range interfaces {
		switch ip := own.Addr(); {
		case ip.Is4():
			ipv4 = append(ipv4, ip)
		case isPublic(ip):
			publicIPv6 = append(publicIPv6, ip)
		case ip.IsPrivate():
			privateIPv6 = append(privateIPv6, ip)
		}
	}
	chosen := ipv4[:min(len(ipv4), maxOwnIPv4)]
	if len(publicIPv6) > 0 && (forInternet || len(chosen) == 0) {
		chosen = append(chosen, publicIPv6[0])
	}
	if len(chosen) == 0 {
		chosen = append(privateIPv6, ipv4Loopback)[:1]
	}
	addresses := make([]invite.Address, len(chosen))
	for i, ip := range chosen {
		addresses[i].AddrPort = netip.AddrPortFrom(ip, listening.Port())
	}
	return addresses
}
