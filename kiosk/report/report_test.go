package report

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/kiosk/internal/messages"
	"keyreef/kiosk/internal/naming"
	"keyreef/kiosk/internal/summary"
	"keyreef/profiles"
)

// twoChildren has Ada, who typed ten characters in ten seconds with one miss, and Łucja, who did not type.
func twoChildren(language string) (s *school, ada, lucja profiles.ID) {
	s = emptyClass("3a", language)
	ada, lucja = s.School.AddPupil(s.class, "Ada", "Kelp", "17").ID, s.School.AddPupil(s.class, "Łucja", "<Whelk>", "").ID
	s.typeLesson(ada, "ffffjjjjff", "ffffkjjjjff")
	return s, ada, lucja
}

func TestCSVOpensInTheExcelOfItsLanguage(t *testing.T) {
	for language, want := range map[string]string{
		"en": "Ada,Kelp,3a,17,1,0.2,1,0,1,Jellyfish,60.0,90.9,,,\r\nŁucja,<Whelk>,3a,,0,0.0,1,0,0,,,,,No turn yet,\r\n",
		"de": "Ada;Kelp;3a;17;1;0,2;1;0;1;Qualle;60,0;90,9;;;\r\nŁucja;<Whelk>;3a;;0;0,0;1;0;0;;;;;Noch nicht dran;\r\n",
	} {
		s, _, _ := twoChildren(language)
		file, err := s.Class(s.class, CSV)
		require.NoError(t, err)
		header, rows, _ := strings.Cut(string(file.Data), "\r\n")
		assert.True(t, strings.HasPrefix(header, "\ufeff"+messages.For(language).Get("report.first-name")), header)
		assert.NotContains(t, header, messages.Missing)
		assert.Equal(t, want, rows)
	}
}

func TestTextStaysTextInASpreadsheet(t *testing.T) {
	for text, want := range map[string]string{
		"=1+1": "'=1+1", "+49": "'+49", "-x": "'-x", "@SUM(A1)": "'@SUM(A1)", "\t=1": "'\t=1", "\u00a0=1": "'\u00a0=1", "＝1": "'＝1",
		"3-4": "'3-4", "1/2": "'1/2", "007": "'007", "12E3": "'12E3", "1234567890123456": "'1234567890123456",
		"Anne-Marie": "Anne-Marie", "3": "3", "3e": "3e", `O"Neil, Jr`: `O"Neil, Jr`,
	} {
		s := emptyClass(text, "en")
		s.School.AddPupil(s.class, text, text, text)
		file, err := s.Class(s.class, CSV)
		require.NoError(t, err)
		rows, err := csv.NewReader(bytes.NewReader(file.Data)).ReadAll()
		require.NoError(t, err)
		assert.Equal(t, []string{want, want, want, want}, rows[1][:4])
	}
}

func TestClassListHasTheFieldsThatScriptsRead(t *testing.T) {
	s, ada, lucja := twoChildren("en")
	empty := s.School.AddClass("4b", profiles.DefaultSettings())
	file, err := ClassList(s.School, func(id profiles.ID) int { return len(s.runs[id]) })
	require.NoError(t, err)
	assert.JSONEq(t, fmt.Sprintf(`{"classes": [{"id": %q, "name": "3a", "pupils": [
		{"id": %q, "first_name": "Ada", "last_name": "Kelp", "runs": 1},
		{"id": %q, "first_name": "Łucja", "last_name": "<Whelk>", "runs": 0}]},
		{"id": %q, "name": "4b", "pupils": []}]}`, s.class, ada, lucja, empty.ID), string(file.Data))

	file, err = ClassList(profiles.NewSchool(nil), nil)
	require.NoError(t, err)
	assert.JSONEq(t, `{"classes": []}`, string(file.Data))
}

func TestJSONReportNamesTheStuckChildAndInventsNoFigure(t *testing.T) {
	s := emptyClass("3a", "en")
	ada, ben := s.School.AddPupil(s.class, "Ada", "", "").ID, s.School.AddPupil(s.class, "Ben", "", "").ID
	for range 5 {
		s.typeLesson(ada, "fjfjf", "fkjfkjf")
	}
	file, err := s.Class(s.class, JSON)
	require.NoError(t, err)
	assert.JSONEq(t, fmt.Sprintf(`{"id": %q, "name": "3a", "language": "en", "layout": "us", "lessons": %d, "runs": 5,
		"stations": [{"id": %q, "name": "", "runs": 5}], "pupils": [
		{"id": %q, "first_name": "Ada", "last_name": "", "school_id": "", "runs": 5, "typing_ms": 30000, "lesson": 1, "lesson_id": "en-bumps",
		 "lessons_passed": 0, "stars": 0, "animal": null, "speed": 50, "accuracy": %v, "often_missed": "j", "need": "stuck",
		 "stuck": {"lesson": 1, "lesson_id": "en-bumps", "tries": 5}},
		{"id": %q, "first_name": "Ben", "last_name": "", "school_id": "", "runs": 0, "typing_ms": 0, "lesson": 1, "lesson_id": "en-bumps",
		 "lessons_passed": 0, "stars": 0, "animal": null, "speed": null, "accuracy": null, "often_missed": "", "need": "no_turn", "stuck": null}]}`,
		s.class, s.lessonCount(t), profiles.ID{}, ada, 5.0/7, ben), string(file.Data))
}

func TestAReportIsAboutTheCourseThatTheKioskGives(t *testing.T) {
	for stationLayout, want := range map[string]string{"": "de-bumps", "us": "en-bumps"} {
		s := emptyClass("3a", "de")
		s.Station.Layout = stationLayout
		s.School.AddPupil(s.class, "Ada", "", "")
		file, err := s.Class(s.class, JSON)
		require.NoError(t, err)
		assert.Contains(t, string(file.Data), want)
	}
}

func (s *school) lessonCount(t *testing.T) int {
	c, err := s.Source.class(s.class)
	require.NoError(t, err)
	return len(c.course.Lessons())
}

func TestOneChildsFilesHoldNoOtherChild(t *testing.T) {
	s, ada, _ := twoChildren("en")
	file, err := s.PupilData(ada)
	require.NoError(t, err)
	assert.Equal(t, "Keyreef-3a-Ada-Data.json", file.Name)
	assert.NotContains(t, string(file.Data), "Łucja")
	var data struct{ Runs []runJSON }
	require.NoError(t, json.Unmarshal(file.Data, &data))
	require.Len(t, data.Runs, 1)
	assert.Equal(t, keyJSON{Seen: 4, Missed: 1, Timed: 3, TimeMS: 3000, MixUps: map[string]int{"k": 1}}, data.Runs[0].Keys["j"])
	assert.Equal(t, strokeJSON{4000, "k"}, data.Runs[0].Strokes[4])

	file, err = s.Certificates(ada)
	require.NoError(t, err)
	assert.Equal(t, "Keyreef-3a-Ada-Certificate.pdf", file.Name)
	assert.Equal(t, 1, pageCount(file))
}

func TestEveryGamesBestComesBeforeAnyGamesSecond(t *testing.T) {
	c := &class{Phrases: naming.In(messages.For("en"))}
	bests := c.gameBests(summary.Child{Bests: map[string]int{"dash": 900, "dash tricky": 700, "catch easy": 20, "bubbles words": 0}})
	assert.Equal(t, []gameBest{{"Word Dash", 900}, {"Letter Catch: Easy", 20}, {"Word Dash: Tricky words", 700}}, bests)
}

func pageCount(file File) int { return bytes.Count(file.Data, []byte("/Type /Page\n")) }

func TestAClassOf35FitsOnePageAndEachChildHasTheirOwn(t *testing.T) {
	for kind, file := range crowded(t, "de", 20).pdfs(t) {
		assert.Equal(t, map[string]int{"class": 1, "pages": 35, "parents": 35, "cards": 4, "certificates": 35}[kind], pageCount(file), kind)
		assert.Empty(t, file.Unprintable)
	}
}

func TestAHugeClassFlowsOverPages(t *testing.T) {
	s := emptyClass("All", "en")
	for i := range 90 {
		s.School.AddPupil(s.class, fmt.Sprint("Child", i), "", "")
	}
	file, err := s.Class(s.class, PDF)
	require.NoError(t, err)
	assert.Equal(t, 4, pageCount(file))
}

func TestOddNamesStillPrintAndThoseThatCannotAreReported(t *testing.T) {
	s := emptyClass(strings.Repeat("🐠 (a) \\ ", 80), "fr")
	for _, name := range []string{"美咲\U0010fffd", "🐠", "", "a\x00\nb\u202e", strings.Repeat("W", 2000), "{{.Name}}"} {
		pupil := s.School.AddPupil(s.class, name, "", "")
		pupil.Avatar, pupil.Preferences.Skin = 1000, "from a newer version"
		s.School.UpdatePupil(pupil)
		s.typeLesson(pupil.ID, "f j", "f")
	}
	for kind, file := range s.pdfs(t) {
		assert.ElementsMatch(t, []string{"美咲\U0010fffd", "🐠"}, file.Unprintable, kind)
	}
}

func reasonOf(t *testing.T, err error) Reason {
	failure, ok := errors.AsType[*Error](err)
	require.True(t, ok, "%v", err)
	return failure.Reason
}

func TestFailuresNameTheirCause(t *testing.T) {
	s, ada, _ := twoChildren("en")
	_, err := s.Class(s.class, "docx")
	assert.ErrorContains(t, err, `"docx" is not a report format`)
	_, err = s.Pages(profiles.NewID())
	assert.Equal(t, Unknown, reasonOf(t, err))
	_, err = s.PupilData(s.class)
	assert.Equal(t, Unknown, reasonOf(t, err))

	empty := emptyClass("1b", "en")
	_, err = empty.LoginCards(empty.class)
	assert.Equal(t, NoPupils, reasonOf(t, err))
	file, err := empty.Class(empty.class, PDF)
	require.NoError(t, err)
	assert.Equal(t, 1, pageCount(file))

	damaged := errors.New("damaged")
	s.Progress = func(profiles.ID) (*profiles.Progress, error) { return nil, damaged }
	_, err = s.Class(s.class, CSV)
	assert.ErrorIs(t, err, damaged)
	_, err = s.Certificates(ada)
	assert.ErrorIs(t, err, damaged)
}
