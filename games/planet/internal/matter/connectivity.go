package matter

import (
	"math/bits"
	"slices"

	"voxelcade/world"
)

// Connectivity is found in three steps, each by joining the units of the one before:
//
//   - A run is an unbroken line of voxels in a row.
//   - A part is runs that hold together within one chunk. A chunk keeps its parts until it changes.
//   - A piece is parts that hold together across the faces of chunks.

// parts is the connected components of one chunk.
type parts struct {
	valid bool
	// sizes holds the voxels in each part.
	sizes []int
	// partOfRun and firstRunOfRow are filled only if there are several parts.
	partOfRun     []uint16
	firstRunOfRow []uint16
	// contacts holds, for each axis, which parts touch those of the next chunk.
	contacts      [3][]contact
	contactsValid [3]bool
	// firstInBody is the number of the first part among all of the body's, during a Split.
	firstInBody int `state:"scratch"`
}

// contact is a part of one chunk that touches a part of the next.
type contact struct{ own, next uint16 }

// clone leaves the contacts out, as the copy will have other neighbours.
func (p *parts) clone() parts {
	return parts{
		valid:         p.valid,
		sizes:         slices.Clone(p.sizes),
		partOfRun:     slices.Clone(p.partOfRun),
		firstRunOfRow: slices.Clone(p.firstRunOfRow),
	}
}

func lowestBit(row uint32) uint32 { return row & -row }

// lowestRun returns the bits of a row's first run. Adding the lowest bit carries through exactly that run.
func lowestRun(row uint32) uint32 { return row &^ (row + lowestBit(row)) }

// runStarts returns the first bit of each run of a row.
func runStarts(row uint32) uint32 { return row &^ (row << 1) }

// runHolding returns which run of a row, from 0, holds a bit.
func runHolding(row, bit uint32) int32 {
	upToBit := bit<<1 - 1
	return int32(bits.OnesCount32(runStarts(row)&upToBit) - 1)
}

// findParts labels the chunk's runs. The sets are scratch memory.
func (c *Chunk) findParts(runs *disjointSets) {
	p := &c.parts
	p.valid = true
	p.sizes = append(p.sizes[:0], c.VoxelCount)
	if c.VoxelCount == world.ChunkVolume {
		return
	}
	c.fitBounds()
	var firstRunOfRow [rowsPerChunk]uint16
	c.joinRuns(runs, &firstRunOfRow)
	partCount := runs.number()
	if partCount == 1 {
		return
	}

	p.sizes = append(p.sizes[:0], make([]int, partCount)...)
	p.firstRunOfRow = append(p.firstRunOfRow[:0], firstRunOfRow[:]...)
	p.partOfRun = p.partOfRun[:0]
	for index := range rowsPerChunk {
		for rest := c.row(index); rest != 0; rest &^= lowestRun(rest) {
			part := (*runs)[len(p.partOfRun)]
			p.partOfRun = append(p.partOfRun, uint16(part))
			p.sizes[part] += bits.OnesCount32(lowestRun(rest))
		}
	}
}

// joinRuns makes a set of each run, and joins it to those that it touches in the rows before it in z and in y.
func (c *Chunk) joinRuns(runs *disjointSets, firstRunOfRow *[rowsPerChunk]uint16) {
	*runs = (*runs)[:0]
	for index := range rowsPerChunk {
		row := c.row(index)
		firstRunOfRow[index] = uint16(len(*runs))
		if row == 0 {
			continue
		}
		runs.grow(bits.OnesCount32(runStarts(row)))
		joinTo := func(earlier int) {
			earlierRow := c.row(earlier)
			for overlaps := runStarts(row & earlierRow); overlaps != 0; overlaps &= overlaps - 1 {
				bit := lowestBit(overlaps)
				run := int32(firstRunOfRow[index]) + runHolding(row, bit)
				earlierRun := int32(firstRunOfRow[earlier]) + runHolding(earlierRow, bit)
				runs.union(run, earlierRun)
			}
		}
		y, z := rowPosition(index)
		if z > 0 {
			joinTo(rowIndex(y, z-1))
		}
		if y > 0 {
			joinTo(rowIndex(y-1, z))
		}
	}
}

// partHolding returns the part of one voxel, given as the index of its row and its bit.
func (c *Chunk) partHolding(index int, bit uint32) uint16 {
	if len(c.parts.sizes) == 1 {
		return 0
	}
	return c.parts.partOfRun[int32(c.parts.firstRunOfRow[index])+runHolding(c.row(index), bit)]
}

// findContacts notes which parts touch those of the next chunk along an axis.
func (c *Chunk) findContacts(next *Chunk, axis int) {
	contacts := c.parts.contacts[axis][:0]
	switch axis {
	case 0:
		contacts = c.appendContactsOfRowEnds(contacts, next)
	case 1:
		for z := range world.ChunkSize {
			contacts = c.appendContactsOfRows(contacts, next, rowIndex(lastInChunk, z), rowIndex(0, z))
		}
	case 2:
		for y := range world.ChunkSize {
			contacts = c.appendContactsOfRows(contacts, next, rowIndex(y, lastInChunk), rowIndex(y, 0))
		}
	}
	c.parts.contacts[axis] = contacts
	c.parts.contactsValid[axis] = true
}

// appendContactsOfRowEnds finds where the last voxel of a row meets the first of the same row in the next chunk.
func (c *Chunk) appendContactsOfRowEnds(contacts []contact, next *Chunk) []contact {
	onlyOnePossible := len(c.parts.sizes) == 1 && len(next.parts.sizes) == 1
	for index := range rowsPerChunk {
		if c.row(index)>>lastInChunk&next.row(index) == 0 {
			continue
		}
		contacts = appendContact(contacts, contact{c.partHolding(index, 1<<lastInChunk), next.partHolding(index, 1)})
		if onlyOnePossible {
			break
		}
	}
	return contacts
}

// appendContactsOfRows finds where a row lies along one of the next chunk.
func (c *Chunk) appendContactsOfRows(contacts []contact, next *Chunk, ownRow, nextRow int) []contact {
	for overlaps := runStarts(c.row(ownRow) & next.row(nextRow)); overlaps != 0; overlaps &= overlaps - 1 {
		bit := lowestBit(overlaps)
		contacts = appendContact(contacts, contact{c.partHolding(ownRow, bit), next.partHolding(nextRow, bit)})
	}
	return contacts
}

// appendContact leaves out a repeat of the last contact, which most are. Other repeats do no harm.
func appendContact(contacts []contact, found contact) []contact {
	if len(contacts) > 0 && contacts[len(contacts)-1] == found {
		return contacts
	}
	return append(contacts, found)
}

// forgetContacts forgets how a chunk touches its six neighbours.
func (b *Body) forgetContacts(c *Chunk) {
	for axis := range 3 {
		c.parts.contactsValid[axis] = false
		if previous := b.neighbour(c, axis, -1); previous != nil {
			previous.parts.contactsValid[axis] = false
		}
	}
}

// findPieces returns the voxels in each piece of the body. Afterwards pieceOf answers, until the body changes.
func (b *Body) findPieces() (sizes []int) {
	b.prune()
	b.partSets = b.partSets[:0]
	for _, c := range b.chunks {
		if !c.parts.valid {
			c.findParts(&b.runSets)
			b.forgetContacts(c)
		}
		c.parts.firstInBody = len(b.partSets)
		b.partSets.grow(len(c.parts.sizes))
	}
	for _, c := range b.chunks {
		b.joinToNextChunks(c)
	}
	sizes = make([]int, b.partSets.number())
	for _, c := range b.chunks {
		for part, size := range c.parts.sizes {
			sizes[b.pieceOf(c, part)] += size
		}
	}
	return sizes
}

func (b *Body) joinToNextChunks(c *Chunk) {
	for axis := range 3 {
		next := b.neighbour(c, axis, 1)
		if next == nil {
			continue
		}
		if !c.parts.contactsValid[axis] {
			c.findContacts(next, axis)
		}
		for _, touching := range c.parts.contacts[axis] {
			b.partSets.union(int32(c.parts.firstInBody)+int32(touching.own), int32(next.parts.firstInBody)+int32(touching.next))
		}
	}
}

func (b *Body) pieceOf(c *Chunk, part int) int32 { return b.partSets[c.parts.firstInBody+part] }
