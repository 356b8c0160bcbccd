package screens

import (
	"fmt"

	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/message"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/render/draw"
)

// wakeDelaySeconds passes before the button can be pressed, so that a held jump does not press it.
const wakeDelaySeconds = 1.2

// runDeathScreen says how the player died, and reports that they have chosen to wake.
func runDeathScreen(u *ui.Context, player *sim.PlayerState, catalogue *message.Catalogue) (woke bool) {
	dimming := 0.72 * ease.Smooth(0, wakeDelaySeconds, u.SecondsOpen())
	u.Box(u.Bounds().Grow(2), draw.Box{Color: draw.Hex(0x30060c).Fade(dimming)})

	area := u.Centred(420, 300)
	writeLine := func(height float32, text string, style draw.Text) {
		x, y := area.CutTop(height).Middle().Elem()
		u.Text(x, y, text, style)
	}
	titleStyle := art.HaloText(draw.Blocks, 60, art.AlignCentre)
	titleStyle.Color = art.Bad
	writeLine(90, "You died", titleStyle)
	writeLine(36, catalogue.Word(player.Vitals.Fate.Message), art.HaloText(draw.Bold, 22, art.AlignCentre))
	writeLine(36, whereTheLostPackIs(player), art.HaloText(draw.Regular, 17, art.AlignCentre))

	button := ui.Button{Name: "wake", Label: "Wake where you began", Primary: true}
	if len(player.Beds) > 0 {
		button.Label = "Wake by your bed"
	}
	u.Fade(ease.Smooth(wakeDelaySeconds/2, wakeDelaySeconds, u.SecondsOpen()))
	pressed := u.Button(draw.Around(area.Middle(), 280, 54), button)
	return pressed && u.SecondsOpen() > wakeDelaySeconds
}

// whereTheLostPackIs tells of the last one, or returns "" if there is none.
func whereTheLostPackIs(player *sim.PlayerState) string {
	if len(player.LostPacks) == 0 {
		return ""
	}
	at := player.LostPacks[len(player.LostPacks)-1]
	return fmt.Sprintf("Your pack lies at %d, %d, %d. It is on the map.", at.X, at.Y, at.Z)
}
