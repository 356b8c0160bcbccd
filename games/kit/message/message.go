// Package message lets rules say things without building sentences.
//
// A message is a key and arguments. It can be saved and sent, and whoever shows it words it from a
// catalogue, so nothing that replays depends on a language.
package message

// Message is something to tell a player. The zero value says nothing.
type Message struct {
	Key  string `json:"key"`
	Args []Arg  `json:"args,omitempty"`
}

// Arg fills one blank of a message's wording. It holds one of a number, a text and another message.
type Arg struct {
	Name    string   `json:"name"`
	Number  int64    `json:"number,omitempty"`
	Text    string   `json:"text,omitempty"`
	Message *Message `json:"message,omitempty"`
}

// Count is the name of the argument that chooses between a wording's singular and plural.
const Count = "Count"

// New returns the message with a key.
func New(key string, args ...Arg) Message {
	return Message{Key: key, Args: args}
}

// Number returns an argument that is a whole number.
func Number[N ~int | ~int64](name string, n N) Arg {
	return Arg{Name: name, Number: int64(n)}
}

// Text returns an argument that is shown as it is in every language, such as a name that a person chose.
func Text(name, text string) Arg {
	return Arg{Name: name, Text: text}
}

// Phrase returns an argument that is worded in its turn, such as the name of an item.
func Phrase(name string, m Message) Arg {
	return Arg{Name: name, Message: &m}
}
