package online

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/link/invite"
)

const (
	defaultMaxGuests = 64
	// maxNotices is how many wait to be taken. Later ones are dropped.
	maxNotices = 256
	// These two keep strangers from filling a log with their refusals.
	refusalNoticesPerSecond = 0.2
	refusalNoticeBurst      = 20
)

// host is a link.Host.
type host struct {
	config    link.HostConfig
	playerKey link.Key
	key       ed25519.PrivateKey
	files     storage
	bookFile  string

	socket   net.PacketConn
	entrance *entrance
	routes   *routes
	crowd    *crowd
	// closed ends with the reason that was given to Close.
	closed    context.Context
	setClosed context.CancelCauseFunc
	closeOnce sync.Once

	mu             sync.Mutex
	book           *guestBook
	guests         map[link.Key]*connectedGuest
	arrivals       []link.Guest
	requests       []*request
	notices        []string
	refusalNotices *rate.Limiter
}

type connectedGuest struct {
	*peer
	// invite is the last that they were given.
	invite string
}

// Host starts to let guests in.
func (n *Network) Host(config link.HostConfig) (link.Host, error) {
	address, err := parseListen(config.Listen)
	if err != nil {
		return nil, err
	}
	h, err := n.newHost(config)
	if err != nil {
		return nil, err
	}
	h.socket, err = n.listenPacket(address)
	if err != nil && strings.TrimSpace(config.Listen) == "" {
		h.socket, err = n.listenPacket(netip.AddrPortFrom(address.Addr(), 0))
	}
	if err != nil {
		return nil, listenError(address, err)
	}
	h.routes, err = newRoutes(h, n.config.Machine)
	if err == nil {
		h.entrance, err = h.openEntrance(h.routes.guard(h.socket), h.socket.LocalAddr().String())
	}
	if err != nil {
		h.socket.Close()
		return nil, err
	}
	h.routes.start()
	return h, nil
}

func (n *Network) newHost(config link.HostConfig) (*host, error) {
	playerKey, err := n.privateKey()
	if err != nil {
		return nil, err
	}
	config.Title = cleanTitle(config.Title)
	config.MaxGuests = cmp.Or(config.MaxGuests, defaultMaxGuests)
	h := &host{
		config:         config,
		playerKey:      link.Key(publicOf(playerKey)),
		key:            hostKeyOf(playerKey, config.GuestBook),
		files:          n.files,
		bookFile:       guestBookFile(config.GuestBook),
		crowd:          newCrowd(),
		guests:         map[link.Key]*connectedGuest{},
		refusalNotices: rate.NewLimiter(refusalNoticesPerSecond, refusalNoticeBurst),
	}
	h.closed, h.setClosed = context.WithCancelCause(context.Background())
	if config.GuestBook == "" {
		h.files = newStorage("")
	}
	h.book, err = openGuestBook(h.files, h.bookFile)
	return h, err
}

func listenError(address netip.AddrPort, err error) error {
	if failure, ok := errors.AsType[*os.SyscallError](err); ok {
		err = failure.Err
	}
	place := address.String()
	if address.Addr().IsUnspecified() {
		place = fmt.Sprint("port ", address.Port())
	}
	return fmt.Errorf("cannot listen on %s: %w; choose a free port, on an address of this machine", place, err)
}

func (h *host) Status() link.HostStatus {
	h.mu.Lock()
	defer h.mu.Unlock()
	status, ways := h.routes.status()
	status.Invite = h.inviteBy(ways)
	status.FriendCode = string(h.book.FriendCode)
	return status
}

// inviteBy completes an invite that holds only the ways to the host. The lock is held.
func (h *host) inviteBy(ways invite.Invite) string {
	ways.Host = invite.FingerprintOf(publicOf(h.key))
	ways.Secret = invite.Secret(h.book.Secret)
	return ways.String()
}

// shareInvite gives the current invite to each connected guest who does not have it.
func (h *host) shareInvite() {
	h.mu.Lock()
	defer h.mu.Unlock()
	_, ways := h.routes.status()
	current := h.inviteBy(ways)
	for _, guest := range h.guests {
		if guest.invite != current && guest.Err() == nil {
			guest.invite = current
			guest.control.send(note{Kind: newInvite, Invite: current})
		}
	}
}

func (h *host) friendCode() invite.FriendCode {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.book.FriendCode
}

func (h *host) SetReach(reach link.Reach, relay string) {
	h.routes.setReach(reach, relay)
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, guest := range h.guests {
		if !h.routes.answers(guest.conn.RemoteAddr()) {
			guest.Close(link.HostLeft)
		}
	}
}

func (h *host) Accept() (link.Guest, bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if len(h.arrivals) == 0 {
		return link.Guest{}, false
	}
	guest := h.arrivals[0]
	h.arrivals = slices.Delete(h.arrivals, 0, 1)
	return guest, true
}

func (h *host) Renew() error {
	return h.changeBook(func() {
		h.book.newInvite()
		for i := range h.book.Guests {
			known := &h.book.Guests[i]
			guest := h.guests[link.Key(known.Key)]
			known.Welcome = guest != nil && guest.Err() == nil
		}
		for len(h.requests) > 0 {
			h.settle(h.requests[0], link.OldInvite)
		}
	})
}

func (h *host) Ban(key link.Key) error {
	return h.changeBook(func() {
		name := link.DefaultName
		if asking := h.requestOf(key); asking != nil {
			name = asking.Name
			h.settle(asking, link.Banned)
		}
		if h.book.find(key) == nil {
			h.book.record(knownGuest{Key: key[:], Name: name, LastSeen: time.Now().UTC(), Banned: true})
		}
		h.book.find(key).Banned = true
		h.book.newInvite()
		if guest := h.guests[key]; guest != nil {
			guest.Close(link.Banned)
		}
	})
}

func (h *host) Unban(key link.Key) error {
	return h.changeBook(func() {
		if known := h.book.find(key); known != nil {
			known.Banned = false
		}
	})
}

// changeBook makes a change under the lock, and passes it on. It holds until Close even if it cannot be saved.
func (h *host) changeBook(change func()) error {
	h.mu.Lock()
	change()
	h.mu.Unlock()
	err := h.saveBook()
	h.shareInvite()
	signal(h.routes.wake)
	return err
}

// saveBook encodes the book only once it is this goroutine's turn to write, so an older one never replaces a newer.
func (h *host) saveBook() error {
	return h.files.update(h.bookFile, func(stored []byte) ([]byte, error) {
		h.mu.Lock()
		book := *h.book
		book.Guests = slices.Clone(book.Guests)
		h.mu.Unlock()
		if encoded := book.encode(); !slices.Equal(encoded, stored) {
			return encoded, nil
		}
		return nil, nil
	})
}

func (h *host) GuestBook() []link.KnownGuest {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.book.list()
}

// notice adds one for the log. The lock is held.
func (h *host) notice(format string, args ...any) {
	if len(h.notices) < maxNotices {
		h.notices = append(h.notices, fmt.Sprintf(format, args...))
	}
}

func (h *host) TakeNotices() []string {
	h.mu.Lock()
	defer h.mu.Unlock()
	notices := h.notices
	h.notices = nil
	return notices
}

func (h *host) Close(why link.Reason) {
	h.closeOnce.Do(func() {
		h.mu.Lock()
		h.setClosed(why)
		for _, guest := range h.guests {
			guest.Close(why)
		}
		h.mu.Unlock()
		h.entrance.shut(why)
		<-h.routes.done
		h.entrance.transport.Close()
		h.socket.Close()
	})
}
