package portmap

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"voxelcade/games/kit/link"
)

// These tests use made-up routers. Those of link/routetest use miniupnpd.

// fakeRouter keeps one lease.
type fakeRouter struct {
	mu      sync.Mutex
	address string
	grants  time.Duration
	down    bool
	expires time.Time
}

func (r *fakeRouter) change(change func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	change()
}

func (r *fakeRouter) publicAddress() (netip.Addr, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.down {
		return netip.Addr{}, errNoAnswer
	}
	return netip.ParseAddr(r.address)
}

func (r *fakeRouter) forward(wished uint16) (uint16, time.Duration, error) {
	r.change(func() { r.expires = time.Now().Add(r.grants) })
	return wished, r.grants, nil
}

func (r *fakeRouter) remove(uint16) { r.change(func() { r.expires = time.Time{} }) }

func (r *fakeRouter) forwards() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return time.Now().Before(r.expires)
}

func (r *fakeRouter) open(context.Context) (*mapping, error) { return mapPort(r, 4000) }

func expectStatus(t *testing.T, r *renewer, wantAddress string, wantState link.RouteState) {
	t.Helper()
	synctest.Wait()
	want, _ := netip.ParseAddrPort(wantAddress)
	if got, state := r.Status(); got != want || state != wantState {
		t.Errorf("the status is %v and %d, not %v and %d", got, state, want, wantState)
	}
}

func TestAMappingNeverLapsesUntilItIsClosed(t *testing.T) {
	for _, grants := range []time.Duration{5 * time.Second, lease} {
		synctest.Test(t, func(t *testing.T) {
			router := &fakeRouter{address: "203.0.113.7", grants: grants}
			r := startRenewer(router.open)
			for second := range 600 {
				time.Sleep(time.Second)
				if !router.forwards() {
					t.Errorf("a lease of %v lapsed after %d s", grants, second)
					break
				}
			}
			r.Close()
			if router.forwards() {
				t.Error("the mapping was left")
			}
		})
	}
}

func TestAMappingFollowsARouterThatRestartsWithAnotherAddress(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		router := &fakeRouter{address: "203.0.113.7", grants: lease}
		r := startRenewer(router.open)
		defer r.Close()
		expectStatus(t, r, "203.0.113.7:4000", link.Working)
		router.change(func() { router.down = true })
		time.Sleep(lease)
		expectStatus(t, r, "", link.Failed)
		router.change(func() {
			router.down = false
			router.address = "203.0.113.8"
		})
		time.Sleep(retryEvery)
		expectStatus(t, r, "203.0.113.8:4000", link.Working)
	})
}

func TestARouterWithNoPublicAddressIsNotAskedForAPort(t *testing.T) {
	for _, address := range []string{"192.168.0.2", "10.1.2.3", "100.72.0.9", "192.0.0.2", "169.254.1.1", "0.0.0.0"} {
		router := &fakeRouter{address: address, grants: lease}
		if _, err := router.open(t.Context()); !errors.Is(err, errDoubleNAT) || router.forwards() {
			t.Errorf("%s gave %v", address, err)
		}
	}
}

const description = `<root xmlns="urn:schemas-upnp-org:device-1-0"><device><serviceList><service>
<serviceType>urn:schemas-upnp-org:service:WANPPPConnection:1</serviceType><controlURL>%s</controlURL>
</service></serviceList></device></root>`

func serve(t *testing.T, handle http.HandlerFunc) *url.URL {
	server := httptest.NewServer(handle)
	t.Cleanup(server.Close)
	location, err := url.Parse(server.URL)
	if err != nil {
		t.Fatal(err)
	}
	return location
}

func describe(t *testing.T, location *url.URL) (protocol, error) {
	loopback := netip.MustParseAddr("127.0.0.1")
	return describedRouter(t.Context(), location, loopback, netip.AddrPortFrom(loopback, 4000))
}

func TestARouterThatGrantsOnlyMappingsForGoodIsGivenNone(t *testing.T) {
	const envelope = `<s:Envelope xmlns:s="http://schemas.xmlsoap.org/soap/envelope/"><s:Body>%s</s:Body></s:Envelope>`
	var asked atomic.Int32
	router, err := describe(t, serve(t, func(w http.ResponseWriter, r *http.Request) {
		switch action := r.Header.Get("SOAPAction"); {
		case action == "":
			fmt.Fprintf(w, description, "/control")
		case strings.Contains(action, "GetExternalIPAddress"):
			fmt.Fprintf(w, envelope, "<r><NewExternalIPAddress>203.0.113.7</NewExternalIPAddress></r>")
		default:
			asked.Add(1)
			w.WriteHeader(http.StatusInternalServerError)
			fmt.Fprintf(w, envelope, "<s:Fault><detail><UPnPError><errorCode>725</errorCode></UPnPError></detail></s:Fault>")
		}
	}))
	if err != nil {
		t.Fatal(err)
	}
	if _, err := mapPort(router, 4000); err == nil || asked.Load() != 1 {
		t.Errorf("%d requests for a port gave %v", asked.Load(), err)
	}
}

func TestARouterCannotSendTheGameElsewhereOrTalkForEver(t *testing.T) {
	elsewhere := serve(t, func(http.ResponseWriter, *http.Request) { t.Error("another machine was asked") })
	// By a name, even loopback is not the gateway's own address.
	elsewhere.Host = "localhost:" + elsewhere.Port()

	for name, handle := range map[string]http.HandlerFunc{
		"a redirection": func(w http.ResponseWriter, r *http.Request) {
			http.Redirect(w, r, elsewhere.String(), http.StatusFound)
		},
		"a control URL": func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintf(w, description, elsewhere) },
	} {
		if _, err := describe(t, serve(t, handle)); err == nil {
			t.Errorf("%s led to a router", name)
		}
	}

	_, err := describe(t, serve(t, func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, "<root>"+strings.Repeat(" ", 2*maxAnswerBytes))
	}))
	if _, cutShort := errors.AsType[*http.MaxBytesError](err); !cutShort {
		t.Errorf("an endless description gave %v", err)
	}
}
