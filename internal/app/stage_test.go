package app

import (
	"voxelcade/internal/journal"
	"voxelcade/internal/window"
	"voxelcade/render"
)

func openStage(setup *journal.Setup, o window.Options, view render.View) (*stage, error) {
	d, err := OpenDisplay(o)
	if err != nil {
		return nil, err
	}
	return stageOn(d, setup, Options{View: view})
}
