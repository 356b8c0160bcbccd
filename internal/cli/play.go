package cli

import "voxelcade/internal/journal"

// These commands open a scene in a window. window_scenes.go carries them out.

type playCommand struct {
	Scene string `arg:"" optional:"" default:"${first_scene}" help:"One of: ${scenes}."`
	sceneFlags
	drawFlags
	warmUpFlag
	Record string `placeholder:"FILE" help:"Write a journal of the input."`
}

type shotCommand struct {
	Scene  string `arg:"" help:"One of: ${scenes}."`
	Output string `short:"o" required:"" placeholder:"FILE.png" help:"Where to save the picture; FILE.jpg is a JPEG."`
	Demo   int    `placeholder:"TICKS" help:"First play this much of the scene's demo, at 60 ticks a second."`
	Frames int    `placeholder:"N" help:"Save this many frames of the demo in a row, as FILE-0001.png and so on."`
	sceneFlags
	drawFlags
}

type viewCommand struct {
	File   string       `arg:"" help:"${voxel_file}"`
	Output *string      `short:"o" placeholder:"FILE.png" help:"Save one frame and exit."`
	Size   journal.Size `placeholder:"WxH" default:"1280x720" help:"The size of the window or picture."`
	Look   journal.Look `placeholder:"YAW,PITCH" help:"The first view, in degrees."`
	cutFlags
	settingFlags
	drawFlags
	warmUpFlag
}
