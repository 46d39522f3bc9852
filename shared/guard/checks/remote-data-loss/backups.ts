import { tableCheck } from './table-check'

export const backupDelete = tableCheck({
  id: 'backup_delete',
  explanation: {
    title: 'Deleting backups or snapshots',
    meaning:
      'The command deletes backups or snapshots, which are what every other mistake is repaired from.',
    advice: 'Run it as a dry run first, and check which copies would be left.',
  },
  examples: {
    hits: ['restic -r /backup forget --keep-last 1 --prune', 'velero backup delete nightly'],
    passes: ['restic snapshots', 'borg prune -n --keep-daily 7'],
  },
  table: {
    'Would delete backups or snapshots': {
      'restic rustic autorestic': 'forget|prune !-n, key remove, rewrite --forget !-n',
      'borg borgmatic': 'delete|prune|compact|recreate|rdelete|repo-delete !-n',
      kopia:
        '.. delete|rm|remove|expire --delete, .. delete|rm|remove, maintenance run --safety=none',
      velero: '.. delete|uninstall',
      duplicity: 'remove-*|cleanup --force',
      duplicacy: 'prune !-d',
      tarsnap: '-d|--nuke',
      pgbackrest: 'expire|stanza-delete',
      'wal-g wal-e barman pbm': 'delete|delete-*',
      aws: 'backup delete-*',
      tmutil: 'delete|deletelocalsnapshots|thinlocalsnapshots',
      'vssadmin wbadmin': 'delete',
      timeshift: '--delete|--delete-all',
      snapper: 'delete|remove|rm',
      'proxmox-backup-client': '.. forget|prune',
    },
  },
})
