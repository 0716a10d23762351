package main

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"keyreef/engine/words"
	"keyreef/kiosk/internal/messages"
)

func TestALanguageOnOfferLacksNothing(t *testing.T) {
	for _, code := range messages.Languages() {
		assert.Empty(t, gaps(code), code)
	}
}

func TestANewLanguageLacksEverything(t *testing.T) {
	assert.Subset(t, gaps("xx"), []string{
		"words: engine/words/data/xx/stories.txt is missing",
		"flag: kiosk/internal/art/pictures/icons/flag-xx.txt is missing",
		"messages: login.hello is missing",
	})
}

func TestUnknownLettersAndHeadingsAreNamed(t *testing.T) {
	var r report
	georgian := words.Traits{Alphabet: "ა", Roster: []string{"სახელი", "გვარი", "კლასი"}}
	r.letters(georgian)
	r.roster(georgian)
	assert.Contains(t, r, "letters: the console's font has no ა")
	assert.Contains(t, r[len(r)-1], "roster headings: the importer does not read")
}
