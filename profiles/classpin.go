package profiles

import (
	"crypto/rand"
	"crypto/subtle"
	"slices"

	"keyreef/profiles/internal/record"
)

// Tags of a class's PIN, after tagCounter. A record with no hash clears the PIN.
const (
	tagPINSalt record.Tag = 1
	tagPINHash record.Tag = 2
)

// classPINRounds is part of the format: a stick cannot ask for more.
const classPINRounds = 15_000

// SetClassPIN gives a class its own PIN, on every station. It takes about a tenth
// of a second on a Pi 3.
func (s *School) SetClassPIN(class ID, pin string) {
	// Classes share a salt, so that a try costs one hash and not one for each class.
	salt := record.Value(rand.Text())
	if all := s.counted(record.ClassPIN, func(ID) bool { return true }); len(all) > 0 {
		salt = all[0].Field(tagPINSalt)
	}
	s.writeClassPIN(class, salt, hashClassPIN(pin, salt))
}

// ClearClassPIN leaves a class to the stations' own PINs.
func (s *School) ClearClassPIN(class ID) {
	if salt, hash := s.classPIN(class); hash != "" {
		s.writeClassPIN(class, salt, "")
	}
}

// HasClassPIN reports whether a class has its own PIN.
func (s *School) HasClassPIN(class ID) bool {
	_, hash := s.classPIN(class)
	return hash != ""
}

// ClassesWithPIN returns the classes that have this PIN. Two stations may have
// given the same one to different classes.
func (s *School) ClassesWithPIN(pin string) []Class {
	tried := map[record.Value]record.Value{}
	return slices.DeleteFunc(s.Classes(), func(class Class) bool {
		salt, hash := s.classPIN(class.ID)
		if hash == "" {
			return true
		}
		if tried[salt] == "" {
			tried[salt] = hashClassPIN(pin, salt)
		}
		return subtle.ConstantTimeCompare([]byte(tried[salt]), []byte(hash)) != 1
	})
}

func hashClassPIN(pin string, salt record.Value) record.Value {
	return record.Value(stretchPIN(pin, string(salt), classPINRounds))
}

func (s *School) classPIN(class ID) (salt, hash record.Value) {
	records := s.classPINRecords(class)
	if len(records) == 0 {
		return "", ""
	}
	latest := records[len(records)-1]
	return latest.Field(tagPINSalt), latest.Field(tagPINHash)
}

func (s *School) classPINRecords(class ID) []Record {
	e, ok := s.classes.living(class)
	return s.counted(record.ClassPIN, func(owner ID) bool { return ok && s.classes[owner] == e })
}

// writeClassPIN writes under each id of the class, so that an older PIN does not
// come back when one of them is erased.
func (s *School) writeClassPIN(class ID, salt, hash record.Value) {
	e, ok := s.classes.living(class)
	if !ok {
		return
	}
	fields := record.Fields{}.With(tagCounter, counterAfter(s.classPINRecords(class))).With(tagPINSalt, salt).With(tagPINHash, hash)
	var records []Record
	for _, id := range e.ids() {
		records = append(records, record.New(record.ClassPIN, NewID(), id, fields))
	}
	s.change(records...)
}
