package creatures

import (
	"math"
	"slices"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/content"
)

const (
	// Each fighter after the first adds this share to the strength of a boss or an invasion.
	strengthPerFriend = 0.6
	// A wave has at most this many times its usual number. A larger party meets tougher invaders instead.
	maxWaveScale = 3

	// Those within bossFightMetres of a boss are in its fight, and so are those who have hit it in the last lingerTicks.
	bossFightMetres = 40
	lingerTicks     = 20 * games.TickRate
	// A share of the reward takes earningTicks in the fight, or half as long as whoever was there longest.
	earningTicks = 20 * games.TickRate
	// rollCallTicks is the time between one count of who is in a fight and the next.
	rollCallTicks = 10
)

// invasionFight stands for the invasion where a fight is named by the ID of its boss.
const invasionFight = 0

// Attendance is one player's part in one fight. Its keys must stay.
type Attendance struct {
	Fight  uint64   `json:"fight,string"`
	Player PlayerID `json:"player,string"`
	Ticks  int      `json:"ticks"`
	// HitTick is when they last hit its boss.
	HitTick int64 `json:"hit,omitempty"`
}

// PartyStrength returns how many times stronger a fight is against some players than against one.
func PartyStrength(fighters int) float64 { return 1 + strengthPerFriend*float64(max(fighters-1, 0)) }

func (p *Player) canFight() bool { return !p.Absent && !p.Bystander }

// defends reports whether a player counts as one of an invasion's defenders.
func (inv *Invasion) defends(p *Player) bool { return p.canFight() && inv.Besieges(p.Feet) }

func (env *environment) fightsBoss(p *Player, boss *Creature) bool {
	if !p.canFight() {
		return false
	}
	return boss.distanceTo(p.Feet) < bossFightMetres || slices.ContainsFunc(env.state.Attendances, func(a Attendance) bool {
		return a.Fight == boss.ID && a.Player == p.ID && a.HitTick > 0 && env.now.Ticks-a.HitTick < lingerTicks
	})
}

func (env *environment) countPlayers(counts func(*Player) bool) (count int) {
	for i := range env.now.Players {
		if counts(&env.now.Players[i]) {
			count++
		}
	}
	return count
}

// toughness divides the damage that a creature takes. It follows the party from one moment to the next,
// so a creature's health needs no changing when players come and go.
func (env *environment) toughness(c *Creature) float64 {
	switch c.Species.Role {
	case content.Boss:
		return PartyStrength(env.countPlayers(func(p *Player) bool { return env.fightsBoss(p, c) }))
	case content.Invader:
		// What the wave's numbers do not make up for, or overdo, its toughness does.
		return env.invasionStrength() / env.state.waveScale()
	}
	return 1
}

func (env *environment) invasionStrength() float64 {
	return PartyStrength(env.countPlayers(env.state.Invasion.defends))
}

// waveScale returns how many times its usual number the last wave had.
func (s *State) waveScale() float64 { return min(1+max(s.ExtraInvaders, 0), maxWaveScale) }

// scaleWave returns the invaders of a wave for the party that is there. Each species keeps about its share.
func (env *environment) scaleWave(usual []*content.Species) []*content.Species {
	count := int(math.Round(float64(len(usual)) * min(env.invasionStrength(), maxWaveScale)))
	env.state.ExtraInvaders = float64(count)/float64(len(usual)) - 1
	scaled := make([]*content.Species, count)
	for i := range scaled {
		scaled[i] = usual[i*len(usual)/count]
	}
	return scaled
}

// callRoll notes who is in each fight that is under way.
func (env *environment) callRoll() {
	if env.now.Ticks%rollCallTicks != 0 {
		return
	}
	env.noteAttendance(invasionFight, env.state.Invasion.defends)
	for i := range *env.crowd {
		if boss := &(*env.crowd)[i]; boss.isBoss() && boss.Hostile() {
			env.noteAttendance(boss.ID, func(p *Player) bool { return env.fightsBoss(p, boss) })
		}
	}
}

func (env *environment) noteAttendance(fight uint64, attends func(*Player) bool) {
	for i := range env.now.Players {
		if p := &env.now.Players[i]; attends(p) {
			env.state.attendanceOf(fight, p.ID).Ticks += rollCallTicks
		}
	}
}

func (s *State) attendanceOf(fight uint64, player PlayerID) *Attendance {
	i := slices.IndexFunc(s.Attendances, func(a Attendance) bool { return a.Fight == fight && a.Player == player })
	if i < 0 {
		i = len(s.Attendances)
		s.Attendances = append(s.Attendances, Attendance{Fight: fight, Player: player})
	}
	return &s.Attendances[i]
}

// takeEarners ends a fight's roll, and returns those who have earned a reward, whether or not they are still there.
// If nobody has, it returns the ID 0, which stands for whoever comes.
func (s *State) takeEarners(fight uint64) (earners []PlayerID) {
	longest := 0
	for _, a := range s.Attendances {
		if a.Fight == fight {
			longest = max(longest, a.Ticks)
		}
	}
	for _, a := range s.Attendances {
		if a.Fight == fight && a.Ticks >= min(earningTicks, longest/2) {
			earners = append(earners, a.Player)
		}
	}
	s.Attendances = slices.DeleteFunc(s.Attendances, func(a Attendance) bool { return a.Fight == fight })
	if len(earners) == 0 {
		return []PlayerID{0}
	}
	return earners
}

// TakeDefenders returns those who have earned the spoils of the invasion that has just ended, or else the ID 0.
func (p *Population) TakeDefenders() []PlayerID { return p.takeEarners(invasionFight) }
