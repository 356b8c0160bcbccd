package view

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/settings"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/games/sandbox/internal/playerview"
	"voxelcade/games/sandbox/internal/protocol"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/render/draw"
	"voxelcade/world"
)

// A friend's lamp fades out between these distances from the camera, in metres. Further land is drawn without lamps.
const (
	lanternFadeMetres  = 30
	lanternSightMetres = 42
)

// players is the bodies of all who are near, the player's own among them, and the lamps that they carry.
type players struct {
	replica  *client.Replica
	settings *settings.Settings
	bodies   *playerview.Renderer

	// These only keep their memory from one use to the next.
	seen     []playerview.Player
	lanterns []draw.Lantern
}

func newPlayers(replica *client.Replica, chosen *settings.Settings, assets *playerview.Assets, items *art.Models) players {
	p := players{replica: replica, settings: chosen, bodies: playerview.NewRenderer(assets, items, replica.Blocks)}
	p.tick()
	return p
}

func (p *players) tick() {
	r := p.replica
	own := playerview.Player{OtherPlayer: protocol.Seen(&r.Player), Away: r.Player.Away, Lamp: r.Player.Lamp(r.Content)}
	p.seen = append(p.seen[:0], own)
	for i := range r.Others {
		other := playerview.Player{OtherPlayer: r.Others[i], Lamp: r.Content.Block(r.Others[i].Held.Block()).Glow}
		other.Colors = playerview.DefaultColors()
		if member := r.Member(other.ID); member != nil {
			other.Colors = playerview.ColorsOf(&member.Profile)
			other.Away = member.Away
		}
		p.seen = append(p.seen, other)
	}
	p.bodies.Tick(p.seen, r.Events)
}

func (p *players) draw(f *draw.Frame, sight *lineOfSight, blend float64, exposureAt func(mgl64.Vec3) draw.Exposure) {
	own := p.replica.Player.ID
	p.bodies.SetColors(own, playerview.ChosenColors(p.settings))
	p.bodies.Detail = p.settings.Graphics.Detail
	p.bodies.Hidden = own
	if sight.showsBody() {
		p.bodies.Hidden = sim.Nobody
	}
	p.bodies.Draw(f, blend, exposureAt)
}

// addLamps lights a frame, whose sky must be set, by what the player carries and by the lamps of the nearest others.
func (p *players) addLamps(f *draw.Frame, sight *lineOfSight, blend float64, exposureAt func(mgl64.Vec3) draw.Exposure) {
	const heightMetres, aheadMetres = 1.45, 0.28
	p.lanterns = p.lanterns[:0]
	for player, feet := range p.bodies.Places(blend) {
		if player.Lamp == [3]uint8{} {
			continue
		}
		isOwn := player.ID == p.replica.Player.ID
		if isOwn && sight.isFromEye() {
			lamp := lanternOf(f, player.Lamp, exposureAt(sight.eye), 0)
			f.Light.Lamp = lamp.Color
			f.Light.LampRange = lamp.Range
			continue
		}
		at := above(feet, heightMetres).Add(player.Body.Forward().Mul(aheadMetres))
		if distance := at.Sub(f.Camera.Eye).Len(); distance < lanternSightMetres {
			lantern := lanternOf(f, player.Lamp, exposureAt(at), float64(player.ID))
			lantern.Position = at
			lantern.Color = lantern.Color.Scale(float32(ease.Smooth(lanternSightMetres, lanternFadeMetres, distance)))
			p.lanterns = append(p.lanterns, lantern)
		}
	}
	slices.SortFunc(p.lanterns, func(a, b draw.Lantern) int {
		return cmp.Compare(a.Position.Sub(sight.eye).LenSqr(), b.Position.Sub(sight.eye).LenSqr())
	})
	copy(f.Light.Lanterns[:], p.lanterns)
	shareLight(f.Light.Lanterns[:min(len(p.lanterns), draw.MaxLanterns)])
}

// shareLight dims lanterns that are close together, so that a party's torches are not much brighter than one.
func shareLight(lanterns []draw.Lantern) {
	for i := range lanterns {
		crowding := 0.0
		for _, other := range lanterns {
			crowding += ease.Smooth(float64(other.Range), 0, other.Position.Sub(lanterns[i].Position).Len())
		}
		lanterns[i].Color = lanterns[i].Color.Scale(float32(math.Pow(crowding, -0.75)))
	}
}

// flameColor is firelight as an eye that is used to it sees it, so that grey stone stays grey.
var flameColor = draw.Color{R: 0.76, G: 0.65, B: 0.52}

// isFlame reports whether the levels of a lamp step down a little from red to green to blue. shaders/lighting.glsl tests the same.
func isFlame(lamp [3]uint8) bool {
	const mostLevels = 4
	isSmallStep := func(from, to uint8) bool { return from > to && from-to <= mostLevels }
	return isSmallStep(lamp[0], lamp[1]) && isSmallStep(lamp[1], lamp[2])
}

// lanternOf returns the colour and the range of a lamp whose red, green and blue are levels of light.
// Its flicker is some seconds out of step with the frame's time.
func lanternOf(f *draw.Frame, lamp [3]uint8, around draw.Exposure, offsetSeconds float64) draw.Lantern {
	const metresPerLevel = 1.15
	brightness := func(level uint8) float32 { return float32(math.Pow(float64(level)/world.MaxLight, 2.6)) }
	color := draw.Color{R: brightness(lamp[0]), G: brightness(lamp[1]), B: brightness(lamp[2])}
	if isFlame(lamp) {
		color = flameColor.Scale(color.R)
	}
	seconds := f.Time + offsetSeconds
	flicker := 1 + 0.035*math.Sin(seconds*11) + 0.025*math.Sin(seconds*17.3)
	// A lamp adds little in full daylight.
	outshone := (1 - around.Shade) * (0.4 + 0.5*min(3*f.Light.Above.G, 1))
	return draw.Lantern{
		Color: color.Scale(float32(flicker) * 1.5 * (1 - outshone)),
		Range: metresPerLevel * float32(max(lamp[0], lamp[1], lamp[2])),
	}
}
