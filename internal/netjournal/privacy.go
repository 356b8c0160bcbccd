package netjournal

import (
	"encoding/json"
	"fmt"
	"slices"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/message"
)

// Censor writes news down without what must stay private. It gives each such thing an alias, so that a replay
// can still tell one from another. The zero value is ready, and serves one journal.
type Censor struct{ aliases map[string]int }

func (c *Censor) number(private string) int {
	if c.aliases == nil {
		c.aliases = map[string]int{}
	}
	if c.aliases[private] == 0 {
		c.aliases[private] = len(c.aliases) + 1
	}
	return c.aliases[private]
}

func (c *Censor) hide(private *string) {
	if *private != "" {
		*private = fmt.Sprint("hidden-", c.number(*private))
	}
}

func (c *Censor) hideKey(key *link.Key) {
	alias := fmt.Sprint(c.number(string(key[:])))
	*key = link.Key{}
	copy(key[:], alias)
}

// ForJournal returns news as the player's own journal holds it: with no invite and no friend code.
func (c *Censor) ForJournal(news News) json.RawMessage {
	return encode(c.withoutCodes(news))
}

// ForReport returns news as a crash report holds it: also with no key, address or name. It refuses news of
// a connection, since all that follows from there depends on frames, which hold names and chat.
func (c *Censor) ForReport(news News) (line json.RawMessage, ok bool) {
	if news.Arrivals != nil || news.Received {
		return nil, false
	}
	news = c.withoutCodes(news)
	for i := range news.Games {
		c.hide(&news.Games[i].Title)
	}
	if news.Host != nil {
		c.anonymiseHost(news.Host)
	}
	if news.Visit != nil {
		state := *news.Visit
		c.hide(&state.Title)
		c.hide(&state.Words)
		news.Visit = &state
	}
	if news.Problem != nil {
		news.Problem = withoutWords(*news.Problem)
	}
	return encode(news), true
}

// withoutCodes returns news whose Games and Host are its own.
func (c *Censor) withoutCodes(news News) News {
	news.Games = slices.Clone(news.Games)
	for i := range news.Games {
		c.hide(&news.Games[i].Code)
	}
	if news.Host != nil {
		state := *news.Host
		c.hide(&state.Status.Invite)
		c.hide(&state.Status.FriendCode)
		news.Host = &state
	}
	return news
}

func (c *Censor) anonymiseHost(state *hostState) {
	c.hide(&state.Status.Address)
	state.Requests = slices.Clone(state.Requests)
	for i := range state.Requests {
		request := &state.Requests[i]
		c.hideKey(&request.Key)
		c.hide(&request.Name)
		c.hide(&request.Words)
	}
	state.GuestBook = slices.Clone(state.GuestBook)
	for i := range state.GuestBook {
		guest := &state.GuestBook[i]
		c.hideKey(&guest.Key)
		c.hide(&guest.Name)
	}
}

// withoutWords keeps which messages a problem has, and drops what fills their blanks.
func withoutWords(private problem) *problem {
	public := &problem{Text: "the reason is left out of this report", Reason: private.Reason}
	for _, line := range private.Lines {
		public.Lines = append(public.Lines, message.New(line.Key))
	}
	return public
}

func encode(news News) json.RawMessage {
	// It is plain data, so this cannot fail.
	encoded, _ := json.Marshal(news)
	return encoded
}
