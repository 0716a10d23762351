#!/bin/sh
# Cuts the kana out of Klee One. Needs Debian's fonts-klee and python3-fonttools.
set -eu
cd "$(dirname "$0")"
/usr/bin/python3 -m fontTools.subset /usr/share/fonts/truetype/klee/KleeOne-SemiBold.ttf --output-file=KleeOne-SemiBold-kana.ttf \
	--unicodes=3041-3096,30A1-30FA,30FC --layout-features= --no-hinting --name-IDs='*'
