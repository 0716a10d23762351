package report

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"keyreef/engine"
	"keyreef/grading"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/messages"
	"keyreef/kiosk/internal/story/pdftext"
	"keyreef/kiosk/internal/summary"
	"keyreef/profiles"
)

// startWeek begins a week so many after Monday, 7 September 2026. The first starts a term.
func (s *school) startWeek(after int) {
	s.School.StartWeek(time.Date(2026, 9, 7+7*after, 0, 0, 0, 0, time.UTC), after == 0, profiles.ID{})
}

func (s *school) storeFor(pupil, task profiles.ID, run profiles.Run) {
	run.Task, run.Mark = task, s.School.Calendar().LatestMark()
	s.store(pupil, run)
}

// practise stores a minute of typing.
func (s *school) practise(pupil profiles.ID, lesson string, characters, errors int) {
	s.storeFor(pupil, profiles.ID{}, profiles.Run{Subject: lesson, Tally: engine.Tally{Characters: characters, Errors: errors, Duration: time.Minute, Finished: true}})
}

func (s *school) takeTest(pupil, task profiles.ID, characters, errors int) {
	s.storeFor(pupil, task, profiles.NewTestRun("", grading.TestTally{Characters: characters, Errors: errors, Keystrokes: characters, Length: time.Minute}))
}

func (s *school) spell(pupil, task profiles.ID, words []string, typed ...string) {
	round := engine.NewSpelling(words)
	for _, try := range typed {
		round.Answer(try)
	}
	s.storeFor(pupil, task, profiles.NewSpellingRun("", round, time.Minute))
}

// addTerm gives every child who has typed ten more weeks, with two tests and some spelling.
func (s *school) addTerm() {
	pupils, words := s.School.Pupils(s.class), strings.Fields("because friend school Schmetterling beautiful château mañana through people said")
	s.School.SetTestGoal(s.class, profiles.TestGoal{Unit: grading.Keystrokes, Target: 60})
	s.School.SetSupport(pupils[1].ID, profiles.Support{Hands: layout.LeftHand, ReadingHelp: true})
	for week := range 10 {
		s.startWeek(week)
		var test, spelling profiles.ID
		if week%8 == 1 {
			test = s.School.SetTask(s.class, profiles.Task{Kind: profiles.TestTask})
			spelling = s.School.SetTask(s.class, profiles.Task{Kind: profiles.SpellingTask, Subject: "Autumn"})
		}
		for i, pupil := range pupils {
			if len(s.runs[pupil.ID]) < 10 {
				continue
			}
			s.practise(pupil.ID, s.Station.Language+"-bumps", 35+i+3*week+i*week%7, i%4)
			if !test.IsZero() && (i+week)%11 > 0 {
				s.takeTest(pupil.ID, test, 30+2*i+week*(i%4), (i+week)%5)
				typed := append([]string{}, words[:len(words)-i%3]...)
				typed[i%8] = strings.Replace(typed[i%8], "e", "", 1)
				s.spell(pupil.ID, spelling, words, typed...)
			}
		}
	}
}

func (s *school) termPDFs(t testing.TB) map[string]File {
	files := s.pdfs(t)
	var errs [3]error
	files["head"], errs[0] = s.HeadPage(s.class)
	files["test"], errs[1] = s.TestSheet(s.class, profiles.ID{})
	files["spelling"], errs[2] = s.SpellingGrid(s.class, profiles.ID{})
	require.Equal(t, [3]error{}, errs)
	return files
}

func textOf(t *testing.T, file File) string { return pdftext.Of(t, file.Data) }

// smallTerm has three weeks. Ada goes from 30 to 50 characters a minute, Ben from 40
// to 20, and Cleo never types. Their tests go from 38 to 57, and from 30 to 29.
func smallTerm(language string) (s *school, firstTest profiles.ID) {
	s = emptyClass("3a", language)
	ada, ben := s.School.AddPupil(s.class, "Ada", "Kelp", "007").ID, s.School.AddPupil(s.class, "Ben", "=1+1", "").ID
	s.School.AddPupil(s.class, "Cleo", "Whelk", "")
	s.School.SetTestGoal(s.class, profiles.TestGoal{Target: 50})
	s.School.SetSupport(ben, profiles.Support{StickyShift: true})
	week := func(after, adaSpeed, benSpeed int) {
		s.startWeek(after)
		for range summary.RecentRuns {
			s.practise(ada, language+"-bumps", adaSpeed, 0)
			s.practise(ben, language+"-bumps", benSpeed, 0)
		}
	}
	week(0, 30, 40)
	firstTest = s.School.SetTask(s.class, profiles.Task{Kind: profiles.TestTask, Subject: "Ada's story"})
	s.takeTest(ada, firstTest, 40, 2)
	s.takeTest(ben, firstTest, 30, 0)
	week(1, 50, 20)
	test := s.School.SetTask(s.class, profiles.Task{Kind: profiles.TestTask})
	s.takeTest(ada, test, 60, 3)
	s.takeTest(ben, test, 30, 1)
	words, spelling := []string{"said", "friend"}, s.School.SetTask(s.class, profiles.Task{Kind: profiles.SpellingTask, Subject: "Autumn"})
	s.spell(ada, spelling, words, "said", "freind", "friend")
	s.spell(ben, spelling, words, "sed")
	s.startWeek(2)
	s.School.SetTask(s.class, profiles.Task{Kind: profiles.TestTask})
	return s, firstTest
}

func TestPapersHoldTheFiguresWorkedOutByHand(t *testing.T) {
	s, firstTest := smallTerm("en")
	files := s.termPDFs(t)
	for kind, wanted := range map[string][]string{
		"test": {
			"Week of 14 Sep 2026", "2 / 3 Took part 43 characters a minute (median) +9 ", "1 / 2 At the target of 50",
			"Ada Kelp 60 3 5.0% 57 38 +19 ✓ Ben =1+1\u00a0+ 30 1 3.3% 29 30 -1 Cleo Whelk – – – – – – ", "+ Support Ben (Sticky Shift)",
		},
		"spelling": {"Right in the class 1 / 2 0 / 1", "said friend Ada Kelp 1 / 2 ✓ freind Ben =1+1\u00a0+ 0 / 1 sed – Cleo Whelk – – – "},
		"head": {
			"2 / 3 Children who have typed this term 35 characters a minute (median)", "50% At the target of 50 characters a minute: 1 / 2",
			"Characters a minute 35 35 0 ", "7 Sep 2026  ·  1 minute 2 / 3 34 0% Week of 14 Sep 2026  ·  1 minute 2 / 3 43 50%",
		},
		"parents": {
			"Ada can type 2 different letters, at about 50 characters a minute and with 100% of keys right.",
			"Ada has improved by 20 characters a minute, from 30 to 50.", "Ada will learn to type", "Ben has moved on by 1 lesson.",
			"Cleo has a place in our typing course", "Cleo will learn to type “f”",
		},
		"certificates": {"57 characters a minute in the typing test"},
		"class":        {"Week of 21 Sep 2026", "+ Support Ben (Sticky Shift)"},
		"pages":        {"Support – Sticky Shift"},
	} {
		for _, want := range wanted {
			assert.Contains(t, textOf(t, files[kind]), want, kind)
		}
	}
	assert.Equal(t, "Keyreef-3a-Class-report-2026-09-21.pdf", files["class"].Name)
	assert.Equal(t, "Keyreef-3a-Test-results-2026-09-14.pdf", files["test"].Name, "the last test that anybody took")
	first, err := s.TestSheet(s.class, firstTest)
	require.NoError(t, err)
	assert.Contains(t, textOf(t, first), "Ada Kelp 40 2 5.0% 38 – – ")
}

func TestTheHeadSeesNoNameAndParentsNoAnimalOrSupport(t *testing.T) {
	for _, language := range messages.Languages() {
		s, _ := smallTerm(language)
		files, text := s.termPDFs(t), messages.For(language)
		assert.NotRegexp(t, `Ada|Kelp|Ben\b|=1\+1|Cleo|Whelk|007`, textOf(t, files["head"]))
		assert.Equal(t, 1, pageCount(files["head"]))
		for _, kind := range []string{"head", "parents", "certificates"} {
			assert.NotContains(t, textOf(t, files[kind]), text.Get("support.sticky"), kind)
		}
		for rung := range grading.Animal(grading.Rungs) {
			assert.NotContains(t, textOf(t, files["parents"]), text.Get("skin-sea."+rung.String()))
		}
		assert.NotRegexp(t, "[→×]", textOf(t, files["parents"]))
	}
}

func TestParentsAreToldOnlyOfAGainThatThereIs(t *testing.T) {
	for want, runs := range map[string][][2]int{ // characters and errors
		"We can show how Ada is getting on after the next few exercises.":     {},
		"Ada has been practising, and it is still too early":                  {{20, 10}},
		"Ada has worked on 2 exercises":                                       {{20, 10}, {10, 10}},
		"Ada has improved by 1 character a minute, from 20 to 21.":            {{20, 10}, {22, 11}},
		"Ada types more carefully now, and has gone from 50% to 57% of keys ": {{20, 20}, {20, 10}},
	} {
		s := emptyClass("3a", "en")
		ada := s.School.AddPupil(s.class, "Ada", "", "").ID
		for _, run := range runs {
			s.practise(ada, "en-bumps", run[0], run[1])
		}
		file, err := s.ParentPages(ada)
		require.NoError(t, err)
		assert.Contains(t, textOf(t, file), want)
		assert.NotContains(t, textOf(t, file), "different letters", "no lesson is passed")
	}
}

func TestAChildsDataHoldsTheirTestsTriesPostcardsAndSupport(t *testing.T) {
	s, _ := smallTerm("en")
	ben := s.School.Pupils(s.class)[1].ID
	s.School.AddPostcard(ben, "Dear crab")
	file, err := s.PupilData(ben)
	require.NoError(t, err)
	for _, want := range []string{`"keystrokes": 30`, `"typed": "sed"`, `"Dear crab"`, `"Sticky Shift"`} {
		assert.Contains(t, string(file.Data), want)
	}
}

func TestThereIsNoSheetBeforeThereAreResults(t *testing.T) {
	s, ada, _ := twoChildren("en")
	_, err := s.TestSheet(s.class, profiles.ID{})
	assert.Equal(t, NoTest, reasonOf(t, err))
	_, err = s.SpellingGrid(s.class, profiles.ID{})
	assert.Equal(t, NoSpelling, reasonOf(t, err))
	_, err = s.HeadPage(ada)
	assert.Equal(t, Unknown, reasonOf(t, err))
	head, err := s.HeadPage(s.class)
	require.NoError(t, err)
	assert.Contains(t, textOf(t, head), "60 characters a minute (median) 90% Accuracy (median) – No target has been set")
}

func TestTheWorkbookHasRealNumbersAndDatesAndNamesAsText(t *testing.T) {
	s, _ := smallTerm("de")
	file, err := s.Class(s.class, XLSX)
	require.NoError(t, err)
	book, err := excelize.OpenReader(bytes.NewReader(file.Data))
	require.NoError(t, err)
	require.Equal(t, []string{"Kinder", "Wochen", "Tests", "Rechtschreibung"}, book.GetSheetList())
	for sheet, want := range map[string]string{ // 46279 is 14 September 2026
		"Kinder":          "Ada|Kelp|3a|007|23|23|46279|2|1|3|50|1|30|20|57",
		"Wochen":          "Ada|Kelp|46272|11|11|30|1",
		"Tests":           "Ada|Kelp|46272|1|40|2|0.05|38",
		"Rechtschreibung": "Ada|Kelp|46279|Autumn|said|said|1",
	} {
		rows, err := book.GetRows(sheet, excelize.Options{RawCellValue: true})
		require.NoError(t, err)
		assert.Equal(t, want, strings.Join(rows[1], "|"))
	}
	for at, want := range map[string]cellFormat{"D2": textFormat, "B3": textFormat, "E2": wholeFormat, "G2": dateFormat, "L2": percentFormat, "K4": 0} {
		kind, _ := book.GetCellType("Kinder", at)
		formula, _ := book.GetCellFormula("Kinder", at)
		index, _ := book.GetCellStyle("Kinder", at)
		style, err := book.GetStyle(index)
		require.NoError(t, err)
		assert.Equal(t, want, cellFormat(style.NumFmt), at)
		assert.Equal(t, want == textFormat, kind == excelize.CellTypeSharedString, at)
		assert.Empty(t, formula)
	}
}
