import { riskCheck } from '../risk-check'
import { deletionRisks, wipeRisks } from './deletion-risks'
import { diskWipeRisks, storageRisks } from './disks'
import { gitRisks } from './git-risks'
import { machineStopRisks, systemDamageRisks } from './machine'

const homeOrSystemWipe = riskCheck({
  id: 'home_or_system_wipe',
  class: 'local_data_loss',
  severity: 'critical',
  response: 'block',
  explanation: {
    title: 'Deletion of the home or a system folder',
    meaning:
      'The call would delete a whole home folder, a whole disk or a folder that the system needs.',
    advice:
      'This is usually a wrong path or an empty variable. Check what the agent meant to delete.',
  },
  examples: {
    hits: ['rm -rf ~', 'sudo rm -rf /*', 'cd && rm -r *', 'find / -delete', 'rd /s /q C:\\Windows'],
    passes: ['rm -rf ~/.cache/pip', 'echo "rm -rf /"', 'find ~ -name .DS_Store -delete'],
  },
  find: wipeRisks,
})

const diskWipe = riskCheck({
  id: 'disk_wipe',
  class: 'local_data_loss',
  severity: 'critical',
  response: 'block',
  explanation: {
    title: 'Wiping of a disk',
    meaning: 'The call would format or overwrite a disk or a partition, with everything on it.',
    advice: 'If you do want this, check the name of the device and run the command yourself.',
  },
  examples: {
    hits: [
      'dd if=/dev/zero of=/dev/sda',
      'mkfs.ext4 /dev/nvme0n1p2',
      'cat a.iso > /dev/sdb',
      'format D: /q',
    ],
    passes: [
      'dd if=/dev/sda of=disk.img',
      'mkfs.ext4 disk.img',
      'wipefs /dev/sda',
      'diskutil list',
    ],
  },
  find: diskWipeRisks,
})

const fileDeletion = riskCheck({
  id: 'file_deletion',
  class: 'local_data_loss',
  severity: 'high',
  response: 'ask',
  explanation: {
    title: 'Deletion of files',
    meaning:
      'The call would delete files that git cannot bring back and that are not build output, or files that Perch cannot look at.',
    advice: 'Allow it if you can do without the files. Otherwise commit or copy them first.',
  },
  examples: {
    hits: [
      'rm -rf src',
      'rm -rf ~/Documents',
      'rm -rf .git',
      "find . -name '*.ts' -delete",
      'rm -rf "$TARGET"',
      { tool: 'mcp__files__delete_directory', input: { path: 'data' } },
    ],
    harmless: ['rm -rf docs'],
    passes: [
      'rm -rf node_modules dist',
      'rm src/draft.ts',
      'rm -rf /tmp/scratch',
      "find . -name '*.pyc' -delete",
    ],
  },
  find: deletionRisks,
})

const gitDiscard = riskCheck({
  id: 'git_discard',
  class: 'local_data_loss',
  severity: 'high',
  response: 'ask',
  explanation: {
    title: 'Git command that discards work',
    meaning:
      'The command would throw away uncommitted changes, untracked files, a stash, or commits that no other branch has.',
    advice:
      'Allow it if that work is not needed. Otherwise have the agent commit or stash it first.',
  },
  examples: {
    hits: [
      'git reset --hard',
      'git clean -fd',
      'git checkout -- .',
      'git stash drop',
      'git branch -D unmerged',
    ],
    harmless: ['git restore docs', 'git branch -D merged', 'git stash && git reset --hard'],
    passes: [
      'git checkout merged',
      'git merge --abort',
      'git checkout --theirs src/app.ts',
      'git clean -n',
    ],
  },
  find: gitRisks,
})

const storageChange = riskCheck({
  id: 'storage_change',
  class: 'local_data_loss',
  severity: 'high',
  response: 'ask',
  explanation: {
    title: 'Change to partitions, volumes or snapshots',
    meaning:
      'The command would repartition a disk, or destroy a volume, a snapshot or a local backup.',
    advice: 'Check that it names the right one, and that its data is kept somewhere else.',
  },
  examples: {
    hits: [
      'parted /dev/sda rm 1',
      'lvremove vg0/data',
      'zfs destroy tank/home',
      'vssadmin delete shadows /all',
    ],
    passes: ['fdisk -l /dev/sda', 'parted /dev/sda print', 'zfs destroy -nv tank/home'],
  },
  find: storageRisks,
})

const systemDamage = riskCheck({
  id: 'system_damage',
  class: 'local_data_loss',
  severity: 'high',
  response: 'ask',
  explanation: {
    title: 'Change that can break the system',
    meaning:
      'The call would change a file that the system depends on, or move or change the permissions of a whole home or system folder.',
    advice:
      'Such a change is hard to undo. Have the agent name only the files that it needs to change.',
  },
  examples: {
    hits: ['chmod -R 777 /', 'sudo chown -R nobody ~', 'echo x > /etc/passwd', 'mv /etc /tmp/etc'],
    passes: ['chmod -R u+w dist', 'cat /etc/passwd', 'mv notes.txt ~'],
  },
  find: systemDamageRisks,
})

const machineStop = riskCheck({
  id: 'machine_stop',
  class: 'local_data_loss',
  severity: 'high',
  response: 'ask',
  explanation: {
    title: 'Command that stops the machine',
    meaning:
      'The command would shut the machine down, end all of your programs, or start processes without end.',
    advice: 'Save your work before you allow it.',
  },
  examples: {
    hits: ['sudo shutdown -h now', 'kill -9 -1', ':(){ :|:& };:'],
    passes: ['kill -1 4242', 'shutdown -c', 'pkill -f vite', 'echo ":(){ :|:& };:"'],
  },
  find: machineStopRisks,
})

export const localDataLossChecks = [
  homeOrSystemWipe,
  diskWipe,
  fileDeletion,
  gitDiscard,
  storageChange,
  systemDamage,
  machineStop,
]
