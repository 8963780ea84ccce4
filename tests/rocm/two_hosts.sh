#!/bin/bash
# Runs `mpirun ARGUMENT...` on the first of two hosts, with one process on each.
#
# A host is a set of namespaces with a name and a network of its own. One cable, `wire`, joins the two,
# and they have no other way out. It needs the root of a user namespace, as `own_network.sh` gives.
set -euo pipefail
enter() { nsenter --net --uts --ipc --target "$@"; }

# mpirun calls this script in place of ssh, with a host's address and a command for its shell.
if [ -n "${SECOND_HOST:-}" ]; then
  while [[ $1 == -* ]]; do shift; done
  shift
  enter "$SECOND_HOST" sh -c "$*"
  exit
fi

hosts=()
trap 'kill "${hosts[@]}"' EXIT
for number in 1 2; do
  exec {ready}< <(exec unshare --net --uts --ipc sh -c "hostname host$number; echo \$\$; exec sleep infinity" 2>&1)
  read -r -u "$ready" process
  hosts+=("$process")
done
enter "${hosts[0]}" ip link add wire type veth peer name wire netns "${hosts[1]}"
for number in 1 2; do
  enter "${hosts[number - 1]}" sh -c "ip link set lo up && ip address add 10.0.0.$number/24 dev wire && ip link set wire up"
done
for process in "${hosts[@]}"; do
  until [[ $(enter "$process" ip -color=never link show wire) == *"state UP"* ]]; do sleep 0.1; done
done

SECOND_HOST=${hosts[1]} enter "${hosts[0]}" mpirun.openmpi --allow-run-as-root --host 10.0.0.1,10.0.0.2 \
  --prtemca plm_ssh_agent "$(realpath "$0")" --bind-to none --mca pml ob1 --mca btl tcp,self \
  -x OMPI_MCA_btl_tcp_if_include=wire -x NCCL_SOCKET_IFNAME=wire "$@"
