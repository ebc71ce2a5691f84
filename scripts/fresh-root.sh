# shellcheck shell=bash
# Functions for the checks that run in a fresh Debian, which cannot see this machine's files. They need root.

# make_root SUITE ROOT installs the least that Debian can be, from the mirror that this machine uses. Like every
# installed Debian it also gets the security updates, among which Debian 12 has clang-tidy 22.
make_root() {
    local mirror security
    # shellcheck disable=SC2016 # apt fills that in.
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    # shellcheck disable=SC2016 # apt fills that in.
    security=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian-Security' | sed -n 1p)
    debootstrap --variant=minbase "$1" "$2" "$mirror" >"$2.log"
    echo "deb $security $1-security main" >>"$2/etc/apt/sources.list"
    cp /etc/hosts /etc/resolv.conf "$2/etc/"
    apt-config dump Acquire::http >"$2/etc/apt/apt.conf.d/proxy"
    inside "$2" apt-get update -qq
}

# inside ROOT COMMAND... runs it with mounts and processes of its own, so that nothing outlasts it. A shell stays
# process 1, since Xvfb never tells a parent with that number that it is ready.
inside() {
    # shellcheck disable=SC2016 # The inner shell expands those.
    unshare --mount --pid --fork --kill-child bash -ec 'mount --bind "$0" "$0"; mount -t proc proc "$0/proc"
        mount --rbind /dev "$0/dev"; chroot "$0" env -i PATH=/usr/sbin:/usr/bin HOME=/root "$@"; exit' "$@"
}

# offline ROOT COMMAND... does the same on a network of its own, which has only loopback.
offline() {
    unshare --net bash -ec "ip link set lo up; $(declare -f inside); inside \"\$@\"" - "$@"
}

# install_in ROOT PACKAGE...
install_in() {
    inside "$1" DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${@:2}" >"$1.log"
}
