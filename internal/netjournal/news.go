package netjournal

import (
	"encoding/json"
	"errors"
	"slices"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/message"
)

// News is one thing that the network has said. A journal holds it as JSON.
type News struct {
	// Question names the command that this answers. It is empty for what came unasked.
	Question string `json:"to,omitempty"`
	// Of is the ID of the host, visit, browser or peer that it is about.
	Of int `json:"of,omitempty"`
	// Problem is why a command has failed, or a visit or a connection has ended.
	Problem *problem `json:"problem,omitempty"`

	Host     *hostState    `json:"host,omitempty"`
	Visit    *visitState   `json:"visit,omitempty"`
	Games    []link.Server `json:"games,omitempty"`
	Arrivals []arrival     `json:"arrivals,omitempty"`
	// Offline is a browser's word that the machine is on no network.
	Offline bool `json:"offline,omitempty"`

	// Unsent is how many bytes wait in each lane of a peer.
	Unsent *[link.Lanes]int `json:"unsent,omitempty"`
	// Received says that Frame has come in Lane. A frame may be empty.
	Received bool      `json:"received,omitempty"`
	Lane     link.Lane `json:"lane,omitempty"`
	Frame    []byte    `json:"frame,omitempty"`
}

// decode refuses the numbers that a scene would look up in a table which lacks them.
func decode(line json.RawMessage) (news News, err error) {
	if err := json.Unmarshal(line, &news); err != nil {
		return News{}, err
	}
	known := news.Lane < link.Lanes
	if news.Problem != nil && news.Problem.Reason != nil {
		known = known && *news.Problem.Reason < link.Reasons
	}
	if news.Host != nil {
		known = known && news.Host.Status.Reach <= link.Internet && areKnown(news.Host.Status.Routes)
	}
	if news.Visit != nil {
		known = known && news.Visit.Stage <= link.Ended && areKnown(news.Visit.Routes)
	}
	if !known {
		return News{}, errors.New("it names a lane, reason, route or stage that there is not")
	}
	return news, nil
}

func areKnown(routes []link.RouteStatus) bool {
	return !slices.ContainsFunc(routes, func(r link.RouteStatus) bool { return r.Route >= link.Routes || r.State > link.Failed })
}

// hostState is all that can be asked of a link.Host.
type hostState struct {
	Status    link.HostStatus   `json:"status"`
	Requests  []link.Request    `json:"requests,omitempty"`
	GuestBook []link.KnownGuest `json:"guest_book,omitempty"`
}

// visitState is a link.VisitStatus without its Failure.
type visitState struct {
	Stage  link.Stage         `json:"stage"`
	Game   string             `json:"game,omitempty"`
	Title  string             `json:"title,omitempty"`
	Words  string             `json:"words,omitempty"`
	Routes []link.RouteStatus `json:"routes,omitempty"`
}

// arrival is a new connection. For a host, it also says who is at the other end.
type arrival struct {
	Peer   int      `json:"peer"`
	Key    link.Key `json:"key,omitzero"`
	IsHost bool     `json:"is_host,omitempty"`
	Name   string   `json:"name,omitempty"`
}

// problem is as much of an error as a scene may act on.
type problem struct {
	Text   string            `json:"text"`
	Reason *link.Reason      `json:"reason,omitempty"`
	Lines  []message.Message `json:"lines,omitempty"`
}

func problemOf(err error) *problem {
	if err == nil {
		return nil
	}
	p := &problem{Text: err.Error()}
	if reason, given := errors.AsType[link.Reason](err); given {
		p.Reason = &reason
	}
	if failure, worded := errors.AsType[*link.Failure](err); worded {
		p.Lines = failure.Lines
	}
	return p
}

// err returns nil for no problem, and a *link.Failure for one that is worded for a player.
func (p *problem) err() error {
	switch {
	case p == nil:
		return nil
	case p.Lines != nil:
		return p.failure()
	default:
		return cause{p}
	}
}

func (p *problem) failure() *link.Failure {
	if p == nil {
		return nil
	}
	return &link.Failure{Cause: cause{p}, Lines: p.Lines}
}

// cause is a problem as an error that wraps its reason.
type cause struct{ *problem }

func (c cause) Error() string { return c.Text }

func (c cause) Unwrap() error {
	if c.Reason == nil {
		return nil
	}
	return *c.Reason
}
