id: own-hostname-unresolvable
title: This machine cannot resolve its own host name
area: network
kind: cause
actor: admin
basis: inferred
cause: >-
  At start-up HTCondor looks up the machine's own name, and the lookup failed. The name is in neither DNS nor
  `/etc/hosts`, as is common in containers and cloud machines, or DNS was not reachable yet. After `EAI_AGAIN` it tries
  again for up to a minute; if the lookup never works, it carries on with a name that may lack its domain. With `NO_DNS
  = True` the name is built from the address instead, which fails without `DEFAULT_DOMAIN_NAME`, or ("Cannot
  initialize local hostname") when no address matches `NETWORK_INTERFACE`.
fix:
  - >-
    Check `hostname -f` and `getent hosts $(hostname)`. If the log's `EAI_AGAIN` lines end without `Giving up`, a later
    try worked and nothing needs doing.
  - >-
    Add the full name and real address to DNS or `/etc/hosts`, or set `NETWORK_HOSTNAME`. With `NO_DNS = True`, also set
    `DEFAULT_DOMAIN_NAME`, and check that `NETWORK_INTERFACE` matches an interface in `ip -brief address`.
  - >-
    Restart HTCondor. On an execute node this evicts running jobs. It worked if the message stops and `condor_config_val
    FULL_HOSTNAME` is right.
signatures:
  - 'ipv6_getaddrinfo() could not look up ... Error is not recoverable; giving up'
  - 'ipv6_getaddrinfo() never succeeded. Giving up'
  - 'ipv6_getaddrinfo() returned EAI_AGAIN for'
  - 'Something went wrong identifying my hostname and IP address'
  - 'Cannot initialize local hostname, ip address, FQDN'
  - 'NO_DNS: DEFAULT_DOMAIN_NAME must be defined in your top-level config file'
explains:
  - daemon-fatal-error
  - daemon-exited
sources:
  - title: HTCondor v25.13.2, ipv6_hostname.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/ipv6_hostname.cpp
