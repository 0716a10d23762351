#!/bin/sh
# Writes kana.txt. Needs Debian's xfonts-shinonome and pcf2bdf.
set -eu
cd "$(dirname "$0")"
{
	echo "# The kana of the Shinonome font 0.9.11, 14 dots, by Yasuyuki Furukawa and the /efont/ project."
	echo "# Its authors have put it in the public domain, with no warranty. Written by kana.sh."
	echo "# Each line is a letter and its rows from the top, with the leftmost pixel in the highest bit."
	# In JIS X 0208 the hiragana start at 0x2421 and the katakana at 0x2521, in Unicode's order.
	zcat /usr/share/fonts/X11/misc/shnmk14.pcf.gz | pcf2bdf | perl -CO -00 -ne '
		my ($code) = /^ENCODING (\d+)/m or next;
		my $first = {0x24 => 0x3041, 0x25 => 0x30a1}->{$code >> 8} or next;
		my ($rows) = /^BITMAP\n(.*)^ENDCHAR/ms;
		print join(" ", chr($first + ($code & 255) - 0x21), split " ", $rows), "\n"'
} >kana.txt
