// Package lan announces games on the local network, and lists those that are announced, by multicast DNS.
//
// The records are those of hashicorp/mdns, but the sockets are our own. That library's server answers whoever asks, so on a
// machine with a public address it would hand the friend code to the Internet, and could be made to flood a forged address.
// Here every answer goes to the multicast group, which no router forwards.
package lan

import (
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"net"
	"net/netip"
	"strings"

	"github.com/hashicorp/mdns"
	"github.com/miekg/dns"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/link/invite"
	"voxelcade/games/kit/link/route"
)

// Discovery is the real route.Discovery. Everybody on the local network can read what it announces.
type Discovery struct{}

const (
	service     = "_voxelcade._udp"
	serviceName = service + ".local."
)

// These bound an announcement. With them each text fits the 255 bytes that DNS allows, and the whole fits one packet.
const (
	maxWordBytes   = 32
	maxTitleLength = 64
	maxTitleBytes  = 180
	maxAddresses   = 8
)

// cleaned returns the game as it may be shown anywhere.
func cleaned(g route.Game) route.Game {
	g.Game = link.CleanLine(g.Game, maxWordBytes, maxWordBytes)
	g.Title = link.CleanLine(g.Title, maxTitleLength, maxTitleBytes)
	g.FriendCode = invite.FriendCode(link.CleanLine(string(g.FriendCode), maxWordBytes, maxWordBytes))
	return g
}

// textsOf returns the strings of the game's TXT record. The title is in base 64, since the DNS library escapes all but plain ASCII.
func textsOf(g route.Game) []string {
	return []string{
		"game=" + g.Game,
		"title=" + base64.RawURLEncoding.EncodeToString([]byte(g.Title)),
		"code=" + string(g.FriendCode),
		"host=" + hex.EncodeToString(g.Host[:]),
	}
}

func parseTexts(texts []string) (game route.Game, ok bool) {
	values := map[string]string{}
	for _, text := range texts {
		key, value, _ := strings.Cut(text, "=")
		values[key] = value
	}
	title, err := base64.RawURLEncoding.DecodeString(values["title"])
	if err != nil {
		return route.Game{}, false
	}
	host, err := hex.DecodeString(values["host"])
	if err != nil || len(host) != len(game.Host) {
		return route.Game{}, false
	}
	game = cleaned(route.Game{
		Game:       values["game"],
		Title:      string(title),
		FriendCode: invite.FriendCode(values["code"]),
		Host:       invite.Fingerprint(host),
	})
	return game, game.Game != "" && game.FriendCode != ""
}

// announcement is one packet's word on one game.
type announcement struct {
	// instance tells one run of one game from any other. It is random, and so gives away no name of a machine.
	instance  string
	game      route.Game
	port      uint16
	addresses []netip.Addr
	// goodbye says that the game has ended.
	goodbye bool
}

func (a announcement) pack() ([]byte, error) {
	var addresses []net.IP
	for _, address := range a.addresses[:min(len(a.addresses), maxAddresses)] {
		addresses = append(addresses, address.AsSlice())
	}
	if len(addresses) == 0 {
		// Given none, the library would ask a name server for the machine's own.
		return nil, fmt.Errorf("%s has no address to announce", a.instance)
	}
	zone, err := mdns.NewMDNSService(a.instance, service, "", a.instance+".local.", int(a.port), addresses, textsOf(a.game))
	if err != nil {
		return nil, err
	}
	answer := dns.Msg{MsgHdr: dns.MsgHdr{Response: true, Authoritative: true}, Compress: true}
	answer.Answer = zone.Records(question)
	if a.goodbye {
		for _, record := range answer.Answer {
			record.Header().Ttl = 0
		}
	}
	return answer.Pack()
}

func parseAnnouncement(packet []byte) (heard announcement, ok bool) {
	var answer dns.Msg
	if err := answer.Unpack(packet); err != nil || !answer.Response {
		return announcement{}, false
	}
	for _, record := range answer.Answer {
		instance, isOurs := strings.CutSuffix(record.Header().Name, "."+serviceName)
		switch record := record.(type) {
		case *dns.SRV:
			if isOurs {
				heard.instance = instance
				heard.port = record.Port
				heard.goodbye = record.Hdr.Ttl == 0
			}
		case *dns.TXT:
			if isOurs {
				heard.game, ok = parseTexts(record.Txt)
			}
		case *dns.A:
			heard.addAddress(record.A)
		case *dns.AAAA:
			heard.addAddress(record.AAAA)
		}
	}
	return heard, ok && heard.port != 0
}

func (a *announcement) addAddress(ip net.IP) {
	address, ok := netip.AddrFromSlice(ip)
	if ok && len(a.addresses) < maxAddresses {
		a.addresses = append(a.addresses, address.Unmap())
	}
}

// question asks for every game.
var question = dns.Question{Name: serviceName, Qtype: dns.TypePTR, Qclass: dns.ClassINET}

func packQuestion() []byte {
	query := dns.Msg{Question: []dns.Question{question}}
	packet, err := query.Pack()
	if err != nil {
		panic(err)
	}
	return packet
}

func asksForGames(packet []byte) bool {
	var query dns.Msg
	if err := query.Unpack(packet); err != nil || query.Response {
		return false
	}
	for _, asked := range query.Question {
		if strings.EqualFold(asked.Name, serviceName) {
			return true
		}
	}
	return false
}
