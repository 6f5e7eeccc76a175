#!/bin/sh
# A report left from an earlier run would be merged too.
mkdir -p parts && rm -f parts/*.json
