package ui

import (
	"iter"
	"strings"

	"voxelcade/render/draw"
)

const lineHeightEms = 1.4

// Body returns the style of ordinary text.
func Body(size float32, color draw.Color) draw.Text { return draw.Text{Size: size, Color: color} }

// Strong returns the style of a heading or a button. An align of 0 is left, 0.5 is centred and 1 is right.
func Strong(size, align float32, color draw.Color) draw.Text {
	return draw.Text{Font: draw.Bold, Size: size, Align: align, Color: color}
}

// Outlined returns white block letters with a black outline, which read against any scene.
func Outlined(size, align float32) draw.Text {
	return draw.Text{Font: draw.Blocks, Size: size, Align: align, Color: draw.White, Halo: draw.Hex(0), Spread: 0.08}
}

// Fitted returns a style made small enough for a line to fit a width.
func Fitted(style draw.Text, line string, width float32) draw.Text {
	fullWidth := max(style.Width(line), 1)
	style.Size *= min(width/fullWidth, 1)
	return style
}

// wrapWords yields the lines of a text that fit a width. A word that is too long has a line of its own.
func wrapWords(text string, style draw.Text, width float32) iter.Seq[string] {
	return func(yield func(string) bool) {
		for text != "" {
			line := text
			for strings.Contains(line, " ") && style.Width(line) > width {
				line = line[:strings.LastIndex(line, " ")]
			}
			if !yield(line) {
				return
			}
			text = strings.TrimLeft(text[len(line):], " ")
		}
	}
}

// Lines breaks a text to fit a width: between words where it can, and inside one that is too long, such as a path.
func Lines(text string, style draw.Text, width float32) []string {
	// Letters that are measured one by one may add up to a little more than their line.
	const rounding = 0.01
	var lines []string
	for line := range wrapWords(text, style, width) {
		start := 0
		var usedWidth float32
		for i, letter := range line {
			letterWidth := style.Width(string(letter))
			usedWidth += letterWidth
			if usedWidth > width+rounding && i > start {
				lines = append(lines, line[start:i])
				start = i
				usedWidth = letterWidth
			}
		}
		lines = append(lines, line[start:])
	}
	return lines
}

// TextHeight returns the height that Paragraph would take.
func TextHeight(text string, style draw.Text, width float32) float32 {
	var height float32
	for range wrapWords(text, style, width) {
		height += style.Size * lineHeightEms
	}
	return height
}

// Paragraph draws wrapped text from the top of r.
func (u *Context) Paragraph(r draw.Rect, text string, style draw.Text) {
	x := r.X + r.W*style.Align
	for line := range wrapWords(text, style, r.W) {
		row := r.CutTop(style.Size * lineHeightEms)
		u.Text(x, row.Middle().Y(), line, style)
	}
}
