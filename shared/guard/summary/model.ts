/** What may be stored of a tool call. It still goes through the masker. */
export interface CallSummary {
  /** One line: `curl -u … api.example.com` for a command, and `Read src/app.ts` for any other tool. */
  summary: string
  /** Absolute where the disk was at hand, and otherwise as they were written. */
  reads: string[]
  writes: string[]
  hosts: string[]
}
