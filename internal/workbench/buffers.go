package workbench

import (
	"fmt"
	"strings"

	"voxelcade/games/kit/ui"
	"voxelcade/render"
	"voxelcade/render/draw"
	"voxelcade/render/pipeline"
)

var channelNames = []string{"All", "R", "G", "B", "A"}

var mappingHelp = [...]string{
	render.AsColor:   "The first three numbers, as they are.",
	render.AsLight:   "Linear light, with the scene's tone.",
	render.AsNumber:  "Grey from 0 to 1, and red below 0.",
	render.AsDepth:   "White is near, with a stripe for each tenth further.",
	render.AsMetres:  "Metres. White is near, with a stripe for each tenth further.",
	render.AsNormals: "Normals. Red is east, green is up and blue is south.",
	render.AsMotion:  "The hue is the direction, and the brightness the speed.",
	render.AsShadows: "The four cascades. White is near the sun.",
}

// plainName returns a pack's buffer or pass as pack.toml names it.
func plainName(name string) (plain string, isPacks bool) {
	return strings.CutPrefix(name, pipeline.PackPrefix)
}

// FindBuffer returns the buffer that a person means. The pack's comes before a built-in one of the same name.
func FindBuffer(r *render.Renderer, wanted string) (pipeline.BufferName, error) {
	var names []string
	for _, buffer := range r.Buffers() {
		name, _ := plainName(string(buffer))
		if strings.EqualFold(name, wanted) {
			return buffer, nil
		}
		names = append(names, name)
	}
	return "", fmt.Errorf("there is no buffer %.40q; use one of: %s", wanted, strings.Join(names, ", "))
}

func describeBuffer(shown render.ShownBuffer) string {
	if shown.Size.X == 0 {
		return "not drawn in this scene, or with these settings"
	}
	return fmt.Sprintf("%dx%d, %v", shown.Size.X, shown.Size.Y, shown.Format)
}

func (p *panel) layOutBuffers(room draw.Rect) {
	const columns, controlsHeight = 2, 140
	u := p.ui
	r := p.options.Renderer
	p.layOutBufferControls(room.CutBottom(controlsHeight))
	buffers := r.Buffers()
	rows := (len(buffers) + columns - 1) / columns
	u.Scroll(ui.ID{Name: "buffers"}, room, float32(rows)*viewRowHeight, func(list draw.Rect) {
		var row draw.Rect
		for i, buffer := range buffers {
			if i%columns == 0 {
				row = list.CutTop(viewRowHeight)
				row.H -= 6
			}
			label, isPacks := plainName(string(buffer))
			if isPacks {
				label = "* " + label
			}
			isShown := buffer == r.Buffer.Name
			if u.Button(row.Column(i%columns, columns, 8), ui.Button{Name: string(buffer), Label: label, Primary: isShown}) {
				p.tools.toggleBuffer(buffer)
			}
		}
	})
}

func (p *panel) layOutBufferControls(room draw.Rect) {
	const maxStops = 8
	u := p.ui
	r := p.options.Renderer
	room.CutTop(12)
	help := "Choose a buffer to see it, and again to see the picture. The pack's own have a *."
	if shown, isShown := r.ShownBuffer(); isShown {
		if r.Buffer.Channel > 0 {
			shown.Mapping = render.AsNumber
		}
		help = mappingHelp[shown.Mapping] + " Magenta is NaN or infinite."
	}
	u.Paragraph(room.CutTop(46), help, ui.Body(14, ui.Muted))
	channels := room.CutTop(38)
	for i, name := range channelNames {
		if u.Button(channels.Column(i, len(channelNames), 6), ui.Button{Label: name, Primary: i == r.Buffer.Channel}) {
			r.Buffer.Channel = i
		}
	}
	row := room.CutBottom(34)
	u.Text(row.X, row.Middle().Y(), fmt.Sprintf("Gain %+.0f stops", r.Buffer.Stops), ui.Body(16, ui.Paper))
	u.Slider(ui.ID{Name: "gain"}, row.CutRight(row.W*0.58), &r.Buffer.Stops, ui.Range{Min: -maxStops, Max: maxStops, Step: 1})
}
