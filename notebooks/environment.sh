# Shared by the launcher and the tests: source it from bash.
# Whatever it installs goes under one cache folder, which can be deleted at any time.

RIVERCROSS_CACHE="${XDG_CACHE_HOME:-$HOME/.cache}/rivercross"

# use_venv REQUIREMENTS_FILE
# Puts a Python environment with exactly these packages first on PATH, building it on first use.
# The environment is named after the file's content, so a changed pin gets a new one.
use_venv() {
    local requirements=$1 venv
    if ! python3 -c 'import ensurepip, venv' 2>/dev/null; then
        echo "Python 3 with its venv module is needed. On Debian or Ubuntu: sudo apt install python3-venv" >&2
        return 1
    fi
    venv="$RIVERCROSS_CACHE/venv-$({ python3 --version; cat "$requirements"; } | cksum | cut -d ' ' -f 1)"
    # The mark is written last, so an interrupted installation starts again.
    if [ ! -e "$venv/complete" ]; then
        echo "Installing the Python packages in $requirements into $venv" >&2
        python3 -m venv --clear "$venv" &&
            "$venv/bin/python" -m pip install --disable-pip-version-check --requirement "$requirements" >&2 &&
            touch "$venv/complete" || return 1
    fi
    export VIRTUAL_ENV="$venv" PATH="$venv/bin:$PATH"
}
