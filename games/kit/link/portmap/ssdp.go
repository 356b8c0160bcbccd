package portmap

import (
	"bufio"
	"bytes"
	"context"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"time"
)

const (
	ssdpPort = 1900
	// A search is sent this many times, this far apart. A router may wait for up to a second before it answers.
	searches  = 3
	searchGap = 600 * time.Millisecond
	// maxSearchAnswerBytes is the most that is read of an answer.
	maxSearchAnswerBytes = 2048
)

var ssdpGroup = netip.AddrPortFrom(netip.MustParseAddr("239.255.255.250"), ssdpPort)

// search asks for the first version of a gateway, to which later ones must answer too.
const search = "M-SEARCH * HTTP/1.1\r\n" +
	"HOST: 239.255.255.250:1900\r\n" +
	"MAN: \"ssdp:discover\"\r\n" +
	"MX: 1\r\n" +
	"ST: urn:schemas-upnp-org:device:InternetGatewayDevice:1\r\n\r\n"

// searchGateway returns where the gateway describes itself. The search of goupnp will not do: it asks on every network,
// follows any answer to any address, always waits two seconds, and logs.
func searchGateway(ctx context.Context, gateway, own netip.Addr) (*url.URL, error) {
	conn, err := net.ListenUDP("udp4", &net.UDPAddr{IP: own.AsSlice()})
	if err != nil {
		return nil, err
	}
	defer conn.Close()
	stop := context.AfterFunc(ctx, func() { conn.Close() })
	defer stop()

	for range searches {
		// Many routers hear only the multicast. Sending it straight too lets the answer through a firewall on this machine.
		_, _ = conn.WriteToUDPAddrPort([]byte(search), netip.AddrPortFrom(gateway, ssdpPort))
		_, _ = conn.WriteToUDPAddrPort([]byte(search), ssdpGroup)
		_ = conn.SetReadDeadline(time.Now().Add(searchGap))
		if location, ok := awaitLocation(conn, gateway); ok {
			return location, nil
		}
	}
	return nil, errNoAnswer
}

func awaitLocation(conn *net.UDPConn, gateway netip.Addr) (location *url.URL, ok bool) {
	buffer := make([]byte, maxSearchAnswerBytes)
	for {
		n, from, err := conn.ReadFromUDPAddrPort(buffer)
		if err != nil {
			return nil, false
		}
		if from.Addr().Unmap() != gateway {
			continue
		}
		answer, err := http.ReadResponse(bufio.NewReader(bytes.NewReader(buffer[:n])), nil)
		if err != nil {
			continue
		}
		if location, err := answer.Location(); err == nil {
			return location, true
		}
	}
}
