input-file-missing:
  smoke: true
  job: transfer_input_files = data.txt
  shows: ['data.txt: (errno 2)']
  fix:
    create or restore the file: echo data > data.txt
    condor_release {job}:

input-list-without-commas:
  case: input-file-missing
  job: transfer_input_files = a.txt b.txt
  prepare: touch a.txt b.txt
  shows: ['b.txt: (errno 2)']
  fix:
    condor_qedit {job} TransferInput '"a.txt,b.txt"':
    condor_release {job}:

input-file-unreadable:
  job: transfer_input_files = data.txt
  fault: echo data > data.txt; submit hold=true; chmod 000 data.txt; condor_release 1.0
  until: held 13
  shows: ['data.txt: (errno 13)']
  fix:
    chmod u+r {path}: chmod u+r data.txt
    condor_release {job}:

output-file-missing:
  job: transfer_output_files = result.txt
  shows: ['result.txt: (errno 2)']
  fix:
    '`touch` it at the start of the script': script job.sh 'touch result.txt'
    Remove the job and resubmit: resubmit

output-file-unreadable:
  prepare: script job.sh 'echo 42 > result.txt' 'chmod 000 result.txt'
  shows: ['result.txt: (errno 13)']
  fix:
    chmod -R u+rX .: echo 'chmod -R u+rX .' >> job.sh
    Resubmit: resubmit

output-directory-missing:
  # The default in 10.0. Later versions default to making the folder.
  config: ALLOW_TRANSFER_REMAP_TO_MKDIR = false
  job: transfer_output_remaps = "result.txt = results/result.txt"
  prepare: script job.sh 'echo 42 > result.txt'
  shows: ['result.txt: (errno 2)']
  absent: {'25.14': 'The job completes, whatever `ALLOW_TRANSFER_REMAP_TO_MKDIR` says.'}
  fix:
    mkdir -p {dir}: mkdir -p results
    condor_release {job}:

output-destination-unwritable:
  job: transfer_output_remaps = "result.txt = /data/result.txt"
  prepare: script job.sh 'echo 42 > result.txt'; chmod a-w /data
  shows: ['result.txt: (errno 13)']
  fix:
    chmod u+w {dir}: chmod u+w /data
    condor_release {job}:

output-disk-full:
  job: transfer_output_remaps = "result.txt = /data/result.txt"
  prepare: 'as root: small_disk /data 3M; head -c 2M /dev/zero > /data/old.bin'
  fault: script job.sh 'head -c 2M /dev/zero > result.txt'; submit
  shows: ['(errno 28)']
  fix:
    Free space there: rm /data/old.bin
    condor_release {job}:

transfer-name-collision:
  prepare: script job.sh 'echo 42 > result'; mkdir result
  shows: ['(errno 21)']
  fix:
    rename whichever of the two is in the way: mv result result.old
    condor_release {job}:

transfer-symlink-to-directory:
  job: transfer_input_files = inputs
  prepare: mkdir inputs; ln -s /data inputs/shared
  shows: [symlinks to directories]
  fix:
    pack the folder with `tar czf`: tar czf inputs.tgz inputs; submit_line 'transfer_input_files = inputs.tgz'
    Resubmit: resubmit

url-not-found:
  job: transfer_input_files = http://127.0.0.1:8080/data.txt
  prepare: serve 8080
  shows: ['error: 404']
  fix:
    Put the file there: echo data > /srv/www/data.txt
    condor_release {job}:

url-access-denied:
  job: transfer_input_files = http://127.0.0.1:8080/data.txt
  prepare: echo data > /srv/www/data.txt; chmod 000 /srv/www/data.txt; serve 8080
  shows: ['error: 403']
  fix:
    make it and its folders readable by the web server: chmod a+r /srv/www/data.txt
    condor_release {job}:

url-server-error:
  job: transfer_input_files = http://127.0.0.1:8080/data.txt
  prepare: echo data > /srv/www/data.txt; echo 500 > /srv/www/data.txt.status; serve 8080
  shows: ['error: 500']
  fix:
    wait or tell the server's owner: rm /srv/www/data.txt.status
    condor_release {job}:

url-host-unresolvable:
  job: transfer_input_files = http://files.invalid:8080/data.txt
  prepare: echo data > /srv/www/data.txt; serve 8080
  shows: [Could not resolve host]
  fix:
    correct the URL and resubmit: sed -i s/files.invalid/node1.example.org/ job.sub; resubmit

url-certificate-rejected:
  job: transfer_input_files = https://node1.example.org:8443/data.txt
  prepare: echo data > /srv/www/data.txt; certificate web; serve 8443 web.crt web.key
  fault: certificate other; cp other.crt /etc/ssl/certs/ca-certificates.crt; submit
  shows: [self-signed certificate]
  fix:
    update the CA certificates: cat web.crt >> /etc/ssl/certs/ca-certificates.crt
    condor_release {job}:

url-scheme-unsupported:
  job: transfer_input_files = htp://127.0.0.1:8080/data.txt
  prepare: echo data > /srv/www/data.txt; serve 8080
  # Left alone, the job would match no slot.
  fault: submit; condor_qedit 1.0 Requirements true
  until: 'true'
  views: [job.log]
  shows: [plugin for type htp]
  fix:
    Correct the scheme: sed -i s/htp:/http:/ job.sub
    resubmit:

transfer-plugin-timed-out:
  config: MAX_FILE_TRANSFER_PLUGIN_LIFETIME = 2
  job: transfer_input_files = http://127.0.0.1:8080/data.txt
  prepare: echo data > /srv/www/data.txt; echo 6 > /srv/www/data.txt.delay; serve 8080
  shows: [timed out after, exit code 62]
  fix:
    raise `MAX_FILE_TRANSFER_PLUGIN_LIFETIME`: knob 'MAX_FILE_TRANSFER_PLUGIN_LIFETIME = 600'; reconfig
    condor_release {job}:

input-fills-execute-disk:
  job: |
    transfer_input_files = big.bin
    request_disk = 1M
  prepare: 'as root: small_disk /var/lib/condor/execute 30M'
  fault: head -c 20M /dev/zero | tee big.bin > /var/lib/condor/execute/leftover; submit
  shows: ['(errno 28)']
  fix:
    free space there: rm /var/lib/condor/execute/leftover
    condor_release {job}:

url-local-file-missing:
  job: transfer_input_files = file:///data/data.txt
  prepare: echo data > data.txt
  shows: [open file /data/data.txt]
  fix:
    drop `file://`: submit_line 'transfer_input_files = data.txt'
    Resubmit: resubmit
