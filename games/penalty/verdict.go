package penalty

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/ui"
	"voxelcade/games/penalty/internal/kick"
	"voxelcade/render/draw"
)

var verdictWords = [kick.VerdictCount]string{
	kick.Goal:     "GOAL!",
	kick.Saved:    "SAVED!",
	kick.Wide:     "WIDE",
	kick.Over:     "OVER",
	kick.Woodwork: "WOODWORK!",
}

// reasonWords tells the striker why a kick ended as it did, and what to change.
var reasonWords = [kick.ReasonCount]string{
	kick.TooSoft:      "Too soft: he had time to get there. Let go nearer the red.",
	kick.RepeatRead:   "He knew that shot. Go somewhere else, or curl it.",
	kick.PatternRead:  "He has learnt your pattern. Break it, or curl it.",
	kick.CurlRead:     "He knew that shot, and has learnt your curl.",
	kick.StoodGround:  "He stood his ground, and it was within his reach.",
	kick.GuessedRight: "He guessed the right way.",
	kick.TooClose:     "Too close to him. Aim nearer a post.",

	kick.CurlFooled:        "He read the shot, but not the curl.",
	kick.LookedWide:        "He thought it was going wide.",
	kick.ExpectedElsewhere: "He was waiting for your usual shot.",
	kick.WrongWay:          "He went the wrong way.",
	kick.LeftMiddleOpen:    "He dived, and left the middle open.",
	kick.OutOfReach:        "Too good for him.",

	kick.AimedOff:    "Your aim was off the goal.",
	kick.Overhit:     "Too much power. Let go short of the red.",
	kick.CurlStrayed: "A curl is harder to place. Keep the ring inside the frame.",
	kick.Strayed:     "It strayed. Keep the ring inside the frame.",
}

// drawVerdict stamps the verdict on the picture with its reason. As the close-up begins, it shrinks out of the way.
func drawVerdict(u *ui.Context, m *match, seconds float32) {
	const closeUpSeconds = closeUpTick * games.TickSeconds
	shrunk := ease.Smooth(closeUpSeconds-0.1, closeUpSeconds+0.15, seconds)
	size := ease.Mix(104, 52, shrunk)
	at := mgl32.Vec2{u.Width / 2, ease.Mix(u.Height*0.77, u.Height-112, shrunk)}

	u.Fade(6 * seconds)
	if reason := reasonWords[m.kick.Reason()]; reason != "" {
		drawCaption(u, mgl32.Vec2{at.X(), at.Y() + size/2 + 24}, reason)
	}
	if !u.ReducedMotion() {
		u.Zoom(at, ease.Mix(2.2, 1, ease.Overshoot(3.5*seconds)))
	}
	style := draw.Text{Font: draw.Bold, Size: size, Align: alignCentre, Color: red, Halo: ui.Ink, Spread: 0.07}
	if m.isGoodNews() || m.pleasedSide() == firstSide {
		style.Color = gold
	}
	word := verdictWords[m.kick.Verdict]
	u.Text(at.X(), at.Y(), word, ui.Fitted(style, word, u.Width-60))
}

// drawCaption writes a line on a dark plate.
func drawCaption(u *ui.Context, middle mgl32.Vec2, words string) {
	const height, margin = 38, 20
	style := ui.Fitted(ui.Strong(19, alignCentre, ui.Paper), words, u.Width-4*margin)
	u.Box(draw.Around(middle, style.Width(words)+2*margin, height), draw.Box{Color: plateColor, Radius: height / 2})
	u.Text(middle.X(), middle.Y(), words, style)
}
