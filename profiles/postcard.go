package profiles

import (
	"slices"
	"strings"

	"keyreef/profiles/internal/record"
)

// Postcard is a text that a child wrote freely. It is no run, and counts for nothing.
type Postcard struct {
	ID   ID
	Text string
}

// tagPostcardText follows tagCounter.
const tagPostcardText record.Tag = 1

// Postcards returns a pupil's postcards, the newest first.
func (s *School) Postcards(pupil ID) []Postcard {
	var cards []Postcard
	for _, r := range slices.Backward(counted(s.postcards, s.Identities(pupil))) {
		cards = append(cards, Postcard{r.ID(), string(r.Field(tagPostcardText))})
	}
	return cards
}

// AddPostcard keeps a pupil's postcard, unless it is blank.
func (s *School) AddPostcard(pupil ID, text string) {
	ids, text := s.Identities(pupil), strings.TrimSpace(text)
	if len(ids) == 0 || text == "" {
		return
	}
	fields := record.Fields{}.With(tagCounter, nextCounter(counted(s.postcards, ids))).With(tagPostcardText, record.Value(text))
	s.change(record.New(record.Postcard, NewID(), ids[0], fields))
}

// DeletePostcard takes a postcard out of every store, backup and stick that hears of it.
func (s *School) DeletePostcard(pupil, postcard ID) {
	for _, r := range counted(s.postcards, s.Identities(pupil)) {
		if r.ID() == postcard {
			s.change(deletion(r.Owner(), postcard))
		}
	}
}
