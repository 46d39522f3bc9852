import { messageOf } from '#shared/util/errors'
import type { Store } from '../db/store'
import type { SourceHealth } from '../db/watched'
import { SourceFollower } from './source-follower'
import type { Source } from './source-list'
import { logUnexpected } from '#electron/platform/errors'

export interface TailerOptions {
  /** Followed even while the list below cannot be read. */
  always: Source[]
  /** The sources to follow now. It may throw, and is asked again on every poll. */
  sources(): Source[]
  useNotifications: boolean
  onChange(): void
}

/** Follows every source, as the list of them changes. */
export class Tailer {
  /** Why the list of sources cannot be read. The last good list stays in use. */
  problem: string | null = null
  private listed: Source[] = []
  private readonly followers = new Map<string, SourceFollower>()
  private readonly healths = new Map<string, SourceHealth>()

  constructor(
    private readonly store: Store,
    private readonly options: TailerOptions,
  ) {}

  health(path: string): SourceHealth | undefined {
    return this.healths.get(path)
  }

  poll(): void {
    this.updateList()
    for (const follower of this.followers.values()) follower.poll()
  }

  async catchUp(): Promise<void> {
    this.updateList()
    await Promise.all([...this.followers.values()].map((follower) => follower.catchUp()))
  }

  async stop(): Promise<void> {
    await Promise.all([...this.followers.values()].map((follower) => follower.stop()))
    this.followers.clear()
  }

  private updateList(): void {
    const before = this.problem
    try {
      this.listed = this.options.sources()
      this.problem = null
    } catch (error) {
      this.problem = messageOf(error)
    }
    this.follow([...this.options.always, ...this.listed])
    if (this.problem !== before) this.options.onChange()
  }

  private follow(sources: Source[]): void {
    for (const [path, follower] of this.followers) {
      if (sources.some((source) => source.path === path)) continue
      this.followers.delete(path)
      this.healths.delete(path)
      void follower.stop()
      this.options.onChange()
    }
    for (const source of sources) {
      if (this.followers.has(source.path)) continue
      const onHealth = (health: SourceHealth) => this.publish(source.path, health)
      this.followers.set(
        source.path,
        new SourceFollower(this.store, source, { ...this.options, onHealth }),
      )
    }
  }

  private publish(path: string, health: SourceHealth): void {
    this.healths.set(path, health)
    this.options.onChange()
    try {
      this.store.watched.report(path, health)
    } catch (error) {
      logUnexpected('save a source’s health', error)
      // Only `perch sources` reads this copy. The window must still hear that the disk is full.
    }
  }
}
