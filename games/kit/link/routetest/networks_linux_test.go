package routetest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// network is a switch, named lan, inside a machine that has the network's first address.
type network struct {
	*machine
	// ipv4 and ipv6 are what its addresses start with. Either may be empty.
	ipv4, ipv6 string
	plugged    int
}

func newNetwork(t *testing.T, ipv4, ipv6 string) *network {
	t.Helper()
	n := &network{machine: newMachine(t), ipv4: ipv4, ipv6: ipv6, plugged: 1}
	if _, err := os.Stat("/proc/sys/net/ipv6"); err != nil && ipv6 != "" {
		t.Skip("this kernel has no IPv6")
	}
	n.run(ip(append([]string{"link add lan type bridge mcast_snooping 0", "link set lan up"}, n.addressing("lan", 1)...)...))
	return n
}

func (n *network) addressing(device string, number int) (lines []string) {
	if n.ipv4 != "" {
		lines = append(lines, fmt.Sprintf("address add %s%d/24 dev %s", n.ipv4, number, device))
	}
	if n.ipv6 != "" {
		lines = append(lines, fmt.Sprintf("address add %s%d/64 dev %s nodad", n.ipv6, number, device))
	}
	return lines
}

// plug gives a machine a device with the network's next address, and no route beyond it.
func (n *network) plug(m *machine, device string) {
	n.t.Helper()
	n.plugged++
	port := fmt.Sprint("port", n.plugged)
	n.run(ip(fmt.Sprintf("link add %s type veth peer name %s netns %d", port, device, m.pid), "link set "+port+" master lan up"))
	m.run(ip(append(n.addressing(device, n.plugged), "link set "+device+" up")...))
}

// connect also makes the network's own machine the default gateway.
func (n *network) connect(m *machine, device string) {
	n.t.Helper()
	n.plug(m, device)
	for _, start := range []string{n.ipv4, n.ipv6} {
		if start != "" {
			m.run(ip("route add default via " + start + "1"))
		}
	}
}

func (n *network) newComputer() *machine {
	n.t.Helper()
	m := newMachine(n.t)
	n.connect(m, "eth0")
	return m
}

// publicIPv4 starts the addresses of a made-up Internet. They are set aside for documentation.
const (
	publicIPv4   = "203.0.113."
	relayAddress = publicIPv4 + "1"
)

// unreservedIPv4 is for miniupnpd, which refuses to work on any address that is set aside. These too exist only in the namespaces.
const unreservedIPv4 = "192.0.1."

// newInternet returns one whose own machine runs a relay.
func newInternet(t *testing.T) *network {
	t.Helper()
	internet := newNetwork(t, publicIPv4, "")
	call[none](internet.machine, "StartRelay", true)
	return internet
}

func (n *network) carried() int64 { return call[int64](n.machine, "Carried", true) }

// nat is how a router chooses its outer port, as a rule of nftables.
type nat string

const (
	// keepsPorts uses one for all of a socket's packets, so a hole can be punched.
	keepsPorts nat = "masquerade"
	// randomPorts takes a new one for each destination.
	randomPorts nat = "masquerade fully-random"
)

// routerRules let in nothing but answers, and what miniupnpd adds to its three chains.
const routerRules = `table inet filter {
	chain miniupnpd {}
	chain prerouting_miniupnpd {}
	chain postrouting_miniupnpd {}
	chain input { type filter hook input priority 0; iifname "wan" meta l4proto != icmpv6 drop; }
	chain forward { type filter hook forward priority 0; policy drop; iifname "lan" accept; ct state established accept; jump miniupnpd; }
	chain prerouting { type nat hook prerouting priority -100; jump prerouting_miniupnpd; }
	chain postrouting { type nat hook postrouting priority 100; jump postrouting_miniupnpd; oifname "wan" meta nfproto ipv4 %s; }
}`

// newHome returns a network behind a router on this one. Every home has the same addresses, as most real ones do.
func (n *network) newHome(kind nat) *network {
	n.t.Helper()
	return n.newHomeWith(kind, "192.168.1.", "")
}

func (n *network) newHomeWith(kind nat, ipv4, ipv6 string) *network {
	n.t.Helper()
	home := newNetwork(n.t, ipv4, ipv6)
	n.connect(home.machine, "wan")
	call[none](home.machine, "SetKernel", [2]string{"ipv4/ip_forward", "1"})
	home.run(nft(fmt.Sprintf(routerRules, kind)))
	if ipv6 != "" {
		call[none](home.machine, "SetKernel", [2]string{"ipv6/conf/all/forwarding", "1"})
		call[none](n.machine, "SetKernel", [2]string{"ipv6/conf/all/forwarding", "1"})
		n.run(ip(fmt.Sprintf("route add %s/64 via %s%d", ipv6, n.ipv6, n.plugged)))
	}
	return home
}

// These turn on one protocol of miniupnpd each.
const (
	onlyUPnP   = "enable_upnp=yes\nenable_natpmp=no"
	onlyNATPMP = "enable_upnp=no\nenable_natpmp=yes"
)

const miniupnpdSettings = `%s
ext_ifname=wan
listening_ip=lan
secure_mode=yes
uuid=00000000-0000-4000-8000-000000000000
upnp_table_name=filter
upnp_nat_table_name=filter
allow 1024-65535 192.168.0.0/16 1024-65535
`

// startMiniupnpd makes a home's router one that maps ports.
func (n *network) startMiniupnpd(protocol string) {
	n.t.Helper()
	version, _ := exec.Command("miniupnpd", "--version").Output()
	if !strings.Contains(string(version), "nftables") {
		n.t.Skip("miniupnpd is not installed, or was not built for nftables")
	}
	folder := n.t.TempDir()
	settings := filepath.Join(folder, "miniupnpd.conf")
	must(n.t, os.WriteFile(settings, fmt.Appendf(nil, miniupnpdSettings, protocol), 0o600))
	daemon := n.start("miniupnpd", "-d", "-f", settings, "-P", filepath.Join(folder, "pid"))
	waitFor(n.t, "miniupnpd", func() bool { return strings.Contains(strings.ToLower(daemon.printed()), "listening") })
}

// mappings returns how many ports a home's router forwards.
func (n *network) mappings() int {
	n.t.Helper()
	return strings.Count(n.run(nft("list chain inet filter prerouting_miniupnpd")), "dnat")
}
