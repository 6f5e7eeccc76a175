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
    condor_qedit {job} TransferInput: condor_qedit {job} TransferInput '"a.txt,b.txt"'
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

input-transfer-failed:
  job: transfer_input_files = data.txt
  fault: touch data.txt; submit hold=true; rm data.txt; ln -s data.txt data.txt; condor_release 1.0
  until: held 13
  shows: ['(errno 40)']
  fix:
    Mend the file: rm data.txt; touch data.txt
    condor_release {job}:

output-transfer-failed:
  prepare: script job.sh 'echo 42 > result.txt'; ln -s result.txt result.txt
  shows: ['(errno 40)']
  fix:
    mend the destination: rm result.txt
    condor_release {job}:

input-scratch-unwritable:
  job: transfer_input_files = inputs
  prepare: mkdir inputs; touch inputs/data.txt; chmod a-w inputs
  shows: ['data.txt: (errno 13)']
  fix:
    chmod -R u+w: chmod -R u+w inputs
    condor_release {job}:

stdout-file-missing:
  job: transfer_output_files = result.txt
  prepare: script job.sh 'touch work.tmp' 'rm -f *' 'touch result.txt'
  shows: ['_condor_stdout: (errno 2)', '_condor_stderr: (errno 2)']
  fix:
    delete or move only its own files: script job.sh 'touch work.tmp' 'rm work.tmp' 'touch result.txt'
    Resubmit: resubmit

transfer-file-name-too-long:
  prepare: touch sample{10..40}.txt; submit_line "transfer_input_files = $(echo sample*)"
  shows: ['(errno 36)']
  fix:
    Separate the names with commas: sed -i 's/txt sample/txt, sample/g' job.sub
    Resubmit: resubmit

checkpoint-upload-failed:
  job: |
    checkpoint_exit_code = 85
    transfer_checkpoint_files = state
  prepare: script job.sh '[[ -f state ]] || exit 85'
  shows: [failed to upload checkpoint]
  fix:
    write every file in `transfer_checkpoint_files`: script job.sh '[[ -f state ]] || { touch state; exit 85; }'
    Resubmit: resubmit

spool-transfer-failed:
  job: transfer_input_files = data.txt
  prepare: ln -s data.txt data.txt
  fault: submit -spool
  until: queue_is_empty
  views: [terminal]
  shows: [Failed to spool job files]
  works: has_job 'JobStatus == 4'
  fix:
    check every file in `transfer_input_files`: rm data.txt; touch data.txt
    Submit or fetch again: submit -spool

spooled-output-missing:
  job: transfer_output_files = result.txt
  prepare: script job.sh 'echo 42 > result.txt'
  fault: |
    submit -spool; await has_job 'JobStatus == 4'
    rm "$(condor_q -af Iwd)/result.txt"; condor_transfer_data 1.0
  until: 'true'
  views: [terminal]
  shows: ['result.txt: (errno 2)']
  works: test -f result.txt
  fix:
    resubmit: resubmit -spool; await has_job 'ClusterId == 2 && JobStatus == 4'
    condor_transfer_data: condor_transfer_data 2.0

s3-url-signing-failed:
  job: transfer_input_files = s3://node1.example.org:8443/bucket/data.txt
  prepare: |
    mkdir /srv/www/bucket; echo data > /srv/www/bucket/data.txt; echo example | tee id.txt > secret.txt
    certificate web; cp web.crt /etc/ssl/certs/ca-certificates.crt; serve 8443 web.crt web.key
  until: 'true'
  views: [terminal]
  shows: [access_key_id_file to be set]
  fix:
    aws_access_key_id_file: submit_line 'aws_access_key_id_file = /home/alice/id.txt'
    aws_secret_access_key_file: submit_line 'aws_secret_access_key_file = /home/alice/secret.txt'
    Resubmit: resubmit

transfer-plugin-failed:
  job: transfer_input_files = http://127.0.0.1:8080/old.txt
  prepare: echo data > /srv/www/data.txt; echo 410 > /srv/www/old.txt.status; serve 8080
  shows: ['error: 410']
  fix:
    correct it and resubmit: sed -i s/old.txt/data.txt/ job.sub; resubmit

transfer-plugin-broken:
  config: FILETRANSFER_PLUGINS = /data/web_plugin
  job: transfer_input_files = http://127.0.0.1:8080/data.txt
  prepare: echo data > /srv/www/data.txt; serve 8080; script /data/web_plugin 'exec /data/curl_plugin "$@"'
  # Left alone, the job would match no slot.
  fault: submit; condor_qedit 1.0 Requirements true
  until: 'true'
  views: [StarterLog.slot1_1]
  shows: [web_plugin]
  fix:
    installs what is missing: cp /usr/libexec/condor/curl_plugin /data
    condor_reconfig: reconfig
    resubmit:

transfer-plugin-no-result:
  job: |
    transfer_plugins = store=store_plugin
    transfer_input_files = store://data.txt
  files:
    store_plugin: |
      #!/bin/bash
      if [[ $1 == -classad ]]; then
          printf '%s\n' 'MultipleFileSupport = true' 'PluginType = "FileTransfer"' 'SupportedMethods = "store"'
          exit
      fi
      fetch_from_store || exit 1
      echo '[ TransferSuccess = true; TransferUrl = "store://data.txt"; TransferFileName = "data.txt" ]' > "$4"
  prepare: chmod +x store_plugin
  until: 'true'
  views: [job.log]
  shows: [unable to open output file, no valid classads]
  fix:
    If the plugin is yours, mend it: sed -i 's/fetch_from_store/touch data.txt/' store_plugin
    resubmit:

url-upload-not-accepted:
  job: transfer_output_remaps = "result.txt = http://127.0.0.1:8080/result.txt"
  prepare: script job.sh 'touch result.txt'; serve 8080
  shows: ['error: 501']
  fix:
    drop the URL: drop_line transfer_output_remaps
    Resubmit: resubmit

url-server-unreachable:
  # The plugin would retry for three and a half minutes.
  config: STARTD_ENVIRONMENT = CONDOR_CURL_MAX_RETRY_ATTEMPTS=1
  job: transfer_input_files = http://127.0.0.1:8080/data.txt
  prepare: echo data > /srv/www/data.txt
  shows: [Failed to connect to 127.0.0.1]
  fix:
    have the server started: serve 8080
    condor_release {job}:

url-credential-missing:
  job: transfer_input_files = store+http://127.0.0.1:8080/data.txt
  prepare: echo data > /srv/www/data.txt; serve 8080
  shows: [redential]
  fix:
    If the server needs no token, drop: sed -i s/store+// job.sub
    Resubmit: resubmit

url-transfers-disabled:
  config: STARTER.ENABLE_URL_TRANSFERS = false
  job: transfer_input_files = http://127.0.0.1:8080/data.txt
  prepare: echo data > /srv/www/data.txt; serve 8080
  # Left alone, the job would match no slot.
  fault: submit; condor_qedit 1.0 Requirements true
  until: 'true'
  views: [job.log]
  shows: [URL transfers are disabled]
  fix:
    Download the file to the access point: cp /srv/www/data.txt .; submit_line 'transfer_input_files = data.txt'
    resubmit:
