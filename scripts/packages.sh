# shellcheck shell=bash disable=SC2034
# What each job needs, as Debian and Ubuntu name it, and how to get it. Sourced by the other scripts.

build_packages=(ninja-build pkg-config libcli11-dev libfmt-dev libhwy-dev libisal-dev
    libpugixml-dev libsleef-dev libspng-dev libstb-dev libtbb-dev libzstd-dev nlohmann-json3-dev)
test_packages=(libgtest-dev libgmock-dev librapidcheck-dev libpng-dev dpkg-dev file ffmpeg freedoom
    imagemagick libxml2-utils optipng parallel pngcheck python3-jsonschema
    python3-numpy python3-pil zstd)
# Ubuntu's Chromium is a snap, which cannot open the tests' pages.
if grep -qsx ID=debian /etc/os-release; then test_packages+=(chromium); fi
lint_packages=(clang-format-22 clang-tidy-22 flake8 mypy shellcheck)
clang_packages=(clang-22 libclang-rt-22-dev)

# Installs those of the named packages that are missing.
install_missing() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian or Ubuntu. If the build fails, install what they call: $*" >&2
        return
    fi
    local installed package missing=() as_root=()
    installed=$(dpkg-query --show --showformat='${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
    for package in "$@"; do
        grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Installing ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq </dev/null >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >&2
}
