# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash disable=SC2034

# Sourced by the scripts that set up, build and test.

source_dir=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build_dir=${CAURI_BUILD_DIR:-$source_dir/_build}
cache_dir=${XDG_CACHE_HOME:-$HOME/.cache}/cauri-build

# Debian's packages to build and play.
game_packages=(
  gcc libc6-dev meson pkgconf gettext libxml2-utils desktop-file-utils shared-mime-info
  libgtk-4-dev libadwaita-1-dev librsvg2-dev libjansson-dev libmicrohttpd-dev libqrencode-dev
  adwaita-icon-theme librsvg2-common fonts-cantarell
  libgtk-4-media-gstreamer gstreamer1.0-plugins-good
)

# Those that the tests need besides.
test_packages=(
  xvfb xauth dbus openbox xdotool x11-xkb-utils imagemagick
  at-spi2-core python3-pyatspi locales appstream chromium
)

die() {
  echo "${0##*/}: $*" >&2
  exit 1
}

as_root() {
  if ((EUID == 0)); then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo "$@"
  else
    die "installing packages needs root or sudo"
  fi
}

# Installs those of the named packages that are missing. On a system without apt it does nothing,
# and Meson names what it cannot find.
install_missing() {
  local package missing=()

  command -v apt-get >/dev/null || return 0

  for package; do
    [[ $(dpkg-query -W -f '${db:Status-Status} ' "$package" 2>/dev/null) =~ (^| )installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  echo "Installing ${missing[*]}" >&2
  # One broken source in the list should not stop what the others can give.
  as_root apt-get update -qq || true
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# configure FOLDER [OPTION...]: sets a build folder up, or has it look again for its tools.
configure() {
  local folder=$1 again=()

  [[ -f $folder/build.ninja ]] && again=(--reconfigure)
  meson setup "${again[@]}" "${@:2}" "$folder" "$source_dir"
}

# Builds in the usual folder, with the options that it has.
build_all() {
  [[ -f $build_dir/build.ninja ]] || configure "$build_dir"
  ninja -C "$build_dir"
}

# Lets the programs find their translations and their settings' schema without being installed.
use_build_folder() {
  local folder
  folder=$(realpath -m "$build_dir")

  export CAURI_LOCALEDIR=$folder/po GSETTINGS_SCHEMA_DIR=$folder/data/schemas
}
