package planet

import (
	"voxelcade/games/internal/particles"
	"voxelcade/games/planet/internal/history"
	"voxelcade/games/planet/internal/matter"
	"voxelcade/games/planet/internal/sim"
	"voxelcade/render/draw"
)

// archiveFrames is enough for every keyframe that a history can reach.
const archiveFrames = history.SpanTicks/history.KeyframeTicks + 2

// archivedEffects is the particles and lights at the tick of one keyframe.
type archivedEffects struct {
	tick      int
	particles particles.List[particleLook]
	lights    particles.List[draw.Flash]
}

// effectsArchive lets fire and dust be rewound with the planet. It is a ring, whose memory is used again and again.
type effectsArchive [archiveFrames]archivedEffects

func (a *effectsArchive) frameAt(tick int) *archivedEffects {
	return &a[tick/history.KeyframeTicks%archiveFrames]
}

// save does nothing between keyframes.
func (a *effectsArchive) save(ps *particleSystem, tick int) {
	if tick%history.KeyframeTicks != 0 {
		return
	}
	frame := a.frameAt(tick)
	if cap(frame.particles) < len(ps.particles) {
		frame.particles = make(particles.List[particleLook], 0, particles.MaxCount)
	}
	frame.tick = tick
	frame.particles = append(frame.particles[:0], ps.particles...)
	frame.lights = append(frame.lights[:0], ps.lights...)
}

// restore takes the last keyframe up to a tick, and lets it run on to there.
func (a *effectsArchive) restore(ps *particleSystem, tick int) {
	frame := a.frameAt(tick)
	if frame.tick != tick-tick%history.KeyframeTicks {
		return
	}
	ps.particles = append(ps.particles[:0], frame.particles...)
	ps.lights = append(ps.lights[:0], frame.lights...)
	for range tick - frame.tick {
		ps.advance()
	}
}

// showRestored changes to another moment of the same planet.
func (v *view) showRestored(space *sim.Space) {
	if v.space != nil {
		v.meshes.handOver(v.space, space)
	}
	ticksSinceArrival := v.ticksSinceArrival
	v.setSpace(space)
	v.ticksSinceArrival = ticksSinceArrival
	v.archive.restore(&v.effects.particleSystem, space.Ticks)
}

// handOver gives the meshes of each piece to the one of the same rank at another moment,
// so that only the chunks that differ are meshed again.
func (c *meshCache) handOver(from, to *sim.Space) {
	for rank := range min(len(from.Pieces), len(to.Pieces)) {
		meshed := c.bodies[from.Pieces[rank].Body]
		if meshed == nil {
			continue
		}
		delete(c.bodies, from.Pieces[rank].Body)
		c.bodies[to.Pieces[rank].Body] = meshed
		meshed.adoptAlikeChunks(to.Pieces[rank].Body)
	}
}

// adoptAlikeChunks points each slot that is up to date at another body's chunk, if that has the very same voxels.
func (m *meshedBody) adoptAlikeChunks(body *matter.Body) {
	for i := range m.slots {
		slot := &m.slots[i]
		key := m.keyOf(i)
		chunk := body.Chunk(int(key.X), int(key.Y), int(key.Z))
		if chunk == nil || slot.chunk == nil || slot.voxelVersion != slot.chunk.VoxelVersion || !chunk.SharesVoxelsWith(slot.chunk) {
			continue
		}
		sameCells := slot.cellVersion == slot.chunk.CellVersion && chunk.Cells == slot.chunk.Cells
		slot.chunk = chunk
		slot.voxelVersion = chunk.VoxelVersion
		slot.borderVersions = chunk.BorderVersions
		slot.cellVersion = chunk.CellVersion
		if !sameCells {
			slot.cellVersion--
		}
	}
}
