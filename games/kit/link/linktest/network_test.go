package linktest

import (
	"errors"
	"testing"
	"time"

	"voxelcade/games/kit/link"
)

func waitFor[T any](t *testing.T, what string, poll func() (T, bool)) T {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(time.Millisecond) {
		if value, ok := poll(); ok {
			return value
		}
		if time.Now().After(deadline) {
			t.Fatalf("%s never came", what)
		}
	}
}

func TestAMadeUpPlayerFindsAGameAsksToJoinAndResumesAfterACut(t *testing.T) {
	protocol := link.Protocol{Game: "wilds", Version: 1}
	network := NewNetwork()
	host, err := network.Player("ada").Host(link.HostConfig{Protocol: protocol, Title: "Home"})
	if err != nil {
		t.Fatal(err)
	}
	defer host.Close(link.HostLeft)
	bob := network.Player("bob")
	defer bob.Close()

	visit, err := bob.Join(bob.Browse().Games()[0].Code, link.JoinConfig{Name: "Bob", Protocols: []link.Protocol{protocol}})
	if err != nil {
		t.Fatal(err)
	}
	waitFor(t, "the request", func() (int, bool) { return 0, host.Answer(bob.Key(), true) == nil })
	first := waitFor(t, "the first peer", visit.TakePeer)
	waitFor(t, "the guest", host.Accept)

	bob.Cut()
	second := waitFor(t, "the second peer", visit.TakePeer)
	guest := waitFor(t, "the guest's return", host.Accept)
	_ = second.Send(link.Ordered, []byte("back"))
	frame := waitFor(t, "the frame", func() ([]byte, bool) { return guest.Peer.Receive(link.Ordered) })
	if !errors.Is(first.Err(), link.Lost) || string(frame) != "back" || guest.Name != "Bob" {
		t.Errorf("the first peer says %v, and %s sent %q", first.Err(), guest.Name, frame)
	}
}
