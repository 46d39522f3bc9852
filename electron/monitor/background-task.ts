/** Background work that the monitor offers a turn every second. */
export interface BackgroundTask {
  /** Why it cannot do its job, for the window's banner. */
  readonly problem: string | null
  /** Must not throw, and must not hold up a click. */
  poll(): void
  stop(): Promise<void>
}
