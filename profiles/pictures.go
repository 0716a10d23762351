package profiles

import (
	"math/rand/v2"
	"slices"
)

// PasswordPictures is how many pictures a password is chosen from: the first avatars.
const PasswordPictures = 6

const passwordLength = 3

// NewPassword returns random secret pictures that differ from the old ones.
func NewPassword(old []int) []int {
	for {
		if password := rand.Perm(PasswordPictures)[:passwordLength]; !slices.Equal(password, old) {
			return password
		}
	}
}

// separateAvatars finds another picture for each child whose stored one a
// classmate has, as happens when two stations each add a child. It goes by the
// records alone, so all stations agree.
func (s *School) separateAvatars() {
	for _, members := range s.members {
		taken := map[int]bool{}
		var displaced []*entity
		for _, pupil := range slices.SortedFunc(slices.Values(members), func(a, b *entity) int { return a.id().Compare(b.id()) }) {
			avatar := pupil.values.pupil(ID{}, ID{}).Avatar
			if taken[avatar] {
				displaced = append(displaced, pupil)
			}
			taken[avatar] = true
		}
		for _, pupil := range displaced {
			s.spareAvatars[pupil] = takeAvatar(taken)
		}
	}
}

// takeAvatar returns the lowest avatar that is not taken, and notes that it now is.
func takeAvatar(taken map[int]bool) int {
	avatar := 0
	for taken[avatar] {
		avatar++
	}
	taken[avatar] = true
	return avatar
}
