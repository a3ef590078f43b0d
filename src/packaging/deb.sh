#!/bin/sh
# Makes a Debian package of the tree installed under WORK/root.
#
#   deb.sh WORK VERSION OUTPUT_FOLDER
set -eu
umask 022

work=$1 version=$2 output=$3
root=$work/root

strip --remove-section=.comment --remove-section=.note "$root/usr/games/brough"
gzip -9n "$root"/usr/share/man/man*/*
install -D -m 644 README.md "$root/usr/share/doc/brough/README.md"
maintainer="${DEBFULLNAME:-Local build} <${DEBEMAIL:-root@localhost}>"
printf 'brough (%s) unstable; urgency=medium\n\n  * Built from the source of this version.\n\n -- %s  %s\n' \
    "$version" "$maintainer" "$(date -R)" | gzip -9n >"$root/usr/share/doc/brough/changelog.gz"

# sudo does not search /usr/games, and hosting needs sudo.
mkdir -p "$root/usr/sbin"
ln -s ../games/brough "$root/usr/sbin/brough"

# dpkg-shlibdeps insists on a source package's control file, even an empty one.
mkdir -p "$work/debian" "$root/DEBIAN"
: >"$work/debian/control"
libraries=$(cd "$work" && dpkg-shlibdeps -O root/usr/games/brough | sed 's/^shlibs:Depends=//')
architecture=$(dpkg --print-architecture)

cat >"$root/DEBIAN/control" <<END
Package: brough
Version: $version
Architecture: $architecture
Maintainer: $maintainer
Installed-Size: $(du -sk "$root" | cut -f1)
Depends: $libraries
Suggests: openssh-server (>= 1:9.2)
Section: games
Priority: optional
Description: short terminal roguelike in which you race a rival
 Every run is a five-minute race for gold against a rival of your own strength,
 with six levels, five monsters, fifteen spells and no waiting.
 It comes with a chase, a tank duel, a coach and a public ssh host.
END
(cd "$root" && find . -type f ! -path './DEBIAN/*' -printf '%P\0' | sort -z | xargs -0 md5sum >DEBIAN/md5sums)
dpkg-deb --root-owner-group --build "$root" "$output/brough_${version}_$architecture.deb"
