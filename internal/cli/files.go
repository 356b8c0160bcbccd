package cli

// fileCommands is the commands for voxel files.
type fileCommands struct{}
