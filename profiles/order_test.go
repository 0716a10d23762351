package profiles

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestMadeUpNamesSortAsTheirAlphabetDoes(t *testing.T) {
	names := strings.Fields("Ada Émile Łucja Zoë Ганна Ґері Дарина Емма Єва Захар Іван Їжак Йосип Катя Марина Марія Ярема")
	assert.True(t, slices.IsSortedFunc(names, func(a, b string) int {
		return strings.Compare(sortKey(Pupil{FirstName: a}), sortKey(Pupil{FirstName: b}))
	}))
}
