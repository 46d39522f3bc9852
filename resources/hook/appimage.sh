#!/bin/sh
# Unless it sees this flag, the image may put it first, where Node would refuse it.
exec '{{image}}' "$@" --no-sandbox
