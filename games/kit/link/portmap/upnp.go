package portmap

import (
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"time"

	"github.com/huin/goupnp"
	"github.com/huin/goupnp/dcps/internetgateway2"
	"github.com/huin/goupnp/soap"
)

const (
	// maxAnswerBytes bounds what is read of a router's answer. A description takes about 3 KB.
	maxAnswerBytes = 256 << 10
	// maxConnections is how many of a router's connections to the Internet are looked at.
	maxConnections = 4
	// portAttempts is how many public ports are asked for.
	portAttempts = 5
	// Other public ports are drawn from this range, which is above those of services and below those that routers hand out.
	firstSparePort = 10000
	sparePorts     = 20000
)

// These are UPnP's codes for a port that is mapped to another machine, that the router itself uses, and that it does not allow.
const (
	conflictInMappingEntry      = 718
	conflictWithOtherMechanisms = 729
	actionNotAuthorized         = 606
)

// wanConnection is what the three kinds of UPnP connection have in common.
type wanConnection interface {
	GetExternalIPAddressCtx(ctx context.Context) (string, error)
	AddPortMappingCtx(ctx context.Context, remoteHost string, publicPort uint16, protocol string, localPort uint16, localAddress string,
		enabled bool, description string, leaseSeconds uint32) error
	DeletePortMappingCtx(ctx context.Context, remoteHost string, publicPort uint16, protocol string) error
}

type upnpRouter struct {
	wan   wanConnection
	local netip.AddrPort
}

func findUPnPRouter(ctx context.Context, gateway netip.Addr, local netip.AddrPort) (protocol, error) {
	location, err := searchGateway(ctx, gateway, local.Addr())
	if err != nil {
		return nil, err
	}
	return describedRouter(ctx, location, gateway, local)
}

// describedRouter reads a router's description, and returns the first of its connections that has an address.
func describedRouter(ctx context.Context, location *url.URL, gateway netip.Addr, local netip.AddrPort) (protocol, error) {
	client := gatewayClient(gateway)
	root, err := fetchDescription(ctx, client, location)
	if err != nil {
		return nil, fmt.Errorf("reading the router's description: %w", err)
	}
	connections := wanConnections(root, client)
	if len(connections) == 0 {
		return nil, errNoAnswer
	}
	for _, wan := range connections[:min(len(connections), maxConnections)] {
		candidate := upnpRouter{wan: wan, local: local}
		if address, err := candidate.publicAddress(); err == nil && address.IsGlobalUnicast() {
			return candidate, nil
		}
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	// Many routers keep quiet about an outer address that is private.
	return nil, errDoubleNAT
}

// gatewayClient reaches the gateway alone, whatever a description, a redirection or a proxy setting names.
func gatewayClient(gateway netip.Addr) *http.Client {
	dial := func(ctx context.Context, network, address string) (net.Conn, error) {
		to, err := netip.ParseAddrPort(address)
		if err != nil || to.Addr() != gateway {
			return nil, errors.New("the router named another machine")
		}
		return new(net.Dialer).DialContext(ctx, network, address)
	}
	transport := &http.Transport{DialContext: dial, DisableKeepAlives: true, MaxResponseHeaderBytes: maxAnswerBytes}
	return &http.Client{Transport: boundedTransport{transport}, Timeout: requestTimeout}
}

type boundedTransport struct{ http.RoundTripper }

func (t boundedTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := t.RoundTripper.RoundTrip(request)
	if err == nil {
		response.Body = http.MaxBytesReader(nil, response.Body, maxAnswerBytes)
	}
	return response, err
}

func fetchDescription(ctx context.Context, client *http.Client, location *url.URL) (*goupnp.RootDevice, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, location.String(), nil)
	if err != nil {
		return nil, err
	}
	response, err := client.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()

	root := new(goupnp.RootDevice)
	decoder := xml.NewDecoder(response.Body)
	decoder.DefaultSpace = goupnp.DeviceXMLNamespace
	if err := decoder.Decode(root); err != nil {
		return nil, err
	}
	base, err := location.Parse(root.URLBaseStr)
	if err != nil {
		return nil, err
	}
	root.SetURLBase(base)
	return root, nil
}

func wanConnections(root *goupnp.RootDevice, client *http.Client) (connections []wanConnection) {
	root.Device.VisitServices(func(service *goupnp.Service) {
		served := goupnp.ServiceClient{SOAPClient: service.NewSOAPClient(), RootDevice: root, Service: service}
		served.SOAPClient.HTTPClient = *client
		switch service.ServiceType {
		case internetgateway2.URN_WANIPConnection_2:
			connections = append(connections, &internetgateway2.WANIPConnection2{ServiceClient: served})
		case internetgateway2.URN_WANIPConnection_1:
			connections = append(connections, &internetgateway2.WANIPConnection1{ServiceClient: served})
		case internetgateway2.URN_WANPPPConnection_1:
			connections = append(connections, &internetgateway2.WANPPPConnection1{ServiceClient: served})
		}
	})
	return connections
}

func (r upnpRouter) publicAddress() (netip.Addr, error) {
	address, err := r.wan.GetExternalIPAddressCtx(context.Background())
	if err != nil {
		return netip.Addr{}, err
	}
	return netip.ParseAddr(address)
}

// forward never asks for a mapping without a lease, though some old routers grant no other: a killed game would leave it for good.
func (r upnpRouter) forward(wished uint16) (port uint16, granted time.Duration, err error) {
	const seconds = uint32(lease / time.Second)
	own := r.local.Addr().String()
	port = wished
	for range portAttempts {
		err = r.wan.AddPortMappingCtx(context.Background(), "", port, "UDP", r.local.Port(), own, true, "Voxelcade", seconds)
		if !isPortRefused(err) {
			break
		}
		port = firstSparePort + rand.N[uint16](sparePorts)
	}
	return port, lease, err
}

func isPortRefused(err error) bool {
	fault, ok := errors.AsType[*soap.SOAPFaultError](err)
	if !ok {
		return false
	}
	code := fault.Detail.UPnPError.Errorcode
	return code == conflictInMappingEntry || code == conflictWithOtherMechanisms || code == actionNotAuthorized
}

// remove may fail, and then the lease soon ends.
func (r upnpRouter) remove(port uint16) {
	_ = r.wan.DeletePortMappingCtx(context.Background(), "", port, "UDP")
}
