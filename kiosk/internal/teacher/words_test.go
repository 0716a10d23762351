package teacher_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"keyreef/input"
)

func (r room) wordLists() map[string][]string {
	lists := map[string][]string{}
	for _, list := range r.Store.School().WordLists(r.class("Owls").ID) {
		lists[list.Title] = list.Items
	}
	return lists
}

func TestWordsAreTypedInChangedAndRemoved(t *testing.T) {
	r, _ := owls(t)
	r.keys("5 1 ↵")
	r.lines("because", "A fox ran.", "")
	r.Sees("The class has its words")
	r.keys("↵ 8 1")
	r.lines("friend", "")
	assert.Equal(t, map[string][]string{"Words 1": {"because", "A fox ran.", "friend"}}, r.wordLists())
	r.keys("↵ 1")
	r.lines("words 1")
	r.Sees("already has a list with that title")
	r.keys("⎋ 8 2 2")
	assert.Empty(t, r.wordLists())
}

func TestRudeWordsAreShownBeforeTheChildrenGetThem(t *testing.T) {
	r, _ := owls(t)
	r.keys("5 1 ↵")
	r.lines("cat", "shit", "")
	r.Sees("may not suit children")
	r.Start()
	assert.Empty(t, r.wordLists())
}

func TestAnImportedListWarnsOfWhatCannotBeTypedAndTakesAnotherFormat(t *testing.T) {
	r, _ := owls(t)
	r.stick("week.txt", "Animals\nCAT\nBÄR\n")
	r.keys("5 2 ↵")
	r.Sees("Read as: A list of words", "cannot type")
	r.keys("⇥ 5")
	r.Sees("icons/question")
	r.keys("↵")
	r.Sees("Read as: A list of words")
	r.keys("⇥ 4 ↵")
	assert.Equal(t, map[string][]string{"Animals": {"CAT"}}, r.wordLists())
}

func TestAWholeCourseGoesInOneStep(t *testing.T) {
	r, _ := owls(t)
	r.stick("course.typ", "B:One\nD:fff jjj\nB:Two\nD:ddd kkk\n")
	r.keys("5 2 ↵")
	r.Sees("2 lists. Read as: GNU Typist")
	r.keys("↵↵")
	assert.Len(t, r.wordLists(), 2)
	r.keys("0 2")
	assert.Empty(t, r.wordLists())
}

func TestATermsWeeksComeInAtOnce(t *testing.T) {
	r, _ := owls(t)
	r.stick("autumn.txt", "Autumn spellings\n\nWeek 1\n1. knee\n2. knot\nWeek 2\n1. wrap\n2. wren\n")
	r.keys("5 2 ↵")
	r.Sees("2 lists", "Week 1 (2 lines)", "wrap · wren", "Line 1 is left out", "Autumn spellings")
	r.keys("↵")
	assert.Equal(t, map[string][]string{"Week 1": {"knee", "knot"}, "Week 2": {"wrap", "wren"}}, r.wordLists())
}

func TestOneKeyTurnsAPassageIntoAListAndBack(t *testing.T) {
	const story = "The tide went out at noon. The children ran down to the rocks and found a crab."
	r, _ := owls(t)
	r.stick("sea.txt", story)
	r.keys("5 2 ↵")
	r.Sees("Read as: A passage", "sea (passage, 17 words)", "Space: take it as a list")
	r.Press(input.KeySpace)
	r.Sees("Read as: A list", "sea (1 line)")
	r.Press(input.KeySpace)
	r.keys("↵↵")
	r.Sees("passage, 17 words")
	assert.Equal(t, story, r.Store.School().WordLists(r.class("Owls").ID)[0].Passage)
}

func TestNoTypedLineIsTakenForAHeading(t *testing.T) {
	r, _ := owls(t)
	r.keys("5 1 ↵")
	r.lines("Week 1", "cat", "dog", "")
	assert.Equal(t, map[string][]string{"Words 1": {"Week 1", "cat", "dog"}}, r.wordLists())
}
