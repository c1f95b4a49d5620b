# Shared by the launcher and the tests: source it from bash.
# Whatever it installs goes under one cache folder, which can be deleted at any time.

RIVERCROSS_CACHE="${XDG_CACHE_HOME:-$HOME/.cache}/rivercross"
RIVERCROSS_ROOT="$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)"
EVCXR_VERSION=0.22.0

# use_venv REQUIREMENTS_FILE...
# Puts a Python environment with exactly these packages first on PATH, building it on first use.
# The environment is named after the files' content, so a changed pin gets a new one.
use_venv() {
    local venv file options=()
    if ! python3 -c 'import ensurepip, sys, venv; sys.exit(sys.version_info < (3, 10))' 2>/dev/null; then
        echo "Python 3.10 or later with its venv module is needed." >&2
        echo "On Debian or Ubuntu: sudo apt install python3-venv" >&2
        return 1
    fi
    venv="$RIVERCROSS_CACHE/venv-$({ python3 --version; cat "$@"; } | cksum | cut -d ' ' -f 1)"
    # The mark is written last, so an interrupted installation starts again.
    if [ ! -e "$venv/complete" ]; then
        echo "Installing Python packages into $venv" >&2
        for file in "$@"; do options+=(--requirement "$file"); done
        python3 -m venv --clear "$venv" &&
            "$venv/bin/python" -m pip install --disable-pip-version-check "${options[@]}" >&2 &&
            touch "$venv/complete" || return 1
    fi
    export VIRTUAL_ENV="$venv" PATH="$venv/bin:$PATH"
}

# The one environment that the external suites share.
use_test_venv() {
    use_venv "$RIVERCROSS_ROOT/notebooks/requirements.txt" "$RIVERCROSS_ROOT/tests/external/requirements.txt"
}

# evcxr reads the standard library's source to infer the types of a cell's variables.
use_rust_source() {
    local library=lib/rustlib/src/rust/library version copy
    if ! command -v rustc >/dev/null; then
        echo "Rust is needed. Install it with rustup, open a new terminal and try again." >&2
        return 1
    fi
    if [ -d "${RUST_SRC_PATH:-$(rustc --print sysroot)/$library}" ]; then return; fi
    version=$(rustc --version | cut -d ' ' -f 2)
    copy="$RIVERCROSS_CACHE/rust-src-$version"
    # A copy in the cache leaves the toolchain as it is, so it comes first where it can be had.
    if [ -d "$copy/$library" ] || { command -v micromamba >/dev/null &&
        micromamba create --yes --prefix "$copy" --channel conda-forge "rust-src=$version" >&2; }; then
        export RUST_SRC_PATH="$copy/$library"
    elif ! rustup component add rust-src; then
        echo "Install Rust's source (the package rust-src), or set RUST_SRC_PATH to its library folder." >&2
        return 1
    fi
}

# Lets Jupyter find the evcxr kernel, building it on first use. The user's own kernels stay as they are.
use_evcxr() {
    local root="$RIVERCROSS_CACHE/evcxr-$EVCXR_VERSION"
    use_rust_source || return 1
    if [ ! -x "$root/bin/evcxr_jupyter" ]; then
        echo "Building the evcxr kernel into $root. This takes several minutes, once." >&2
        # With a build folder of its own, an interrupted build goes on where it stopped.
        cargo install --locked "evcxr_jupyter@$EVCXR_VERSION" --root "$root" --target-dir "$root/build" || return 1
        rm -rf "$root/build"
    fi
    export JUPYTER_PATH="$root/jupyter"
    "$root/bin/evcxr_jupyter" --install >/dev/null
}
