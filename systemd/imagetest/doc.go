// Package imagetest tests the built SD card image and Debian package in QEMU:
//
//	sudo go test -tags image -timeout 90m -v ./systemd/imagetest
//
// One build serves all tests. To skip it, point KEYREEF_IMAGE at an .img.zst.
// With -artifacts -outputdir DIR, screenshots are kept.
// A test reads like a day at school:
//
//	card := newCard(t)
//	station := card.boot()
//	station.setUpWithAClass()
//	station.typeALesson()
//	station.cutPower()
//	card.boot().assertClassKept()
//
// Only keyreef.toml is changed for testing. Tests look inside through a root
// shell on the serial port, which only an extra kernel argument opens.
package imagetest
