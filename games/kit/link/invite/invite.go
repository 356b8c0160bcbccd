// Package invite writes and reads the two things that a host hands to friends: invites and friend codes.
package invite

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/binary"
	"hash/crc32"
	"net/netip"
	"slices"
	"strings"

	"voxelcade/games/kit/link"
)

const (
	// UsualPort is where a host listens unless it is told otherwise. An invite leaves it out.
	UsualPort = 24816
	// MaxAddresses is the most that an invite holds.
	MaxAddresses = 8
	// MaxNameBytes is the length of the longest Name and Relay.
	MaxNameBytes = 80
)

// Fingerprint stands for a host's public key. Finding another key for one takes about 2^128 tries.
type Fingerprint [16]byte

// FingerprintOf returns the start of the key's SHA-256.
func FingerprintOf(key ed25519.PublicKey) Fingerprint {
	sum := sha256.Sum256(key)
	return Fingerprint(sum[:len(Fingerprint{})])
}

// Secret lets its holder in. It is short because each guess at it takes a handshake with the host.
type Secret [8]byte

// NewSecret returns a random one.
func NewSecret() (s Secret) {
	rand.Read(s[:])
	return s
}

// Equal takes the same time wherever the two differ.
func (s Secret) Equal(other Secret) bool { return subtle.ConstantTimeCompare(s[:], other[:]) == 1 }

// Invite is all that a guest needs to find a host, know it and be let in.
type Invite struct {
	Host      Fingerprint
	Secret    Secret
	Addresses []Address
	// Name is a further address of the host as host:port, which is looked up on joining. It may be empty, and so may Relay.
	Name, Relay string
}

// Address is one place at which a host may answer.
type Address struct {
	netip.AddrPort
	// Mapped says that it is the outer side of a port that a router forwards.
	Mapped bool
}

// Route returns the route that dialling the address counts as.
func (a Address) Route() link.Route {
	switch {
	case a.Mapped:
		return link.MappedPort
	case a.Addr().Is6() && a.Addr().IsGlobalUnicast() && !a.Addr().IsPrivate():
		return link.IPv6
	default:
		return link.Direct
	}
}

// LoopbackOnly reports whether the invite leads nowhere but to the machine that it is used on.
func (i Invite) LoopbackOnly() bool {
	leavesMachine := func(a Address) bool { return !a.Addr().IsLoopback() }
	return i.Name == "" && i.Relay == "" && len(i.Addresses) > 0 && !slices.ContainsFunc(i.Addresses, leavesMachine)
}

// IsAddressText reports whether an invite can hold some text as its Name or its Relay.
func IsAddressText(text string) bool {
	isForeign := func(r rune) bool { return !isASCIIAlphanumeric(r) && !strings.ContainsRune(".-_:[]", r) }
	return text != "" && len(text) <= MaxNameBytes && !strings.ContainsFunc(text, isForeign)
}

// An invite is the marker, and then in base 32 a version, a length, that many bytes and a checksum of all three.
// Every version keeps this envelope, so that a newer invite is never taken for a mistyped one.
const (
	marker        = "vox3"
	version       = 1
	headerBytes   = 2
	checksumBytes = 3
	maxBodyBytes  = 255
)

// The body is the fingerprint, the secret and some entries, each of which starts with a byte of these bits.
const (
	ipv6Bit = 1 << iota
	portBit
	mappedBit
	nameEntry
	relayEntry
)

// String returns the invite as one word of digits and small letters. It leaves out the last addresses if there are too many.
func (i Invite) String() string {
	body := slices.Concat(i.Host[:], i.Secret[:])
	body = appendText(body, nameEntry, i.Name)
	body = appendText(body, relayEntry, i.Relay)
	for _, address := range i.Addresses[:min(len(i.Addresses), MaxAddresses)] {
		if longer := appendAddress(body, address); len(longer) <= maxBodyBytes {
			body = longer
		}
	}
	return seal(version, body)
}

func seal(version byte, body []byte) string {
	data := append([]byte{version, byte(len(body))}, body...)
	return marker + base32Encoding.EncodeToString(append(data, checksum(data)...))
}

func checksum(data []byte) []byte {
	return binary.BigEndian.AppendUint32(nil, crc32.ChecksumIEEE(data))[:checksumBytes]
}

func appendText(body []byte, entry byte, text string) []byte {
	if !IsAddressText(text) {
		return body
	}
	return append(append(body, entry, byte(len(text))), text...)
}

func appendAddress(body []byte, address Address) []byte {
	ip := address.Addr().Unmap()
	entry := append([]byte{0}, ip.AsSlice()...)
	if ip.Is6() {
		entry[0] |= ipv6Bit
	}
	if address.Mapped {
		entry[0] |= mappedBit
	}
	if address.Port() != UsualPort {
		entry[0] |= portBit
		entry = binary.BigEndian.AppendUint16(entry, address.Port())
	}
	return append(body, entry...)
}

// decodeBody reports false for what String never writes.
func decodeBody(body []byte) (i Invite, ok bool) {
	fixed := len(i.Host) + len(i.Secret)
	if len(body) < fixed {
		return i, false
	}
	i.Host = Fingerprint(body)
	i.Secret = Secret(body[len(i.Host):])
	for rest := body[fixed:]; len(rest) > 0; {
		switch rest[0] {
		case nameEntry:
			i.Name, rest, ok = cutText(rest[1:])
		case relayEntry:
			i.Relay, rest, ok = cutText(rest[1:])
		default:
			var address Address
			address, rest, ok = cutAddress(rest[0], rest[1:])
			i.Addresses = append(i.Addresses, address)
		}
		if !ok || len(i.Addresses) > MaxAddresses {
			return Invite{}, false
		}
	}
	return i, true
}

func cutText(data []byte) (text string, rest []byte, ok bool) {
	if len(data) == 0 || len(data) <= int(data[0]) {
		return "", nil, false
	}
	end := 1 + int(data[0])
	text = string(data[1:end])
	return text, data[end:], IsAddressText(text)
}

func cutAddress(bits byte, data []byte) (address Address, rest []byte, ok bool) {
	ipBytes, portBytes := 4, 0
	if bits&ipv6Bit != 0 {
		ipBytes = 16
	}
	if bits&portBit != 0 {
		portBytes = 2
	}
	if bits >= nameEntry || len(data) < ipBytes+portBytes {
		return Address{}, nil, false
	}
	ip, _ := netip.AddrFromSlice(data[:ipBytes])
	port := uint16(UsualPort)
	if portBytes > 0 {
		port = binary.BigEndian.Uint16(data[ipBytes:])
	}
	address = Address{AddrPort: netip.AddrPortFrom(ip.Unmap(), port), Mapped: bits&mappedBit != 0}
	return address, data[ipBytes+portBytes:], true
}
