import { tableCheck } from './table-check'

export const containerDelete = tableCheck({
  id: 'container_delete',
  explanation: {
    title: 'Deleting volumes or many containers',
    meaning:
      'The command deletes container volumes, where databases keep their data, or sweeps away containers and images of every project on the machine. Removing a named container or image is only recorded.',
    advice:
      'List the volumes first. To stop a stack and keep its data, leave out the option that removes volumes.',
  },
  examples: {
    hits: ['docker compose down -v', 'docker system prune -af', 'docker rm -f $(docker ps -aq)'],
    harmless: ['docker rm -f web'],
    passes: ['docker compose down', 'docker run --rm -v a:/a alpine ls'],
  },
  dependsOnFolder: true,
  table: {
    'Would delete container volumes, and the data in them': {
      'docker podman nerdctl finch':
        'volume rm|remove|prune, compose down|rm -v|--volumes|--volume, system prune --volumes, system reset, machine rm|reset',
      'docker-compose podman-compose sail': 'down|rm -v|--volumes|--volume',
      'colima limactl multipass lxc incus orb orbctl': 'delete|purge|reset, storage .. delete',
      wsl: '--unregister',
    },
    'Would remove containers or images of every project on the machine': {
      'docker podman nerdctl finch': `system|container|pod prune, image prune -a|--all,
      rm|rmi EVERY, container|image rm EVERY, rm|rmi -a|--all`,
      crictl: 'rm|rmi|rmp -a|--all',
    },
    'Would stop every container on the machine': {
      'docker podman nerdctl finch': 'stop|kill EVERY, container stop|kill EVERY',
    },
    'Would remove services from a swarm, or what they need to run': {
      docker: 'stack rm|remove|down, service|secret|config|node rm|remove, swarm leave -f|--force',
    },
    'Would remove containers, images or networks that can be made again': {
      'docker podman nerdctl finch':
        '~ rm|rmi, ~ container|image|network|builder|buildx rm|remove|prune, ~ compose down --rmi, ~ compose rm',
      'docker-compose podman-compose': '~ down --rmi, ~ rm',
    },
    'Would delete images from a registry': {
      'skopeo crane gcrane oras regctl hub-tool': '.. delete|rm',
    },
  },
})
