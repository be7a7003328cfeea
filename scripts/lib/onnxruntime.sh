# shellcheck shell=bash
# Obtains ONNX Runtime where CMake finds none. Sourced by setup.sh.

onnxruntime_version=1.20.1 # Later conda-forge builds need a newer libstdc++ than Debian 12 has.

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

onnxruntime_from_microsoft() {
    local machine
    case $(uname -sm) in
    "Linux x86_64") machine=x64 ;;
    "Linux aarch64") machine=aarch64 ;;
    *) return 1 ;;
    esac
    local release=https://github.com/microsoft/onnxruntime/releases/download/v$onnxruntime_version
    mkdir -p "$1.partial" &&
        curl --fail --silent --show-error --location --connect-timeout 20 \
            "$release/onnxruntime-linux-$machine-$onnxruntime_version.tgz" |
        tar -xz --strip-components=1 -C "$1.partial" &&
        mv "$1.partial" "$1"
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
