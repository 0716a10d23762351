package systemd

import "fmt"

// Reason is a stable code for why something failed, and a key for its translation.
type Reason string

// The reasons of an [Error].
const (
	NotAStation       Reason = "not-a-station"
	NoAnswer          Reason = "no-answer"
	BadDate           Reason = "bad-date"
	NoUpdate          Reason = "no-update"
	NotKeyreef        Reason = "not-keyreef"
	DamagedUpdate     Reason = "damaged-update"
	WrongArchitecture Reason = "wrong-architecture"
	CannotStoreUpdate Reason = "cannot-store-update"
)

// The reasons of a [Mistake].
const (
	UnreadableSettings Reason = "unreadable-settings"
	NotASetting        Reason = "not-a-setting"
	UnknownSetting     Reason = "unknown-setting"
	BadValue           Reason = "bad-value"
	RepeatedSetting    Reason = "repeated-setting"
)

// Error is a failure that a teacher may meet.
type Error struct {
	Reason Reason
	File   string // the update's file name, if one is to blame
	// Found and Needed are Debian architectures, for WrongArchitecture.
	Found, Needed string
	Cause         error // for the log; may be nil
}

func (e *Error) Error() string {
	if e.Cause != nil {
		return e.sentence() + ": " + e.Cause.Error()
	}
	return e.sentence()
}

func (e *Error) Unwrap() error { return e.Cause }

func (e *Error) sentence() string {
	switch e.Reason {
	case NotAStation:
		return "this works only on a station"
	case NoAnswer:
		return "the system did not do what was asked"
	case BadDate:
		return fmt.Sprintf("the year must be from %d to %d", firstYear, lastYear)
	case NoUpdate:
		return "there is no Keyreef package (.deb) at the top of the stick"
	case NotKeyreef:
		return e.File + " is not a Keyreef package"
	case DamagedUpdate:
		return e.File + " is damaged, so copy it to the stick again"
	case WrongArchitecture:
		return fmt.Sprintf("%s is for %s, and this station needs %s", e.File, e.Found, e.Needed)
	case CannotStoreUpdate:
		return "the update could not be stored"
	}
	return string(e.Reason)
}

// Mistake is a line of keyreef.toml that was left out.
type Mistake struct {
	Line    int // from 1, or 0 for the whole file
	Reason  Reason
	Key     string
	Value   string   // as written; the whole line for NotASetting
	Allowed []string // for UnknownSetting and BadValue, what would do
}

func (m Mistake) String() string {
	where := fmt.Sprintf("%s, line %d: ", settingsFile, m.Line)
	switch m.Reason {
	case UnreadableSettings:
		return settingsFile + " cannot be read"
	case UnknownSetting:
		return where + fmt.Sprintf("%q is none of the settings %v", m.Key, m.Allowed)
	case BadValue:
		return where + fmt.Sprintf("%s cannot be %q; it takes %v", m.Key, m.Value, m.Allowed)
	case RepeatedSetting:
		return where + m.Key + " is already set on an earlier line"
	}
	return where + fmt.Sprintf(`%q should look like: setting = "value"`, m.Value)
}
