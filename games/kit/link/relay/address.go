package relay

import (
	"fmt"
	"net"
	"net/netip"
	"strconv"
	"strings"

	"golang.org/x/net/idna"

	"voxelcade/games/kit/link/invite"
	"voxelcade/games/kit/link/route"
)

// UsualPort is where a relay listens unless it is told otherwise.
const UsualPort = invite.UsualPort + 1

// maxTypedBytes is far more than any address takes, however it is decorated.
const maxTypedBytes = 512

// Address is where a relay is.
type Address struct {
	// Host is a name in lower-case ASCII, or an IP address.
	Host string
	Port uint16
}

// String returns the shortest text that ParseAddress reads as the address. An invite can hold it.
func (a Address) String() string {
	if a.Port == UsualPort {
		return a.Host
	}
	return net.JoinHostPort(a.Host, strconv.Itoa(int(a.Port)))
}

// ParseAddress reads a host name or an IP address, with or without a port. It passes over spaces, quotes, a scheme and a last slash.
func ParseAddress(typed string) (Address, error) {
	if len(typed) > maxTypedBytes {
		return Address{}, route.ErrRelayAddress
	}
	text := strings.Trim(strings.TrimSpace(typed), `"'<> `)
	if _, rest, hasScheme := strings.Cut(text, "://"); hasScheme {
		text = rest
	}
	text = strings.TrimSuffix(text, "/")

	host, port, err := net.SplitHostPort(text)
	if err != nil {
		host = strings.TrimSuffix(strings.TrimPrefix(text, "["), "]")
		port = strconv.Itoa(UsualPort)
	}
	number, err := strconv.ParseUint(strings.TrimSpace(port), 10, 16)
	if err != nil || number == 0 {
		return Address{}, fmt.Errorf("%w: its port must be from 1 to 65535", route.ErrRelayAddress)
	}
	host, ok := canonicalHost(strings.TrimSpace(host))
	address := Address{Host: host, Port: uint16(number)}
	if !ok || !invite.IsAddressText(address.String()) {
		return Address{}, route.ErrRelayAddress
	}
	return address, nil
}

var hostNames = idna.New(idna.MapForLookup(), idna.VerifyDNSLength(true))

func canonicalHost(host string) (canonical string, ok bool) {
	if ip, err := netip.ParseAddr(host); err == nil {
		return ip.Unmap().String(), isUnicast(ip.Unmap())
	}
	name, err := hostNames.ToASCII(strings.TrimSuffix(host, "."))
	// No name ends in a number, so such a one is a mistyped address.
	lastLabel := name[strings.LastIndex(name, ".")+1:]
	return name, err == nil && strings.Trim(lastLabel, "0123456789") != ""
}

// isUnicast reports whether an address is that of one machine, and means the same on every interface.
func isUnicast(ip netip.Addr) bool { return ip.IsGlobalUnicast() || ip.IsLoopback() }
