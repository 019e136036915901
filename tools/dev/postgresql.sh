# shellcheck shell=bash
# Part of ./dev: installs PostgreSQL for the tests, which start their own.

# Debian's package would also make a cluster and leave it running, so a setting forbids that for the
# time of the installation.
need_postgresql() {
    local setting=/etc/postgresql-common/createcluster.d/trundle.conf as_root=()
    if ! has_apt || is_present postgresql:initdb; then
        need postgresql:initdb
        return
    fi
    if [[ $(id -u) != 0 ]]; then
        as_root=(sudo)
        command -v sudo >/dev/null || need postgresql:initdb
    fi
    need postgresql-common:
    echo "create_main_cluster = false" | "${as_root[@]}" install -D -m 644 /dev/stdin "$setting"
    (
        trap '"${as_root[@]}" rm -f "$setting"' EXIT
        need postgresql:initdb
    )
}
