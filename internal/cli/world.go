package cli

// worldCommands is the commands for saved worlds.
type worldCommands struct{}
