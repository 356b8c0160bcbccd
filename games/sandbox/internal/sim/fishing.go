package sim

import (
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/message"
	"voxelcade/games/sandbox/internal/fishing"
	"voxelcade/physics"
)

const (
	// These are in metres a second. Every cast is thrown upwards by castLift as well.
	slowestCast, fastestCast, castLift = 6, 17, 3.5
	// floatGravity is in metres a second squared.
	floatGravity = 13
	// A float lies floatDraught under the top of its block, as the water's surface is drawn.
	floatDraught = 0.12

	castEnergy = 0.05
	// The rules look for a fish once in attractTicks, while a float lies without one.
	attractTicks = games.TickRate
)

// windUpCast begins a cast, which takes a fresh press.
func (p *Player) windUpCast(pressed bool) {
	if pressed && !p.barredAsVisitor(true) {
		p.Hands.Line = fishing.Line{Phase: fishing.WindingUp}
	}
}

// fish is one tick of fishing, and reports whether the hands were at that.
func (p *Player) fish(changedSlot bool) (busy bool) {
	line := &p.Hands.Line
	if line.Phase == fishing.Stowed {
		return false
	}
	if changedSlot || p.mustStopFishing() {
		p.stowLine(LineReeledIn)
		return false
	}

	line.Age()
	switch line.Phase {
	case fishing.WindingUp:
		if !p.controls.Use.Held {
			p.cast()
		}
	case fishing.Flying:
		p.flyFloat()
	case fishing.Waiting:
		p.awaitBite()
	case fishing.Biting:
		p.awaitStrike()
	case fishing.Fighting:
		p.fightFish()
	}
	return true
}

func (p *Player) mustStopFishing() bool {
	line := &p.Hands.Line
	if !p.Held().IsRod() || p.Visitor || p.Busy() || !p.Vitals.Standing() || p.controls.Dig.Held || p.Hands.Helping {
		return true
	}
	if line.IsOut() && line.Float.Sub(p.Body.Feet).Len() > fishing.LineMetres {
		return true
	}
	return line.Phase >= fishing.Waiting && !p.world.bearsFloat(line.Float)
}

// bearsFloat reports whether a point is in the top block of some water, with room above.
func (w *World) bearsFloat(point mgl64.Vec3) bool {
	at := physics.BlockAt(point)
	above, _ := w.Blocks.Block(at.Raised(1))
	return w.Content.IsWater(w.Blocks.At(at)) && !above.Solid && !above.Liquid
}

// stowLine ends the fishing with an event. A fish that was on the line stays in the water.
func (p *Player) stowLine(kind EventKind, why ...message.Message) {
	if line := &p.Hands.Line; line.IsOut() {
		p.emit(Event{Kind: kind, At: line.Float, Messages: why})
	}
	p.Hands.Line = fishing.Line{}
}

func (p *Player) emitAtFloat(kind EventKind) { p.emit(Event{Kind: kind, At: p.Hands.Line.Float}) }

func (p *Player) cast() {
	line := &p.Hands.Line
	eye, direction := p.Body.Eye()
	line.Float = eye
	line.Velocity = direction.Mul(ease.Mix(slowestCast, fastestCast, line.CastPower())).Add(mgl64.Vec3{0, castLift, 0})
	line.Enter(fishing.Flying)
	p.spendEnergy(castEnergy)
	p.emitAtFloat(LineCast)
}

// flyFloat moves it on until it comes down on water. It is reeled in if it meets anything else.
func (p *Player) flyFloat() {
	line := &p.Hands.Line
	line.Velocity[1] -= floatGravity * dt
	next := line.Float.Add(line.Velocity.Mul(dt))
	at := physics.BlockAt(next)
	block, _ := p.world.Blocks.Block(at)
	switch {
	case p.controls.Use.Pressed:
		p.stowLine(LineReeledIn)
	case p.world.bearsFloat(next):
		line.Float = mgl64.Vec3{next[0], float64(at.Y) + 1 - floatDraught, next[2]}
		line.Velocity = mgl64.Vec3{}
		line.Enter(fishing.Waiting)
		p.emitAtFloat(FloatLanded)
	case block.Solid || block.Liquid:
		p.stowLine(LineReeledIn, message.New("fishing.missed-water"))
	default:
		line.Float = next
	}
}

func (p *Player) awaitBite() {
	line := &p.Hands.Line
	if p.controls.Use.Pressed {
		p.reelInEarly()
		return
	}
	p.driftFloat()
	if line.Fish == 0 {
		if line.Ticks >= attractTicks && !p.world.isForecast {
			line.Enter(fishing.Waiting)
			p.attractFish()
		}
		return
	}

	line.BiteTicks--
	if line.BiteTicks <= 0 {
		line.Enter(fishing.Biting)
		p.emitAtFloat(FishBit)
	} else if line.Nibbles() {
		p.emitAtFloat(FishNibbled)
	}
}

// reelInEarly explains itself only if the player may have struck at a nibble.
func (p *Player) reelInEarly() {
	const nibblingTicks = 3 * games.TickRate
	if line := &p.Hands.Line; line.Fish > 0 && line.BiteTicks < nibblingTicks {
		p.stowLine(LineReeledIn, message.New("fishing.too-soon"))
	} else {
		p.stowLine(LineReeledIn)
	}
}

// driftFloat lets a current carry it, until the line is nearly all out.
func (p *Player) driftFloat() {
	const driftShare, spareMetres = 0.5, 6
	line := &p.Hands.Line
	at := physics.BlockAt(line.Float)
	current := p.world.Blocks.CurrentAt(at)
	if line.Float.Sub(p.Body.Feet).Len() < fishing.LineMetres-spareMetres {
		p.moveFloat(mgl64.Vec3{float64(current.X), 0, float64(current.Z)}.Mul(driftShare * dt))
	}
}

// moveFloat moves it over the water, and no further.
func (p *Player) moveFloat(by mgl64.Vec3) {
	line := &p.Hands.Line
	if next := line.Float.Add(by); p.world.bearsFloat(next) {
		line.Float = next
	}
}

// awaitStrike hooks the fish at a fresh press. The rod wears then, so nothing is saved by leaving a contest that goes badly.
func (p *Player) awaitStrike() {
	line := &p.Hands.Line
	if !p.controls.Use.Pressed {
		if line.Ticks >= fishing.StrikeTicks {
			p.stowLine(FishLost, message.New("fishing.too-late"))
		}
		return
	}
	p.wearTool(1)
	if p.Held().Empty() {
		p.stowLine(LineSnapped)
		return
	}
	line.Hook()
	p.emitAtFloat(FishHooked)
}

func (p *Player) fightFish() {
	line := &p.Hands.Line
	before := line.Contest
	switch line.Fight(p.world.Content.Fish[line.Fish-1], p.controls.Use.Held) {
	case fishing.Landed:
		p.landFish()
	case fishing.Snapped:
		p.stowLine(LineSnapped, message.New("fishing.snapped"))
	case fishing.Slipped:
		p.stowLine(FishLost, message.New("fishing.slipped"))
	default:
		p.dragFloat(line.Contest.Progress - before.Progress)
		if line.Contest.Mood == fishing.Turning && before.Mood != fishing.Turning {
			p.emitAtFloat(FishTurned)
		}
	}
}

// dragFloat brings it as much nearer as the contest has gone on. A running fish takes it to each side in turn.
func (p *Player) dragFloat(progress float64) {
	const landingMetres, runSpeed, lastShare = 2, 1.6, 0.05
	line := &p.Hands.Line
	toAngler := p.Body.Feet.Sub(line.Float)
	toAngler[1] = 0
	metres := toAngler.Len()
	if metres <= landingMetres {
		return
	}
	inwards := toAngler.Mul(1 / metres)
	p.moveFloat(inwards.Mul((metres - landingMetres) * progress / max(1-line.Contest.Progress, lastShare)))
	if line.Contest.Mood == fishing.Running {
		side := float64(line.Contest.Runs%2*2 - 1)
		p.moveFloat(mgl64.Vec3{-inwards[2], 0, inwards[0]}.Mul(side * runSpeed * dt))
	}
}

// landFish takes it from its stretch and gives it to the player. Without room for it, they drop it.
func (p *Player) landFish() {
	w := p.world
	line := p.Hands.Line
	isLast := false
	if !w.isForecast {
		had := w.takeFish(line.Stretch)
		if had <= 0 {
			p.stowLine(FishLost, message.New("fishing.slipped"))
			return
		}
		isLast = had == 1
	}

	p.Hands.Line = fishing.Line{}
	fish := w.Content.One(w.Content.Fish[line.Fish-1].Item)
	p.emit(Event{Kind: FishLanded, At: line.Float, Stack: fish})
	if carried := p.Inventory.Carried(); carried.HasRoomFor(fish) {
		carried.Add(new(fish))
		p.emit(Event{Kind: ItemPickedUp, Stack: fish})
	} else {
		w.Drops.scatter(fish, p.Body.Above(1), 0)
	}
	if isLast {
		p.emit(Event{Kind: MessageShown, Messages: say("fishing.last-fish")})
	}
}
