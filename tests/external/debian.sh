# Shared by the external suites: source it from bash.

# use_debian PACKAGE...
# Installs those of these packages that are missing. Without apt, the tools must be on PATH already.
use_debian() {
    local package missing=() as_root=()
    if ! command -v apt-get >/dev/null; then
        echo "No apt here, so these are taken to be installed: $*" >&2
        return
    fi
    for package in "$@"; do
        [ "$(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null)" = installed ] ||
            missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    echo "Installing ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq &&
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
            apt-get install -qq --no-install-recommends "${missing[@]}" >/dev/null
}
