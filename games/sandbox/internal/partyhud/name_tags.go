package partyhud

import (
	"cmp"
	"maps"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/games/sandbox/internal/playerview"
	"voxelcade/games/sandbox/internal/protocol"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/physics"
	"voxelcade/render/draw"
)

// These are in metres.
const (
	// A tag shrinks from nearTagMetres, fades from fadingTagMetres, and is gone at farTagMetres.
	nearTagMetres   = 4
	fadingTagMetres = 50
	farTagMetres    = 80
	// The tag of a crouching player shows only within sneakingMetres, and in plain sight.
	sneakingMetres = 24

	// These are the heights of a tag above the feet.
	standingTagHeight  = 2.1
	crouchingTagHeight = 1.8
	glidingTagHeight   = 2.7
	lyingTagHeight     = 0.9
)

const (
	largestTagSize, smallestTagSize = 18, 12
	// A tag that would cover a nearer one moves up by at most maxTagLifts of its heights, and is otherwise left out.
	maxTagLifts = 2
	// tagRate is that at which a tag eases, per second.
	tagRate = 12
)

// nameTag is the name over one player who is near.
type nameTag struct {
	id sim.PlayerID
	// feetBefore and feet are those of the last two ticks.
	feetBefore, feet mgl64.Vec3
	height           float64
	hidden, inBed    bool

	// These ease from frame to frame. The lift is in the tag's own heights.
	opacity, lift float32
	lastDrawn     float64
}

type nameTags map[sim.PlayerID]*nameTag

func (tags nameTags) follow(r *client.Replica) {
	maps.DeleteFunc(tags, func(id sim.PlayerID, _ *nameTag) bool {
		return !slices.ContainsFunc(r.Others, func(other protocol.OtherPlayer) bool { return other.ID == id })
	})
	eye, _ := r.Player.Body.Eye()
	for i := range r.Others {
		other := &r.Others[i]
		tag := tags[other.ID]
		if tag == nil {
			tag = &nameTag{id: other.ID, feet: other.Body.Feet, height: tagHeightOf(other)}
			tags[other.ID] = tag
		}
		tag.feetBefore = tag.feet
		if !other.Asleep {
			tag.feet = other.Body.Feet
		} else if !tag.inBed {
			tag.feet = playerview.SleepingPlace(r.Content, r.Blocks, &other.Body)
		}
		tag.inBed = other.Asleep
		tag.height = ease.Toward(tag.height, tagHeightOf(other), tagRate, games.TickSeconds)
		// A downed player has a marker instead.
		tag.hidden = other.Dead || other.Downed || other.Body.Crouching && !isInPlainSight(r, eye, &other.Body)
	}
}

func tagHeightOf(other *protocol.OtherPlayer) float64 {
	switch {
	case other.Asleep || other.Downed:
		return lyingTagHeight
	case other.Body.Gait == movement.Gliding:
		return glidingTagHeight
	case other.Body.Crouching:
		return crouchingTagHeight
	}
	return standingTagHeight
}

func isInPlainSight(r *client.Replica, eye mgl64.Vec3, body *movement.Body) bool {
	head, _ := body.Eye()
	return head.Sub(eye).Len() < sneakingMetres && creatures.IsClear(r.Blocks, eye, head)
}

func (t *nameTag) feetAt(blend float64) mgl64.Vec3 {
	return t.feetBefore.Add(t.feet.Sub(t.feetBefore).Mul(blend))
}

// feetOf returns where a friend is: exactly if they are near, and otherwise as the party last heard.
func (h *HUD) feetOf(member *protocol.Member, blend float64) mgl64.Vec3 {
	if tag := h.tags[member.ID]; tag != nil {
		return tag.feetAt(blend)
	}
	return physics.FloorOf(member.At)
}

// placedTag is a tag as one frame shows it.
type placedTag struct {
	*nameTag
	name  string
	style draw.Text
	plate draw.Rect
	// fading is the opacity that its distance leaves it.
	fading float32
}

// placeTags gives the nearest tags their places first, and returns those that show in that order.
func (h *HUD) placeTags(f *draw.Frame, view *projection, m games.Moment, taken *crowding) (placed []placedTag) {
	metresTo := func(tag *nameTag) float64 { return tag.feet.Sub(view.eye).Len() }
	nearestFirst := func(a, b *nameTag) int { return cmp.Or(cmp.Compare(metresTo(a), metresTo(b)), cmp.Compare(a.id, b.id)) }
	for _, tag := range slices.SortedFunc(maps.Values(h.tags), nearestFirst) {
		member := h.replica.Member(tag.id)
		metres := metresTo(tag)
		at, inFront := view.project(tag.feetAt(m.Blend).Add(mgl64.Vec3{0, tag.height, 0}))
		if member == nil || !inFront || metres >= farTagMetres {
			continue
		}
		// It shrinks as what it stands on does at first, and then hardly at all.
		size := ease.Mix(smallestTagSize, largestTagSize, float32(min(nearTagMetres/metres, 1)))
		p := placedTag{nameTag: tag, name: nameOf(member), style: ui.Strong(size, art.AlignCentre, h.palette.of(&member.Profile))}
		if member.Away {
			p.style.Color = ui.Muted
		}
		p.fading = float32(ease.Smooth(farTagMetres, fadingTagMetres, metres))
		p.plate = draw.Around(at.Sub(mgl32.Vec2{0, 0.8 * size}), p.style.Width(p.name)+size, 1.5*size)

		lifts, fits := 0, false
		if !tag.hidden {
			lifts, fits = taken.claimAbove(p.plate)
		}
		tag.easeTo(lifts, fits, f.Time, m.Still)
		p.plate.Y -= tag.lift * (p.plate.H + tagGap)
		placed = append(placed, p)
	}
	return placed
}

const tagGap = 2

// claimAbove takes the room of a plate, or else the lowest that is free of the few right above it.
func (c *crowding) claimAbove(plate draw.Rect) (lifts int, fits bool) {
	for lifts := range maxTagLifts + 1 {
		if c.claim(plate.Moved(0, -float32(lifts)*(plate.H+tagGap))) {
			return lifts, true
		}
	}
	return 0, false
}

func (t *nameTag) easeTo(lifts int, shows bool, seconds float64, atOnce bool) {
	elapsed := float32(max(seconds-t.lastDrawn, 0))
	if atOnce {
		elapsed = 1000
	}
	t.lastDrawn = seconds
	t.opacity = ease.TowardOn(t.opacity, shows, tagRate, elapsed)
	if shows {
		t.lift = ease.Toward(t.lift, float32(lifts), tagRate, elapsed)
	}
}

func (h *HUD) drawTags(f *draw.Frame, view *projection, m games.Moment, taken *crowding) {
	c := &f.Canvas
	for _, tag := range slices.Backward(h.placeTags(f, view, m, taken)) {
		art.Faded(c, tag.opacity*tag.fading, func() {
			c.Box(tag.plate, draw.Box{Color: ui.Ink.Fade(0.78), Radius: tag.plate.H / 2})
			c.Text(tag.plate.Middle().X(), tag.plate.Middle().Y(), tag.name, tag.style)
		})
	}
}
