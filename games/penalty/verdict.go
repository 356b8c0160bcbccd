package penalty

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/ui"
	"voxelcade/games/penalty/internal/kick"
	"voxelcade/render/draw"
)

var verdictWords = [...]string{kick.Goal: "GOAL!", kick.Saved: "SAVED!", kick.Wide: "WIDE", kick.Over: "OVER", kick.Woodwork: "WOODWORK!"}

// reasonWords tells the striker why a kick ended as it did, and what to change.
var reasonWords = [kick.Reasons]string{
	kick.TooSoft:      "Too soft: he had time to get there. Let go nearer the red.",
	kick.RepeatRead:   "He knew that shot. Go somewhere else, or curl it.",
	kick.PatternRead:  "He has learnt your pattern. Break it, or curl it.",
	kick.CurlRead:     "He knew that shot, and has learnt your curl.",
	kick.StoodGround:  "He stood his ground, and it was within his reach.",
	kick.GuessedRight: "He guessed the right way.",
	kick.TooClose:     "Too close to him. Aim nearer a post.",

	kick.CurlFooled:        "He read the shot, but not the curl.",
	kick.LeftIt:            "He thought it was going wide.",
	kick.ExpectedElsewhere: "He was waiting for your usual shot.",
	kick.WrongWay:          "He went the wrong way.",
	kick.DivedPast:         "He dived, and left the middle open.",
	kick.OutOfReach:        "Too good for him.",

	kick.AimedOff:    "Your aim was off the goal.",
	kick.Overhit:     "Too much power. Let go short of the red.",
	kick.CurlStrayed: "A curl is harder to place. Keep the ring inside the frame.",
	kick.Strayed:     "It strayed. Keep the ring inside the frame.",
}

// verdict is stamped on the picture with its reason, and then makes way for the players.
func (s *scene) verdict(u *ui.Context) {
	const closeUpSeconds = closeUpTicks * games.Tick
	m, t := s.match, s.seconds(u)
	color := gold
	if m.pleased() != 0 && (m.Mode != versus || m.kick.Verdict != kick.Goal) {
		color = warning
	}
	leaving := ease.Smooth(closeUpSeconds-0.1, closeUpSeconds+0.15, t)
	size := ease.Mix(104, 52, leaving)
	at := mgl32.Vec2{u.Width / 2, ease.Mix(u.Height*0.77, u.Height-112, leaving)}

	u.Fade(6 * t)
	caption(u, mgl32.Vec2{at[0], at[1] + size/2 + 24}, reasonWords[m.kick.Reason()])
	if !u.Calm() {
		u.Zoom(at, ease.Mix(2.2, 1, ease.Overshoot(3.5*t)))
	}
	word := verdictWords[m.kick.Verdict]
	style := draw.Text{Font: draw.Bold, Size: size, Align: 0.5, Color: color, Halo: ui.Ink, Spread: 0.07}
	u.Text(at[0], at[1], word, ui.Fitted(style, word, u.Width-60))
}

// caption writes a line on a dark plate.
func caption(u *ui.Context, middle mgl32.Vec2, words string) {
	const height, margin = 38, 20
	if words == "" {
		return
	}
	style := ui.Fitted(ui.Strong(19, 0.5, ui.Paper), words, u.Width-4*margin)
	u.Box(draw.Around(middle, style.Width(words)+2*margin, height), draw.Box{Color: glass, Radius: height / 2})
	u.Text(middle[0], middle[1], words, style)
}
