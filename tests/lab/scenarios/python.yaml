defaults:
  fault: python3 tool.py
  until: 'true'
  views: [terminal]
  works: python3 tool.py

python-ad-attribute-missing:
  files:
    tool.py: |
      import htcondor2
      for ad in htcondor2.Schedd().query():
          print(ad["RemoteHost"])
  fault: submit hold=true; python3 tool.py
  shows: [KeyError]
  fix:
    ad.get(: sed -i 's/ad\[\(.*\)\]/ad.get(\1)/' tool.py

python-classad-parse-error:
  files:
    tool.py: |
      import classad2
      name = "Ada Lovelace"
      print(classad2.ClassAd(f"[Author = {name}]"))
  shows: [Unable to parse]
  fix:
    classad.quote(): sed -i 's/{name}/{classad2.quote(name)}/' tool.py

python-event-log-unreadable:
  files:
    tool.py: |
      import htcondor2
      assert list(htcondor2.JobEventLog("logs/job.log").events(stop_after=0))
  fault: submit hold=true; python3 tool.py
  shows: [Traceback]
  fix:
    Pass the absolute path: sed -i "s,logs/job.log,$(condor_q -af UserLog)," tool.py

python-itemdata-invalid:
  files:
    tool.py: |
      import htcondor2
      job = htcondor2.Submit("executable = job.sh\narguments = $(size)\nlog = job.log")
      htcondor2.Schedd().submit(job, itemdata=iter([10, 20]))
  shows: [Traceback]
  fix:
    a dict of strings for each job: |
      sed -i 's/\[10, 20\]/[{"size": "10"}, {"size": "20"}]/' tool.py

python-job-edit-failed:
  files:
    tool.py: |
      import htcondor2
      htcondor2.Schedd().edit(["7.0"], "JobPrio", "5")
  fault: submit hold=true; python3 tool.py
  shows: [nonexistent job]
  works: python3 tool.py && has_job 'JobPrio == 5'
  fix:
    Give the ids that it returns: sed -i s/7.0/1.0/ tool.py

python-v1-api-removed:
  files:
    tool.py: |
      import htcondor2
      print(list(htcondor2.Schedd().xquery()))
  shows: [AttributeError]
  fix:
    Replace `xquery()` with `query()`: sed -i s/xquery/query/ tool.py

python-wrong-argument-type:
  files:
    tool.py: |
      from htcondor2 import Collector, DaemonTypes, Schedd
      name = Collector().locateAll(DaemonTypes.Schedd)[0]["Name"]
      print(Schedd(name).query())
  shows: [TypeError]
  fix:
    Schedd(Collector().locate(DaemonTypes.Schedd, name)): |
      sed -i 's/Schedd(name)/Schedd(Collector().locate(DaemonTypes.Schedd, name))/' tool.py

python-transaction-misused:
  files:
    tool.py: |
      import htcondor
      schedd, job = htcondor.Schedd(), htcondor.Submit({"executable": "job.sh"})
      with schedd.transaction() as transaction:
          pass
      job.queue(transaction)
  fault: python3 -W ignore tool.py
  shows: [without active transaction]
  absent: {'25.14': The first bindings are gone.}
  fix:
    schedd.submit(sub): sed -i '/^with/,$c schedd.submit(job)' tool.py
