package wire

import (
	"bytes"
	"cmp"
	"errors"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/link"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/games/sandbox/internal/protocol"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/physics"
	"voxelcade/world"
)

const (
	// usualDatagramBytes is what a datagram keeps to, but for the bodies that matter most: creatures that are close
	// and hostile, missiles, and the closestPlayers.
	usualDatagramBytes = 160
	closestPlayers     = 6
	// longestMotionBytes is more than one body takes in a datagram.
	longestMotionBytes = 64

	maxEvents = 512
	maxHints  = 256
)

// The kinds of body, as a datagram numbers them.
const (
	playerNumber = iota
	creatureNumber
	dropNumber
	missileNumber
	kindCount
)

// ErrOtherContent says that a server's blocks, items or creatures are not this program's.
var ErrOtherContent = errors.New("the host's Wilds has other blocks, items or creatures than this one")

// UpdateEncoder encodes the updates for one client. Each frame builds on the last, so all must arrive, in order.
type UpdateEncoder struct {
	content  *content.Content
	scratch  *coder
	sections [len(sections)][]byte
	party    []protocol.Member

	players   bodyWriter[protocol.OtherPlayer]
	creatures bodyWriter[creatures.Creature]
	drops     bodyWriter[sim.Drop]
	missiles  bodyWriter[creatures.Missile]

	// updates counts those so far. The rest is about the one that is being encoded.
	updates int
	origin  mgl64.Vec3
	due     []dueBody
}

// NewUpdateEncoder returns one for a new connection.
func NewUpdateEncoder(c *content.Content) *UpdateEncoder {
	return &UpdateEncoder{
		content:   c,
		scratch:   newWriter(c),
		players:   newBodyWriter(&playerKind, playerNumber),
		creatures: newBodyWriter(&creatureKind, creatureNumber),
		drops:     newBodyWriter(&dropKind, dropNumber),
		missiles:  newBodyWriter(&missileKind, missileNumber),
	}
}

// Encode returns a frame for the ordered lane, and a datagram unless no body is due.
// It keeps the update's Party, which must never change, and nothing else.
func (e *UpdateEncoder) Encode(update *protocol.Update) (frame, datagram []byte) {
	const usualFrameBytes = 128
	e.updates++
	e.origin = cornerOf(physics.BlockAt(update.Player.Body.Feet))
	e.due = e.due[:0]
	e.scratch.tick = update.Clock.Ticks

	c := &coder{content: e.content, data: make([]byte, 0, usualFrameBytes), tick: update.Clock.Ticks}
	if e.updates == 1 {
		c.bits(e.content.Digest(), 64)
		codeWelcome(c, update.Welcome)
	}
	e.writeSections(c, update)
	c.lastPlace = physics.BlockAt(e.origin)
	codeNews(c, update)
	e.players.write(e, c, update.Others)
	e.creatures.write(e, c, update.Creatures.Crowd)
	e.drops.write(e, c, update.Drops)
	e.missiles.write(e, c, update.Creatures.Missiles)
	return c.data, e.writeDatagram(update.Clock.Ticks)
}

func (e *UpdateEncoder) writeSections(c *coder, update *protocol.Update) {
	isSameParty := len(e.party) > 0 && len(e.party) == len(update.Party) && &e.party[0] == &update.Party[0]
	e.party = update.Party
	for i, code := range sections {
		if i == partySection && isSameParty {
			c.when(false)
			continue
		}
		e.scratch.reset()
		code(e.scratch, update)
		if c.when(!bytes.Equal(e.scratch.data, e.sections[i])) {
			writeDifference(c, e.sections[i], e.scratch.data)
			e.sections[i] = append(e.sections[i][:0], e.scratch.data...)
		}
	}
}

// writeDatagram sends the bodies that have waited longest for their distance, as far as there is room.
func (e *UpdateEncoder) writeDatagram(tick int64) []byte {
	if len(e.due) == 0 {
		return nil
	}
	c := &coder{content: e.content, data: make([]byte, 0, usualDatagramBytes+longestMotionBytes)}
	codeDatagramHeader(c, &tick, new(physics.BlockAt(e.origin)))
	e.spareCrowd()
	slices.SortStableFunc(e.due, func(a, b dueBody) int { return cmp.Compare(b.priority(), a.priority()) })
	for _, body := range e.due {
		room := usualDatagramBytes
		if body.isUrgent {
			room = link.MaxDatagram - longestMotionBytes
		}
		if len(c.data) >= room {
			continue
		}
		c.when(true)
		choice(c, &body.kind, kindCount)
		codeHandle(c, &body.handle)
		body.writeMotion(c, e.origin)
		body.waited = 0
		body.sendsLeft = max(body.sendsLeft-1, 0)
	}
	c.when(false)
	return c.data
}

// spareCrowd leaves only the closest players urgent, so that a crowd costs little more than a party.
func (e *UpdateEncoder) spareCrowd() {
	var urgent []*dueBody
	for i := range e.due {
		if body := &e.due[i]; body.isUrgent && body.kind == playerNumber {
			urgent = append(urgent, body)
		}
	}
	if len(urgent) <= closestPlayers {
		return
	}
	slices.SortStableFunc(urgent, func(a, b *dueBody) int { return cmp.Compare(a.metres, b.metres) })
	for _, body := range urgent[closestPlayers:] {
		body.isUrgent = false
	}
}

func codeDatagramHeader(c *coder, tick *int64, origin *world.Pos) {
	ranged(c, tick, 0, latestTick-1)
	codePlace(c, origin)
	c.tick = *tick
}

func codeWelcome(c *coder, welcome *protocol.Welcome) {
	ranged(c, &welcome.Seed, math.MinInt64, math.MaxInt64)
	natural(c, &welcome.Terrain, maxListed)
	codePlace(c, &welcome.Origin)
	list(c, &welcome.HintsGiven, maxHints, codeID)
}

// codeNews codes the part of an update that says what has happened since the last.
func codeNews(c *coder, u *protocol.Update) {
	c.party = u.Party[:min(len(u.Party), protocol.MaxPlayers)]
	list(c, &u.Edits, protocol.MaxChanges, codeChange)
	list(c, &u.Flowed, protocol.MaxChanges, codeChange)
	list(c, &u.Flows, protocol.MaxChanges, codeFlow)
	list(c, &u.Events, maxEvents, codeEvent)
	list(c, &u.Creatures.Events, maxEvents, codeCreatureEvent)
	list(c, &u.ChangedSheets, maxListed, codePlace)
	list(c, &u.ChangedChunks, protocol.MaxChanges, func(c *coder, k *world.Key) {
		codeChunk(c, k)
		if k.Level != 0 {
			c.refuse("a coarse chunk has changed by itself")
		}
	})
}

// UpdateDecoder decodes what one UpdateEncoder encodes. After an error it is of no more use.
type UpdateDecoder struct {
	content  *content.Content
	welcomed bool
	sections [len(sections)][]byte
	// state is what the sections hold.
	state protocol.Update

	players   bodyReader[protocol.OtherPlayer]
	creatures bodyReader[creatures.Creature]
	drops     bodyReader[sim.Drop]
	missiles  bodyReader[creatures.Missile]
}

// NewUpdateDecoder returns one for a new connection.
func NewUpdateDecoder(c *content.Content) *UpdateDecoder {
	return &UpdateDecoder{
		content:   c,
		players:   newBodyReader(&playerKind),
		creatures: newBodyReader(&creatureKind),
		drops:     newBodyReader(&dropKind),
		missiles:  newBodyReader(&missileKind),
	}
}

// DecodeFrame returns an update without its bodies, and those of them that have come, gone or become something else.
// Updates share the slices that have not changed, so the caller must not change them.
func (d *UpdateDecoder) DecodeFrame(frame []byte) (*protocol.Update, *protocol.Sightings, error) {
	c := newReader(d.content, frame)
	var welcome *protocol.Welcome
	if !d.welcomed {
		digest := c.bits(0, 64)
		if c.err == nil && digest != d.content.Digest() {
			return nil, nil, ErrOtherContent
		}
		welcome = new(protocol.Welcome)
		codeWelcome(c, welcome)
	}
	lastTick := d.state.Clock.Ticks
	if err := d.readSections(c); err != nil {
		return nil, nil, err
	}
	d.welcomed = true
	update := d.state
	update.Welcome = welcome
	if update.Clock.Ticks < lastTick {
		c.refuse("time has gone back")
	}

	c.tick = update.Clock.Ticks
	c.lastPlace = physics.BlockAt(update.Player.Body.Feet)
	origin := cornerOf(c.lastPlace)
	codeNews(c, &update)
	sightings := &protocol.Sightings{Tick: c.tick}
	d.players.read(c, origin, &sightings.Others)
	d.creatures.read(c, origin, &sightings.Creatures)
	d.drops.read(c, origin, &sightings.Drops)
	d.missiles.read(c, origin, &sightings.Missiles)
	return &update, sightings, c.finish()
}

func (d *UpdateDecoder) readSections(c *coder) error {
	for i, code := range sections {
		changed := c.when(false)
		if changed {
			d.sections[i] = readDifference(c, d.sections[i])
		}
		// The first frame must have every section.
		if !changed && d.welcomed {
			continue
		}
		section := newReader(d.content, d.sections[i])
		code(section, &d.state)
		if err := cmp.Or(c.err, section.finish()); err != nil {
			return err
		}
	}
	return c.err
}

// DecodeDatagram returns the bodies that a datagram tells of.
func (d *UpdateDecoder) DecodeDatagram(datagram []byte) (*protocol.Sightings, error) {
	c := newReader(d.content, datagram)
	sightings := new(protocol.Sightings)
	var at world.Pos
	codeDatagramHeader(c, &sightings.Tick, &at)
	origin := cornerOf(at)
	for c.when(false) {
		var kind int
		choice(c, &kind, kindCount)
		var handle uint64
		codeHandle(c, &handle)
		switch kind {
		case playerNumber:
			d.players.readMotion(c, handle, origin, &sightings.Others)
		case creatureNumber:
			d.creatures.readMotion(c, handle, origin, &sightings.Creatures)
		case dropNumber:
			d.drops.readMotion(c, handle, origin, &sightings.Drops)
		case missileNumber:
			d.missiles.readMotion(c, handle, origin, &sightings.Missiles)
		}
	}
	return sightings, c.finish()
}
