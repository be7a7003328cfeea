# shellcheck shell=bash
# Obtains ONNX Runtime where CMake finds none. Sourced by setup.sh.

# Later conda-forge builds need a newer libstdc++ than Debian 12 has. The checksums below go with it.
onnxruntime_version=1.20.1

onnxruntime_from_conda() {
    local client
    for client in micromamba mamba conda; do
        command -v "$client" >/dev/null || continue
        "$client" create --yes --quiet --prefix "$1" --override-channels --channel conda-forge \
            "onnxruntime-cpp=$onnxruntime_version=*cpu*" >&2 && return
        rm -rf "$1"
    done
    return 1
}

# unpack_checked ARCHIVE SHA256 FOLDER
unpack_checked() {
    if [[ $(sha256sum <"$1") != "$2 "* ]]; then
        echo "$1 has the wrong checksum, so it was not unpacked." >&2
        return 1
    fi
    mkdir -p "$3.partial" && tar -xzf "$1" --strip-components=1 -C "$3.partial" && mv "$3.partial" "$3"
}

onnxruntime_from_microsoft() {
    local machine checksum status=0
    case $(uname -sm) in
    "Linux x86_64") machine=x64 checksum=67db4dc1561f1e3fd42e619575c82c601ef89849afc7ea85a003abbac1a1a105 ;;
    "Linux aarch64") machine=aarch64 checksum=ae4fedbdc8c18d688c01306b4b50c63de3445cdf2dbd720e01a2fa3810b8106a ;;
    *) return 1 ;;
    esac
    local release=https://github.com/microsoft/onnxruntime/releases/download/v$onnxruntime_version
    curl --fail --silent --show-error --location --connect-timeout 20 --retry 3 --create-dirs --output "$1.tgz" \
        "$release/onnxruntime-linux-$machine-$onnxruntime_version.tgz" &&
        unpack_checked "$1.tgz" "$checksum" "$1" || status=1
    rm -f "$1.tgz"
    return "$status"
}

# fetch_onnxruntime FOLDER
fetch_onnxruntime() {
    echo "Fetching ONNX Runtime $onnxruntime_version into $1." >&2
    rm -rf "$1" "$1.partial"
    onnxruntime_from_conda "$1" || onnxruntime_from_microsoft "$1" || {
        echo "ONNX Runtime could not be fetched. All but the neural metrics will work." >&2
        return 1
    }
}
