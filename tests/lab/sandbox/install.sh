#!/bin/bash
# Makes a machine of the unpacked packages: its name, its users and HTCondor's folders. Runs as root in the pool's root.
set -eu
echo '127.0.0.1 node1.example.org node1 localhost' > /etc/hosts
printf '%s: files\n' passwd group hosts > /etc/nsswitch.conf

# alice runs the pool and its jobs. bob is for faults that need a second user.
id=4100
for user in alice bob; do
    id=$((id + 1))
    echo "$user:x:$id:$id::/home/$user:/bin/bash" >> /etc/passwd
    echo "$user:x:$id:" >> /etc/group
    install -d -o $user -g $user /home/$user
done

rm -f /etc/condor/config.d/*
rm -rf /var/run
ln -s /run /var/run
mkdir -p /run/lock /etc/condor/{config,passwords,tokens}.d
cp /lab/pool.conf /etc/condor/config.d/10-pool.conf
install -d -o alice -g alice /var/{log,lock,spool}/condor /run/condor /var/lib/condor/{,spool,execute} /srv/www /data
chown -R alice:alice /etc/condor /etc/ssl/certs
chmod 1777 /tmp /var/tmp
