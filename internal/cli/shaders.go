package cli

// shaderCommands is the commands for shader packs.
type shaderCommands struct{}
