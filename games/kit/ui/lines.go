package ui

import "voxelcade/render/draw"

// Lines breaks a text to fit a width: between words where it can, and inside one that is too long, such as a path.
func Lines(text string, style draw.Text, width float32) (lines []string) {
	for line := range wrap(text, style, width) {
		start, used := 0, float32(0)
		for i, r := range line {
			advance := style.Width(string(r))
			used += advance
			if used > width+0.01 && i > start {
				lines = append(lines, line[start:i])
				start = i
				used = advance
			}
		}
		lines = append(lines, line[start:])
	}
	return lines
}
