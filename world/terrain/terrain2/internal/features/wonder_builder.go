package features

import (
	"slices"

	"voxelcade/world/terrain"
	"voxelcade/world/terrain/internal/chance"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/siting"
	"voxelcade/world/terrain/terrain2/internal/sculpt"
)

var wonderForms = map[string]func(*wonderBuilder){
	"tree":     (*wonderBuilder).tree,
	"mushroom": (*wonderBuilder).mushroom,
	"skeleton": (*wonderBuilder).skeleton,
	"sword":    (*wonderBuilder).sword,
	"ring":     (*wonderBuilder).ring,
	"crystals": (*wonderBuilder).crystals,
	"stair":    (*wonderBuilder).stair,
}

// wonderBuilder is one wonder in the making. A form adds its shapes, and traces a path from the clearing to its summit.
type wonderBuilder struct {
	*sculpt.Model
	*chance.Dice
	features *Map
	kind     *wonder
	// frame is the model's own, after some quarter turns. The path and the summit are points of it.
	frame sculpt.Frame
	// Of these styles, the first two are bold.
	body, trim, glow sculpt.Style

	path []vec
	// summit is the middle of the lookout on the top.
	summit vec
}

const (
	// pathStep is about the distance between the points of a path.
	pathStep = 4
	// lookoutRadius is that of the platform on the summit.
	lookoutRadius = 8
	// gateRadius is how far from the origin a path begins.
	gateRadius = wonderClearing - 6
)

// onGround returns the point of the ground that lies under or over a point of the frame, and whether it is dry.
func (b *wonderBuilder) onGround(p vec) (ground vec, isDry bool) {
	at := b.Block(b.frame.Point(p))
	land := b.features.relief.At(at.X, at.Z)
	levelling := siting.NewClearing(b.Origin, wonderClearing, wonderSkirt).Levelling(p[sculpt.X], p[sculpt.Z])
	p[sculpt.Y] = exact.Mul(land.Height-float32(b.Origin.Y), 1-levelling)
	return p, !land.IsWet() && isClearOfRivers(&land)
}

// isNearGate reports whether a point lies within some metres of the way from the gate to the foot of the climb.
func (b *wonderBuilder) isNearGate(p vec, metres float32) bool {
	approach := sculpt.Limb{From: b.path[0].Scaled(1.3), To: b.path[0].Scaled(0.4)}
	return approach.Distance(sculpt.Level(p)) < metres
}

// walkTo adds a straight stretch to the end of the path.
func (b *wonderBuilder) walkTo(end vec) {
	start := b.path[len(b.path)-1]
	steps := int(sculpt.Length(sculpt.Level(end.Sub(start)))/pathStep) + 1
	for i := 1; i <= steps; i++ {
		b.path = append(b.path, sculpt.Lerp(start, end, share(i, steps)))
	}
}

// loop returns the point of a path round something, at some turns and at a height.
type loop func(turns, height float32) vec

// windDown traces a path round and round, from some turns at a height down to the ground, and then out to the gate.
// It is worked out from the top, since that is where it must arrive, and then reversed.
func (b *wonderBuilder) windDown(around loop, turns, height float32) {
	const probe = 0.002
	b.path = []vec{around(turns, height)}
	for height > 0 {
		last := b.path[len(b.path)-1]
		metresPerProbe := sculpt.Length(sculpt.Level(around(turns-probe, height).Sub(last)))
		turns -= exact.Min(float32(probe*pathStep/metresPerProbe), 0.04)
		// The loop may lean, so the drop is found for the place that a first guess at it leads to.
		next := last
		for range 3 {
			next = around(turns, next[sculpt.Y])
			next[sculpt.Y] = exact.Max(height-exact.Mul(sculpt.Length(sculpt.Level(next.Sub(last))), sculpt.Gradient), 0)
		}
		height = next[sculpt.Y]
		b.path = append(b.path, next)
	}
	// A level stretch comes before the turn outwards.
	foot := around(turns-0.025, 0)
	b.walkTo(foot)
	b.walkTo(sculpt.Unit(foot).Scaled(gateRadius))
	slices.Reverse(b.path)
}

// windUpTo traces a path round and round to a summit, which the last loop must pass a little outside the lookout.
func (b *wonderBuilder) windUpTo(summit vec, around loop) {
	turns := b.Roll()
	b.windDown(around, turns, summit[sculpt.Y])
	b.walkTo(around(turns+0.06, summit[sculpt.Y]))
	b.arriveAt(summit)
}

// arriveAt ends the path at the edge of the lookout.
func (b *wonderBuilder) arriveAt(summit vec) {
	b.summit = summit
	outwards := sculpt.Unit(sculpt.Level(b.path[len(b.path)-1].Sub(summit)))
	b.walkTo(summit.Add(outwards.Scaled(lookoutRadius - 3)))
}

// finishPath lays the path and the lookout over all else, and returns the place that they make.
func (b *wonderBuilder) finishPath() terrain.Place {
	const posts = 8
	paving := &b.kind.Path
	points := make([]vec, len(b.path))
	for i, p := range b.path {
		points[i] = b.frame.Point(p)
	}
	summit := b.frame.Point(b.summit)
	lookout := sculpt.Upright.At(summit)
	floor := sculpt.Prism{Sides: 12, Bottom: -6, BottomRadius: lookoutRadius - 3, TopRadius: lookoutRadius}
	b.Add(lookout, floor.Shape(b.Dice), sculpt.Style{Material: sculpt.Plain(paving.Deck)})
	b.Add(lookout, sculpt.Within{Shape: sculpt.Ball(vec{}, lookoutRadius), Box: above(0)}, sculpt.Style{Material: sculpt.Nothing})
	for i := range posts {
		kerb := paving.Kerb.Block
		b.Stack(summit.Add(sculpt.Polar(share(i, posts), lookoutRadius-1.5, 0.5)), kerb, kerb, kerb, paving.Lamp.Block)
	}
	b.AddWalkway(points, paving)

	plinth := b.Stack(summit.Add(sculpt.Up(-0.5)), paving.Lamp.Block, b.features.tables.Common.WonderChest.Block)
	plinth.Y++
	return terrain.Place{Kind: terrain.Wonder, Name: b.kind.Name, At: plinth, Entrance: b.Block(points[0].Add(sculpt.Up(0.5)))}
}

// above returns a box that holds all that lies over a height.
func above(height float32) sculpt.Box {
	const far = 4 * wonderReach
	return sculpt.Box{Lo: vec{-far, height, -far}, Hi: vec{far, far, far}}
}

// below returns a box that holds all that lies under a height.
func below(height float32) sculpt.Box {
	const far = 4 * wonderReach
	return sculpt.Box{Lo: vec{-far, -far, -far}, Hi: vec{far, height, far}}
}

// inscribe inlays a rune that runs right through whatever lies along the frame's Z. It is two units high.
func (b *wonderBuilder) inscribe(frame sculpt.Frame, depth float32) {
	const halfStroke = 0.12
	style := b.glow.In(sculpt.Inlay)
	b.Add(frame, sculpt.BoxAround(halfStroke, 1, depth), style)
	for range 2 + b.Below(2) {
		// A twig leaves the stem at its top, middle or bottom, at a slant, and heads for the middle height.
		row := float32(b.Below(3) - 1)
		turns := exact.Mul(float32(2*b.Below(2)-1), 0.14+exact.Mul(exact.Max(row, 0), 0.22))
		twig := sculpt.Box{Lo: vec{-halfStroke, 0, -depth}, Hi: vec{halfStroke, 0.85, depth}}
		b.Add(frame.At(sculpt.Up(exact.Mul(row, 0.9))).Tilted(turns), twig, style)
	}
}

// scatter calls a function for some points of dry ground at a range of distances, but not in the way of the gate.
func (b *wonderBuilder) scatter(count int, distances exact.Interval, clearance float32, put func(foot sculpt.Frame, outness float32)) {
	for i := range count {
		turns := spread(b.Dice, i, count, 0.45)
		outness := b.Roll()
		foot, isDry := b.onGround(sculpt.Polar(turns, distances.At(outness), 0))
		if isDry && !b.isNearGate(foot, clearance) {
			// The frame's +X points away from the wonder.
			put(b.frame.At(foot).Turned(turns), outness)
		}
	}
}
