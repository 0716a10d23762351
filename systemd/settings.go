package systemd

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"keyreef/profiles"
	"keyreef/profiles/exchange"
)

const (
	longestName = 40
	longestRest = 240 // minutes
)

// Settings is what keyreef.toml says. A zero field was not set.
type Settings struct {
	Name        string
	Language    string
	Layout      string
	Sound       *bool
	SoundOutput SoundOutput
	ScreenRest  *time.Duration // points to 0 for never
	Sharp       *bool          // see SharpOn
	Link        *bool          // nil leaves it to the teacher
	PIN         string         // to be stored as a hash; then call [Host.PINTaken]
	Phrase      string         // the recovery phrase of a locked school; taken like the PIN
	Class       string         // the name of the class that a new card starts with
}

// SharpOn reports whether letters and pictures may be painted in pixels.
func (s Settings) SharpOn() bool { return s.Sharp == nil || *s.Sharp }

// ReadSettings reads keyreef.toml, given the languages and layouts that exist.
// Each line stands alone, so a mistake costs only its own setting. A missing
// file is no mistake.
func (h *Host) ReadSettings(languages, layouts []string) (Settings, []Mistake) {
	path, found := h.adminFile(settingsFile)
	if !found {
		return Settings{}, nil
	}
	saved, err := os.ReadFile(path)
	if err != nil {
		return Settings{}, []Mistake{{Reason: UnreadableSettings}}
	}
	return parseSettings(decodeText(saved), languages, layouts)
}

// decodeText reads every encoding in Notepad's Save As box.
func decodeText(saved []byte) string {
	unmarked := unicode.UTF8
	switch firstZero := bytes.IndexByte(saved, 0); {
	case firstZero == 0:
		unmarked = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case firstZero == 1:
		unmarked = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case !utf8.Valid(saved):
		unmarked = charmap.Windows1252
	}
	// These decoders replace what they cannot read, and never fail.
	text, _, _ := transform.Bytes(unicode.BOMOverride(unmarked.NewDecoder()), saved)
	return strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ").Replace(norm.NFC.String(string(text)))
}

func parseSettings(text string, languages, layouts []string) (Settings, []Mistake) {
	var settings Settings
	var mistakes []Mistake
	fields, isSet := settings.fields(languages, layouts), map[string]bool{}
	for index, line := range strings.Split(text, "\n") {
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		key, written, isPair := strings.Cut(line, "=")
		key = strings.ToLower(strings.TrimSpace(key))
		value, isValue := parseValue(strings.TrimSpace(written))
		field, isKnown := fields[key]
		mistake := Mistake{Line: index + 1, Key: printable(key), Value: printable(value)}
		switch {
		case !isPair || !isValue:
			mistake.Reason, mistake.Key, mistake.Value = NotASetting, "", printable(line)
		case !isKnown:
			mistake.Reason, mistake.Allowed = UnknownSetting, slices.Sorted(maps.Keys(fields))
		case value == "":
			continue
		case isSet[key]:
			mistake.Reason = RepeatedSetting
		case !field.set(value):
			mistake.Reason, mistake.Allowed = BadValue, field.allowed
		default:
			isSet[key] = true
			continue
		}
		if strings.Contains(key, "pin") { // children read the mistakes too
			mistake.Key, mistake.Value = hideDigits(mistake.Key), hideDigits(mistake.Value)
		}
		if strings.Contains(key, "phrase") {
			mistake.Key, mistake.Value = "phrase", "…"
		}
		mistakes = append(mistakes, mistake)
	}
	return settings, mistakes
}

func hideDigits(text string) string { return regexp.MustCompile(`\d`).ReplaceAllString(text, "*") }

// parseValue reads a TOML value as text. It forgives a word processor's quotes
// and missing ones, since the meaning is plain.
func parseValue(written string) (value string, ok bool) {
	var strict struct{ Value string }
	if _, err := toml.Decode("Value = "+written, &strict); err == nil {
		return strings.TrimSpace(strict.Value), true
	}
	const quotes = `"'“”„‘’‚«»`
	loose := regexp.MustCompile(`^(?:[` + quotes + `](.*?)[` + quotes + `]|([^#` + quotes + `][^#]*|))\s*(?:#.*)?$`)
	match := loose.FindStringSubmatch(written)
	if match == nil {
		return "", false
	}
	return strings.TrimSpace(match[1] + match[2]), true
}

// field is one setting: what it takes, and how to store a value if it is good.
type field struct {
	allowed []string
	set     func(value string) (ok bool)
}

func (s *Settings) fields(languages, layouts []string) map[string]field {
	outputs := []string{string(SoundUSB), string(SoundHDMI), string(SoundHeadphones)}
	return map[string]field{
		"language":     oneOf(languages, func(v string) { s.Language = v }),
		"layout":       oneOf(layouts, func(v string) { s.Layout = v }),
		"sound":        onOrOff(&s.Sound),
		"sharp":        onOrOff(&s.Sharp),
		"link":         onOrOff(&s.Link),
		"sound_output": oneOf(outputs, func(v string) { s.SoundOutput = SoundOutput(v) }),
		"name":         shortText(&s.Name),
		"class":        shortText(&s.Class),
		"pin": {[]string{fmt.Sprintf("%d-%d × 0-9", profiles.ShortestPIN, profiles.LongestPIN)}, func(v string) bool {
			if !profiles.ValidPIN(v) {
				return false
			}
			s.PIN = v
			return true
		}},
		"phrase": {[]string{"9 × a-z"}, func(v string) bool {
			if !exchange.IsPhrase(v) {
				return false
			}
			s.Phrase = v
			return true
		}},
		"screen_rest_minutes": {[]string{fmt.Sprintf("0-%d", longestRest)}, func(v string) bool {
			minutes, err := strconv.Atoi(v)
			if err != nil || minutes < 0 || minutes > longestRest {
				return false
			}
			s.ScreenRest = new(time.Duration(minutes) * time.Minute)
			return true
		}},
	}
}

func shortText(setting *string) field {
	return field{[]string{fmt.Sprintf("1-%d × A-Z", longestName)}, func(value string) bool {
		if value != printable(value) || utf8.RuneCountInString(value) > longestName {
			return false
		}
		*setting = value
		return true
	}}
}

func onOrOff(setting **bool) field {
	return oneOf([]string{"true", "false", "on", "off"}, func(v string) { *setting = new(v == "true" || v == "on") })
}

func oneOf(allowed []string, store func(string)) field {
	return field{allowed, func(value string) bool {
		value = strings.ToLower(value)
		if !slices.Contains(allowed, value) {
			return false
		}
		store(value)
		return true
	}}
}
