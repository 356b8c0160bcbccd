package cli

import (
	"net"
	"strings"
	"testing"

	"voxelcade/games/kit/link/relay"
)

func TestTheRelaysFlagsStartAtItsDefaultLimits(t *testing.T) {
	var given grammar
	_, err := newParser(&given, nil, nil, nil).Parse([]string{"relay"})
	must(t, err)
	limits, err := given.Relay.limits()
	must(t, err)
	if limits != relay.DefaultLimits {
		t.Errorf("the flags give %+v, not %+v", limits, relay.DefaultLimits)
	}
}

func TestTheRelayListensWhereItIsTold(t *testing.T) {
	for given, want := range map[string]string{
		"":            ":24817",
		"0":           ":0",
		":4000":       ":4000",
		"127.0.0.1":   "127.0.0.1:24817",
		"::1":         "[::1]:24817",
		"[::1]":       "[::1]:24817",
		"localhost:0": "localhost:0",
	} {
		if got, err := relayListenAddress(given); got != want || err != nil {
			t.Errorf("%q gave %q and %v, not %q", given, got, err, want)
		}
	}
}

func TestARelayThatCannotStartSaysWhyInOneLine(t *testing.T) {
	taken, err := net.ListenPacket("udp", "127.0.0.1:0")
	must(t, err)
	defer taken.Close()
	for flag, status := range map[string]int{
		"--listen=" + taken.LocalAddr().String(): exitFailed,
		"--listen=127.0.0.1:70000":               exitMisused,
		"--listen=-1":                            exitMisused,
		"--rooms=0":                              exitMisused,
		"--kb-per-second=9999999999999999":       exitMisused,
		"--lookups-per-second=NaN":               exitMisused,
		"--gb-per-day=-1":                        exitMisused,
	} {
		got := run("relay", "--listen="+taken.LocalAddr().String(), flag)
		name, _, _ := strings.Cut(flag, "=")
		if got.status != status || !got.isOneLine() || !strings.Contains(got.log, name) {
			t.Errorf("%s gave %+v", flag, got)
		}
	}
}
