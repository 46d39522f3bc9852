import { isInside } from '#shared/util/paths'
import type { GuardHost } from '../../context'
import type { HookEvent } from '../../event'

/** Paths in this folder's modules have forward slashes on every system. */
export const slashed = (path: string) => path.replaceAll('\\', '/')
export const childOf = (folder: string, name: string) => `${folder.replace(/\/$/, '')}/${name}`
export const parentOf = (path: string) => path.replace(/\/[^/]*$/, '') || '/'
export const isDrivePath = (path: string) => /^[A-Za-z]:/.test(path)

const TEMPORARY =
  /^(?:(?:\/private)?(?:\/var)?\/tmp|(?:\/private)?\/var\/folders\/[^/]+\/[^/]+|\/dev\/shm|(?:[a-z]:|\/mnt\/[a-z]|\/[a-z])\/(?:Windows\/Temp|Te?mp|Users\/[^/]+\/AppData\/Local\/Temp))(?=\/|$)/i
const CACHE =
  /^(?:\/var\/cache|\/var\/lib\/apt\/lists|~\/(?:\.cache|\.npm|\.yarn\/cache|\.bun\/install\/cache|\.gradle\/caches|\.m2\/repository|\.cargo\/registry|\.nuget\/packages|go\/pkg\/mod|Library\/Caches|AppData\/Local\/(?:Temp|npm-cache)))(?:\/|$)/

const ROOT = /^(?:\/|[a-z]:\/?|\/mnt\/[a-z]|\/c)$/i
const ANY_HOME = /^(?:\/root|(?:\/home|(?:[a-z]:|\/mnt\/[a-z]|\/c)?\/Users)(?:\/[^/]+)?)$/i
const SYSTEM_FOLDER =
  /^(?:(?:\/private)?\/(?:etc|var|var\/lib)|(?:\/usr)?\/(?:s?bin|lib(?:32|64)?)|\/(?:usr|boot|dev|proc|sys|System|Library|Applications)|(?:[a-z]:|\/mnt\/[a-z]|\/c)\/(?:Windows(?:\/System32)?|Program Files(?: \(x86\))?|ProgramData))$/i

/** The temporary folder that holds `path`, by the customs of any of the three systems. */
export const usualTemporaryFolder = (path: string) => TEMPORARY.exec(path)?.[0]

/** Where a path lies in relation to the home, the project and the temporary folders. */
export class Places {
  readonly home: string
  /** The whole repository, if the agent was started in a folder of one. */
  readonly project: string | null
  private readonly temporary: string

  constructor(
    { project, cwd }: HookEvent,
    private readonly host: GuardHost,
  ) {
    this.home = slashed(host.home())
    this.temporary = this.resolve('$TMPDIR')
    const start = project ?? cwd
    const folder = start === null ? null : this.resolve(start)
    const top = folder === null ? null : this.repositoryOf(folder)
    this.project = top !== null && !isInside(this.home, top) ? top : folder
  }

  resolve(path: string): string {
    return slashed(this.host.resolve('/', path))
  }

  repositoryOf(folder: string): string | null {
    if (this.host.exists(childOf(folder, '.git'))) return folder
    return parentOf(folder) === folder ? null : this.repositoryOf(parentOf(folder))
  }

  /** An agent that was started in the home folder does not have all of it for a project. */
  isInProject(path: string): boolean {
    if (this.project === null) return false
    return isInside(this.home, this.project)
      ? parentOf(path) === this.project
      : isInside(path, this.project)
  }

  /** In a temporary folder or a cache, and clear of a home or project that lies there too. */
  isScratch(path: string): boolean {
    const { home, project, temporary } = this
    const isOwn = isInside(path, temporary) && !isInside(home, temporary) && temporary !== project
    const base = isOwn ? temporary : usualTemporaryFolder(path)
    const overlaps = (kept: string | null) =>
      kept !== null && (isInside(path, kept) || isInside(kept, path))
    if (CACHE.test(this.withTilde(path))) return project === home || !overlaps(project)
    if (base === undefined) return false
    return ![home, project].some((kept) => kept !== base && overlaps(kept) && isInside(kept!, base))
  }

  /** What `path` is, if it is a folder that nobody means to destroy. */
  vitalFolder(path: string): string | null {
    if (ROOT.test(path)) return 'everything on the disk'
    if (isInside(this.home, path)) return 'your whole home folder'
    if (path === this.project) return null
    if (ANY_HOME.test(path)) return 'a whole home folder'
    return SYSTEM_FOLDER.test(path) ? 'a folder that the system needs' : null
  }

  /** As short as it can be said. */
  shown(path: string): string {
    const { project, home } = this
    return project !== null && !isInside(home, project) && isInside(path, project)
      ? path.slice(project.length + 1) || '.'
      : this.withTilde(path)
  }

  private withTilde(path: string): string {
    return isInside(path, this.home) ? `~${path.slice(this.home.length)}` : path
  }
}
