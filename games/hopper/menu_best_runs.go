package hopper

import (
	"cmp"
	"strconv"

	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

// longestName is how many characters of a player's name can be typed.
const longestName = 12

var (
	// modeTabs is in the order of modes.
	modeTabs    = []string{modeTitles[classic], modeTitles[wild]}
	medalColors = [...]draw.Color{ui.Gold, draw.Hex(0xd5dce6), draw.Hex(0xe0996a)}
)

// bestRuns is the sheet with each mode's table of best runs.
func (s *scene) bestRuns(u *ui.Context, _, body draw.Rect) {
	const lineHeight = 35
	u.Tabs(ui.ID{Name: "modes"}, body.CutTop(42), modeTabs, &s.menus.bestRunsTab)
	body.CutTop(12)
	s.nameField(u, body.CutBottom(42))
	body.CutBottom(12)

	mode := modes[s.menus.bestRunsTab]
	runs := s.record.Runs[mode]
	if len(runs) == 0 {
		middle := body.Middle()
		u.Text(middle[0], middle[1], "No runs yet. Get hopping!", draw.Text{Size: 19, Align: 0.5, Color: ui.Muted})
	}
	u.Scroll(ui.ID{Name: mode}, body, float32(len(runs))*lineHeight, func(list draw.Rect) {
		if !u.Visible() {
			return
		}
		for rank := range runs {
			isLatest := mode == s.round.track.Mode && rank == s.standing.rank
			drawRun(u, list.CutTop(lineHeight), rank, &runs[rank], isLatest)
		}
	})
}

func (s *scene) nameField(u *ui.Context, area draw.Rect) {
	u.Text(area.X, area.Middle()[1], "Your name", ui.Body(17, ui.Paper))
	field := area.CutRight(area.W - 110)
	if u.TextField(ui.ID{Name: "name"}, field, &s.record.Name, longestName) {
		if s.standing.rank != unranked {
			s.record.Runs[s.round.track.Mode][s.standing.rank].Name = s.record.Name
		}
		s.saveRecord()
	}
	u.Tooltip("It goes on the run that has just ended, and on those to come.")
}

func drawRun(u *ui.Context, line draw.Rect, rank int, entry *run, isLatest bool) {
	const radius = 8
	if rank%2 == 0 {
		u.Box(line.Grow(-1), draw.Box{Color: ui.Slate.Fade(0.5), Radius: radius})
	}
	drawHighlight(u, line.Grow(-1), isLatest, radius, 2)

	y := line.Middle()[1]
	u.Text(line.X+30, y, strconv.Itoa(rank+1), ui.Strong(16, 1, ui.Muted))

	score := formatScore(entry.Score)
	scoreStyle := draw.Text{Font: draw.Blocks, Size: 23, Align: 1, Color: ui.Paper}
	if rank < len(medalColors) {
		scoreStyle.Color = medalColors[rank]
	}
	u.Text(line.X+122, y, score, ui.Fitted(scoreStyle, score, 84))

	name := cmp.Or(entry.Name, characterNamed(entry.Character).title)
	u.Text(line.X+146, y, name, ui.Fitted(ui.Strong(17, 0, ui.Paper), name, line.W*0.3))
	if entry.Custom {
		u.Text(line.X+line.W-116, y, "edited course", draw.Text{Size: 14, Align: 1, Color: ui.Muted})
	}
	u.Text(line.X+line.W-12, y, entry.Date, draw.Text{Size: 15, Align: 1, Color: ui.Muted})
}
