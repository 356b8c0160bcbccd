package sim

import (
	"math"
	"slices"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/games/sandbox/internal/movement"
)

// downedSeconds is how long a player can be helped up after each fall in a row. The fall after the last of these kills.
var downedSeconds = [...]int{45, 25, 12}

const (
	// A player is downed if a friend stands within rescueMetres, and dies once none is left within abandonedMetres.
	rescueMetres    = 128
	abandonedMetres = 192
	// A wound of crushingDamage leaves no time for help.
	crushingDamage = 2 * Full
	// Each point of a wound takes bleedTicksPerPoint from a downed player's time.
	bleedTicksPerPoint = 12
	// Falls stop counting as a row after recoveryTicks without a wound, once no enemy is near.
	recoveryTicks = 120 * games.TickRate
)

const (
	// HelpTicks is how long it takes to help a friend up.
	HelpTicks = 3 * games.TickRate
	// helpReach is in metres, from the helper's waist. A friend within helpAnyWayMetres need not be faced.
	helpReach        = 2.8
	helpAnyWayMetres = 0.7
	// helpCosine is that of the widest angle from straight ahead at which a friend is faced.
	helpCosine = 0.6
	// A wound stops a helper for helpFlinchTicks.
	helpFlinchTicks = games.TickRate / 2
	helpedUpHealth  = 20
	// LyingHeight is that of the middle of a downed player, in metres above their feet.
	LyingHeight = 0.35
)

// DownedShare returns how much of their time a downed player has left, from 1 to 0.
func (v *Vitals) DownedShare() float64 {
	fall := min(max(v.Falls-1, 0), len(downedSeconds)-1)
	return min(float64(v.DownedTicks)/float64(downedSeconds[fall]*games.TickRate), 1)
}

// OnLastFall reports whether the player has been downed so often that the next time kills them.
func (v *Vitals) OnLastFall() bool { return v.Falls >= len(downedSeconds) }

// Standing reports whether the player is neither dead nor downed.
func (v *Vitals) Standing() bool { return !v.Dead() && !v.Downed() }

// GiveUp lets a downed player die without waiting for help.
type GiveUp struct{}

func (GiveUp) apply(p *Player) { p.dieIfDowned() }

// mayWhileDowned reports whether an action is one of the few that take no hands.
func mayWhileDowned(action Action) bool {
	switch action.(type) {
	case Say, Point, SetProfile, GiveUp, NoteHint:
		return true
	}
	return false
}

// whileDowned returns the part of some controls that a downed player still has: looking about and crawling.
func (c Controls) whileDowned() Controls {
	return Controls{Turn: c.Turn, Move: movement.Input{Ahead: c.Move.Ahead, Aside: c.Move.Aside}}
}

// fall follows a wound that has left the player with no health. It downs them if a friend could help, and otherwise kills them.
func (p *Player) fall(cause Fate, damage float64) {
	vitals := &p.Vitals
	switch {
	case p.isBeyondHelp(damage):
		p.die(cause)
	case vitals.Downed():
		vitals.DownedTicks -= int(math.Ceil(damage * bleedTicksPerPoint))
		if vitals.DownedTicks <= 0 {
			p.die(cause)
		}
	case !vitals.OnLastFall() && slices.ContainsFunc(p.world.Players, p.couldBeRescuedBy):
		p.goDown(cause)
	default:
		p.die(cause)
	}
}

// isBeyondHelp reports whether the player has been crushed, has drowned or is in lava.
func (p *Player) isBeyondHelp(damage float64) bool {
	return damage >= crushingDamage || p.Vitals.Breath == 0 || p.world.hazardsIn(p.Body.Box()).lava
}

func (p *Player) couldBeRescuedBy(friend *Player) bool {
	return !friend.Away && p.hasHelperIn(friend, rescueMetres)
}

// stillHopesFor also counts a friend whose client has gone silent, since they may be back in a moment.
func (p *Player) stillHopesFor(friend *Player) bool { return p.hasHelperIn(friend, abandonedMetres) }

func (p *Player) hasHelperIn(friend *Player, metres float64) bool {
	return friend != p && friend.Vitals.Standing() && !friend.Visitor && friend.Body.Feet.Sub(p.Body.Feet).Len() <= metres
}

func (p *Player) goDown(cause Fate) {
	p.closeScreen()
	p.downedBy = cause
	p.Vitals.DownedTicks = downedSeconds[p.Vitals.Falls] * games.TickRate
	p.Vitals.Falls++
	p.Hands = Hands{Slot: p.Selected}
	p.controls = Controls{}
	p.emit(Event{Kind: Downed, Name: p.Profile.Name, At: p.Body.Feet})
}

// dieIfDowned ends a downed player's wait. The cause of their fall is not saved, so one who was loaded downed has bled out.
func (p *Player) dieIfDowned() {
	if !p.Vitals.Downed() {
		return
	}
	if p.downedBy.Key == "" {
		p.downedBy = fate("fate.bled-out")
	}
	p.die(p.downedBy)
}

// tickDowned is one tick of bleeding and of being helped up.
func (w *World) tickDowned() {
	for _, p := range w.Players {
		p.forgetOldFalls()
		if p.Vitals.Downed() {
			p.waitForHelp()
		}
	}
	for _, p := range w.Players {
		p.findFallenFriend()
	}
}

func (p *Player) forgetOldFalls() {
	w := p.world
	rested := p.Vitals.Falls > 0 && p.Vitals.TicksSinceHurt > recoveryTicks
	if rested && !p.Threatened(w.Creatures.Crowd, &w.Creatures.Invasion) {
		p.Vitals.Falls = 0
	}
}

// waitForHelp holds the player's time while a friend is helping, and otherwise runs it down.
func (p *Player) waitForHelp() {
	vitals := &p.Vitals
	if helper := p.findHelper(); helper != nil {
		vitals.HelpProgress += 1.0 / HelpTicks
		if vitals.HelpProgress >= 1 {
			p.getUp(helper)
		}
		return
	}
	vitals.HelpProgress = max(vitals.HelpProgress-1.0/HelpTicks, 0)
	if vitals.DownedTicks == 1 || !slices.ContainsFunc(p.world.Players, p.stillHopesFor) {
		p.dieIfDowned()
		return
	}
	vitals.DownedTicks--
}

func (p *Player) findHelper() *Player {
	for _, friend := range p.world.Players {
		steady := friend.Creative || friend.Vitals.TicksSinceHurt > helpFlinchTicks
		if friend.Hands.Helping && friend.Hands.FallenFriend == p.ID && steady {
			return friend
		}
	}
	return nil
}

func (p *Player) getUp(helper *Player) {
	vitals := &p.Vitals
	vitals.Health = helpedUpHealth
	vitals.DownedTicks = 0
	vitals.HelpProgress = 0
	vitals.TicksSinceHurt = 0
	p.downedBy = Fate{}
	p.emit(Event{Kind: HelpedUp, Name: p.Profile.Name, Text: helper.Profile.Name, At: p.Body.Feet})
}

// helpFriend is the hands' part in helping.
// It reads only the player's own state, so that a client can predict it.
func (p *Player) helpFriend() {
	hands := &p.Hands
	hands.Helping = hands.FallenFriend != Nobody && p.controls.Use.Held && !p.controls.Dig.Held
	if !hands.Helping {
		return
	}
	hands.EatingTicks = 0
	hands.GuardTicks = 0
	hands.BowDraw = 0
	// A button that is still held as the friend gets up must not build or eat at once.
	hands.CooldownTicks = 3 * repeatTicks
}

// findFallenFriend notes the nearest downed player whom Use would help. One who is being helped need not stay faced.
func (p *Player) findFallenFriend() {
	hands := &p.Hands
	helped := Nobody
	if hands.Helping {
		helped = hands.FallenFriend
	}
	hands.FallenFriend = Nobody
	nearest := float64(helpReach)
	for _, friend := range p.world.Players {
		if !friend.Vitals.Downed() || !friend.hasHelperIn(p, 2*helpReach) || p.Busy() || p.Away {
			continue
		}
		distance := friend.Body.Above(LyingHeight).Sub(p.Body.Above(movement.WaistHeight)).Len()
		if distance > helpReach || !p.hasClearLineTo(friend) {
			continue
		}
		if friend.ID == helped {
			hands.FallenFriend = helped
			return
		}
		if distance <= nearest && p.faces(friend) {
			hands.FallenFriend = friend.ID
			nearest = distance
		}
	}
	hands.Helping = false
}

func (p *Player) faces(friend *Player) bool {
	way := friend.Body.Feet.Sub(p.Body.Feet)
	metres := math.Hypot(way[0], way[2])
	return metres < helpAnyWayMetres || way.Dot(p.Body.Forward()) >= helpCosine*metres
}

func (p *Player) hasClearLineTo(friend *Player) bool {
	eye, _ := p.Body.Eye()
	return creatures.IsClear(p.world.Blocks, eye, friend.Body.Above(LyingHeight))
}
