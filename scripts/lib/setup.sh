# shellcheck shell=bash
# Shared by the scripts: installs missing Debian packages and builds.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck source=scripts/lib/onnxruntime.sh
source "$root/scripts/lib/onnxruntime.sh"

build_packages=(
    g++ cmake ninja-build pkg-config ca-certificates curl
    qt6-base-dev qt6-svg-dev qt6-qpa-plugins libgl-dev libqcustomplot-dev
    qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n
    libeigen3-dev coinor-libcbc-dev liblemon-dev libgraphviz-dev graphviz libcsv-dev libicu-dev libprotozero-dev
    libsqlitecpp-dev libsqlite3-dev zlib1g-dev libbz2-dev liblapack-dev libstemmer-dev liblinear-dev libopencv-ml-dev
    libmd4c-dev libz3-dev libzip-dev fonts-dejavu-core fonts-lohit-beng-bengali wordnet-base
)

install_missing() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian or Ubuntu. If the build fails, install the equivalents of: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# build_folder PRESET
build_folder() {
    if [[ $1 == default ]]; then echo "$root/build"; else echo "$root/build-$1"; fi
}

# configure PRESET [OPTION...]: fetches ONNX Runtime if CMake finds none.
configure() {
    cmake --log-level=WARNING --preset "$@" || return
    if grep -q '^ONNXRUNTIME_.*-NOTFOUND$' "$(build_folder "$1")/CMakeCache.txt" &&
        fetch_onnxruntime "$root/.deps/onnxruntime"; then
        cmake --log-level=WARNING --preset "$@"
    fi
}

# build PRESET [TARGET...]
build() {
    local preset=$1 strict=OFF
    shift
    # A newer compiler's new warning must not stop a user's build, so only CI makes it an error.
    [[ ${CI:-} != true ]] || strict=ON
    install_missing "${build_packages[@]}"
    (
        cd "$root" &&
            configure "$preset" "-DCMAKE_COMPILE_WARNING_AS_ERROR=$strict" &&
            cmake --build --preset "$preset" --parallel "$(nproc)" --target "${@:-all}"
    )
}
