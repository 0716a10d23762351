package profiles

import "keyreef/profiles/internal/record"

// The tags below are stored, so they never change.

// Tags of the records that describe a class, pupil or station.
const (
	tagCounter record.Tag = 0 // 0 on creation; in an edit, one above the field's highest
	tagName    record.Tag = 1 // a pupil's first name

	tagLanguage         record.Tag = 2
	tagLayout           record.Tag = 3
	tagNoSlips          record.Tag = 4
	tagKeyboard         record.Tag = 5
	tagSound            record.Tag = 6
	tagNoGames          record.Tag = 7
	tagTurnMinutes      record.Tag = 8
	tagPicturePasswords record.Tag = 9

	tagLastName   record.Tag = 2
	tagSchoolID   record.Tag = 3
	tagClass      record.Tag = 4
	tagAvatar     record.Tag = 5
	tagPassword   record.Tag = 6
	tagSkin       record.Tag = 7
	tagLargeText  record.Tag = 8
	tagPalette    record.Tag = 9
	tagLessMotion record.Tag = 10
	tagHideSpeed  record.Tag = 11

	knownTags = 12

	// tagMaybe, on a pupil's creation, is an older pupil who may be the same child.
	tagMaybe record.Tag = 100
)

// Tags of the other school records.
const (
	tagLesson record.Tag = 1 // Opened
	tagItem   record.Tag = 2 // WordList, repeated, after tagCounter and tagName

	tagOthers            = record.TagOthers // Removal, Same, Apart and Kept
	tagSide   record.Tag = 2                // Same: the ids that its owner had before
	tagHeir   record.Tag = 3                // Apart: who gets the joint runs
	tagUnsure record.Tag = 4                // Apart: only until a person has been asked

	tagHomes        record.Tag = 1 // erasures: the classes that a pupil has been in
	tagFingerprints record.Tag = 2 // erasures, repeated
	tagGoing        record.Tag = 3 // ClassErasure and Deletion: the records that go
)

// description holds the value of each field. Every default is the empty value,
// so when two copies become one, what was set wins over what was not.
type description [knownTags]record.Value

func flag(on bool) record.Value {
	if on {
		return record.Numbers(1)
	}
	return ""
}

func number(n int) record.Value {
	if n == 0 {
		return ""
	}
	return record.Numbers(n)
}

func (c Class) describe() description {
	return description{
		tagName:             record.Value(c.Name),
		tagLanguage:         record.Value(c.Settings.Language),
		tagLayout:           record.Value(c.Settings.Layout),
		tagNoSlips:          flag(!c.Settings.Slips),
		tagKeyboard:         number(int(c.Settings.Keyboard)),
		tagSound:            flag(c.Settings.Sound),
		tagNoGames:          flag(!c.Settings.Games),
		tagTurnMinutes:      number(c.Settings.TurnMinutes),
		tagPicturePasswords: flag(c.Settings.PicturePasswords),
	}
}

func (d description) class(id ID) Class {
	keyboard := KeyboardHelp(d[tagKeyboard].Int())
	if keyboard < KeyboardAlways || keyboard > KeyboardNever {
		keyboard = KeyboardAlways
	}
	return Class{ID: id, Name: string(d[tagName]), Settings: ClassSettings{
		Language:         string(d[tagLanguage]),
		Layout:           string(d[tagLayout]),
		Slips:            d[tagNoSlips] == "",
		Keyboard:         keyboard,
		Sound:            d[tagSound] != "",
		Games:            d[tagNoGames] == "",
		TurnMinutes:      max(d[tagTurnMinutes].Int(), 0),
		PicturePasswords: d[tagPicturePasswords] != "",
	}}
}

func (p Pupil) describe() description {
	return description{
		tagName:       record.Value(p.FirstName),
		tagLastName:   record.Value(p.LastName),
		tagSchoolID:   record.Value(p.SchoolID),
		tagClass:      record.IDs(p.Class),
		tagAvatar:     record.Numbers(p.Avatar), // the first avatar is no default
		tagPassword:   record.Numbers(p.Password...),
		tagSkin:       record.Value(p.Preferences.Skin),
		tagLargeText:  flag(p.Preferences.LargeText),
		tagPalette:    record.Value(p.Preferences.Palette),
		tagLessMotion: flag(p.Preferences.LessMotion),
		tagHideSpeed:  flag(p.Preferences.HideSpeed),
	}
}

func (d description) pupil(id, class ID) Pupil {
	var password []int
	for rest := d[tagPassword]; rest != ""; {
		password = append(password, max(int(rest.Next()), 0))
	}
	return Pupil{
		ID: id, Class: class,
		FirstName: string(d[tagName]), LastName: string(d[tagLastName]), SchoolID: string(d[tagSchoolID]),
		Avatar: max(d[tagAvatar].Int(), 0), Password: password,
		Preferences: Preferences{
			Skin:       string(d[tagSkin]),
			LargeText:  d[tagLargeText] != "",
			Palette:    string(d[tagPalette]),
			LessMotion: d[tagLessMotion] != "",
			HideSpeed:  d[tagHideSpeed] != "",
		},
	}
}

// fields returns what the record holds that creates the thing described.
func (d description) fields() (fields record.Fields) {
	for tag, value := range d {
		if value != "" {
			fields = fields.With(record.Tag(tag), value)
		}
	}
	return fields
}

// creation returns the record that brings id into being.
func (d description) creation(kind record.Kind, id ID) Record {
	return record.New(kind, NewID(), id, d.fields())
}

// isCreation reports whether a class or pupil record is its owner's first.
func isCreation(r Record) bool { return r.Field(tagCounter) == "" }
