package movement

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/world"
)

const (
	// stepHeight is the highest rise that a walk takes in its stride, and vaultHeight the highest that a sprint does, in metres.
	stepHeight  = 0.55
	vaultHeight = 1.05
	// graceTicks is how long after walking off an edge a jump still works.
	graceTicks = 5
	worldLimit = world.Limit
	// crawlShare is a downed player's speed against a crouching one's.
	crawlShare = 0.5
)

// Input is how a player wants to move in one tick.
type Input struct {
	// Ahead and Aside together are no longer than 1.
	Ahead, Aside float64
	// These are true for as long as their buttons are held.
	Jump, Sprint, Crouch bool
	// These are true in the tick of a press. In creative, a dodge starts or ends flight.
	JumpPressed, DodgePressed, LockSprint bool
	// AutoStep has a walk vault up a whole block, as a sprint does.
	AutoStep bool
}

// Condition is what else about a player bears on how they move.
type Condition struct {
	Creative bool
	// Encumbered says that the hands are at something that slows the feet.
	Encumbered bool
	// Downed says that the player can only crawl, or float.
	Downed bool
	// A player with no Energy cannot sprint, dodge or climb, and one with no Grip cannot hold a wall.
	Energy, Grip float64
	// DodgeEnergy is what a dodge would cost.
	DodgeEnergy float64
	// GlideRatio is that of the glider which is worn, or 0.
	GlideRatio float64
	Modifiers  content.Modifiers
}

// Surroundings is what a body moves through.
type Surroundings struct {
	*Terrain
	Creatures creatures.Crowd
	// Tick is the number of ticks that the world has run.
	Tick int64
	// Wind is along X and Z, in metres a second. Only a glider feels it.
	Wind mgl64.Vec2
}

// Outcome is what happened in a step, for the rules to act on.
type Outcome struct {
	Splash, Landing, Mantle Contact

	GliderOpened, GliderClosed bool
	// Glided says that the glider bore the player, and so wears.
	Glided bool

	Dodged, TooTiredToDodge bool
	// SoftLanding says that the landing was in a liquid or in flight, and does no harm.
	SoftLanding bool
}

// Contact is a body's meeting with a block.
type Contact struct {
	Happened bool
	At       mgl64.Vec3
	Material world.Material
	// Speed is how fast the body was falling, in metres a second.
	Speed float64
}

// Step moves a body on by one tick.
func Step(body *Body, in Input, condition Condition, around Surroundings) Outcome {
	if condition.Downed {
		in = Input{Ahead: in.Ahead * crawlShare, Aside: in.Aside * crawlShare, Crouch: true}
	}
	s := step{Body: body, in: in, condition: condition, around: around}
	s.chooseGait()
	s.dodge()
	s.chooseStance()
	s.accelerate()

	wanted := s.wantedMove()
	moved := s.possibleMove(wanted)
	for axis := range moved {
		s.Feet[axis] = min(max(s.Feet[axis]+moved[axis], -worldLimit), worldLimit)
	}
	s.collide(wanted, moved)
	return s.outcome
}

// step is one call of Step.
type step struct {
	*Body
	in        Input
	condition Condition
	around    Surroundings
	outcome   Outcome
}

// wish returns the level direction in which the player wants to go.
func (s *step) wish() mgl64.Vec3 { return s.heading(s.in.Ahead, s.in.Aside) }

func (s *step) chooseGait() {
	waist := s.Above(WaistHeight)
	liquid := s.around.LiquidAt(waist)
	if liquid != world.Air && s.Gait != Swimming && s.Velocity[1] < -swimSpeed {
		s.outcome.Splash = Contact{Happened: true, At: waist, Material: liquid, Speed: -s.Velocity[1]}
	}
	s.setGait(s.nextGait(liquid))
}

func (s *step) nextGait(liquid world.Material) Gait {
	flies := s.Gait == Flying
	if s.in.DodgePressed {
		flies = !flies
	}
	switch {
	case s.condition.Creative && flies:
		return Flying
	case s.Gait == Mantling && s.Feet[1] < s.Ledge:
		return Mantling
	case liquid != world.Air:
		return Swimming
	case s.condition.Downed:
		return OnFoot
	case s.glides():
		return Gliding
	case s.holdsLadder():
		return OnLadder
	case s.Gait == Scaling && s.holdsWall():
		return Scaling
	}
	return OnFoot
}

func (s *step) setGait(gait Gait) {
	if gait == Gliding && s.Gait != Gliding {
		throughAir := s.Velocity.Sub(s.wind())
		s.Airspeed = max(math.Hypot(throughAir[0], throughAir[2]), stallSpeed)
		s.outcome.GliderOpened = true
	}
	if gait != Gliding && s.Gait == Gliding {
		s.outcome.GliderClosed = true
	}
	s.Gait = gait
}

// chooseStance decides whether the player crouches or sprints.
func (s *step) chooseStance() {
	s.Crouching = s.in.Crouch && s.Gait == OnFoot
	s.SprintLocked = s.in.LockSprint || s.SprintLocked && s.Sprinting
	canSprint := s.in.Ahead > 0 && !s.Crouching && s.condition.Energy > 0 && !s.condition.Encumbered
	s.Sprinting = canSprint && (s.in.Sprint || s.SprintLocked)
}

// accelerate changes the velocity as the gait has it.
func (s *step) accelerate() {
	switch s.Gait {
	case Swimming:
		s.swim()
	case Flying:
		s.fly()
	case OnLadder:
		s.climbLadder()
	case Scaling:
		s.scaleWall()
	case Mantling:
		s.mantle()
	case Gliding:
		s.glide()
	default:
		s.walk()
	}
}

// wantedMove returns how far the body would go if no block were in the way.
func (s *step) wantedMove() mgl64.Vec3 {
	move := s.Velocity.Mul(dt)
	if !s.condition.Creative {
		move = s.around.Creatures.Deflect(s.Box(), move)
	}
	if s.Crouching && s.Grounded {
		move = s.stopAtEdge(move)
	}
	return move
}

// stopAtEdge drops the parts of a move that would leave nothing underfoot.
func (s *step) stopAtEdge(move mgl64.Vec3) mgl64.Vec3 {
	var level mgl64.Vec3
	for _, axis := range [2]int{0, 2} {
		level[axis] = move[axis]
		if !s.around.HasFloorWithin(s.Box().Moved(level), stepHeight) {
			level[axis] = 0
			s.Velocity[axis] = 0
		}
	}
	return mgl64.Vec3{level[0], move[1], level[2]}
}

// possibleMove returns as much of a move as the blocks allow, with a step up where one helps.
func (s *step) possibleMove(wanted mgl64.Vec3) mgl64.Vec3 {
	if !s.Grounded || wanted[1] > 0 {
		return s.Box().Slide(s.around.Blocks, wanted)
	}
	moved := s.Box().Climb(s.around.Blocks, wanted, stepHeight)
	stoppedShort := moved[0] != wanted[0] || moved[2] != wanted[2]
	vaults := !s.Crouching && (s.Sprinting || s.in.AutoStep)
	if stoppedShort && vaults {
		return s.Box().Climb(s.around.Blocks, wanted, vaultHeight)
	}
	return moved
}

// collide takes the consequences of having moved less far than was wanted.
func (s *step) collide(wanted, moved mgl64.Vec3) {
	grounded := wanted[1] < 0 && moved[1] > wanted[1]
	if grounded && !s.Grounded {
		s.outcome.Landing = Contact{Happened: true, At: s.Feet, Material: s.around.Underfoot(s.Body), Speed: -s.Velocity[1]}
		s.outcome.SoftLanding = s.Gait == Flying || s.around.LiquidAt(s.Above(0.5)) != world.Air
	}
	s.Grounded = grounded
	s.GraceTicks = max(s.GraceTicks-1, 0)
	if grounded {
		s.GraceTicks = graceTicks
		s.Updraft = Updraft{}
	}
	hitCeiling := moved[1] < wanted[1]
	if s.Gait == Flying && grounded || s.Gait == Mantling && hitCeiling {
		s.Gait = OnFoot
	}

	for axis := range wanted {
		if moved[axis] == wanted[axis] {
			continue
		}
		s.Velocity[axis] = 0
		if axis != 1 {
			var wall mgl64.Vec3
			wall[axis] = math.Copysign(1, wanted[axis])
			s.meetWall(wall)
		}
	}
}
