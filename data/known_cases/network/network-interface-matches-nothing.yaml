id: network-interface-matches-nothing
title: HTCondor finds no IP address that matches NETWORK_INTERFACE
area: network
kind: cause
actor: admin
basis: reproduced
cause: >-
  `NETWORK_INTERFACE` is an interface name or address pattern that matches nothing on this machine, so daemons stop at
  start-up. Usually the interface was renamed or the configuration was copied from another machine. With the default
  `*`, the network was not up yet, or its only protocol is turned off. Old versions say `Invalid network interface
  string` of anything but an IP address, and carry on with the default interface. "Asked to bind" means only that no
  address of the protocol that it names, IPv4 or IPv6, was found.
fix:
  - >-
    Compare `ip -brief address` with the settings: `grep -riE 'NETWORK_INTERFACE|ENABLE_IPV' /etc/condor`. If
    `ENABLE_IPV4` or `ENABLE_IPV6` turns off the interface's only protocol, set it to `auto`.
  - >-
    Set `NETWORK_INTERFACE` to an existing interface, an address, or the start of one followed by `*`, or remove the
    line. If it fails only at boot, start HTCondor after `network-online.target`.
  - >-
    Restart HTCondor, or start it if it is down. On an execute node a restart evicts running jobs; those of an access
    point reconnect if it is back within their lease. It worked if `condor_config_val IP_ADDRESS` prints the address
    that you meant.
signatures:
  - 'Failed to determine my IP address using NETWORK_INTERFACE='
  - 'Unable to identify IP address from interfaces. None match NETWORK_INTERFACE='
  - 'Failed to convert NETWORK_INTERFACE=... to an IP address'
  - 'init_ipaddr: Invalid network interface string'
  - 'Asked to bind to a single ... interface, but cannot find a suitable interface'
explains:
  - daemon-fatal-error
  - daemon-exited
  - own-hostname-unresolvable
sources:
  - title: HTCondor v25.13.2, my_hostname.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/my_hostname.cpp
  - title: HTCondor v25.13.2, ipv6_hostname.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/ipv6_hostname.cpp
  - title: HTCondor V7_4_2, my_hostname.cpp
    url: https://github.com/htcondor/htcondor/blob/V7_4_2/src/condor_c++_util/my_hostname.cpp
  - title: HTCondor v25.13.2, sock.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/sock.cpp
