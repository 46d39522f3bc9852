import type { JobControl } from '../monitor/jobs'
import { ProgressLine } from './progress'

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

/** Calls `stop` instead of letting a signal end the process. Returns the way to undo that. */
export function onStopSignal(stop: () => void): () => void {
  for (const signal of SIGNALS) process.on(signal, stop)
  return () => SIGNALS.forEach((signal) => process.off(signal, stop))
}

/** Runs work that Ctrl-C cancels, with its progress on the terminal. */
export async function cancellably<Result>(
  work: (control: JobControl, progress: ProgressLine) => Promise<Result>,
): Promise<Result> {
  const abort = new AbortController()
  const progress = new ProgressLine()
  const release = onStopSignal(() => abort.abort())
  try {
    return await work(
      {
        signal: abort.signal,
        onProgress: (fraction, text) => progress.show(fraction, text),
      },
      progress,
    )
  } finally {
    progress.clear()
    release()
  }
}
