package art

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestStoredAvatarIDsStayValid(t *testing.T) {
	assert.Subset(t, Avatars(), strings.Fields(`apple balloon bear bee boat butterfly cactus car carrot cat
		cherry chick crown cupcake dog flower football fox frog house ice-cream koala ladybird lion mouse
		mushroom owl panda rabbit rainbow robot rocket snowman strawberry sun tiger train tree unicorn watermelon`))
}

func TestEveryAvatarIsOfferedOnce(t *testing.T) {
	var offered []string
	for _, id := range Avatars() {
		offered = append(offered, Avatar(id).name)
	}
	assert.ElementsMatch(t, Names("avatars"), offered)
}

func TestUnknownAvatarIsASmiley(t *testing.T) {
	for _, id := range []string{"", "dragon", "../icons/star"} {
		assert.Same(t, Picture("icons/guest"), Avatar(id))
	}
}

func TestAvatarsLookDifferent(t *testing.T) {
	ids := Avatars()
	for i, first := range ids {
		for distance, second := range ids[i+1:] {
			colour, outline := 0, 0
			for at, a := range Avatar(first).pixels {
				b := Avatar(second).pixels[at]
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
