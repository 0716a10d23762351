package report

import (
	"maps"
	"slices"
	"time"

	"keyreef/engine"
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/summary"
	"keyreef/profiles"
)

// PupilData returns one child's details and every run as JSON, for a parent who
// asks what is stored. It names no other child.
func (s Source) PupilData(id profiles.ID) (File, error) {
	pupil, ok := s.School.Pupil(id)
	if !ok {
		return File{}, &Error{Reason: Unknown}
	}
	c, err := s.chosen(id)
	if err != nil {
		return File{}, err
	}
	progress, err := s.Progress(pupil.ID)
	if err != nil {
		return File{}, err
	}
	data, err := marshal(struct {
		Pupil           pupilJSON       `json:"pupil"`
		Class           classJSON       `json:"class"`
		Avatar          string          `json:"avatar"`
		PicturePassword []string        `json:"picture_password"`
		Preferences     preferencesJSON `json:"preferences"`
		OpenedLessons   []string        `json:"opened_lessons"`
		Reef            []placingJSON   `json:"reef"`
		Postcards       []string        `json:"postcards"`
		GameBests       map[string]int  `json:"game_bests"`
		Runs            []runJSON       `json:"runs"`
	}{
		c.pupilOf(summary.OfChild(pupil, c.onlyChild, c.course, progress, c.calendar).Pupil), classJSON{c.ID, c.Name},
		art.AvatarID(pupil.Avatar), listOf(pupil.Password, art.AvatarID), preferencesJSON(pupil.Preferences),
		append([]string{}, pupil.Opened...), placingsOf(s.School.Reef(pupil.ID)),
		listOf(s.School.Postcards(pupil.ID), func(card profiles.Postcard) string { return card.Text }), progress.Bests(), listOf(progress.Runs(), runOf),
	})
	return File{Name: c.fileName(JSON, c.Get("report.pupil-data")), Data: data}, err
}

type preferencesJSON struct {
	Skin       string `json:"skin"`
	LargeText  bool   `json:"large_text"`
	Palette    string `json:"palette"`
	LessMotion bool   `json:"less_motion"`
	HideSpeed  bool   `json:"hide_speed"`
}

type placingJSON struct {
	Thing int `json:"thing"`
	Spot  int `json:"spot"`
	Look  int `json:"look"`
}

func placingsOf(reef profiles.Reef) []placingJSON {
	return listOf(slices.Sorted(maps.Keys(reef)), func(thing int) placingJSON {
		return placingJSON{thing, reef[thing].Spot, reef[thing].Look}
	})
}

type runJSON struct {
	ID          profiles.ID        `json:"id"`
	Sequence    int                `json:"sequence"`
	Station     profiles.ID        `json:"station"`
	StationDate time.Time          `json:"station_date,omitzero"` // what the station took the date to be
	Activity    string             `json:"activity"`
	Subject     string             `json:"subject"`
	Finished    bool               `json:"finished"`
	Characters  int                `json:"characters"`
	Errors      int                `json:"errors"`
	DurationMS  int64              `json:"duration_ms"`
	Speed       float64            `json:"speed"`
	Accuracy    float64            `json:"accuracy"`
	Stars       int                `json:"stars"`
	Score       int                `json:"score"`
	Keys        map[string]keyJSON `json:"keys"`
	Text        string             `json:"text,omitempty"`
	Strokes     []strokeJSON       `json:"strokes,omitempty"`
	Test        testJSON           `json:"test,omitzero"`
	FirstTries  []tryJSON          `json:"first_tries,omitempty"`
}

type testJSON struct {
	Characters int   `json:"characters"`
	Errors     int   `json:"errors"`
	Keystrokes int   `json:"keystrokes"`
	LengthMS   int64 `json:"length_ms"`
}

type tryJSON struct {
	Word  string `json:"word"`
	Typed string `json:"typed"`
}

type keyJSON struct {
	Seen   int            `json:"seen"`
	Missed int            `json:"missed"`
	Timed  int            `json:"timed"`
	TimeMS int64          `json:"time_ms"`
	MixUps map[string]int `json:"mix_ups,omitempty"`
}

type strokeJSON struct {
	AtMS      int64  `json:"at_ms"`
	Character string `json:"character"`
}

func runOf(run profiles.Run) runJSON {
	keys := make(map[string]keyJSON, len(run.Keys))
	for character, total := range run.Keys {
		mixUps := map[string]int{}
		for typed, count := range total.MixUps {
			mixUps[string(typed)] = count
		}
		keys[string(character)] = keyJSON{total.Seen, total.Missed, total.Timed, total.Time.Milliseconds(), mixUps}
	}
	result := run.Result()
	return runJSON{
		ID: run.ID, Sequence: run.Sequence, Station: run.Station, StationDate: run.Date,
		Activity: run.Activity.Name(), Subject: run.Subject,
		Finished: run.IsComplete(), Characters: result.Characters, Errors: result.Errors, DurationMS: result.Duration.Milliseconds(),
		Speed: result.Speed, Accuracy: result.Accuracy, Stars: result.Stars, Score: run.Score, Keys: keys, Text: run.Text,
		Strokes:    listOf(run.Strokes, func(s engine.Stroke) strokeJSON { return strokeJSON{s.At.Milliseconds(), string(s.Rune)} }),
		Test:       testJSON{run.Test.Characters, run.Test.Errors, run.Test.Keystrokes, run.Test.Length.Milliseconds()},
		FirstTries: listOf(run.Tries, func(try engine.SpellingTry) tryJSON { return tryJSON{try.Word, try.Typed} }),
	}
}
