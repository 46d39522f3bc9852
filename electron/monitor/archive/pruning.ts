import type { Chore } from '../chore'
import type { Workspace } from '../workspace'

export class Pruning implements Chore {
  problem: string | null = null
  constructor(
    readonly workspace: Workspace,
    readonly onChange: () => void,
  ) {}
  poll(): void {}
  async stop(): Promise<void> {}
}
