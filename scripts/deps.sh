#!/bin/sh
# Installs the system packages that the named groups need and this machine lacks.
# Usage: deps.sh GROUP...   The groups are make, build, display, test, soak and dist.
set -eu

have() { command -v "$1" >/dev/null 2>&1; }
# have_tool also looks where an administrator's programs are, which a user's PATH may leave out.
have_tool() { PATH=$PATH:/usr/sbin:/sbin command -v "$1" >/dev/null 2>&1; }
fail() { echo "voxelcade: $*" >&2; exit 1; }

case " $* " in
*" dist "*) have apt-get || fail "the packages are built on Debian or a relative, such as Ubuntu; make build works here" ;;
esac

case $(uname -s) in
Linux) ;;
Darwin)
	xcode-select -p >/dev/null 2>&1 || fail "building needs the Xcode command line tools; run: xcode-select --install"
	exit 0
	;;
*) exit 0 ;;
esac

manager=
for candidate in pacman dnf apt-get; do
	if have $candidate; then manager=$candidate; fi
done

headers() {
	for header; do echo "#include <$header>"; done | "${CC:-gcc}" -E -x c - >/dev/null 2>&1
}

# exists FILE... succeeds if any of the files is there.
exists() {
	for file; do
		if [ -e "$file" ]; then return 0; fi
	done
	return 1
}

# library NAME succeeds if the file is in a folder where Debian, Fedora or Arch keeps libraries.
library() { exists /usr/lib*/"$1" /usr/lib/*/"$1"; }

# want WHY APT [DNF PACMAN] notes that something is missing.
want() {
	case $manager in
	dnf) names=$3 ;;
	pacman) names=$4 ;;
	*) names=$2 ;;
	esac
	packages="$packages $names"
	reasons="$reasons
  $names: $1"
}

survey() {
	packages='' reasons=''
	for group; do
		case $group in
		make)
			have make || want "runs the build" make make make
			;;
		build)
			headers stdlib.h || want "compiles the window and OpenGL bindings" "gcc libc6-dev" "gcc glibc-devel" "gcc glibc"
			have pkg-config || want "finds the OpenGL library" pkg-config pkgconf-pkg-config pkgconf
			headers X11/Xlib.h X11/Xcursor/Xcursor.h X11/extensions/Xrandr.h X11/extensions/Xinerama.h X11/extensions/XInput2.h X11/extensions/xf86vmode.h ||
				want "X11 headers, for the window" \
					"libx11-dev libxcursor-dev libxrandr-dev libxinerama-dev libxi-dev libxxf86vm-dev" \
					"libX11-devel libXcursor-devel libXrandr-devel libXinerama-devel libXi-devel libXxf86vm-devel" \
					"libx11 libxcursor libxrandr libxinerama libxi libxxf86vm xorgproto"
			headers alsa/asoundlib.h || want "ALSA headers, for sound" libasound2-dev alsa-lib-devel alsa-lib
			headers GL/glx.h || want "OpenGL headers" libgl1-mesa-dev mesa-libGL-devel "libglvnd mesa"
			;;
		display)
			have Xvfb || want "a private display to draw on" xvfb xorg-x11-server-Xvfb xorg-server-xvfb
			library dri/swrast_dri.so || want "draws OpenGL without a GPU" libgl1-mesa-dri mesa-dri-drivers mesa
			;;
		test)
			have xdotool || want "presses keys in the window under test" xdotool xdotool xdotool
			have openbox || want "focuses and minimises that window" openbox openbox openbox
			have setxkbmap || want "tries another keyboard layout" x11-xkb-utils setxkbmap xorg-setxkbmap
			have glslangValidator || want "checks the shaders" glslang-tools glslang glslang
			library dri/zink_dri.so || want "Zink, a second OpenGL driver for the picture tests" libgl1-mesa-dri mesa-dri-drivers mesa
			library libvulkan.so.1 || want "loads the Vulkan driver that Zink draws through" libvulkan1 vulkan-loader vulkan-icd-loader
			exists /usr/share/vulkan/icd.d/lvp_icd*.json ||
				want "draws Vulkan without a GPU" mesa-vulkan-drivers mesa-vulkan-drivers vulkan-swrast
			have_tool ip || want "builds the private networks that the routes are tested in" iproute2 iproute iproute2
			have_tool nft || want "is the NAT of their routers" nftables nftables nftables
			# Only Debian's build is known to use nftables. Its service is off unless it is asked for.
			[ "$manager" != apt-get ] || have_tool miniupnpd || want "maps ports on those routers" "miniupnpd-nftables miniupnpd"
			;;
		soak)
			have qemu-aarch64 || want "runs the terrain as an arm64 CPU would" qemu-user qemu-user qemu-user
			;;
		dist)
			have x86_64-w64-mingw32-gcc || want "compiles for Windows" gcc-mingw-w64-x86-64-win32
			have zip || want "packs the Windows build" zip
			have dpkg-shlibdeps || want "finds what the .deb depends on" dpkg-dev
			have desktop-file-validate || want "checks the desktop entry" desktop-file-utils
			have cmark-gfm || want "turns the manual into web pages" cmark-gfm
			;;
		*) fail "deps.sh has no group named $group" ;;
		esac
	done
}

survey "$@"
[ -n "$packages" ] || exit 0
[ -n "$manager" ] || fail "this system has none of apt, dnf and pacman; install its equivalents of these Debian packages:$reasons"

sudo=
if [ "$(id -u)" != 0 ]; then
	have sudo || fail "these packages are missing and there is no sudo; install them as root:$reasons"
	sudo=sudo
fi
echo "Installing with ${sudo:+sudo }$manager:$reasons" >&2

# The package lists may be empty or out of date.
# shellcheck disable=SC2086 # the list is split into words on purpose
install() {
	case $manager in
	apt-get)
		$sudo apt-get update -qq || true # one unreachable source need not stop the others
		$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $packages
		;;
	dnf) $sudo dnf install -y $packages ;;
	pacman) $sudo pacman -S --needed --noconfirm $packages || $sudo pacman -Syu --needed --noconfirm $packages ;;
	esac
}
install >&2 || fail "$manager could not install them; see its message above, or install them by hand:$packages"

survey "$@"
[ -z "$packages" ] || fail "these are installed and still not found; check PATH and CC:$reasons"
