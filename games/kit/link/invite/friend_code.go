package invite

import (
	"crypto/rand"
	"encoding/binary"
	"strings"
)

// FriendCode is nine letters and digits in three groups, such as K7M-2QX-9TD. It can be guessed, so it only asks.
type FriendCode string

const (
	codeLength    = 9
	groupLength   = 3
	bitsPerLetter = 5
	// codePrime divides every code, read as a number in base 32. So one wrong letter, or two that are swapped, always show.
	codePrime = 1021
	// telltaleDigits are those that no letter looks like. Every code has one, so no run of plain words is ever a code.
	telltaleDigits = "23456789"
)

// NewFriendCode returns a random one of about 30 billion.
func NewFriendCode() FriendCode {
	const multiples = 1 << (codeLength * bitsPerLetter) / codePrime
	for {
		var random [8]byte
		rand.Read(random[:])
		number := binary.BigEndian.Uint64(random[:]) % multiples * codePrime
		var letters [codeLength]byte
		for i := range letters {
			letters[codeLength-1-i] = alphabet[number>>(i*bitsPerLetter)%uint64(len(alphabet))]
		}
		if code, ok := friendCodeOf(string(letters[:])); ok && !strings.Contains(string(letters[:]), marker[1:]) {
			return code
		}
	}
}

// friendCodeOf returns the code that some letters of the alphabet spell, if they do.
func friendCodeOf(letters string) (FriendCode, bool) {
	if !looksLikeFriendCode(letters) {
		return "", false
	}
	var number uint64
	for _, letter := range []byte(letters) {
		number = number<<bitsPerLetter | uint64(strings.IndexByte(alphabet, letter))
	}
	if number%codePrime != 0 {
		return "", false
	}
	grouped := letters[:groupLength] + "-" + letters[groupLength:2*groupLength] + "-" + letters[2*groupLength:]
	return FriendCode(strings.ToUpper(grouped)), true
}

func looksLikeFriendCode(letters string) bool {
	return len(letters) == codeLength && strings.ContainsAny(letters, telltaleDigits)
}
