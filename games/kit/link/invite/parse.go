package invite

import (
	"bytes"
	"encoding/base32"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"voxelcade/games/kit/message"
)

// alphabet is Crockford's base 32, which leaves out the letters that look like others.
const alphabet = "0123456789abcdefghjkmnpqrstvwxyz"

var base32Encoding = base32.NewEncoding(alphabet).WithPadding(base32.NoPadding)

// lookAlikes gives the letter of the alphabet that is meant by each of some others: Latin, Cyrillic and Greek.
var lookAlikes = map[rune]rune{
	'o': '0', 'i': '1', 'l': '1', 'u': 'v', 'ı': '1', 'ø': '0', '×': 'x',
	'а': 'a', 'в': 'b', 'с': 'c', 'е': 'e', 'н': 'h', 'к': 'k', 'м': 'm', 'о': '0', 'р': 'p', 'т': 't', 'х': 'x', 'у': 'y', 'ο': '0',
}

const (
	// MaxTextBytes is the length of the longest text that Parse searches.
	MaxTextBytes = 16 << 10
	// longWord is a length in letters that only a piece of an invite has.
	longWord = 36
)

// Mistake is why a text is neither an invite nor a friend code.
type Mistake uint8

// The mistakes.
const (
	Empty Mistake = iota
	NoCode
	CutOff
	MistypedInvite
	MistypedCode
	NewerInvite
	Mistakes
)

var mistakes = [Mistakes]struct{ key, english string }{
	Empty:          {"empty", "no invite or friend code was given; ask the host for one"},
	NoCode:         {"no-code", "that is neither an invite nor a friend code; an invite starts with vox3, and a code is like K7M-2QX-9TD"},
	CutOff:         {"cut-off", "the invite is cut off; copy all of it again"},
	MistypedInvite: {"mistyped-invite", "the invite has a typo, or a part is missing; copy all of it again"},
	MistypedCode:   {"mistyped-code", "the friend code has a typo; check its nine letters and digits with the host"},
	NewerInvite:    {"newer-invite", "the invite is from a newer Voxelcade; update yours"},
}

// Error words the mistake for a terminal. It never repeats the text, which may hold a secret.
func (m Mistake) Error() string { return mistakes[m].english }

// Message words the mistake for a player.
func (m Mistake) Message() message.Message { return message.New("link.mistake." + mistakes[m].key) }

// Code is either an invite or a friend code.
type Code struct {
	Invite *Invite
	Friend FriendCode
}

// Parse finds an invite, or else a friend code, in a text however it was pasted or typed. Its error is a Mistake.
func Parse(text string) (Code, error) {
	if len(text) > MaxTextBytes {
		return Code{}, NoCode
	}
	words := splitWords(text)
	letters := strings.Join(words, "")
	found, inviteErr := findInvite(letters)
	if inviteErr == nil {
		return Code{Invite: &found}, nil
	}
	// Nine letters of a damaged invite may pass for a friend code by chance, so only a code as it is shown counts beside one.
	hasInvite := inviteErr != NoCode //nolint:errorlint // A Mistake is never wrapped here.
	if code, ok := findFriendCode(words, hasInvite); ok {
		return Code{Friend: code}, nil
	}
	switch {
	case hasInvite:
		return Code{}, inviteErr
	case strings.TrimSpace(text) == "":
		return Code{}, Empty
	case slices.ContainsFunc(words, func(word string) bool { return len(word) >= longWord }):
		return Code{}, MistypedInvite
	case resemblesFriendCode(text, words):
		return Code{}, MistypedCode
	default:
		return Code{}, NoCode
	}
}

// splitWords returns a text's words in the letters of the alphabet. What is invisible does not end a word.
func splitWords(text string) []string {
	return strings.Fields(strings.Map(func(r rune) rune {
		r = unicode.ToLower(r)
		if meant, isLookAlike := lookAlikes[r]; isLookAlike {
			return meant
		}
		switch {
		case isASCIIAlphanumeric(r):
			return r
		case unicode.In(r, unicode.Cf, unicode.Mn):
			return -1
		default:
			return ' '
		}
	}, norm.NFKD.String(text)))
}

func isASCIIAlphanumeric(r rune) bool {
	return r <= unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r))
}

// findInvite returns the first whole invite among some letters, or else what is wrong with the last that starts as one.
func findInvite(letters string) (Invite, error) {
	start := splitWords(marker)[0]
	var mistake error = NoCode
	for {
		_, rest, found := strings.Cut(letters, start)
		if !found {
			return Invite{}, mistake
		}
		invite, err := decode(rest)
		if err == nil {
			return invite, nil
		}
		mistake = err
		letters = rest
	}
}

// decode reads the invite that follows a marker. The length in its header says where the text after it begins.
func decode(letters string) (Invite, error) {
	const block = 8
	if len(letters) < block {
		return Invite{}, CutOff
	}
	header, err := base32Encoding.DecodeString(letters[:block])
	if err != nil {
		return Invite{}, MistypedInvite
	}
	checked := headerBytes + int(header[1])
	length := base32Encoding.EncodedLen(checked + checksumBytes)
	if len(letters) < length {
		return Invite{}, CutOff
	}
	data, err := base32Encoding.DecodeString(letters[:length])
	if err != nil || !bytes.Equal(checksum(data[:checked]), data[checked:]) {
		return Invite{}, MistypedInvite
	}
	if data[0] > version {
		return Invite{}, NewerInvite
	}
	invite, ok := decodeBody(data[headerBytes:checked])
	if !ok || data[0] != version {
		return Invite{}, MistypedInvite
	}
	return invite, nil
}

// findFriendCode returns a code that whole words spell. It prefers three groups of three, and then the fewest words.
func findFriendCode(words []string, onlyGrouped bool) (best FriendCode, ok bool) {
	bestRank := codeLength + 1
	for run := range runsOf(words, codeLength) {
		rank := len(run)
		if isGrouped(run) {
			rank = 0
		}
		code, isCode := friendCodeOf(strings.Join(run, ""))
		if isCode && rank < bestRank && (rank == 0 || !onlyGrouped) {
			best = code
			bestRank = rank
		}
	}
	return best, best != ""
}

func isGrouped(run []string) bool {
	return len(run) == codeLength/groupLength && len(run[0]) == groupLength && len(run[1]) == groupLength
}

// runsOf yields each run of neighbouring words that has some number of letters in all.
func runsOf(words []string, letters int) func(yield func([]string) bool) {
	return func(yield func([]string) bool) {
		for first := range words {
			end, length := first, 0
			for end < len(words) && length < letters {
				length += len(words[end])
				end++
			}
			if length == letters && !yield(words[first:end]) {
				return
			}
		}
	}
}

// resemblesFriendCode reports whether a text seems to hold a code with a letter wrong, missing or doubled.
func resemblesFriendCode(text string, words []string) bool {
	const dotsOfAnAddress = 3
	if strings.Count(text, ".") >= dotsOfAnAddress && !strings.ContainsFunc(text, unicode.IsLetter) {
		return false
	}
	for length := codeLength - 1; length <= codeLength+1; length++ {
		for run := range runsOf(words, length) {
			isAllOfIt := len(run) == len(words) && isGrouped(run)
			if isAllOfIt || strings.ContainsAny(strings.Join(run, ""), telltaleDigits) {
				return true
			}
		}
	}
	return false
}
