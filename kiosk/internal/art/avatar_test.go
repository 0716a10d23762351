package art

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestStoredNumbersKeepTheirPictures(t *testing.T) {
	for number, id := range strings.Fields(`cat frog rocket strawberry panda sun butterfly dog tree car owl ice-cream
		fox robot chick ladybird rabbit cactus lion boat cherry koala rainbow bear flower train bee
		watermelon unicorn carrot football apple crown mouse house balloon tiger snowman mushroom cupcake`) {
		assert.Equal(t, id, AvatarID(number))
	}
}

func TestEveryAvatarIsOfferedOnce(t *testing.T) {
	var offered []string
	for number := range AvatarCount() {
		offered = append(offered, Avatar(number).name)
	}
	assert.ElementsMatch(t, Names("avatars"), offered)
}

func TestEveryNumberHasAnAvatar(t *testing.T) {
	assert.Same(t, Avatar(0), Avatar(-1))
	assert.Same(t, Avatar(1), Avatar(AvatarCount()+1))
}

func TestAvatarsLookDifferent(t *testing.T) {
	ids := avatarIDs()
	for i, first := range ids {
		for distance, second := range ids[i+1:] {
			colour, outline := 0, 0
			for at, a := range Avatar(i).pixels {
				b := Avatar(i + 1 + distance).pixels[at]
				if a != b {
					colour++
				}
				if (a == transparent) != (b == transparent) {
					outline++
				}
			}
			least := 40
			if distance == 0 {
				least = 70
			}
			assert.GreaterOrEqual(t, colour, least, "pixels that tell %s from %s", first, second)
			assert.GreaterOrEqual(t, outline, 6, "outline pixels that tell %s from %s", first, second)
		}
	}
}
