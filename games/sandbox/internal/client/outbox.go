package client

import (
	"voxelcade/games/kit/link"
	"voxelcade/games/sandbox/internal/protocol"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/games/sandbox/internal/wire"
)

const (
	// A datagram leaves every datagramTicks with the last repeatedInputs, so each input is in several.
	datagramTicks  = 2
	repeatedInputs = 8
	// Each also goes once in the ordered lane, in a frame of at most orderedInputs, in case all those are lost.
	orderedInputs = 8
)

// outbox numbers and sends the inputs for a server on another machine.
type outbox struct {
	sequence uint64
	// recent holds the last inputs. The last unsent of them have not gone in the ordered lane.
	recent []protocol.Input
	unsent int
	// isNew says that the last input has not been in a datagram.
	isNew bool
}

// add takes a command, unless the server has fallen too far behind.
func (o *outbox) add(command sim.Command, acknowledged uint64) (input protocol.Input, taken bool) {
	if o.sequence >= acknowledged+protocol.MaxUnacknowledged {
		return input, false
	}
	o.sequence++
	input = protocol.Input{Sequence: o.sequence, Command: command}
	o.recent = append(o.recent[max(len(o.recent)-repeatedInputs+1, 0):], input)
	o.unsent++
	o.isNew = true
	return input, true
}

// send sends what is due in this tick.
func (o *outbox) send(peer link.Peer) error {
	if !o.isNew {
		return o.flush(peer)
	}
	o.isNew = false
	// Actions may be too long for a datagram.
	hasActions := len(o.recent[len(o.recent)-1].Command.Actions) > 0
	if hasActions || o.unsent == orderedInputs {
		if err := o.flush(peer); err != nil {
			return err
		}
	}
	if o.sequence%datagramTicks != 0 {
		return nil
	}
	datagram := wire.EncodeInputs(o.recent)
	if len(datagram) > link.MaxDatagram {
		return o.flush(peer)
	}
	return peer.Send(link.Unreliable, datagram)
}

// flush sends in the ordered lane whatever has not gone there.
func (o *outbox) flush(peer link.Peer) error {
	if o.unsent == 0 {
		return nil
	}
	frame := wire.EncodeInputs(o.recent[len(o.recent)-o.unsent:])
	o.unsent = 0
	return peer.Send(link.Ordered, frame)
}
