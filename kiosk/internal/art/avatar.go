package art

import (
	_ "embed"
	"sync"
)

//go:embed avatars.txt
var avatarList string

var avatarIDs = sync.OnceValue(func() []string { return contentLines(avatarList) })

// AvatarCount returns how many pictures there are for children to find themselves by.
func AvatarCount() int { return len(avatarIDs()) }

// AvatarID returns the name of the picture with a stored number. Numbers wrap
// round, since a class may be larger than the list.
func AvatarID(number int) string { return avatarIDs()[max(number, 0)%AvatarCount()] }

// Avatar returns the picture with a stored number. Neighbours look very different.
func Avatar(number int) *Sprite {
	id := AvatarID(number)
	return avatars.get(id, func() *Sprite { return Picture("avatars/" + id) })
}

// avatars saves building a picture's name on every frame.
var avatars cache[string]
