package linktest

import (
	"slices"
	"testing"
	"time"

	"voxelcade/games/kit/link"
)

func TestABadLineLosesOnlyDatagrams(t *testing.T) {
	const frames = 250
	line := NewLine(Conditions{RoundTrip: 150 * time.Millisecond, Jitter: 30 * time.Millisecond, Loss: 0.1})
	var got [link.Lanes][]byte
	for i := range frames + 120 {
		for lane := range link.Lanes {
			if i < frames {
				_ = line.Host.Send(lane, []byte{byte(i)})
			}
			for frame, ok := line.Guest.Receive(lane); ok; frame, ok = line.Guest.Receive(lane) {
				got[lane] = append(got[lane], frame...)
			}
		}
		line.Tick()
	}
	if ordered := got[link.Ordered]; len(ordered) != frames || !slices.IsSorted(ordered) {
		t.Errorf("the ordered lane gave %v", ordered)
	}
	if datagrams := got[link.Unreliable]; len(datagrams) < 210 || len(datagrams) > 240 || slices.IsSorted(datagrams) {
		t.Errorf("the unreliable lane gave %v", datagrams)
	}
}
