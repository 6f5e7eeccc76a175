id: job-input-corrupt
title: 'A file that the job reads is cut short, damaged or not what its name says'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  The file cannot be decoded. It may have been copied while still being written, come from a job that died, or be an
  error page saved by a download. After a pipe, `tar` and `gzip` say the same when the command before them sent nothing.
  A short read in ROOT or Uproot can also be a storage fault.
fix:
  - >-
    Check the original with `file`, and read all of it with the same program. If it is sound but in another format, open
    it as that (`tar xf` for a plain tar file).
  - 'If it is damaged, make or download it again. Behind a cache such as the OSDF, give the new copy a new name.'
  - 'If it came through a pipe, mend the error on the line before.'
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - 'gzip: ...: unexpected end of file'
  - 'gzip: ...: not in gzip format'
  - 'tar: Unexpected EOF in archive'
  - 'tar: This does not look like a tar archive'
  - 'EOFError: Compressed file ended before the end-of-stream marker was reached'
  - 'BadGzipFile: Not a gzipped file'
  - 'BadZipFile: File is not a zip file'
  - 'UnpicklingError: pickle data was truncated'
  - 'open file (truncated file: eof = 3000, sblock->base_addr = 0, stored_eof = 82040)'
  - 'open file (file signature not found)'
  - 'Error in readRDS(...) : error reading from connection'
  - 'Error in <TFile::Init>: {path} not a ROOT file'
  - 'Error in <TFile::Init>: file {path} is truncated at 3000 bytes: should be 82040'
  - 'OSError: expected Chunk of length 403'
  - 'Error in <TFile::ReadBuffer>: error reading all requested bytes from file'
  - 'Error in <TFile::Init>: {path} failed to read the file type data.'
  - 'R__unzip: error ... in inflate (zlib)'
  - 'Error R__unzip_header: error in header'
  - 'Warning in <TFile::Init>: no keys recovered, file has been made a Zombie'
explains:
  - job-file-not-found
  - job-command-missing
  - job-command-not-found
  - job-python-package-missing
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of tar 1.34, gzip 1.12, h5py and Python 3.11'
  - title: 'Message texts in R 4.2 and ROOT 6.40'
  - title: 'Uproot, chunk.py'
    url: https://github.com/scikit-hep/uproot5/blob/5388b8576d/src/uproot/source/chunk.py
  - title: 'ROOT as kept in cppyy, TFile.cxx'
    url: https://github.com/wlav/cppyy-backend/blob/a6e112cf83/cling/src/io/io/src/TFile.cxx
  - title: 'ROOT as kept in cppyy, RZip.cxx'
    url: https://github.com/wlav/cppyy-backend/blob/a6e112cf83/cling/src/core/zip/src/RZip.cxx
