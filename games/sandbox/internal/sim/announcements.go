package sim

import "voxelcade/games/kit/link"

// Announce sends a line of chat from whoever runs the server. Its event is Nobody's, so no player's line can pass for one.
func (w *World) Announce(text string) {
	if line := link.CleanLine(text, MaxChatLength, MaxChatBytes); line != "" {
		w.emit(Event{Kind: Said, Text: line})
	}
}

// AnnounceSaving tells everybody that the world's saves are failing, or that they work again.
func (w *World) AnnounceSaving(works bool) {
	if works {
		w.emit(Event{Kind: MessageShown, Messages: say("server.saving-again")})
	} else {
		w.emit(Event{Kind: MessageShown, Messages: say("server.not-saving")})
	}
}
