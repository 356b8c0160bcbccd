package netjournal

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/message"
	"voxelcade/internal/journal"
)

// restless is a host with one guest, whose every answer differs from its last, as if the network ran between any two calls.
type restless struct {
	link.Network
	link.Peer
	calls    int
	accepted bool
}

type restlessHost struct {
	link.Host
	*restless
}

func (r *restless) next() int {
	r.calls++
	return r.calls
}

func (r *restless) Host(link.HostConfig) (link.Host, error) { return restlessHost{restless: r}, nil }

func (h restlessHost) Status() link.HostStatus {
	return link.HostStatus{Invite: "secret-invite", FriendCode: "secret-code", Address: "192.0.2.7:1", Settled: h.next()%3 == 0}
}

func (h restlessHost) Requests() []link.Request {
	return []link.Request{{Key: link.Key{201, 202}, Name: "Babbage", Words: "private words"}}
}

func (h restlessHost) GuestBook() []link.KnownGuest {
	return []link.KnownGuest{{Key: link.Key{201, 202}, Name: "Babbage"}}
}

func (h restlessHost) Accept() (link.Guest, bool) {
	arrives := !h.accepted && h.calls > 5
	h.accepted = h.accepted || arrives
	return link.Guest{Peer: h.restless, Name: "Babbage"}, arrives
}

func (h restlessHost) Renew() error {
	line := message.New("why", message.Text("Where", "192.0.2.7"))
	return &link.Failure{Cause: fmt.Errorf("192.0.2.7 says %w", link.Full), Lines: []message.Message{line}}
}

func (h restlessHost) Close(link.Reason) {}

func (r *restless) Receive(link.Lane) ([]byte, bool) { return []byte{byte(r.calls)}, r.next()%3 != 0 }

func (r *restless) Unsent(link.Lane) int { return r.next() % 4 }

func (r *restless) Send(link.Lane, []byte) error { return nil }

func (r *restless) Err() error {
	if r.next() > 100 {
		return fmt.Errorf("at last: %w", link.Stalled)
	}
	return nil
}

// askEverything plays a host for some ticks, and returns all that it has been told. It passes the news of each tick on.
func askEverything(t *testing.T, n *Network, note func(tick int64, news News)) (told []string) {
	t.Helper()
	host, err := n.Host(link.HostConfig{})
	if err != nil {
		t.Fatal(err)
	}
	err = host.Renew()
	failure, _ := errors.AsType[*link.Failure](err)
	told = append(told, fmt.Sprint(errors.Is(err, link.Full), failure.Lines))
	var peer link.Peer
	for tick := range int64(20) {
		n.BeginTick(tick)
		if guest, arrived := host.Accept(); arrived {
			peer = guest.Peer
		}
		for call := 0; call < 3 && peer != nil; call++ {
			frame, ok := peer.Receive(link.Ordered)
			stalled := errors.Is(peer.Send(link.Bulk, frame), link.Stalled)
			told = append(told, fmt.Sprint(tick, string(frame), ok, stalled, peer.Unsent(link.Bulk), host.Status().Settled))
		}
		for _, news := range n.TakeNews() {
			note(tick, news)
		}
	}
	return told
}

func TestAReplayGivesEveryCallTheAnswerThatItHad(t *testing.T) {
	var censor Censor
	var lines []journal.NetLine
	want := askEverything(t, New(new(restless)), func(tick int64, news News) {
		line := censor.ForJournal(news)
		if strings.Contains(string(line), "secret") {
			t.Errorf("the journal holds %s", line)
		}
		lines = append(lines, journal.NetLine{Tick: tick, News: line})
	})
	replayed, err := Replay(lines)
	if err != nil {
		t.Fatal(err)
	}
	got := askEverything(t, replayed, nil)
	if !slices.Equal(got, want) || len(want) < 30 || !strings.HasPrefix(want[0], "true") {
		t.Errorf("got\n%q\nwant\n%q", got, want)
	}
}

func TestAReportGetsNoNameKeyOrAddressAndNoConnection(t *testing.T) {
	var censor Censor
	kept, refused := 0, 0
	askEverything(t, New(new(restless)), func(_ int64, news News) {
		line, ok := censor.ForReport(news)
		if !ok {
			refused++
			return
		}
		kept++
		for _, private := range []string{"secret", "Babbage", "private", "192.0.2.7", "201,202", "frame"} {
			if strings.Contains(string(line), private) {
				t.Errorf("the report holds %s", line)
			}
		}
	})
	if kept == 0 || refused == 0 {
		t.Errorf("%d lines were kept, and %d refused", kept, refused)
	}
}

func TestAJournalThatWasWrittenByHandCannotBreakAScene(t *testing.T) {
	var lines []journal.NetLine
	for _, news := range []string{
		`{"to":"join","of":1}`,
		`{"of":9,"received":true}`,
		`{"of":1,"arrivals":[{"peer":2}],"visit":{"stage":200,"routes":[{"Route":200,"State":200}]}}`,
		`{"of":2,"received":true,"lane":200,"problem":{"reason":200}}`,
	} {
		lines = append(lines, journal.NetLine{News: json.RawMessage(news)})
	}
	if _, err := Replay(lines); err == nil {
		t.Error("numbers that no route or stage has were accepted")
	}

	n, err := Replay(lines[:2])
	if err != nil {
		t.Fatal(err)
	}
	if _, err := n.Host(link.HostConfig{}); err == nil {
		t.Error("it hosts, which the journal never did")
	}
	n.BeginTick(0)
}
