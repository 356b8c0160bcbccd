package wildlife

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/physics"
	"voxelcade/world"
)

const (
	// blossomMetres is how high in its block a plant is sat on.
	blossomMetres = 0.72
	// An insect leaves its flower when somebody walks within brushMetres.
	brushMetres = 2
)

// swarm decides for a group of insects.
type swarm struct {
	*group
	life *Life
}

// wake looks about its home for the plants of a kind, and puts an insect over each, up to the size of a group.
func (s swarm) wake() {
	const columns, reachBlocks = 48, 5
	if !s.life.chooseKind(s.group, func(*Kind) bool { return true }) {
		return
	}
	for range columns {
		column := physics.BlockAt(s.home.Add(s.rollOffset(0.8 * spreads[s.cell.habit].roamMetres)))
		for rise := int64(-reachBlocks); rise <= reachBlocks; rise++ {
			if at := column.Raised(rise); s.isPlant(at) {
				s.plants = append(s.plants, at)
			}
		}
	}
	for _, plant := range s.plants[:min(s.rollSize(), len(s.plants))] {
		if at := blossomOf(plant); s.fits(at, s.life.air) {
			s.add(at)
		}
	}
}

func (s swarm) isPlant(at world.Pos) bool {
	return slices.Contains(s.kind.visits, s.life.blocks.At(at))
}

func blossomOf(plant world.Pos) mgl64.Vec3 { return physics.FloorOf(plant).Add(up.Mul(blossomMetres)) }

// isOut reports whether it is the hour and the weather for an insect. Each keeps its own time, so they come and go one by one.
func (s swarm) isOut(insect *animal) bool {
	const latestHours, lightFall = 0.5, 0.08
	now := &s.life.now
	fall := max(now.Weather.Rain, now.Weather.Snow, now.Weather.Sand, now.Weather.SnowCover)
	return fall < lightFall*(0.3+insect.quirk) && len(s.plants) > 0 && s.kind.Hours.Include(now.Hour-latestHours*insect.quirk)
}

func (s swarm) tick() {
	for i := range s.animals {
		insect := &s.animals[i]
		isOut := s.isOut(insect)
		if !s.showIf(insect, isOut, s.life.air) {
			continue
		}
		insect.waitTicks--
		isDisturbed := insect.activity == sitting && s.life.threatTo(insect.now.at, brushMetres) != nil
		if insect.waitTicks <= 0 || isDisturbed {
			s.chooseGoal(insect)
		}
		if !isOut {
			// It drops into the grass as it goes.
			insect.goal = insect.now.at.Sub(up)
		}
		if insect.activity == sitting {
			s.bask(insect)
		} else {
			s.flit(insect)
		}
	}
}

// chooseGoal sends an insect to a plant, or to the air over one. It forgets those that have been picked.
func (s swarm) chooseGoal(insect *animal) {
	const landingChance = 0.6
	s.plants = slices.DeleteFunc(s.plants, func(at world.Pos) bool { return !s.isPlant(at) })
	insect.activity = cruising
	insect.waitTicks = s.rollTicks(2, 5)
	if len(s.plants) == 0 {
		return
	}
	insect.goal = blossomOf(s.plants[s.dice.Pick(len(s.plants))])
	if s.cell.habit == fluttering && s.dice.Roll() < landingChance && s.life.threatTo(insect.goal, brushMetres) == nil {
		insect.activity = landing
		insect.waitTicks = s.rollTicks(8, 10)
		return
	}
	insect.goal = insect.goal.Add(s.rollOffset(1.5)).Add(up.Mul(s.dice.Between(0.2, 1.8)))
}

// flit moves an insect towards its goal by fits and starts, and upwards where it is stopped.
func (s swarm) flit(insect *animal) {
	const steeringRate, turnRate, arrivedMetres, lurchesPerSecond = 4, 8, 0.08, 7
	pose := &insect.now
	way := insect.goal.Sub(pose.at)
	if insect.activity == landing && way.Len() < arrivedMetres {
		insect.activity = sitting
		insect.velocity = mgl64.Vec3{}
		insect.waitTicks = s.rollTicks(2, 7)
		return
	}
	metres := level(way).Len()
	way[1] += min(0.4*metres, 0.8)
	insect.steer(atMost(way.Mul(3), s.kind.Speed), steeringRate)
	if s.dice.Roll() < lurchesPerSecond*dt {
		insect.velocity = insect.velocity.Add(s.dice.Direction().Mul(s.kind.Speed * min(0.15+0.5*metres, 0.9)))
	}
	if wasStopped := s.move(insect, s.life.air); wasStopped && way[1] > -1 {
		insect.velocity[1] = s.kind.Speed
	}
	insect.face(insect.velocity, turnRate)
	approach(&pose.effort, 1, turnRate)
	approach(&pose.folded, 0, turnRate)
	pose.strokes += s.kind.Beats * dt
}

// bask has it sit, slowly opening and closing its wings.
func (s swarm) bask(insect *animal) {
	const settlingRate, radiansPerSecond = 8, 2.2
	pose := &insect.now
	approach(&pose.effort, 0, settlingRate)
	approach(&pose.pitch, 0.15, settlingRate)
	approach(&pose.folded, 0.5+0.5*math.Sin(radiansPerSecond*float64(s.ticks)*dt+9*insect.quirk), settlingRate)
}
