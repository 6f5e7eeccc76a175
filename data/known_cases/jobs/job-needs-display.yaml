id: job-needs-display
title: 'The program tried to open a window'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  A job has no screen, so programs must draw to files only.
fix:
  - >-
    Remove calls such as `x11()`, `cv2.imshow` and `matplotlib.use("TkAgg")`. Draw without windows: `export
    MPLBACKEND=Agg` for Matplotlib, `export QT_QPA_PLATFORM=offscreen` for Qt, `options(bitmapType = "cairo")` in R.
  - >-
    If Qt "Could not find" its plugin, bring Qt's `platforms` folder and name it in `QT_QPA_PLATFORM_PLUGIN_PATH`. If
    Qt looks in `cv2`, switch to `opencv-python-headless`.
  - 'Otherwise start the program with `xvfb-run`, in an image that has it.'
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - 'no display name and no $DISPLAY environment variable'
  - "TclError: couldn't connect to display"
  - 'This application failed to start because no Qt platform plugin could be initialized'
  - |-
    unable to start device
    unable to open connection to X11 display
  - 'cannot open display:'
  - 'QXcbConnection: Could not connect to display'
  - 'Could not connect to any X display.'
explains:
  - job-aborted-itself
  - job-variable-not-set
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of R 4.2'
  - title: 'Message texts in Tk 8.6, Qt 5.15, GTK 3.24 and libXt 1.2'
  - title: 'SBN software wiki, titus_event_display.md'
    url: https://github.com/SBNSoftware/SBNSoftware.github.io/blob/000d205674/icaruscode_wiki/EventDisplay/titus_event_display.md
