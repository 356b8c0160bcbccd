package client

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"voxelcade/games/kit/link"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/protocol"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/games/sandbox/internal/wire"
	"voxelcade/physics"
	"voxelcade/world"
	"voxelcade/world/live"
	"voxelcade/world/terrain/versions"
)

// questionTicks is the time between one list of questions to the server's archive and the next.
const questionTicks = 6

// remote is a server on another machine. Nothing that it sends is trusted.
type remote struct {
	content *content.Content
	// blind says that the client keeps no blocks, and so foresees nothing.
	blind bool
	ready bool
	ticks int64

	// These are nil before the first welcome, and last through a Resume.
	replica *Replica
	blocks  *live.Remote
	sheets  downloadedSheets
	terrain int

	corrections corrections
	connection
}

// connection is what begins anew with each peer.
type connection struct {
	peer    link.Peer
	failure error
	decoder *wire.UpdateDecoder
	// confirmed is the last update, or nil before the first.
	confirmed   *protocol.Update
	silentTicks int

	outbox     outbox
	prediction prediction
	sights     sights
}

// Connect returns the client of a server on another machine. It is Ready some ticks later.
func Connect(peer link.Peer, c *content.Content) *Client { return connect(peer, c, false) }

// ConnectBlind is Connect for a bot. Its replica has no Blocks and no bodies but creatures, and its player is as the server last said.
func ConnectBlind(peer link.Peer, c *content.Content) *Client { return connect(peer, c, true) }

func connect(peer link.Peer, c *content.Content, blind bool) *Client {
	r := &remote{content: c, blind: blind, sheets: downloadedSheets{byCorner: map[world.Pos]*downloadedSheet{}}}
	r.connection = connection{peer: peer, decoder: wire.NewUpdateDecoder(c)}
	return &Client{server: r, remote: r}
}

// Resume goes on over a new connection to the same server. The replica stands still until that has sent its welcome.
func (c *Client) Resume(peer link.Peer) {
	r := c.remote
	r.peer.Close(link.Replaced)
	r.connection = connection{peer: peer, decoder: wire.NewUpdateDecoder(r.content)}
	// They name slots as they were, and the server may not have carried out the actions before them.
	c.actions = withoutSlotActions(c.actions)
}

func withoutSlotActions(actions []sim.Action) (kept []sim.Action) {
	for _, action := range actions {
		switch action.(type) {
		case sim.SetProfile, sim.Say, sim.NoteHint:
			kept = append(kept, action)
		}
	}
	return kept
}

// SilentTicks returns how long nothing has come from a server on another machine.
func (c *Client) SilentTicks() int {
	if c.remote == nil {
		return 0
	}
	return c.remote.silentTicks
}

// Corrections returns how many metres each of the last few thousand updates has moved the player from where they were foreseen.
func (c *Client) Corrections() []float64 { return c.remote.corrections.metres }

func (r *remote) send(command sim.Command) (taken bool, err error) {
	if err := r.err(); err != nil {
		return false, err
	}
	if !r.ready || r.confirmed == nil {
		return false, nil
	}
	command.SeenTick = r.sights.timeline.seenTick()
	input, taken := r.outbox.add(command, r.confirmed.Acknowledged)
	if taken && !r.blind {
		r.prediction.add(input, r.replica)
	}
	return taken, r.outbox.send(r.peer)
}

func (r *remote) receive() *Replica {
	r.ticks++
	r.silentTicks++
	if r.replica != nil {
		r.replica.clearEvents()
	}
	before := r.confirmed
	if r.failure == nil {
		r.fail(r.readAll())
	}
	if r.confirmed != nil && r.failure == nil {
		r.show(r.confirmed != before)
	}
	if !r.ready {
		return nil
	}
	return r.replica
}

// fail ends the connection if there is an error.
func (r *remote) fail(err error) {
	if err == nil {
		return
	}
	r.failure = err
	reason, known := errors.AsType[link.Reason](err)
	if !known {
		reason = link.Left
	}
	r.peer.Close(reason)
}

func (r *remote) readAll() error {
	if err := r.readLane(link.Ordered, r.readUpdate); err != nil {
		return err
	}
	if err := r.readLane(link.Unreliable, r.readSightings); err != nil {
		return err
	}
	return r.readLane(link.Bulk, r.readAnswers)
}

func (r *remote) readLane(lane link.Lane, read func(frame []byte) error) error {
	for {
		frame, arrived := r.peer.Receive(lane)
		if !arrived {
			return nil
		}
		r.silentTicks = 0
		if err := read(frame); err != nil {
			return err
		}
	}
}

func (r *remote) readUpdate(frame []byte) error {
	update, sightings, err := r.decoder.DecodeFrame(frame)
	if err != nil {
		return err
	}
	if update.Welcome != nil {
		if err := r.welcome(update); err != nil {
			return err
		}
	}
	leaveOutFarChanges(update)
	r.confirmed = update
	r.replica.follow(update)
	r.see(sightings)
	r.sights.holdBack(update.Clock.Ticks, update.Creatures.Events)
	for _, event := range update.Events {
		if event.Player == update.Player.ID && r.prediction.foresaw(&event, update.Acknowledged) {
			continue
		}
		r.sights.tell(r.replica, update, event)
	}
	if !r.blind {
		r.changeBlocks(update)
	}
	return nil
}

// welcome makes the replica, or checks that the server still has the world that it is of.
func (r *remote) welcome(first *protocol.Update) error {
	welcome := first.Welcome
	if r.replica != nil {
		if welcome.Seed != r.replica.Seed || welcome.Terrain != r.terrain {
			return errors.New("the host has opened another world")
		}
		r.sheets.reconnect()
		if !r.blind {
			r.blocks.Reconnect()
			r.replica.AllOutdated = true
		}
		return nil
	}

	var blocks *live.Replica
	if !r.blind {
		generator, err := versions.Open(welcome.Terrain, welcome.Seed, r.content.Blocks.Table)
		if err != nil {
			return fmt.Errorf("the host's world cannot be shown: %w", err)
		}
		r.blocks = live.NewRemote(generator)
		blocks = r.blocks.Replica
	}
	r.terrain = welcome.Terrain
	r.replica = newReplica(r.content, welcome, blocks, &r.sheets)
	return nil
}

// leaveOutFarChanges turns any changes that are far from the player into notices, and forgets what else happened there.
// Whatever is named must be generated, so a server could otherwise keep its client busy with chunks all over the world.
func leaveOutFarChanges(update *protocol.Update) {
	const nearChunks = 6
	own := physics.BlockAt(update.Player.Body.Feet).Key(0)
	isFar := func(at world.Pos) bool {
		k := at.Key(0)
		return max(k.X-own.X, own.X-k.X, k.Y-own.Y, own.Y-k.Y, k.Z-own.Z, own.Z-k.Z) > nearChunks
	}
	noticeIfFar := func(change live.Change) bool {
		if isFar(change.At) {
			update.ChangedChunks = append(update.ChangedChunks, change.At.Key(0))
		}
		return isFar(change.At)
	}
	update.Edits = slices.DeleteFunc(update.Edits, noticeIfFar)
	update.Flowed = slices.DeleteFunc(update.Flowed, noticeIfFar)
	update.Flows = slices.DeleteFunc(update.Flows, func(flow live.Event) bool { return isFar(flow.At) })
}

func (r *remote) changeBlocks(update *protocol.Update) {
	r.blocks.MoveTo(physics.BlockAt(update.Player.Body.Feet))
	for _, change := range update.Edits {
		if guess, guessed := r.prediction.outcome.Blocks[change.At]; !guessed || guess != change {
			r.replica.Edited = append(r.replica.Edited, change.At)
		}
	}
	r.blocks.ApplyAt(update.Clock.Ticks, update.Edits, update.Flowed)
	r.blocks.Notice(update.Clock.Ticks, update.ChangedChunks)
}

func (r *remote) readSightings(datagram []byte) error {
	sightings, err := r.decoder.DecodeDatagram(datagram)
	if err == nil && r.confirmed != nil {
		r.see(sightings)
	}
	return err
}

func (r *remote) see(sightings *protocol.Sightings) {
	if r.blind {
		*sightings = protocol.Sightings{Tick: sightings.Tick, Creatures: sightings.Creatures}
	}
	r.sights.add(sightings)
}

func (r *remote) readAnswers(frame []byte) error {
	answers, err := wire.DecodeAnswers(frame)
	if err != nil {
		return err
	}
	if r.confirmed == nil || r.blind {
		return fmt.Errorf("%w: an answer to no question", link.Nonsense)
	}
	for _, sheet := range answers.Sheets {
		changed := r.sheets.take(sheet)
		if changed {
			r.replica.MapVersion++
		}
	}
	for _, answer := range answers.Chunks {
		if err := r.blocks.Take(answer); err != nil {
			return err
		}
	}
	return nil
}

// show brings the replica to the present, once all that has come has been read.
func (r *remote) show(updated bool) {
	replica := r.replica
	r.sights.advance(replica, &r.confirmed.Clock)
	if updated || !r.blind {
		r.sights.show(replica)
	}
	if r.blind {
		replica.Player = r.confirmed.Player
		r.ready = true
		return
	}

	if r.ticks%questionTicks == 0 || r.confirmed.Welcome != nil {
		r.ask()
	}
	replica.Outdated = append(replica.Outdated, r.blocks.TakeNews()...)
	r.ready = r.ready || r.blocks.CanStand()
	if updated {
		r.prediction.correct(r.confirmed, replica, &r.corrections)
	}
	r.prediction.show(r.confirmed, replica)
}

func (r *remote) ask() {
	questions := protocol.Questions{Chunks: r.blocks.Questions(), Sheets: r.sheets.questions()}
	if len(questions.Chunks)+len(questions.Sheets) > 0 {
		// A peer that fails is closed, which Err reports.
		_ = r.peer.Send(link.Bulk, wire.EncodeQuestions(questions))
	}
}

func (r *remote) sent() uint64 { return r.outbox.sequence }

func (r *remote) err() error { return cmp.Or(r.failure, r.peer.Err()) }

func (r *remote) close() {
	_ = r.outbox.flush(r.peer)
	r.peer.Close(link.Left)
}
