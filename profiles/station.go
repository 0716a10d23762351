package profiles

import (
	"crypto/pbkdf2"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"fmt"
	"strings"
)

const (
	// pinRounds is sized to stay under a tenth of a second without SHA hardware, as
	// on a Pi 3. A short PIN is guarded by the limit on tries, not by its hash.
	pinRounds = 15_000

	pinFormat = "pbkdf2-sha256 %d %s %x" // rounds, salt, hash
)

// A PIN has this many digits.
const (
	ShortestPIN = 4
	LongestPIN  = 8
)

// ValidPIN reports whether a PIN can be typed at a station.
func ValidPIN(pin string) bool {
	return len(pin) >= ShortestPIN && len(pin) <= LongestPIN && strings.Trim(pin, "0123456789") == ""
}

// Station is one station's own state. It never goes on a stick.
type Station struct {
	ID          ID     `json:"id"`
	Name        string `json:"name"`
	Language    string `json:"language"`
	Layout      string `json:"layout"`
	ActiveClass ID     `json:"active_class"`
	PINHash     string `json:"pin_hash"`    // set through SetPIN; "" for no PIN
	FailedPINs  int    `json:"failed_pins"` // wrong tries in a row, counted by whoever asks for the PIN

	Margin        int    `json:"margin,omitempty"`         // steps kept free round the display, for a television that crops it
	HardwareCheck string `json:"hardware_check,omitempty"` // what the last one found, in English
	LetterPaper   bool   `json:"letter_paper,omitempty"`   // PDFs are made for US Letter, not A4

	AnyoneSwitchesClass bool `json:"anyone_switches_class,omitempty"` // at the login, with no PIN
}

// SetPIN sets the teacher's PIN and forgets failed tries.
func (s *Station) SetPIN(pin string) {
	s.PINHash, s.FailedPINs = hashPIN(pin, rand.Text(), pinRounds), 0
}

// ClearPIN leaves the station with no PIN.
func (s *Station) ClearPIN() { s.PINHash, s.FailedPINs = "", 0 }

// HasPIN reports whether a PIN has been set.
func (s Station) HasPIN() bool { return s.PINHash != "" }

// CheckPIN reports whether pin is the PIN. With no PIN set, none is.
func (s Station) CheckPIN(pin string) bool {
	var rounds int
	var salt string
	if _, err := fmt.Sscanf(s.PINHash, strings.TrimSuffix(pinFormat, " %x"), &rounds, &salt); err != nil {
		return false
	}
	return subtle.ConstantTimeCompare([]byte(hashPIN(pin, salt, rounds)), []byte(s.PINHash)) == 1
}

func hashPIN(pin, salt string, rounds int) string {
	return fmt.Sprintf(pinFormat, rounds, salt, stretchPIN(pin, salt, rounds))
}

func stretchPIN(pin, salt string, rounds int) []byte {
	// Key fails only for lengths that these are not.
	hash, _ := pbkdf2.Key(sha256.New, pin, []byte(salt), rounds, sha256.Size)
	return hash
}
