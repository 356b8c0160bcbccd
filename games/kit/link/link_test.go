package link

import (
	"errors"
	"testing"
)

func TestMessagesArriveInOrderEvenAfterTheSenderHasClosed(t *testing.T) {
	server, client := Pipe[string, int]()
	for n := range 3 {
		if err := client.Send(n); err != nil {
			t.Fatal(err)
		}
	}
	client.Close()
	for want := range 3 {
		if got, ok := server.Receive(); !ok || got != want {
			t.Errorf("got %d and %t, want %d", got, ok, want)
		}
	}
	if _, ok := server.Receive(); ok {
		t.Error("a message came twice")
	}
	if err := server.Send("too late"); !errors.Is(err, ErrClosed) {
		t.Errorf("sending on a closed link gave %v", err)
	}
	if got, ok := client.Receive(); ok {
		t.Errorf("%q came over a closed link", got)
	}
}

func TestALinkThatNobodyReadsClosesRatherThanGrows(t *testing.T) {
	server, client := Pipe[int, int]()
	sent := 0
	for server.Send(sent) == nil && sent <= maxQueued {
		sent++
	}
	if sent != maxQueued || !errors.Is(client.Err(), ErrNotReading) {
		t.Errorf("%d messages were queued, and the link says %v", sent, client.Err())
	}
}
