package online

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/link/invite"
	"voxelcade/games/kit/link/route"
	"voxelcade/games/kit/message"
)

// failureOf words a mistake in a code, or the reason of any other error.
func failureOf(err error) *link.Failure {
	if mistake, ok := errors.AsType[invite.Mistake](err); ok {
		return &link.Failure{Cause: mistake, Lines: []message.Message{mistake.Message()}}
	}
	why := reasonOf(err)
	return &link.Failure{Cause: why, Lines: []message.Message{why.Message()}}
}

func keyFailure(files storage, err error) *link.Failure {
	key := "link.failure.unusable-key"
	if errors.Is(err, errDamagedKey) {
		key = "link.failure.damaged-key"
	}
	return &link.Failure{Cause: err, Lines: []message.Message{message.New(key, message.Text("Path", files.path(keyFile)))}}
}

func socketFailure(err error) *link.Failure {
	return &link.Failure{
		Cause: fmt.Errorf("cannot use the network: %w; check that Voxelcade is allowed to", err),
		Lines: []message.Message{message.New("link.failure.no-socket")},
	}
}

// gaveUp words the end of resuming, after its last try.
func gaveUp(last *link.Failure) *link.Failure {
	return &link.Failure{
		Cause: fmt.Errorf("%w, and did not come back: %w", link.Lost, last.Cause),
		Lines: append([]message.Message{message.New("link.failure.gave-up")}, last.Lines...),
	}
}

// wording is something to say both in the window and at a terminal.
type wording struct{ key, english string }

func (w wording) message() message.Message { return message.New(w.key) }

var (
	unreachable = wording{"link.failure.unreachable", "the host did not answer"}
	unknownCode = wording{"link.failure.unknown-code", "no game answers to that friend code"}
	wrongHost   = wording{"link.failure.wrong-host", "another game answers at the invite's address, and was told nothing"}

	adviseNewInvite = wording{"link.advice.new-invite", "check that the host has the same world open, or ask for a new invite"}
	adviseLoopback  = wording{"link.advice.loopback", "this invite works only on the host's own machine, while the game is open"}
	adviseLocal     = wording{"link.advice.local", "this invite works only on the host's network: check that the game is open " +
		"and that its firewall lets it through, or ask the host to open it to the internet and send the new invite"}
	adviseSetRelay = wording{"link.advice.set-relay", "check that the game is open; if so, the host must forward its UDP port " +
		"or set a relay, and send the new invite"}
	adviseRelay       = wording{"link.advice.relay", "check that the game is running and open to the internet, or ask for a new invite"}
	adviseCodeIsLocal = wording{"link.advice.code-is-local", "check the code; from another network, ask for the invite instead, " +
		"or set the same relay as the host"}
	adviseCodeAtRelay = wording{"link.advice.code-at-relay", "check the code, and that the host has opened the game to the internet " +
		"with the same relay; or ask for the invite instead"}
)

// relayTroubles gives the advice for each way in which a relay itself can fail.
var relayTroubles = []struct {
	err    error
	advice wording
}{
	{route.ErrRelayAddress, wording{"link.advice.relay-address", "the relay's address is wrong; give a host name or an address"}},
	{route.ErrRelayUnreachable, wording{"link.advice.relay-down", "the relay does not answer; check that you are online and that it runs"}},
	{route.ErrRelayBusy, wording{"link.advice.relay-busy", "the relay is busy; try again in a minute"}},
	{route.ErrRelayVersion, wording{"link.advice.relay-version", "the relay runs another Voxelcade; update the older of the two"}},
}

var triedRoutes = [link.Routes]wording{
	link.Direct:     {"link.tried.direct", "the host's own address"},
	link.Discovered: {"link.tried.discovered", "a search of the local network"},
	link.IPv6:       {"link.tried.ipv6", "IPv6"},
	link.MappedPort: {"link.tried.mapped-port", "the port on the host's router"},
	link.Punched:    {"link.tried.punched", "a hole punched through both routers"},
	link.Relayed:    {"link.tried.relayed", "the relay"},
}

// failure says what a search that found nobody has tried, and what to do next.
func (s *search) failure() *link.Failure {
	if s.metBusyHost {
		return failureOf(link.Busy)
	}
	headline, advice := s.diagnose()
	lines := []message.Message{headline.message()}
	var tried []string
	for way, state := range s.states {
		if state != link.Unavailable {
			lines = append(lines, triedRoutes[way].message())
			tried = append(tried, triedRoutes[way].english)
		}
	}
	english := headline.english
	if len(tried) > 0 {
		english += " (tried " + strings.Join(tried, ", ") + ")"
	}
	return &link.Failure{Cause: errors.New(english + "; " + advice.english), Lines: append(lines, advice.message())}
}

func (s *search) diagnose() (headline, advice wording) {
	known := s.to.Invite
	headline = unreachable
	if known == nil {
		headline = unknownCode
	}
	for _, trouble := range relayTroubles {
		if errors.Is(s.relayErr, trouble.err) {
			return headline, trouble.advice
		}
	}
	switch {
	case known == nil && s.to.relay == "":
		return headline, adviseCodeIsLocal
	case known == nil:
		return headline, adviseCodeAtRelay
	case s.metWrongHost:
		return wrongHost, adviseNewInvite
	case known.LoopbackOnly():
		return headline, adviseLoopback
	case known.Relay != "":
		return headline, adviseRelay
	case known.Name != "" || slices.ContainsFunc(known.Addresses, func(a invite.Address) bool { return isPublic(a.Addr()) }):
		return headline, adviseSetRelay
	default:
		return headline, adviseLocal
	}
}
