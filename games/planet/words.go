package planet

import "voxelcade/games/kit/message"

// say words one of the game's messages.
func say(key string, args ...message.Arg) string {
	return message.Base().Word(message.New("planet."+key, args...))
}
