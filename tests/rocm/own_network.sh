#!/bin/bash
# Runs a command in a network namespace that has only loopback, without privileges.
exec unshare --map-root-user --net sh -c 'ip link set lo up && exec "$@"' - "$@"
