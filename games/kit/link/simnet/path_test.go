package simnet

import (
	"net"
	"net/netip"
	"testing"
	"testing/synctest"
	"time"
)

func TestAPathDelaysAndLosesWhatItSays(t *testing.T) {
	const packets = 1000
	synctest.Test(t, func(t *testing.T) {
		var network Net
		listen := func(address string) net.PacketConn {
			socket, err := network.Add(address + "/24").Machine().ListenPacket(netip.MustParseAddrPort(address + ":1"))
			if err != nil {
				t.Fatal(err)
			}
			return socket
		}
		echo := listen("10.0.0.1")
		defer echo.Close()
		go func() {
			for buffer := make([]byte, 1); ; {
				_, from, err := echo.ReadFrom(buffer)
				if err != nil {
					return
				}
				_, _ = echo.WriteTo(buffer, from)
			}
		}()
		socket := Path{RoundTrip: 150 * time.Millisecond, Jitter: 30 * time.Millisecond, Loss: 0.1}.Wrap(listen("10.0.0.2"))
		defer socket.Close()

		returned := 0
		quickest, slowest := time.Hour, time.Duration(0)
		for range packets {
			start := time.Now()
			_, _ = socket.WriteTo([]byte{1}, echo.LocalAddr())
			_ = socket.SetReadDeadline(start.Add(time.Second))
			if _, _, err := socket.ReadFrom(make([]byte, 1)); err == nil {
				returned++
				quickest = min(quickest, time.Since(start))
				slowest = max(slowest, time.Since(start))
			}
		}
		// Nine in ten survive each way, and each way takes from 45 to 105 ms.
		if returned < 750 || returned > 870 {
			t.Errorf("%d of %d came back", returned, packets)
		}
		if quickest.Milliseconds() < 90 || quickest.Milliseconds() > 110 || slowest.Milliseconds() < 190 || slowest.Milliseconds() > 210 {
			t.Errorf("they took from %v to %v", quickest, slowest)
		}
	})
}
