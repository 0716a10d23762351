package teacher_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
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
	r.keys("↵ 3 1")
	r.lines("friend", "")
	assert.Equal(t, map[string][]string{"Words 1": {"because", "A fox ran.", "friend"}}, r.wordLists())
	r.keys("↵ 1")
	r.lines("words 1")
	r.Sees("already has a list with that title")
	r.keys("⎋ 3 2 2")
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
	r.Sees("Read as: Plain text", "cannot type")
	r.keys("⇥ 3")
	r.Sees("icons/question")
	r.keys("↵")
	r.Sees("Read as: Plain text")
	r.keys("⇥ 2 ↵")
	assert.Equal(t, map[string][]string{"Animals": {"CAT"}}, r.wordLists())
}

func TestAWholeCourseGoesInOneStep(t *testing.T) {
	r, _ := owls(t)
	r.stick("course.typ", "B:One\nD:fff jjj\nB:Two\nD:ddd kkk\n")
	r.keys("5 2 ↵")
	r.Sees("2 lists. Read as: GNU Typist")
	r.keys("↵↵")
	assert.Len(t, r.wordLists(), 2)
	r.keys("5 2")
	assert.Empty(t, r.wordLists())
}
