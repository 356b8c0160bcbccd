package online

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/quic-go/quic-go"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/link/simnet"
)

var badPath = simnet.Path{RoundTrip: 150 * time.Millisecond, Jitter: 30 * time.Millisecond, Loss: 0.05}

func TestStreamsArriveWholeAndInOrderOverABadPath(t *testing.T) {
	inTown(t, func(town *town) {
		h := town.player("Ada").host()
		bob := town.player("Bob", over(badPath)).enter(h)
		random := rand.New(rand.NewPCG(1, 2))
		var sent [link.Lanes][]string
		for i := range 200 {
			lane := link.Lane(random.IntN(2))
			frame := bytes.Repeat([]byte{byte(i)}, random.IntN(1<<random.IntN(14)))
			sent[lane] = append(sent[lane], string(frame))
			check(town.T, bob.Peer.Send(lane, frame))
			time.Sleep(time.Duration(random.IntN(20)) * time.Millisecond)
		}
		for lane, frames := range sent {
			for i, want := range frames {
				if got := receive(town.T, bob.atGuest, link.Lane(lane)); got != want {
					town.Fatalf("frame %d of lane %d has %d bytes, not %d", i, lane, len(got), len(want))
				}
			}
		}
		ping := bob.Peer.RoundTrip()
		unsent := bob.Peer.Unsent(link.Bulk) + bob.Peer.Unsent(link.Ordered)
		if unsent != 0 || ping < 100*time.Millisecond || ping > 220*time.Millisecond {
			town.Errorf("%d bytes are unsent, and the round trip is %v", unsent, ping)
		}
	})
}

// delays sends small frames in a lane one after another, and returns how long they took.
func delays(p pair, lane link.Lane, count int) (taken []time.Duration) {
	for range count {
		start := time.Now()
		check(p.t, p.Peer.Send(lane, []byte("an edit")))
		receive(p.t, p.atGuest, lane)
		taken = append(taken, time.Since(start))
		time.Sleep(37 * time.Millisecond)
	}
	return taken
}

func TestBulkFillsAPathWithoutDelayingTheOtherLanes(t *testing.T) {
	for name, path := range map[string]simnet.Path{
		"slow and near": {RoundTrip: 40 * time.Millisecond, BytesPerSecond: 64 << 10},
		"slow and far":  {RoundTrip: 150 * time.Millisecond, BytesPerSecond: 128 << 10},
		"broadband":     {RoundTrip: 30 * time.Millisecond, BytesPerSecond: 1 << 20},
	} {
		t.Run(name, func(t *testing.T) {
			inTown(t, func(town *town) {
				bob := town.player("Bob", over(path)).enter(town.player("Ada").host())
				for range 10 * path.BytesPerSecond >> 14 {
					check(town.T, bob.Peer.Send(link.Bulk, make([]byte, 1<<14)))
				}
				go func() {
					for sleep(bob.atGuest.(*peer).closed, 5*time.Millisecond) {
						bob.atGuest.Receive(link.Bulk)
					}
				}()
				start := time.Now()
				ordered, datagrams := delays(bob, link.Ordered, 15), delays(bob, link.Unreliable, 15)
				share := float64(bob.atGuest.Traffic().Received) / time.Since(start).Seconds() / float64(path.BytesPerSecond)
				worst := max(slices.Max(ordered), slices.Max(datagrams)) - path.RoundTrip/2
				town.Logf("Bulk used %.0f%% of the path, and another lane's frame was %v late at worst", 100*share, worst)
				if worst > 125*time.Millisecond || share < 0.75 || bob.Peer.Unsent(link.Bulk) == 0 {
					town.Fail()
				}
			})
		})
	}
}

func TestATicksFramesCostLittleMoreThanTheirBytes(t *testing.T) {
	const seconds, snapshotBytes, changeBytes = 5, 200, 30
	inTown(t, func(town *town) {
		bob := town.player("Bob", over(simnet.Path{RoundTrip: 50 * time.Millisecond})).enter(town.player("Ada").host())
		before := bob.Peer.Traffic()
		for tick := range 60 * seconds {
			if tick%3 == 0 {
				check(town.T, bob.Peer.Send(link.Ordered, make([]byte, changeBytes)))
				check(town.T, bob.Peer.Send(link.Unreliable, make([]byte, snapshotBytes)))
			}
			if tick%2 == 0 {
				check(town.T, bob.atGuest.Send(link.Unreliable, make([]byte, 40)))
			}
			time.Sleep(time.Second / 60)
		}
		overhead := (bob.Peer.Traffic().Sent-before.Sent)/seconds - 20*(snapshotBytes+changeBytes)
		town.Logf("the handshake took %d bytes from the host, and QUIC adds %d bytes a second", before.Sent, overhead)
		if overhead > 2000 {
			town.Fail()
		}
	})
}

func TestAGuestWhoseGameIsBusyIsHeldBackRatherThanDropped(t *testing.T) {
	const frames, frameBytes = 48, 64 << 10
	inTown(t, func(town *town) {
		bob := town.player("Bob").enter(town.player("Ada").host())
		for range frames {
			check(town.T, bob.Peer.Send(link.Bulk, make([]byte, frameBytes)))
		}
		const ticks = 20 * 30
		for tick := range ticks {
			check(town.T, bob.Peer.Send(link.Ordered, fmt.Append(nil, tick)))
			check(town.T, bob.Peer.Send(link.Unreliable, fmt.Append(nil, tick)))
			time.Sleep(time.Second / 20)
		}
		if bob.Peer.Unsent(link.Bulk) == 0 || bob.Peer.Unsent(link.Ordered) > 0 {
			town.Errorf("%d bytes of Bulk and %d of Ordered are held back", bob.Peer.Unsent(link.Bulk), bob.Peer.Unsent(link.Ordered))
		}
		for tick := range ticks {
			if got := receive(town.T, bob.atGuest, link.Ordered); got != fmt.Sprint(tick) {
				town.Fatalf("frame %d is %q", tick, got)
			}
		}
		for want := ticks - maxQueuedDatagrams; want < ticks; want++ {
			if got := receive(town.T, bob.atGuest, link.Unreliable); got != fmt.Sprint(want) {
				town.Fatalf("datagram %d is %q", want, got)
			}
		}
		for range frames {
			receive(town.T, bob.atGuest, link.Bulk)
		}
		bob.checkPlaying()
	})
}

func TestAHostsBulkIsSlowedToTheLimitAndLeavesRoomForTheRest(t *testing.T) {
	inTown(t, func(town *town) {
		h := town.player("Ada").host()
		protocol := testProtocol
		protocol.FromHost = link.Limits{FrameBytes: 4000, BytesPerSecond: 4000, FramesPerSecond: 10}
		bob := connected(town.T, h, must(town.player("Bob").Join(h.Status().Invite, link.JoinConfig{Protocols: []link.Protocol{protocol}})))
		start := time.Now()
		for range 30 {
			check(town.T, bob.Peer.Send(link.Bulk, make([]byte, 4000)))
		}
		for range 30 {
			receive(town.T, bob.atGuest, link.Bulk)
			check(town.T, bob.Peer.Send(link.Ordered, make([]byte, 400)))
		}
		if taken := time.Since(start); taken < 20*time.Second || bob.atGuest.Err() != nil {
			town.Errorf("it took %v, and the guest says %v", taken, bob.atGuest.Err())
		}
	})
}

func TestAGuestWhoPassesALimitIsDroppedAndToldWhyWhileOthersPlayOn(t *testing.T) {
	limits := testProtocol.FromGuest
	inTown(t, func(town *town) {
		h := town.player("Ada").host()
		bob, eve := town.player("Bob").enter(h), town.player("Eve")
		for _, c := range []struct {
			lane         link.Lane
			count, bytes int
			want         link.Reason
		}{
			{link.Ordered, 1, limits.FrameBytes + 1, link.TooLarge},
			{link.Bulk, 1, limits.FrameBytes + 1, link.TooLarge},
			{link.Unreliable, 1, link.MaxDatagram + 1, link.TooLarge},
			{link.Ordered, 2 * burstSeconds * limits.FramesPerSecond, 0, link.TooFast},
			{link.Bulk, 60, limits.FrameBytes, link.TooFast},
			{link.Unreliable, 250, link.MaxDatagram, link.TooFast},
		} {
			offender := eve.enter(h)
			for range c.count {
				_ = offender.atGuest.Send(c.lane, make([]byte, c.bytes))
				time.Sleep(time.Millisecond)
			}
			checkClosed(town.T, offender.Peer, c.want)
			checkEnds(town.T, offender.visit, c.want)
			bob.checkPlaying()
		}
	})
}

func TestARogueWhoBreaksTheFramingIsDropped(t *testing.T) {
	write := func(conn *quic.Conn, data []byte) *quic.SendStream {
		stream := must(conn.OpenUniStream())
		must(stream.Write(data))
		return stream
	}
	inTown(t, func(town *town) {
		h := town.player("Ada").host()
		bob, eve := town.player("Bob").enter(h), town.player("Eve").rogue(h)
		for _, c := range []struct {
			offend func(*quic.Conn, *quic.Stream)
			want   link.Reason
		}{
			{func(conn *quic.Conn, _ *quic.Stream) { write(conn, binary.AppendUvarint(nil, 1<<62)) }, link.TooLarge},
			{func(conn *quic.Conn, _ *quic.Stream) { write(conn, []byte{9, 1}).Close() }, link.Nonsense},
			{func(conn *quic.Conn, _ *quic.Stream) { write(conn, []byte{0}).CancelWrite(0) }, link.Nonsense},
			{func(conn *quic.Conn, _ *quic.Stream) { _ = conn.SendDatagram(make([]byte, link.MaxDatagram+1)) }, link.TooLarge},
			{func(conn *quic.Conn, _ *quic.Stream) { _ = conn.CloseWithError(1<<40, "\x1b[2J") }, link.Nonsense},
			{func(_ *quic.Conn, control *quic.Stream) { control.Close() }, link.Nonsense},
			{func(_ *quic.Conn, control *quic.Stream) { must(control.Write(appendNote(nil, note{Kind: newInvite}))) }, link.Nonsense},
			{func(_ *quic.Conn, control *quic.Stream) {
				must(control.Write(bytes.Repeat(appendNote(nil, note{Kind: heartbeat}), 2*noteBurst)))
			}, link.TooFast},
			{func(_ *quic.Conn, control *quic.Stream) {
				must(control.Write(appendNote(nil, note{Kind: goodbye, Reason: link.Left})))
			}, link.Left},
		} {
			conn, control, guest := eve.enter()
			c.offend(conn, control)
			checkClosed(town.T, guest.Peer, c.want)
			checkConnEnds(town.T, conn, c.want)
			bob.checkPlaying()
		}

		conn, _, _ := eve.enter()
		write(conn, nil).Close()
		write(conn, nil).Close()
		time.Sleep(time.Second)
		_, uniErr := conn.OpenUniStream()
		if _, err := conn.OpenStream(); err == nil || uniErr == nil {
			town.Errorf("further streams gave %v and %v", uniErr, err)
		}
	})
}

func TestAGuestWhoNeverReadsIsDroppedBeforeTheQueueGrowsFar(t *testing.T) {
	inTown(t, func(town *town) {
		h := town.player("Ada").host()
		bob, eve := town.player("Bob").enter(h), town.player("Eve").rogue(h)
		frame := make([]byte, 1000)
		for _, lane := range []link.Lane{link.Ordered, link.Bulk} {
			conn, _, guest := eve.enter()
			sent := 0
			for guest.Peer.Send(lane, frame) == nil && sent < 2*maxUnsentBytes[lane] {
				sent += len(frame)
			}
			if !errors.Is(guest.Peer.Err(), link.Stalled) {
				town.Errorf("after %d bytes the peer says %v", sent, guest.Peer.Err())
			}
			checkConnEnds(town.T, conn, link.Stalled)
		}
		bob.checkPlaying()
	})
}

func TestWhatIsQueuedAtCloseArrivesAndThenTheReason(t *testing.T) {
	inTown(t, func(town *town) {
		h := town.player("Ada").host()
		bob := town.player("Bob", over(simnet.Path{RoundTrip: 40 * time.Millisecond, Loss: 0.1}))
		for _, closeIt := range []func(pair){
			func(p pair) { p.Peer.Close(link.Kicked) },
			func(pair) { h.Close(link.Kicked) },
		} {
			leaving := bob.enter(h)
			check(town.T, leaving.Peer.Send(link.Bulk, make([]byte, 5000)))
			check(town.T, leaving.Peer.Send(link.Ordered, []byte("last words")))
			closeIt(leaving)
			checkEnds(town.T, leaving.visit, link.Kicked)
			bulk, _ := leaving.atGuest.Receive(link.Bulk)
			ordered, _ := leaving.atGuest.Receive(link.Ordered)
			if len(bulk) != 5000 || string(ordered) != "last words" || leaving.Peer.Send(link.Ordered, nil) == nil {
				town.Errorf("%d bytes of Bulk came, and %q", len(bulk), ordered)
			}
		}
	})
}

func TestBothEndsClosingAtOnceWaitForNoTimeout(t *testing.T) {
	inTown(t, func(town *town) {
		h := town.player("Ada").host()
		bob := town.player("Bob", over(simnet.Path{RoundTrip: 40 * time.Millisecond}))
		both := bob.enter(h)
		start := time.Now()
		both.visit.Close()
		h.Close(link.HostLeft)
		bob.Close()
		if taken := time.Since(start); taken > lingerTime/4 {
			town.Errorf("closing took %v", taken)
		}
	})
}
