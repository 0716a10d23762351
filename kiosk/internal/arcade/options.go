package arcade

import (
	"cmp"
	"strings"

	"keyreef/engine/games/catch"
	"keyreef/engine/games/dash"
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/messages"
)

// option is one choice of how to play. These ids are stored: never rename one.
type option string

const (
	easy   option = "easy"
	hard   option = "hard"
	listen option = "listen"

	letters    option = "letters"
	shortWords option = "words"

	slowStart option = "slow-start"
	timeBank  option = "time-bank"
	noBreaks  option = "no-breaks"
	tricky    option = "tricky"
	classic   option = "classic"

	family      option = "family"
	rhymes      option = "rhymes"
	soundsAlike option = "sounds-alike"

	allKeys   option = "all-keys"
	weekWords option = "week"

	// These are followed by a topic's id, a language's code and the name of a set of letters.
	topicPrefix, languagePrefix, lettersPrefix = "topic-", "language-", "letters-"
)

// What the options mean to the rules.
var (
	catchModes   = map[option]catch.Mode{easy: catch.Easy, hard: catch.Hard, listen: catch.Listen}
	difficulties = map[option]dash.Difficulty{slowStart: dash.SlowStart, timeBank: dash.TimeBank, noBreaks: dash.NoBreaks, tricky: dash.Tricky}
	relations    = map[option]dash.Relation{family: dash.Family, rhymes: dash.Rhymes, soundsAlike: dash.SoundsAlike}
)

// pictures has the options and topics that borrow a picture. Others have their own in games/.
var pictures = map[option]string{
	listen: "icons/ear", slowStart: "skins/sea/snail-small", noBreaks: "icons/skip", tricky: "avatars/cactus",
	classic: "icons/clock", soundsAlike: "icons/ear", allKeys: "icons/keys", weekWords: "icons/words",

	"topic-animals": "avatars/lion", "topic-sea": "skins/sea/fish-small", "topic-dinosaurs": "skins/dinosaurs/dolphin-small",
	"topic-birds": "avatars/owl", "topic-bugs": "avatars/ladybird", "topic-farm": "avatars/chick",
	"topic-food": "avatars/cupcake", "topic-fruit": "avatars/apple", "topic-body": "icons/hand",
	"topic-home": "avatars/house", "topic-school": "icons/teacher", "topic-toys": "avatars/robot",
	"topic-sport": "avatars/football", "topic-colours": "avatars/rainbow", "topic-time": "icons/clock",
	"topic-weather": "avatars/sun", "topic-nature": "avatars/tree", "topic-space": "avatars/rocket",
	"topic-travel": "avatars/train", "topic-town": "avatars/car", "topic-feelings": "icons/guest",
	"topic-tales": "avatars/unicorn", "topic-actions": "icons/race", "topic-describing": "icons/eye",
	"topic-small": "avatars/mouse",
}

func (o option) topic() (string, bool)     { return strings.CutPrefix(string(o), topicPrefix) }
func (o option) language() (string, bool)  { return strings.CutPrefix(string(o), languagePrefix) }
func (o option) letterSet() (string, bool) { return strings.CutPrefix(string(o), lettersPrefix) }

// sort says which options exclude each other.
type sort uint8

const (
	free     sort = iota
	material      // what there is to type: a mode, a set of letters, a topic, a language or the week's words
	relation
)

func (o option) sort() sort {
	_, isDifficulty := difficulties[o]
	_, isRelation := relations[o]
	switch {
	case isDifficulty || o == classic || o == allKeys:
		return free
	case isRelation:
		return relation
	default:
		return material
	}
}

func (o option) name(text *messages.Catalogue) string {
	id := "games.option." + string(o)
	if topic, ok := o.topic(); ok {
		id = "topics." + topic
	} else if set, ok := o.letterSet(); ok {
		id = "lettersets.name." + set
	} else if code, ok := o.language(); ok && messages.For(code).Language() == code {
		return messages.For(code).Get("common.language")
	}
	if !text.Has(id) {
		return string(o)
	}
	return text.Get(id)
}

// about returns an option's one-line description.
func (o option) about(text *messages.Catalogue) string {
	if _, ok := o.topic(); ok {
		return text.Get("games.about.topic")
	}
	if _, ok := o.language(); ok {
		return text.Get("games.about.language")
	}
	if set, ok := o.letterSet(); ok {
		return text.Get("lettersets.about." + set)
	}
	return text.Get("games.about." + string(o))
}

// picture returns a book for a topic or language that nobody has drawn yet.
func (o option) picture() *art.Sprite {
	name := cmp.Or(pictures[o], "games/"+string(o))
	if code, ok := o.language(); ok {
		name = "icons/flag-" + code
	}
	if picture := art.Picture(name); picture.Width > 0 {
		return picture
	}
	return art.Picture(pictures[weekWords])
}
