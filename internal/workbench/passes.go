package workbench

import (
	"fmt"
	"time"

	"voxelcade/games/kit/ui"
	"voxelcade/render"
	"voxelcade/render/draw"
)

const (
	passRowHeight = 24
	// passRefreshInterval is long enough for the figures to be read.
	passRefreshInterval = 500 * time.Millisecond
)

// passTable has the mean time of each pass.
type passTable struct {
	// cpu and gpu are sums over the frames since the last refresh.
	cpu, gpu    render.PassTimes
	frames      int
	lastRefresh time.Time
	// rows ends with the total.
	rows []passRow
}

type passRow struct {
	name     string
	cpu, gpu time.Duration
}

// observe follows each frame whose passes were timed.
func (t *passTable) observe(r *render.Renderer, now time.Time) {
	cpu, gpu := r.PassTimes()
	for _, pass := range cpu {
		t.cpu.Add(pass.Name, pass.Time)
		t.gpu.Add(pass.Name, gpu.Of(pass.Name))
	}
	t.frames++
	if now.Sub(t.lastRefresh) < passRefreshInterval {
		return
	}
	frames := time.Duration(t.frames)
	total := passRow{name: "all"}
	var rows []passRow
	for _, pass := range t.cpu {
		row := passRow{name: pass.Name, cpu: pass.Time / frames, gpu: t.gpu.Of(pass.Name) / frames}
		total.cpu += row.cpu
		total.gpu += row.gpu
		rows = append(rows, row)
	}
	*t = passTable{lastRefresh: now, rows: append(rows, total)}
}

func (p *panel) layOutPasses(room draw.Rect) {
	u := p.ui
	if p.options.Renderer.NeedsFullPipeline() && p.options.Settings.Graphics.QuickPipeline() {
		note := room.CutBottom(50)
		note.CutTop(10)
		u.Paragraph(note, "The pack needs the full pipeline, so each pixel is lit whatever the settings say.", ui.Body(14, ui.Muted))
	}
	p.paintPassRow(room.CutTop(passRowHeight+4), "pass, in ms", "CPU", "GPU", ui.Muted)
	rows := p.passes.rows
	u.ScrollText(ui.ID{Name: "passes"}, room, float32(len(rows))*passRowHeight, func(list draw.Rect) {
		list.W = room.W
		milliseconds := func(d time.Duration) string { return fmt.Sprintf("%.2f", d.Seconds()*1000) }
		for i, row := range rows {
			area := list.CutTop(passRowHeight)
			name, isPacks := plainName(row.name)
			color := ui.Paper
			if isPacks || name == "effect" {
				color = accent
			}
			if total := rows[len(rows)-1].gpu; i < len(rows)-1 && total > 0 {
				bar := draw.Rect{X: area.X - 4, Y: area.Y + 2, W: area.W * float32(row.gpu) / float32(total), H: area.H - 4}
				u.Box(bar, draw.Box{Color: ui.Gold.Fade(0.25), Radius: 3})
			}
			p.paintPassRow(area, name, milliseconds(row.cpu), milliseconds(row.gpu), color)
		}
	})
}

func (p *panel) paintPassRow(row draw.Rect, name, cpu, gpu string, color draw.Color) {
	const figureWidth, scrollBarRoom = 70, 18
	style := draw.Text{Font: draw.Mono, Size: 14, Color: color}
	y := row.Middle().Y()
	right := row.X + row.W - scrollBarRoom
	p.ui.Text(row.X, y, name, ui.Fitted(style, name, right-2*figureWidth-row.X))
	style.Align = 1
	p.ui.Text(right-figureWidth, y, cpu, style)
	p.ui.Text(right, y, gpu, style)
}
