package invite

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/idna"
)

// UsualRelayPort is where a relay listens unless it is told otherwise.
const UsualRelayPort = UsualPort + 1

// maxRelayBytes is far more than any address takes, however it is decorated.
const maxRelayBytes = 512

// ErrRelayAddress is what ParseRelay's errors wrap.
var ErrRelayAddress = errors.New("that is not the address of a relay")

// RelayAddress is where a relay is.
type RelayAddress struct {
	// Host is a name in lower-case ASCII, or an IP address.
	Host string
	Port uint16
}

// String returns the shortest text that ParseRelay reads as the address. An invite can hold it.
func (a RelayAddress) String() string {
	if a.Port == UsualRelayPort {
		return a.Host
	}
	return net.JoinHostPort(a.Host, strconv.Itoa(int(a.Port)))
}

// ParseRelay reads a host name or an IP address, with or without a port. It passes over spaces, quotes, a scheme and a last slash.
func ParseRelay(typed string) (RelayAddress, error) {
	if len(typed) > maxRelayBytes || !utf8.ValidString(typed) {
		return RelayAddress{}, ErrRelayAddress
	}
	text := strings.Trim(strings.TrimSpace(typed), `"'<> `)
	if _, rest, hasScheme := strings.Cut(text, "://"); hasScheme {
		text = rest
	}
	text = strings.TrimSuffix(text, "/")

	host, port, err := net.SplitHostPort(text)
	if err != nil {
		host = strings.TrimSuffix(strings.TrimPrefix(text, "["), "]")
		port = strconv.Itoa(UsualRelayPort)
	}
	number, err := strconv.ParseUint(strings.TrimSpace(port), 10, 16)
	if err != nil || number == 0 {
		return RelayAddress{}, fmt.Errorf("%w: its port must be from 1 to 65535", ErrRelayAddress)
	}
	host, ok := canonicalHost(strings.TrimSpace(host))
	address := RelayAddress{Host: host, Port: uint16(number)}
	if !ok || !IsAddressText(address.String()) {
		return RelayAddress{}, ErrRelayAddress
	}
	return address, nil
}

var hostNames = idna.New(idna.MapForLookup(), idna.VerifyDNSLength(true))

func canonicalHost(host string) (canonical string, ok bool) {
	if ip, err := netip.ParseAddr(host); err == nil {
		return ip.Unmap().String(), IsUnicast(ip.Unmap())
	}
	name, err := hostNames.ToASCII(strings.TrimSuffix(host, "."))
	// No name ends in a number, so such a one is a mistyped address.
	lastLabel := name[strings.LastIndex(name, ".")+1:]
	return name, err == nil && strings.Trim(lastLabel, "0123456789") != ""
}

// IsUnicast reports whether an address is that of one machine, and means the same on every interface.
func IsUnicast(ip netip.Addr) bool { return ip.IsGlobalUnicast() || ip.IsLoopback() }
