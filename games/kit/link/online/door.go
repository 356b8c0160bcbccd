package online

import (
	"context"
	"crypto/subtle"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/quic-go/quic-go"

	"voxelcade/games/kit/link"
)

const (
	maxRequests = 4
	// requestTime is how long a request waits for the host's answer.
	requestTime = 2 * time.Minute
)

var errNoRequest = errors.New("that player is no longer asking to join")

// caller is somebody at the door who has finished TLS.
type caller struct {
	conn *quic.Conn
	key  link.Key
	// These two are known once they have said hello.
	control *control
	hello   note
}

func (c *caller) String() string {
	if c.hello.Name == "" {
		return "somebody (" + c.key.String() + ")"
	}
	return fmt.Sprintf("%s (%s)", c.hello.Name, c.key)
}

// request is a caller who waits for the host's yes.
type request struct {
	link.Request
	// verdict gets nil for a yes, and otherwise a link.Reason.
	verdict chan error
}

// attend sees a connection through, from the end of TLS until it has ended. The entrance's context ends with a link.Reason.
func (h *host) attend(entrance context.Context, conn *quic.Conn) {
	c := &caller{conn: conn, key: link.Key(keyOfOtherEnd(conn.ConnectionState().TLS))}
	guest, err := h.examine(entrance, c)
	if err != nil {
		h.refuse(c, reasonOf(err))
		return
	}
	ticketOf(conn).endHandshake()
	h.saveVisit()

	select {
	case <-guest.closed.Done():
	case <-entrance.Done():
		guest.Close(reasonOf(context.Cause(entrance)))
	}
	<-guest.gone()
	h.mu.Lock()
	if h.guests[c.key] == guest {
		delete(h.guests, c.key)
	}
	if known := h.book.find(c.key); known != nil {
		seen := *known
		seen.LastSeen = time.Now().UTC()
		h.book.record(seen)
	}
	h.mu.Unlock()
	h.saveVisit()
}

// saveVisit saves the guest book. A guest is not kept out because it cannot be.
func (h *host) saveVisit() {
	if err := h.saveBook(); err != nil {
		h.mu.Lock()
		defer h.mu.Unlock()
		h.notice("%v", err)
	}
}

// examine lets a caller in, or returns why not.
func (h *host) examine(entrance context.Context, c *caller) (*connectedGuest, error) {
	deadline := time.AfterFunc(handshakeTime, func() { closeWith(c.conn, link.Stalled) })
	defer deadline.Stop()
	stopWatching := context.AfterFunc(entrance, func() { closeWith(c.conn, reasonOf(context.Cause(entrance))) })
	defer stopWatching()

	stream, err := c.conn.AcceptStream(context.Background())
	if err != nil {
		return nil, err
	}
	c.control = &control{Stream: stream}
	c.hello, err = readHello(stream)
	if err != nil {
		return nil, err
	}
	if c.hello.FriendCode == "" {
		return h.admit(c, false)
	}

	asking, err := h.takeRequest(c)
	if err != nil {
		return nil, err
	}
	deadline.Stop()
	ticketOf(c.conn).endHandshake()
	if err := h.awaitVerdict(c, asking); err != nil {
		return nil, err
	}
	return h.admit(c, true)
}

// objection returns why a caller may neither come in nor ask, or nil. The lock is held.
func (h *host) objection(c *caller, hasYes bool) error {
	switch {
	case h.closed.Err() != nil:
		return context.Cause(h.closed)
	case h.book.isBanned(c.key):
		return link.Banned
	case !hasYes && !h.isInvited(c):
		return link.OldInvite
	}
	ours := h.config.Protocol
	theirs := slices.IndexFunc(c.hello.Games, func(g game) bool { return g.Name == ours.Game })
	if theirs < 0 {
		return link.GuestMustUpdate
	}
	if err := compareVersions(c.hello.Games[theirs].Version, ours.Version); err != nil {
		return err
	}
	others := 0
	for key, guest := range h.guests {
		if key != c.key && guest.Err() == nil {
			others++
		}
	}
	if others >= h.config.MaxGuests {
		return link.Full
	}
	return nil
}

// isInvited reports whether a caller has the friend code that lets them ask, or what lets them in.
func (h *host) isInvited(c *caller) bool {
	if c.hello.FriendCode != "" {
		return subtle.ConstantTimeCompare([]byte(c.hello.FriendCode), []byte(h.book.FriendCode)) == 1
	}
	return h.book.hasSecret(c.hello.Secret) || h.book.isWelcome(c.key)
}

// admit judges a caller and lets them in as one step, so that no ban or renewal can fall between the two.
func (h *host) admit(c *caller, hasYes bool) (*connectedGuest, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if err := h.objection(c, hasYes); err != nil {
		return nil, err
	}
	_, ways := h.routes.status()
	guest := &connectedGuest{invite: h.inviteBy(ways)}
	c.control.send(note{Kind: welcome, Game: h.config.Protocol.Game, Title: h.config.Title, Invite: guest.invite})
	var err error
	guest.peer, err = startPeer(c.conn, c.control, h.config.Protocol.FromGuest, nil)
	if err != nil {
		return nil, link.Nonsense
	}

	if earlier := h.guests[c.key]; earlier != nil {
		earlier.Close(link.Replaced)
	}
	h.guests[c.key] = guest
	h.book.record(knownGuest{Key: c.key[:], Name: c.hello.Name, LastSeen: time.Now().UTC(), Welcome: true})
	h.arrivals = slices.DeleteFunc(h.arrivals, func(other link.Guest) bool { return other.Key == c.key })
	h.arrivals = append(h.arrivals, link.Guest{Peer: guest.peer, Key: c.key, IsHost: c.key == h.playerKey, Name: c.hello.Name})
	return guest, nil
}

// refuse says why on the control stream, which survives a lost packet, and then as the connection's error code.
func (h *host) refuse(c *caller, why link.Reason) {
	// A guest who races several routes drops all but one before its hello.
	isSpareRoute := c.hello.Kind != hello && (why == link.Left || why == link.Lost)
	h.mu.Lock()
	if !isSpareRoute && h.refusalNotices.Allow() {
		h.notice("%v did not get in: %v", c, why)
	}
	h.mu.Unlock()
	if c.hello.Kind == hello {
		c.control.send(note{Kind: goodbye, Reason: why})
		sleep(c.conn.Context(), lingerTime)
	}
	closeWith(c.conn, why)
}

// takeRequest agrees the words with a caller who has the friend code, and puts their request before the host.
func (h *host) takeRequest(c *caller) (*request, error) {
	h.mu.Lock()
	err := h.objection(c, false)
	h.mu.Unlock()
	if err != nil {
		return nil, err
	}
	// This is counted before the host's nonce is shown, so that a caller cannot hang up and retry until the words suit them.
	if !ticketOf(c.conn).mayAsk() {
		return nil, link.Busy
	}
	nonce := newNonce()
	c.control.send(note{Kind: challenge, Game: h.config.Protocol.Game, Title: h.config.Title, Nonce: nonce})
	revealed, err := expectNote(c.control, reveal)
	if err != nil {
		return nil, err
	}
	if !slices.Equal(commitmentTo(revealed.Nonce), c.hello.Commitment) {
		return nil, link.Nonsense
	}
	words, err := confirmationWords(c.conn, revealed.Nonce, nonce)
	if err != nil {
		return nil, err
	}

	h.mu.Lock()
	defer h.mu.Unlock()
	if err := h.objection(c, false); err != nil {
		return nil, err
	}
	// An answer names only a key, so a second request must not take the place of the one whose words the host is reading.
	if len(h.requests) >= maxRequests || h.requestOf(c.key) != nil {
		return nil, link.Busy
	}
	asking := &request{Request: link.Request{Key: c.key, Name: c.hello.Name, Words: words}, verdict: make(chan error, 1)}
	h.requests = append(h.requests, asking)
	return asking, nil
}

func (h *host) awaitVerdict(c *caller, asking *request) error {
	expiry := time.NewTimer(requestTime)
	defer expiry.Stop()
	var why error
	select {
	case verdict := <-asking.verdict:
		return verdict
	case <-expiry.C:
		why = link.Declined
	case <-c.conn.Context().Done():
		why = context.Cause(c.conn.Context())
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	h.settle(asking, why)
	return <-asking.verdict
}

// settle ends a request, unless it has been ended already. The lock is held.
func (h *host) settle(asking *request, verdict error) {
	if i := slices.Index(h.requests, asking); i >= 0 {
		h.requests = slices.Delete(h.requests, i, i+1)
		asking.verdict <- verdict
	}
}

// requestOf returns nil if a key is not asking. The lock is held.
func (h *host) requestOf(key link.Key) *request {
	for _, asking := range h.requests {
		if asking.Key == key {
			return asking
		}
	}
	return nil
}

func (h *host) Requests() []link.Request {
	h.mu.Lock()
	defer h.mu.Unlock()
	var requests []link.Request
	for _, asking := range h.requests {
		requests = append(requests, asking.Request)
	}
	return requests
}

func (h *host) Answer(key link.Key, letIn bool) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	asking := h.requestOf(key)
	switch {
	case asking == nil:
		return errNoRequest
	case letIn:
		h.settle(asking, nil)
	default:
		h.settle(asking, link.Declined)
	}
	return nil
}
