#!/bin/sh
# Builds the packages into dist/. One commit and one toolchain always give the same bytes.
# MAINTAINER ("Name <address>") is written into the .deb, and SOURCE_DATE_EPOCH dates every file.
set -eu
umask 022

export LC_ALL=C TZ=UTC CGO_ENABLED=1
SOURCE_DATE_EPOCH=${SOURCE_DATE_EPOCH:-$(git log -1 --format=%ct 2>/dev/null || stat -c %Y go.mod)}
export SOURCE_DATE_EPOCH
maintainer=${MAINTAINER:-The Voxelcade authors <maintainer@voxelcade.invalid>}
mingw=x86_64-w64-mingw32
arch=$(dpkg --print-architecture)
depends='' size=''

# The path is fixed and relative, because the linker's flags go into the program's build ID.
work=dist/work
rm -rf dist
mkdir -p $work
trap 'rm -rf $work' EXIT
trap 'exit 130' INT TERM

tool=$work/tool
go build -o $tool ./internal/dist

# compile OUTPUT LINKER-FLAGS [BUILD-FLAG...]
compile() {
	output=$1 link=$2
	shift 2
	go build -trimpath -buildvcs=auto -ldflags "-s -w $link" "$@" -o "$output" .
}

# fill TEMPLATE prints a file of packaging/ with its @NAMES@ replaced.
fill() {
	sed -e "s#@VERSION@#$version#g" -e "s#@NUMBERS@#$(echo "$version" | tr . ,),0#" -e "s#@ARCH@#$arch#" \
		-e "s#@MAINTAINER@#$(printf %s "$maintainer" | sed 's/[#&\\]/\\&/g')#" -e "s#@DATE@#$(date -R -d "@$SOURCE_DATE_EPOCH")#" \
		-e "s#@COPYRIGHT@#$(grep -m 1 ^Copyright LICENSE)#" -e "s#@DEPENDS@#$depends#" -e "s#@SIZE@#$size#" "packaging/$1"
}

# The manual's first page ends with the README's table of pages.
manual() {
	mkdir $work/manual
	grep '^| \[.*](docs/' README.md >$work/rows
	sed 's#](docs/#](#g' packaging/index.md $work/rows >$work/index.md
	for page in $work/index.md docs/*.md; do
		$tool page "$page" >"$work/manual/$(basename "$page" .md).html"
	done
	cp docs/*.jpg $work/manual
	$tool icon 64 >$work/manual/icon.png
}

# documents FOLDER GOOS writes what every package holds besides the program and its licence.
documents() {
	mkdir -p "$1"
	fill README.txt >"$1/README.txt"
	$tool notices "$2" >"$1/THIRD-PARTY.txt"
	cp -R $work/manual "$1"
}

# settle FOLDER gives its files the same modes and dates on every machine.
settle() {
	chmod -R u=rwX,go=rX "$1"
	find "$1" -exec touch -d "@$SOURCE_DATE_EPOCH" {} +
}

tarball() {
	name=voxelcade-$version-linux-$arch
	documents "$work/$name" linux
	cp $work/voxelcade LICENSE "$work/$name"
	$tool icon 256 >"$work/$name/voxelcade.png"
	settle "$work/$name"
	tar -C $work --sort=name --owner=0 --group=0 --numeric-owner --format=ustar -I 'gzip -9n' -cf "dist/$name.tar.gz" "$name"
}

deb() {
	root=$work/debian/voxelcade
	share=$root/usr/share
	doc=$share/doc/voxelcade
	documents $doc linux
	mkdir -p $root/DEBIAN $share/man/man6
	install -D $work/voxelcade $root/usr/bin/voxelcade
	install -D -m 644 -t $share/applications packaging/debian/voxelcade.desktop
	install -D -m 644 packaging/debian/doc-base $share/doc-base/voxelcade.manual
	install -D -m 644 packaging/debian/lintian-overrides $share/lintian/overrides/voxelcade
	desktop-file-validate $share/applications/voxelcade.desktop
	for side in 16 24 32 48 64 128 256 512; do
		mkdir -p $share/icons/hicolor/${side}x$side/apps
		$tool icon $side >$share/icons/hicolor/${side}x$side/apps/voxelcade.png
	done
	fill debian/voxelcade.6 | gzip -9n >$share/man/man6/voxelcade.6.gz
	fill debian/changelog | gzip -9n >$doc/changelog.gz
	{
		cat LICENSE
		printf '\nThe software that Voxelcade is built with has its own terms, which are in\n/usr/share/doc/voxelcade/THIRD-PARTY.txt.\n'
	} >$doc/copyright

	# GLFW loads these as it runs, where dpkg-shlibdeps cannot see them.
	loaded='libxcursor1, libxi6, libxinerama1, libxrandr2, libxxf86vm1'
	printf 'Source: voxelcade\n\nPackage: voxelcade\nArchitecture: any\n' >$work/debian/control
	linked=$(cd $work && dpkg-shlibdeps -O debian/voxelcade/usr/bin/voxelcade)
	depends="${linked#shlibs:Depends=}, $loaded"
	size=$(find $root/usr -type f -printf '%s\n' | awk '{ kib += int(($1 + 1023) / 1024) } END { print kib }')
	fill debian/control >$root/DEBIAN/control
	(cd $root && find usr -type f | sort | xargs md5sum >DEBIAN/md5sums)
	settle $root
	dpkg-deb --root-owner-group -Zxz --build $root "dist/voxelcade_${version}_$arch.deb" >/dev/null
}

windows() {
	name=voxelcade-$version-windows-amd64
	folder=$work/$name
	$tool ico >$work/voxelcade.ico
	fill windows/voxelcade.manifest >$work/voxelcade.manifest
	fill windows/voxelcade.rc >$work/voxelcade.rc
	(cd $work && $mingw-windres -O coff voxelcade.rc resources.o)
	documents "$folder" windows
	(
		export GOOS=windows GOARCH=amd64 CC=$mingw-gcc
		compile "$folder/voxelcade.exe" "-extldflags '-static $work/resources.o'"
	)
	cp LICENSE "$folder/LICENSE.txt"
	{
		printf '\n%080d\nThe MinGW-w64 runtime\n%080d\n\n' 0 0 | sed '/^0*$/y/0/=/'
		cat /usr/share/doc/mingw-w64-common/copyright
	} >>"$folder/THIRD-PARTY.txt"
	sed -i 's/\r*$/\r/' "$folder"/*.txt
	settle "$folder"
	(cd $work && find "$name" | sort | zip -q -X -9 -@ "../$name.zip")
}

compile $work/voxelcade "-extldflags '-Wl,-z,relro,-z,now'" -buildmode=pie
version=$($work/voxelcade version | cut -d ' ' -f 2)
manual
tarball
deb
windows
(cd dist && sha256sum voxelcade* >SHA256SUMS)
sed 's#.*  #dist/#' dist/SHA256SUMS
