package creatureview

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/creatures"
)

var xAxis, yAxis, zAxis = mgl32.Vec3{1, 0, 0}, mgl32.Vec3{0, 1, 0}, mgl32.Vec3{0, 0, 1}

// place is where a posed bone is, in voxels from the creature's feet along the world's axes.
type place struct {
	at                mgl32.Vec3 // of its pivot
	turn              mgl32.Quat
	size, girth, glow float32 // each is 1 as it was modelled
}

// carry returns where a point has gone that was modelled at an offset from the pivot.
func (p *place) carry(offset mgl32.Vec3) mgl32.Vec3 {
	return p.at.Add(p.turn.Rotate(offset.Mul(p.size)))
}

// hidden reports whether a pose has shrunk it away.
func (p *place) hidden() bool { return p.size < 0.1 }

// skeleton is one creature, posed.
type skeleton struct {
	*rig
	joints [mostBones]joint
	places [mostBones]place
}

func (j *joint) turn() mgl32.Quat {
	q := mgl32.QuatIdent()
	for _, c := range [...]int{yaw, pitch, roll} {
		if j[c] != 0 {
			q = q.Mul(mgl32.QuatRotate(j[c], [...]mgl32.Vec3{xAxis, yAxis, zAxis}[c]))
		}
	}
	return q
}

func (j *joint) shift(hip float32) mgl32.Vec3 {
	return mgl32.Vec3{j[shiftX], j[shiftY], j[shiftZ]}.Mul(hip)
}

// pose arranges the bones as an actor bears them.
func (s *skeleton) pose(a *actor, b *bearing) {
	s.rig = a.rig
	s.joints = [mostBones]joint{}
	onFoot := float32(b.of[moving]) * (1 - b.weights[swimming]) * (1 - b.weights[flying])
	for p, weight := range b.weights {
		s.poses[p].add(s.joints[:], weight, b.of[clock], a.ID)
	}
	s.poses[walking].add(s.joints[:], onFoot*float32(1-b.of[gallop]), b.of[strides], a.ID)
	s.poses[running].add(s.joints[:], onFoot*float32(b.of[gallop]), b.of[strides], a.ID)
	for _, at := range [...]int{s.neck, s.head} {
		s.joints[at][yaw] += float32(b.of[lookLeft] / 2)
		s.joints[at][pitch] += float32(b.of[lookDown] / 2)
	}
	s.joints[body][roll] += float32(b.of[lean])
	for p := attacking; p < poses; p++ { // one that sidles turns to face what it attacks
		s.joints[root][yaw] *= 1 - b.weights[p]
	}

	s.placeRoot(b)
	for i := body; i < len(s.bones); i++ {
		s.placeBone(i)
	}
	for i := range s.bones {
		if l := s.bones[i].leg; l != nil && s.joints[i][free] < 1 {
			s.reach(i, s.footfall(l, b, onFoot))
		}
	}
}

func (s *skeleton) placeRoot(b *bearing) {
	j := &s.joints[root]
	turn := j.turn()
	// One that topples is raised until its body lies on the ground.
	up, lowest := turn.Conjugate().Rotate(yAxis), float32(0)
	for a := range up {
		lowest += min(up[a]*s.lo[a], up[a]*s.hi[a])
	}
	fallen := b.weights[creatures.Dying]
	middle := turn.Rotate(yAxis.Mul((s.lo[1] + s.hi[1]) / 2 * fallen))
	facing := mgl32.QuatRotate(float32(math.Pi-math.Mod(b.of[heading], 2*math.Pi)), yAxis).Mul(mgl32.QuatRotate(float32(-b.of[slope]), xAxis))
	at := j.shift(s.hip).Add(mgl32.Vec3{-0.6 * middle[0], max(-lowest, 0), -0.6 * middle[2]})
	s.places[root] = place{at: facing.Rotate(at), turn: facing.Mul(turn), size: 1 + j[size], girth: 1, glow: 1 + j[glow]}
}

func (s *skeleton) placeBone(i int) {
	b, j := &s.bones[i], &s.joints[i]
	parent, offset := &s.places[b.parent], b.pivot.Sub(s.bones[b.parent].pivot)
	if s.bones[b.parent].leg == nil { // else its shift is that of the foot
		offset = offset.Add(j.shift(s.hip))
	}
	s.places[i] = place{parent.carry(offset), parent.turn.Mul(j.turn()), parent.size * max(1+j[size], 0), 1 + j[girth], max(parent.glow+j[glow], 0)}
}

// footfall returns where a foot should be. While it is down, it goes back as fast as the ground does.
func (s *skeleton) footfall(l *leg, b *bearing, onFoot float32) mgl32.Vec3 {
	const mostDown = 0.62 // of a stride
	reach := ease.Mix(0.85, 1.2, b.of[gallop])
	down := min(reach/b.of[span], mostDown)
	travel := down * b.of[span]
	_, phase := math.Modf(b.of[strides] + 1 - ease.Mix(l.walk, l.run, b.of[gallop]))
	ahead, lift := 0.5-phase/down, 0.0
	if phase > down {
		t := (phase - down) / (1 - down)
		ahead = ease.Smooth(0, 1, t) - 0.5 - 0.3*b.of[gallop]*math.Sin(2*math.Pi*t)
		lift = math.Sin(math.Pi*t) * ease.Mix(0.18, 0.42, b.of[gallop])
	}
	sin, cos := math.Sincos(b.of[course] - float64(s.joints[root][yaw]))
	step := mgl32.Vec3{float32(sin * ahead * travel), float32(lift), float32(cos * ahead * travel)}.Mul(onFoot * s.hip / s.places[root].size)
	return s.places[root].carry(mgl32.Vec3{l.sole[0], l.stands, l.sole[2]}.Add(s.joints[l.lower].shift(s.hip)).Add(step))
}

// reach bends a leg so that its sole is at a point, or as near as it gets.
func (s *skeleton) reach(at int, target mgl32.Vec3) {
	b := &s.bones[at]
	upper := &s.places[at]
	lower := &s.places[b.leg.lower]
	hips := s.places[b.parent].turn
	thigh := s.bones[b.leg.lower].pivot.Sub(b.pivot)
	shin := b.leg.sole.Sub(s.bones[b.leg.lower].pivot)
	long, short := thigh.Len()*upper.size, shin.Len()*upper.size
	way := target.Sub(upper.at)
	length := max(way.Len(), 1e-3)
	way = way.Mul(1 / length)
	length = min(max(length, mgl32.Abs(long-short)+0.1*short), long+short)
	along := (length*length + long*long - short*short) / (2 * length)
	bend := way.Cross(hips.Rotate(xAxis)).Mul(b.leg.knee)
	if b.leg.knee == 0 {
		bend = way.Cross(hips.Rotate(yAxis)).Cross(way)
	}
	knee := way.Mul(along).Add(bend.Mul(float32(math.Sqrt(float64(max(long*long-along*along, 0)))) / max(bend.Len(), 1e-3)))

	thighTurn := swing(hips, thigh, knee)
	loose := max(s.joints[at][free], 0)
	upper.turn, lower.turn = between(thighTurn, upper.turn, loose), between(swing(thighTurn, shin, way.Mul(length).Sub(knee)), lower.turn, loose)
	lower.at = upper.carry(thigh)
	if foot := &s.places[b.leg.foot]; b.leg.foot != root { // it hangs more as it is lifted
		foot.at = lower.carry(shin)
		lifted := ease.Clamp(2 * (foot.at[1] - b.leg.stands) / s.hip)
		foot.turn = between(s.places[root].turn, lower.turn.Mul(s.joints[b.leg.foot].turn()), ease.Mix(lifted, 1, loose))
	}
}

// swing returns a turn, and after it the least one that points a modelled direction along another.
func swing(turn mgl32.Quat, modelled, to mgl32.Vec3) mgl32.Quat {
	from := turn.Rotate(modelled)
	return mgl32.Quat{W: from.Len()*to.Len() + from.Dot(to), V: from.Cross(to)}.Normalize().Mul(turn)
}

// between blends two turns the short way round.
func between(a, b mgl32.Quat, t float32) mgl32.Quat {
	if a.Dot(b) < 0 {
		b = b.Scale(-1)
	}
	return mgl32.QuatNlerp(a, b, t)
}
