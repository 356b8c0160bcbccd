package playerview

import (
	"iter"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/rigging"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/live"
)

// shadowRangeMetres is how far off the soft shadow under a body is drawn.
const shadowRangeMetres = 48

// Renderer animates and draws the players of one game.
type Renderer struct {
	// Detail is the graphics setting of that name, in metres. With more, bodies keep their finest models further off.
	Detail float64
	// Hidden is a player who is animated but not drawn, as one is who looks through their own eyes.
	Hidden sim.PlayerID

	blocks    *live.Replica
	animators []*animator
	painter   painter
	rodTips   []RodTip
}

// NewRenderer returns one that shows nobody yet. Players climb and sleep among the blocks, and hold the models of items.
func NewRenderer(assets *Assets, items *art.Models, blocks *live.Replica) *Renderer {
	return &Renderer{blocks: blocks, painter: painter{assets: assets, items: items}}
}

// Tick follows some players by one tick, in which there have been some events. It forgets those who are not among them.
func (r *Renderer) Tick(players []Player, events []sim.Event) {
	r.animators = slices.DeleteFunc(r.animators, func(a *animator) bool {
		return !slices.ContainsFunc(players, func(p Player) bool { return p.ID == a.ID })
	})
	for i := range players {
		player := &players[i]
		if a := r.find(player.ID); a != nil {
			a.tick(player, events)
		} else {
			r.animators = append(r.animators, new(newAnimator(player, r.painter.assets.content, r.blocks)))
		}
	}
}

func (r *Renderer) find(id sim.PlayerID) *animator {
	for _, a := range r.animators {
		if a.ID == id {
			return a
		}
	}
	return nil
}

// SetColors changes a player's at once, as between ticks or behind a menu.
func (r *Renderer) SetColors(id sim.PlayerID, colors Colors) {
	if a := r.find(id); a != nil {
		a.Colors = colors
	}
}

// Places yields each player with the point between their feet, as a frame shows it.
func (r *Renderer) Places(blend float64) iter.Seq2[*Player, mgl64.Vec3] {
	return func(yield func(*Player, mgl64.Vec3) bool) {
		for _, a := range r.animators {
			if !yield(&a.Player, between(a.previous.at, a.current.at, blend)) {
				return
			}
		}
	}
}

// Draw adds the players to a frame whose camera, time and light are set.
// Blend is how far it is from the tick before the last to the last.
func (r *Renderer) Draw(f *draw.Frame, blend float64, exposureAt func(mgl64.Vec3) draw.Exposure) {
	// Players pass through each other, and one whom the camera is inside would fill the picture.
	const insideMetres = 0.45
	culler := rigging.NewCuller(f, r.Detail, exposureAt(f.Camera.Eye))
	r.rodTips = r.rodTips[:0]
	for _, a := range r.animators {
		if a.ID == r.Hidden {
			continue
		}
		centre := between(a.previous.at, a.current.at, blend).Add(mgl64.Vec3{0, heightMetres / 2, 0})
		distance, seen := culler.Sees(centre, heightMetres)
		// A line may be in the picture when its angler is not.
		seen = seen || a.Hands.Line.IsOut()
		toEye := f.Camera.Eye.Sub(centre)
		holdsEye := level(toEye).Len() < insideMetres && max(toEye[1], -toEye[1]) < heightMetres/2 && a.current.weights.lying() < 0.5
		if !seen || holdsEye {
			continue
		}
		light := exposureAt(centre)
		if a.Lamp == [3]uint8{} && culler.HiddenInCave(light, distance) {
			continue
		}
		state := a.previous.blend(&a.current, blend)
		r.painter.paint(f, &a.Player, &state, withFill(light, a.Lamp, f), culler.PixelMetres*distance)
		if tip := r.painter.rodTip; tip != nil {
			r.rodTips = append(r.rodTips, RodTip{Player: a.ID, At: *tip})
		}
		if distance < shadowRangeMetres {
			r.painter.paintShadow()
		}
	}
	r.painter.batches.Flush(f)
}

// withFill adds light from all sides: some by day, so that a face can be read against the sun, and some from a carried lamp.
func withFill(light draw.Exposure, lamp [3]uint8, f *draw.Frame) draw.Exposure {
	const daylightShare, lampShare = 0.68, 0.62
	daylight := daylightShare * (1 - light.Shade) * ease.Smooth(0.15, 0.5, f.Light.Above.G)
	for channel, level := range lamp {
		light.Lamps[channel] = max(light.Lamps[channel], daylight, lampShare*float32(level)/world.MaxLight)
	}
	return light
}
