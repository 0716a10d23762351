package framebuffer

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestFormats(t *testing.T) {
	abgr := Format{4, Channel{0, 8}, Channel{8, 8}, Channel{16, 8}, Channel{24, 8}}
	rgb555 := Format{Bytes: 2, Red: Channel{10, 5}, Green: Channel{5, 5}, Blue: Channel{0, 5}}
	for format, want := range map[Format][2]string{
		RGB565:   {"\x65\xfc", "\xff\x8e\x29\xff"},
		rgb555:   {"\x25\x7e", "\xff\x8c\x29\xff"},
		RGB888:   {"\x2b\x8f\xff", "\xff\x8f\x2b\xff"},
		XRGB8888: {"\x2b\x8f\xff\x00", "\xff\x8f\x2b\xff"},
		abgr:     {"\xff\x8f\x2b\xff", "\xff\x8f\x2b\xff"},
	} {
		assert.True(t, format.valid())
		stored, back := make([]byte, format.Bytes), make([]byte, 4)
		format.Encode(stored, []byte{0xff, 0x8f, 0x2b, 0xff})
		format.Decode(back, string(stored))
		assert.Equal(t, want, [2]string{string(stored), string(back)}, "%v", format)
	}
}

func TestFormatsThatCannotBeWritten(t *testing.T) {
	indexed := Format{Bytes: 1, Red: Channel{0, 8}, Green: Channel{0, 8}, Blue: Channel{0, 8}}
	deep := Format{Bytes: 4, Red: Channel{20, 10}, Green: Channel{10, 10}, Blue: Channel{0, 10}}
	assert.False(t, indexed.valid())
	assert.False(t, deep.valid())
}
