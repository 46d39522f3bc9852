// Goes through the files that a deletion would take, and finds those that nothing could bring back.
import { lastPathPart } from '#shared/util/paths'
import { plural } from '#shared/util/plural'
import type { Disk, EntryKind } from '../../disk'
import { isGenerated, isLeftover, isOutputFile, isOutputFolder, isUsualOutput } from './disposable'
import type { Selector } from './find'
import { childOf, parentOf, type Places } from './places'

type Standing = 'committed' | 'changed' | 'untracked' | 'ignored' | 'no repository' | 'unknown'

/** The files that people miss most, and so the ones to name. */
const PRECIOUS = /(?:^|\/)(?:\.env[^/]*|id_\w+)$|\.(?:sqlite3?|db|pem|key|tfstate)$/
/** Tools put one of these in a folder that they can make again. */
const MARKERS = ['pyvenv.cfg', 'CACHEDIR.TAG']
/** What git leaves behind when it is interrupted. */
const GIT_LEFTOVER = /\/\.git\/(?:.*\.lock$|rebase-(?:merge|apply)(?:\/|$)|\w+_(?:HEAD|MSG)$)/

export class Survey {
  /** It met committed files, which git can bring back. */
  hasRecoverable = false
  private readonly files = new Set<string>()
  private readonly lost = new Map<string, Standing>()
  private readonly uncounted = new Set<string>()
  private readonly changes = new Map<string, Map<string, string> | null>()
  private readonly disposable = new Map<string, boolean>()
  private readonly repositories = new Map<string, string | null>()
  private history: string | null = null
  private isComplete = true
  private isExact = true

  constructor(
    private readonly disk: Disk,
    private readonly places: Places,
  ) {}

  /** Takes in `path`, with all that it holds. */
  add(path: string, kind = this.disk.kind(path)): void {
    if (kind === null || kind === 'other' || this.places.isScratch(path)) return
    if (lastPathPart(path) === '.git') return this.addHistory(path, kind)
    if (kind === 'file') return this.addFile(path)
    if (this.isDisposableFolder(path)) this.uncounted.add(path)
    else for (const entry of this.list(path)) this.add(childOf(path, entry.name), entry.kind)
  }

  /** Takes in what `select` picks under `folder`, which the command calls `root`. */
  addSelected(folder: string, root: string, select: Selector, isRecursive: boolean): void {
    const visit = (path: string, relative: string, kind: EntryKind | null) => {
      if (kind === null || this.places.isScratch(path)) return
      const { isSelected, isPruned, isUnsure } = select({ root, relative, kind })
      // `rm` refuses to remove `.`.
      const isRefused = relative === '' && lastPathPart(root) === '.'
      if (isSelected && !isRefused && (kind === 'file' || isRecursive)) {
        if (isUnsure) this.isExact = false
        return this.add(path, kind)
      }
      if (kind !== 'folder' || isPruned || isGenerated(lastPathPart(path))) return
      for (const entry of this.list(path))
        visit(
          childOf(path, entry.name),
          relative ? `${relative}/${entry.name}` : entry.name,
          entry.kind,
        )
    }
    visit(folder, '', this.disk.kind(folder))
  }

  /** What would be lost, as a sentence. Null if nothing would. */
  stake(): string | null {
    const lost = [...this.lost.keys()]
    const example = lost.find((path) => PRECIOUS.test(path)) ?? lost[0]
    if (example === undefined) {
      if (this.history) return `Would delete ${this.history}`
      return this.isComplete ? null : 'Would delete files that Perch could not look through'
    }
    for (const folder of this.uncounted)
      for (const { name, kind } of this.list(folder))
        if (kind === 'folder') this.uncounted.add(childOf(folder, name))
        else this.files.add(childOf(folder, name))
    const name = this.places.shown(example)
    const count = `${this.isComplete ? '' : 'at least '}${plural(this.files.size, 'file')}`
    const what = this.files.size === 1 && this.isComplete ? name : `${count}, among them ${name}`
    const standing = this.lost.get(example)
    const why =
      standing === 'changed'
        ? 'which has uncommitted changes'
        : standing === 'unknown'
          ? 'and Perch could not ask git about it'
          : 'which git does not have'
    return `${this.isExact ? 'Would' : 'May'} delete ${what}, ${why}${this.history ? `, and ${this.history}` : ''}`
  }

  private list(folder: string) {
    const entries = this.disk.list(folder)
    this.isComplete &&= entries !== null
    return entries ?? []
  }

  private addHistory(path: string, kind: EntryKind): void {
    // In a worktree or a submodule it is a file that points at the history.
    if (kind === 'file') return
    const repository = parentOf(path)
    if (repository === this.places.project) {
      this.history = 'the project’s git history'
      return
    }
    const commits = this.disk.git.unpushedCommits(repository)
    const name = `the git history of ${this.places.shown(repository)}`
    if (commits === null) this.history ??= name
    else if (commits > 0) this.history ??= `${name}, with ${plural(commits, 'unpushed commit')}`
  }

  private addFile(path: string): void {
    this.files.add(path)
    const name = lastPathPart(path)
    if (isGenerated(name) || GIT_LEFTOVER.test(path)) return
    const standing = path.includes('/.git/') ? 'untracked' : this.standingOf(path)
    if (standing === 'committed') this.hasRecoverable = true
    else if (standing === 'changed' || !this.isDisposableFile(path, standing))
      this.lost.set(path, standing)
  }

  private isDisposableFile(path: string, standing: Standing): boolean {
    const name = lastPathPart(path)
    // A rule such as `build/*` ignores the files, and not their folder.
    const folders = this.places.shown(parentOf(path)).split('/')
    if (standing === 'ignored' && (isOutputFile(name) || folders.some(isUsualOutput))) return true
    if (this.places.isInProject(path) && isLeftover(name)) return true
    return this.isDisposableFolder(parentOf(path))
  }

  /** Whether it is build output, or lies in some. */
  private isDisposableFolder(path: string): boolean {
    const { project, home } = this.places
    if (path === project || path === home || path === parentOf(path)) return false
    if (!this.disposable.has(path))
      this.disposable.set(path, this.isDisposableFolder(parentOf(path)) || this.isOutput(path))
    return this.disposable.get(path)!
  }

  private isOutput(folder: string): boolean {
    const name = lastPathPart(folder)
    const { project } = this.places
    if (project?.startsWith(`${folder}/`)) return false
    if (isGenerated(name) || MARKERS.some((marker) => this.disk.kind(childOf(folder, marker))))
      return true
    if (!isOutputFolder(name)) return false
    const standing = this.standingOf(folder)
    if (standing === 'ignored') return true
    return standing === 'no repository' && isUsualOutput(name) && this.places.isInProject(folder)
  }

  private standingOf(path: string): Standing {
    const folder = parentOf(path)
    if (!this.repositories.has(folder))
      this.repositories.set(folder, this.places.repositoryOf(folder))
    const top = this.repositories.get(folder)!
    if (top === null) return 'no repository'
    if (!this.changes.has(top)) {
      const listed = this.disk.git.status(top, [])
      const byPath = listed?.map(
        ({ code, path: at }) => [childOf(top, at.replace(/\/$/, '')), code] as const,
      )
      this.changes.set(top, byPath ? new Map(byPath) : null)
    }
    const changes = this.changes.get(top)
    if (!changes) return 'unknown'
    for (let at = path; at.length > top.length; at = parentOf(at)) {
      const code = changes.get(at)
      if (code) return code === '!!' ? 'ignored' : code === '??' ? 'untracked' : 'changed'
    }
    return 'committed'
  }
}
