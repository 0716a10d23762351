package profiles_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/profiles"
	"keyreef/profiles/internal/testschool"
)

// asked returns each open question as its kind and the first names in it.
func (d *desk) asked() (questions []string) {
	for _, q := range d.Questions() {
		questions = append(questions, string(q.Kind)+" "+q.Pupil.FirstName+q.Other.FirstName)
	}
	return questions
}

func (d *desk) answerAll(t *testing.T, yes bool) {
	for len(d.Questions()) > 0 {
		require.True(t, d.Answer(d.Questions()[0].ID, yes))
	}
}

// types returns a run that a pupil types on this desk.
func (d *desk) types(pupil profiles.ID) profiles.Record {
	d.saved = append(d.records(), d.Matches()...)
	return d.Progress(pupil, nil).Add(profiles.Run{Subject: "home"})
}

func TestErasingATrialClassLeavesTheRealOne(t *testing.T) {
	a, b := newDesk(), newDesk()
	names := testschool.Names("3a", 25)
	pupils := a.enrol("3a", names...)
	b.EraseClass(b.enrol("3a", names[0])[0].Class)

	both := union(a, b)
	assert.Equal(t, a.names(), both.names())
	assert.False(t, both.Erased(a.types(pupils[0].ID)))
	assert.Equal(t, []string{"erased " + pupils[0].FirstName}, both.asked())
}

func TestAnAnswerIsGivenOnceForTheSchool(t *testing.T) {
	a, b := newDesk(), newDesk()
	a.ErasePupil(a.enrol("3a", "Léa Martin", "Tom Brook")[0].ID)
	b.enrol("3a", "Léa Martin", "Tom Brook")
	kept, erased := union(a, b), union(b, a)
	require.Equal(t, kept.Questions(), erased.Questions())
	kept.answerAll(t, false)
	erased.answerAll(t, true)

	assert.Equal(t, []string{"3a:", "Léa", "Tom"}, union(a, b, kept).names())
	assert.Equal(t, []string{"3a:", "Tom"}, union(a, b, erased).names())
	assert.Empty(t, append(union(a, b, kept).asked(), union(a, b, erased).asked()...))
}

func TestErasingTheCopyOfAChildWhoChangedClassLeavesTheChild(t *testing.T) {
	for _, mia := range []string{"Mia Weber", "Mia Weber 4711"} {
		a, b := newDesk(), newDesk()
		child := a.enrol("3a", mia)[0]
		b.ErasePupil(b.enrol("3b", mia, "Tom Brook")[0].ID)
		next := a.enrol("3b", "Tom Brook")[0].Class
		a.edit(child.ID, func(p *profiles.Pupil) { p.Class = next })
		assert.Equal(t, []string{"3a:", "3b:", "Mia", "Tom"}, union(a, b).names())
		assert.Equal(t, []string{"erased Mia"}, union(a, b).asked())
	}
}

func TestNewcomersKeepTheClassThatWasErasedUnderThem(t *testing.T) {
	a := newDesk()
	class := a.AddClass("4b", profiles.ClassSettings{Language: "de"})
	a.enrol("4b", "Léa Martin", "Tom Brook")
	a.AddWordList(class.ID, "Old", []string{"alt"})
	b := union(a)
	a.EraseClass(class.ID)
	assert.Empty(t, a.names())
	b.enrol("4b", "Ana Ruiz", "Ben Ito")
	words := b.AddWordList(class.ID, "New", []string{"neu"})

	both := union(a, b)
	assert.Equal(t, []profiles.Class{class}, both.Classes())
	assert.Equal(t, []profiles.WordList{words}, both.WordLists(class.ID))
	assert.Equal(t, []string{"erased Ana", "erased Ben"}, both.asked())

	kept := union(both)
	kept.answerAll(t, false)
	kept.enrol("4b", "Zoe Kay")
	assert.Equal(t, []string{"4b:", "Ana", "Ben", "Zoe"}, kept.names())
	assert.Empty(t, kept.asked())

	both.answerAll(t, true)
	assert.Empty(t, both.names())
	for _, r := range b.records() {
		assert.True(t, both.Erased(r), "kind %d", r.Kind())
	}
}

func TestTheNewClassOfTheStationThatErasedTheOldOneMeetsTheOthers(t *testing.T) {
	a := newDesk()
	class := a.enrol("4b", "Léa Martin")[0].Class
	b := union(a)
	a.EraseClass(class)
	a.enrol("4b", "Ana Ruiz")
	b.enrol("4b", "Ana Ruiz")
	assert.Equal(t, []string{"4b:", "Ana"}, union(a, b).names())
	assert.Empty(t, union(a, b).asked())
}

func TestErasingOneEmmaNeverTakesTheOther(t *testing.T) {
	a, b := newDesk(), newDesk()
	originals, copies := a.enrol("3a", "Emma", "Emma"), b.enrol("3a", "Emma", "Emma")
	runs := []profiles.Record{a.types(originals[0].ID), a.types(originals[1].ID)}
	both := union(a, b)
	both.ErasePupil(copies[0].ID)
	both.Join(originals[0].ID, copies[1].ID)
	for i, run := range runs {
		assert.False(t, both.Erased(run))
		assert.Equal(t, 1, both.Progress(originals[i].ID, []profiles.Record{run}).RunCount())
	}
	assert.Equal(t, []string{"3a:", "Emma", "Emma"}, both.names())
}

func TestANewcomerWithAnErasedNameAndANamesakeWithAnotherIDAreNoQuestion(t *testing.T) {
	d := newDesk()
	d.enrol("3b", "Léa Martin 4711")
	d.ErasePupil(d.enrol("3a", "Léa Martin 4712")[0].ID)
	d.enrol("3a", "Léa Martin")
	assert.Equal(t, []string{"3a:", "Léa", "3b:", "Léa"}, d.names())
	assert.Empty(t, d.asked())
}

func TestAJointRunGoesOnlyWhenBothEntriesAreErased(t *testing.T) {
	for erased := range 2 {
		desks := []*desk{newDesk(), newDesk()}
		ids := []profiles.ID{desks[0].enrol("3a", "Mia Weber")[0].ID, desks[1].enrol("3a", "Mia Weber")[0].ID}
		joined := union(desks...)
		joined.OpenLesson(ids[0], "top")
		run := joined.types(joined.Identities(ids[0])[0])
		desks[erased].ErasePupil(ids[erased])

		all := union(joined, desks[erased])
		left, _ := all.Pupil(ids[1-erased])
		assert.False(t, all.Erased(run))
		assert.Equal(t, 1, all.Progress(left.ID, []profiles.Record{run}).RunCount())
		assert.Equal(t, []string{"top"}, left.Opened)
		assert.Equal(t, []string{"erased Mia"}, all.asked())
		all.answerAll(t, true)
		assert.True(t, all.Erased(run))
	}
}
