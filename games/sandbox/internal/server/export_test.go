package server

// AwaitAnswers returns once every batch of answers has been sent, so that a test's ticks do not depend on the machine's speed.
func (s *Server) AwaitAnswers() {
	for _, c := range s.connections {
		if guest, isGuest := c.(*remote); isGuest {
			guest.answerer.wait()
		}
	}
}
