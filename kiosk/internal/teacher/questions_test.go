package teacher_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/profiles"
	"keyreef/profiles/exchange"
)

// typeOnce logs the first child of the login screen in for one run, and opens the teacher's menu again.
func (r room) typeOnce() {
	r.T.Helper()
	for range 10 {
		if r.Shows("Who are you?") {
			break
		}
		r.keys("⎋")
	}
	for range 10 {
		if _, waiting := r.Next(); waiting {
			break
		}
		r.keys("↵")
	}
	r.Finish(0)
	r.walkAway()
	r.unlock()
}

// giveRuns stores some runs for a child.
func (r room) giveRuns(pupil profiles.Pupil, count int) {
	progress := r.Progress(pupil)
	for range count {
		r.Keeper.SaveRun(pupil.ID, progress, profiles.Run{Activity: profiles.PracticeRun})
	}
	r.Frame()
}

// stickFrom plugs in a stick with all that another station has.
func (r room) stickFrom(other room) {
	r.T.Helper()
	_, err := exchange.Sync(other.Store, r.stick(), nil)
	require.NoError(r.T, err)
}

// mergeFrom syncs with a stick from another station, and says yes if it is unknown.
func (r room) mergeFrom(other room) {
	r.T.Helper()
	r.stickFrom(other)
	if r.keys("4"); r.Shows("nothing in common") {
		r.keys("2")
	}
	r.Machine.PullSticks()
}

func secondStation(t *testing.T, class string, names ...string) room {
	r := blank(t)
	r.Enrol(class, profiles.DefaultSettings(), names...)
	r.unlock()
	return r
}

func TestAnUnknownStickIsNamedAndMergedOnlyOnAYes(t *testing.T) {
	r, _ := owls(t)
	other := secondStation(t, "Herons", "Pia Brook")
	other.Keeper.ChangeStation(func(s *profiles.Station) { s.Name = "Library" })
	other.Frame()
	r.stickFrom(other)
	r.keys("4")
	r.Sees("nothing in common", "Its classes: Herons", "Its stations: Library")
	r.keys("↵")
	assert.Len(t, r.Store.School().Classes(), 1)
	assert.False(t, holds(t, r.Machine.Host.Sticks()[0].Path, "Reed"))

	r.keys("4 2")
	r.Sees("New classes here: 1")
	r.keys("↵ 4")
	r.Sees("You can pull the stick out now")
}

func TestTheTeacherDecidesWhetherTwoEntriesAreOneChild(t *testing.T) {
	for answer, children := range map[string]int{"2": 4, "3": 3} {
		r, _ := owls(t)
		r.mergeFrom(secondStation(t, "Owls", "Ben"))
		r.Sees("Questions for you: 1")
		r.keys("↵")
		r.Sees("Open questions", "Ben Stone", "One child?")
		r.keys("⎋")
		r.Sees("Teacher's menu", "1 question")
		r.keys("7 7 ↵" + answer)
		r.Sees("No question is open")
		assert.Len(t, r.names("Owls"), children)
	}
}

// afterATrialWasErased has the Owls, and a stick from a station where a trial class of that name was erased.
func afterATrialWasErased(t *testing.T, names ...string) (room, []profiles.Pupil) {
	r, pupils := owls(t)
	r.giveRuns(pupils[0], 3)
	trial := secondStation(t, "Owls", names...)
	trial.keys("7 8 ↵")
	trial.lines("erase", "")
	r.mergeFrom(trial)
	r.keys("↵")
	return r, pupils
}

func TestErasingACopyElsewhereOnlyRaisesAQuestion(t *testing.T) {
	r, pupils := afterATrialWasErased(t, "Ada Reed")
	assert.Len(t, r.names("Owls"), 3)
	r.pick("Ada Reed")
	r.Sees("Erased on another station. Erase here too?", "Ada Reed · Owls · 3\u00a0runs")
	r.keys("2")
	r.SeesNo("Ada Reed")
	assert.Equal(t, 3, r.Progress(pupils[0]).RunCount())
}

func TestErasingHereTooAsksOnceMoreAndTakesOnlyThatChild(t *testing.T) {
	r, _ := afterATrialWasErased(t, "Ada Reed")
	r.pick("Ada Reed")
	r.keys("3 ↵")
	assert.Len(t, r.names("Owls"), 3)
	r.keys("3 2")
	r.Sees("Ada Reed is erased")
	r.keys("↵")
	r.Sees("Open questions")
	assert.Equal(t, []string{"Ben/Stone", "Şükrü/Demir"}, r.names("Owls"))
	assert.False(t, holds(t, r.Dir, "Reed"))
}

func TestAWholeClassIsKeptWithOneAnswer(t *testing.T) {
	r, _ := afterATrialWasErased(t, "Ada Reed", "Ben Stone", "Şükrü Demir")
	r.keys("↵")
	r.pick("keep all 3 in Owls")
	r.Sees("No question is open")
	assert.Len(t, r.names("Owls"), 3)
}

func TestChildrenEnteredInTwoClassesAreSettledWithOneAnswer(t *testing.T) {
	enter := func(class string) room {
		r := secondStation(t, class)
		r.Keeper.Change(func(s *profiles.School) {
			s.AddPupil(s.Classes()[0].ID, "Ada", "Reed", "A-1016")
			s.AddPupil(s.Classes()[0].ID, "Ben", "Stone", "A-1017")
		})
		r.Frame()
		return r
	}
	for _, class := range []string{"2b", "3b"} {
		r := enter("2b")
		r.mergeFrom(enter("3b"))
		r.keys("↵↵")
		r.Sees("entered in two classes")
		r.pick("All 2 such children are in " + class)
		r.Sees("No question is open")
		assert.Len(t, r.names(class), 2)
	}
}

func TestAnErasureTakesNobodyWhoCameAfterTheListWasShown(t *testing.T) {
	r, pupils := owls(t)
	r.keys("7 8 ↵")
	r.mergeLate(func(s *profiles.School) { s.AddPupil(pupils[0].Class, "Dev", "Hill", "") })
	r.lines("erase")
	r.Sees("nothing was erased")
	assert.Len(t, r.names("Owls"), 4)
}

func TestChildrenAreJoinedAcrossClassesPartedAndJoinedAgain(t *testing.T) {
	r := twoClasses(t)
	pupil := func(class string) profiles.Pupil { return r.Store.School().Pupils(r.class(class).ID)[0] }
	runs := func(class string) int { return r.Progress(pupil(class)).RunCount() }
	r.giveRuns(pupil("Owls"), 2)
	r.giveRuns(pupil("Larks"), 3)
	join := func() {
		r.keys("↵ 0")
		r.pick("Cleo Marsh")
		r.Sees("Ada Reed · Owls", "Cleo Marsh · Larks", "will be in Owls")
		r.keys("2 ↵")
	}
	r.keys("7 1")
	join()
	assert.Equal(t, 5, runs("Owls"))
	assert.Empty(t, r.names("Larks"))

	r.typeOnce()
	r.keys("7 1 ↵ 9")
	r.Sees("both go", "Cleo Marsh")
	r.keys("⎋")
	r.pick("Part into two")
	r.Sees("1 run was typed while they were joined")
	r.pick("Cleo Marsh")
	r.keys("↵")
	assert.Equal(t, []int{2, 4}, []int{runs("Owls"), runs("Larks")})

	join()
	assert.Equal(t, 6, runs("Owls"))
}

func TestAChildWhoWasEnteredOnceCannotBeParted(t *testing.T) {
	r, _ := owls(t)
	r.keys("7 1 ↵")
	r.pick("Part into two")
	r.Sees("nothing to part")
}

const nextYear = "First name,Last name,Class\nAda,Reed,3b\nBen,Stone,3b\nŞükrü,Demir,3b\nDev,Hill,3b\n"

func TestNextYearsListMovesTheChildrenWithTheirWork(t *testing.T) {
	r, pupils := owls(t)
	r.giveRuns(pupils[0], 3)
	r.stick("next.csv", nextYear)
	r.keys(importRoster + "↵")
	r.Sees("Moving here (→): 3", "Ada · Reed: from Owls, with 3\u00a0runs")
	r.keys("↵")
	r.Sees("3 children on this list are in Owls now. Move them to 3b?")
	r.keys("↵")
	r.Sees("3b now has 4 children")
	assert.Empty(t, r.names("Owls"))
	assert.Equal(t, 3, r.Progress(r.Store.School().Pupils(r.class("3b").ID)[0]).RunCount())
}

func TestAnImportMovesNobodyOnANo(t *testing.T) {
	r, _ := owls(t)
	r.stick("next.csv", nextYear)
	r.keys(importRoster + "↵↵ 2")
	assert.Len(t, r.names("Owls"), 3)
	assert.Contains(t, r.names("3b"), "Dev/Hill")
}

func TestAnImportWarnsOfAnotherLanguagesCourse(t *testing.T) {
	r, german := blank(t), profiles.DefaultSettings()
	german.Language = "de"
	r.Enrol("3b", german)
	r.Enrol("Owls", profiles.DefaultSettings(), "Ada Reed", "Ben Stone", "Şükrü Demir")
	r.unlock()
	r.stick("next.csv", nextYear)
	r.keys(importRoster + "↵")
	r.Sees("Ada Reed would change to another course: Deutsch instead of English")
}

func TestEveryQuestionFits(t *testing.T) {
	inEveryLanguage(t, func(t tour) {
		long := longNames()
		t.Enrol(longClass, profiles.DefaultSettings(), long[13], long[28])
		other := secondStation(t.T.(*testing.T), longClass, long[13], "María-Concepción")
		other.Keeper.Change(func(s *profiles.School) { s.ErasePupil(s.Pupils(s.Classes()[0].ID)[1].ID) })
		other.Keeper.ChangeStation(func(s *profiles.Station) { s.Name = strings.Repeat(longClass, 3) })
		other.Frame()
		t.stickFrom(other)
		t.unlock()
		t.visit("unknown-stick", "4")
		t.visit("merged", "2")
		t.visit("questions", "↵")
		t.visit("question-double", "1")
		t.visit("question-erased", "⎋ 2")
		t.visit("question-erase", "3")
		t.visit("home-with-questions", "⎋⎋⎋")
		t.visit("join-whom", "7 1 ↑↵ 0")
		t.visit("join", "↑↵")
		t.visit("joined", "2")
		joined := t.Keeper.School().Pupils(t.class(longClass).ID)[1]
		t.visit("erase-joined", "↵ ↑↓ ↵ 9")
		t.visit("part", "⎋ ↓↓↵")
		t.giveRuns(joined, 2)
		t.visit("part-whose", "⎋ ↵")
	})
}
