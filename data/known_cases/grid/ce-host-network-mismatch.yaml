id: ce-host-network-mismatch
title: 'The CE''s host name disagrees with its DNS records, address or certificate'
area: grid
kind: cause
actor: admin
basis: inferred
cause: >-
  The line before the check's summary says which test failed. Usually a PTR record is missing, `/etc/hosts` disagrees
  with DNS, or on a host with several interfaces HTCondor chose the wrong one. It also fails when the host certificate's
  common name differs, or `NETWORK_INTERFACE` fits no address.
fix:
  - >-
    If that line names the host certificate or `NETWORK_INTERFACE`, get a certificate for this name, or correct that
    setting.
  - >-
    Look up the name and then the address with `nslookup`, and have the DNS records or `/etc/hosts` corrected.
  - >-
    With several interfaces, set `NETWORK_HOSTNAME` to the public name, `NETWORK_INTERFACE` to its address and
    `BIND_ALL_INTERFACES = False` in `/etc/condor-ce/config.d`.
  - >-
    Restart the CE; running jobs carry on in the batch system. It worked if `condor_ce_host_network_check` says that the
    configuration should work.
signatures:
  - 'Host network configuration not expected to work with HTCondor-CE'
  - 'Backward resolution of ... does not match default hostname'
  - 'HTCondor primary address 192.0.2.7 is not a valid address for default FQDN'
sources:
  - title: 'HTCondor-CE, condor_ce_host_network_check'
    url: https://github.com/htcondor/htcondor-ce/blob/05a15f815a/src/condor_ce_host_network_check
  - title: 'HTCondor-CE documentation, remote-troubleshooting.md'
    url: https://github.com/htcondor/htcondor-ce/blob/30f0bed21c/docs/v25/troubleshooting/remote-troubleshooting.md
