// Package systemd is the kiosk's view of the machine it runs on, and the home
// of everything that turns a machine into a station.
//
// The kiosk has no privileges, and this package gives it none. It reads what
// the system has laid out for it (settings on the boot partition, mounted
// sticks, sensors), and for the few things that need root it drops an empty,
// well-named file into a folder that a path unit watches. A [Host] works on
// any computer: away from a station it has no settings, cannot power off or
// update, and lists the user's removable media as sticks.
//
// The other half of each mechanism is a unit or a short shell script:
//
//	package/  the files of the Debian package, laid out as installed (build-deb)
//	image/    what the SD card adds to Debian and that package (build-image)
//
// The scripts never call the keyreef program, so a broken update cannot break
// the way back from it.
package systemd
