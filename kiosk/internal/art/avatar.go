package art

import (
	_ "embed"
	"slices"
	"sync"
)

//go:embed avatars.txt
var avatarList string

var avatarIDs = sync.OnceValue(func() []string { return contentLines(avatarList) })

// Avatars returns the ids of the pictures by which children find themselves,
// in a fixed order in which neighbours look very different.
func Avatars() []string { return slices.Clone(avatarIDs()) }

// Avatar returns the picture with an id, or a smiley for an id that this
// release does not know.
func Avatar(id string) *Sprite {
	if !slices.Contains(avatarIDs(), id) {
		return Picture("icons/guest")
	}
	return avatars.get(id, func() *Sprite { return Picture("avatars/" + id) })
}

// avatars saves building a picture's name on every frame.
var avatars cache[string]
