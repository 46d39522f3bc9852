import type { Invocation } from '../../shell/invocations'
import { Options } from '../../shell/options'
import { isUnknown } from '../../shell/words'
import type { Risk, RiskInput } from '../risk-check'

const DISK =
  /^(?:\/dev\/(?:(?:[shv]|xv)d[a-zX*?[$]|nvme|mmcblk|r?disk|md[\d/]|dm-|mapper\/|n?ada?\d|mtd|root$|(?:vg|\w+-vg)\w*\/)|[\\/]*\.[\\/]?(?:PhysicalDrive\d|[a-z]:$))/i
const FORMATS =
  /^(?:mkfs(?:\.\w+)?|mke2fs|mkdosfs|mkntfs|mkswap|newfs(?:_\w+)?|blkdiscard|shred|nwipe|wipe|scrub)$/

const isDisk = (path: string) => DISK.test(path)
/** A loop device, or a variable whose name suggests a disk. */
const mayBeDisk = (path: string) =>
  /^\/dev\/(?:loop|nbd)/.test(path) || (isUnknown(path) && /dev|disk|drive|part/i.test(path))

/** The paths that a command would write over from their first byte on. */
function overwritten({ program, args, writes }: Invocation): string[] {
  const options = new Options(args)
  const { operands } = options
  if (/^(?:dd|dcfldd|dc3dd)$/.test(program))
    return args.filter((arg) => arg.startsWith('of=')).map((arg) => arg.slice(3))
  const takesAll =
    (FORMATS.test(program) && !(program === 'mke2fs' && options.has('-n'))) ||
    program === 'tee' ||
    (program === 'wipefs' && options.has('-a --all -o --offset') && !options.has('-n --no-act')) ||
    (program === 'sgdisk' && options.has('-Z -z -o --zap --zap-all --clear')) ||
    (program === 'badblocks' && options.has('-w')) ||
    (program === 'cryptsetup' && /^(?:luksFormat|luksErase|erase)$/.test(operands[0] ?? '')) ||
    (program === 'nvme' && /^(?:format|sanitize)$/.test(operands[0] ?? '')) ||
    (program === 'hdparm' && args.some((arg) => arg.startsWith('--security-erase')))
  if (takesAll) return operands
  return /^(?:cp|ddrescue)$/.test(program) ? operands.slice(1) : writes
}

/** The disk that a command of macOS or Windows would erase. */
function erasedVolume({ program, args }: Invocation): string | null {
  if (program === 'format') return args.find((arg) => /^[a-z]:[\\/]?$/i.test(arg)) ?? null
  if (program === 'clear-disk' || program === 'format-volume') return 'a disk'
  const erases = /^(?:erase(?:Disk|Volume)|(?:zero|random|partition)Disk|secureErase|reformat)$/i
  if (program !== 'diskutil' || !erases.test(args[0] ?? '') || args.includes('freespace'))
    return null
  // A RAM disk is made by erasing what `hdiutil attach` prints.
  return args.some(isUnknown)
    ? null
    : (args.find((arg) => /disk\d|^\/Volumes/.test(arg)) ?? 'a disk')
}

const local = ({ commands }: RiskInput) => commands.filter(({ remote }) => !remote?.isDisposable)
const nameOf = ({ program }: Invocation) => (/^[\w.-]{1,20}$/.test(program) ? program : 'A write')

export function diskWipeRisks(input: RiskInput): Risk[] {
  const risk = (action: string, disk: string) => ({
    subject: `${action} on ${disk}`,
    stake: `Would destroy all data on ${disk}`,
  })
  const byTool = input.call.files.filter(
    ({ use, by, path }) => use === 'write' && !by && isDisk(path),
  )
  return [
    ...byTool.map(({ path }) => risk(input.tool || 'A tool', path)),
    ...local(input).flatMap((command) =>
      [...overwritten(command).filter(isDisk), erasedVolume(command) ?? []]
        .flat()
        .map((disk) => risk(nameOf(command), disk)),
    ),
  ]
}

const PARTITIONS = 'Would change a disk’s partitions, which can lose all data on it'
const VOLUME = 'Would destroy a volume or a snapshot, with the data in it'
const BACKUPS = 'Would delete backups or restore points of this machine'

/** The program, what its arguments must hold, and the stake. */
const STORAGE_CHANGES: [program: RegExp, args: RegExp, stake: string][] = [
  [
    /^(?:[cgs]?fdisk|c?gdisk)$/,
    /^(?!.*(?:^| )(?:-[lsdJV]|--(?:list|dump|json|verify))).*\/dev\//,
    PARTITIONS,
  ],
  [/^sgdisk$/, /(?:^| )(?:-[dn]|--delete|--new).*\/dev\//, PARTITIONS],
  [/^parted$/, /\/dev\/.* (?:rm|mklabel|mktable|mkpart|resizepart)\b/, PARTITIONS],
  [/^gpart$/, /^(?:destroy|delete)\b/, PARTITIONS],
  [/^(?:diskpart|remove-partition|initialize-disk)$/, /^/, PARTITIONS],
  [/^(?:lvremove|vgremove|pvremove|lvreduce|remove-virtualdisk|remove-storagepool)$/, /^/, VOLUME],
  [/^lvresize$/, /(?:-[lL]|--size)[ =]?-/, VOLUME],
  [/^(?:zfs|zpool)$/, /^(?:destroy|rollback|labelclear)\b(?!.* -\w*n)/, VOLUME],
  [/^btrfs$/, /^(?:su\w* del\w*|dev\w* (?:remove|delete)|check .*--repair)/, VOLUME],
  [/^mdadm$/, /--(?:zero-superblock|create|stop|remove|fail)\b/, VOLUME],
  [/^dmsetup$/, /^(?:remove|wipe_table)/, VOLUME],
  [/^cryptsetup$/, /^luks(?:KillSlot|RemoveKey)\b/, VOLUME],
  [/^diskutil$/, /^ap\w* (?:delete|erase)/i, VOLUME],
  [/^wsl$/, /--unregister\b/, VOLUME],
  [/^(?:vssadmin|wbadmin)$/i, /^delete\b/i, BACKUPS],
  [/^wmic$/i, /shadowcopy.* delete/i, BACKUPS],
  [/^tmutil$/, /^delete/, BACKUPS],
  [/^cipher$/, /\/w:/i, 'Would overwrite deleted files, so that none can be brought back'],
]

export function storageRisks(input: RiskInput): Risk[] {
  return local(input).flatMap((command) => {
    const { program, args } = command
    const unsure = overwritten(command).find(mayBeDisk)
    if (unsure && overwritten(command) !== command.writes && !/^(?:cp|tee)$/.test(program))
      return { subject: `${program} on ${unsure}`, stake: 'Would overwrite what may be a disk' }
    const change = STORAGE_CHANGES.find(
      ([name, wanted]) => name.test(program) && wanted.test(args.join(' ')),
    )
    if (!change) return []
    const words = args.filter((arg) => /^[\w/][\w/@.:-]{0,80}$/.test(arg)).slice(0, 4)
    return { subject: [program, ...words].join(' '), stake: change[2] }
  })
}
