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
		taken := avatars{used: map[int]bool{}}
		var displaced []*entity
		for _, pupil := range slices.SortedFunc(slices.Values(members), func(a, b *entity) int { return a.id().Compare(b.id()) }) {
			avatar := pupil.values.pupil(ID{}, ID{}).Avatar
			if taken.used[avatar] {
				displaced = append(displaced, pupil)
			}
			taken.used[avatar] = true
		}
		for _, pupil := range displaced {
			s.spareAvatars[pupil] = taken.take()
		}
	}
}

// avatars hands out the pictures that a class does not use yet.
type avatars struct {
	used map[int]bool
	next int
}

func (s *School) avatarsOf(class ID) *avatars {
	taken := &avatars{used: map[int]bool{}}
	for _, pupil := range s.Pupils(class) {
		taken.used[pupil.Avatar] = true
	}
	return taken
}

// take returns the lowest avatar that is free.
func (a *avatars) take() int {
	for a.used[a.next] {
		a.next++
	}
	a.used[a.next] = true
	return a.next
}
