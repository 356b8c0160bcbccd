package wire

import (
	"slices"

	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/games/sandbox/internal/protocol"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/world/weather"
)

// sections divides the part of an update that says how things stand. A frame holds only the bytes in which a section differs
// from the last frame's, so each keeps together what changes together, with whatever may change its length at the end.
var sections = [...]func(*coder, *protocol.Update){
	codeProgress,
	func(c *coder, u *protocol.Update) { codeBody(c, &u.Player.Body) },
	func(c *coder, u *protocol.Update) { codeVitals(c, &u.Player.Vitals) },
	func(c *coder, u *protocol.Update) { codeHands(c, &u.Player.Hands) },
	func(c *coder, u *protocol.Update) { codeActivity(c, &u.Player) },
	func(c *coder, u *protocol.Update) { codeInventory(c, &u.Player.Inventory) },
	func(c *coder, u *protocol.Update) { codeSurroundings(c, &u.Player.Near) },
	func(c *coder, u *protocol.Update) { codeMemories(c, &u.Player) },
	func(c *coder, u *protocol.Update) {
		codeRules(c, &u.Rules)
		choice(c, &u.Weather, weather.Kinds)
	},
	func(c *coder, u *protocol.Update) { codeInvasion(c, &u.Creatures.Invasion) },
	func(c *coder, u *protocol.Update) { list(c, &u.Fuses, maxListed, codeFuse) },
	partySection: func(c *coder, u *protocol.Update) { list(c, &u.Party, protocol.MaxPlayers, codeMember) },
}

// partySection is the last. It is long and seldom changes, so it is encoded only when it has.
const partySection = 11

// maxSectionBytes is more than any section can come to.
const maxSectionBytes = 1 << 20

func codeProgress(c *coder, u *protocol.Update) {
	const latestHour = 1 << 32
	c.exact(&u.Clock.HoursPerTick, 0, 1)
	c.exact(&u.Clock.Hours, -24, latestHour)
	ranged(c, &u.Clock.Ticks, 0, latestTick-1)
	ranged(c, &u.Acknowledged, 0, latestTick-1)
}

func codeRules(c *coder, rules *sim.Rules) {
	const mostPerCent = 1000
	ranged(c, &rules.Damage, 0, mostPerCent)
	ranged(c, &rules.Appetite, 0, mostPerCent)
	ranged(c, &rules.Digging, 1, mostPerCent)
	ranged(c, &rules.DayMinutes, 1, longestTicks)
	c.flags(&rules.FriendlyFire)
}

func codeInvasion(c *coder, invasion *creatures.Invasion) {
	const mostCracks, crackSteps = 64, 63
	c.exact(&invasion.IdolHealth, 0, 1)
	codeTicks(c, &invasion.WaitTicks)
	ranged(c, &invasion.InvadersLeft, 0, maxListed)
	ranged(c, &invasion.Wave, 0, len(c.content.Invasion.Waves))
	codePlace(c, &invasion.Idol)
	list(c, &invasion.Cracks, mostCracks, func(c *coder, crack *creatures.Crack) {
		codePlace(c, &crack.At)
		c.share(&crack.Progress, crackSteps)
	})
}

func codeFuse(c *coder, fuse *sim.Fuse) {
	codePlace(c, &fuse.At)
	ranged(c, &fuse.Ticks, -longestTicks/2, longestTicks/2)
	natural(c, &fuse.Reach, maxListed)
}

func codeMember(c *coder, member *protocol.Member) {
	const longestPingMillis = 1<<12 - 1
	id(c, &member.ID)
	codeProfile(c, &member.Profile)
	codeFixedPlace(c, &member.At)
	ranged(c, &member.PingMillis, 0, longestPingMillis)
	c.flags(&member.Visitor, &member.Away, &member.Dead, &member.Downed, &member.Asleep)
}

// writeDifference writes the length of some bytes, and the runs in which they differ from older ones.
// Those count as followed by zeros.
func writeDifference(c *coder, old, data []byte) {
	isSame := func(i int) bool { return i < len(old) && data[i] == old[i] || i >= len(old) && data[i] == 0 }
	if c.when(len(data) != len(old)) {
		natural(c, new(len(data)), maxSectionBytes)
	}
	for end := 0; ; {
		start := end
		for start < len(data) && isSame(start) {
			start++
		}
		if !c.when(start < len(data)) {
			return
		}
		natural(c, new(start-end), maxSectionBytes)
		end = start
		for end < len(data) && !isSame(end) {
			end++
		}
		c.bytes(new(data[start:end]), maxSectionBytes)
	}
}

// readDifference returns the bytes that writeDifference was given.
func readDifference(c *coder, old []byte) []byte {
	length := len(old)
	if c.when(false) {
		natural(c, &length, maxSectionBytes)
	}
	data := slices.Clone(old[:min(len(old), length)])
	data = append(data, make([]byte, length-len(data))...)
	for rest := data; c.when(false); {
		var same int
		natural(c, &same, len(rest))
		rest = rest[same:]
		var run []byte
		c.bytes(&run, len(rest))
		rest = rest[copy(rest, run):]
	}
	return data
}
