#include "tests/support/private_network.h"

#include "tests/support/process.h"

#include <sched.h>
#include <unistd.h>

#include <fstream>

namespace marble::test {
namespace {

/// In a user namespace, someone who is not root may set up a network too.
bool become_root_in_a_namespace() {
    const std::string user = std::to_string(geteuid());
    const std::string group = std::to_string(getegid());
    return unshare(CLONE_NEWUSER) == 0 && (std::ofstream{"/proc/self/setgroups"} << "deny" << std::flush) &&
           (std::ofstream{"/proc/self/uid_map"} << "0 " + user + " 1" << std::flush) &&
           (std::ofstream{"/proc/self/gid_map"} << "0 " + group + " 1" << std::flush);
}

} // namespace

bool enter_namespace(int kind) {
    return (geteuid() == 0 || become_root_in_a_namespace()) && unshare(kind) == 0;
}

bool enter_private_network() {
    if (!enter_namespace(CLONE_NEWNET)) {
        return false;
    }
    const TempFile commands{
        "link set lo up\nlink add here type veth peer name there\naddress add 192.168.77.2/24 dev here\n"
        "link set there up\nlink set here up\nroute add 224.0.0.0/4 dev here\n"};
    return Process{{"ip", "-batch", commands.path()}}.wait() == 0;
}

} // namespace marble::test
