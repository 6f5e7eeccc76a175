#!/bin/bash
# Process 1 of a pool's namespaces. Usage: init.sh HTCONDOR_ROOT EMPTY_FOLDER [HOST_FOLDER POOL_FOLDER]...
# It lives until its standard input closes. The kernel then ends every process of the pool and drops every mount.
set -eu
packages=$1 scratch=$2
shift 2
root=$scratch/root

ip link set lo up
echo node1.example.org > /proc/sys/kernel/hostname

# Every write lands in memory, so a fault may damage any file.
mount -n -t tmpfs -o size=4g lab "$scratch"
mkdir "$scratch"/{root,changes,work}
mount -n -t overlay -o "lowerdir=$packages,upperdir=$scratch/changes,workdir=$scratch/work" lab "$root"
mount -n -t proc -o ro proc "$root/proc"
for device in null zero random urandom; do
    touch "$root/dev/$device"
    mount -n --bind "/dev/$device" "$root/dev/$device"
done
ln -s /proc/self/fd "$root/dev/fd"

cp -r "$(dirname "$0")" "$root/lab"
chmod -R a+rX "$root/lab"
chroot "$root" /bin/bash /lab/install.sh

while (($#)); do
    mkdir -p "$root$2"
    mount -n --bind -o ro "$1" "$root$2"
    shift 2
done

echo ready
read -r || true
